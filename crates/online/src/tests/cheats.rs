//! A dishonest server or player is caught, and changes nothing.

use super::*;
use crate::entry::{Act, Entry, Fault, Reveal, Says, Statement};
use crate::packed::to_bytes;
use crate::protocol::Status;

/// Plays the part of a server that has these entries from number `from` on, and these statements.
fn show_with(device: &mut Device, from: usize, entries: Vec<Entry>, statements: Vec<Statement>) {
    let (total, statements) = (from + entries.len(), Packed(statements));
    device.opened();
    device.hear(&to_text(&ToPlayer::Entries { from, entries: Packed(entries) }));
    device.hear(&to_text(&ToPlayer::Status(Status {
        total,
        statements,
        present: Vec::new(),
        seen: Vec::new(),
        challenge: None,
    })));
}

pub(super) fn show(device: &mut Device, from: usize, entries: Vec<Entry>) {
    show_with(device, from, entries, Vec::new());
}

/// A game of Dicegame whose log has every kind of entry.
fn eventful_party() -> Party {
    let mut party = Party::new(Game::Dicegame, 4, 3);
    party.devices[1].free(seat(2));
    party.devices[0].free(seat(3));
    party.talk();
    (3..6).for_each(|seed| party.add(Device::joining(&party.link(), "", seed)));
    (0..4).for_each(|_| assert!(party.step()));
    party.devices[5].resign();
    party.talk();
    (0..4).for_each(|_| assert!(party.step()));
    let kinds = std::collections::HashSet::<_>::from_iter(
        party.devices[0].log().entries().iter().map(|entry| std::mem::discriminant(&entry.act)),
    );
    assert_eq!(kinds.len(), 8);
    party
}

/// A watcher who has been shown these entries.
fn watcher(party: &Party, entries: &[Entry]) -> Device {
    let mut watcher = Device::looking(&party.link(), 99);
    if !entries.is_empty() {
        show(&mut watcher, 0, entries.into());
    }
    watcher
}

#[test]
fn a_server_that_alters_drops_repeats_or_reorders_any_entry_stops_the_game() {
    let party = eventful_party();
    let honest = party.devices[0].log().entries();
    assert_eq!(watcher(&party, honest).stage(), Stage::Playing);
    for (number, entry) in honest.iter().enumerate() {
        let (held, bytes) = (watcher(&party, &honest[..number]), to_bytes(entry));
        let altered = (0..bytes.len()).step_by(3).filter_map(|at| {
            let mut bytes = bytes.clone();
            bytes[at] ^= 1;
            postcard::from_bytes::<Entry>(&bytes).ok().filter(|altered| altered != entry).map(|altered| vec![altered])
        });
        let next = honest.get(number + 1);
        let unsigned = entry.signature.map(|_| vec![Entry { signature: None, ..entry.clone() }]);
        let rearranged = [
            next.map(|next| vec![next.clone()]),
            next.map(|next| vec![next.clone(), entry.clone()]),
            Some(vec![entry.clone(); 2]),
            unsigned,
        ];
        for lie in altered.chain(rearranged.into_iter().flatten()) {
            let mut device = held.clone();
            show(&mut device, number, lie.clone());
            assert_eq!(
                (device.stage(), &device.membership.log),
                (Stage::Stopped, &held.membership.log),
                "{number}: {lie:?}"
            );
        }
    }
}

#[test]
fn a_seat_that_signs_two_entries_of_any_kind_with_one_number_is_named() {
    let party = eventful_party();
    let (honest, mut forks) = (party.devices[0].log().entries(), 0);
    for (number, entry) in honest.iter().enumerate().skip(1) {
        let before = Log::from_entries(&honest[..number]).unwrap();
        let signer = party
            .devices
            .iter()
            .find(|device| before.state().key(entry.seat) == Some(device.membership.secret.0.public_key()));
        let act = match entry.act.clone() {
            Act::Roll(reveal, _) => Act::Roll(reveal, Some(Plan::Always(Stop::Rolls(9)))),
            Act::Answer(reveal) => Act::Answer(Reveal { next: Default::default(), ..reveal }),
            Act::Remove(_) => Act::Leave,
            Act::Move(_) | Act::Drop(_) => {
                let (secret, state) = (signer.unwrap().membership.secret.0, before.state());
                Act::Roll(
                    Reveal::new(secret, secret.public_key(), state.id, state.sitter(entry.seat).unwrap().reveals),
                    None,
                )
            }
            // A guest can only leave, and a sitting is not signed by the seat.
            Act::Open(_) | Act::Sit { .. } | Act::Leave => continue,
        };
        let (mut fork, mut device) = (before, watcher(&party, honest));
        fork.sign(signer.unwrap().membership.secret.0, entry.seat, act).unwrap();
        show(&mut device, number, fork.entries()[number..].into());
        assert_eq!((device.why(), device.log().entries()), (Fault::Forked(entry.seat).reason().english(), honest));
        forks += 1;
    }
    assert!(forks > 10);
}

#[test]
fn a_player_cannot_act_for_another_choose_a_roll_or_have_one_thrown_again() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let [ann, bo] = [0, 1].map(|device| party.devices[device].membership.secret.0);
    let (one, two, id) = (Seat::FIRST, Seat::SECOND, party.devices[0].log().state().id);
    let reveal = |secret: Secret, count| Reveal::new(secret, secret.public_key(), id, count);
    let refuses = |log: &Log, secret: Secret, seat, act: Act| {
        let signature = Some(secret.sign(log.state().hash_of_next(seat, &act)));
        log.clone().extend(&[Entry { seat, act, signature }]).unwrap_err()
    };
    let log = party.devices[0].log().clone();
    assert_eq!(refuses(&log, bo, one, Act::Move(Choice::PASS)), Fault::Forged);
    for (secret, seat, act) in [
        (bo, two, Act::Move(Choice::PASS)),
        (bo, two, Act::Answer(reveal(bo, 0))),
        (bo, two, Act::Leave),
        (ann, one, Act::Remove(two)),
        (ann, one, Act::Move(Choice::written("6-6"))),
        (ann, one, Act::Move(Choice::ROLL)),
        (ann, one, Act::Move(Choice::SKIP)),
        (ann, one, Act::Roll(reveal(ann, 1), None)),
    ] {
        assert_eq!(refuses(&log, secret, seat, act.clone()), Fault::Illegal, "{act:?}");
    }
    party.devices[0].choose();
    let owed = party.devices[0].log().clone();
    for (secret, seat, act) in [
        (ann, one, Act::Move(Choice::PASS)),
        (ann, one, Act::Roll(reveal(ann, 1), None)),
        (ann, one, Act::Answer(reveal(ann, 1))),
        (bo, two, Act::Answer(reveal(bo, 1))),
        (ann, one, Act::Drop(Statement::new(bo, id, two, Says::Resign))),
    ] {
        assert_eq!(refuses(&owed, secret, seat, act.clone()), Fault::Illegal, "{act:?}");
    }
    // What either side can still vary leaves the dice as they are.
    let dice = [None, Some(Plan::Always(Stop::Rolls(1)))].map(|plan| {
        let (mut log, next) = (log.clone(), crate::keys::Hash::of("any", &plan));
        log.sign(ann, one, Act::Roll(Reveal { next, ..reveal(ann, 0) }, plan)).unwrap();
        log.sign(bo, two, Act::Answer(Reveal { next, ..reveal(bo, 0) })).unwrap();
        log.state().record.moves()[0]
    });
    assert_eq!(dice[0], dice[1]);
}

#[test]
fn a_server_can_neither_resign_nor_claim_for_a_seat() {
    let party = Party::new(Game::Skunk, 2, 2);
    let (log, bo) = (party.devices[0].log(), party.devices[1].membership.secret.0);
    let (id, claim) = (log.state().id, Says::Claim { late: Seat::FIRST, entries: log.entries().len() });
    for lie in [
        Statement::new(Secret([9; 16]), id, Seat::SECOND, Says::Resign),
        Statement::new(bo, id, Seat::FIRST, Says::Resign),
        Statement::new(bo, Default::default(), Seat::SECOND, Says::Resign),
        Statement { says: Says::Resign, ..Statement::new(bo, id, Seat::SECOND, claim) },
    ] {
        let mut ann = party.devices[0].clone();
        show_with(&mut ann, 0, log.entries().into(), vec![lie]);
        assert!(ann.why().contains("not signed") && !ann.record().unwrap().is_over());
    }
}

#[test]
fn a_server_can_neither_take_a_seat_nor_show_a_guest_another_game() {
    let party = Party::new(Game::Skunk, 2, 1);
    let (mut log, operator) = (party.devices[0].log().clone(), Secret([9; 16]));
    let sit = Act::Sit { key: operator.public_key(), name: String::new(), commitment: Default::default(), token: None };
    log.sign(operator, Seat::SECOND, sit).unwrap();
    let mut ann = party.devices[0].clone();
    show(&mut ann, 0, log.entries().into());
    assert!(ann.why().contains("not signed"));

    let swapped = Device::inviting(&start_of(Game::Skunk, 2), on_server(), 9).log().clone();
    let disguised = crate::version1::unsent_invitation(ann.code(), &log.state().opening.start).unwrap();
    for other in [swapped, disguised] {
        assert_eq!(watcher(&party, other.entries()).stage(), Stage::Stopped);
    }
}

#[test]
fn nothing_that_a_server_stores_or_sends_holds_a_secret_or_a_value_before_its_roll() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let mut known = Vec::new();
    for _ in 0..6 {
        party.devices.iter_mut().any(Device::choose);
        party.talk_through(|_, message| {
            if let ToPlayer::Entries { entries, .. } = message {
                known.extend(to_bytes(&entries.0));
            }
        });
    }
    party.restart_server(|database| known.extend(std::fs::read(database).unwrap()));
    let knows = |bytes: [u8; 16]| known.windows(16).any(|window| window == bytes);
    for device in &party.devices {
        let (own, state) = (device.membership(), device.log().state());
        let value = |count| Reveal::value(own.secret.0, state.id, count);
        let reveals = state.sitter(device.seat().unwrap()).unwrap().reveals;
        assert!(knows(value(reveals - 1)) && !knows(value(reveals)));
        assert!(!knows(Secret([1; 16]).0) && !knows(own.invitation.unwrap().0.0));
    }
}

#[test]
fn after_a_restored_database_the_same_game_goes_on_and_no_roll_comes_again() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    let mut backup = Vec::new();
    party.restart_server(|database| backup = std::fs::read(database).unwrap());
    (0..2).for_each(|device| party.connect(device));
    let mut cheat = party.devices[0].clone();
    (0..5).for_each(|_| assert!(party.step()));
    let played = party.moves();

    party.restart_server(|database| std::fs::write(database, &backup).unwrap());
    (0..2).for_each(|device| party.connect(device));
    assert!(party.step() && party.moves().starts_with(&played));

    // Ann restores her own file too, and passes where she has seen what a roll brings.
    party.restart_server(|database| std::fs::write(database, &backup).unwrap());
    assert!(cheat.decide(0, Decision::Choose(Choice::PASS)));
    party.devices[0] = Device { connection: None, ..cheat };
    (0..2).for_each(|device| party.connect(device));
    assert!(party.devices[1].why().contains("two places") && party.devices[1].moves().starts_with(&played));
}
