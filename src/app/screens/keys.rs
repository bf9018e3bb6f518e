//! Rebinding keys.

use crate::app::input::{BINDINGS, key_title};
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Keys, draw_keys);
}

fn draw_keys(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    mut toasts: ResMut<Toasts>,
    mut awaited: Local<Option<usize>>,
) {
    let (mut gui, keys) = (interface.menu(), &mut preferences.keys);
    if let Some(index) = *awaited {
        let key = gui.input.key().filter(|_| !gui.input.is(Action::Back));
        if let Some(Err(why)) = key.map(|key| BINDINGS[index].rebind(keys, key)) {
            toasts.note(why);
        }
        *awaited = awaited.filter(|_| !gui.input.take_any());
    }
    let closed = gui.dialog(&say!("keys-title"), 860.0, |gui| {
        gui.start_on(BINDINGS[0].name);
        gui.paragraph(&say!("keys-note"), TextStyle::SMALL);
        gui.beside(|gui, side| {
            let half = BINDINGS.len().div_ceil(2);
            for (index, binding) in BINDINGS.iter().enumerate().skip(side * half).take(half) {
                let key =
                    if *awaited == Some(index) { say!("keys-press") } else { key_title(binding.action.key(keys)) };
                if gui.entry(binding.name, &binding.title(), &key) {
                    *awaited = Some(index);
                }
            }
            if side == 1 && gui.buttons([Button::new("usual", say!("keys-usual"))]).is_some() {
                keys.clear();
            }
        });
    });
    if closed {
        *awaited = None;
        nav.back();
    }
}
