//! Notices a button that a sound scene leaves nobody able to press.

use super::document::{Document, Value};
use super::problem::{Fault, Problem};
use super::scene::{Layout, Node, Scene};
use super::slots::{Slot, Stage};

/// A button with a side below this share of the layout's shorter side is as good as empty.
const SMALLEST: f32 = 1.0 / 200.0;
/// A button with less than this share of it inside the layout is off the screen.
const LEAST_SHOWN: f32 = 0.5;

/// Whether the game takes a press at the node with this name.
fn is_button(stage: Stage, name: &str) -> bool {
    let buttons: &[&str] = match stage {
        Stage::Launcher => &["skunk", "euclid", "dicegame", "awarchi", "records", "lab", "packs", "settings", "about"],
        Stage::MenuPlayers | Stage::MenuSkill | Stage::MenuTarget => &["header", "answer_N"],
        Stage::Skunk | Stage::Dicegame => &["header", "roll", "pass"],
        Stage::Euclid => &["header", "fewer", "take", "more", "undo", "redo", "starter_N"],
        Stage::Awarchi => &["header", "hole_N_N", "undo", "redo"],
    };
    buttons.contains(&name.replace(char::is_numeric, "N").as_str())
}

/// A scene's faults or, if it has none, its buttons that cannot be pressed.
pub(super) fn check_scene(stage: Stage, file: &str, bytes: &[u8]) -> Vec<Problem> {
    match Scene::read(file, bytes, &Scene::built_in(stage)) {
        Ok(scene) => check_buttons(stage, &scene, file, bytes),
        Err(problems) => problems,
    }
}

/// Walks the file beside the scene that was read from it, since nodes do not keep their lines.
fn check_buttons(stage: Stage, scene: &Scene, file: &str, bytes: &[u8]) -> Vec<Problem> {
    let Ok(document) = Document::parse(file, bytes, &mut Vec::new()) else { return Vec::new() };
    let Ok(layouts) = document.fields(&[], &mut Vec::new()) else { return Vec::new() };
    let mut problems = Vec::new();
    for (which, layout) in [("wide", &scene.wide), ("tall", &scene.tall)] {
        let written = layouts.get(which).map(|layout| list(layout, "nodes")).unwrap_or_default();
        let mut pending: Vec<_> = layout.nodes.iter().zip(written).map(|node| (node, Place::default())).collect();
        while let Some(((node, value), parent)) = pending.pop() {
            let place = parent.of_child(node);
            if is_button(stage, &node.name)
                && let Err(fault) = check_button(node, place, layout)
            {
                let subject = format!("in the {which} layout of {}, the button {:?}", stage.name(), node.name);
                problems.push(value.problem(fault.about(subject)));
            }
            pending.extend(node.children.iter().zip(list(value, "children")).map(|child| (child, place)));
        }
    }
    problems
}

fn list<'a>(owner: Value<'a>, name: &str) -> Vec<Value<'a>> {
    let fields = owner.fields(&[name], &mut Vec::new()).ok();
    fields.and_then(|fields| fields.get(name)?.items().ok()).unwrap_or_default()
}

/// A node's centre in its layout, and its whole turn in radians.
#[derive(Clone, Copy, Default)]
struct Place {
    centre: [f32; 2],
    turn: f32,
}

impl Place {
    fn of_child(self, child: &Node) -> Self {
        let ((sin, cos), [x, y]) = (self.turn.sin_cos(), child.at);
        let centre = [self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos];
        Self { centre, turn: self.turn + child.turn.to_radians() }
    }
}

fn check_button(node: &Node, place: Place, layout: &Layout) -> Result<(), Fault> {
    let ([width, height], [across, down]) = (node.size, layout.size);
    if width.min(height) < SMALLEST * across.min(down) {
        let what = format!("is {width} × {height}, which leaves nothing to press");
        return Err(Fault::new(what, "Give it a larger `size`."));
    }
    let (sin, cos) = place.turn.sin_cos();
    let bounds = [width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs()];
    let shown = |axis: usize| {
        let (centre, half, room) = (place.centre[axis], bounds[axis] / 2.0, layout.size[axis]);
        ((centre + half).min(room) - (centre - half).max(0.0)).max(0.0) / bounds[axis].min(room)
    };
    if shown(0) * shown(1) < LEAST_SHOWN {
        let [x, y] = place.centre.map(|coordinate| coordinate.round() as i32);
        let what = format!("is off the screen: its centre comes to ({x}, {y}), and the layout is {across} × {down}");
        return Err(Fault::new(what, "Change its `at`, or the `at` or `turn` of a node that holds it."));
    }
    Ok(())
}
