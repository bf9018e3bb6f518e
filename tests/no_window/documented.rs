//! The options and JSON fields that the command line's manual promises. Scripts rely on them.

use crate::program::{arguments, json, run, text};

const POSITIONS: [(&str, &str, &str); 4] = [
    ("skunk --target 100 --scores 84,95 --pot 4 --turn 2", "rolls:2,hold:20", "2-2"),
    ("dicegame --round 10 --scores 210,230 --turn 2 --point 7 --pot 22", "classic,expert", "2-2"),
    ("euclid --piles 34,21 --turn 1", "challenging,perfect", "1"),
    (
        "awarchi --rules kalah --beans 1 --board 1,0,2,0,0,1,0,1,0,0,2,1 --scores 3,4 --turn 1 --sow-far-home \
         --two-move-limit=yes --far-capture=no --empty-capture=on --count-leftovers=false",
        "level:3,master",
        "1",
    ),
];

fn assert_has_fields(object: &serde_json::Value, fields: &str) {
    for field in fields.split(' ') {
        assert!(object.get(field).is_some(), "{object} lacks {field}");
    }
}

#[test]
fn every_option_of_the_commands_is_taken_and_every_field_given() {
    let layouts = ["target scores pot", "round scores point pot", "piles", "board scores"];
    for ((game, players, moves), layout) in POSITIONS.into_iter().zip(layouts) {
        for search in ["--depth 2", "--solve --all --threads 2 --data-dir unused"] {
            let state = json(&format!("analyze {game} {search} --moves {moves}"));
            assert_has_fields(&state, &format!("game turn winners legal values value best exact {layout}"));
        }
        let tally = json(&format!("simulate {game} --players {players} --games 2 --seed 1 --threads 1"));
        assert_has_fields(&tally, "games seed wins draws unfinished max_turns");
        let review = json(&format!("review {game} --moves {moves}"));
        assert_has_fields(&review, "game moves state players exact opening steps turning_points");
        assert_has_fields(&review["players"][0], "luck errors");
        assert_has_fields(&review["steps"][0], "seat move best grade error luck standings");
    }
    assert!(text("--version").starts_with("pips-and-pebbles "));
    assert!(text("tables --help").contains("<DIR>"));
}

/// Each line has one fault that is found after its options are read, so that no window opens.
#[test]
fn every_option_of_the_window_is_taken() {
    let window = "--pack pocket --size 800x600 --mute --speed fast --seed 1 --data-dir unused";
    let complaint = |line: String| String::from_utf8(run(&arguments(&line)).stderr).unwrap();
    assert!(complaint(format!("{window} analyze skunk")).contains("are the window's"));
    for (game, ..) in POSITIONS {
        let said = complaint(format!("play {game} {window} --players human:Ada,random --moves x"));
        assert!(said.contains("move 1"), "{said}");
    }
}

#[cfg(feature = "packs")]
#[test]
fn the_pack_commands_are_there() {
    for command in ["list", "new", "check"] {
        assert!(text(&format!("pack {command} --help")).contains(&format!("pack {command}")));
    }
}
