//! The record of a game, from which saves, undo, review and statistics are all read.

use web_time::{SystemTime, UNIX_EPOCH};

use super::{Choice, Game, Happening, Move, Player, Position, Roll, RuleError, Rules, Seat, require, scramble};

/// A starting position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// Tells this game from every other, so that none counts twice.
    pub(crate) id: u64,
    /// When the game began or, once it is over, when it ended; in seconds since 1970.
    pub(crate) date: u64,
    pub(crate) seed: u64,
    /// A hint, the chances or undo was used.
    pub(crate) assisted: bool,
    /// Whether the result belongs in the statistics.
    pub(crate) counts: bool,
    players: Vec<Player>,
    start: Position,
    moves: Vec<Move>,
    position: Position,
    rolls: u64,
}

/// One move of a record, between its two positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) before: Position,
    pub(crate) played: Move,
    pub(crate) after: Position,
}

impl Step {
    pub(crate) fn happenings(&self) -> Vec<Happening> {
        let (mut position, mut told) = (self.before, Vec::new());
        position.play(self.played, |happening| told.push(happening)).ok();
        told
    }
}

/// A seed that nobody can predict.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| scramble(since_1970().as_nanos() as u64, 0))
}

fn since_1970() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

impl Record {
    /// Far above any real game: the longest take about a thousand moves.
    pub(crate) const MAX_MOVES: usize = 100_000;

    /// A new game, dated now, which counts if a person plays in it.
    pub(crate) fn new(start: Position, players: Vec<Player>, seed: u64) -> Result<Self, RuleError> {
        require(players.len() == start.seats(), || {
            format!("this game of {} seats {} players, not {}", start.game().title(), start.seats(), players.len())
        })?;
        Ok(Self {
            id: fresh_seed(),
            date: since_1970().as_secs(),
            seed,
            assisted: false,
            counts: players.iter().any(Player::is_human),
            players,
            start,
            moves: Vec::new(),
            position: start,
            rolls: 0,
        })
    }

    pub(crate) fn game(&self) -> Game {
        self.start.game()
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position.turn().is_none()
    }

    pub(crate) fn date_now(&mut self) {
        self.date = since_1970().as_secs();
    }

    /// The move that a choice makes now: a roll takes the seed's next faces.
    pub(crate) fn move_for(&self, choice: Choice) -> Move {
        choice.into_move(|| Roll::nth(self.seed, self.rolls))
    }

    /// The seed for a computer's whims at this move, apart from the dice.
    pub(crate) fn whim(&self) -> u64 {
        scramble(!self.seed, self.moves.len() as u64)
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<Step, RuleError> {
        require(self.moves.len() < Self::MAX_MOVES, || format!("a game has {} moves at most", Self::MAX_MOVES))?;
        let before = self.position;
        let seat = before.turn().ok_or_else(RuleError::game_over)?;
        self.position.play(played, |_| {})?;
        self.moves.push(played);
        self.rolls += u64::from(played.roll().is_some());
        Ok(Step { seat, before, played, after: self.position })
    }

    /// Plays moves separated by spaces, commas or line ends. A bad one is refused by its number.
    pub(crate) fn play_text(&mut self, text: &str) -> Result<(), RuleError> {
        let separator = |c: char| c.is_whitespace() || c == ',' || c == '\u{feff}';
        for word in text.split(separator).filter(|word| !word.is_empty()) {
            let number = self.moves.len() + 1;
            Move::parse(self.game(), word).and_then(|played| self.play(played)).map_err(|reason| {
                let shown: String = word.chars().take(20).collect();
                RuleError::new(format!("move {number} ({shown:?}): {reason}"))
            })?;
        }
        Ok(())
    }

    /// The moves as [`Self::play_text`] reads them.
    pub(crate) fn moves_text(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            position.play(played, |_| {}).ok()?;
            Some(Step { seat: before.turn()?, before, played, after: *position })
        })
    }

    /// Keeps the first `length` moves, and returns the rest.
    pub(crate) fn rewind(&mut self, length: usize) -> Vec<Move> {
        let undone = self.moves.split_off(length.min(self.moves.len()));
        self.position = self.steps().last().map_or(self.start, |step| step.after);
        self.rolls = self.moves.iter().filter_map(|played| played.roll()).count() as u64;
        undone
    }
}
