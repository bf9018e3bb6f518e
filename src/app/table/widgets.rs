//! The message line, the players' name plates, and the Undo and Redo buttons.

use super::advice::Advice;
use crate::app::turns::prelude::*;
use crate::app::turns::{Rewind, Undone};

const SMALLEST_WITH_STATE: f32 = 14.0;

/// Draws the message line. `line` is its text and its border colour. A hint replaces any other message.
pub(crate) fn message(painter: &Painter, advice: &Advice, line: Option<(Message, Colour)>) {
    let Some((text, edge)) = advice.reason().map(|reason| (reason, Colour::Advice)).or(line) else { return };
    let place = painter.nodes.get("message");
    let (style, margin) = (TextStyle::bold(place.text), place.text);
    let wanted = painter.measure(&text, style, f32::INFINITY).x + 2.5 * margin;
    let room = painter.room_for(place.rect.shrink2(vec2(margin, 1.0)), &text, style);
    let width = painter.eased("message", wanted.min(room.width() + 2.0 * margin), 0.08);
    let pill = Rect::from_center_size(room.center(), vec2(width, room.height() + 2.0));
    let rounding = painter.pill_rounding(pill);
    painter.fill(pill, rounding, Colour::Panel);
    painter.outline(pill, rounding, painter.look.theme.outline.max(1.5), edge);
    painter.text(room, &text, style);
}

/// Draws a seat's plate with its name and status, highlighted on its turn. Returns the free space at its right.
pub(crate) fn plate(painter: &Painter, table: &Match, names: &Names, seat: Seat, name_share: f32) -> Rect {
    let place = painter.nodes.get(&format!("plate_{seat}"));
    let (rect, to_move) = (place.rect, table.awaited() == Some(seat) && table.mode != Mode::Dealt);
    painter.card(rect);
    let lit = painter.eased(("turn", seat.index()), f32::from(to_move), 0.15);
    painter.faded(lit).outline(rect, painter.rounding(rect), 3.0, Colour::Accent);

    let state = match table.record().player(seat).strategy().map(|strategy| strategy.title(table.game())) {
        Some(level) if !to_move => level,
        Some(level) if !painter.canvas.tall => say!("plate-playing-at", level),
        None if to_move && table.is_human(seat) && table.mode != Mode::Review => say!("plate-your-turn"),
        None if table.is_distant() && !table.is_human(seat) && table.away.contains(&seat) => say!("friend-away"),
        _ if to_move => say!("plate-playing"),
        None if table.is_distant() && !table.is_human(seat) => say!("friend-connected"),
        _ if table.actor().is_none() => say!("plate-game-over"),
        _ => say!("plate-waiting"),
    };
    let mut room = rect.shrink2(vec2(place.text, place.text * 0.5));
    let mut lines = room.with_max_y(room.top() + place.text * 2.35);
    let mut name = room.cut_left(room.width() * name_share).with_max_y(lines.top() + place.text * 1.36);
    room.cut_left(place.text * 0.3);
    let mut line = if painter.canvas.tall && name_share < 1.0 {
        // A phone's plate is too narrow for the state beside a score, so the state goes below it.
        (name.max.y, room.max.y) = (lines.top() + place.text * 2.0, lines.top() + place.text * 2.0);
        lines.min.y = name.bottom();
        lines.with_max_y(name.bottom() + place.text * 1.2)
    } else {
        lines.with_max_x(name.right()).part([0.0, 1.05], [0.56, 1.0])
    };
    seat_name(painter, name, table, names, seat, TextStyle::bold(place.text).left());
    let lesser = TextStyle::bold((place.text * 0.7).max(12.0)).left();
    let colour = if to_move { Colour::Accent } else { Colour::Muted };
    if !painter.fits(line.size(), &state, lesser) {
        line.max.y =
            (line.top() + painter.measure(&state, painter.smallest(lesser), line.width()).y).min(rect.bottom());
    }
    // Beside the tutor's panel on a phone, the plate is too small for the status. The panel says whose move it is.
    if place.text >= SMALLEST_WITH_STATE || !is_beside_panel(table) {
        painter.text(line, &state, lesser.colour(colour));
    }
    room
}

/// Whether the table is drawn smaller, to leave room for the panel of a lesson, a puzzle or a review.
fn is_beside_panel(table: &Match) -> bool {
    !matches!(table.mode, Mode::Play | Mode::Dealt)
}

/// Draws a seat's name. If it does not fit on the small table beside the tutor's panel, the seat's number is drawn
/// instead, as on the review's graph.
pub(crate) fn seat_name(painter: &Painter, rect: Rect, table: &Match, names: &Names, seat: Seat, style: TextStyle) {
    let (name, number) = (names.of(seat), seat.to_string().into());
    let shown = if is_beside_panel(table) && !painter.fits(rect.size(), name, style) { &number } else { name };
    let covered = painter.silent_text(rect, shown, style);
    painter.describe(covered, name);
}

/// Undo and redo, for the games that allow them.
pub(crate) fn undo_buttons(gui: &mut Gui, table: &Match, undone: &Undone) -> Option<Rewind> {
    if !table.allows_help() {
        return None;
    }
    let mut offer = |button: Button, point: Option<usize>| {
        let is_chosen = gui.placed_button(button.enabled(point.is_some()));
        point.filter(|_| is_chosen).map(Rewind)
    };
    let undo = offer(Button::new("undo", say!("table-undo")).key(Action::Undo), table.undo_point());
    let redo = offer(Button::new("redo", say!("table-redo")).key(Action::Redo), undone.redo_point(table));
    undo.or(redo)
}

/// Draws a gain as a number that rises from a place.
pub(super) fn float_gain(painter: &Painter, from: Pos2, gain: u32, progress: f32) {
    let rise = ease(EaseFunction::BackOut, progress) * 50.0 * painter.clock.motion();
    let chip = Rect::from_center_size(from - vec2(0.0, rise), vec2(84.0, 44.0));
    let painter = painter.faded(((1.0 - progress) * 8.0).min(1.0));
    painter.fill(chip, painter.pill_rounding(chip), Colour::Accent);
    painter.silent_text(chip.shrink(4.0), &format!("+{gain}"), TextStyle::title(28.0).colour(Colour::OnAccent));
}
