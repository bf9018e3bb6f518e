//! The world that scenes make, and the order of the systems that move it.

use crate::app::TestApp;

#[test]
fn a_scene_is_a_hierarchy_of_named_nodes_that_leaves_with_its_screen() {
    let mut app = TestApp::new("play skunk --players human,human");
    assert_eq!(app.path_to("plant"), ["skunk", "table", "flowerpot", "plant"]);
    app.click("All games");
    assert_eq!(app.path_to("plant"), [""; 0]);
    assert_eq!((app.sprites("plant").len(), app.sprites("die").len()), (0, 0));
    assert_eq!(app.path_to("learn"), ["launcher", "learn"]);
}

#[test]
fn turning_the_phone_keeps_every_piece_on_its_node() {
    let mut app = TestApp::new("play awarchi --players human,human");
    app.keys("3");
    let entities = app.entities();
    for (width, height) in [(390, 844), (1280, 720), (390, 844), (1280, 720)] {
        app.resize(width, height);
    }
    assert_eq!(app.entities(), entities);
    app.await_turn();
    assert_eq!(app.sprites("bean").len(), 48);
}

#[test]
fn the_dice_on_the_table_show_the_faces_that_were_rolled() {
    for game in ["skunk --players human,human", "dicegame --players human,human"] {
        let mut app = TestApp::new(&format!("play {game} --seed 5 --speed fast --pack pocket"));
        app.load_pictures();
        for _ in 0..12 {
            app.keys("Space");
            app.await_turn();
            let moves = app.moves();
            let mut shown = Vec::from_iter(app.frames("die").iter().map(|frame| (frame + 1).to_string()));
            let mut rolled = Vec::from_iter(moves.rsplit(' ').next().unwrap().split('-'));
            // The dice may cross in the air.
            shown.sort();
            rolled.sort();
            assert_eq!(shown, rolled, "{game}");
        }
    }
}

#[test]
fn systems_that_touch_the_same_data_have_an_order() {
    assert_eq!(TestApp::new("").unordered_systems(), 0);
}

#[test]
fn a_launcher_from_before_a_node_was_added_is_still_used() {
    let moved = include_str!("../fixtures/launcher-v1.ron").replace("(288, 655)", "(100, 30)");
    let manifest = r#"(version: 1, scenes: {"launcher": "launcher.ron"})"#;
    let files = [("packs/old/pack.ron", manifest.as_bytes()), ("packs/old/launcher.ron", moved.as_bytes())];
    let mut app = TestApp::with_files(&files, "--pack old");
    assert!(app.control("Records").bounds[1] < 30.0);
}
