//! Moves, resizes and flips a scene's node in its file.

use super::edit::Edit;
use crate::pack::Pack;
use crate::rewrite::Step::{Field, Item};
use crate::slots::{AnySlot, SceneId};
use pips_words::Message;

/// A node's new settings. `at` is measured as in the file, from its parent.
pub struct NodeChange {
    pub is_tall: bool,
    /// The index of each of its ancestors among their siblings, and then its own.
    pub path: Vec<usize>,
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub flip: bool,
}

impl Pack {
    /// A pack that has no such scene yet first gets a copy of the one that it uses.
    pub fn change_node(&self, scene: SceneId, change: &NodeChange) -> Result<Edit, Message> {
        let (mut draft, slot) = (self.draft()?, AnySlot::Scene(scene));
        let file = match draft.layer.manifest.scenes.get(&scene) {
            Some(own) => own.name.clone(),
            None => {
                let file = draft.add(slot, &self.file_of(slot).unwrap_or_default());
                draft.set_slot(slot, &format!("{file:?}"))?;
                file
            }
        };
        let mut node = vec![Field(if change.is_tall { "tall" } else { "wide" })];
        for (depth, &index) in change.path.iter().enumerate() {
            node.extend([Field(if depth == 0 { "nodes" } else { "children" }), Item(index)]);
        }
        let pair = |[across, down]: [f32; 2]| Some(format!("({across}, {down})"));
        for (name, ron) in
            [("at", pair(change.at)), ("size", pair(change.size)), ("flip", change.flip.then(|| "true".into()))]
        {
            draft.set(&file, &[&node[..], &[Field(name)]].concat(), ron.as_deref())?;
        }
        draft.finish(Some(slot))
    }
}
