//! Coach mode, and the lessons in strategy.

use pips_core::ai::{Effort, Grade, Reviewer, Work};
use pips_core::rules::{Player, Record, Seat};

use crate::app::TestApp;

const KALAH: &str = "play kalah --players human,level:1 --board 1,1,2,0,5,5,0,2,0,0,1,0 --scores 11,8 --speed instant";

fn coached(arguments: &str) -> TestApp {
    TestApp::with_files(&[("settings.ron", b"(version: 1, coach: true)")], arguments)
}

fn is_helped(app: TestApp, game: &str) -> bool {
    let save = std::fs::read_to_string(app.quit().path().join(format!("saves/{game}.ron"))).unwrap();
    pips_store::record_in(&save).unwrap().unwrap().assisted
}

#[test]
fn the_coach_is_off_until_it_is_asked_for() {
    let mut app = TestApp::new(KALAH);
    app.keys("5");
    assert!(app.moves().starts_with('5') && !is_helped(app, "kalah"));
}

#[test]
fn a_mistake_is_explained_and_offered_back() {
    let mut app = coached(KALAH);
    for answer in ["Take it back", "Play it anyway"] {
        app.keys("5");
        app.wait_for("hole 6 was better");
        assert_eq!(app.move_count(), 0);
        app.click(answer);
        app.wait(0.5);
    }
    assert!(app.moves().starts_with('5') && is_helped(app, "kalah"));
}

#[test]
fn a_good_choice_is_played_and_a_bad_roll_is_not_thrown() {
    let mut app = coached("play skunk --players human,easy --target 100 --scores 60,10 --pot 34 --speed instant");
    app.keys("a");
    app.wait_for("Rolling risked 34 points at 31% to gain 8.");
    app.keys("Esc");
    assert_eq!(app.move_count(), 0);
    app.keys("f");
    app.wait(0.3);
    assert!(app.moves().starts_with("pass"));
}

#[test]
fn two_people_are_not_coached() {
    let mut app = coached(&KALAH.replace("level:1", "human"));
    app.keys("5");
    assert!(app.moves() == "5" && !is_helped(app, "kalah"));
}

#[test]
fn every_lesson_in_strategy_is_played_to_its_end_and_teaches_only_best_moves() {
    let mut app = TestApp::new("--speed instant");
    app.keys("n");
    let lessons =
        Vec::from_iter(app.controls().into_iter().map(|control| control.text).filter(|text| text.contains(": ")));
    assert_eq!(lessons.len(), 9);
    for title in lessons {
        let entry = app.control(&title);
        app.activate(&entry);
        app.wait(0.5);
        let mut record = Record::new(app.position(), vec![Player::human(""); 2], 0).unwrap();
        for _ in 0..5 {
            let texts = app.texts().join(" ").to_lowercase();
            let hole = texts
                .rsplit_once("sow hole ")
                .map_or_else(|| texts.rsplit_once("now hole "), Some)
                .or_else(|| texts.split_once("hole ").filter(|_| texts.contains("sow it")))
                .map(|(_, rest)| &rest[..1]);
            match (app.turn(), hole) {
                _ if app.shows("Done") => break,
                (Some(1), _) => app.keys("1 2 3 4 5 6".split(' ').find(|&key| Some(key) == hole).unwrap_or("6")),
                _ => app.click("Next"),
            }
            app.wait(0.5);
        }
        record.play_text(&app.moves()).unwrap();
        let review = Reviewer::new(&record, Effort::Quick).finish();
        let taught = Vec::from_iter(review.moves.iter().filter(|it| it.step.seat == Seat::FIRST).map(|it| it.grade));
        assert!(!taught.is_empty() && taught.iter().all(|&grade| grade <= Grade::Best), "{title}: {taught:?}");
        app.click("Done");
        app.wait(0.5);
    }
}
