//! Applies the workshop's edits to the pack in use, and keeps them for undo.

use bevy::ecs::system::SystemParam;

use crate::app::base::SaveFile;
use crate::app::pack::InstalledPacks;
use crate::app::screens::packs::PackChanged;
use crate::app::turns::prelude::*;
use pips_packs::Pack;
use pips_packs::workshop::Edit;

#[derive(Resource, Default)]
pub(crate) struct History {
    /// The id of the pack that the edits belong to.
    pack: String,
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

#[derive(SystemParam)]
pub(crate) struct PackEditor<'w> {
    pub(crate) pack: Res<'w, ActivePack>,
    installed: ResMut<'w, InstalledPacks>,
    history: ResMut<'w, History>,
    toasts: ResMut<'w, Toasts>,
    changes: MessageWriter<'w, PackChanged>,
    saves: MessageWriter<'w, SaveFile>,
}

impl PackEditor<'_> {
    /// Returns whether the edit was made. If not, the player is told why.
    pub(super) fn edit(&mut self, propose: impl FnOnce(&Pack) -> Result<Edit, Message>) -> bool {
        self.follow_pack();
        // The active pack may not yet have been opened again since the last edit.
        let edit = propose(&self.installed.library.open(self.pack.id())).and_then(|edit| self.apply(edit));
        let Some(edit) = self.or_warn(edit) else { return false };
        if !edit.is_empty() {
            self.history.undone.clear();
            self.history.done.push(edit);
        }
        true
    }

    pub(super) fn undo_buttons(&mut self) -> [Button<'static>; 2] {
        self.follow_pack();
        let undo = Button::new("undo", say!("table-undo")).key(Action::Undo).enabled(!self.history.done.is_empty());
        [undo, Button::new("redo", say!("table-redo")).key(Action::Redo).enabled(!self.history.undone.is_empty())]
    }

    /// Acts on the id of the chosen button, if it is one of [`Self::undo_buttons`].
    pub(super) fn undo_or_redo(&mut self, chosen: Option<&str>) {
        let last = match chosen {
            Some("undo") => self.history.done.last(),
            Some("redo") => self.history.undone.last(),
            _ => None,
        };
        let Some(applied) = last.cloned().map(|edit| self.apply(edit.reversed())) else { return };
        // A step that is refused stays where it is, to be tried again.
        let Some(applied) = self.or_warn(applied) else { return };
        let History { done, undone, .. } = &mut *self.history;
        let (from, to) = if chosen == Some("undo") { (done, undone) } else { (undone, done) };
        from.pop();
        to.push(applied);
    }

    /// Returns the new pack's id.
    pub(super) fn start_pack(&mut self, name: &str) -> Option<String> {
        let started = self.installed.library.start_pack(name, &self.pack);
        let id = self.or_warn(started)?;
        self.changes.write(PackChanged(id.clone()));
        Some(id)
    }

    /// Returns whether it was removed.
    pub(crate) fn remove_pack(&mut self) -> bool {
        let removed = self.installed.library.remove(&self.pack);
        self.changes.write(PackChanged(self.pack.id().into()));
        self.or_warn(removed).is_some()
    }

    pub(crate) fn share(&mut self) {
        let pack = self.installed.library.open(self.pack.id());
        if let Some(bytes) = self.or_warn(pack.share()) {
            self.save(pack.zip_name(), bytes);
        }
    }

    pub(super) fn save(&mut self, name: String, bytes: Vec<u8>) {
        self.saves.write(SaveFile { name, bytes });
    }

    fn apply(&mut self, edit: Edit) -> Result<Edit, Message> {
        self.installed.library.apply(&self.pack, &edit)?;
        self.installed.reopen();
        self.changes.write(PackChanged(self.pack.id().into()));
        Ok(edit)
    }

    fn follow_pack(&mut self) {
        if self.history.pack != self.pack.id() {
            *self.history = History { pack: self.pack.id().into(), ..default() };
        }
    }

    fn or_warn<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        result.map_err(|why| self.toasts.warn(why)).ok()
    }
}
