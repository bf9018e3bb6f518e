//! The world that scenes make, and the order of the systems that move it.

use crate::sitting::Sitting;

#[test]
fn a_scene_is_a_hierarchy_of_named_nodes_that_leaves_with_its_screen() {
    let mut sitting = Sitting::new("play skunk --players human,human");
    assert_eq!(sitting.path_to("plant"), ["skunk", "table", "flowerpot", "plant"]);
    sitting.click("All games");
    assert_eq!(sitting.path_to("plant"), [""; 0]);
    assert_eq!((sitting.sprites("plant").len(), sitting.sprites("die").len()), (0, 0));
    assert_eq!(sitting.path_to("records"), ["launcher", "records"]);
}

#[test]
fn turning_the_phone_keeps_every_piece_on_its_node() {
    let mut sitting = Sitting::new("play awarchi --players human,human");
    sitting.keys("3");
    let entities = sitting.entities();
    for (width, height) in [(390, 844), (1280, 720), (390, 844), (1280, 720)] {
        sitting.resize(width, height);
    }
    assert_eq!(sitting.entities(), entities);
    sitting.await_turn();
    assert_eq!(sitting.sprites("bean").len(), 48);
}

#[test]
fn the_dice_on_the_table_show_the_faces_that_were_rolled() {
    for game in ["skunk --players human,human", "dicegame --players human,human"] {
        let mut sitting = Sitting::new(&format!("play {game} --seed 5 --speed fast"));
        sitting.load_pictures();
        for _ in 0..12 {
            sitting.keys("Space");
            sitting.await_turn();
            let moves = sitting.moves();
            let shown: Vec<String> = sitting.frames("die").iter().map(|frame| (frame + 1).to_string()).collect();
            assert_eq!(shown.join("-"), moves.rsplit(' ').next().unwrap(), "{game}");
        }
    }
}

#[test]
fn systems_that_touch_the_same_data_have_an_order() {
    assert_eq!(Sitting::new("").unordered_systems(), 0);
}

#[test]
fn a_launcher_from_before_a_node_was_added_is_still_used() {
    let moved = include_str!("../fixtures/launcher-v1.ron").replace("(288, 655)", "(100, 30)");
    let manifest = r#"(version: 1, scenes: {"launcher": "launcher.ron"})"#;
    let files = [("packs/old/pack.ron", manifest.as_bytes()), ("packs/old/launcher.ron", moved.as_bytes())];
    let mut sitting = Sitting::with_files(&files, "--pack old");
    assert!(sitting.control("Records").bounds[1] < 30.0);
}
