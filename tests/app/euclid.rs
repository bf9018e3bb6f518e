use pips_core::ai::analyze;
use pips_core::rules::{Choice, Position, Rules, Seat};

use crate::sitting::{BREATH, Sitting};

fn best_multiple(position: Position) -> u16 {
    let Choice::Take(multiple) = analyze(&position).best()[0] else { panic!("not Euclid") };
    multiple
}

fn play_best(sitting: &mut Sitting, position: Position) {
    sitting.type_text(&best_multiple(position).to_string());
    sitting.key("Enter");
}

#[test]
fn two_people_play_a_whole_game_with_a_device_each() {
    let mut sitting = Sitting::new("play euclid --piles 96,35 --players human,human --speed fast");
    let pad = sitting.plug_in_pad();
    sitting.play_out(|sitting, position| {
        if position.turn() == Some(Seat::FIRST) {
            return play_best(sitting, position);
        }
        let moves = sitting.move_count();
        if moves > 1 {
            sitting.key("Enter");
            assert_eq!(sitting.move_count(), moves, "the keyboard is player 1's");
            sitting.wait(BREATH);
        }
        (1..best_multiple(position)).for_each(|_| sitting.pad(pad, "Right", 0.0));
        sitting.pad(pad, "A", 0.0);
    });
    assert!(sitting.move_count() >= 5);
    sitting.expect("Player 1 won!");
}

#[test]
fn a_pad_pulled_out_in_mid_turn_hands_over_to_the_keyboard() {
    let mut sitting = Sitting::new("play euclid --piles 89,55 --players human,human --speed instant");
    let pad = sitting.plug_in_pad();
    sitting.pad(pad, "A", 0.0);
    sitting.keys("Enter");
    sitting.unplug_pad(pad);
    sitting.keys("Enter");
    assert_eq!(sitting.moves(), "1 1 1");
}

#[test]
fn a_held_pad_repeats_at_one_rate_whatever_the_frame_rate() {
    let multiples = [20.0, 60.0, 144.0].map(|rate| {
        let mut sitting = Sitting::new("play euclid --piles 99,1 --players human,easy");
        let pad = sitting.plug_in_pad();
        sitting.set_frame_rate(rate);
        sitting.pad(pad, "Right", 1.5);
        sitting.control("Take").text.split(' ').nth(1).unwrap().parse::<u32>().unwrap()
    });
    assert!(multiples.iter().all(|multiple| (11..=13).contains(multiple)), "{multiples:?}");
}

#[test]
fn a_flick_of_the_stick_is_one_step_however_the_frames_divide_it() {
    let flick = [0.3, 0.7, 1.0, 0.8, 0.3, 0.0];
    let mut sitting = Sitting::new("play euclid --piles 99,1 --players human,easy");
    let pad = sitting.plug_in_pad();
    sitting.stick(pad, &[0.5, -0.5, 0.0]);
    for split in 0..flick.len() {
        sitting.stick(pad, &flick[..split]);
        sitting.stick(pad, &flick[split..]);
        assert!(sitting.control("Take").text.starts_with(&format!("Take {} ", split + 2)), "split at {split}");
    }
}

#[test]
fn the_largest_multiple_is_one_press_away() {
    let mut sitting = Sitting::new("play euclid --piles 999,2 --players human,human");
    sitting.keys("Left");
    sitting.expect("That leaves 1 and 2");
    sitting.type_text("498");
    sitting.keys("Enter");
    sitting.await_turn();
    assert_eq!((sitting.moves().as_str(), sitting.sprites("stone").len()), ("498", 3));
}

#[test]
fn the_mouse_takes_the_groups_up_to_the_one_that_it_points_at() {
    let mut sitting = Sitting::new("play euclid --piles 10,3 --players human,human");
    sitting.wait(1.5);
    let mut stones = sitting.sprites("stone");
    sitting.mouse(stones.swap_remove(4), true);
    assert_eq!(sitting.moves(), "2");
}

#[test]
fn the_usual_deal_lets_the_player_choose_who_starts() {
    let mut sitting = Sitting::new("play euclid --seed 2 --speed instant");
    sitting.click("Start");
    sitting.expect("Who starts?");

    sitting.click("Computer starts");
    sitting.await_turn();
    assert_eq!((sitting.move_count(), sitting.turn()), (1, Some(1)));
}

#[test]
fn the_computers_face_gives_away_nothing_about_a_deal() {
    let mut sitting = Sitting::new("play euclid --speed instant");
    sitting.click("Piles");
    sitting.click("Piles");
    for (label, stones) in [("First pile", "7"), ("Second pile", "5")] {
        sitting.click(label);
        sitting.keys("Backspace Backspace Backspace");
        sitting.type_text(stones);
    }
    sitting.click("Start");
    sitting.expect("7 = 1 × 5 + 2");
    assert_eq!(sitting.sprites("face_calm").len(), 1);
    sitting.click("I start");
    assert_eq!(sitting.sprites("face_smug").len(), 1);
}

#[test]
fn a_losing_streak_ends_in_a_tantrum_and_no_remark_comes_twice() {
    let mut sitting = Sitting::new("play euclid --seed 2 --speed fast");
    sitting.click("Start");
    let (mut remarks, mut tantrum) = (Vec::new(), false);
    for _ in 0..4 {
        let position = sitting.position();
        sitting.keys(if analyze(&position).value() == Some(1.0) { "1" } else { "2" });
        sitting.play_out(|sitting, position| {
            play_best(sitting, position);
            sitting.until("the move's end", |driver| {
                tantrum |= driver.show().as_deref() == Some("Tantrum!");
                driver.phase() != "Animating"
            });
        });
        sitting.expect("You won!");
        let remark = sitting.texts().into_iter().find(|text| text.starts_with('“')).unwrap();
        assert!(!remarks.contains(&remark));
        remarks.push(remark);
        sitting.keys("Space");
    }
    assert!(tantrum);
}

#[test]
fn the_help_keeps_its_secret_until_asked() {
    let mut sitting = Sitting::new("play euclid --piles 34,21 --players human,easy");
    sitting.keys("h");
    assert!(!sitting.shows("golden"));
    sitting.click("There is a secret");
    sitting.expect("golden");
}

#[test]
fn a_move_in_the_same_frame_as_an_undo_is_dropped() {
    let mut sitting = Sitting::new("play euclid --piles 89,55 --players human,human --speed instant");
    sitting.keys("Enter");
    sitting.wait(BREATH);
    let undo = sitting.control("Undo");
    sitting.send_key("Enter", true, false);
    sitting.activate(&undo);
    assert_eq!(sitting.moves(), "");
    assert!(sitting.table_agrees_with_record());
}

#[test]
fn a_deal_that_waits_for_who_starts_is_saved() {
    let mut sitting = Sitting::new("play euclid --seed 4");
    sitting.keys("Enter");
    let dealt = sitting.position();
    let mut sitting = sitting.restart("");
    sitting.keys("2 Enter");
    sitting.expect("Who starts?");
    assert_eq!(sitting.position(), dealt);
}

#[test]
fn restart_deals_as_that_game_was_dealt_whatever_is_set_today() {
    let with_deal = |deal: &str| format!("(version: 1, euclid_deal: {deal:?}, euclid_piles: [400, 7])");
    let is_typed = |position: Position| matches!(position, Position::Euclid(game) if game.piles() == [400, 7]);
    for (then, today) in [("random", "typed"), ("typed", "random"), ("choose", "typed")] {
        let mut sitting = Sitting::with_files(&[("settings.ron", with_deal(then).as_bytes())], "play euclid --seed 4");
        sitting.keys("Enter");
        let first = sitting.position();
        let sitting = sitting.restart("");
        std::fs::write(sitting.data().join("settings.ron"), with_deal(today)).unwrap();
        let mut sitting = sitting.restart("play euclid --seed 5");
        sitting.keys("Esc");
        sitting.click("Restart");
        sitting.wait(0.2);
        assert_eq!(is_typed(sitting.position()), then == "typed", "{then}");
        assert_eq!(sitting.position() == first, then == "typed", "{then}");
        assert_eq!(sitting.shows("Who starts?"), then != "random", "{then}");
    }
}

#[test]
fn undo_with_a_large_multiple_lifted_is_no_trouble() {
    let mut sitting = Sitting::new("play euclid --players human,human --piles 999,499 --moves 2 --speed instant");
    sitting.keys("Left");
    sitting.expect("Take 499 × 1");
    sitting.keys("u");
    assert_eq!(sitting.moves(), "");
}
