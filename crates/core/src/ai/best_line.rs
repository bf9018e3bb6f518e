//! Best play by both sides to the end of a game without dice.

use super::evaluation::after;
use super::proving::{Effort, Outcome, Prover, Question, prover};
use super::{Analysis, Analyst, Work};
use crate::rules::{Choice, Position};

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Line {
    pub choices: Vec<Choice>,
    /// Whether any of the moves is an estimate instead of a proven best move.
    pub is_estimated: bool,
}

pub struct BestLine {
    line: Line,
    position: Position,
    prover: Option<Box<dyn Prover>>,
    /// The fallback for a position that the prover cannot solve.
    analyst: Option<Analyst>,
}

impl BestLine {
    /// The line that begins with this choice.
    pub fn new(position: Position, first: Choice) -> Self {
        let prover = prover(&position, Effort::Patient).ok().flatten();
        let mut line = Self { line: Line::default(), position, prover, analyst: None };
        line.play(first);
        line
    }

    pub fn so_far(&self) -> &Line {
        &self.line
    }

    fn play(&mut self, choice: Choice) {
        self.position = after(self.position, choice);
        self.line.choices.push(choice);
        self.analyst = None;
        if let Some(prover) = &mut self.prover {
            prover.ask(&self.position, Question::Best);
        }
    }

    fn analyse(&mut self) -> Option<Analysis> {
        match self.prover.as_mut().filter(|_| self.analyst.is_none()).map(|prover| prover.slice()) {
            Some(Outcome::Working(_)) => None,
            Some(Outcome::Proven(analysis)) => Some(analysis),
            Some(Outcome::OutOfReach) | None => {
                self.analyst.get_or_insert_with(|| Analyst::estimate(self.position, None)).slice()
            }
        }
    }
}

impl Work for BestLine {
    type Answer = Line;

    fn slice(&mut self) -> Option<Line> {
        let analysis = self.analyse()?;
        let Some(choice) = analysis.favourite() else { return Some(self.line.clone()) };
        self.line.is_estimated |= !analysis.exact;
        self.play(choice);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Awarchi, Euclid, HouseRules, Rules, Seat};

    fn end_of(mut position: Position) -> Position {
        let line = BestLine::new(position, crate::ai::analyze(&position).best()[0]).finish();
        assert!(!line.is_estimated);
        for choice in line.choices {
            position.play(choice.into_move(|| unreachable!()), |_| {}).unwrap();
        }
        position
    }

    #[test]
    fn the_line_ends_as_the_proof_says() {
        let end = end_of(Awarchi::new(HouseRules::KALAH, 2).unwrap().into());
        assert_eq!([end.score(Seat::FIRST), end.score(Seat::SECOND)], [15, 9]);
        assert_eq!(end_of(Euclid::new([17, 5], Seat::FIRST).unwrap().into()).winners(), Some(vec![Seat::FIRST]));
    }
}
