//! The dialog that names a new pack.

use super::editor::PackEditor;
use crate::app::turns::prelude::*;

const LONGEST_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::NewPack, draw_start);
}

fn draw_start(
    (mut interface, mut nav): (Interface, Nav),
    mut editor: PackEditor,
    mut preferences: ResMut<Preferences>,
    mut typed: Local<String>,
) {
    let mut name = None;
    let closed = interface.menu().dialog(&say!("workshop-start-title"), 560.0, |gui| {
        gui.start_on("name");
        gui.paragraph(&say!("workshop-start-text"), TextStyle::BODY);
        let usual = say!("workshop-usual-name");
        let is_entered = gui.field("name", &say!("workshop-name"), &mut typed, &usual, LONGEST_NAME);
        if gui.buttons([Button::new("start", say!("setup-start")).bright(true)]).is_some() || is_entered {
            name = Some(if typed.trim().is_empty() { gui.say(&usual) } else { std::mem::take(&mut *typed) });
        }
    });
    if let Some(id) = name.and_then(|name| editor.start_pack(&name)) {
        preferences.pack = id;
        nav.back();
        nav.open(Menu::Workshop);
    } else if closed {
        nav.back();
    }
}
