//! The animal who sits opposite, and the chips.

use crate::app::TestApp;

const RUNS: [&str; 6] = ["idle", "thinking", "moving", "delighted", "dismayed", "dozing"];

#[test]
fn a_rival_enjoys_a_persons_skunk_then_takes_its_turn_and_dozes_before_the_game_rests() {
    let mut app = TestApp::new("play skunk --players human,average --pot 12 --seed 3");
    app.load_pictures();
    app.keys("a");
    for act in ["delighted", "moving", "dozing"] {
        app.until(act, |driver| match act {
            // The second half of a gaze sheet shows the rival with its paws on the table.
            "moving" => driver.frames("rival_badger_gaze").iter().any(|&frame| frame >= 5),
            _ => driver.frames("rival_badger").iter().any(|frame| RUNS[frame / 8] == act),
        });
    }
    app.wait(2.0);
    assert!(!app.is_moving());
}

#[test]
fn a_rival_thinks_before_it_moves() {
    // The person's move is forced, so the rival has no feeling to show instead.
    let mut app = TestApp::new("play oware --players human,level:5 --board 0,0,0,0,0,4,4,4,4,4,4,4 --scores 10,10");
    app.load_pictures();
    app.keys("6");
    app.until("its thought", |driver| driver.frames("rival_fox").iter().any(|frame| RUNS[frame / 8] == "thinking"));
}

#[test]
fn a_rival_greets_and_has_the_last_word_unless_remarks_are_off() {
    for remarks in [true, false] {
        let settings = format!("(version: 1, remarks: {remarks})");
        let table = "play awarchi --players human,perfect --board 0,0,0,0,0,1,0,0,0,0,0,1 --scores 8,10";
        let mut app = TestApp::with_files(&[("settings.ron", settings.as_bytes())], table);
        assert_eq!(app.shows("Minerva: "), remarks);
        app.keys("6");
        app.wait_for("Minerva won!");
        assert_eq!(app.shows("may interest you") || app.shows("A pleasure"), remarks);
    }
}

#[test]
fn two_people_have_no_rival() {
    let mut app = TestApp::new("play dicegame --players human,human");
    assert!(
        ["mouse", "rabbit", "badger", "fox", "owl"].iter().all(|who| app.sprites(&format!("rival_{who}")).is_empty())
    );
}

#[test]
fn a_banked_pot_pours_into_the_score_as_chips() {
    let mut app = TestApp::new("play skunk --players human,human --pot 20");
    app.keys("f");
    let (mut most, mut highest) = (0, f32::MAX);
    app.until("the chips to land", |driver| {
        let chips = driver.sprites("prop_chip");
        (most, highest) = (most.max(chips.len()), chips.iter().map(|chip| chip[1]).fold(highest, f32::min));
        most > 0 && chips.is_empty()
    });
    assert!(most == 10 && highest < app.node("plate_1")[1], "{most} chips rose to {highest}");
}
