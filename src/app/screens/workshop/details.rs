//! The form for a pack's name, author and licence, and its rivals' names.

use super::editor::PackEditor;
use crate::app::turns::prelude::*;
use pips_packs::workshop::Detail;
use pips_packs::{Animal, Pack, Slot};

const LONGEST_TEXT: usize = 120;

#[derive(Default)]
pub(super) struct Details(Vec<Field>);

struct Field {
    detail: Detail,
    typed: String,
    saved: String,
}

impl Details {
    /// Takes the pack's texts, except where the player is typing.
    pub(super) fn follow(&mut self, pack: &Pack) {
        if self.0.is_empty() {
            let rivals = Animal::all().iter().copied().map(Detail::Rival);
            let details = [Detail::Name, Detail::About, Detail::Author, Detail::Licence].into_iter().chain(rivals);
            self.0.extend(details.map(|detail| Field { detail, typed: default(), saved: default() }));
        }
        for field in self.0.iter_mut().filter(|field| field.typed == field.saved) {
            field.saved = pack.detail(field.detail);
            field.typed.clone_from(&field.saved);
        }
    }

    pub(super) fn draw(&mut self, gui: &mut Gui) {
        gui.beside(|gui, side| {
            gui.heading(&if side == 0 { say!("workshop-details") } else { say!("rivals-title") });
            for (index, Field { detail, typed, .. }) in self.0.iter_mut().enumerate() {
                let (label, limit) = match (*detail, side) {
                    (Detail::Name, 0) => (say!("workshop-name"), LONGEST_TEXT),
                    (Detail::About, 0) => (say!("workshop-about"), LONGEST_TEXT),
                    (Detail::Author, 0) => (say!("workshop-author"), LONGEST_TEXT),
                    (Detail::Licence, 0) => (say!("workshop-licence"), LONGEST_TEXT),
                    (Detail::Rival(rival), 1) => {
                        (pips_words::message(&format!("workshop-rival-{}", rival.name()), &[]), Detail::LONGEST_RIVAL)
                    }
                    _ => continue,
                };
                let limit = limit.max(typed.chars().count());
                if gui.field(&id(index), &label, typed, "", limit) {
                    gui.focus_next();
                }
            }
        });
    }

    /// Writes each text that has changed, once the player has left its field.
    pub(super) fn save(&mut self, editor: &mut PackEditor, is_being_typed: impl Fn(&str) -> bool) {
        for (index, field) in self.0.iter_mut().enumerate() {
            if field.typed != field.saved && !is_being_typed(&id(index)) {
                editor.edit(|pack| pack.set_detail(field.detail, &field.typed));
                field.saved.clone_from(&field.typed);
            }
        }
    }
}

fn id(index: usize) -> String {
    format!("detail_{index}")
}
