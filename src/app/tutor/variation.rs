//! A line that was not played, shown on the review's table: best play, or the moves behind the reason for an error.

use super::move_list::{MoveList, Run, Tile};
use super::replay::{Replay, Request};
use super::review_panel::{draw_steps, move_label, tile_width};
use crate::app::base::task_requests::FindLine;
use crate::app::turns::prelude::*;
use pips_core::ai::{Line, Reason, Review, worth_text};

pub(super) struct Variation {
    /// The number of moves before the variation departs from the actual game.
    shared: usize,
    start: Position,
    /// How many of its own moves are on the table.
    pub(super) shown: usize,
    source: LineSource,
}

enum LineSource {
    Best(Job<Line>),
    Reason(Reason),
}

impl Variation {
    /// Best play, in place of the move that has this index.
    pub(super) fn best(review: &Review, index: usize) -> Self {
        let (start, first) = (review.moves[index].step.before, review.moves[index].best);
        Self { shared: index, start, shown: 0, source: LineSource::Best(Job::new(FindLine { position: start, first })) }
    }

    pub(super) fn of_reason(review: &Review, index: usize) -> Option<Self> {
        let source = LineSource::Reason(review.reason(index)?);
        Some(Self { shared: index, start: review.moves[index].step.before, shown: 0, source })
    }

    pub(super) fn poll(&mut self, clock: &Clock) {
        if let LineSource::Best(job) = &mut self.source {
            job.poll(clock);
        }
    }

    /// Its moves, as far as they are worked out.
    pub(super) fn line(&self) -> Vec<Move> {
        match &self.source {
            LineSource::Best(job) => {
                job.so_far().iter().flat_map(|line| &line.choices).copied().map(Move::Plain).collect()
            }
            LineSource::Reason(reason) => reason.line.clone(),
        }
    }

    pub(super) fn is_growing(&self) -> bool {
        matches!(&self.source, LineSource::Best(job) if job.answer().is_none())
    }

    /// The moves that the table is to show, given those of the actual game.
    pub(super) fn on_table(&self, game: &[Move]) -> Vec<Move> {
        [&game[..self.shared], &self.line()[..self.shown]].concat()
    }

    pub(super) fn draw(
        &self,
        gui: &mut Gui,
        mut room: Rect,
        replay: &Replay,
        (table, kind, names): (&Match, Kind, &Names),
    ) -> Option<Request> {
        let (number, line) = (self.shared + 1, self.line());
        let title = match &self.source {
            LineSource::Reason(reason) => reason.text.clone(),
            LineSource::Best(job) if job.so_far().is_some_and(|line| line.is_estimated) => {
                say!("variation-title-estimate", number)
            }
            LineSource::Best(_) => say!("variation-title", number),
        };
        let text = match (table.position().winners(), table.history().get(self.shared..).and_then(<[_]>::last)) {
            (Some(winners), _) if !table.is_performing() => outcome(table, names.outcome(&winners)),
            (_, Some(step)) => {
                say!("review-numbered-move", number = table.history().len(), deed = kind.describe(step, names))
            }
            (_, None) if line.is_empty() => say!("review-working"),
            (_, None) => say!("variation-start", number),
        };
        let mut request = None;
        let height = gui.within(room, |gui| {
            let heading = gui.row(if gui.canvas.tall { 52.0 } else { 72.0 });
            gui.text(heading, &title, TextStyle::bold(17.0).left().colour(Colour::Advice));
            let row = gui.row(34.0);
            gui.text(row, &text, TextStyle::BODY);
            request = draw_steps(gui, replay, [self.shown, line.len()], None);
            request =
                gui.buttons([Button::primary("return", say!("variation-return"))]).map(|_| Request::Return).or(request);
        });
        room.cut_top(height);
        let seats = line
            .iter()
            .scan(self.start, |position, &played| position.turn().filter(|_| position.play(played, |_| {}).is_ok()));
        let (seats, runs) = (Vec::from_iter(seats), [Run { depth: 0, moves: (0..line.len()).collect() }]);
        let list = MoveList {
            runs: &runs,
            current: self.shown.checked_sub(1),
            tile_width: tile_width(table.game()),
            spoken: &text,
        };
        let tile = |index: usize| Tile {
            number: number + index,
            seat: seats[index],
            label: move_label(line[index]),
            dot: None,
        };
        list.draw(gui, room, tile).map(|index| Request::JumpTo(index + 1)).or(request)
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
