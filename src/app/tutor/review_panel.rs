//! The review's panel: a graph of the game's chances, and a grade for each choice.

use egui::accesskit::Role;

use super::graph::{Graph, seats_of_interest};
use super::panel::split_canvas;
use super::replay::{Replay, Request, retry_point};
use super::reviews::{Reviews, complete_review, verdict};
use crate::app::table::title_bar;
use crate::app::turns::prelude::*;
use pips_core::ai::{Grade, Review};

struct Panel<'a> {
    table: &'a Match,
    kind: Kind,
    names: &'a Names,
    review: &'a Review,
    /// The number of moves shown on the table. `length` is the number in the whole game.
    now: usize,
    length: usize,
}

pub(super) fn draw(
    mut interface: Interface,
    mut reviews: ResMut<Reviews>,
    table: Single<(&Match, &Kind, &Names, &Source, &mut Replay)>,
) {
    let (table, &kind, names, &source, mut replay) = table.into_inner();
    let job = reviews.of(&replay.full_record);
    let mut gui = interface.screen("review");
    let (card, _) = split_canvas(gui.canvas, Mode::Review);
    gui.card(card);
    let mut room = card.shrink2(vec2(if gui.canvas.tall { 12.0 } else { 18.0 }, 4.0));
    let mut request = draw_header(&mut gui, room.cut_top(50.0), &status(job), source);
    room.cut_bottom(6.0);
    if let Some(variation) = &replay.variation {
        gui.scrolling(room, false, |gui| request = variation.draw(gui, table, kind, names).or(request));
    } else if let Some(review) = job.so_far() {
        let (now, length) = (table.record().moves().len(), replay.full_record.moves().len());
        let panel = Panel { table, kind, names, review, now, length };
        gui.scrolling(room, false, |gui| {
            request = panel.draw_graph(gui).or(request);
            let line = gui.row(if gui.canvas.tall { 52.0 } else { 76.0 });
            gui.text(line, &panel.commentary(), TextStyle::BODY);
            request = panel.draw_buttons(gui, &replay).or(request);
            if review.is_whole {
                request = panel.draw_summary(gui).or(request);
            }
        });
    }
    replay.request = request;
}

/// The subtitle that says how many of the review's grades are proven, as opposed to estimated.
fn status(job: &Job<Review>) -> Message {
    let Some(review) = complete_review(job) else { return say!("review-working") };
    let (proven, moves) = (review.proven_moves(), review.moves.len());
    match job.answer() {
        _ if review.is_exact() => say!("review-exact"),
        None => say!("review-proving", proven, moves),
        Some(_) if proven > 0 && review.game.traits().is_searched => say!("review-partly-proven", proven, moves),
        Some(_) => say!("review-estimated"),
    }
}

fn draw_header(gui: &mut Gui, mut room: Rect, subtitle: &Message, source: Source) -> Option<Request> {
    let copies = gui.button(room.cut_right(70.0), Button::quiet("copy", say!("review-copy")));
    let way_back = match source {
        Source::Table => say!("all-games"),
        Source::Cup => say!("cup-standings"),
        _ => say!("review-back-to-records"),
    };
    let back = Button::icon("leave", Icon::Left, way_back).key(Action::Back);
    let leaves = title_bar(gui, room, [&say!("review-title"), subtitle], back);
    leaves.then_some(Request::Leave).or(copies.then_some(Request::Copy))
}

impl Panel<'_> {
    fn graph(&self) -> Graph<'_> {
        Graph { table: self.table, review: self.review, now: self.now, length: self.length }
    }

    fn numbered_move(&self, index: usize) -> Message {
        let deed = self.kind.describe(&self.review.moves[index].step, self.names);
        say!("review-numbered-move", number = index + 1, deed)
    }

    fn commentary(&self) -> Message {
        let shown = self.table.history().len();
        match shown.checked_sub(1) {
            None if self.review.is_whole && seats_of_interest(self.table).len() == 1 => {
                say!("review-opening-verdict", verdict = verdict(self.names, self.review, self.table.viewpoint()))
            }
            None => say!("review-opening"),
            Some(index) if index < self.review.moves.len() => {
                say!("review-comment", deed = self.numbered_move(index), comment = self.review.comment(index))
            }
            Some(_) => say!("review-move-pending", number = shown),
        }
    }

    fn draw_buttons(&self, gui: &mut Gui, replay: &Replay) -> Option<Request> {
        let (now, reviewed) = (self.now, self.review.moves.len());
        let play = if replay.playing.is_some() { say!("playback-pause") } else { say!("playback-play") };
        let back = Button::new("back", say!("review-step-back")).key(Action::Undo).enabled(now > 0);
        let next = Button::new("next", say!("review-step-on")).key(Action::Redo).enabled(now < self.length);
        let steps = [
            (back, Request::JumpTo(now.saturating_sub(1))),
            (Button::new("play", play), Request::TogglePlay),
            (next, Request::Forward),
        ];
        let (row, mut request) = (gui.row(50.0), None);
        for ((button, meaning), cell) in steps.into_iter().zip(row.columns(3, 8.0)) {
            request = gui.button(cell, button).then_some(meaning).or(request);
        }
        gui.gap(10.0);
        let is_error = |&index: &usize| self.review.moves[index].grade > Grade::Best && self.graph().is_judged(index);
        let next_error = (now..reviewed).chain(0..now.min(reviewed)).find(is_error);
        let retry = match retry_point(&replay.full_record, now) + 1 {
            number if number == now => say!("review-retry"),
            number => say!("review-retry-numbered", number),
        };
        let missed = now.checked_sub(1).filter(|&index| index < reviewed && self.review.moves[index].error > 0.0);
        let line = Button::new("line", say!("review-show-line")).enabled(missed.is_some());
        let buttons = [
            Some(Button::new("error", say!("review-next-error")).enabled(next_error.is_some())),
            // Dice games have no single best line to show, because it depends on the rolls.
            (!self.review.game.traits().has_dice).then_some(line),
            Some(Button::new("retry", retry)),
        ];
        match gui.buttons(buttons.into_iter().flatten()) {
            Some("error") => next_error.map(|index| Request::JumpTo(index + 1)),
            Some("line") => missed.map(|index| Request::ShowLine(index, self.review.moves[index].best)),
            Some(_) => Some(Request::Retry),
            None => request,
        }
    }

    fn draw_graph(&self, gui: &mut Gui) -> Option<Request> {
        let &Self { now, length, .. } = self;
        let rect = gui.row(if gui.canvas.tall { 86.0 } else { 140.0 });
        let label = say!("review-graph", now, length);
        let spot = gui.spot(rect, Control { role: Role::Slider, first: true, ..Control::new("graph", &label) });
        let plot = self.graph().draw(gui, rect);
        if spot.has_focus_ring {
            gui.focus_ring(plot.expand(7.0), gui.rounding(rect) * 0.5);
        }
        gui.gap(4.0);
        self.graph().draw_key(gui, self.names);
        let move_under =
            |pointer: Pos2| egui::remap_clamp(pointer.x, plot.x_range(), 0.0..=length as f32).round() as usize;
        match (spot.pointer.filter(|_| spot.held || spot.clicked), gui.sideways(spot)) {
            (Some(pointer), _) => Some(Request::JumpTo(move_under(pointer))),
            (None, 1) => Some(Request::Forward),
            (None, -1) => Some(Request::JumpTo(now.saturating_sub(1))),
            _ => spot.chosen.then_some(Request::TogglePlay),
        }
    }

    fn draw_summary(&self, gui: &mut Gui) -> Option<Request> {
        let Self { table, review, .. } = self;
        for seat in table.seats() {
            let colour = if table.is_human(seat) { Colour::Advice } else { Colour::Muted };
            gui.paragraph(&verdict(self.names, review, seat), TextStyle::text(15.0).left().colour(colour));
        }
        for note in table.record().ending_notes(|seat| self.names.who(seat)) {
            gui.paragraph(&note, TextStyle::SMALL);
        }
        let turning_points = review.turning_points();
        if !turning_points.is_empty() {
            gui.heading(&say!("review-turning-points"));
        }
        let mut request = None;
        for index in turning_points {
            let seat = review.moves[index].step.seat;
            let [from, to] = [index, index + 1].map(|moves| review.standing_text(moves, seat));
            let swing = say!("review-swing", name = self.names.of(seat), from, to);
            if gui.entry(&format!("move_{index}"), &self.numbered_move(index), &swing) {
                request = Some(Request::JumpTo(index + 1));
            }
        }
        request
    }
}
