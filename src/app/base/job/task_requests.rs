//! The slow computations that the game asks for. A task request is plain data, so a browser can send it to a worker.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::large_endgame::LargeEndgame;
use pips_core::ai::{
    Analysis, Analyst, BestLine, Effort, Estimates, Evaluation, Line, LiveAnalysis, Playout, Review, Reviewer, Start,
    Tally, Task, Thinker, Tournament, Work, daily,
};
use pips_core::rules::{Choice, Generator, Position, Record, Strategy, Variant};

#[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code, reason = "the desktop sends nothing"))]
pub(crate) trait TaskRequest: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The tag that tells the worker which type to deserialize.
    const KIND: &'static str;
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;
    type Work: Work<Answer = Self::Answer>;

    fn work(&self) -> Self::Work;

    /// The answer so far, if there is one to show.
    fn partial_answer(_: &mut Self::Work) -> Option<Self::Answer> {
        None
    }

    /// Whether doing the work takes less time than sending it to a worker.
    fn is_trivial(&self) -> bool {
        false
    }

    /// Requests in different lanes go to different workers, and so run side by side. See [`super::job_lanes`].
    #[cfg(target_family = "wasm")]
    fn lane(&self) -> usize {
        0
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Think {
    pub(crate) position: Position,
    pub(crate) strategy: Strategy,
    pub(crate) rng: Generator,
}

impl TaskRequest for Think {
    const KIND: &'static str = "think";
    type Answer = Choice;
    type Work = Thinker;

    fn work(&self) -> Thinker {
        Thinker::new(self.position, self.strategy, self.rng)
    }

    fn is_trivial(&self) -> bool {
        !self.position.game().traits().is_searched
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse {
    pub(crate) position: Position,
    /// The depth limit. Without one, the position is solved exactly if that is quick.
    pub(crate) depth: Option<u8>,
}

impl TaskRequest for Analyse {
    const KIND: &'static str = "analyse";
    type Answer = Analysis;
    type Work = Analyst;

    fn work(&self) -> Analyst {
        self.depth.map_or_else(|| Analyst::new(self.position), |depth| Analyst::estimate(self.position, Some(depth)))
    }

    fn is_trivial(&self) -> bool {
        !self.position.game().traits().is_searched
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Evaluate(pub(crate) Position);

impl TaskRequest for Evaluate {
    const KIND: &'static str = "evaluate";
    type Answer = Evaluation;
    type Work = LiveAnalysis;

    fn work(&self) -> LiveAnalysis {
        LiveAnalysis::quick(self.0)
    }

    fn is_trivial(&self) -> bool {
        !self.0.game().traits().is_searched
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AnalyseLive(pub(crate) Position);

impl TaskRequest for AnalyseLive {
    const KIND: &'static str = "live";
    type Answer = Evaluation;
    type Work = LiveAnalysis;

    fn work(&self) -> LiveAnalysis {
        LiveAnalysis::new(self.0)
    }

    fn partial_answer(analysis: &mut LiveAnalysis) -> Option<Evaluation> {
        analysis.news()
    }
}

/// Holds the data folder, for the cache.
#[derive(Serialize, Deserialize)]
pub(crate) struct PrepareEndgame(pub(crate) Option<PathBuf>);

impl TaskRequest for PrepareEndgame {
    const KIND: &'static str = "endgame";
    type Answer = f32;
    type Work = LargeEndgame;

    fn work(&self) -> LargeEndgame {
        LargeEndgame::new(self.0.as_deref())
    }

    fn partial_answer(endgame: &mut LargeEndgame) -> Option<f32> {
        endgame.progress()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Estimate {
    pub(crate) positions: Vec<Position>,
    pub(crate) lane: usize,
}

impl TaskRequest for Estimate {
    const KIND: &'static str = "estimate";
    type Answer = Vec<Evaluation>;
    type Work = Estimates;

    fn work(&self) -> Estimates {
        Estimates::new(self.positions.clone())
    }

    fn partial_answer(estimates: &mut Estimates) -> Option<Vec<Evaluation>> {
        estimates.news()
    }

    #[cfg(target_family = "wasm")]
    fn lane(&self) -> usize {
        self.lane
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewGame {
    pub(crate) record: Record,
    /// Those of the first positions, as far as they have been made already.
    pub(crate) estimates: Vec<Evaluation>,
}

impl TaskRequest for ReviewGame {
    const KIND: &'static str = "review";
    type Answer = Review;
    type Work = Reviewer;

    fn work(&self) -> Reviewer {
        let mut reviewer = Reviewer::new(&self.record, Effort::Patient);
        self.estimates.iter().for_each(|estimate| reviewer.add_estimate(estimate.clone()));
        reviewer
    }

    fn partial_answer(reviewer: &mut Reviewer) -> Option<Review> {
        reviewer.news()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindLine {
    pub(crate) position: Position,
    pub(crate) first: Choice,
}

impl TaskRequest for FindLine {
    const KIND: &'static str = "line";
    type Answer = Line;
    type Work = BestLine;

    fn work(&self) -> BestLine {
        BestLine::new(self.position, self.first)
    }

    fn partial_answer(line: &mut BestLine) -> Option<Line> {
        Some(line.so_far().clone())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MakePuzzle {
    /// The variant's name.
    pub(crate) variant: String,
    pub(crate) date: Date,
}

impl TaskRequest for MakePuzzle {
    const KIND: &'static str = "puzzle";
    type Answer = Position;
    type Work = Task<Position>;

    fn work(&self) -> Task<Position> {
        daily(Variant::named(&self.variant).expect("the game asks by a variant's own name"), self.date)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayOut(pub(crate) Record);

impl TaskRequest for PlayOut {
    const KIND: &'static str = "playout";
    type Answer = Record;
    type Work = Playout;

    fn work(&self) -> Playout {
        Playout::new(self.0.clone())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayOff {
    pub(crate) start: Start,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) games: u64,
    pub(crate) seed: u64,
}

impl TaskRequest for PlayOff {
    const KIND: &'static str = "tournament";
    type Answer = Tally;
    type Work = Tournament;

    fn work(&self) -> Tournament {
        Tournament::new(self.start, self.strategies.clone(), self.games, self.seed)
    }

    fn partial_answer(tournament: &mut Tournament) -> Option<Tally> {
        Some(tournament.so_far().clone())
    }
}
