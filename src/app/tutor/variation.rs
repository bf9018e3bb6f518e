//! The line that a player missed, played out on the review's table.

use super::replay::Request;
use crate::app::base::task_requests::FindLine;
use crate::app::turns::prelude::*;
use pips_core::ai::{Line, worth_text};

pub(super) struct Variation {
    /// The number of moves before the variation departs from the actual game.
    pub(super) shared: usize,
    pub(super) job: Job<Line>,
}

impl Variation {
    /// Best play, with `better` in place of the move that has this index.
    pub(super) fn new(full_record: &Record, index: usize, better: Choice) -> Option<Self> {
        let position = full_record.steps().nth(index)?.before;
        Some(Self { shared: index, job: Job::new(FindLine { position, first: better }) })
    }

    /// The move that follows those on the table, once it is worked out.
    pub(super) fn next(&self, table: &Match) -> Option<Choice> {
        self.job.so_far()?.choices.get(table.record().moves().len().checked_sub(self.shared)?).copied()
    }

    pub(super) fn draw(&self, gui: &mut Gui, table: &Match, kind: Kind, names: &Names) -> Option<Request> {
        let number = self.shared + 1;
        gui.heading(&match self.job.so_far().is_some_and(|line| line.is_estimated) {
            true => say!("variation-title-estimate", number),
            false => say!("variation-title", number),
        });
        let text = match (table.position().winners(), table.history().get(self.shared..).and_then(<[_]>::last)) {
            (Some(winners), _) if !table.is_performing() => outcome(table, names.outcome(&winners)),
            (_, Some(step)) => {
                say!("review-numbered-move", number = table.history().len(), deed = kind.describe(step, names))
            }
            (_, None) => say!("review-working"),
        };
        let line = gui.row(52.0);
        gui.text(line, &text, TextStyle::BODY);
        gui.buttons([Button::primary("return", say!("variation-return"))]).map(|_| Request::Return)
    }
}

fn outcome(table: &Match, outcome: Message) -> Message {
    if table.game().traits().worth != Worth::Beans {
        return outcome;
    }
    let position = table.position();
    // Unless just one person plays, the text names the winner, so the margin is given from the winner's side.
    let seat = position.winners().filter(|_| table.people() != 1).map_or(table.viewpoint(), |winners| winners[0]);
    say!("variation-outcome", outcome, margin = worth_text(table.game(), position.lead(seat).into()))
}
