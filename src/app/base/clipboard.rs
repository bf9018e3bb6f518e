//! The messages through which screens use the clipboard, and hand the player a file. `platform` handles them.

use bevy::prelude::*;
use pips_words::Message;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CopyText>().add_message::<AskForClipboard>().add_message::<Pasted>().add_message::<SaveFile>();
}

#[derive(Message)]
pub(crate) struct CopyText {
    pub(crate) text: Message,
    /// What to tell the player, once the clipboard has taken it.
    pub(crate) confirmation: Message,
}

/// [`Pasted`] answers it, at once or when a browser has agreed.
#[derive(Message)]
pub(crate) struct AskForClipboard;

#[derive(Message)]
pub(crate) struct Pasted(pub(crate) String);

/// Asks the platform to save or download a file for the player.
#[derive(Message)]
pub(crate) struct SaveFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}
