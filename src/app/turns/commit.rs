//! Turns a choice into a move of the record, and saves it.

use super::computer::Thinking;
use super::{Human, Jumped, Match, Mode, Performance, Seated, Show};
use crate::app::games;
use crate::app::input::Device;
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choose>().add_message::<Travel>();
}

/// A move that somebody wants.
#[derive(Message, Clone, Copy, Debug)]
pub(in crate::app) enum Choose {
    /// From a person, who may be stopped or asked first.
    Pressed(Choice),
    /// From the computer, or from a person who has been asked.
    Decided(Choice),
    /// From a lesson or a review, with its dice.
    Scripted(Move),
}

/// Undo, redo or a leap in a review: goes to the position after this many moves.
#[derive(Message, Clone, Copy)]
pub(in crate::app) struct Travel(pub(in crate::app) usize);

pub(super) fn travel(
    mut commands: Commands,
    mut requests: MessageReader<Travel>,
    mut jumped: MessageWriter<Jumped>,
    mut storage: ResMut<Storage>,
    table: Single<(Entity, &mut Match)>,
    thinkers: Query<Entity, With<Thinking>>,
) {
    let Some(&Travel(moves)) = requests.read().last() else { return };
    let (entity, mut table) = table.into_inner();
    for seat in &thinkers {
        commands.entity(seat).remove::<Thinking>();
    }
    commands.entity(entity).remove::<(Performance, Show)>();
    table.mark_assisted();
    table.travel(moves);
    if table.mode == Mode::Play {
        storage.save(table.record());
    }
    jumped.write(Jumped);
}

pub(super) fn commit(
    mut commands: Commands,
    (mut requests, mut jumps): (MessageReader<Choose>, MessageReader<Jumped>),
    table: Single<(Entity, &mut Match, Option<&mut Performance>)>,
    mut people: Query<(&Seated, &mut Human)>,
    (mut storage, mut toasts, mut pace): (ResMut<Storage>, ResMut<Toasts>, ResMut<Pace>),
    (input, pads): (Res<Input>, Query<(), With<Gamepad>>),
    mut nav: Nav,
) {
    // Pausing lets two people swap or share their devices again.
    if nav.menu() == Menu::Pause {
        people.iter_mut().for_each(|(_, mut human)| human.device = None);
    }
    // A choice that arrives with a jump was made for the position before it.
    let jumped = jumps.read().count() > 0;
    let Some(&request) = requests.read().last().filter(|_| !jumped) else { return };
    let (entity, mut table, performance) = table.into_inner();
    if let Some(mut performance) = performance {
        return performance.hurry(if let Choose::Pressed(choice) = request { Some(choice) } else { None });
    }
    let played = match request {
        Choose::Scripted(played) => played,
        Choose::Decided(choice) => table.record().move_for(choice),
        Choose::Pressed(choice) => {
            // A lesson answers a press with its own move.
            let Some(seat) = table.person_to_move().filter(|_| table.mode == Mode::Play) else { return };
            if input.is_mashing() && is_easily_mashed(&table, choice) {
                return;
            }
            if !claim_device(&mut people, seat, input.device, |pad| pads.contains(pad)) {
                return toasts.note(format!("{}. To swap controls, open the menu.", table.whose_turn(seat)));
            }
            if choice == Choice::Pass && games::pass_loses(table.position()) {
                return nav.open(Menu::ConfirmPass);
            }
            table.record().move_for(choice)
        }
    };
    let Ok(step) = table.play(played) else { return };
    let saved = (table.mode == Mode::Play).then(|| storage.save(table.record()));
    commands.entity(entity).insert(Performance::new(step, &table, saved));
    pace.wake();
}

/// Whether a stray press would start another person's turn, or throw away one's own.
fn is_easily_mashed(table: &Match, choice: Choice) -> bool {
    let starts_a_turn = table.turn_so_far().is_empty() && !table.history().is_empty();
    starts_a_turn && (table.people() > 1 || choice == Choice::Pass)
}

/// Two people who have each moved with a device of their own keep to it.
fn claim_device(
    people: &mut Query<(&Seated, &mut Human)>,
    seat: Seat,
    device: Device,
    is_plugged_in: impl Fn(Entity) -> bool,
) -> bool {
    // Keyboard, mouse and touch are all one person's desk.
    let device = if matches!(device, Device::Pad(_)) { device } else { Device::Keyboard };
    let is_there = |device: &Device| !matches!(*device, Device::Pad(pad) if !is_plugged_in(pad));
    let theirs = people.iter().any(|(seated, human)| seated.0 != seat && human.device == Some(device));
    let Some((_, mut human)) = people.iter_mut().find(|(seated, _)| seated.0 == seat) else { return false };
    if theirs && human.device.filter(is_there).is_some_and(|own| own != device) {
        return false;
    }
    human.device = Some(device);
    true
}
