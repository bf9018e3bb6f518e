//! The system's clipboard.

use arboard::Clipboard;

use crate::app::base::prelude::*;
use crate::app::base::{AskForClipboard, CopyText, Pasted};
use crate::app::pack::ActiveLanguage;

pub(super) fn serve(
    mut copies: MessageReader<CopyText>,
    mut requests: MessageReader<AskForClipboard>,
    mut pasted: MessageWriter<Pasted>,
    mut toasts: ResMut<Toasts>,
    (language, clock): (Res<ActiveLanguage>, Res<Clock>),
    // On X11, what was copied lasts only as long as this does.
    mut kept: Local<Option<Clipboard>>,
) {
    for CopyText { text, confirmation } in copies.read() {
        match open(&mut kept).and_then(|clipboard| clipboard.set_text(language.say(text))) {
            Ok(()) => toasts.note(confirmation.clone()),
            Err(why) => toasts.warn(say!("clipboard-refused-copy", why = why.to_string())),
        }
        clock.keep_awake();
    }
    for _ in requests.read() {
        match open(&mut kept).and_then(Clipboard::get_text) {
            Ok(text) => drop(pasted.write(Pasted(text))),
            Err(arboard::Error::ContentNotAvailable) => toasts.note(say!("clipboard-empty")),
            Err(why) => toasts.warn(say!("clipboard-refused-paste", why = why.to_string())),
        }
        clock.keep_awake();
    }
}

fn open(kept: &mut Option<Clipboard>) -> Result<&mut Clipboard, arboard::Error> {
    match kept {
        Some(clipboard) => Ok(clipboard),
        None => Ok(kept.insert(Clipboard::new()?)),
    }
}
