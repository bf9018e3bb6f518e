//! An analysis together with the line of play that the search expects after each choice.

use super::game_ai::GameAi;

use super::{Analysis, Analyst, Line, Task, Work};
use crate::rules::{Choice, Position, Roll, Rules, in_any_game};

/// The most moves in a line. Later ones were searched too little to be worth showing.
pub(super) const LONGEST_LINE: usize = 12;
/// A line that the search's table cuts shorter than this is extended by a small search, to `EXTENDING_DEPTH`.
const SHORTEST_LINE: usize = 6;
const EXTENDING_DEPTH: u8 = 5;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Evaluation {
    pub analysis: Analysis,
    /// A line for each of the analysis's choices, which begins with that choice. A game that needs no search has none.
    pub lines: Vec<Line>,
    /// How many moves ahead the search has looked.
    pub depth: u16,
}

/// How long a search may go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Budget {
    /// Some hundredths of a second, with the same result on every machine.
    Review,
    /// Several seconds.
    Study,
}

/// An iterative deepening that values every move.
pub(super) trait Deepener: Send + Sync {
    /// Does one slice, and returns whether that was the last.
    fn advance(&mut self) -> bool;

    /// The last depth that was completed.
    fn settled_depth(&self) -> u16;

    /// The values at that depth.
    fn analysis(&self) -> Analysis;

    /// The line of each of those values.
    fn lines(&self) -> Vec<Line>;
}

pub(super) type NewDeepener<G> = fn(&G, Budget) -> Box<dyn Deepener>;

/// `None` if the game is over, or needs no search.
pub(super) fn deepener(position: &Position, budget: Budget) -> Option<Box<dyn Deepener>> {
    fn of<G: GameAi>(game: &G, budget: Budget) -> Option<Box<dyn Deepener>> {
        G::DEEPENER.filter(|_| game.turn().is_some()).map(|new| new(game, budget))
    }
    in_any_game!(position, game => of(game, budget))
}

/// The position after a choice that an analysis or a search has given, in a game without dice.
pub(super) fn after(mut position: Position, choice: Choice) -> Position {
    position.play(choice.into_move(|| Roll::nth(0, 0)), |_| {}).expect("an analysis values legal moves");
    position
}

impl Evaluation {
    pub(super) fn without_lines(analysis: Analysis) -> Self {
        Self { analysis, lines: Vec::new(), depth: 0 }
    }

    pub(super) fn of(position: Position, search: &dyn Deepener) -> Self {
        let lines = search.lines().into_iter().map(|line| tidied(position, line)).collect();
        Self { analysis: search.analysis(), lines, depth: search.settled_depth() }
    }

    /// The line that begins with this choice. It is only the choice if no more is known.
    pub fn line(&self, first: Choice) -> Vec<Choice> {
        let known = self.lines.iter().find(|line| line.choices[0] == first);
        known.map_or_else(|| vec![first], |line| line.choices.clone())
    }

    /// The estimate that a review starts from.
    pub fn estimate(position: Position) -> Task<Self> {
        match deepener(&position, Budget::Review) {
            Some(search) => Task::running(Estimating(position, search)),
            None => Task::Done(Self::without_lines(Analyst::estimate(position, None).into_answer())),
        }
    }
}

/// Ends the line where the rules end the game, and extends it if it is short.
fn tidied(mut position: Position, line: Line) -> Line {
    let (mut known, mut choices) = (line.choices.into_iter().fuse(), Vec::new());
    while position.turn().is_some() {
        let extension = || Analyst::estimate(position, Some(EXTENDING_DEPTH)).into_answer().favourite();
        let Some(choice) = known.next().or_else(|| (choices.len() < SHORTEST_LINE).then(extension)?) else { break };
        position = after(position, choice);
        choices.push(choice);
    }
    Line { choices, ..line }
}

struct Estimating(Position, Box<dyn Deepener>);

impl Work for Estimating {
    type Answer = Evaluation;

    fn slice(&mut self) -> Option<Evaluation> {
        self.1.advance().then(|| Evaluation::of(self.0, &*self.1))
    }
}

/// Estimates one position after another.
pub struct Estimates {
    positions: Vec<Position>,
    current: Option<Task<Evaluation>>,
    done: Vec<Evaluation>,
    reported: usize,
}

impl Estimates {
    pub fn new(positions: Vec<Position>) -> Self {
        Self { positions, current: None, done: Vec::new(), reported: 0 }
    }

    /// The estimates so far, if there are more than when this was last asked.
    pub fn news(&mut self) -> Option<Vec<Evaluation>> {
        (std::mem::replace(&mut self.reported, self.done.len()) < self.done.len()).then(|| self.done.clone())
    }
}

impl Work for Estimates {
    type Answer = Vec<Evaluation>;

    fn slice(&mut self) -> Option<Vec<Evaluation>> {
        let Some(&position) = self.positions.get(self.done.len()) else { return Some(self.done.clone()) };
        self.done.push(self.current.get_or_insert_with(|| Evaluation::estimate(position)).slice()?);
        self.current = None;
        None
    }
}
