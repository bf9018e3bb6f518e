//! The analysis of one position for the study board or the coach: an ever deeper search, in turns with a try at a proof.

use super::evaluation::{Budget, Deepener, LONGEST_LINE, deepener};
use super::proven_lines::ProvenLines;
use super::proving::{Effort, Outcome, Prover, Question, prover};
use super::{Analysis, Analyst, Evaluation, Line, Work};
use crate::rules::Position;

pub struct LiveAnalysis {
    position: Position,
    /// Held until the first slice, which creates the search and the prover, since their tables take time to allocate.
    limits: Option<(Budget, Effort)>,
    search: Option<Box<dyn Deepener>>,
    prover: Option<Box<dyn Prover>>,
    /// Once the values are proven, the prover goes on to their lines.
    lines: Option<ProvenLines>,
    evaluation: Evaluation,
    has_changed: bool,
}

impl LiveAnalysis {
    /// Goes on for several seconds.
    pub fn new(position: Position) -> Self {
        let evaluation = Evaluation::without_lines(Analysis { values: Vec::new(), exact: false });
        let limits = Some((Budget::Study, Effort::Patient));
        Self { position, limits, search: None, prover: None, lines: None, evaluation, has_changed: false }
    }

    /// Takes about a second at most.
    pub fn quick(position: Position) -> Self {
        Self { limits: Some((Budget::Review, Effort::Quick)), ..Self::new(position) }
    }

    /// The evaluation, if it has changed since this was last asked.
    pub fn news(&mut self) -> Option<Evaluation> {
        std::mem::take(&mut self.has_changed).then(|| self.evaluation.clone())
    }

    fn begin(&mut self, (budget, effort): (Budget, Effort)) {
        self.search = deepener(&self.position, budget);
        if self.search.is_none() {
            return self.evaluation.analysis = Analyst::estimate(self.position, None).into_answer();
        }
        self.prover = prover(&self.position, effort).ok().flatten();
        self.prover.iter_mut().for_each(|prover| prover.ask(&self.position, Question::Every));
    }

    fn deepen(&mut self) {
        let Some(search) = &mut self.search else { return };
        let is_done = search.advance();
        if search.settled_depth() > self.evaluation.depth {
            (self.evaluation, self.has_changed) = (Evaluation::of(self.position, &**search), true);
        }
        self.search.take_if(|_| is_done);
    }

    fn prove(&mut self) {
        let Some(mut prover) = self.prover.take() else { return };
        match prover.slice() {
            Outcome::Working(_) => self.prover = Some(prover),
            Outcome::OutOfReach => {}
            Outcome::Proven(proof) => {
                let line = |&(first, _): &_| Line { choices: vec![first], is_estimated: false };
                self.evaluation.lines = proof.values.iter().map(line).collect();
                let lines = self.evaluation.lines.iter().map(|line| (self.position, &line.choices[..]));
                self.lines = Some(ProvenLines::new(prover, lines, LONGEST_LINE));
                (self.evaluation.analysis, self.search, self.has_changed) = (proof, None, true);
            }
        }
    }
}

impl Work for LiveAnalysis {
    type Answer = Evaluation;

    fn slice(&mut self) -> Option<Evaluation> {
        self.limits.take().into_iter().for_each(|limits| self.begin(limits));
        self.deepen();
        self.prove();
        if let Some((line, choice)) = self.lines.as_mut().and_then(ProvenLines::slice) {
            self.evaluation.lines[line].choices.push(choice);
            self.has_changed = true;
        }
        let is_done =
            self.search.is_none() && self.prover.is_none() && self.lines.as_ref().is_none_or(ProvenLines::is_done);
        is_done.then(|| self.evaluation.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::evaluation::after;
    use crate::rules::{Awarchi, HouseRules, Oware, Rules, Seat};

    #[test]
    fn each_proven_line_keeps_its_value_at_every_move() {
        let start = Position::from(Awarchi::new(HouseRules::KALAH, 2).unwrap());
        let Evaluation { analysis, lines, .. } = LiveAnalysis::new(start).finish();
        assert!(analysis.exact && analysis.value() == Some(6.0) && lines.len() == 6);
        for (&(first, value), line) in analysis.values.iter().zip(lines) {
            let end = line.choices.iter().copied().fold(start, after);
            assert!(line.choices[0] == first && !line.is_estimated);
            assert!(line.choices.len() == LONGEST_LINE || end.turn().is_none());
            assert_eq!(crate::ai::standings(&end, &crate::ai::analyze(&end))[0], value);
        }
    }

    #[test]
    fn estimates_come_deeper_and_deeper_and_are_never_called_proven() {
        let (mut work, mut depths) = (LiveAnalysis::new(Oware::new().into()), Vec::new());
        while depths.last() < Some(&12) {
            assert!(work.slice().is_none());
            if let Some(Evaluation { analysis, lines, depth }) = work.news() {
                assert!(!analysis.exact && lines.iter().all(|line| line.is_estimated && line.choices.len() > 3));
                depths.push(depth);
            }
        }
        assert!(depths.len() > 3 && depths.is_sorted());
    }

    #[test]
    fn a_finished_game_has_nothing_to_analyse() {
        let end = Oware::at([0; 12], [24, 24], Seat::FIRST).unwrap();
        assert!(LiveAnalysis::new(end.into()).finish().lines.is_empty());
    }
}
