//! Euclid's table: the piles' labels, and the choice of a multiple.

use super::layout::Layout;
use super::stones::{Lifted, Pulled};
use crate::app::table::{Advice, message, plate, undo_buttons};
use crate::app::turns::prelude::*;
use crate::app::turns::{Rewind, Undone};
use pips_core::rules::{Euclid, Take};

/// With more groups than this, unselected groups get no outline, and selected groups share one outline for each row.
const MOST_OUTLINED: u16 = 100;
/// Digits typed closer together than this make one number.
const TYPING_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(super) struct SelectedMultiple {
    /// The position and the advised move that `multiple` was last reset for. It is reset when either changes.
    subject: Option<(Euclid, Option<Choice>)>,
    multiple: u16,
    typed_at: f64,
}

pub(super) fn draw_controls(
    mut interface: Interface,
    mut choices: MessageWriter<Choose>,
    mut rewinds: MessageWriter<Rewind>,
    advice: Res<Advice>,
    felt: Single<(&Layout, &mut Lifted, &mut Pulled)>,
    table: Single<(&Match, &Undone)>,
    mut picked: Local<SelectedMultiple>,
) {
    let ((table, undone), (layout, mut lifted, mut pulled)) = (*table, felt.into_inner());
    let Position::Euclid(game) = table.position() else { return };
    let mut gui = interface.screen("controls");
    let is_open = table.person_to_move().is_some() && !table.is_performing();
    let subject = Some((*game, advice.choice()));
    if picked.subject != subject {
        let multiple = advice.choice().and_then(Choice::get).map_or(1, |Take(multiple)| multiple);
        *picked = SelectedMultiple { subject, multiple, typed_at: f64::MIN };
    }
    let drag = gui.drag().filter(|drag| is_open && drag.has_moved);
    let pull = drag.and_then(|drag| Some((drag, group_at(game, layout, drag.from)?)));
    pulled.0 = pull.map_or(Vec2::ZERO, |(drag, _)| drag.to - drag.from);
    let mut takes = match pull {
        // Stones that are let go over their pile go back.
        Some((drag, multiple)) => {
            picked.multiple = multiple;
            drag.is_released && !gui.nodes.rect("larger").expand(layout.cell / 2.0).contains(drag.to)
        }
        None => is_open && select_with_pointer(&mut gui, game, layout, &mut picked.multiple),
    };
    if matches!(table.mode, Mode::Play | Mode::Lesson | Mode::Puzzle) {
        takes |= draw_chooser(&mut gui, game, &advice, &mut picked, is_open);
    }
    let choice = Choice::from(Take(picked.multiple));
    if takes && advice.allows(choice) {
        choices.write(Choose::Pressed(choice));
    }
    lifted.0 = if is_open { picked.multiple } else { 0 };
    rewinds.write_batch(undo_buttons(&mut gui, table, undone));
}

pub(super) fn draw_table(
    drawing: Drawing,
    advice: Res<Advice>,
    felt: Single<(&Layout, &Lifted)>,
    table: Single<(&Match, &Names, &News)>,
) {
    let ((table, names, news), (layout, &Lifted(chosen))) = (*table, *felt);
    let Position::Euclid(game) = table.position() else { return };
    let painter = drawing.screen("euclid");
    for seat in table.seats() {
        plate(&painter, table, names, seat, 1.0);
    }
    draw_groups(&painter, table, game, layout, chosen);
    let line = match &**news {
        _ if table.mode == Mode::Dealt => Some((say!("euclid-who-starts"), Colour::Accent)),
        _ if chosen > 0 => Some(outlook(game, chosen)),
        Some(news) => Some((news.clone(), if game.is_forced() { Colour::Accent } else { Colour::Edge })),
        None => table.awaited().map(|seat| (names.whose_turn(seat), Colour::Edge)),
    };
    message(&painter, &advice, line);
}

/// The message that previews what taking this multiple would leave, and its colour.
fn outlook(game: &Euclid, multiple: u16) -> (Message, Colour) {
    let smaller = game.smaller();
    match game.larger() - multiple * smaller {
        0 => (say!("euclid-would-win"), Colour::Advice),
        left if game.is_forced() => (say!("euclid-forced-leaves", left, smaller), Colour::Loss),
        left => (say!("euclid-leaves", left, smaller), Colour::Edge),
    }
}

fn draw_groups(painter: &Painter, table: &Match, game: &Euclid, layout: &Layout, chosen: u16) {
    let rest = game.larger().checked_rem(game.smaller()).unwrap_or(0);
    let sum = match (game.most(), rest) {
        (0, _) => game.larger().to_string(),
        (most, 0) => format!("{} = {most} × {}", game.larger(), game.smaller()),
        (most, rest) => format!("{} = {most} × {} + {rest}", game.larger(), game.smaller()),
    };
    painter.text_at("larger_label", &sum, TextStyle::title, Colour::TableText);
    painter.text_at("smaller_label", &game.smaller().to_string(), TextStyle::title, Colour::TableText);

    let settled =
        painter.eased("settled", f32::from(!table.is_performing()), if table.is_performing() { 0.0 } else { 0.3 });
    let group = |index: u16| layout.group(index.into()).expand(layout.margin());
    let rounding = painter.look.theme.rounding.min(layout.cell * 0.4);
    let outline = |rect: Rect, width: f32, colour: Color32| {
        let stroke = Stroke::new(width, colour.gamma_multiply(settled));
        painter.shapes().rect_stroke(rect, rounding, stroke, egui::StrokeKind::Middle);
    };
    let mut lifted: Vec<Rect> = Vec::new();
    for rect in (0..chosen).map(group).map(|rect| rect.translate(vec2(0.0, -layout.cell * 0.12))) {
        match lifted.last_mut().filter(|row| game.most() > MOST_OUTLINED && row.top() == rect.top()) {
            Some(row) => *row = row.union(rect),
            None => lifted.push(rect),
        }
    }
    for rect in (chosen..game.most()).filter(|_| game.most() <= MOST_OUTLINED).map(group) {
        outline(rect, 1.5, painter.look[Colour::TableText].gamma_multiply(0.55));
    }
    lifted
        .into_iter()
        .for_each(|rect| outline(rect, (layout.cell * 0.12).clamp(1.5, 3.5), painter.look[Colour::Accent]));
}

/// Selects the multiple under the pointer, and returns whether to take it. A mouse selects by hovering and takes with a
/// click. A touch only selects, because a finger cannot hover to preview the move.
fn select_with_pointer(gui: &mut Gui, game: &Euclid, layout: &Layout, multiple: &mut u16) -> bool {
    let spot = gui.pointer_area(gui.nodes.rect("larger").expand(10.0), "stones");
    let Some(pointed_at) = spot.pointer.and_then(|pointer| group_at(game, layout, pointer)) else { return false };
    if std::mem::replace(multiple, pointed_at) != pointed_at {
        gui.sounds.play(Sound::FOCUS);
    }
    spot.clicked && gui.input.device == Device::Mouse
}

/// The number of the group at this place, from 1. It is the multiple that takes that group and all before it.
fn group_at(game: &Euclid, layout: &Layout, place: Pos2) -> Option<u16> {
    let distance = |index: &u16| layout.group((*index).into()).distance_to_pos(place);
    let nearest = (0..game.most()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(&nearest) < layout.cell.max(20.0)).then_some(nearest + 1)
}

/// Draws the Fewer, Take and More buttons. Returns whether Take was pressed.
fn draw_chooser(gui: &mut Gui, game: &Euclid, advice: &Advice, picked: &mut SelectedMultiple, is_open: bool) -> bool {
    let (most, before) = (game.most().max(1), picked.multiple);
    let has_choice = is_open && most > 1;
    let mut step = 0;
    let fewer = Button::icon("fewer", Icon::Left, say!("euclid-fewer"));
    let more = Button::icon("more", Icon::Right, say!("euclid-more"));
    for (button, way) in [(fewer, -1), (more, 1)] {
        if gui.placed_button(button.enabled(has_choice)) {
            step = way;
        }
    }
    let label = match picked.multiple {
        _ if !is_open => say!("euclid-take"),
        _ if game.is_forced() => say!("euclid-take-forced", smaller = game.smaller()),
        multiple => say!("euclid-take-multiple", multiple, smaller = game.smaller()),
    };
    let choice = Choice::from(Take(picked.multiple));
    let take = Button::primary("take", label).key(Action::Space).enabled(is_open && advice.allows(choice));
    let takes = gui.placed_button(take.advised(is_open && advice.choice() == Some(choice)));
    if has_choice && gui.is_focused("take") {
        step += i32::from(gui.take(Action::Right)) - i32::from(gui.take(Action::Left));
    }
    // The selection wraps, so the two largest multiples, which matter most, are one and two steps left of 1.
    picked.multiple = (i32::from(picked.multiple) - 1 + step).rem_euclid(most.into()) as u16 + 1;

    if let Some(digit) = gui.input.digit().filter(|&digit| is_open && gui.take(Action::Digit(digit))).map(u16::from) {
        let longer = (gui.clock.now - picked.typed_at < TYPING_SECONDS).then_some(before * 10 + digit);
        match longer.into_iter().chain([digit]).find(|multiple| (1..=most).contains(multiple)) {
            Some(multiple) => (picked.multiple, picked.typed_at) = (multiple, gui.clock.now),
            None => gui.sounds.play(Sound::REFUSE),
        }
        gui.focus_on(Some("take"));
    }
    if picked.multiple != before {
        gui.sounds.play(Sound::LIFT);
    }
    takes
}
