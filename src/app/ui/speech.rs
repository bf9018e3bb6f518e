//! What a screen reader gets: a live region for what happens, and the screen in order.

use egui::accesskit::{Live, Role};

use super::pass::Egui;
use crate::app::base::prelude::*;

/// Each node that has words, in the order drawn.
#[cfg(target_family = "wasm")]
pub(crate) fn reading_order(
    tree: &egui::accesskit::TreeUpdate,
) -> Vec<(egui::accesskit::NodeId, &egui::accesskit::Node, &str)> {
    let nodes: std::collections::HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let root = egui::accesskit_root_id().accesskit_id();
    let (mut unread, mut read) = (vec![root], Vec::new());
    while let Some(id) = unread.pop() {
        let Some(&node) = nodes.get(&id).filter(|node| !node.is_hidden()) else { continue };
        read.extend(node.label().or(node.value()).filter(|_| id != root).map(|text| (id, node, text)));
        unread.extend(node.children().iter().rev());
    }
    read
}

pub(super) fn speak(mut speech: ResMut<Speech>, context: Res<Egui>, mut said: Local<String>) {
    if let Some(text) = speech.take() {
        // Only a change is read out, and the same roll can come twice.
        *said = if text == *said { text + "." } else { text };
    }
    context.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(say!("app-title")));
    context.accesskit_node_builder(egui::Id::new("speech"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(said.as_str());
    });
}
