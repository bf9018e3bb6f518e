//! Pasting in a shared game, to review it.

use crate::app::base::{AskForClipboard, Pasted};
use crate::app::turns::prelude::*;
use pips_store::share;

const LONGEST_PASTE: usize = 200_000;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Paste, draw_paste);
}

#[derive(Default)]
struct Form {
    text: String,
    refusal: Option<Message>,
}

fn draw_paste(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut requests: MessageWriter<AskForClipboard>,
    mut pasted: MessageReader<Pasted>,
    mut form: Local<Form>,
) {
    let mut submitted = false;
    let closed = interface.menu().dialog(&say!("paste-title"), 640.0, |gui| {
        gui.start_on("game");
        gui.paragraph(&say!("paste-note"), TextStyle::SMALL);
        submitted = gui.field("game", &say!("paste-field"), &mut form.text, &say!("paste-hint"), LONGEST_PASTE);
        if let Some(why) = &form.refusal {
            gui.paragraph(why, TextStyle::BODY.colour(Colour::Loss));
        }
        let clipboard = Button::new("clipboard", say!("paste-clipboard"));
        match gui.buttons([clipboard, Button::new("review", say!("open-review")).bright(true)]) {
            Some("clipboard") => drop(requests.write(AskForClipboard)),
            Some(_) => submitted = true,
            None => {}
        }
    });
    if let Some(Pasted(text)) = pasted.read().last() {
        (form.text, submitted) = (text.chars().take(LONGEST_PASTE).collect(), true);
    }
    match submitted.then(|| share::from_text(&form.text)) {
        Some(Err(why)) => return form.refusal = Some(say!("paste-refused", why)),
        Some(Ok(record)) => drop(begin.write(Begin::review(record, Source::Shared))),
        None if closed => nav.back(),
        None => return,
    }
    *form = Form::default();
}
