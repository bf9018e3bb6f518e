//! A change to a pack's files, which is tried in memory first and can be undone.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::document::Document;
use crate::files::Files;
use crate::layer::Layer;
use crate::manifest::MANIFEST;
use crate::pack::Pack;
use crate::problem::Problem;
use crate::rewrite::{Step, rewrite};
use crate::slots::AnySlot;
use pips_words::Message;

/// A file's contents, or `None` if there is no such file.
pub(super) type Version = Option<Arc<[u8]>>;

/// Each file that changes, as it is before and after.
#[derive(Clone, Default)]
pub struct Edit(pub(super) BTreeMap<String, [Version; 2]>);

impl Edit {
    pub fn reversed(self) -> Self {
        Self(self.0.into_iter().map(|(name, [before, after])| (name, [after, before])).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A pack's files while an edit is being made.
pub(super) struct Draft<'a> {
    pack: &'a Pack,
    pub(super) layer: &'a Layer,
    pub(super) files: Files,
    edit: Edit,
}

impl Pack {
    /// Whether the workshop can change it: it is neither built in nor a zip file on the disk.
    pub fn is_editable(&self) -> bool {
        self.layers.first().is_some_and(|layer| !layer.built_in) && self.path().is_none_or(|path| path.is_dir())
    }

    pub(super) fn draft(&self) -> Result<Draft<'_>, Message> {
        let layer = self.layers.first().filter(|_| self.is_editable()).ok_or_else(|| say!("workshop-built-in"))?;
        Ok(Draft { pack: self, layer, files: layer.files.clone(), edit: Edit::default() })
    }

    pub(crate) fn manifest_text(&self) -> Result<String, Message> {
        let bytes = self.layers.first().and_then(|layer| layer.files.read(MANIFEST).ok()).unwrap_or_default();
        Document::parse(MANIFEST, &bytes).map_err(|problem| problem.message())?;
        Ok(pips_words::text::decode(&bytes))
    }
}

impl Draft<'_> {
    /// A name that differs from a file's only in letter case or accents means that file, as it does in a manifest.
    pub(super) fn write(&mut self, name: &str, bytes: Option<&[u8]>) {
        let name = self.files.find(name).or_else(|_| self.layer.files.find(name)).unwrap_or(name).to_owned();
        let before = self.files.read(&name).ok().map(Arc::from);
        let versions = self.edit.0.entry(name.clone()).or_insert([before, None]);
        versions[1] = bytes.map(Arc::from);
        self.files.set(&name, versions[1].clone());
    }

    /// Changes or removes one setting of a RON file.
    pub(super) fn set(&mut self, file: &str, path: &[Step], ron: Option<&str>) -> Result<(), Message> {
        let bytes = self.files.read(file).map_err(|fault| fault.about(format!("{file:?}")).advice())?;
        let text = rewrite(file, &bytes, path, ron).map_err(|problem| problem.message())?;
        self.write(file, Some(text.as_bytes()));
        Ok(())
    }

    pub(super) fn set_slot(&mut self, slot: AnySlot, ron: &str) -> Result<(), Message> {
        self.set(MANIFEST, &[Step::Field(slot.section()), Step::Key(slot.name())], Some(ron))
    }

    /// Slow: refuses the edit if it puts the pack past a limit, adds a fault to the manifest, or leaves `slot` faulty.
    pub(super) fn finish(mut self, slot: Option<AnySlot>) -> Result<Edit, Message> {
        self.files.check_size().map_err(|fault| fault.about(say!("subject-pack")).advice())?;
        let mut problems = Vec::new();
        let layer = Layer::read(self.files, false, &mut problems).and_then(Layer::within_pixel_limit);
        let mut layer = layer.map_err(|problem| problem.advice())?;
        layer.added.clone_from(&self.layer.added);
        problems.retain(|new| self.pack.problems.iter().all(|old| old.what != new.what));
        problems.extend(slot.into_iter().flat_map(|slot| layer.check(slot, &mut Vec::new())));
        self.edit.0.retain(|_, [before, after]| before != after);
        problems.first().map(Problem::advice).map_or(Ok(self.edit), Err)
    }
}
