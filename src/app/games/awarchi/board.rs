//! The board's counts, and its holes as controls.

use super::beans::{Bean, counts, place_name};
use super::preview::{beans_text, draw_moment, draw_preview, foresee, ring};
use crate::app::input::Device;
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
        let plate = place.rect;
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
