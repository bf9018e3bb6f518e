//! The Roll and Pass buttons, the sum in the pot, and the floating number that shows the points banked.

use crate::app::table::advice::Advice;
use crate::app::table::widgets::float_gain;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

const LONGEST_SUM: usize = 7;

/// Draws the Roll and Pass buttons, each labelled with its key. Space and Enter also press them.
pub(crate) fn controls(
    gui: &mut Gui,
    table: &Match,
    advice: &Advice,
    [roll_key, pass_key]: [Action; 2],
) -> Option<Choose> {
    if table.mode == Mode::Review {
        return None;
    }
    // A player who uses the pointer or the buttons' shortcut keys does not need the keyboard focus.
    let is_roll_key = gui.input.is(Action::Roll) && !gui.input.is_confirm();
    if gui.input.is_pointer() || gui.input.is(Action::Pass) || is_roll_key {
        gui.focus_on(None);
    }
    let pass = match table.position().pot() {
        0 => say!("dice-pass"),
        pot => say!("dice-pass-for", pot),
    };
    let roll = Button::new("roll", say!("dice-roll")).key(roll_key).bright(true);
    let buttons: [(_, _, &[Action]); 2] = [
        (Choice::ROLL, roll, &[Action::Space, Action::Roll]),
        (Choice::PASS, Button::new("pass", pass).key(pass_key), &[Action::Enter]),
    ];
    // The buttons stay enabled while the dice roll, until the position on screen shows that the turn is over.
    let is_open = table.person_to_move().is_some_and(|seat| table.position().turn() == Some(seat));
    let mut chosen = None;
    for (choice, button, other_keys) in buttons {
        let enabled = is_open && advice.allows(choice) && table.position().choices().contains(&choice);
        let pressed = gui.placed_button(button.enabled(enabled).advised(advice.choice() == Some(choice)));
        if pressed || (enabled && !gui.has_focus() && other_keys.iter().any(|&key| gui.take(key))) {
            chosen = Some(Choose::Pressed(choice));
        }
    }
    chosen
}

/// Draws a note such as "8 + 6 + 9 in the pot", or the latest news while the pot is empty.
pub(crate) fn pot_note(
    painter: &Painter,
    table: &Match,
    names: &Names,
    news: &News,
    performance: Option<&Performance>,
) {
    let turn = table.turn_so_far();
    // A position that the player typed in may start with points in the pot.
    let carried = turn.first().map(|step| step.before.pot()).filter(|&pot| pot > 0);
    let rolled = turn.iter().filter_map(|step| Some(u32::from(step.played.roll()?.sum())));
    let sums: Vec<String> = carried.into_iter().chain(rolled).map(|sum| sum.to_string()).collect();
    let text = match (table.position().pot(), sums.len()) {
        (0, _) if performance.is_some_and(|it| it.withholds_news() && it.step.after == *table.position()) => None,
        (0, _) => (**news).clone().or_else(|| table.awaited().map(|seat| names.whose_turn(seat))),
        (pot, 0) => Some(say!("dice-in-pot", pot)),
        (_, 1..=LONGEST_SUM) => Some(say!("dice-in-pot", pot = sums.join(" + "))),
        (_, rolls) => Some(say!("dice-long-sum", sum = sums[rolls - 4..].join(" + "), rolls)),
    };
    let Some(text) = text else { return };
    let place = painter.nodes.get("note");
    let style = TextStyle::bold(place.text).colour(Colour::TableText);
    let wanted = painter.measure(&text, style, f32::INFINITY).x + 3.0 * place.text;
    let (margin, has_two_lines) = (place.text * 0.7, wanted > place.rect.width());
    let room = place.rect.expand2(vec2(-margin, if has_two_lines { place.text * 0.45 } else { 0.0 }));
    let room = painter.room_for(room, &text, style);
    let width = painter.eased("note", wanted.min(room.width() + 2.0 * margin), 0.1);
    let pill = Rect::from_center_size(room.center(), vec2(width, room.height()));
    painter.fill(pill, painter.pill_rounding(pill), Colour::TableNote);
    painter.text(room, &text, style);
}

/// Draws the banked points as a number that rises from the pot while the chips fly off.
pub(crate) fn float_bank(painter: &Painter, performance: Option<&Performance>) {
    if let Some((DiceEvent::Banked { pot: pot @ 1.., .. }, progress)) = performance.and_then(Performance::now_of) {
        float_gain(painter, painter.nodes.rect("pot").center(), pot, progress);
    }
}
