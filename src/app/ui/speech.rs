//! What a screen reader gets: a live region for what happens, and the screen in order.

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};

use super::pass::Egui;
use crate::app::ui::prelude::*;

/// Each node that has words, from the top down. egui's own order has all the controls before any text.
pub(crate) fn reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node, &str)> {
    let shown = tree.nodes.iter().filter(|(_, node)| !node.is_hidden());
    let mut read: Vec<_> = shown.filter_map(|(id, node)| Some((*id, node, node.label().or(node.value())?))).collect();
    read.sort_by_key(|(id, node, _)| {
        (node.bounds().map(|bounds| [bounds.y0, bounds.x0].map(|edge| edge.round() as i32)), id.0)
    });
    read
}

pub(super) fn speak(
    mut speech: ResMut<Speech>,
    context: Res<Egui>,
    language: Res<ActiveLanguage>,
    mut said: Local<String>,
) {
    if let Some(text) = speech.take().map(|words| language.say(&words)) {
        // A screen reader announces only changes, so a repeated sentence (the same roll twice) gets an extra full stop.
        *said = if text == *said { text + "." } else { text };
    }
    context.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(language.say(&say!("app-title"))));
    context.accesskit_node_builder(egui::Id::new("speech"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(said.as_str());
    });
}
