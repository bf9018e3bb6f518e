//! From one roll to the next. Taps are only noted at first, so a wrong one can be taken back. When the host asks for
//! the roll, everyone's choices become moves together.

use std::collections::BTreeSet;

use super::phones::Phones;
use super::table::SeatNames;
use crate::app::turns::prelude::*;
use crate::app::turns::{Amend, PositionReset};
use pips_core::ai::party::sitters;
use pips_core::rules::{Party, PartyMove, Registered, Roll};
use pips_online::phones::Guests;

const COUNTDOWN_SECONDS: f64 = 3.0;

/// The choices that have been made since the last roll, and how near the next roll is. A component of the match.
#[derive(Component, Default)]
pub(super) struct Flow {
    pub(super) stage: Stage,
    /// The seats that will sit before the next roll, and are shown as seated.
    pub(super) sitting: BTreeSet<Seat>,
    /// The seats that an undo brings back as `sitting`.
    pub(super) restored: BTreeSet<Seat>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    Choosing,
    /// The host has asked for the roll.
    Asked,
    /// Phones may press until this time.
    Countdown(f64),
    /// Every other sitter's move goes into the record unanimated. This seat's is played last, and its animation stands
    /// for all of them.
    LastSitter(Seat),
    /// The roll comes next, unless everyone has sat.
    Seated,
    /// The host enters the faces of real dice, and may have given the first.
    Faces(Option<u8>),
    /// The faces that were entered would end the game, which cannot be undone, so the host confirms them.
    LastRoll(Roll),
    /// The roll has been sent to the match. No press counts until it is shown, so a double click cannot roll twice.
    Rolling,
}

impl Flow {
    pub(super) fn takes_choices(&self) -> bool {
        matches!(self.stage, Stage::Choosing | Stage::Asked | Stage::Countdown(_))
    }

    pub(super) fn seconds_left(&self, clock: &Clock) -> Option<f64> {
        if let Stage::Countdown(end) = self.stage { Some((end - clock.now).max(0.001)) } else { None }
    }
}

pub(super) fn prepare(mut commands: Commands, table: Single<Entity, (With<Match>, Without<Flow>)>) {
    commands.entity(*table).insert((Flow::default(), SeatNames::default()));
}

/// A new game or an undo drops the choices that were under way.
pub(super) fn start_afresh(
    mut resets: MessageReader<PositionReset>,
    mut flow: Single<&mut Flow>,
    mut phones: ResMut<Phones>,
) {
    if resets.read().count() > 0 {
        **flow = Flow { sitting: std::mem::take(&mut flow.restored), ..default() };
        phones.with_guests(Guests::cancel_ballot);
    }
}

pub(super) fn advance(
    table: Single<(&Match, &mut Flow)>,
    (mut choices, mut amendments): (MessageWriter<Choose>, MessageWriter<Amend>),
    (mut phones, preferences): (ResMut<Phones>, Res<Preferences>),
    (phase, menu, clock): (Res<State<Phase>>, Res<State<Menu>>, Res<Clock>),
) {
    let (table, mut flow) = table.into_inner();
    let is_ready = *phase == Phase::Choosing && table.mode == Mode::Play && !table.is_performing();
    let Some(game) = Party::of(table.position()).filter(|_| is_ready) else { return };
    let next = match flow.stage {
        Stage::Choosing | Stage::Faces(_) | Stage::LastRoll(_) => return,
        Stage::Rolling => Stage::Choosing,
        // A menu hides the countdown, so the roll waits to be asked for again.
        Stage::Countdown(_) if *menu != Menu::None => Stage::Choosing,
        Stage::Countdown(end) if clock.now < end => flow.stage,
        Stage::Asked if game.standing().any(|seat| game.may_sit(seat) && phones.has_phone(seat)) => {
            Stage::Countdown(clock.now + COUNTDOWN_SECONDS)
        }
        Stage::Asked | Stage::Countdown(_) => {
            let record = table.record();
            flow.sitting.extend(sitters(&game, &|seat| record.player(seat).strategy(), record.joint_rng()));
            flow.sitting.extend(phones.close_ballot());
            flow.sitting.retain(|&seat| game.may_sit(seat));
            match flow.sitting.last() {
                Some(&last) => {
                    amendments.write(Amend(with_seated(record, flow.sitting.range(..last))));
                    Stage::LastSitter(last)
                }
                None => roll(table, &preferences, &mut choices),
            }
        }
        // The other sitters' moves reach the match a frame after `Amend` is written.
        Stage::LastSitter(seat) if game.standing().any(|other| other != seat && flow.sitting.contains(&other)) => {
            flow.stage
        }
        Stage::LastSitter(seat) => {
            choices.write(Choose::Scripted(PartyMove::Sit(seat).into()));
            Stage::Seated
        }
        Stage::Seated => {
            flow.sitting.clear();
            if game.pot() > 0 { roll(table, &preferences, &mut choices) } else { Stage::Choosing }
        }
    };
    flow.stage = next;
    clock.keep_awake();
}

fn with_seated<'a>(record: &Record, seats: impl Iterator<Item = &'a Seat>) -> Record {
    let mut record = record.clone();
    for &seat in seats {
        record.play(PartyMove::Sit(seat).into()).ok();
    }
    record
}

fn roll(table: &Match, settings: &Settings, choices: &mut MessageWriter<Choose>) -> Stage {
    if settings.party.has_real_dice {
        return Stage::Faces(None);
    }
    choices.write(Choose::Scripted(table.record().move_for(Choice::ROLL)));
    Stage::Rolling
}
