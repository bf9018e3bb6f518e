//! Reading scenes.

use super::*;
use crate::Align;

pub(super) const VERSION_1: &str = include_str!("../../../../tests/fixtures/scene-v1.ron");

pub(super) fn read(text: &str) -> Result<Scene, Vec<Problem>> {
    Scene::read("scene.ron", text.as_bytes(), &Scene::default(), &[])
}

#[test]
fn a_version_1_scene_still_reads() {
    let Scene { wide, tall, .. } = read(VERSION_1).unwrap();
    let [board, status] = &wide.nodes[..] else { panic!("{wide:?}") };
    let hole = Node {
        name: "hole".to_owned(),
        at: [-350.5, 90.0],
        size: [120.0, 120.0],
        sprite: Some(Picture::HOLE),
        stretch: false,
        flip: false,
        turn: 0.0,
        text: 18.0,
        align: Align::Centre,
        optional: false,
        children: Vec::new(),
    };
    assert_eq!((wide.size, tall.size, tall.nodes.len()), ([1280.0, 720.0], [400.0, 800.0], 1));
    assert_eq!((board.stretch, &board.children[0]), (true, &hole));
    assert_eq!((&*board.children[1].name, board.children[1].turn), ("", -30.0));
    assert_eq!((status.text, status.align, status.sprite), (24.0, Align::Left, None));
    assert_eq!(read(&format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))), read(VERSION_1));
}

#[test]
fn each_slip_is_named_with_its_line() {
    for (right, wrong, line, words) in [
        ("version: 1", "version: 2", 3, "Get a newer"),
        ("(1280, 720)", "(0, 720)", 5, "two numbers from 100"),
        ("(-350.5, 90)", "(-350,5, 90)", 8, "two numbers"),
        ("(-350.5, 90)", "(inf, 90)", 8, "two numbers"),
        ("(120, 120)", "(-120, 120)", 8, "two numbers from 0"),
        ("at: (0, 0), ", "", 9, "`at` is missing"),
        ("\"bean\"", "\"been\"", 9, "Did you mean \"bean\"?"),
        ("turn:", "trun:", 9, "Did you mean \"turn\"?"),
        ("\"status\"", "\"hole\"", 11, "the node on line 8 is also called"),
        ("text: 24", "text: 0", 11, "a number from 4 to 200"),
        ("Left", "Middle", 11, "Left, Centre or Right"),
        ("\"hole\"),", "\"hole\")", 9, "`,` is expected here"),
    ] {
        assert_one(&read(&VERSION_1.replacen(right, wrong, 1)).unwrap_err(), Some(line), words);
    }
    assert_one(&read("(version: 1, wide: (size: (100, 100), nodes: []))").unwrap_err(), Some(1), "`tall` is missing");
}

#[test]
fn a_replacement_keeps_every_name_but_may_drop_decoration() {
    let replace = |text: String| Scene::read("scene.ron", text.as_bytes(), &read(VERSION_1).unwrap(), &[]);
    let problems = replace(VERSION_1.replacen("name: \"hole\"", "name: \"pit\"", 1)).unwrap_err();
    assert_one(&problems, Some(4), "no node called \"hole\"");
    assert_eq!(replace(VERSION_1.replace("(at: (0, 0)", "// ")).unwrap().wide.nodes[0].children.len(), 1);
}

#[test]
fn a_scene_cut_anywhere_is_an_error() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(!read(&VERSION_1[..length]).unwrap_err().is_empty(), "{length}");
    }
}

#[test]
fn too_many_or_too_deep_nodes_are_refused() {
    let scene = |nodes: String| {
        read(&manifest(&format!("wide: (size: (100, 100), nodes: [{nodes}]), tall: (size: (100, 100), nodes: [])")))
    };
    let flat = |count| scene("(at: (0, 0), size: (1, 1)),".repeat(count));
    let nested = |depth| scene("(at: (0, 0), size: (1, 1), children: [".repeat(depth) + &"])".repeat(depth));
    assert!(flat(limits::NODES).is_ok() && nested(limits::NODE_DEPTH).is_ok());
    assert_one(&flat(limits::NODES + 1).unwrap_err(), Some(2), "limit of 500 nodes");
    assert_one(&nested(limits::NODE_DEPTH + 1).unwrap_err(), Some(2), "nested deeper than the limit of 8");
}
