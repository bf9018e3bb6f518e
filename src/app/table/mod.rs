//! What every table has around its pieces: a header, plates, a message line, shows and a result.

pub(super) mod dice;
mod header;
mod result;
mod setup;
mod shows;

pub(super) use header::title_bar;
pub(super) use result::{Remark, final_scores};
pub(super) use setup::{Setup, name_fields, setup_header};

use super::prelude::*;
use super::turns::{Match, Mode, Performance, Phase, Show, Travel};
use super::tutor::Advice;
use super::ui::Covered;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dice::plugin, header::plugin, result::plugin, shows::plugin));
    app.add_systems(Update, cover_table.in_set(Beat::Sense));
    app.add_systems(Update, hurry.in_set(Beat::Leftovers));
}

fn cover_table(mut covered: ResMut<Covered>, shows: Query<(), With<Show>>, phase: Option<Res<State<Phase>>>) {
    covered.0 = !shows.is_empty() || phase.is_some_and(|phase| *phase.get() == Phase::Over);
}

/// A press that has no move to make yet finishes the one on show.
fn hurry(mut input: ResMut<Input>, mut performance: Single<&mut Performance>, menu: Res<State<Menu>>) {
    if *menu.get() == Menu::None && (input.is_eager() || input.digit().is_some()) && input.take_any() {
        performance.hurry(None);
    }
}

/// The line under or on the table. A hint takes the place of whatever else there is to say.
pub(super) fn message(pen: &mut Pen, advice: &Advice, text: Option<(&str, Colour)>) {
    let Some((text, edge)) = advice.reason().map(|reason| (reason, Colour::Advice)).or(text) else { return };
    let place = pen.places.get("message");
    let (style, margin) = (Type::bold(place.text), place.text);
    let wanted = pen.measure(text, style, f32::INFINITY).x + 2.5 * margin;
    let width = pen.eased("message", wanted.min(place.rect.width()), 0.08);
    let pill = Rect::from_center_size(place.rect.center(), vec2(width, place.rect.height()));
    let rounding = pen.pill_rounding(pill);
    pen.fill(pill, rounding, Colour::Panel);
    pen.outline(pill, rounding, pen.look.theme.outline.max(1.5), edge);
    pen.text(place.rect.shrink2(vec2(margin, 1.0)), text, style);
}

/// A seat's card, lit on its turn, with its name and state. Returns the room left at its right.
pub(super) fn plate(pen: &mut Pen, table: &Match, seat: Seat, name_share: f32) -> Rect {
    let place = pen.places.get(&format!("plate_{seat}"));
    let (rect, to_move) = (place.rect, table.actor() == Some(seat) && table.mode != Mode::Dealt);
    pen.card(rect);
    let lit = pen.eased(("turn", seat.index()), f32::from(to_move), 0.15);
    pen.faded(lit, |pen| pen.outline(rect, pen.rounding(rect), 3.0, Colour::Accent));
    let state = match table.record().player(seat).strategy() {
        Some(_) if to_move && pen.canvas.tall => "Playing".into(),
        Some(strategy) if to_move => format!("Playing · {}", strategy.title(table.game())),
        Some(strategy) => strategy.title(table.game()),
        None if to_move => "Your turn".into(),
        None if table.position().turn().is_none() => "Game over".into(),
        None => "Waiting".into(),
    };
    let mut room = rect.shrink2(vec2(place.text, place.text * 0.5));
    let names = room.cut_left(room.width() * name_share).with_max_y(room.top() + place.text * 2.35);
    pen.text(names.part([0.0, 1.0], [0.0, 0.58]), table.name(seat), Type::bold(place.text).left());
    room.cut_left(place.text * 0.3);
    let colour = if to_move { Colour::Accent } else { Colour::Muted };
    pen.text(
        names.part([0.0, 1.0], [0.56, 1.0]),
        &state,
        Type::bold((place.text * 0.7).max(12.0)).left().colour(colour),
    );
    room
}

/// Undo and redo, for the games without dice.
pub(super) fn undo_buttons(pen: &mut Pen, table: &Match, travel: &mut MessageWriter<Travel>) {
    if table.mode != Mode::Play {
        return;
    }
    let buttons =
        [("undo", "Undo", Action::Undo, table.undo_point()), ("redo", "Redo", Action::Redo, table.redo_point())];
    for (place, label, key, point) in buttons {
        if pen.button_at(place, Button::new(label).key(key).enabled(point.is_some())) {
            travel.write_batch(point.map(Travel));
        }
    }
}
