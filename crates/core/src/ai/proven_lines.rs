//! Extends lines with moves that are proven best. The lines of a search are only what it expected.

use super::evaluation::after;
use super::proving::{Outcome, Prover, Question};
use crate::rules::{Choice, Position, Rules};

pub(super) struct ProvenLines {
    prover: Box<dyn Prover>,
    /// The position at the end of each line, and how many moves it may still grow by.
    ends: Vec<(Position, usize)>,
    /// The index of the line that is being extended.
    current: usize,
}

impl ProvenLines {
    /// Each line begins at its position, and grows to `longest` moves unless the game ends or the prover gives up.
    pub(super) fn new<'a>(
        prover: Box<dyn Prover>,
        lines: impl Iterator<Item = (Position, &'a [Choice])>,
        longest: usize,
    ) -> Self {
        let end = |(start, line): (Position, &[Choice])| {
            (line.iter().copied().fold(start, after), longest.saturating_sub(line.len()))
        };
        let mut lines = Self { prover, ends: lines.map(end).collect(), current: 0 };
        lines.ask();
        lines
    }

    pub(super) fn is_done(&self) -> bool {
        self.current == self.ends.len()
    }

    /// Does one slice. Returns a line's index and its next move, if the slice has proven one.
    pub(super) fn slice(&mut self) -> Option<(usize, Choice)> {
        let (end, room) = self.ends.get_mut(self.current)?;
        let best = match self.prover.slice() {
            Outcome::Working(_) => return None,
            Outcome::Proven(analysis) => analysis.favourite(),
            Outcome::OutOfReach => None,
        };
        (*end, *room) = best.map_or((*end, 0), |best| (after(*end, best), *room - 1));
        let line = self.current;
        self.ask();
        Some((line, best?))
    }

    fn ask(&mut self) {
        let is_complete = |(end, room): &&(Position, usize)| *room == 0 || end.turn().is_none();
        self.current += self.ends[self.current..].iter().take_while(is_complete).count();
        self.ends.get(self.current).into_iter().for_each(|(end, _)| self.prover.ask(end, Question::Best));
    }
}
