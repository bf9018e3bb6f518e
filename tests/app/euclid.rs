use pips_core::ai::analyze;
use pips_core::rules::{Position, Rules, Seat, Take};

use crate::app::{BREATH, TestApp};

fn best_multiple(position: Position) -> u16 {
    let Take(multiple) = analyze(&position).best()[0].get().unwrap();
    multiple
}

fn play_best(app: &mut TestApp, position: Position) {
    app.type_text(&best_multiple(position).to_string());
    app.key("Enter");
}

#[test]
fn two_people_play_a_whole_game_with_a_device_each() {
    let mut app = TestApp::new("play euclid --piles 96,35 --players human,human --speed fast");
    let pad = app.plug_in_pad();
    app.play_out(|app, position| {
        if position.turn() == Some(Seat::FIRST) {
            return play_best(app, position);
        }
        let moves = app.move_count();
        if moves > 1 {
            app.key("Enter");
            assert_eq!(app.move_count(), moves, "the keyboard is player 1's");
            app.wait(BREATH);
        }
        (1..best_multiple(position)).for_each(|_| app.pad(pad, "Right", 0.0));
        app.pad(pad, "A", 0.0);
    });
    assert!(app.move_count() >= 5);
    app.expect("Player 1 won!");
}

#[test]
fn a_pad_pulled_out_in_mid_turn_hands_over_to_the_keyboard() {
    let mut app = TestApp::new("play euclid --piles 89,55 --players human,human --speed instant");
    let pad = app.plug_in_pad();
    app.pad(pad, "A", 0.0);
    app.keys("Enter");
    app.unplug_pad(pad);
    app.keys("Enter");
    assert_eq!(app.moves(), "1 1 1");
}

#[test]
fn a_held_pad_repeats_at_one_rate_whatever_the_frame_rate() {
    let multiples = [20.0, 60.0, 144.0].map(|rate| {
        let mut app = TestApp::new("play euclid --piles 99,1 --players human,easy");
        let pad = app.plug_in_pad();
        app.set_frame_rate(rate);
        app.pad(pad, "Right", 1.5);
        app.control("Take").text.split(' ').nth(1).unwrap().parse::<u32>().unwrap()
    });
    assert!(multiples.iter().all(|multiple| (11..=13).contains(multiple)), "{multiples:?}");
}

#[test]
fn a_flick_of_the_stick_is_one_step_however_the_frames_divide_it() {
    let flick = [0.3, 0.7, 1.0, 0.8, 0.3, 0.0];
    let mut app = TestApp::new("play euclid --piles 99,1 --players human,easy");
    let pad = app.plug_in_pad();
    app.stick(pad, &[0.5, -0.5, 0.0]);
    for split in 0..flick.len() {
        app.stick(pad, &flick[..split]);
        app.stick(pad, &flick[split..]);
        assert!(app.control("Take").text.starts_with(&format!("Take {} ", split + 2)), "split at {split}");
    }
}

#[test]
fn the_largest_multiple_is_one_press_away() {
    let mut app = TestApp::new("play euclid --piles 999,2 --players human,human");
    app.keys("Left");
    app.expect("That leaves 1 and 2");
    app.type_text("498");
    app.keys("Enter");
    app.await_turn();
    assert_eq!((app.moves().as_str(), app.sprites("stone").len()), ("498", 3));
}

#[test]
fn the_mouse_takes_the_groups_up_to_the_one_that_it_points_at() {
    let mut app = TestApp::new("play euclid --piles 10,3 --players human,human");
    app.wait(1.5);
    let mut stones = app.sprites("stone");
    app.mouse(stones.swap_remove(4), true);
    assert_eq!(app.moves(), "2");
}

#[test]
fn the_usual_deal_lets_the_player_choose_who_starts() {
    let mut app = TestApp::new("play euclid --seed 2 --speed instant");
    app.click("Start");
    app.expect("Who starts?");

    app.click("Computer starts");
    app.await_turn();
    assert_eq!((app.move_count(), app.turn()), (1, Some(1)));
}

#[test]
fn the_computers_face_gives_away_nothing_about_a_deal() {
    let mut app = TestApp::new("play euclid --speed instant");
    app.click("Piles");
    app.click("Piles");
    for (label, stones) in [("First pile", "7"), ("Second pile", "5")] {
        app.click(label);
        app.keys("Backspace Backspace Backspace");
        app.type_text(stones);
    }
    app.click("Start");
    app.expect("7 = 1 × 5 + 2");
    assert_eq!(app.sprites("face_calm").len(), 1);
    app.click("I start");
    assert_eq!(app.sprites("face_smug").len(), 1);
}

#[test]
fn a_losing_streak_ends_in_a_tantrum_and_no_remark_comes_twice() {
    let mut app = TestApp::new("play euclid --seed 2 --speed fast");
    app.click("Start");
    let (mut remarks, mut tantrum) = (Vec::new(), false);
    for _ in 0..4 {
        let position = app.position();
        app.keys(if analyze(&position).value() == Some(1.0) { "1" } else { "2" });
        app.play_out(|app, position| {
            play_best(app, position);
            app.until("the move's end", |driver| {
                tantrum |= driver.show().as_deref() == Some("Tantrum!");
                driver.phase() != "Animating"
            });
        });
        app.expect("You won!");
        let remark = app.texts().into_iter().find(|text| text.starts_with('“')).unwrap();
        assert!(!remarks.contains(&remark));
        remarks.push(remark);
        app.keys("Space");
    }
    assert!(tantrum);
}

#[test]
fn the_help_keeps_its_secret_until_asked() {
    let mut app = TestApp::new("play euclid --piles 34,21 --players human,easy");
    app.keys("h");
    assert!(!app.shows("golden"));
    app.click("There is a secret");
    app.expect("golden");
}

#[test]
fn a_move_in_the_same_frame_as_an_undo_is_dropped() {
    let mut app = TestApp::new("play euclid --piles 89,55 --players human,human --speed instant");
    app.keys("Enter");
    app.wait(BREATH);
    let undo = app.control("Undo");
    app.send_key("Enter", true, false);
    app.activate(&undo);
    assert_eq!(app.moves(), "");
    assert!(app.table_agrees_with_record());
}

#[test]
fn a_deal_that_waits_for_who_starts_is_saved() {
    let mut app = TestApp::new("play euclid --seed 4");
    app.keys("Enter");
    let dealt = app.position();
    let mut app = app.restart("");
    app.keys("2");
    app.expect("Who starts?");
    assert_eq!(app.position(), dealt);
}

#[test]
fn restart_deals_as_that_game_was_dealt_whatever_is_set_today() {
    let with_deal = |deal: &str| format!("(version: 1, euclid_deal: {deal:?}, euclid_piles: [400, 7])");
    let is_typed = |position: Position| matches!(position, Position::Euclid(game) if game.piles() == [400, 7]);
    for (then, today) in [("random", "typed"), ("typed", "random"), ("choose", "typed")] {
        let mut app = TestApp::with_files(&[("settings.ron", with_deal(then).as_bytes())], "play euclid --seed 4");
        app.keys("Enter");
        let first = app.position();
        let app = app.restart("");
        std::fs::write(app.data().join("settings.ron"), with_deal(today)).unwrap();
        let mut app = app.restart("play euclid --seed 5");
        app.keys("Esc");
        app.click("Restart");
        app.wait(0.2);
        assert_eq!(is_typed(app.position()), then == "typed", "{then}");
        assert_eq!(app.position() == first, then == "typed", "{then}");
        assert_eq!(app.shows("Who starts?"), then != "random", "{then}");
    }
}

#[test]
fn undo_with_a_large_multiple_lifted_is_no_trouble() {
    let mut app = TestApp::new("play euclid --players human,human --piles 999,499 --moves 2 --speed instant");
    app.keys("Left");
    app.expect("Take 499 × 1");
    app.keys("u");
    assert_eq!(app.moves(), "");
}
