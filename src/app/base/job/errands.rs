//! The long work that the game asks for. An errand says only what to do, so that a browser can send it to a worker.

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::forms::{self, ChoiceForm, PositionForm, ReviewForm, StartForm};
use crate::ai::{
    Analysis, Analyst, BestLine, Effort, Line, Playout, Review, Reviewer, Start, Tally, Task, Thinker, Tournament,
    Work, daily,
};
use crate::rules::{Choice, Game, Generator, Position, Record, Strategy};

#[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code, reason = "the desktop sends nothing"))]
pub(crate) trait Errand: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Tells the worker which kind has come.
    const KIND: &'static str;
    type Answer: Send + Sync + 'static;
    type Work: Work<Answer = Self::Answer>;
    /// The answer on its way back.
    type Form: Serialize + DeserializeOwned;

    fn work(&self) -> Self::Work;

    /// The answer so far, if there is one to show.
    fn glance(_: &mut Self::Work) -> Option<Self::Answer> {
        None
    }

    /// Whether it is done sooner than it could be sent.
    fn is_trivial(&self) -> bool {
        false
    }

    fn pack(answer: Self::Answer) -> Self::Form;

    fn unpack(&self, form: Self::Form) -> Self::Answer;
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Think {
    #[serde(with = "forms::position")]
    pub(crate) position: Position,
    pub(crate) strategy: Strategy,
    pub(crate) whim: Generator,
}

impl Errand for Think {
    const KIND: &'static str = "think";
    type Answer = Choice;
    type Work = Thinker;
    type Form = ChoiceForm;

    fn work(&self) -> Thinker {
        Thinker::new(self.position, self.strategy, self.whim)
    }

    fn is_trivial(&self) -> bool {
        !self.position.game().traits().is_searched
    }

    fn pack(choice: Choice) -> ChoiceForm {
        ChoiceForm(choice)
    }

    fn unpack(&self, form: ChoiceForm) -> Choice {
        form.0
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse {
    #[serde(with = "forms::position")]
    pub(crate) position: Position,
    /// Without one, it is proven if that is quick.
    pub(crate) depth: Option<u8>,
}

impl Errand for Analyse {
    const KIND: &'static str = "analyse";
    type Answer = Analysis;
    type Work = Analyst;
    type Form = (Vec<(ChoiceForm, f64)>, bool);

    fn work(&self) -> Analyst {
        self.depth.map_or_else(|| Analyst::new(self.position), |depth| Analyst::estimate(self.position, Some(depth)))
    }

    fn is_trivial(&self) -> bool {
        !self.position.game().traits().is_searched
    }

    fn pack(Analysis { values, exact }: Analysis) -> Self::Form {
        (values.into_iter().map(|(choice, value)| (ChoiceForm(choice), value)).collect(), exact)
    }

    fn unpack(&self, (values, exact): Self::Form) -> Analysis {
        Analysis { values: values.into_iter().map(|(choice, value)| (choice.0, value)).collect(), exact }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewGame(#[serde(with = "forms::record")] pub(crate) Record);

impl Errand for ReviewGame {
    const KIND: &'static str = "review";
    type Answer = Review;
    type Work = Reviewer;
    type Form = ReviewForm;

    fn work(&self) -> Reviewer {
        Reviewer::new(&self.0, Effort::Patient)
    }

    fn glance(reviewer: &mut Reviewer) -> Option<Review> {
        reviewer.news()
    }

    fn pack(review: Review) -> ReviewForm {
        ReviewForm::of(review)
    }

    fn unpack(&self, form: ReviewForm) -> Review {
        form.into_review(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindLine {
    #[serde(with = "forms::position")]
    pub(crate) position: Position,
    #[serde(with = "forms::choice")]
    pub(crate) first: Choice,
}

impl Errand for FindLine {
    const KIND: &'static str = "line";
    type Answer = Line;
    type Work = BestLine;
    type Form = (Vec<ChoiceForm>, bool);

    fn work(&self) -> BestLine {
        BestLine::new(self.position, self.first)
    }

    fn glance(line: &mut BestLine) -> Option<Line> {
        Some(line.so_far().clone())
    }

    fn pack(Line { choices, is_estimated }: Line) -> Self::Form {
        (choices.into_iter().map(ChoiceForm).collect(), is_estimated)
    }

    fn unpack(&self, (choices, is_estimated): Self::Form) -> Line {
        Line { choices: choices.into_iter().map(|choice| choice.0).collect(), is_estimated }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MakePuzzle {
    #[serde(with = "forms::game")]
    pub(crate) game: Game,
    #[serde(with = "forms::date")]
    pub(crate) date: Date,
}

impl Errand for MakePuzzle {
    const KIND: &'static str = "puzzle";
    type Answer = Position;
    type Work = Task<Position>;
    type Form = PositionForm;

    fn work(&self) -> Task<Position> {
        daily(self.game.into(), self.date)
    }

    fn pack(position: Position) -> PositionForm {
        PositionForm(position)
    }

    fn unpack(&self, form: PositionForm) -> Position {
        form.0
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayOut {
    #[serde(with = "forms::record")]
    pub(crate) record: Record,
    /// The record's own, which its form leaves out.
    pub(crate) seed: u64,
}

impl Errand for PlayOut {
    const KIND: &'static str = "playout";
    type Answer = Record;
    type Work = Playout;
    type Form = String;

    fn work(&self) -> Playout {
        let mut record = self.record.clone();
        record.seed = self.seed;
        Playout::new(record)
    }

    fn pack(record: Record) -> String {
        record.moves_text()
    }

    fn unpack(&self, moves: String) -> Record {
        let mut record = self.record.clone();
        record.rewind(0);
        record.play_text(&moves).ok();
        record
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayOff {
    #[serde(with = "StartForm")]
    pub(crate) start: Start,
    pub(crate) strategies: [Strategy; 2],
    pub(crate) games: u64,
    pub(crate) seed: u64,
}

impl Errand for PlayOff {
    const KIND: &'static str = "tournament";
    type Answer = Tally;
    type Work = Tournament;
    type Form = Tally;

    fn work(&self) -> Tournament {
        Tournament::new(self.start, self.strategies.into(), self.games, self.seed)
    }

    fn glance(tournament: &mut Tournament) -> Option<Tally> {
        Some(tournament.so_far().clone())
    }

    fn pack(tally: Tally) -> Tally {
        tally
    }

    fn unpack(&self, tally: Tally) -> Tally {
        tally
    }
}
