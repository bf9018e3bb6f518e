//! Copies what a screen reader should know into the page, since a browser cannot read it off the canvas.

use bevy::a11y::ActionRequest;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use egui::accesskit::{self, Action, NodeId, Role};
use serde::Serialize;

use super::page;
use crate::app::base::prelude::*;
use crate::app::ui::{Egui, reading_order};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, mirror.after(EguiPostUpdateSet::ProcessOutput));
}

/// What web/mirror.js makes an element of.
#[derive(Serialize, PartialEq)]
struct Item {
    id: String,
    role: &'static str,
    text: String,
    disabled: bool,
    focused: bool,
}

fn mirror(context: Res<Egui>, output: Single<&EguiOutput>, mut shown: Local<Vec<Item>>) {
    context.enable_accesskit();
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let item = |(id, node, text): (NodeId, &accesskit::Node, &str)| Item {
        id: id.0.to_string(),
        // The ARIA roles of sliders, lists and fields imply keys and child elements that these do not have.
        role: match node.role() {
            Role::Status => "status",
            _ if node.supports_action(Action::Focus) => "button",
            _ => "paragraph",
        },
        text: text.into(),
        disabled: node.is_disabled(),
        focused: id == tree.focus,
    };
    let items: Vec<Item> = reading_order(tree).into_iter().map(item).collect();
    if items != *shown {
        page::mirror(&serde_json::to_string(&items).unwrap_or_default());
        *shown = items;
    }
}

/// The reader has pressed the element with this id.
pub(super) fn click(id: &str) -> Option<ActionRequest> {
    let (target_tree, target_node) = (accesskit::TreeId::ROOT, NodeId(id.parse().ok()?));
    Some(ActionRequest(accesskit::ActionRequest { action: Action::Click, target_tree, target_node, data: None }))
}
