//! A live region, through which a screen reader hears what happens.

use egui::accesskit::{Live, Role};

use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_systems(Update, speak.in_set(Beat::Pieces));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Speech {
    new: Vec<String>,
    said: String,
}

impl Speech {
    pub(in crate::app) fn say(&mut self, sentence: &str) {
        self.new.push(sentence.trim_end_matches('.').to_owned());
    }
}

fn speak(mut speech: ResMut<Speech>, context: Res<super::Egui>) {
    if !speech.new.is_empty() {
        let text = std::mem::take(&mut speech.new).join(". ");
        // Only a change is read out, and the same roll can come twice.
        speech.said = if text == speech.said { text + "." } else { text };
    }
    context.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(crate::app::window::TITLE));
    context.accesskit_node_builder(egui::Id::new("speech"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(speech.said.as_str());
    });
}
