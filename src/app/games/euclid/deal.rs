//! Deals Euclid's starting piles in one of three ways, and asks the player who moves first.

use crate::app::turns::prelude::*;
use pips_core::ai::euclid;
use pips_core::rules::Euclid;
use pips_store::{Deal, EuclidOptions};

/// Deals a new game. Only the fields `deal`, `skill` and `piles` of `options` are used.
pub(super) fn deal(players: Vec<Player>, options: EuclidOptions, seed: u64) -> Result<Begin, RuleError> {
    let piles = match options.deal {
        Deal::Choose => euclid::deal(options.skill, seed),
        Deal::Random => euclid::random_deal(seed),
        Deal::Typed => options.piles,
    };
    let mut record = Record::new(Position::Euclid(Euclid::new(piles, Seat::FIRST)?), players, seed)?;
    record.counts &= options.deal != Deal::Typed;
    Ok(begin(record, options.deal))
}

/// Resumes a saved game. If no move has been made, it asks who starts just as a new deal would.
pub(super) fn resume(record: Record) -> Begin {
    let deal = options_of(&record).deal;
    begin(record, deal)
}

pub(super) fn again(record: &Record, seed: u64) -> Result<Begin, RuleError> {
    deal(record.players().to_vec(), options_of(record), seed)
}

fn begin(record: Record, deal: Deal) -> Begin {
    let asks = deal != Deal::Random && record.moves().is_empty() && record.players().iter().any(Player::is_human);
    Begin::new(record, if asks { Mode::Dealt } else { Mode::Play })
}

/// Recovers the options that a game was dealt with. The record does not store them, so this looks for the options that
/// produce the record's piles from its seed.
fn options_of(record: &Record) -> EuclidOptions {
    let piles = if let Position::Euclid(start) = record.start() { start.piles() } else { [0, 0] };
    let ladder = Game::Euclid.opponents().ladder.iter().copied();
    let mut levels = record.players().iter().filter_map(Player::strategy).chain(ladder);
    let (deal, skill) = match levels.find(|&level| euclid::deal(level, record.seed) == piles) {
        Some(level) => (Deal::Choose, level),
        None if euclid::random_deal(record.seed) == piles => (Deal::Random, Euclid::AVERAGE),
        None => (Deal::Typed, Euclid::AVERAGE),
    };
    EuclidOptions { people: record.players().iter().filter(|player| player.is_human()).count(), skill, deal, piles }
}

pub(super) fn ask_who_starts(
    mut interface: Interface,
    mut begin: MessageWriter<Begin>,
    table: Single<(&Match, &Names)>,
) {
    let (table, names) = *table;
    if table.mode != Mode::Dealt {
        return;
    }
    let mut gui = interface.screen("starter");
    let mut seats: Vec<Seat> = table.seats().collect();
    seats.sort_by_key(|&seat| !table.is_human(seat));
    for (seat, number) in seats.into_iter().zip(1..) {
        let label = if names.is_you(seat) {
            say!("euclid-i-start")
        } else {
            say!("euclid-other-starts", name = names.of(seat))
        };
        let id = format!("starter_{number}");
        let button = Button::new(&id, label).key(Action::Digit(number)).first(number == 1);
        if gui.placed_button(button) && !gui.input.is_mashing() {
            begin.write_batch(started_by(table.record(), seat).map(Begin::play));
        }
    }
}

fn started_by(dealt: &Record, seat: Seat) -> Option<Record> {
    let Position::Euclid(game) = dealt.start() else { return None };
    let start = Position::Euclid(Euclid::new(game.piles(), seat).ok()?);
    let mut record = Record::new(start, dealt.players().to_vec(), dealt.seed).ok()?;
    (record.id, record.counts, record.assisted) = (dealt.id, dealt.counts, dealt.assisted);
    Some(record)
}
