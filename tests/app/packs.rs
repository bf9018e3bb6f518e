use std::fs;
use std::path::Path;

use crate::app::{TestApp, centre};

const SCENE: &str = include_str!("../../scenes/awarchi.ron");

/// An installed pack with its own copy of Awarchi's scene.
fn with_scene_pack() -> TestApp {
    let manifest = r#"(version: 1, name: "Mine", scenes: {"awarchi": "board.ron"})"#;
    let files = [("packs/mine/pack.ron", manifest.as_bytes()), ("packs/mine/board.ron", SCENE.as_bytes())];
    TestApp::with_files(&files, "play awarchi --players human,human --pack mine --speed instant")
}

fn near(sprites: &[[f32; 2]], [x, y]: [f32; 2]) -> usize {
    sprites.iter().filter(|sprite| (sprite[0] - x).hypot(sprite[1] - y) < 45.0).count()
}

#[test]
fn moving_a_hole_in_the_scene_moves_its_picture_its_beans_and_its_click_area() {
    let mut app = with_scene_pack();
    let old = centre(&app.control("Player 1, hole 1"));
    let line = SCENE.lines().find(|line| line.contains("\"hole_1_1\"")).unwrap();
    let edited =
        SCENE.replacen(line, r#"(name: "hole_1_1", at: (0, -260), size: (120, 120), sprite: "hole", children: ["#, 1);
    fs::write(app.data().join("packs/mine/board.ron"), edited).unwrap();
    app.until("the reload", |driver| near(&driver.sprites("hole"), old) == 0);
    app.step();

    let new = centre(&app.control("Player 1, hole 1"));
    assert!(new[1] < 150.0);
    assert_eq!([near(&app.sprites("hole"), new), near(&app.sprites("bean"), new)], [1, 4]);
    app.mouse(old, true);
    assert_eq!(app.moves(), "");
    app.mouse(new, true);
    assert_eq!(app.moves(), "1");
}

#[test]
fn a_half_saved_scene_keeps_the_last_good_one_and_its_error_goes_when_it_is_mended() {
    let mut app = with_scene_pack();
    let holes = app.sprites("hole").len();
    fs::write(app.data().join("packs/mine/board.ron"), &SCENE[..SCENE.len() / 2]).unwrap();
    app.wait_for("board.ron");
    assert_eq!((holes, app.sprites("hole").len()), (12, 12));
    app.click("Player 1, hole 2");
    assert_eq!(app.moves(), "2");

    // The app's clock stands almost still, so the message cannot simply run out.
    app.set_frame_rate(100_000.0);
    assert!(app.shows("board.ron"));
    fs::write(app.data().join("packs/mine/board.ron"), SCENE).unwrap();
    app.until("the error to go", |driver| !driver.texts().iter().any(|text| text.contains("board.ron")));
}

#[test]
fn swapping_packs_in_mid_animation_leaves_the_game_unchanged() {
    let games = [false, true].map(|swaps| {
        let mut app = TestApp::new("play awarchi --players human,level:2 --seed 1 --speed fast");
        for pack in ["pocket", "textmode", "high-contrast", "no-such-pack"] {
            let hole = pips_core::rules::Rules::choices(&app.position())[0];
            app.keys(&hole.to_string());
            assert_eq!(app.phase(), "Animating");
            if swaps {
                app.swap_pack(pack);
            }
            app.await_turn();
        }
        app.moves()
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn the_picker_remembers_its_choice() {
    let mut app = TestApp::new("");
    app.keys("p Down Enter");
    let mut app = app.restart("");
    app.keys("p");
    app.expect("Pocket · in use");
}

#[test]
fn a_dropped_folder_is_installed_and_worn_and_anything_else_is_refused() {
    let mut app = TestApp::new("");
    app.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pack-v1"));
    app.wait_for("is installed");
    app.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml"));
    app.wait_for("Cargo.toml");
    let mut app = app.restart("");
    app.keys("p");
    assert!(app.shows("· in use") && !app.shows("Parlour · in use"));
}

#[test]
fn the_skunk_sprays_from_his_own_side_of_the_pot() {
    let usual = include_str!("../../scenes/skunk.ron");
    let swapped = usual.replace("(-410, 88)", "(410, 88)").replace("(400, 6)", "(-400, 6)");
    for (scene, side) in [(usual, 1.0), (&swapped, -1.0)] {
        let manifest = r#"(version: 1, scenes: {"skunk": "table.ron"})"#;
        let files = [("packs/mine/pack.ron", manifest.as_bytes()), ("packs/mine/table.ron", scene.as_bytes())];
        let mut app = TestApp::with_files(&files, "play skunk --players human,human --pot 30 --seed 3 --pack mine");
        app.keys("Space");
        app.until("the show", |driver| driver.show_kind() == Some("skunk"));
        app.wait(0.7);
        let (pot, [skunk, _]) = (app.node("flowerpot")[0], app.sprites("prop_skunk_spray")[0]);
        assert!((skunk - pot) * side > 200.0 && (100.0..1180.0).contains(&skunk), "{skunk} and {pot}");
    }
}
