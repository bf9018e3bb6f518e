//! What `analyze`, `simulate` and `review` print.

use serde_json::json;

use crate::program::{json, json_of, number, text, text_of};

#[test]
fn a_finished_game_has_no_values() {
    let over = json!({
        "game": "euclid", "turn": null, "winners": [1], "legal": [], "piles": [4, 0],
        "values": {}, "value": null, "best": [], "exact": true,
    });
    assert_eq!(json("analyze euclid --piles 4,12 --moves 3"), over);
    assert_eq!(json("analyze awarchi --board 0,0,0,0,0,0,1,1,1,1,1,1 --solve")["winners"], json!([1, 2]));
}

#[test]
fn moves_are_parted_by_spaces_commas_or_line_ends_in_any_case() {
    assert_eq!(
        json("analyze skunk --moves  3-4,2-2\r\nPASS,\t6-6 "),
        json("analyze skunk --scores 11,0 --turn 2 --pot 12")
    );
}

#[test]
fn awarchi_is_estimated_to_a_depth_or_proven() {
    let shallow = json("analyze awarchi --rules kalah --beans 2 --depth 1");
    assert_eq!((&shallow["exact"], &shallow["values"]["1"]), (&json!(false), &json!(0)));
    assert_eq!(json("analyze awarchi --beans 5"), json("analyze awarchi --beans 5 --depth 10"));
    assert_eq!(json("analyze kalah --beans 2"), json("analyze kalah --beans 2 --solve --all"));
    for (options, margin) in [("--beans 1", 2), ("--beans 2", 6), ("--beans 2 --empty-capture --threads 1", 10)] {
        let proof = json(&format!("analyze awarchi --rules kalah {options} --solve"));
        assert_eq!((&proof["value"], &proof["exact"]), (&json!(margin), &json!(true)), "{options}");
    }
}

#[test]
fn a_solved_review_proves_every_move_of_a_game_that_is_not_over() {
    let review = json("review kalah --beans 3 --empty-capture --solve --moves 1 2 3");
    assert_eq!([&review["exact"], &review["state"]["exact"]], [&json!(true); 2]);
    assert_eq!(review["opening"][0], json!(2.0));
    assert!(review["steps"].as_array().unwrap().iter().all(|step| step["exact"] == json!(true)));
    let guess = text("review kalah --beans 6 --moves 2");
    assert!(guess.contains("(estimate)") && guess.contains("use --solve"), "{guess}");
}

#[test]
fn perfect_gives_nothing_away() {
    assert_eq!(json("simulate kalah --beans 2 --players perfect,master --games 2 --seed 1")["wins"], json!([2, 0]));
}

#[test]
fn the_house_rules_turn_either_game_into_the_other() {
    let analyze = |rules: &str| json(&format!("analyze awarchi --beans 6 {rules}"));
    let kalah = analyze("--sow-far-home=no --two-move-limit=no --far-capture=no --count-leftovers");
    let awarchi = analyze("--rules kalah --sow-far-home --two-move-limit --far-capture --count-leftovers=no");
    assert_ne!(kalah, awarchi);
    assert_eq!([kalah, awarchi], [analyze("--rules kalah"), analyze("--rules awarchi")]);
}

#[test]
fn a_person_gets_a_board_and_a_table() {
    let mancala = text("analyze awarchi --board 1,0,0,0,3,0,0,0,0,0,5,0 --scores 18,21 --solve");
    let board = "
  +----+----+----+----+----+----+----+----+
  |    |  0 |  5 |  0 |  0 |  0 |  0 |    |
  | 21 +----+----+----+----+----+----+ 18 |
  |    |  1 |  0 |  0 |  0 |  3 |  0 |    |
  +----+----+----+----+----+----+----+----+";
    assert!(mancala.contains(board) && mancala.contains("Add --all"), "{mancala}");
    let euclid = text("analyze euclid --piles 999,2");
    assert!(euclid.contains("999  = 499 x 2 + 1") && euclid.contains("1 to 497"), "{euclid}");
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    for table in ["skunk --players random,hold:25", "euclid --players easy,random", "awarchi --players level:2,random"]
    {
        let simulate = |options: &str| json(&format!("simulate {table} --games 1700 {options}"));
        let one = simulate("--seed 5 --threads 1");
        assert_eq!(one, simulate("--seed 5 --threads 3"));
        assert_ne!(one["wins"], simulate("--seed 6")["wins"]);
        assert_eq!(number(&one["wins"][0]) + number(&one["wins"][1]) + number(&one["draws"]), 1700.0);
    }
}

#[test]
fn a_fresh_seed_is_printed_so_that_the_run_can_be_repeated() {
    let line = "simulate dicegame --players easy,classic,random --games 500";
    let fresh = json(line);
    assert_eq!(json(&format!("{line} --seed {}", fresh["seed"])), fresh);
}

#[test]
fn a_simulation_starts_from_the_typed_position() {
    let tally = json("simulate euclid --piles 5,17 --players perfect,perfect --games 9 --moves 3");
    assert_eq!(tally["wins"], json!([0, 9]));
}

#[test]
fn a_game_that_drags_on_is_unfinished() {
    let tally = json("simulate skunk --target 300 --players hold:100,hold:100 --games 50 --seed 1");
    assert!(number(&tally["unfinished"]) > 0.0, "{tally}");
    assert_eq!(number(&tally["wins"][0]) + number(&tally["wins"][1]) + number(&tally["unfinished"]), 50.0);
}

#[test]
fn a_review_of_typed_moves_adds_up_to_the_result() {
    let start = "skunk --target 100 --scores 84,95";
    let review = json(&format!("review {start} --moves 6-6,2-2,PASS,2-2,6-6,2-3,1-4"));
    assert_eq!((&review["game"], &review["moves"]), (&json!("skunk"), &json!("6-6 2-2 pass 2-2 6-6 2-3 1-4")));
    assert_eq!(review["state"]["winners"], json!([1]));
    let net = |seat: usize| number(&review["players"][seat]["luck"]) - number(&review["players"][seat]["errors"]);
    let explained = number(&json(&format!("analyze {start}"))["value"]) + net(0) - net(1);
    assert!((explained - 1.0).abs() < 1e-9, "{explained}");
}

#[test]
fn a_review_ends_on_the_state_that_analyze_gives() {
    for game in ["awarchi --rules kalah --moves 3 6", "dicegame --scores 0,0,0 --moves 3-4 2-2 pass 5-5"] {
        assert_eq!(json(&format!("review {game}"))["state"], json(&format!("analyze {game}")));
    }
}

#[test]
fn a_saved_game_is_reviewed_under_its_players_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a game.ron");
    let save = r#"(
        version: 1, id: 7, date: "2026-12-25T18:30:00Z", start: Euclid(piles: (5, 17), turn: 1),
        players: ["human:Zoë", "easy"], seed: 1, assisted: false, counts: true, moves: "3 1 1 1 1",
    )"#;
    std::fs::write(&path, save).unwrap();
    let review = ["review", path.to_str().unwrap()];
    assert_eq!(json_of(&review), json("review euclid --piles 5,17 --moves 3 1 1 1 1"));
    let report = text_of(&review);
    assert!(report.contains("Blunder: taking 2 groups was a sure win"), "{report}");
    assert!(report.contains("Zoë let 1 sure win slip"), "{report}");
}

#[test]
fn kalah_is_a_game_in_any_case_and_takes_moves_as_they_are_published() {
    let review = json("review awarchi --rules kalah --beans 4 --moves 3 5 2 4 1");
    assert_eq!(json("review KALAH --moves 3-5 8-10 1"), review);
    assert_eq!(json("analyze Kalah --moves CE bd A"), review["state"]);
    let tally = |game| json(&format!("simulate {game} --players random,level:1 --games 50 --seed 1"));
    assert_eq!(tally("kalah"), tally("AWARCHI --rules Kalah"));
}

#[test]
fn a_file_of_moves_is_read_however_it_was_saved() {
    let (folder, moves) = (tempfile::tempdir().unwrap(), "1. 3–4; 2+2; hold\r\n2. 6—6\r\n");
    let marked = format!("\u{feff}{moves}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let ansi = encoding_rs::WINDOWS_1252.encode(moves).0.into_owned();
    for bytes in [moves.into(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), ansi] {
        let path = folder.path().join("my game.txt");
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(json_of(&["review", "skunk", "--moves-file", path.to_str().unwrap()])["moves"], "3-4 2-2 pass 6-6");
    }
}

#[test]
fn a_shared_game_is_reviewed_as_a_phone_sends_it() {
    for text in [
        "Pips1-euclid-lOTTTXNRd122ZR158ld1e7g5i653kOw1UrUSQz",
        "PIPS1−Euclid−lOTTTXNRd122ZR158ld1e7g5i653kOw1UrUSQz.",
        "Look at this. “pips1-euclid-lOTTTXNRd122ZR158ld1e7g5i653kOw1UrUSQz” :/",
    ] {
        assert_eq!(json_of(&["review", text])["moves"], "498 1", "{text}");
    }
}

#[test]
fn a_large_sum_of_errors_in_beans_is_given_per_move() {
    let review = |moves: &str| text(&format!("review kalah --beans 3 --solve --moves {moves}"));
    assert!(review("1").contains(" in all"));
    let long = review("1 1 2 2");
    assert!(long.contains(" per move"), "{long}");
}
