//! The host's menu for renaming and removing players, and for locking out their phones.

use super::flow::Flow;
use super::phones::Phones;
use super::table::SeatNames;
use crate::app::turns::Amend;
use crate::app::turns::prelude::*;
use pips_core::rules::Party;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Players, draw_players);
}

/// The player whom the host has picked, and the name as it is being typed.
struct Picked(Seat, String);

fn draw_players(
    (mut interface, mut nav): (Interface, Nav),
    table: Single<(&Match, &mut Flow, &SeatNames)>,
    (mut amendments, mut phones, mut toasts): (MessageWriter<Amend>, ResMut<Phones>, ResMut<Toasts>),
    mut picked: Local<Option<Picked>>,
) {
    let ((table, mut flow, names), mut gui) = (table.into_inner(), interface.menu());
    let record = table.record();
    let Some(Picked(seat, name)) = picked.as_mut().filter(|picked| picked.0.index() < record.players().len()) else {
        let closed = gui.page(&say!("party-players"), 620.0, |gui| {
            gui.paragraph(&say!("party-players-note"), TextStyle::SMALL);
            for seat in table.seats() {
                let device = if phones.has_phone(seat) { say!("party-has-phone") } else { Message::default() };
                if gui.entry(&format!("seat_{seat}"), names.of(seat), &device) {
                    *picked = Some(Picked(seat, record.player(seat).name().unwrap_or_default().into()));
                }
            }
        });
        return if closed {
            nav.back()
        };
    };
    let (seat, mut chosen) = (*seat, None);
    let closed = gui.dialog(names.of(seat), 620.0, |gui| {
        let is_entered = table.is_human(seat)
            && gui.field("name", &say!("party-name-hint"), name, &say!("name-hint"), Player::MAX_NAME);
        gui.paragraph(&say!("party-remove-note"), TextStyle::SMALL);
        let pressed = gui.buttons([
            Button::primary("done", say!("about-done")),
            Button::new("lock", say!("party-lock-out")).enabled(phones.has_phone(seat)),
            Button::new("remove", say!("party-remove")).enabled(record.players().len() > 1),
        ]);
        chosen = pressed.or(is_entered.then_some("done"));
    });
    match chosen {
        Some("lock") => phones.with_guests(|guests| guests.lock_out(seat)),
        Some("remove") => match Party::without_seat(record, seat) {
            Ok(smaller) => {
                phones.with_guests(|guests| guests.remove(seat));
                flow.sitting =
                    std::mem::take(&mut flow.sitting).into_iter().filter_map(|other| other.without(seat)).collect();
                amendments.write(Amend(smaller));
            }
            Err(why) => toasts.warn(why.sentence()),
        },
        Some(_) if table.is_human(seat) => {
            phones.with_guests(|guests| guests.rename(seat, name));
            let player = |at| if at == seat { Player::human(name) } else { record.player(at).clone() };
            amendments.write(Amend(record.clone().played_by(player)));
        }
        _ => {}
    }
    picked.take_if(|_| closed || chosen.is_some());
}
