//! Pasting in a shared game, to review it.

use super::add_menu;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Mode};
use crate::store::share;

const LONGEST_PASTE: usize = 200_000;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Paste, draw_paste);
}

fn draw_paste(
    mut gui: Gui,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    #[cfg(not(target_family = "wasm"))] mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    (mut text, mut refusal): (Local<String>, Local<Option<String>>),
) {
    let mut submitted = false;
    #[cfg(not(target_family = "wasm"))]
    let mut pasted = None;
    #[cfg(target_family = "wasm")]
    let pasted = crate::app::web::take_clipboard();
    let closed = gui.menu().dialog("Paste a game", 640.0, |pen| {
        pen.start_on("Game");
        pen.paragraph("Every review has a Copy button, which turns its game into a short text.", Type::SMALL);
        submitted = pen.field("Game", &mut text, "Paste it here", LONGEST_PASTE);
        if let Some(why) = refusal.as_ref() {
            pen.paragraph(why, Type::BODY.colour(Colour::Loss));
        }
        match pen.buttons(&[Button::new("Use the clipboard"), Button::new("Review").bright(true)]) {
            #[cfg(not(target_family = "wasm"))]
            Some(0) => pasted = Some(clipboard.get_text().unwrap_or_default()),
            #[cfg(target_family = "wasm")]
            Some(0) => crate::app::web::ask_for_clipboard(),
            Some(_) => submitted = true,
            None => {}
        }
    });
    if let Some(pasted) = pasted {
        (*text, submitted) = (pasted.chars().take(LONGEST_PASTE).collect(), true);
    }
    match submitted.then(|| share::from_text(&text)) {
        Some(Err(why)) => return *refusal = Some(format!("That cannot be read: {why}.")),
        Some(Ok(record)) => drop(begin.write(Begin { record, mode: Mode::Review })),
        None if closed => nav.back(),
        None => return,
    }
    (*text, *refusal) = (String::new(), None);
}
