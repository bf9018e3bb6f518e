//! Mancala games and positions as other programs write them.

use std::process::Output;

use serde_json::{Value, json};

use crate::program::{json_of, run};

/// A game that player 2 wins with its last move, in the program's own notation.
const PLAIN: &str = "5 1 6 6 4 5 3 3 2 2 1 4";
const LETTERS: &str = "EaFfDeCcBbAd";
const NUMBERED: &str = "1. E a 2. F f 3. D e+3 4. C c+8 5. B b+9 6. A+3 d+11";
const SQUARES: &str = "1. e1d2 f2a2 2. f1b2 a2e1 3. d1d2 b2e1 4. c1d2 d2f1 5. b1d2 e2f1 6. a1d2 c2f1";

/// `FILE` among the arguments stands for a file with this text.
fn run_on(text: &str, arguments: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap();
    run(&Vec::from_iter(arguments.split(' ').map(|word| if word == "FILE" { path } else { word })))
}

/// What is printed as JSON, and the warnings.
#[track_caller]
fn read(text: &str, arguments: &str) -> (Value, String) {
    let output = run_on(text, &format!("{arguments} --json"));
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{text}: {warnings}");
    (serde_json::from_slice(&output.stdout).unwrap(), warnings)
}

#[track_caller]
fn assert_refused(text: &str, arguments: &str, reason: &str) {
    let output = run_on(text, arguments);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && complaint.contains(reason), "{text}: {complaint}");
}

const ANALYZE: &str = "analyze oware --depth 1 --moves-file FILE";

fn after(options: &[&str]) -> Value {
    json_of(&[&["analyze", "oware", "--depth", "1"], options].concat())
}

#[test]
fn every_way_of_writing_a_game_gives_the_same_game() {
    let end = after(&["--moves", PLAIN]);
    assert_eq!(end["winners"], json!([2]));
    let result = format!("{}-{}", end["scores"][0], end["scores"][1]);
    let annotated =
        NUMBERED.replacen(" 2. ", " {A (good) move.\n[%clk 0:09:58]} (1... a!? 2. B (2. C) $2) ; or not\n2. ", 1);
    for text in [
        NUMBERED.to_owned(),
        format!("{NUMBERED} {result}"),
        format!(
            "[Variant \"Oware Abapa\"]\n[Event \"The \\\"Open\\\"\"]\n[Result \"{result}\"]\n\n{annotated} {result}\n"
        ),
        format!("\u{feff}% exported\r\n[Variant “Oware”]\r\n[P1 \"Ama\"]\r\n\r\n{SQUARES} 0–1\r\n"),
        format!("[FEN \"4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1\"] {LETTERS} *"),
        format!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves {LETTERS}"),
        format!("# A comment\nposition startpos moves {LETTERS}\n"),
    ] {
        assert_eq!(read(&text, ANALYZE), (end.clone(), String::new()), "{text}");
    }
}

#[test]
fn a_files_own_position_and_variant_count() {
    let expected = after(&["--board", "1,0,0,0,2,3,2,1,2,0,0,0", "--scores", "20,17", "--turn", "2", "--moves", "3"]);
    for text in [
        "[FEN \"1-0-0-0-2-3-2-1-2-0-0-0-20-17-N\"]\n1... c",
        "position fen 3,2S,1S,2S/1S,3,2S,3S 20 17 N 50 moves d2b2",
    ] {
        assert_eq!(read(text, ANALYZE).0, expected);
        assert_eq!(read(text, "review FILE").0["state"]["board"], expected["board"]);
        assert_refused(text, &format!("{ANALYZE} --turn 1"), "a starting position of its own");
    }
    let (kalah, own) = ("[Variant \"Kalah\"]\n1. CF", "analyze awarchi --depth 1 --moves-file FILE");
    assert_eq!(read(kalah, own).0, json_of(&["analyze", "kalah", "--depth", "1", "--moves", "3 6"]));
    assert_refused(kalah, ANALYZE, "this is a game of Kalah, not Oware");
    assert_refused("[Variant \"Togyzkumalak\"] 1. a1b1", "review FILE", "its variant is \"Togyzkumalak\"");
}

#[test]
fn one_game_of_several_is_chosen_by_its_number() {
    for text in [
        "[Round \"1\"]\n1. A *\n\n[Round \"2\"]\n1. B\n[Round \"3\"]\n1. C",
        "startpos moves A\nstartpos moves B\nstartpos moves C",
    ] {
        assert_eq!(read(text, &format!("{ANALYZE} --game 2")).0, after(&["--moves", "2"]));
        assert_eq!(read(text, "review FILE --game 3").0["moves"], "3");
        assert_refused(text, ANALYZE, "there are 3 games");
        assert_refused(text, "review FILE", "there are 3 games");
        assert_refused(text, &format!("{ANALYZE} --game 4"), "there is no game 4");
    }
}

#[test]
fn a_record_that_ends_otherwise_than_the_game_is_read_with_a_warning() {
    for (text, warning) in [
        (format!("{LETTERS}AaBb"), "what is written after that is left out"),
        (format!("{LETTERS} 25-23"), "the written result is 25-23"),
    ] {
        let (end, warnings) = read(&text, ANALYZE);
        assert!(end == after(&["--moves", PLAIN]) && warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn review_names_the_players_that_the_tags_name() {
    let output = run_on("[South \"Ama\"]\n[North \"?\"]\n1. A a", "review FILE");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("Ama to move") && text.contains("Player 2"), "{text}");
}

#[test]
fn a_file_that_cannot_be_read_gets_its_cause() {
    for (text, reason) in [
        ("[Event \"?\"]\n[Round 1]\n1. A", "line 2: a tag is written like"),
        ("1. A a\n2. B {so far", "line 2: a comment begins here and is never closed"),
        ("1. A (1. B (1. C) a", "line 1: a variation begins here and is never closed"),
        ("[FEN \"4-4-4-S\"] 1. A", "a position is written like"),
        ("1. a2b2", "hole f is player 2's, but it is player 1's turn"),
    ] {
        assert_refused(text, ANALYZE, reason);
    }
    for game in ["oware", "skunk", "euclid --piles 9,2"] {
        for empty in ["", "\u{feff} \r\n"] {
            assert_refused(empty, &format!("analyze {game} --moves-file FILE"), "the file holds no moves");
        }
    }
    for list in [PLAIN, NUMBERED, "3-4 pass"] {
        assert_refused(list, "review FILE", "say which game they are of: review GAME --moves-file");
    }
}

#[test]
fn a_board_is_read_with_spaces_and_as_a_whole_position() {
    let holes = "1,0,0,0,2,3,2,1,2,0,0,0";
    let expected = after(&["--board", holes, "--scores", "20,17"]);
    for board in ["1 0 0 0 2 3  2 1 2 0 0 0", " 1, 0, 0, 0, 2, 3 2, 1, 2, 0, 0, 0"] {
        assert_eq!(after(&["--board", board, "--scores", "20 17"]), expected);
    }
    for board in ["1-0-0-0-2-3-2-1-2-0-0-0-20-17-S", "3,2S,1S,2S/1S,3,2S,3S 20 17 S 50"] {
        assert_eq!(after(&["--board", board]), expected);
    }
    assert_refused("", "analyze oware --board 1-0-0-0-2-3-2-1-2-0-0-0-20-17", "a position is written like");
    let with_turn = "analyze oware --board 1-0-0-0-2-3-2-1-2-0-0-0-20-17-S --turn 2";
    assert_refused("", with_turn, "leave out --scores and --turn");
}

#[test]
fn a_written_review_is_the_same_game_with_its_house_rules_and_reasons() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("review.ogn");
    let review = |game: &str| {
        run(&[&crate::program::arguments(game)[..], &["--json", "--write", file.to_str().unwrap()]].concat())
    };
    let first: Value =
        serde_json::from_slice(&review("review kalah --beans 2 --empty-capture --moves 1 1 2 2 3").stdout).unwrap();
    let text = std::fs::read_to_string(&file).unwrap();
    assert_eq!(read(&text, "review FILE").0, first);
    let steps = first["steps"].as_array().unwrap();
    let is_error = |step: &&Value| step["error"].as_f64() > Some(0.0);
    assert!(steps.iter().any(|step| is_error(&step)) && text.contains("[HouseRules \"empty-capture\"]"));
    for step in steps {
        assert_eq!((step["reason"].is_string(), step["line"].is_string()), (is_error(&step), is_error(&step)));
        assert!(text.replace('\n', " ").contains(step["reason"].as_str().unwrap_or_default()));
    }
    for (game, why) in
        [("review kalah --beans 1 --moves 1", "exists already"), ("review skunk --moves 3-4", "not Skunk")]
    {
        assert!(String::from_utf8_lossy(&review(game).stderr).contains(why));
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_review_does_not_depend_on_its_threads() {
    let [one, four] =
        [1, 4].map(|threads| read(PLAIN, &format!("review oware --moves-file FILE --threads {threads}")).0);
    assert_eq!(one, four);
}

#[test]
fn a_written_review_keeps_what_its_source_said() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("review.ogn");
    read("[Event \"Club\"]\n1. F f {mine} (1... a) 2. B 0-1", &format!("review FILE --write {}", file.display()));
    let text = std::fs::read_to_string(file).unwrap().replace('\n', " ");
    assert!(["[Event \"Club\"]", "{mine", "( 1... a", "0-1"].iter().all(|part| text.contains(part)), "{text}");
}
