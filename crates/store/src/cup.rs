//! The cup: a short game of each kind for two to four entrants, and the points that they earn.

use pips_core::rules::{Game, Player, Position, RIVALS, Record, RuleError, Rules, Seat, next_seed, scramble};
use pips_words::Message;

/// The points for beating everyone else in a game. Beating only some, or drawing, earns a share of them.
pub const POINTS_FOR_A_WIN: u32 = 3;
/// A round robin of four entrants: over three rounds, everyone meets everyone.
const PAIRINGS: [[[usize; 2]; 2]; 3] = [[[0, 1], [2, 3]], [[2, 0], [3, 1]], [[0, 3], [1, 2]]];

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Entrant {
    Person(String),
    /// A computer rival, identified by its rung on the ladder, from 0.
    Rival(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cup {
    /// Identifies the cup, and seeds its dice.
    pub(super) seed: u64,
    pub(super) entrants: Vec<Entrant>,
    /// The list is stored, so that a later release with more games does not lengthen a cup in progress.
    pub(super) games: Vec<Game>,
    /// For each leg that is over, each seat's points.
    pub(super) results: Vec<Vec<u32>>,
    /// The next leg, once it has begun.
    pub(super) playing: Option<Record>,
}

/// One game of the cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub game: Game,
    /// Who sits in each seat, as an index into the entrants.
    /// The index one past the last is the guest: see [`Cup::guest`].
    pub seats: Vec<usize>,
}

/// An entrant's row in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingsRow {
    pub entrant: usize,
    /// The rank, from 1. Entrants with equal totals share a rank.
    pub place: usize,
    /// The entrant's points in each of the cup's games, or `None` if it has not been played.
    pub points: Vec<Option<u32>>,
    pub total: u32,
}

impl Cup {
    pub fn new(entrants: Vec<Entrant>, seed: u64) -> Result<Self, Message> {
        let mut games = Game::in_turns();
        // A game that seats every entrant goes last, since it makes the best final.
        games.sort_by_key(|game| game.traits().most_seats);
        Self { seed, entrants, games, results: Vec::new(), playing: None }.checked()
    }

    pub(super) fn checked(self) -> Result<Self, Message> {
        let rivals: Vec<usize> = self.entrants.iter().filter_map(Entrant::rung).collect();
        let is_distinct = |(index, rung): (usize, &usize)| *rung < RIVALS && !rivals[..index].contains(rung);
        if !(2..=Seat::MAX_IN_TURNS).contains(&self.entrants.len()) || rivals.len() == self.entrants.len() {
            return Err(say!("cup-needs-entrants"));
        }
        if !rivals.iter().enumerate().all(is_distinct) {
            return Err(say!("cup-rival-twice"));
        }
        let legs = self.legs();
        let fits = |(points, leg): (&Vec<u32>, &Leg)| {
            points.len() == leg.seats.len() && points.iter().all(|&points| points <= POINTS_FOR_A_WIN)
        };
        let is_next = |record: &Record| {
            let is_its = |leg: &Leg| leg.game == record.game() && leg.seats.len() == record.players().len();
            !record.is_over() && legs.get(self.results.len()).is_some_and(is_its)
        };
        let has_games = !self.games.is_empty()
            && self.games.iter().all(|game| game.is_in_turns())
            && self.games.iter().collect::<std::collections::BTreeSet<_>>().len() == self.games.len();
        let is_sound = has_games && self.results.len() <= legs.len() && self.results.iter().zip(&legs).all(fits);
        if is_sound && self.playing.as_ref().is_none_or(is_next) { Ok(self) } else { Err(say!("cup-impossible")) }
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// An index past the last entrant is the guest: the rival nearest the middle of the ladder who has not entered.
    pub fn entrant(&self, index: usize) -> Entrant {
        let guest = || [2, 1, 3].map(Entrant::Rival).into_iter().find(|rival| !self.entrants.contains(rival));
        self.entrants.get(index).cloned().or_else(guest).unwrap_or(Entrant::Rival(0))
    }

    /// The extra rival who completes the pairs in a cup of three entrants, and earns no points.
    pub fn guest(&self) -> Option<Entrant> {
        let count = self.entrants.len();
        self.legs().iter().any(|leg| leg.seats.contains(&count)).then(|| self.entrant(count))
    }

    pub fn has_a_person(&self, leg: &Leg) -> bool {
        leg.seats.iter().any(|&index| self.entrant(index).rung().is_none())
    }

    /// Every leg, in order. Within a round, the legs between rivals come before those with a person.
    pub fn legs(&self) -> Vec<Leg> {
        let count = self.entrants.len();
        let round = |(round, &game): (usize, &Game)| {
            let mut tables: Vec<Vec<usize>> = match game.traits().most_seats >= count {
                true => vec![(0..count).map(|seat| (seat + round) % count).collect()],
                false => PAIRINGS[round % PAIRINGS.len()].map(Vec::from).into(),
            };
            tables.sort_by_key(|seats| self.has_a_person(&Leg { game, seats: seats.clone() }));
            tables.into_iter().map(move |seats| Leg { game, seats })
        };
        self.games.iter().enumerate().flat_map(round).collect()
    }

    pub fn next_leg(&self) -> Option<Leg> {
        self.legs().into_iter().nth(self.results.len())
    }

    /// Each leg that is over, with its seats' points.
    pub fn results(&self) -> impl Iterator<Item = (Leg, &[u32])> {
        self.legs().into_iter().zip(self.results.iter().map(Vec::as_slice))
    }

    pub fn is_under_way(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn is_playing(&self, record: &Record) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.id == record.id)
    }

    /// The next leg's game, with any moves played so far.
    /// Its seed comes from the cup's, so asking again gives the same game.
    pub fn next_game(&self) -> Option<Result<Record, RuleError>> {
        let Leg { game, seats } = self.next_leg()?;
        let player = |&index: &usize| match self.entrant(index) {
            Entrant::Person(name) => Player::human(&name),
            Entrant::Rival(rung) => Player::Computer(game.opponents().rival(rung)),
        };
        let seed = scramble(self.seed, self.results.len() as u64);
        let fresh = || {
            let mut record =
                pips_core::ai::new_game(game, game.short_setup(), seats.iter().map(player).collect(), seed)?;
            // A cup game is shorter than a normal game, so it does not count in the statistics.
            (record.id, record.counts, record.in_cup) = (next_seed(seed), false, true);
            Ok(record)
        };
        Some(self.playing.clone().map_or_else(fresh, Ok))
    }

    /// Updates the cup from the current leg's game, and scores the leg if the game is over.
    pub fn follow(&mut self, record: &Record) {
        self.playing = (!record.is_over()).then(|| record.clone());
        if record.is_over() {
            self.results.push(points_at_the_end(record.position()));
        }
    }

    /// The standings, with the leader first.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let line = |entrant: usize| {
            let in_game = |&game: &Game| {
                let mut of_game = self.results().filter(|(leg, _)| leg.game == game);
                of_game.find_map(|(leg, points)| Some(points[leg.seats.iter().position(|&seated| seated == entrant)?]))
            };
            let points: Vec<Option<u32>> = self.games.iter().map(in_game).collect();
            StandingsRow { entrant, place: 0, total: points.iter().flatten().sum(), points }
        };
        let mut lines: Vec<StandingsRow> = (0..self.entrants.len()).map(line).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.total));
        let totals: Vec<u32> = lines.iter().map(|line| line.total).collect();
        lines.iter_mut().for_each(|line| line.place = 1 + totals.iter().filter(|&&total| total > line.total).count());
        lines
    }

    /// `None` until the last leg is over.
    pub fn winners(&self) -> Option<Vec<usize>> {
        let leaders = || self.standings().into_iter().filter(|line| line.place == 1).map(|line| line.entrant).collect();
        self.next_leg().is_none().then(leaders)
    }

    pub fn is_won_by_a_person(&self) -> bool {
        self.winners().is_some_and(|winners| winners.iter().any(|&winner| self.entrant(winner).rung().is_none()))
    }

    /// Whether this is the same cup, with every move of the earlier one.
    ///
    /// A cup keeps only the points of a leg that is over. So if this cup has finished the leg that the earlier one was
    /// playing, `finished` must be that leg's finished game.
    pub(super) fn goes_on_from(&self, earlier: &Self, finished: Option<&Record>) -> bool {
        let same_leg = if self.results.len() == earlier.results.len() { self.playing.as_ref() } else { finished };
        let has_its_moves =
            |begun: &Record| begun.moves().is_empty() || same_leg.is_some_and(|leg| leg.goes_on_from(begun));
        (self.seed, &self.entrants) == (earlier.seed, &earlier.entrants)
            && self.results.starts_with(&earlier.results)
            && earlier.playing.as_ref().is_none_or(has_its_moves)
    }
}

impl Entrant {
    pub fn rung(&self) -> Option<usize> {
        if let Self::Rival(rung) = *self { Some(rung) } else { None }
    }
}

/// Each seat's points for its place in a game that is over.
pub fn points_at_the_end(end: &Position) -> Vec<u32> {
    let winners = end.winners().unwrap_or_default();
    let rank = |seat: Seat| (winners.contains(&seat), end.score(seat));
    let points = |seat: Seat| {
        let others = Seat::all(end.seats()).filter(|&other| other != seat);
        let halves: u32 =
            others.map(|other| u32::from(rank(seat) >= rank(other)) + u32::from(rank(seat) > rank(other))).sum();
        points_for(halves, end.seats())
    };
    Seat::all(end.seats()).map(points).collect()
}

/// The points for each place in a game with this many seats, from first place down, if nobody ties.
pub fn points_by_place(seats: usize) -> Vec<u32> {
    (0..seats as u32).rev().map(|beaten| points_for(2 * beaten, seats)).collect()
}

/// `halves` counts 2 for each opponent beaten, and 1 for each draw.
fn points_for(halves: u32, seats: usize) -> u32 {
    POINTS_FOR_A_WIN * halves / (2 * (seats as u32 - 1))
}
