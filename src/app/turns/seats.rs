//! The seats, which are children of the match: a person with a device, or a computer with a strategy.

use crate::app::turns::prelude::*;

#[derive(Component)]
pub(super) struct Seated(pub(super) Seat);

#[derive(Component, Default)]
pub(super) struct Human {
    /// What this player last moved with.
    device: Option<Device>,
}

#[derive(Component)]
pub(super) struct Computer(pub(super) Strategy);

/// A component of the match: computers stop playing once this many moves have been made.
#[derive(Component, Clone, Copy)]
pub(crate) struct StopAfter(pub(crate) usize);

impl StopAfter {
    pub(crate) fn stops(self, record: &Record) -> bool {
        record.moves().len() >= self.0
    }
}

/// Pausing lets two people swap or share their devices again.
pub(super) fn free_devices(mut people: Query<&mut Human>) {
    people.iter_mut().for_each(|mut human| human.device = None);
}

/// Returns whether `seat` may move with `device`. Once two people have a device each, neither can use the other's.
pub(super) fn claim_device(
    people: &mut Query<(&Seated, &mut Human)>,
    seat: Seat,
    device: Device,
    is_plugged_in: impl Fn(Entity) -> bool,
) -> bool {
    // Keyboard, mouse and touch count as one device.
    let device = if matches!(device, Device::Pad(_)) { device } else { Device::Keyboard };
    let is_there = |device: &Device| !matches!(*device, Device::Pad(pad) if !is_plugged_in(pad));
    let is_anothers = people.iter().any(|(seated, human)| seated.0 != seat && human.device == Some(device));
    let Some((_, mut human)) = people.iter_mut().find(|(seated, _)| seated.0 == seat) else { return false };
    let has_their_own = human.device.filter(is_there).is_some_and(|own| own != device);
    if is_anothers && has_their_own {
        return false;
    }
    human.device = Some(device);
    true
}
