//! Finds the buttons that cannot be pressed in an otherwise valid scene, because they are tiny or off the screen.

use super::document::{Document, Value};
use super::problem::{Fault, Problem};
use super::scene::{Layout, Node, Scene};
use super::slots::{Picture, SceneId, Slot};

use pips_core::rules::Variant;

/// A button with a side below this fraction of the layout's shorter side is too small to press.
const SMALLEST: f32 = 1.0 / 200.0;
/// A button with less than this share of it inside the layout is off the screen.
const LEAST_SHOWN: f32 = 0.5;

/// Whether the game uses the node with this name as a button.
fn is_button(scene_id: SceneId, name: &str) -> bool {
    const BUTTONS: [&str; 21] = [
        "header",
        "contests",
        "friends",
        "learn",
        "options",
        "records",
        "lab",
        "packs",
        "settings",
        "about",
        "answer_N",
        "start",
        "roll",
        "pass",
        "fewer",
        "take",
        "more",
        "undo",
        "redo",
        "starter_N",
        "hole_N_N",
    ];
    let is_card = scene_id == SceneId::LAUNCHER && Variant::named(name).is_some();
    is_card || BUTTONS.contains(&name.replace(char::is_numeric, "N").as_str())
}

/// A scene's faults or, if it has none, its buttons that cannot be pressed.
pub(super) fn check_scene(scene_id: SceneId, file: &str, bytes: &[u8], added: &[Picture]) -> Vec<Problem> {
    match Scene::read(file, bytes, &Scene::built_in(scene_id), added) {
        Ok(scene) => check_buttons(scene_id, &scene, file, bytes),
        Err(problems) => problems,
    }
}

/// Walks the RON document and the parsed scene together, because nodes do not store their line numbers.
fn check_buttons(scene_id: SceneId, scene: &Scene, file: &str, bytes: &[u8]) -> Vec<Problem> {
    let Ok(document) = Document::parse(file, bytes) else { return Vec::new() };
    let Ok(layouts) = document.fields(&[], &mut Vec::new()) else { return Vec::new() };
    let mut problems = Vec::new();
    for (which, layout) in [("wide", &scene.wide), ("tall", &scene.tall)] {
        let written = layouts.get(which).map(|layout| list(layout, "nodes")).unwrap_or_default();
        let mut pending: Vec<_> = layout.nodes.iter().zip(written).map(|node| (node, [0.0; 2])).collect();
        while let Some(((node, value), parent)) = pending.pop() {
            let centre = [0, 1].map(|axis| parent[axis] + node.at[axis]);
            if is_button(scene_id, &node.name)
                && let Err(fault) = check_button(node, centre, layout)
            {
                let subject =
                    say!("subject-button", layout = which, scene = scene_id.name(), name = format!("{:?}", node.name));
                problems.push(value.problem(fault.about(subject)));
            }
            pending.extend(node.children.iter().zip(list(value, "children")).map(|child| (child, centre)));
        }
    }
    problems
}

fn list<'a>(owner: Value<'a>, name: &str) -> Vec<Value<'a>> {
    let fields = owner.fields(&[name], &mut Vec::new()).ok();
    fields.and_then(|fields| fields.get(name)?.items().ok()).unwrap_or_default()
}

fn check_button(node: &Node, centre: [f32; 2], layout: &Layout) -> Result<(), Fault> {
    let ([width, height], [across, down]) = (node.size, layout.size);
    if width.min(height) < SMALLEST * across.min(down) {
        let what = say!("problem-button-tiny", width = width.to_string(), height = height.to_string());
        return Err(Fault::new(what, say!("fix-larger-size")));
    }
    let shown = |axis: usize| {
        let (centre, half, room) = (centre[axis], node.size[axis] / 2.0, layout.size[axis]);
        ((centre + half).min(room) - (centre - half).max(0.0)).max(0.0) / node.size[axis].min(room)
    };
    if shown(0) * shown(1) < LEAST_SHOWN {
        let [x, y] = centre.map(|coordinate| coordinate.round() as i32);
        let what = say!("problem-button-off-screen", x, y, width = across.to_string(), height = down.to_string());
        return Err(Fault::new(what, say!("fix-move-button")));
    }
    Ok(())
}
