//! Every screen, for every kind of player.

use std::collections::BTreeSet;

use crate::app::TestApp;

/// A command line and the keys that lead from there to each screen.
const SCREENS: &[(&str, &str)] = &[
    ("", ""),
    ("", "1"),
    ("", "e"),
    ("", "l"),
    ("", "p"),
    ("", "g"),
    ("", "a"),
    ("", "Esc"),
    ("", "r"),
    ("", "c"),
    ("", "c Enter"),
    ("", "o"),
    ("", "o 2"),
    ("", "g Up Enter"),
    ("play skunk", ""),
    ("play euclid", ""),
    ("play euclid", "Enter"),
    ("play dicegame", ""),
    ("play awarchi", ""),
    ("play oware", ""),
    ("play skunk --players human,easy --pot 9", "c"),
    ("play skunk --players human,easy", "Esc"),
    ("play skunk --players human,easy", "h"),
    ("play euclid --players human,easy --piles 47,9", "c"),
    ("play dicegame --players human,human,human,easy --point 4 --pot 9", "c"),
    ("play awarchi --players human,level:1", "c"),
    ("play euclid --players human,easy --piles 8,4", "2 Enter"),
    ("play euclid --players human,easy --piles 8,4", "2 Enter i"),
];

fn each_screen(size: &str, mut check: impl FnMut(&mut TestApp, &str)) {
    for (arguments, keys) in SCREENS {
        let mut app = TestApp::new(&format!("{arguments} --size {size} --speed instant"));
        app.keys(keys);
        app.wait(0.5);
        check(&mut app, &format!("`{arguments}`, then `{keys}`, at {size}"));
    }
}

/// A control's name, without the value that Left and Right change.
fn name(text: &str) -> String {
    text.split(':').next().unwrap().into()
}

#[test]
fn a_swipe_that_starts_on_a_slider_scrolls_unless_it_goes_sideways() {
    let mut app = TestApp::new("--size 390x640");
    app.tap("Options");
    app.tap("Settings");
    app.wait(1.0);
    let [_, y] = crate::app::centre(&app.control("Music: 50%"));
    app.swipe([230.0, y], [236.0, y - 60.0]);
    app.wait(2.0);
    let [_, scrolled] = crate::app::centre(&app.control("Music: 50%"));
    assert!(scrolled < y - 30.0, "{y} to {scrolled}");

    app.swipe([100.0, 300.0], [100.0, 600.0]);
    app.wait(2.0);
    app.swipe([230.0, y], [380.0, y + 5.0]);
    app.expect("Music: 100%");
}

#[test]
fn tab_reaches_every_control() {
    each_screen("1280x720", |app, screen| {
        let mut unvisited: BTreeSet<String> = app.controls().iter().map(|widget| name(&widget.text)).collect();
        assert!(!unvisited.is_empty(), "{screen}");
        for _ in 0..30 {
            app.key("Tab");
            unvisited.remove(&name(&app.focused().unwrap_or_default()));
        }
        assert!(unvisited.is_empty(), "{screen}: {unvisited:?}");
    });
}

#[test]
fn a_pad_reaches_every_control_and_finds_a_way_back() {
    each_screen("390x844", |app, screen| {
        let (pad, mut dice) = (app.plug_in_pad(), 1_u64);
        app.wait(0.1);
        let mut unvisited: BTreeSet<String> = app.controls().iter().map(|widget| name(&widget.text)).collect();
        for _ in 0..1500 {
            let present: BTreeSet<String> = app.controls().iter().map(|widget| name(&widget.text)).collect();
            let focused = name(&app.focused().unwrap_or_default());
            unvisited.retain(|control| *control != focused && present.contains(control));
            if unvisited.is_empty() {
                break;
            }
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            app.pad(pad, ["Up", "Down", "Left", "Right"][(dice >> 62) as usize], 0.0);
        }
        // Left and Right change Euclid's multiple directly.
        unvisited.retain(|control| !["Fewer", "More"].contains(&control.as_str()));
        assert!(unvisited.is_empty(), "{screen}: {unvisited:?}");
        let before = app.screen();
        app.pad(pad, "B", 0.0);
        assert_ne!(app.screen(), before, "{screen}");
    });
}

#[test]
fn controls_are_big_enough_for_a_finger_and_never_overlap() {
    for (size, width) in [("360x640", 360.0), ("390x844", 390.0), ("1280x720", 1280.0), ("3840x2160", 3840.0)] {
        each_screen(size, |app, screen| {
            let controls = app.controls();
            for (index, control) in controls.iter().enumerate() {
                let [left, top, right, bottom] = control.bounds;
                assert!(left >= 0.0 && right <= width, "{screen}: {control:?} is clipped");
                assert!((right - left).min(bottom - top) >= 44.0, "{screen}: {control:?} is too small");
                // A long form scrolls under its Start button.
                for other in controls[..index].iter().filter(|other| other.text != "Start" && control.text != "Start") {
                    let [l, t, r, b] = other.bounds;
                    let overlap = (right.min(r) - left.max(l)).min(bottom.min(b) - top.max(t));
                    assert!(overlap < 1.0, "{screen}: {control:?} overlaps {other:?}");
                }
            }
        });
    }
}

#[test]
fn mouse_touch_and_screen_reader_each_play_all_four_games() {
    let tables = [
        ("skunk --players human,human --seed 1", "Roll", "Player 1 rolled"),
        ("dicegame --players human,human,easy", "Roll", "The point is"),
        ("euclid --players human,human --piles 47,9", "Take", "Player 1 took 9, leaving 38 and 9"),
        ("awarchi --players human,human", "Player 1, hole 2", "Player 1 sowed 4 from hole 2"),
    ];
    let ways: [fn(&mut TestApp, &str); 3] = [TestApp::click, TestApp::tap, |app, label| {
        let control = app.control(label);
        app.activate(&control);
    }];
    for (table, label, heard) in tables {
        for choose in ways {
            let mut app = TestApp::new(&format!("play {table} --size 390x844 --speed instant"));
            choose(&mut app, label);
            app.await_turn();
            assert_eq!(app.move_count(), 1, "{table}");
            app.expect(heard);
        }
    }
}

#[test]
fn a_rebound_key_works_and_is_remembered() {
    let mut app = TestApp::new("");
    app.keys("g");
    app.click("Keys");
    app.keys("Enter q");
    app.expect("Roll: Q");
    let mut app = app.restart("play skunk --players human,human");
    app.keys("a");
    assert_eq!(app.move_count(), 0);
    app.keys("Q");
    assert_eq!(app.move_count(), 1);
}

/// Every spot at which a piece is seen during one move, to the nearest pixel.
fn spots_seen(table: &str, picture: &str, reduced_motion: bool, frame_rate: f64) -> BTreeSet<[i32; 2]> {
    let settings = format!("(version: 1, reduced_motion: {reduced_motion})");
    let arguments = format!("play {table} --players human,human --seed 1");
    let mut app = TestApp::with_files(&[("settings.ron", settings.as_bytes())], &arguments);
    app.wait(2.0);
    app.set_frame_rate(frame_rate);
    app.send_key("Space", true, false);
    let mut seen = BTreeSet::new();
    app.until("the move to end", |driver| {
        seen.extend(driver.sprites(picture).into_iter().map(|centre| centre.map(|at| at.round() as i32)));
        driver.game().is_some_and(|(moves, _)| !moves.is_empty()) && !driver.is_moving()
    });
    seen
}

#[test]
fn with_reduced_motion_no_piece_is_seen_on_its_way() {
    let tables = [("skunk", "shadow"), ("dicegame", "shadow"), ("euclid --piles 14,4", "stone"), ("awarchi", "bean")];
    for (table, picture) in tables {
        // Faster frames catch a moving piece in more spots, and one that only fades in the same ones.
        let travels =
            |reduced| spots_seen(table, picture, reduced, 90.0).len() > spots_seen(table, picture, reduced, 40.0).len();
        assert!(travels(false) && !travels(true), "{table}");
    }
}

#[test]
fn a_pad_does_not_play_while_another_window_has_the_focus() {
    let mut app = TestApp::new("play skunk --players human,human");
    let pad = app.plug_in_pad();
    for (focused, moves) in [(false, 0), (true, 1)] {
        app.focus_window(focused);
        app.wait(0.4);
        app.pad(pad, "A", 0.1);
        assert_eq!(app.move_count(), moves);
    }
}

#[test]
fn a_name_is_kept_as_typed_in_every_pack_and_only_what_no_font_has_is_remarked_on() {
    for pack in ["parlour", "pocket", "textmode"] {
        for (name, is_drawn) in [("Nguyễn", true), ("Зоя", true), ("🎲Zoë", true), ("🎲Zoë骰子", false)] {
            let mut app = TestApp::new(&format!("play skunk --players human:{name},human --pack {pack}"));
            assert!(app.texts().contains(&name.into()), "{name} in {pack}");
            assert_eq!(app.shows("show as boxes"), !is_drawn, "{name} in {pack}");
        }
    }
}

#[test]
fn an_input_method_types_into_a_field_and_leaves_no_draft_behind() {
    let mut app = TestApp::new("play dicegame");
    app.click("Your name");
    app.compose(&["ㄱ", "기", "김"], "김");
    app.key("Space");
    app.compose(&["ㅂ", "벼", "별"], "별");
    app.key("Enter");
    app.click("Start");
    app.expect("김 별: 0");
}

#[test]
fn a_right_to_left_name_is_edited_in_the_order_of_typing_and_drawn_from_the_right() {
    let (first, last) = ("דוד", "לוי");
    let mut app = TestApp::new("play dicegame");
    app.click("Your name");
    app.type_text(&format!("{first} {last}ת"));
    app.keys("Backspace");
    app.click("Start");
    app.expect(&format!("{first} {last}: 0"));
    let painted = Vec::from_iter(app.painted_texts().into_iter().map(|(text, _)| text));
    assert!(painted.contains(&format!("{last} {first}")), "{painted:?}");
}
