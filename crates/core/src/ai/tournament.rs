//! Many games between computer strategies, played by the real rules.

use rand::Rng;

use super::gamble::Plans;
use super::game_ai::{GameAi, Simultaneous};
use super::thinker::at_random;
use super::{Thinker, Work, deal, is_dealt, megabytes_for};
use crate::rules::{
    Choice, Game, Generator, Position, Record, Roll, RuleError, Rules, Seat, Setup, Strategy, in_any_game,
};

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Start {
    From(Position),
    /// A fresh deal for every game, of the size used against the strongest opponent.
    Dealt(Game),
}

impl Start {
    /// The position that a set-up describes or, in a game that is dealt, a deal for every game.
    pub fn of(game: Game, setup: &Setup) -> Result<Self, RuleError> {
        if is_dealt(game) { Ok(Self::Dealt(game)) } else { game.set_up(setup).map(Self::From) }
    }

    fn game(self) -> Game {
        match self {
            Self::From(position) => position.game(),
            Self::Dealt(game) => game,
        }
    }

    /// Where the game with this seed starts.
    pub fn position(self, seed: u64) -> Position {
        match self {
            Self::From(position) => position,
            Self::Dealt(game) => {
                let (opponents, mut setup) = (game.opponents(), Setup::default());
                deal(game, &mut setup, *opponents.ladder.last().unwrap_or(&opponents.usual), seed);
                game.set_up(&setup).expect("deals are within the rules")
            }
        }
    }
}

/// The results so far. A shared win is a draw.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub games: u64,
    pub wins: Vec<u64>,
    /// Each seat's final scores, added up.
    pub points: Vec<u64>,
    pub draws: u64,
    /// Games given up after [`Tournament::MAX_TURNS`].
    pub unfinished: u64,
}

impl Tally {
    /// The share of games that a seat won, then the ends of its 95% Wilson interval.
    pub fn rate(&self, seat: Seat) -> (f64, f64, f64) {
        const Z: f64 = 1.959_964;
        if self.games == 0 {
            return (0.0, 0.0, 1.0);
        }
        let (games, wins) = (self.games as f64, self.wins[seat.index()] as f64);
        let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        (wins / games, (centre - reach).max(0.0), (centre + reach).min(1.0))
    }

    pub fn mean_score(&self, seat: Seat) -> f64 {
        self.points[seat.index()] as f64 / self.games.max(1) as f64
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.wins.iter_mut().zip(&other.wins).for_each(|(wins, more)| *wins += more);
        self.points.iter_mut().zip(&other.points).for_each(|(points, more)| *points += more);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }

    fn count(&mut self, last: &Position) {
        self.games += 1;
        Seat::all(last.seats()).zip(&mut self.points).for_each(|(seat, points)| *points += u64::from(last.score(seat)));
        match last.winners().as_deref() {
            None => self.unfinished += 1,
            Some([winner]) => self.wins[winner.index()] += 1,
            Some(_) => self.draws += 1,
        }
    }
}

/// Game *n* follows from the seed and *n* alone, so the tally is the same however the work is split.
pub struct Tournament {
    start: Start,
    strategies: Vec<Strategy>,
    seed: u64,
    /// The numbers of the games not yet begun.
    waiting: std::ops::Range<u64>,
    playing: Option<RunningGame>,
    plans: Plans,
    tally: Tally,
}

impl Tournament {
    /// A game is unfinished after this many turns, counting every seat's.
    pub const MAX_TURNS: u32 = 10_000;

    /// `strategies` holds one for each seat.
    pub fn new(start: Start, strategies: Vec<Strategy>, games: u64, seed: u64) -> Self {
        let zeros = vec![0; strategies.len()];
        let tally = Tally { games: 0, wins: zeros.clone(), points: zeros, draws: 0, unfinished: 0 };
        Self { start, strategies, seed, waiting: 0..games, playing: None, plans: Plans::default(), tally }
    }

    pub fn so_far(&self) -> &Tally {
        &self.tally
    }

    /// Plays a new tournament on up to `threads` threads, or fewer if memory is short. Calls `progress` with the number
    /// of games in each finished batch.
    pub fn simulate(&self, threads: usize, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally, super::ShortOfMemory> {
        use std::sync::Mutex;
        use std::sync::atomic::{AtomicU64, Ordering};

        let bytes_each = self.megabytes() * super::MEGABYTE;
        let free = super::FreeMemory::now();
        free.require(bytes_each)?;
        let (threads, _) = free.less(bytes_each).share_with_threads(threads, bytes_each);

        let games = self.waiting.end;
        let batch = if self.start.game().traits().is_searched { 1 } else { 500 };
        let (next, total) = (AtomicU64::new(0), Mutex::new(self.tally.clone()));
        super::threads::on_threads(threads, || {
            // Each thread reuses one tournament for all its batches, so that it keeps its cache of turn plans.
            let mut share = Self::new(self.start, self.strategies.clone(), 0, self.seed);
            let firsts = std::iter::repeat_with(|| next.fetch_add(batch, Ordering::Relaxed));
            for first in firsts.take_while(|&first| first < games) {
                let size = batch.min(games - first);
                share.waiting = first..first + size;
                share.finish();
                progress(size);
            }
            total.lock().expect("adding cannot panic").add(&share.tally);
        });
        Ok(total.into_inner().expect("adding cannot panic"))
    }

    /// The most memory that any of the strategies needs.
    fn megabytes(&self) -> u64 {
        self.strategies.iter().map(|&strategy| megabytes_for(self.start.game(), strategy)).max().unwrap_or(0)
    }

    fn begin_game(&mut self) -> Option<RunningGame> {
        let seed = game_seed(self.seed, self.waiting.next()?);
        let position = self.start.position(seed);
        Some(RunningGame { position, counters: GameCounters { seed, rolls: 0, moves: 0, turns: 0 }, thinker: None })
    }
}

fn game_seed(tournament_seed: u64, number: u64) -> u64 {
    Generator::at(tournament_seed, number).next_u64()
}

impl Work for Tournament {
    type Answer = Tally;

    fn slice(&mut self) -> Option<Tally> {
        let mut moves_left: u64 = if self.megabytes() > 0 { 500 } else { 20_000 };
        while moves_left > 0 {
            let Some(mut running) = self.playing.take().or_else(|| self.begin_game()) else {
                return Some(self.tally.clone());
            };
            if !running.advance(&self.strategies, &mut self.plans) {
                self.playing = Some(running);
                break;
            }
            self.tally.count(&running.position);
            // Setting a game up costs about as much as this many moves.
            moves_left = moves_left.saturating_sub(running.counters.moves + 20);
        }
        None
    }
}

/// One game in progress.
struct RunningGame {
    position: Position,
    counters: GameCounters,
    thinker: Option<Thinker>,
}

impl RunningGame {
    /// Plays to the end, or for one slice of search. Returns whether the game has ended.
    fn advance(&mut self, strategies: &[Strategy], plans: &mut Plans) -> bool {
        let Self { position, counters, thinker } = self;
        in_any_game!(position, game => counters.advance(game, strategies, plans, thinker))
    }
}

/// The seed and counters of a game in progress. It gives the same rolls and random choices as a [`Record`] would, but
/// stores no moves.
struct GameCounters {
    seed: u64,
    rolls: u64,
    moves: u64,
    turns: u32,
}

impl GameCounters {
    /// As [`RunningGame::advance`]. `thinker` keeps a search that is under way.
    fn advance<G: GameAi>(
        &mut self,
        game: &mut G,
        strategies: &[Strategy],
        plans: &mut Plans,
        thinker: &mut Option<Thinker>,
    ) -> bool {
        if let Some(simultaneous) = G::SIMULTANEOUS {
            self.play_together(game, strategies, &simultaneous);
            return true;
        }
        let mut has_searched = false;
        self.play(game, strategies, |game, seat, strategy, rng| {
            if !G::TRAITS.is_searched {
                return Some(game.thinker(seat, strategy, rng, plans).into_answer());
            }
            if std::mem::replace(&mut has_searched, true) {
                return None;
            }
            let search = thinker.get_or_insert_with(|| game.thinker(seat, strategy, rng, plans));
            search.slice().inspect(|_| *thinker = None)
        })
    }

    fn play_together<G: Rules>(&mut self, game: &mut G, strategies: &[Strategy], rules: &Simultaneous<G>) {
        while game.turn().is_some() {
            let rng = Record::rng_at(self.seed, self.rolls);
            let played = (rules.next_choice)(game, &|seat| Some(strategies[seat.index()]), rng).into_move(|| {
                self.rolls += 1;
                Roll::nth(self.seed, self.rolls - 1)
            });
            game.play(played, |_| {}).expect("a strategy chooses legal moves");
            self.moves += 1;
        }
    }

    /// Plays until `choose` has no answer yet, or the game ends, and returns whether it has ended.
    fn play<G: Rules>(
        &mut self,
        game: &mut G,
        strategies: &[Strategy],
        mut choose: impl FnMut(&G, Seat, Strategy, Generator) -> Option<Choice>,
    ) -> bool {
        // Each roll is computed one move early, so that the CPU can resolve the unpredictable branch on its faces
        // sooner.
        let mut coming = Roll::nth(self.seed, self.rolls);
        while let Some(seat) = game.turn().filter(|_| self.turns < Tournament::MAX_TURNS) {
            let strategy = strategies[seat.index()];
            while game.turn() == Some(seat) {
                let rng = Record::rng_at(self.seed, self.moves);
                let random = (strategy == Strategy::RANDOM).then(|| at_random(game, rng));
                let Some(choice) = random.or_else(|| choose(game, seat, strategy, rng)) else { return false };
                let played = choice.into_move(|| {
                    self.rolls += 1;
                    std::mem::replace(&mut coming, Roll::nth(self.seed, self.rolls))
                });
                game.play(played, |_| {}).expect("a strategy chooses legal moves");
                self.moves += 1;
            }
            self.turns += 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::thinker::played_out;
    use crate::rules::{Awarchi, Dicegame, Euclid, HouseRules, Party, Skunk, mancala};

    #[test]
    fn slices_threads_and_games_at_the_table_all_give_the_same_tally() {
        for (start, strategies, games) in [
            (Position::Skunk(Skunk::new(100).unwrap()), vec![Skunk::CHALLENGING, Skunk::HOLD.with(25)], 600),
            (Dicegame::new(3).unwrap().into(), vec![Strategy::RANDOM, Dicegame::EXPERT, Dicegame::CLASSIC], 30),
            (Position::Euclid(Euclid::new([97, 35], Seat::FIRST).unwrap()), vec![Euclid::EASY, Euclid::AVERAGE], 600),
            (Awarchi::new(HouseRules::AWARCHI, 3).unwrap().into(), vec![mancala::level(1), Strategy::RANDOM], 30),
            (Party::new(3, true).unwrap().into(), vec![Strategy::RANDOM, Party::BEST, Strategy::RANDOM], 600),
        ] {
            let mut tournament = Tournament::new(Start::From(start), strategies.clone(), games, 7);
            let mut at_the_table = tournament.so_far().clone();
            for game in 0..games {
                at_the_table.count(played_out(start, &strategies, game_seed(7, game)).position());
            }
            assert_eq!(tournament.simulate(3, &|_| {}).unwrap(), at_the_table);
            assert_eq!(tournament.finish(), at_the_table);
        }
    }

    #[test]
    fn the_interval_is_wilsons() {
        let (rate, low, high) =
            Tally { games: 100, wins: vec![20, 80], points: vec![], draws: 0, unfinished: 0 }.rate(Seat::FIRST);
        assert_eq!([rate, low, high].map(|share| (share * 1e4).round()), [2_000.0, 1_334.0, 2_888.0]);
    }
}
