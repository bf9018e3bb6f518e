//! Rebinding keys.

use super::add_menu;
use crate::app::input::BINDINGS;
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Keys, draw_keys);
}

fn draw_keys(
    mut gui: Gui,
    mut nav: Nav,
    (mut storage, mut toasts): (ResMut<Storage>, ResMut<Toasts>),
    mut awaited: Local<Option<usize>>,
) {
    let mut pen = gui.menu();
    let mut keys = storage.settings().keys.clone();
    if let Some(index) = *awaited {
        let key = pen.input.key().filter(|_| !pen.input.is(Action::Back)).map(str::to_owned);
        if let Some(Err(why)) = key.map(|key| BINDINGS[index].rebind(&mut keys, &key)) {
            toasts.note(why);
        }
        *awaited = awaited.filter(|_| !pen.input.take_any());
    }
    let closed = pen.dialog("Keys", 860.0, |pen| {
        pen.start_on(BINDINGS[0].title);
        pen.paragraph(
            "Choose an action, then press its new key. Space, Enter, Esc, Tab, arrows and digits keep their jobs.",
            Type::SMALL,
        );
        pen.beside(|pen, side| {
            let half = BINDINGS.len().div_ceil(2);
            for (index, binding) in BINDINGS.iter().enumerate().skip(side * half).take(half) {
                let key = if *awaited == Some(index) { "Press a key…" } else { binding.action.key(&keys) };
                if pen.entry(binding.title, binding.title, key) {
                    *awaited = Some(index);
                }
            }
            if side == 1 && pen.buttons(&[Button::new("Use the usual keys")]).is_some() {
                keys.clear();
            }
        });
    });
    storage.change(|settings| settings.keys = keys);
    if closed {
        *awaited = None;
        nav.back();
    }
}
