//! Gives a scene the nodes that it lacks, such as those that were added after it was made.

use super::scene::{Layout, Node, Scene};
use super::slots::SceneId;
use pips_core::rules::Variant;

/// The buttons that the first release lacked.
const BUTTONS: [&str; 4] = ["rivals", "cup", "puzzles", "friends"];
/// The height of the strip that is taken from the cards for those buttons, and the gap between two of them.
const STRIP: f32 = 62.0;
const GAP: f32 = 8.0;
/// A card fills this share of the distance to the next one.
const CARD_SHARE: f32 = 0.9375;

/// The least and the greatest coordinate along x, and then along y.
type Bounds = [[f32; 2]; 2];

pub(super) fn upgrade(scene_id: SceneId, mut scene: Scene) -> Scene {
    for layout in [&mut scene.wide, &mut scene.tall] {
        add_missing_felt(layout);
        if scene_id == SceneId::LAUNCHER {
            add_missing_cards(layout);
            add_missing_buttons(layout);
        }
    }
    scene
}

/// Dice that have no `felt` are thrown within the area that their two nodes take.
fn add_missing_felt(layout: &mut Layout) {
    let dice = Vec::from_iter(["die_1", "die_2"].iter().filter_map(|name| find(&layout.nodes, name)));
    if let Some(model) = dice.first().filter(|_| find(&layout.nodes, "felt").is_none()) {
        layout.nodes.push(node_like(model, "felt", bounds_of(&dice)));
    }
}

/// If a game has no card, lays out all the cards again in the area that the scene's own cards took.
fn add_missing_cards(layout: &mut Layout) {
    let known = cards(layout);
    let Some(model) = known.first().filter(|_| known.len() < Variant::all().count()) else { return };
    let room = bounds_of(&known);
    let cards_along = |axis: usize| (room[axis][1] - room[axis][0]) / model.size[axis];
    let axis = usize::from(cards_along(0) < cards_along(1));
    let stride = (room[axis][1] - room[axis][0]) / (Variant::all().count() as f32 - 1.0 + CARD_SHARE);
    for (index, variant) in Variant::all().enumerate() {
        let (mut bounds, start) = (room, room[axis][0] + stride * index as f32);
        bounds[axis] = [start, start + stride * CARD_SHARE];
        let card = node_like(model, variant.name(), bounds);
        let shrunk = (card.size[0] / model.size[0]).min(card.size[1] / model.size[1]).min(1.0);
        replace(layout, Node { text: model.text * shrunk, ..card });
    }
}

/// If a button is missing, and no group holds it, places all of `BUTTONS` in a strip taken from the bottom of the cards' area.
fn add_missing_buttons(layout: &mut Layout) {
    let has = |name: &str| find(&layout.nodes, name).is_some();
    let is_whole = has("contests") || BUTTONS.into_iter().all(has);
    let Some(model) = find(&layout.nodes, "records").filter(|_| !is_whole) else { return };
    let cards = cards(layout);
    let [[left, right], [top, bottom]] = bounds_of(&cards);
    let strip = STRIP.min((bottom - top) / 4.0);
    let squeeze = (1.0 - strip / (bottom - top)).max(0.0);
    for mut card in cards {
        (card.at[1], card.size[1]) = (top + (card.at[1] - top) * squeeze, card.size[1] * squeeze);
        replace(layout, card);
    }
    let stride = (right - left + GAP) / BUTTONS.len() as f32;
    for (index, name) in BUTTONS.into_iter().enumerate() {
        let start = left + stride * index as f32;
        replace(layout, node_like(&model, name, [[start, start + stride - GAP], [bottom - 0.8 * strip, bottom]]));
    }
}

fn cards(layout: &Layout) -> Vec<Node> {
    Variant::all().filter_map(|variant| find(&layout.nodes, variant.name())).collect()
}

/// A copy of the named node without its picture and children, placed from the layout's top left.
fn find(nodes: &[Node], name: &str) -> Option<Node> {
    nodes.iter().find_map(|node| {
        if node.name == name {
            return Some(Node { sprite: None, children: Vec::new(), ..node.clone() });
        }
        let child = find(&node.children, name)?;
        Some(Node { at: [0, 1].map(|axis| node.at[axis] + child.at[axis]), ..child })
    })
}

/// An old node of the same name stays as decoration, since it may have a picture or children.
fn replace(layout: &mut Layout, new: Node) {
    let mut pending = Vec::from_iter(&mut layout.nodes);
    while let Some(node) = pending.pop() {
        if node.name == new.name {
            node.name.clear();
        }
        pending.extend(&mut node.children);
    }
    layout.nodes.push(new);
}

fn bounds_of(nodes: &[Node]) -> Bounds {
    [0, 1].map(|axis| {
        let edges = |side: f32| nodes.iter().map(move |node| node.at[axis] + side * node.size[axis] / 2.0);
        [edges(-1.0).fold(f32::INFINITY, f32::min), edges(1.0).fold(f32::NEG_INFINITY, f32::max)]
    })
}

fn node_like(model: &Node, name: &str, bounds: Bounds) -> Node {
    let (at, size) = (bounds.map(|[from, to]| from.midpoint(to)), bounds.map(|[from, to]| (to - from).max(0.0)));
    Node { name: name.into(), at, size, ..model.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_launcher_that_lacks_nothing_is_left_as_it_is() {
        let scene = upgrade(SceneId::LAUNCHER, Scene::built_in(SceneId::LAUNCHER));
        assert_eq!(upgrade(SceneId::LAUNCHER, scene.clone()), scene);
    }

    #[test]
    fn the_first_launcher_gets_every_card_and_button_within_the_room_of_its_four_cards() {
        let file = include_bytes!("../../../tests/fixtures/launcher-v1.ron");
        let old = Scene::read("old.ron", file, &Scene::built_in(SceneId::LAUNCHER), &[]).unwrap();
        let new = upgrade(SceneId::LAUNCHER, old.clone());
        for (old, new) in [(old.wide, new.wide), (old.tall, new.tall)] {
            let names = Variant::all().map(Variant::name).chain(BUTTONS);
            let nodes = Vec::from_iter(names.map(|name| find(&new.nodes, name).unwrap()));
            assert_eq!(cards(&old).len(), 4);
            let rounded = |nodes: &[Node]| bounds_of(nodes).map(|edges| edges.map(f32::round));
            assert_eq!(rounded(&nodes), rounded(&cards(&old)));
            for (index, node) in nodes.iter().enumerate() {
                let is_apart = |other: &Node, axis: usize| {
                    2.0 * (node.at[axis] - other.at[axis]).abs() > node.size[axis] + other.size[axis]
                };
                assert!(nodes[..index].iter().all(|other| is_apart(other, 0) || is_apart(other, 1)), "{node:?}");
                assert!(node.size.iter().all(|&side| side >= 44.0), "{node:?}");
            }
        }
    }
}
