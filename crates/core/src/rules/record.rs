//! The record of a game, from which saves, undo, review and statistics are all read.

use super::generator::since_1970;
use super::{
    Choice, Game, Generator, Happening, Move, Player, Position, Registered, Roll, RuleError, Rules, Seat, Variant,
    for_game, fresh_seed, notation, require,
};
use pips_words::Message;

/// A starting position and the legal moves played from it.
///
/// Its serde form checks nothing, and is only for messages to the browser's worker. `store` has the form that is saved.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Record {
    /// A unique ID, so that no game is counted twice.
    pub id: u64,
    /// When the game began or, once it is over, when it ended; in seconds since 1970.
    pub date: u64,
    pub seed: u64,
    /// Whether a player used a hint, the display of winning chances, or undo.
    pub assisted: bool,
    /// Whether the result belongs in the statistics.
    pub counts: bool,
    /// Whether the game is part of a cup.
    pub in_cup: bool,
    /// Whether a variant was played before it had a ladder of its own. The medals that it won on its game's ladder stay.
    pub shares_ladder: bool,
    pub ending: Ending,
    /// The seats that resigned from a game with distant friends, in order. Play goes on while at least two remain.
    resigned: Vec<Seat>,
    players: Vec<Player>,
    start: Position,
    moves: Vec<Move>,
    position: Position,
    rolls: u64,
}

/// How a game with distant friends came to an end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Ending {
    /// By its rules or by resignations, if it has ended at all.
    #[default]
    Played,
    /// The last of the seats that resigned did not: it ran out of time, and the win was claimed.
    Claimed,
    /// It stopped with no winner.
    Abandoned,
}

impl Ending {
    pub fn is_played(&self) -> bool {
        *self == Self::Played
    }

    /// As JSON output has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Claimed => "claimed",
            Self::Abandoned => "abandoned",
        }
    }
}

/// One move of a record, with the positions before and after it.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Step {
    pub seat: Seat,
    pub before: Position,
    pub played: Move,
    pub after: Position,
}

impl Step {
    pub fn happenings(&self) -> Vec<Happening> {
        let (mut position, mut told) = (self.before, Vec::new());
        position.play(self.played, |happening| told.push(happening.to_happening())).ok();
        told
    }
}

impl Record {
    /// Far above any real game: the longest take about a thousand moves.
    pub const MAX_MOVES: usize = 100_000;

    /// A new game, dated now. It counts in the statistics if a human plays in it.
    pub fn new(start: Position, players: Vec<Player>, seed: u64) -> Result<Self, RuleError> {
        require(players.len() == start.seats(), || {
            say!("rule-wrong-seats", game = start.variant().title(), seats = start.seats(), players = players.len())
        })?;
        players.iter().filter_map(Player::strategy).try_for_each(|strategy| start.admit(strategy))?;
        Ok(Self {
            id: fresh_seed(),
            date: since_1970().as_secs(),
            seed,
            assisted: false,
            counts: players.iter().any(Player::is_human),
            in_cup: false,
            shares_ladder: false,
            ending: Ending::Played,
            resigned: Vec::new(),
            players,
            start,
            moves: Vec::new(),
            position: start,
            rolls: 0,
        })
    }

    /// A game that goes on from a position that was studied. It counts as helped, and in no statistics.
    pub fn from_position(position: Position, players: Vec<Player>, seed: u64) -> Result<Self, RuleError> {
        let (start, history) = position.without_history();
        let mut record = Self { counts: false, assisted: true, ..Self::new(start, players, seed)? };
        history.into_iter().try_for_each(|choice| record.play(Move::Plain(choice)).map(drop))?;
        Ok(record)
    }

    pub fn game(&self) -> Game {
        self.start.game()
    }

    /// The variant being played, whose title is shown during the game and in the records.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The seat from whose side scores and chances are shown: the first human's, or else seat 1.
    pub fn viewpoint(&self) -> Seat {
        Seat::all(self.players.len()).find(|&seat| self.player(seat).is_human()).unwrap_or(Seat::FIRST)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_over(&self) -> bool {
        let is_one_left = !self.resigned.is_empty() && self.resigned.len() + 1 >= self.players.len();
        self.position.turn().is_none() || is_one_left || !self.ending.is_played()
    }

    /// As [`Rules::winners`], of those who have not resigned. All of those share an abandoned game.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        if self.resigned.is_empty() && self.ending.is_played() {
            return self.position.winners();
        }
        let left = || Seat::all(self.players.len()).filter(|seat| !self.resigned.contains(seat));
        let best = left().map(|seat| self.position.score(seat)).max();
        self.is_over().then(|| {
            left().filter(|&seat| self.ending == Ending::Abandoned || Some(self.position.score(seat)) == best).collect()
        })
    }

    pub fn resigned(&self) -> &[Seat] {
        &self.resigned
    }

    /// A sentence for each resignation, and for a claim or an abandoned game. `who` names a seat.
    pub fn ending_notes(&self, who: impl Fn(Seat) -> Message) -> Vec<Message> {
        let late = self.resigned.last().filter(|_| self.ending == Ending::Claimed);
        let note = |seat: &Seat| match Some(seat) == late {
            true => say!("friend-timed-out", who = who(*seat)),
            false => say!("friend-resigns", who = who(*seat)),
        };
        self.resigned
            .iter()
            .map(note)
            .chain((self.ending == Ending::Abandoned).then(|| say!("friend-abandoned")))
            .collect()
    }

    /// Records a resignation. It is accepted even after the last move, since it may be recorded later than it was made.
    pub fn resign(&mut self, seat: Seat) -> Result<(), RuleError> {
        seat.require_within(self.players.len())?;
        if self.resigned.contains(&seat) || self.resigned.len() + 1 >= self.players.len() {
            return Err(RuleError::game_over());
        }
        self.resigned.push(seat);
        Ok(())
    }

    pub fn without_resignations(self) -> Self {
        Self { resigned: Vec::new(), ending: Ending::Played, ..self }
    }

    /// For a game saved in format 1. If the old rules end it at its last move and the current rules do not, it switches
    /// to the old rules, so that its result stands. A game that was still in progress continues under the current
    /// rules.
    pub fn keeping_old_result(self) -> Self {
        let old = self.under_old_rules().and_then(Result::ok);
        old.filter(|old| old.is_over() && !self.is_over()).unwrap_or(self)
    }

    /// Whether the rules of format 1 would have ended the game where its own rules let it go on.
    pub fn outlasts_old_rules(&self) -> bool {
        self.under_old_rules().is_some_and(|old| old.map_or(true, |old| old.is_over() && !self.is_over()))
    }

    /// The same moves replayed under the rules of format 1. `None` if the game's rules have never changed.
    fn under_old_rules(&self) -> Option<Result<Self, RuleError>> {
        let start = self.start.under_old_rules()?;
        let mut old = Self { start, ..self.clone() };
        Some(old.rewind(0).into_iter().try_for_each(|played| old.play(played).map(drop)).map(|()| old))
    }

    pub fn has_friends(&self) -> bool {
        self.players.iter().any(Player::is_friend)
    }

    /// The same game with different players.
    pub fn played_by(mut self, player: impl Fn(Seat) -> Player) -> Self {
        self.players = Seat::all(self.players.len()).map(player).collect();
        self
    }

    /// Whether the game is unfinished, but has reached [`Self::MAX_MOVES`] and refuses any more.
    pub fn is_full(&self) -> bool {
        self.moves.len() >= Self::MAX_MOVES && !self.is_over()
    }

    /// Whether this is the same game, at the same move or a later one.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.moves.starts_with(&earlier.moves)
    }

    pub fn date_now(&mut self) {
        self.date = since_1970().as_secs();
    }

    /// The move that a choice makes now: a roll takes the seed's next faces.
    pub fn move_for(&self, choice: Choice) -> Move {
        choice.into_move(|| Roll::nth(self.seed, self.rolls))
    }

    /// The RNG for a computer's random choices at this move.
    pub fn rng(&self) -> Generator {
        Self::rng_at(self.seed, self.moves.len() as u64)
    }

    /// The RNG for choices that all seats make at once. It stays the same until the next roll.
    pub fn joint_rng(&self) -> Generator {
        Self::rng_at(self.seed, self.rolls)
    }

    /// The RNG for random choices after `moves` moves of the game with this seed. It uses a different stream from the
    /// dice, so its numbers are unrelated to the rolls.
    #[inline]
    pub fn rng_at(seed: u64, moves: u64) -> Generator {
        Generator::at(!seed, moves)
    }

    pub fn play(&mut self, played: Move) -> Result<Step, RuleError> {
        require(!self.is_full(), || say!("rule-too-many-moves", most = Self::MAX_MOVES))?;
        let before = self.position;
        let seat = before.mover(played).ok_or_else(RuleError::game_over)?;
        self.position.play(played, |_| {})?;
        self.moves.push(played);
        self.rolls += u64::from(played.roll().is_some());
        Ok(Step { seat, before, played, after: self.position })
    }

    /// Plays a list of moves in any accepted notation. The error for a bad move gives its move number.
    pub fn play_text(&mut self, text: &str) -> Result<(), RuleError> {
        for_game!(self.game(), G => notation::play_text::<<G as Registered>::Move>(self, text))
    }

    /// Plays one move, written exactly as [`Move`] displays it. The error for a bad move gives its move number.
    pub fn play_word(&mut self, word: &str) -> Result<Step, RuleError> {
        let played = Move::parse(self.game(), word).and_then(|played| self.play(played));
        played.map_err(|reason| notation::refusal(self, word, &reason))
    }

    /// The moves as [`Self::play_text`] reads them.
    pub fn moves_text(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            position.play(played, |_| {}).ok()?;
            Some(Step { seat: before.mover(played)?, before, played, after: *position })
        })
    }

    /// Keeps the first `length` moves, and returns the rest.
    pub fn rewind(&mut self, length: usize) -> Vec<Move> {
        let undone = self.moves.split_off(length.min(self.moves.len()));
        self.position = self.steps().last().map_or(self.start, |step| step.after);
        self.rolls = self.moves.iter().filter_map(|played| played.roll()).count() as u64;
        undone
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Awarchi, Dicegame, Euclid, HouseRules, Skunk};

    fn fresh_records() -> [Record; 4] {
        let starts = [
            Skunk::new(100).map(Position::Skunk),
            Dicegame::new(2).map(Position::Dicegame),
            Euclid::new([987, 61], Seat::FIRST).map(Position::Euclid),
            Awarchi::new(HouseRules::AWARCHI, 4).map(Position::Awarchi),
        ];
        starts.map(|start| Record::new(start.unwrap(), vec![Player::human(""); 2], 1).unwrap())
    }

    /// Mostly moves, some with stray characters or scraps of other moves run into them.
    fn garbled_moves(game: Game, seed: u64) -> String {
        const SCRAPS: [&str; 16] = [
            "-",
            "--",
            "+",
            "0",
            "7",
            "256",
            "65536",
            "99999999999999999999",
            "é",
            "🎲",
            "\0",
            "\u{1b}",
            "٣",
            "ß",
            "p",
            ".",
        ];
        const GAPS: [&str; 8] = [" ", " ", " ", ",", "\r\n", "\t", "\u{feff}", ", "];
        let mut generator = Generator::new(seed);
        let mut below = |count: usize| generator.below(count as u64) as usize;
        let mut text = String::new();
        for _ in 0..below(12) {
            text += &match below(12) {
                0 => SCRAPS[below(SCRAPS.len())].repeat(1 + below(2) * below(40)),
                1 => "PaSs".into(),
                _ if game.has_dice() => format!("{}-{}", 1 + below(6), 1 + below(6)),
                _ => (1 + below(6)).to_string(),
            };
            text += if below(12) == 0 { "" } else { GAPS[below(GAPS.len())] };
        }
        text
    }

    #[test]
    fn garbled_moves_are_played_up_to_the_first_bad_one_which_is_named() {
        for fresh in fresh_records() {
            let (mut accepted, mut refused) = (0, 0);
            for seed in 0..20_000 {
                let (mut record, text) = (fresh.clone(), garbled_moves(fresh.game(), seed));
                match record.play_text(&text).map_err(|why| why.reason.english()) {
                    Ok(()) => accepted += 1,
                    Err(why) => {
                        assert!(why.starts_with(&format!("move {} (", record.moves().len() + 1)), "{text:?}: {why}");
                        assert!(why.len() < 300 && !why.contains(char::is_control), "{text:?}: {why}");
                        refused += 1;
                    }
                }
                let mut again = fresh.clone();
                again.play_text(&record.moves_text()).unwrap();
                assert_eq!(again, record, "{text:?}");
            }
            assert!(accepted > 1_000 && refused > 1_000, "{accepted} accepted, {refused} refused");
        }
    }

    #[test]
    fn rewinding_brings_the_same_rolls_again() {
        let [mut record, ..] = fresh_records();
        let roll = |record: &mut Record| record.play(record.move_for(Choice::ROLL)).unwrap().played;
        let first: Vec<Move> = (0..6).map(|_| roll(&mut record)).collect();
        assert_eq!(record.rewind(2), first[2..]);
        record.play(Move::PASS).unwrap();
        assert_eq!((2..6).map(|_| roll(&mut record)).collect::<Vec<_>>(), first[2..]);
    }

    #[test]
    fn a_record_has_a_limit_on_its_moves() {
        let [mut record, ..] = fresh_records();
        let why = record.play_text(&"pass ".repeat(Record::MAX_MOVES + 1)).unwrap_err();
        assert_eq!(why.reason.english(), "move 100001 (\"pass\"): a game has 100000 moves at most");
        assert!(record.is_full());
        assert_eq!(record.play(Move::PASS).unwrap_err().sentence().english(), "A game has 100000 moves at most.");
    }
}
