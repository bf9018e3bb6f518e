//! The board's counts, its holes as controls, and the preview of a move.

use egui::{Shape, Stroke};

use super::beans::{Bean, counts, place_name};
use crate::app::input::Device;
use crate::app::pace::hump;
use crate::app::prelude::*;
use crate::app::stage::Flight;
use crate::app::table::{message, undo_buttons};
use crate::app::turns::{Choose, Match, Mode, Performance, Travel, playing};
use crate::app::tutor::Advice;
use crate::app::ui::Control;
use crate::rules::{Awarchi, Hole, Pit};

/// A finger held this long is looking at a move, not making it.
const LOOK_SECONDS: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_board, draw_controls).in_set(Beat::Screens).run_if(playing(Game::Awarchi)));
}

#[derive(Default)]
struct Pointing {
    held_since: Option<f64>,
    /// The hole that a finger looked at, until the next move.
    looked_at: Option<Pit>,
    /// The game, the seat and the move for which the focus was last put on a hole with beans.
    turn: Option<(u64, Seat, usize)>,
}

fn draw_board(
    mut gui: Gui,
    mut choices: MessageWriter<Choose>,
    advice: Res<Advice>,
    table: Single<(&Match, Option<&Performance>)>,
    beans: Query<(&Bean, &Flight)>,
    mut pointing: Local<Pointing>,
) {
    let (table, performance) = *table;
    let Position::Awarchi(game) = table.position() else { return };
    let (mut pen, counts) = (gui.screen("board"), counts(beans.iter()));
    for seat in table.seats() {
        let colour = if table.actor() == Some(seat) { Colour::Accent } else { Colour::Muted };
        pen.text_at(&format!("name_{seat}"), table.name(seat), Type::bold, colour);
        let colour = if table.actor() == Some(seat) { Colour::Accent } else { Colour::Text };
        pen.text_at(&format!("score_{seat}"), &counts[Pit::home(seat).index()].to_string(), Type::title, colour);
    }
    for pit in Pit::all().filter(|pit| pit.hole().is_some()) {
        let place = pen.places.get(&place_name(pit).replace("hole", "count"));
        let plate = Rect::from_center_size(place.rect.center(), place.rect.size());
        pen.fill(plate, pen.pill_rounding(plate), Colour::TableNote);
        pen.unread_text(plate, &counts[pit.index()].to_string(), Type::bold(place.text).colour(Colour::TableText));
    }

    let mover = table.person_to_move().filter(|_| !table.is_performing());
    let pointed =
        (table.mode != Mode::Review).then(|| work_holes(&mut pen, table, game, &advice, &mut pointing, &mut choices));
    let advised = mover.zip(advice.choice()).and_then(|(seat, choice)| match choice {
        Choice::Sow(hole) => Some(Pit::of(seat, hole)),
        _ => None,
    });
    if let Some(pit) = advised {
        ring(&pen, pit, Colour::Advice, 6.0);
    }
    draw_moment(&mut pen, performance);

    let pointed = pointed.flatten().filter(|_| !table.is_performing());
    let line = match (pointed, table.actor()) {
        (Some(pit), _) if Some(pit.owner()) == mover && game.beans(pit) > 0 => {
            Some((draw_preview(&mut pen, game, pit), Colour::Advice))
        }
        (Some(pit), _) if mover.is_some() => Some((format!("{} here", beans_text(game.beans(pit))), Colour::Edge)),
        (_, Some(seat)) if table.news.is_none() => Some((prompt(&pen, table, seat), Colour::Edge)),
        _ => table.news.clone().map(|news| (news, Colour::Accent)),
    };
    message(&mut pen, &advice, line.as_ref().map(|(text, edge)| (text.as_str(), *edge)));
}

fn prompt(pen: &Pen, table: &Match, seat: Seat) -> String {
    match pen.input.device {
        _ if table.person_to_move().is_none() => table.whose_turn(seat),
        Device::Touch => format!("{}: tap a hole, or hold one to see its move", table.whose_turn(seat)),
        _ => format!("{}: choose a hole", table.whose_turn(seat)),
    }
}

fn beans_text(beans: u8) -> String {
    if beans == 1 { "1 bean".into() } else { format!("{beans} beans") }
}

/// Returns the hole that is pointed at or focused.
fn work_holes(
    pen: &mut Pen,
    table: &Match,
    game: &Awarchi,
    advice: &Advice,
    pointing: &mut Pointing,
    choices: &mut MessageWriter<Choose>,
) -> Option<Pit> {
    let person = table.person_to_move();
    let mover = person.filter(|_| !table.is_performing());
    let start =
        |seat| Hole::all().find(|&hole| advice.allows(Choice::Sow(hole)) && game.beans(Pit::of(seat, hole)) > 0);
    if let Some(seat) = mover.filter(|_| pen.is_active()) {
        let turn = (table.record().id, seat, table.history().len());
        let last = pointing.turn.replace(turn);
        let is_on_beans = Hole::all()
            .map(|hole| Pit::of(seat, hole))
            .any(|pit| game.beans(pit) > 0 && pen.is_focused(&place_name(pit)));
        if last != Some(turn) {
            pointing.looked_at = None;
            if !is_on_beans || last.is_none_or(|(id, ..)| id != turn.0) {
                pen.focus_on(start(seat).map(|hole| place_name(Pit::of(seat, hole))).as_deref());
            }
        }
    }
    let (mut under_pointer, mut focused, mut held) = (None, None, false);
    for (pit, hole) in Pit::all().filter_map(|pit| Some((pit, pit.hole()?))) {
        let (name, beans, is_own) = (place_name(pit), game.beans(pit), Some(pit.owner()) == mover);
        let playable = is_own && beans > 0 && advice.allows(Choice::Sow(hole));
        let outlook = if playable { format!(". {}", foresee(game, pit).1) } else { String::new() };
        let label = format!("{}, hole {}: {}{outlook}", table.name(pit.owner()), hole.number(), beans_text(beans));
        let key = is_own.then_some(Action::Digit(hole.number()));
        let first = is_own && start(pit.owner()) == Some(hole);
        let control = Control { id: &name, key, first, enabled: is_own, ..Control::new(&label) };
        let spot = pen.spot(pen.places.rect(&name), control);

        let only_looked = spot.clicked
            && pen.input.device == Device::Touch
            && pointing.held_since.is_some_and(|since| pen.pace.now - since > LOOK_SECONDS);
        if only_looked {
            pointing.looked_at = Some(pit);
        } else if spot.chosen && playable {
            pointing.looked_at = None;
            choices.write(Choose::Pressed(Choice::Sow(hole)));
        } else if spot.chosen {
            pen.sounds.play(Sound::Refuse);
        }
        held |= spot.held;
        under_pointer = under_pointer.or(spot.pointer.map(|_| pit));
        if spot.ringed && person.is_some() {
            focused = Some(pit);
            ring(pen, pit, Colour::Accent, 3.5);
        }
        if Some(pit.owner()) == person {
            let mut key = pen.places.rect(&name.replace("hole", "key"));
            pen.badge(&mut key, Action::Digit(hole.number()), if playable { Colour::Text } else { Colour::Muted });
        }
    }
    pointing.held_since = held.then(|| pointing.held_since.unwrap_or(pen.pace.now));
    under_pointer.or(pointing.looked_at.filter(|_| pen.input.device == Device::Touch)).or(focused)
}

/// What sowing this hole would do, and a line that says so.
fn foresee(game: &Awarchi, pit: Pit) -> (Vec<Happening>, String) {
    let (mut after, mut happenings) = (*game, Vec::new());
    if let Some(hole) = pit.hole() {
        after.play(Move::Sow(hole), |happening| happenings.push(happening)).ok();
    }
    let telling = |happening: &Happening| match *happening {
        Happening::Captured { beans, .. } => Some(format!("Lands in an empty hole: captures {beans}")),
        Happening::ExtraMove(_) => Some("Lands in your home: move again".into()),
        Happening::MoveLimit(_) => Some("Lands in your home, but two moves is the limit".into()),
        Happening::Sowed(last) => Some(match (last.hole(), last.owner() == pit.owner()) {
            (Some(hole), true) => format!("Lands in your hole {}", hole.number()),
            (Some(_), false) => "Lands in the other row".into(),
            (None, _) => "Lands in the other home".into(),
        }),
        _ => None,
    };
    let ending = if after.turn().is_none() { ", and ends the game" } else { "" };
    let line = happenings.iter().rev().find_map(telling).unwrap_or_default() + ending;
    (happenings, line)
}

fn draw_preview(pen: &mut Pen, game: &Awarchi, from: Pit) -> String {
    let (happenings, line) = foresee(game, from);
    let (mut gains, mut last) = ([0; Pit::COUNT], from);
    for happening in happenings {
        match happening {
            Happening::Sowed(pit) => (gains[pit.index()], last) = (gains[pit.index()] + 1, pit),
            Happening::Captured { landed, .. } => {
                landed.opposite().into_iter().for_each(|pit| ring(pen, pit, Colour::Advice, 3.5))
            }
            _ => {}
        }
    }
    ring(pen, from, Colour::Accent, 3.5);
    let landing = pen.places.rect(&place_name(last)).expand(3.0);
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(&mut path, landing, hollow_rounding(pen, landing).into());
    path.extend(path.first().copied());
    pen.painter().extend(Shape::dashed_line(&path, Stroke::new(3.5, pen.look[Colour::Advice]), 7.0, 7.0));
    let side = pen.places.rect("bean").height().max(30.0) * 0.72;
    for pit in Pit::all().filter(|pit| gains[pit.index()] > 0) {
        let chip =
            Rect::from_center_size(pen.places.rect(&place_name(pit)).lerp_inside([0.86, 0.12]), Vec2::splat(side));
        pen.fill(chip, pen.pill_rounding(chip), Colour::Accent);
        pen.unread_text(chip, &format!("+{}", gains[pit.index()]), Type::bold(side * 0.48).colour(Colour::OnAccent));
    }
    format!("{}. {line}", beans_text(game.beans(from)))
}

/// Lights up the hollows that a capture, an extra move or the ending is about.
fn draw_moment(pen: &mut Pen, performance: Option<&Performance>) {
    let Some((happening, progress)) = performance.and_then(Performance::now) else { return };
    let (pits, colour): (Vec<Pit>, _) = match happening {
        Happening::Captured { landed, .. } => ([landed].into_iter().chain(landed.opposite()).collect(), Colour::Advice),
        Happening::ExtraMove(seat) | Happening::Swept { seat, .. } => (vec![Pit::home(seat)], Colour::Advice),
        Happening::MoveLimit(seat) => (vec![Pit::home(seat)], Colour::Loss),
        Happening::RowEmptied(seat) => (Hole::all().map(|hole| Pit::of(seat, hole)).collect(), Colour::Loss),
        _ => return,
    };
    let width = 4.0 + 5.0 * hump(progress) * pen.pace.motion();
    pen.faded(hump(progress).sqrt(), |pen| pits.into_iter().for_each(|pit| ring(pen, pit, colour, width)));
}

fn hollow_rounding(pen: &Pen, rect: Rect) -> f32 {
    if pen.look.theme.rounding > 0.0 { rect.size().min_elem() / 2.0 } else { 0.0 }
}

fn ring(pen: &Pen, pit: Pit, colour: Colour, width: f32) {
    let rect = pen.places.rect(&place_name(pit)).expand(3.0);
    pen.outline(rect, hollow_rounding(pen, rect), width, colour);
}

/// Undo and redo for people; pause and step for watching two computers.
fn draw_controls(mut gui: Gui, mut travel: MessageWriter<Travel>, mut table: Single<&mut Match>) {
    let mut pen = gui.screen("controls");
    if table.people() > 0 || table.mode != Mode::Play {
        return undo_buttons(&mut pen, &table, &mut travel);
    }
    let (moves, paused) = (table.record().moves().len(), table.held_at.is_some());
    if pen.button_at("undo", Button::new(if paused { "Play" } else { "Pause" }).id("pause").key(Action::Space)) {
        table.held_at = (!paused).then_some(moves);
    }
    if pen.button_at("redo", Button::new("Step").key(Action::Enter).enabled(table.is_held() && !table.is_performing()))
    {
        table.held_at = Some(moves + 1);
    }
}
