//! The review: a game replayed on its table, beside a graph of its chances and a grade for each choice.

use bevy::ecs::system::SystemParam;
use egui::Stroke;
use egui::accesskit::Role;

use super::{Reviews, split_canvas, verdict};
use crate::ai::{Grade, Review, worth_text};
use crate::app::prelude::*;
use crate::app::table::title_bar;
use crate::app::turns::{Begin, Choose, Match, Mode, Proposal, Seeds, Travel};
use crate::app::ui::{Control, Icon, Series};
use crate::store::share;

const PAUSE_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_replay.in_set(Beat::Sense), draw_review.in_set(Beat::Screens)));
}

#[derive(Component)]
struct Replay {
    whole: Record,
    /// How far the pause before the next move has run, while the game plays through.
    playing: Option<f32>,
}

#[derive(Clone, Copy)]
enum Wish {
    Forward,
    Leap(usize),
    TogglePlay,
    TakeOver,
    Copy,
    Leave,
}

#[derive(SystemParam)]
struct Granting<'w> {
    nav: Nav<'w>,
    choices: MessageWriter<'w, Choose>,
    travel: MessageWriter<'w, Travel>,
    proposal: ResMut<'w, Proposal>,
    seeds: ResMut<'w, Seeds>,
    toasts: ResMut<'w, Toasts>,
}

fn start_replay(
    mut commands: Commands,
    mut travel: MessageWriter<Travel>,
    table: Single<(Entity, &Match), Added<Match>>,
) {
    let (entity, table) = *table;
    if table.mode == Mode::Review {
        commands.entity(entity).insert(Replay { whole: table.record().clone(), playing: None });
        travel.write(Travel(0));
    }
}

fn draw_review(mut gui: Gui, mut reviews: ResMut<Reviews>, mut out: Granting, table: Single<(&Match, &mut Replay)>) {
    let (table, mut replay) = table.into_inner();
    let job = reviews.of(&replay.whole);
    let mut pen = gui.screen("review");
    let mut wish = draw_panel(&mut pen, table, &replay, job.so_far(), job.answer().is_some());

    if let Some(pause) = replay.playing.as_mut().filter(|_| !table.is_performing()) {
        pen.pace.run(pause, PAUSE_SECONDS);
        if *pause >= 1.0 {
            (*pause, wish) = (0.0, wish.or(Some(Wish::Forward)));
        }
    }
    let now = table.record().moves().len();
    match wish {
        None => {}
        Some(Wish::Forward) => match table.next_undone() {
            Some(_) if table.is_performing() => drop(out.travel.write(Travel(now + 1))),
            Some(next) => drop(out.choices.write(Choose::Scripted(next))),
            None => replay.playing = None,
        },
        Some(Wish::Leap(moves)) => {
            replay.playing = None;
            out.travel.write_batch((moves != now).then_some(Travel(moves)));
        }
        Some(Wish::TogglePlay) => replay.playing = replay.playing.xor(Some(1.0)),
        Some(Wish::TakeOver) => out.proposal.make(second_try(table.record(), out.seeds.draw()).map(Begin::play)),
        Some(Wish::Copy) => {
            pen.copy(share::to_text(&replay.whole));
            out.toasts.note("The game is copied as text. Paste it into Records to review it.");
        }
        Some(Wish::Leave) => out.nav.go(Screen::Launcher),
    }
}

/// The game from just before the move on show, with fresh dice. Between computers, a person takes that seat.
fn second_try(record: &Record, seed: u64) -> Option<Record> {
    let mut players = record.players().to_vec();
    let last = record.steps().last();
    if !players.iter().any(Player::is_human) {
        players[last.map_or(0, |step| step.seat.index())] = Player::human("");
    }
    let mut again = Record::new(*record.start(), players, seed).ok()?;
    for &played in &record.moves()[..record.moves().len().saturating_sub(1)] {
        again.play(played).ok()?;
    }
    (again.counts, again.assisted) = (false, true);
    Some(again)
}

fn draw_panel(pen: &mut Pen, table: &Match, replay: &Replay, review: Option<&Review>, complete: bool) -> Option<Wish> {
    let (panel, _) = split_canvas(pen.canvas, Mode::Review);
    let (now, length) = (table.record().moves().len(), replay.whole.moves().len());
    let mut wish = None;
    pen.card(panel);
    let mut room = panel.shrink2(vec2(if pen.canvas.tall { 12.0 } else { 18.0 }, 4.0));
    let mut header = room.cut_top(50.0);
    if pen.button(header.cut_right(70.0), Button::quiet("Copy")) {
        wish = Some(Wish::Copy);
    }
    let subtitle = match review {
        _ if !complete => "Working it out…",
        Some(review) if !review.exact => "Estimated",
        _ => "Exact",
    };
    if title_bar(pen, header, ["Review", subtitle], Button::icon(Icon::Left, "All games").key(Action::Back)) {
        wish = Some(Wish::Leave);
    }
    let Some(review) = review else { return wish };

    room.cut_bottom(6.0);
    pen.scrolling(room, false, |pen| {
        wish = draw_graph(pen, table, review, length).or(wish);
        let line = pen.row(if pen.canvas.tall { 52.0 } else { 76.0 });
        pen.text(line, &commentary(table, review, complete), Type::BODY);
        let steps = [
            (Button::new("Back").key(Action::Undo).enabled(now > 0), Wish::Leap(now.saturating_sub(1))),
            (Button::new(if replay.playing.is_some() { "Pause" } else { "Play" }).id("play"), Wish::TogglePlay),
            (Button::new("Next").key(Action::Redo).enabled(now < length), Wish::Forward),
        ];
        let row = pen.row(50.0);
        for ((button, meaning), cell) in steps.into_iter().zip(row.columns(3, 8.0)) {
            wish = pen.button(cell, button).then_some(meaning).or(wish);
        }
        pen.gap(10.0);
        let is_slip = |&index: &usize| review.moves[index].grade > Grade::Best && is_judged(table, review, index);
        let slip = (now..review.moves.len()).chain(0..now.min(review.moves.len())).find(is_slip);
        match pen.buttons(&[Button::new("Next error").enabled(slip.is_some()), Button::new("Retry this move")]) {
            Some(0) => wish = slip.map(|index| Wish::Leap(index + 1)),
            Some(_) => wish = Some(Wish::TakeOver),
            None => {}
        }
        if complete {
            wish = draw_summary(pen, table, review).or(wish);
        }
    });
    wish
}

/// People's errors are the ones to learn from, unless only computers played.
fn is_judged(table: &Match, review: &Review, index: usize) -> bool {
    table.people() == 0 || table.is_human(review.moves[index].step.seat)
}

fn deed(table: &Match, review: &Review, index: usize) -> String {
    let step = review.moves[index].step;
    let did = match step.played {
        Move::Roll(roll) => format!("rolled {roll}"),
        Move::Pass => format!("passed with {}", step.before.pot()),
        Move::Take(multiple) => match step.before {
            Position::Euclid(before) => format!("took {multiple} × {}", before.smaller()),
            _ => format!("took {multiple}"),
        },
        Move::Sow(hole) => format!("sowed hole {}", hole.number()),
    };
    format!("{} {did}", table.subject(step.seat))
}

fn commentary(table: &Match, review: &Review, complete: bool) -> String {
    let (now, seat) = (table.history().len(), table.viewpoint());
    match now.checked_sub(1) {
        None if complete => format!("Before the first move. {}", verdict(table, review, seat)),
        None => "Before the first move.".into(),
        Some(index) if index < review.moves.len() => {
            format!("{now}. {}.\n{}.", deed(table, review, index), review.comment(index))
        }
        Some(_) => format!("Move {now} is still being worked out."),
    }
}

fn draw_graph(pen: &mut Pen, table: &Match, review: &Review, length: usize) -> Option<Wish> {
    let (now, seat) = (table.record().moves().len(), table.viewpoint().index());
    let after = review.moves.iter().map(|reviewed| reviewed.standings[seat]);
    let values: Vec<f64> = [review.opening[seat]].into_iter().chain(after).collect();
    let widest = values.iter().fold(4.0_f64, |widest, value| widest.max(value.abs()));
    let ends = if review.game == Game::Awarchi { [-widest, widest] } else { [0.0, 1.0] };
    let series =
        Series { values: &values, length: length + 1, ends: ends.map(|end| (end, worth_text(review.game, end))) };

    let rect = pen.row(if pen.canvas.tall { 86.0 } else { 140.0 });
    let label = format!("Move {now} of {length}");
    let spot = pen.spot(rect, Control { id: "graph", role: Role::Slider, first: true, ..Control::new(&label) });
    let plot = pen.graph(rect, &series);
    let cursor = series.point(plot, now, 0.0).x;
    pen.painter().vline(cursor, rect.y_range(), Stroke::new(2.0, pen.look[Colour::Accent]));
    for (index, reviewed) in review.moves.iter().enumerate().filter(|&(index, _)| is_judged(table, review, index)) {
        let radius = match reviewed.grade {
            Grade::Forced | Grade::Best => continue,
            Grade::Slip => 2.5,
            Grade::Mistake => 4.0,
            Grade::Blunder => 6.0,
        };
        pen.painter().circle_filled(series.point(plot, index + 1, values[index + 1]), radius, pen.look[Colour::Loss]);
    }
    if spot.ringed {
        pen.focus_ring(plot.expand(7.0), pen.rounding(rect) * 0.5);
    }
    pen.gap(4.0);
    match (spot.pointer.filter(|_| spot.held || spot.clicked), pen.sideways(spot)) {
        (Some(pointer), _) => {
            Some(Wish::Leap(egui::remap_clamp(pointer.x, plot.x_range(), 0.0..=length as f32).round() as usize))
        }
        (None, 1) => Some(Wish::Forward),
        (None, -1) => Some(Wish::Leap(now.saturating_sub(1))),
        _ => spot.chosen.then_some(Wish::TogglePlay),
    }
}

fn draw_summary(pen: &mut Pen, table: &Match, review: &Review) -> Option<Wish> {
    for seat in table.seats() {
        let verdict = verdict(table, review, seat);
        pen.paragraph(
            &verdict,
            Type::text(15.0).left().colour(if table.is_human(seat) { Colour::Advice } else { Colour::Muted }),
        );
    }
    let turning_points = review.turning_points();
    if !turning_points.is_empty() {
        pen.heading("Turning points");
    }
    let mut wish = None;
    for index in turning_points {
        let (number, seat) = (format!("{}.", index + 1), table.viewpoint().index());
        let before = index.checked_sub(1).map_or(&review.opening, |last| &review.moves[last].standings)[seat];
        let swing =
            [before, review.moves[index].standings[seat]].map(|worth| worth_text(review.game, worth)).join(" to ");
        if pen.entry(&number, &format!("{number} {}", deed(table, review, index)), &swing) {
            wish = Some(Wish::Leap(index + 1));
        }
    }
    wish
}
