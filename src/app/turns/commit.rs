//! Turns a choice into a move of the record, and saves it.

use bevy::ecs::message::MessageCursor;

use super::messages::PositionReset;
use super::seats::{Human, Seated, StopAfter, claim_device};
use super::undo::Undone;
use crate::app::turns::prelude::*;

/// Turns a person's press into a decision, unless it looks accidental, is from another's device, or needs confirming.
pub(super) fn check_presses(
    (mut choices, mut cursor): (ResMut<Messages<Choose>>, Local<MessageCursor<Choose>>),
    table: Single<(&Match, &Names, Option<&mut Performance>)>,
    mut people: Query<(&Seated, &mut Human)>,
    mut toasts: ResMut<Toasts>,
    mut nav: Nav,
    input: Res<Input>,
    pads: Query<(), With<Gamepad>>,
) {
    let Some(&Choose::Pressed(choice)) = cursor.read(&choices).last() else { return };
    let (table, names, performance) = table.into_inner();
    if let Some(mut performance) = performance {
        return performance.hurry(Some(choice));
    }
    // A lesson, a puzzle or a study handles presses itself.
    let Some(seat) = table.person_to_move().filter(|_| table.mode == Mode::Play) else { return };
    if input.is_mashing() && is_easily_mashed(table, choice) {
        return;
    }
    if !claim_device(&mut people, seat, input.device, |pad| pads.contains(pad)) {
        toasts.note(say!("turn-of-another", who = names.who(seat)));
    } else if choice == Choice::PASS && table.pass_earns_nothing(seat) {
        nav.open(Menu::ConfirmPass);
    } else {
        choices.write(Choose::Decided(choice));
    }
}

/// Whether a stray press would start another person's turn, or throw away one's own.
fn is_easily_mashed(table: &Match, choice: Choice) -> bool {
    let starts_a_turn = table.turn_so_far().is_empty() && !table.history().is_empty();
    starts_a_turn && (table.people() > 1 || choice == Choice::PASS)
}

pub(super) fn commit(
    mut commands: Commands,
    mut requests: MessageReader<Choose>,
    mut resets: MessageReader<PositionReset>,
    table: Single<(Entity, &mut Match, &mut Undone, &Kind, &Names, Option<&mut Performance>)>,
    mut storage: ResMut<Storage>,
    (mut phase, mut toasts): (ResMut<NextState<Phase>>, ResMut<Toasts>),
    mut clock: ResMut<Clock>,
) {
    let (entity, mut table, mut undone, kind, names, performance) = table.into_inner();
    // A choice that arrives with a reset was made for the position before it.
    let is_stale = resets.read().count() > 0;
    // A decision that goes into a distant game's log, or to the coach, comes back as a move.
    let is_ours =
        |request: &&Choose| !(table.is_distant() || table.awaits_coach()) || matches!(request, Choose::Scripted(_));
    let played = match requests.read().filter(is_ours).last().filter(|_| !is_stale) {
        None | Some(Choose::Pressed(_)) => return,
        Some(&Choose::Decided(choice)) => table.record().move_for(choice),
        Some(&Choose::Scripted(played)) => played,
    };
    if let Some(mut performance) = performance {
        return performance.hurry(None);
    }
    match table.play(played) {
        Ok(step) => {
            undone.follow(played);
            let saved = table.is_saved().then(|| storage.save(table.record()));
            commands.entity(entity).insert((Performance::new(step, &table, *kind, names, saved), News::default()));
            phase.set(Phase::Animating);
            clock.note_activity();
        }
        Err(why) if table.record().is_full() => {
            toasts.warn(say!("move-refused", why = why.sentence()));
            commands.entity(entity).insert(StopAfter(Record::MAX_MOVES));
        }
        // A choice made while the dice were rolling may no longer be legal.
        Err(_) => {}
    }
}
