//! What the host presses: the players, Roll, Undo and the menus.

use super::flow::{Flow, Stage};
use super::real_dice;
use super::stage::{Moment, cells};
use super::table::SeatNames;
use crate::app::table::Advice;
use crate::app::turns::Rewind;
use crate::app::turns::prelude::*;
use pips_core::rules::{Party, PartyMove};

pub(super) fn draw_controls(
    (mut interface, mut nav): (Interface, Nav),
    (mut choices, mut rewinds): (MessageWriter<Choose>, MessageWriter<Rewind>),
    (advice, preferences): (Res<Advice>, Res<Preferences>),
    table: Single<(&Match, &mut Flow, &SeatNames, Option<&Performance>)>,
) {
    let (table, mut flow, names, performance) = table.into_inner();
    let Some(moment) = Moment::of(table, &flow, performance).filter(|_| table.mode != Mode::Review) else { return };
    let (mut gui, is_lesson) = (interface.screen("controls"), table.mode == Mode::Lesson);
    let is_open = !table.is_performing() && moment.game.turn().is_some() && flow.takes_choices();
    let allows = |choice| is_open && advice.allows(choice);

    match draw_players(&mut gui, table, &moment, names, |seat| allows(PartyMove::sit(seat))) {
        Some(seat) if is_lesson => drop(choices.write(Choose::Pressed(PartyMove::sit(seat)))),
        Some(seat) if flow.sitting.insert(seat) => gui.sounds.play(Sound::SIT),
        Some(seat) => drop(flow.sitting.remove(&seat)),
        None => {}
    }
    if let Some(stage) = real_dice::draw(&mut gui, flow.stage, moment.game, &mut choices) {
        flow.stage = stage;
        return;
    }
    let label = match moment.game.standing().any(|seat| moment.stands(seat)) || !is_open {
        false if usize::from(moment.game.round()) == Party::ROUNDS.len() => say!("party-end-game"),
        false => say!("party-end-round"),
        true if preferences.party.has_real_dice && !is_lesson => say!("party-enter-roll"),
        true => say!("dice-roll"),
    };
    let may_roll = allows(Choice::ROLL) && flow.stage == Stage::Choosing;
    let roll = Button::primary("roll", label).key(Action::Roll).enabled(may_roll);
    if gui.placed_button(roll) || (may_roll && !gui.has_focus() && gui.take(Action::Space)) {
        match is_lesson {
            true => drop(choices.write(Choose::Pressed(Choice::ROLL))),
            false => flow.stage = Stage::Asked,
        }
        gui.clock.keep_awake();
    }
    if is_lesson {
        return;
    }
    let undo = Button::quiet("undo", say!("table-undo")).key(Action::Undo);
    if gui.placed_button(undo.enabled(is_open && !table.history().is_empty())) {
        rewinds.write_batch(take_back(table, &mut flow));
    }
    for (id, label, menu) in [
        ("scores", say!("party-scores"), Menu::ScoreCard),
        ("players", say!("party-players"), Menu::Players),
        ("phones", say!("party-phones"), Menu::Phones),
    ] {
        if gui.placed_button(Button::quiet(id, label).enabled(is_open)) {
            nav.open(menu);
        }
    }
}

/// Makes each player a control, and returns the one that was pressed. The first nine also have their digit.
fn draw_players(
    gui: &mut Gui,
    table: &Match,
    moment: &Moment,
    names: &SeatNames,
    allows: impl Fn(Seat) -> bool,
) -> Option<Seat> {
    let mut pressed = None;
    for (seat, cell) in cells(gui.nodes.rect("guests"), moment.game.seats()) {
        let (id, name, score) = (format!("seat_{seat}"), names.of(seat), moment.score(seat));
        let label = if moment.stands(seat) {
            say!("party-stands-spoken", name, score)
        } else {
            say!("party-sits-spoken", name, score)
        };
        let (key, enabled) = (
            (seat.number() <= 9).then(|| Action::Digit(seat.number() as u8)),
            moment.game.may_sit(seat) && allows(seat),
        );
        let spot = gui.spot(cell.whole, Control { key, enabled, ..Control::new(&id, &label) });
        if spot.has_focus_ring || (enabled && (spot.pointer.is_some() || table.mode == Mode::Lesson)) {
            gui.outline(
                cell.whole,
                gui.rounding(cell.whole),
                3.0,
                if spot.has_focus_ring { Colour::Text } else { Colour::Advice },
            );
        }
        pressed = spot.chosen.then_some(seat).or(pressed);
    }
    pressed
}

/// Undo stops a countdown, or else takes back the taps since the last roll. With neither, it takes back that roll and
/// the sitting before it, and the people who sat are shown as tapped again.
fn take_back(table: &Match, flow: &mut Flow) -> Option<Rewind> {
    if flow.stage != Stage::Choosing {
        flow.stage = Stage::Choosing;
        return None;
    } else if !std::mem::take(&mut flow.sitting).is_empty() {
        return None;
    }
    let (_, earlier) = table.history().split_last()?;
    let is_sit = |step: &&Step| step.played.roll().is_none();
    let last_before = table.history().last().and_then(|step| Party::of(&step.before))?;
    let in_its_round = |step: &&Step| Party::of(&step.before).is_some_and(|game| game.round() == last_before.round());
    let kept = earlier.len() - earlier.iter().rev().take_while(is_sit).take_while(in_its_round).count();
    flow.restored = table.history()[kept..]
        .iter()
        .filter(is_sit)
        .map(|step| step.seat)
        .filter(|&seat| table.is_human(seat))
        .collect();
    Some(Rewind(kept))
}
