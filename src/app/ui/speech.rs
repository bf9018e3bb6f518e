//! A live region, through which a screen reader hears what happens.

use egui::accesskit::{Live, Role};

use super::pass::Egui;
use crate::app::base::prelude::*;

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
