//! The list of names, which the host types or pastes, and which is kept for next time.

use crate::app::base::{AskForClipboard, Pasted};
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::NameList, draw_names);
}

fn draw_names(
    (mut interface, mut nav): (Interface, Nav),
    (mut requests, mut pasted): (MessageWriter<AskForClipboard>, MessageReader<Pasted>),
    (mut preferences, mut toasts): (ResMut<Preferences>, ResMut<Toasts>),
) {
    let (options, mut gui, mut chosen) = (&mut preferences.party, interface.menu(), None);
    for text in pasted.read().map(|Pasted(text)| text.clone()).chain(take_pasted_lines(&gui)) {
        options.add_names(&text).unwrap_or_else(|why| toasts.warn(why));
    }
    let closed = gui.page(&say!("setup-names"), 620.0, |gui| {
        gui.start_on(&format!("name_{}", (options.names.len() + 1).min(Seat::MAX)));
        gui.paragraph(&say!("party-names-note", most = Seat::MAX), TextStyle::SMALL);
        chosen = gui.buttons([
            Button::new("paste", say!("paste-clipboard")),
            Button::new("clear", say!("party-names-clear")).enabled(!options.names.is_empty()),
            Button::new("done", say!("about-done")).bright(true),
        ]);
        // The last field is always empty, for the next name.
        options.names.extend((options.names.len() < Seat::MAX).then(String::new));
        for (seat, name) in Seat::all(Seat::MAX).zip(&mut options.names) {
            if gui.field(&format!("name_{seat}"), &seat.title(), name, &say!("party-name-hint"), Player::MAX_NAME) {
                gui.focus_next();
            }
        }
        while options.names.pop_if(|name| name.is_empty()).is_some() {}
    });
    match chosen {
        Some("paste") => drop(requests.write(AskForClipboard)),
        Some("clear") => options.names.clear(),
        _ if closed || chosen.is_some() => {
            options.names.retain(|name| !name.trim().is_empty());
            nav.back();
        }
        _ => {}
    }
}

/// Takes a paste of several lines away from the text field, which would run them together.
fn take_pasted_lines(gui: &Gui) -> Vec<String> {
    let is_list =
        |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if text.contains(['\n', '\r', '\t']));
    let text = |event| if let egui::Event::Paste(text) = event { Some(text) } else { None };
    gui.shapes().ctx().input_mut(|input| input.events.extract_if(.., is_list).filter_map(text).collect())
}
