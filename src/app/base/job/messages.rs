//! Serializes task requests and reports for the web worker, and runs a request on the worker's side.

use super::task_requests::{
    Analyse, AnalyseLive, Estimate, Evaluate, FindLine, MakePuzzle, PlayOff, PlayOut, PrepareEndgame, ReviewGame,
    TaskRequest, Think,
};
use super::{Report, reporting};

pub(super) fn write_request<E: TaskRequest>(request: &E) -> Option<String> {
    Some(format!("{} {}", E::KIND, ron::to_string(request).ok()?))
}

pub(super) fn read_report<E: TaskRequest>(text: &str) -> Option<Report<E::Answer>> {
    ron::from_str(text).ok()
}

/// A task request that the worker is running.
pub(super) struct RunningTask {
    /// Does one slice of the work, and returns whether there is more to do.
    pub(super) slice: Box<dyn FnMut() -> bool>,
    /// The latest report, if there has been one since the last call.
    pub(super) report: Box<dyn FnMut() -> Option<String>>,
}

impl RunningTask {
    pub(super) fn new(text: &str) -> Option<Self> {
        let (kind, request) = text.split_once(' ')?;
        match kind {
            Think::KIND => Self::of::<Think>(request),
            Analyse::KIND => Self::of::<Analyse>(request),
            Evaluate::KIND => Self::of::<Evaluate>(request),
            AnalyseLive::KIND => Self::of::<AnalyseLive>(request),
            PrepareEndgame::KIND => Self::of::<PrepareEndgame>(request),
            Estimate::KIND => Self::of::<Estimate>(request),
            ReviewGame::KIND => Self::of::<ReviewGame>(request),
            FindLine::KIND => Self::of::<FindLine>(request),
            MakePuzzle::KIND => Self::of::<MakePuzzle>(request),
            PlayOut::KIND => Self::of::<PlayOut>(request),
            PlayOff::KIND => Self::of::<PlayOff>(request),
            _ => None,
        }
    }

    fn of<E: TaskRequest>(text: &str) -> Option<Self> {
        let (request, (outbox, reports)) = (ron::from_str::<E>(text).ok()?, async_channel::unbounded());
        let report = move || ron::to_string(&std::iter::from_fn(|| reports.try_recv().ok()).last()?).ok();
        Some(Self { slice: Box::new(reporting(request.work(), E::partial_answer, outbox)), report: Box::new(report) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pips_core::ai::{self, Start, Work};
    use pips_core::rules::{Game, Generator, Player, Record, Rules, Setup};

    fn assert_same_from_afar<E: TaskRequest<Answer: std::fmt::Debug>>(request: E) {
        if request.is_trivial() {
            return;
        }
        let mut serving = RunningTask::new(&write_request(&request).unwrap()).unwrap();
        while (serving.slice)() {}
        let (answer, is_last) = read_report::<E>(&(serving.report)().unwrap()).unwrap();
        assert!(is_last);
        assert_eq!(format!("{answer:?}"), format!("{:?}", request.work().finish()));
    }

    #[test]
    fn every_task_request_gets_the_same_answer_from_a_worker_as_when_run_directly() {
        for game in Game::ALL {
            let (strategy, rng) = (game.opponents().usual, Generator::new(7));
            let start = Start::of(game, &Setup::default().with(pips_core::rules::Awarchi::BEANS, [2_u8])).unwrap();
            let mut record = Record::new(start.position(1), vec![Player::Computer(strategy); 2], 1).unwrap();
            if game.is_in_turns() {
                assert_same_from_afar(MakePuzzle { variant: game.name().into(), date: jiff::civil::date(2027, 1, 4) });
            }
            assert_same_from_afar(PlayOut(record.clone()));
            // A whole game of Oware, with a best line from every move, would take many minutes.
            let (most_moves, most_lines) = if game == Game::Oware { (30, 2) } else { (usize::MAX, usize::MAX) };
            while record.position().turn().is_some() && record.moves().len() < most_moves {
                let position = *record.position();
                assert_same_from_afar(Think { position, strategy, rng });
                assert_same_from_afar(Analyse { position, depth: None });
                let first = ai::Thinker::new(position, strategy, rng).finish();
                if !game.traits().has_dice && record.moves().len() < most_lines {
                    assert_same_from_afar(FindLine { position, first });
                }
                record.play(record.move_for(first)).unwrap();
            }
            let last = *record.position();
            assert_same_from_afar(Estimate { positions: vec![*record.start(), last], lane: 1 });
            assert_same_from_afar(Evaluate(last));
            assert_same_from_afar(ReviewGame { record, estimates: Vec::new() });
            assert_same_from_afar(PlayOff { start, strategies: vec![strategy; 2], games: 20, seed: u64::MAX });
        }
    }
}
