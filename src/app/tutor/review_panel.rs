//! The review's panel: a graph of the game's chances, a list of its moves, and each choice's grade and reason.

use egui::accesskit::Role;

use super::graph::{Graph, is_judged, seats_of_interest};
use super::move_list::{MoveList, Run, Tile};
use super::panel::split_canvas;
use super::replay::{Replay, Request, retry_point};
use super::review_job::ReviewJob;
use super::reviews::{Reviews, verdict};
use crate::app::table::title_bar;
use crate::app::turns::prelude::*;
use pips_core::ai::{Grade, Review};

struct Panel<'a> {
    table: &'a Match,
    kind: Kind,
    names: &'a Names,
    review: &'a Review,
    /// The number of the current move. `length` is the number in the whole game.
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
    let (review, now, length) = (job.so_far(), replay.now, replay.full_record.moves().len());
    let panel = Panel { table, kind, names, review, now, length };
    if let Some(variation) = &replay.variation {
        request = variation.draw(&mut gui, room, &replay, (table, kind, names)).or(request);
    } else if replay.shows_list {
        let height = gui.within(room, |gui| {
            panel.draw_commentary(gui);
            request = panel.draw_steps(gui, &replay).or(request);
            if !gui.canvas.tall {
                request = panel.draw_buttons(gui, &replay).or(request);
            }
        });
        room.cut_top(height);
        request = panel.draw_list(&mut gui, room, &replay).or(request);
    } else {
        gui.scrolling(room, false, |gui| {
            // On a phone the graph comes after the buttons, which would otherwise need a scroll.
            let is_tall = gui.canvas.tall;
            request = (!is_tall).then(|| panel.draw_graph(gui)).flatten().or(request);
            panel.draw_commentary(gui);
            request = panel.draw_steps(gui, &replay).or(request);
            request = panel.draw_buttons(gui, &replay).or(request);
            request = is_tall.then(|| panel.draw_graph(gui)).flatten().or(request);
            if review.is_whole {
                request = panel.draw_summary(gui).or(request);
            }
        });
    }
    replay.request = request;
}

/// The subtitle that says how many of the review's grades are proven, as opposed to estimated.
fn status(job: &ReviewJob) -> Message {
    let Some(review) = job.complete() else { return say!("review-working") };
    let (proven, moves) = (review.proven_moves(), review.moves.len());
    match job.is_done() {
        _ if review.is_exact() => say!("review-exact"),
        false => say!("review-proving", proven, moves),
        true if proven > 0 && review.game.traits().is_searched => say!("review-partly-proven", proven, moves),
        true => say!("review-estimated"),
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

/// Back, Play and Next, with one more button if it is given, for a line of which `now` moves are shown.
pub(super) fn draw_steps(
    gui: &mut Gui,
    replay: &Replay,
    [now, length]: [usize; 2],
    more: Option<(Button, Request)>,
) -> Option<Request> {
    let play = if replay.playing.is_some() { say!("playback-pause") } else { say!("playback-play") };
    let back = Button::new("back", say!("review-step-back")).key(Action::Undo).enabled(now > 0);
    let next = Button::new("next", say!("review-step-on")).key(Action::Redo).enabled(now < length);
    let steps = [(back, Request::Backward), (Button::new("play", play), Request::TogglePlay), (next, Request::Forward)];
    let (steps, mut request) = (Vec::from_iter(steps.into_iter().chain(more)), None);
    for (cell, (button, meaning)) in gui.row(50.0).columns(steps.len(), 6.0).into_iter().zip(steps) {
        request = gui.button(cell, button).then_some(meaning).or(request);
    }
    gui.gap(10.0);
    request
}

pub(super) fn move_label(played: Move) -> Message {
    match played {
        Move::PASS => say!("moves-pass"),
        Move::SKIP => "–".into(),
        _ => played.to_string().into(),
    }
}

pub(super) fn tile_width(game: Game) -> f32 {
    if game.has_dice() { 60.0 } else { 46.0 }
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
        // While a roll is in the air, its move is not yet spoken of.
        let shown = if self.review.game.has_dice() { self.table.history().len() } else { self.now };
        match shown.checked_sub(1) {
            None if self.review.is_whole && seats_of_interest(self.table).len() == 1 => {
                say!("review-opening-verdict", verdict = verdict(self.names, self.review, self.table.viewpoint()))
            }
            None => say!("review-opening"),
            Some(index) if index < self.review.moves.len() => {
                let comment =
                    say!("review-comment", deed = self.numbered_move(index), comment = self.review.comment(index));
                join([comment].into_iter().chain(self.review.reason(index).map(|reason| reason.text)), " ")
            }
            Some(_) => say!("review-move-pending", number = shown),
        }
    }

    fn draw_commentary(&self, gui: &mut Gui) {
        let line = gui.row(if gui.canvas.tall { 90.0 } else { 116.0 });
        gui.text(line, &self.commentary(), TextStyle::BODY);
    }

    fn draw_steps(&self, gui: &mut Gui, replay: &Replay) -> Option<Request> {
        let label = if replay.shows_list { say!("review-summary") } else { say!("moves-title") };
        // At an error the table is a move behind, so there is a step to take even from the last move.
        let end = self.length + usize::from(self.table.record().moves().len() < self.length);
        draw_steps(gui, replay, [self.now, end], Some((Button::new("list", label), Request::ToggleList)))
    }

    fn is_error(&self, index: usize) -> bool {
        self.review.moves.get(index).is_some_and(|reviewed| reviewed.grade > Grade::Best)
    }

    fn draw_buttons(&self, gui: &mut Gui, replay: &Replay) -> Option<Request> {
        let (now, game) = (self.now, self.review.game);
        let is_own_error = |&index: &usize| self.is_error(index) && is_judged(self.table, &self.review.moves[index]);
        let next_error = (now..self.length).chain(0..now).find(is_own_error);
        let retry = match retry_point(&replay.full_record, now) + 1 {
            number if number == now => say!("review-retry"),
            number => say!("review-retry-numbered", number),
        };
        let error = now.checked_sub(1).filter(|&index| self.is_error(index));
        let buttons = [
            Some(("error", say!("review-next-error"), next_error.map(|index| Request::JumpTo(index + 1)))),
            Some(("reason", say!("puzzle-show-me"), error.map(Request::ShowReason))),
            // Dice games have no single best line to show, because it depends on the rolls.
            (!game.has_dice()).then(|| ("line", say!("review-show-line"), error.map(Request::ShowBest))),
            Some(("retry", retry, Some(Request::Retry))),
            game.is_mancala().then(|| ("study", say!("study-title"), Some(Request::Study))),
        ];
        let buttons = Vec::from_iter(buttons.into_iter().flatten());
        let mut chosen = None;
        for row in buttons.chunks(if buttons.len() == 4 { 2 } else { 3 }) {
            for ((id, label, request), cell) in row.iter().zip(gui.row(50.0).columns(row.len(), 6.0)) {
                let is_chosen = gui.button(cell, Button::new(id, label.clone()).enabled(request.is_some()));
                chosen = request.filter(|_| is_chosen).or(chosen);
            }
            gui.gap(8.0);
        }
        chosen
    }

    fn draw_list(&self, gui: &mut Gui, room: Rect, replay: &Replay) -> Option<Request> {
        let (runs, spoken) = ([Run { depth: 0, moves: (0..self.review.moves.len()).collect() }], self.commentary());
        let tile = |index: usize| {
            let (reviewed, played) = (&self.review.moves[index], replay.full_record.moves()[index]);
            let marks = match reviewed.grade {
                Grade::Forced | Grade::Best => "",
                Grade::Slip => "?!",
                Grade::Mistake => "?",
                Grade::Blunder => "??",
            };
            let label = move_label(played);
            let dot = (reviewed.grade > Grade::Slip).then_some(Colour::Loss);
            Tile { number: index + 1, seat: reviewed.step.seat, label: join([label, marks.into()], ""), dot }
        };
        let list = MoveList {
            runs: &runs,
            current: self.now.checked_sub(1),
            tile_width: tile_width(self.review.game),
            spoken: &spoken,
        };
        list.draw(gui, room, tile).map(|index| Request::JumpTo(index + 1))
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
            (None, -1) => Some(Request::Backward),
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
