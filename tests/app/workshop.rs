//! Making a pack in the workshop.

use std::fs;
use std::path::PathBuf;

use crate::app::{TestApp, centre};

/// In the workshop, with a new pack called "Mine".
fn start() -> TestApp {
    let mut app = TestApp::new("");
    app.keys("p");
    app.click("Make a pack");
    app.click("Name");
    app.type_text("Mine");
    app.keys("Enter");
    app.wait_for("Workshop: Mine");
    app
}

fn read(app: &TestApp, file: &str) -> String {
    fs::read_to_string(app.data().join("packs/Mine").join(file)).unwrap()
}

fn strip_of_six(app: &TestApp) -> PathBuf {
    let path = app.data().join("red dice.png");
    image::RgbImage::from_pixel(96, 16, [200, 0, 0].into()).save(&path).unwrap();
    path
}

/// Chooses a control that may be scrolled out of view.
fn choose(app: &mut TestApp, label: &str) {
    app.wait(0.4);
    let control = app.controls().into_iter().find(|control| control.text == label).expect(label);
    app.activate(&control);
}

#[test]
fn a_dropped_picture_replaces_a_slot_until_it_is_undone() {
    let mut app = start();
    choose(&mut app, "die");
    let strip = strip_of_six(&app);
    app.drop_file(&strip);
    app.wait(0.5);
    assert!(read(&app, "pack.ron").contains(r#""die": (file: "sprites/die.png", frame: (16, 16))"#));
    app.keys("Esc");
    app.wait_for("die, changed");
    app.click("Undo");
    assert!(!read(&app, "pack.ron").contains("die"));
    app.click("Redo");
    let mut app = app.restart("");
    app.keys("p");
    app.expect("Mine · in use");
    assert!(read(&app, "pack.ron").contains("die"));
}

#[test]
fn a_file_dropped_on_a_tile_goes_to_that_slot_and_a_wrong_one_is_explained() {
    let mut app = start();
    let tile = centre(&app.control("medal"));
    app.mouse(tile, false);
    let notes = app.data().join("notes.txt");
    fs::write(&notes, "Not a picture.").unwrap();
    app.drop_file(&notes);
    app.wait_for("not a PNG");
    assert!(app.screen() == "WorkshopSlot" && app.shows("medal") && !read(&app, "pack.ron").contains("medal"));
}

fn arranging_skunks_table() -> TestApp {
    let mut app = start();
    choose(&mut app, "Skunk");
    choose(&mut app, "skunk");
    app.click("Arrange");
    app.wait(0.5);
    app
}

#[test]
fn a_dragged_node_is_written_to_the_scene_and_undone() {
    let mut app = arranging_skunks_table();
    // The layout is drawn at 0.73 of its size, which puts the skunk here.
    app.swipe([772.0, 423.0], [699.0, 423.0]);
    assert!(read(&app, "scenes/skunk.ron").contains(r#"(name: "skunk", at: (300, 6), size: (290, 290))"#));
    app.click("Undo");
    assert!(!read(&app, "pack.ron").contains("skunk"));
}

#[test]
fn a_second_tap_reaches_the_node_behind() {
    let mut app = arranging_skunks_table();
    for node in ["Part: pot", "Part: flowerpot"] {
        app.touch([180.0, 493.0], 0.1);
        app.expect(node);
    }
    app.swipe([180.0, 493.0], [253.0, 493.0]);
    assert!(read(&app, "scenes/skunk.ron").contains(r#"(name: "flowerpot", at: (-310, 88)"#));
}

#[test]
fn a_show_loops_until_it_is_left() {
    let mut app = start();
    choose(&mut app, "win");
    app.click("Play");
    app.wait(12.0);
    assert_eq!(app.show_kind(), Some("win"));
    app.click("Done");
    app.wait(0.5);
    assert_eq!((app.show_kind(), app.screen().as_str()), (None, "WorkshopSlot"));
}

#[test]
fn a_rival_takes_the_name_that_is_typed() {
    let mut app = start();
    choose(&mut app, "Details");
    app.click("Mouse");
    app.type_text("Squeak");
    app.keys("Enter");
    let mut app = app.restart("");
    app.keys("r");
    app.click("Oware");
    assert!(app.shows("Squeak") && !app.shows("Pip,"));
}

#[test]
fn a_removed_pack_gives_way_to_the_default() {
    let mut app = start();
    app.keys("Esc");
    choose(&mut app, "Remove…");
    app.keys("2");
    app.wait_for("Parlour · in use");
    assert!(!app.shows("Mine") && !app.data().join("packs/Mine").exists());
}
