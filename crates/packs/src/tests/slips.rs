//! What loads, but is not what its author meant. Only the check speaks of it.

use super::built_in_scenes::built_in_text;
use super::*;

fn sprite(slot: Picture, settings: &str, [width, height]: [u32; 2]) -> Made {
    let sprites = format!(r#"sprites: {{"{}": (file: "a.png", {settings})}}"#, slot.name());
    make(&sprites, &[("a.png", &png(width, height, RED))])
}

#[test]
fn frames_of_the_wrong_shape_get_the_settings_that_they_lack() {
    for (slot, settings, size, frames, words) in [
        (Picture::DIE, "", [96, 96], 6, "576 × 96 in all, with `frame: (96, 96), frames: 6`"),
        (Picture::DIE, "frames: 6", [96, 96], 6, "\"a.png\" is 96 × 96 pixels and is cut into 6 frames of 16 × 96"),
        (Picture::DIE, "", [96, 64], 6, "`frame: (32, 32), frames: 6`"),
        (Picture::DIE, "", [12, 72], 6, "`frame: (12, 12), frames: 6`"),
        (Picture::DIE_TUMBLE, "", [192, 16], 6, "`frame: (16, 16), frames: 12`"),
        (Picture::SKUNK_CALM, "", [192, 32], 1, "is square. Write `frame: (32, 32), frames: 6`"),
        (Picture::SKUNK_CALM, "fps: 4", [32, 128], 1, "`frame: (32, 32), frames: 4`"),
        (Picture::SKUNK_CALM, "frames: 4", [64, 64], 4, "`frame: (32, 32), frames: 4`"),
        (Picture::SKUNK_CALM, "", [170, 32], 1, "Give one frame's size as `frame"),
        (Picture::MEDAL, "", [64, 32], 1, "`frame: (32, 32), frames: 2`"),
        (Picture::PLANT, "", [160, 50], 1, "is 4:5. Write `frame: (40, 50), frames: 4`"),
    ] {
        let pack = sprite(slot, settings, size);
        assert_one(&pack.check(), Some(2), words);
        let (sheet, problems) = pack.sheet(slot);
        assert_eq!((sheet.size, sheet.frames, problems), (size, frames, vec![]));
    }
}

#[test]
fn a_shape_that_is_near_or_is_meant_is_let_be() {
    for (slot, settings, size) in [
        (Picture::BEAN, "", [48, 32]),
        (Picture::BEAN, "frames: 1", [192, 32]),
        (Picture::DIE, "frame: (16, 96)", [96, 96]),
        (Picture::DIE, "", [180, 32]),
        (Picture::MENU_SKILL, "", [96, 32]),
        (Picture::BACKDROP, "", [1, 300]),
        (Picture::card(Game::Skunk), "", [300, 100]),
    ] {
        assert_eq!(sprite(slot, settings, size).check(), []);
    }
}

#[test]
fn a_file_under_a_slots_name_that_is_not_listed_is_pointed_out() {
    let picture = png(4, 4, RED);
    for (settings, name, line, words) in [
        ("", "stone.png", 1, r#"so it is not used. Add `sprites: {"stone": "stone.png"},`"#),
        ("\nsprites: {},", "art/Skunk Calm.JPG", 3, r#"Add `"skunk_calm": "art/Skunk Calm.JPG",` to `sprites`"#),
        ("", "die-Sheet.png", 1, r#"{"die": "die-Sheet.png"}"#),
        ("", "sounds/bean.wav", 1, r#"Add `sounds: {"bean""#),
        (r#"sprites: {"stone": "q.png"}"#, "stone.png", 2, r#""stone.png" is not used, because "stone" is "q.png""#),
        (r#"sprites: {"stone": (file: "stone.png", frames: 0)}"#, "stone.png", 2, "a number from 1"),
    ] {
        let pack = make(settings, &[(name, &picture), ("q.png", &picture)]);
        assert_one(&pack.check(), Some(line), words);
    }
    let files = ["STONE.png", "drafts/bean.png", "stone.xcf", "click.png", "die.wav"].map(|name| (name, &picture[..]));
    assert_eq!(make(r#"sprites: {"bean": "stone.png"}"#, &files).check(), []);
}

/// The problems of a built-in scene with its first `right` made `wrong`. The scene must still load.
fn changed(scene_id: SceneId, right: &str, wrong: &str) -> Vec<Problem> {
    let text = built_in_text(scene_id).replacen(right, wrong, 1);
    assert_ne!(text, built_in_text(scene_id));
    let pack = make(&format!(r#"scenes: {{"{}": "a.ron"}}"#, scene_id.name()), &[("a.ron", text.as_bytes())]);
    assert!(pack.scene(scene_id).is_ok() && pack.problems().is_empty());
    pack.check()
}

#[test]
fn a_button_that_is_empty_or_off_the_screen_is_pointed_out() {
    let undo = r#"(name: "undo", at: (135, 670), size: (150, 60), text: 20)"#;
    let line = built_in_text(SceneId::table(Game::Awarchi)).lines().position(|line| line.contains(undo)).unwrap() + 1;
    let button = |at: &str, size: &str, turn: i32| format!(r#"(name: "undo", at: {at}, size: {size}, turn: {turn})"#);
    let held = |turn: i32, child: &str| format!("(at: (1000, 600), size: (0, 0), turn: {turn}, children: [{child}])");
    for (node, words) in [
        (button("(135, 660)", "(0, 60)", 0), Some("in the wide layout of awarchi, the button \"undo\" is 0 × 60")),
        (button("(135, 660)", "(1, 1)", 0), Some("nothing to press")),
        (button("(-500, 660)", "(150, 60)", 0), Some("is off the screen: its centre comes to (-500, 660)")),
        (button("(135, 740)", "(150, 60)", 0), Some("is off the screen")),
        (button("(135, 710)", "(150, 60)", 0), None),
        (button("(60, 15)", "(400, 30)", 0), None),
        (button("(-15, 15)", "(400, 60)", 45), Some("is off the screen")),
        (held(0, &button("(400, 0)", "(150, 60)", 0)), Some("comes to (1400, 600)")),
        (held(0, &button("(200, 0)", "(150, 60)", 0)), None),
        // A turn turns a node's own picture, and moves nothing.
        (held(180, &button("(400, 0)", "(150, 60)", 0)), Some("comes to (1400, 600)")),
        (held(90, &button("(200, 0)", "(150, 60)", 0)), None),
    ] {
        let problems = changed(SceneId::table(Game::Awarchi), undo, &node);
        match words {
            Some(words) => assert_one(&problems, Some(line), words),
            None => assert_eq!(problems, [], "{node}"),
        }
    }
    let awarchi = SceneId::table(Game::Awarchi);
    assert_eq!(changed(awarchi, "at: (640, 408)", "at: (640, 4080)").len(), 12, "each hole goes with the board");
    assert_eq!(changed(awarchi, "at: (1010, 140), size: (480, 34)", "at: (-640, 96), size: (0, 0)"), []);
}

#[test]
fn the_built_in_scenes_leave_every_button_in_reach() {
    for &scene_id in SceneId::all() {
        assert_eq!(changed(scene_id, "version: 1", "version:  1"), []);
    }
}
