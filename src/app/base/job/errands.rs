//! The long work that the game asks for. An errand says only what to do, so that a browser can send it to a worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::forms::{self, ChoiceForm, ReviewForm, StartForm};
use crate::ai::{Analysis, Analyst, BestLine, Effort, Line, Review, Reviewer, Start, Tally, Thinker, Tournament, Work};
use crate::rules::{Choice, Generator, Position, Record, Strategy};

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
