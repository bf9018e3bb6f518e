//! Dice, beans and stones that are picked up, and what the table does around them.

use crate::app::{BREATH, TestApp};

fn start(game: &str) -> TestApp {
    let mut app = TestApp::new(&format!("play {game} --seed 1"));
    app.wait(1.0);
    app
}

fn beside([x, y]: [f32; 2], [right, down]: [f32; 2]) -> [f32; 2] {
    [x + right, y + down]
}

#[test]
fn a_drag_on_the_felt_throws_the_same_roll_as_a_key_and_the_dice_stop_elsewhere() {
    for game in ["skunk --players human,human", "dicegame --players human,human --size 390x844"] {
        let [mut dragged, mut pressed] = [start(game), start(game)];
        let (before, from) = (dragged.node("die_1"), beside(dragged.node("felt"), [0.0, 60.0]));
        dragged.swipe(from, beside(from, [-60.0, -50.0]));
        pressed.keys("Space");
        let ends = [&mut dragged, &mut pressed].map(|app| {
            app.await_turn();
            assert!(app.move_count() == 1 && app.table_agrees_with_record());
            (app.moves(), app.node("die_1"))
        });
        assert!(ends[0].0 == ends[1].0 && ends[0].1 != ends[1].1 && ends[0].1 != before, "{ends:?}");
    }
}

#[test]
fn a_drag_that_is_abandoned_does_nothing_and_a_whole_one_makes_the_move() {
    for (game, node, [near, far], played) in [
        ("skunk --players human,human --pot 20", "pot", [[20.0, 0.0], [0.0, -250.0]], "pass"),
        ("awarchi --players human,human", "hole_1_2", [[0.0, 160.0], [30.0, 20.0]], "2"),
        ("euclid --players human,human --piles 40,13", "larger", [[40.0, 20.0], [0.0, 260.0]], "2"),
    ] {
        let mut app = start(game);
        let from = app.node(node);
        app.swipe(from, beside(from, near));
        app.wait(BREATH);
        app.put_finger(from);
        app.move_finger(beside(from, far));
        app.keys("Esc Esc");
        app.lift_finger(beside(from, far));
        app.wait(1.0);
        assert!(app.move_count() == 0 && app.table_agrees_with_record() && app.screen() == "Table", "{game}");
        app.swipe(from, beside(from, far));
        assert_eq!(app.moves(), played);
    }
}

#[test]
fn the_last_move_stays_marked_and_the_other_players_holes_show_their_threats() {
    let mut app = start("oware --players human,human --board 1,2,4,4,4,4,4,4,4,4,4,1 --scores 4,4 --moves 1,1");
    app.expect("Player 2, hole 1: 0 beans, sown last");
    let hole = app.node("hole_2_4");
    app.mouse(hole, false);
    app.expect("No threat from here");
    let mut app = start("oware --players human,human --board 1,2,4,4,4,4,4,4,4,4,4,2 --scores 4,3");
    let hole = app.node("hole_2_6");
    app.touch(hole, 0.0);
    app.expect("From here Player 2 threatens to capture 5 beans");
    assert_eq!(app.move_count(), 0);
}

#[test]
fn only_the_deciding_roll_of_a_close_game_slows_down() {
    let frames_in_the_air = |scores: &str| {
        let mut app = start(&format!("skunk --players human,human --target 100 --pot 10 --scores {scores}"));
        app.key("a");
        (0..200).take_while(|_| (app.step(), !app.shows("rolled")).1).count()
    };
    let [usual, far_ahead, close] = ["20,20", "85,20", "85,90"].map(frames_in_the_air);
    assert!(usual == far_ahead && close > usual * 3 / 2 && close < 200, "{usual} {far_ahead} {close}");
}

#[test]
fn a_pad_vibrates_unless_that_is_switched_off() {
    for is_on in [true, false] {
        let settings = format!("(version: 1, vibration: {is_on})");
        let mut app = TestApp::with_files(&[("settings.ron", settings.as_bytes())], "play skunk --players human,human");
        let pad = app.plug_in_pad();
        app.pad(pad, "A", 0.0);
        let vibrations: usize = (0..20).map(|_| (app.step(), app.take_vibrations()).1).sum();
        assert_eq!(vibrations > 0, is_on);
    }
}

#[test]
fn a_rival_reaches_for_its_beans_and_each_game_ends_in_its_own_way() {
    let mut app = start("kalah --players human,level:1 --board 0,0,0,0,1,0,0,0,0,0,0,3 --scores 20,24 --turn 2");
    let (mut shows, mut has_reached) = (Vec::new(), false);
    app.until("the end", |driver| {
        shows.extend(driver.show_kind());
        has_reached |= !driver.sprites("rival_paws").is_empty();
        driver.phase() == "Over"
    });
    shows.dedup();
    assert_eq!((has_reached, &shows[..]), (true, &["ending_awarchi", "computer_win"][..]));
}
