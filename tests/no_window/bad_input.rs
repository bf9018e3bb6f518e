//! Bad input gets one message that names the cause, and exit status 2.

use crate::program::{arguments, run};

fn assert_refused(cases: &[(&str, &str)]) {
    cases.iter().for_each(|(line, cause)| assert_line_refused(&arguments(line), cause));
}

fn assert_line_refused(line: &[&str], cause: &str) {
    let output = run(line);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(cause) && message.matches("error:").count() == 1, "{line:?}: {message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{line:?}");
}

#[test]
fn a_bad_position() {
    assert_refused(&[
        ("analyze chess", "skunk, euclid, dicegame, awarchi, oware or party"),
        ("analyze oware --board 1,0,3,0,2,1,0,0,0,0,0,0 --moves 3", "must sow into it, but hole 3 does not reach it"),
        ("analyze oware --beans 3", "--beans is not an option of Oware"),
        ("analyze oware --scores 30,0", "72 beans at most"),
        ("play oware --players human,perfect", "level:1 to level:10"),
        ("analyze skunk --target 150", "100, 200 or 300"),
        ("analyze skunk --scores 1,2,3", "--scores takes 2 numbers, not 3"),
        ("analyze skunk --scores -1,2", "\"-1\" is not a whole number"),
        ("analyze skunk --scores 1,", "a number is missing"),
        ("analyze skunk --pot -4", "\"-4\" is not a whole number"),
        ("analyze skunk --pot 4294967295", "99999 at most"),
        ("analyze skunk --pot 99999999999999999999", "far too large"),
        ("analyze skunk --turn 0", "no seat 0"),
        ("analyze skunk --turn 3", "from 1 to 2"),
        ("analyze skunk --piles 3,2", "--piles is not an option of Skunk"),
        ("analyze dicegame --scores 1,2,3,4,5", "2 to 4 players, not 5"),
        ("analyze dicegame --round 11", "1 to 10"),
        ("analyze dicegame --pot 20", "needs a point"),
        ("analyze dicegame --point 13", "2 to 12"),
        ("analyze dicegame --point 9 --pot 4", "starts at the point"),
        ("analyze euclid", "--piles"),
        ("analyze euclid --piles 1000,3", "1 to 999"),
        ("analyze euclid --piles 0,3", "1 to 999"),
        ("analyze awarchi --beans 7", "1 to 6"),
        ("simulate kalah --beans 5 --players perfect,random --games 1", "perfect plays Awarchi and Kalah from 4 beans"),
        ("simulate kalah --far-capture --players random,perfect --games 1", "up to 41 beans in the holes"),
        ("analyze awarchi --board 1,2,3", "--board takes 12 numbers, not 3"),
        ("analyze awarchi --board 255,255,0,0,0,0,1,1,1,1,1,1", "72 beans at most"),
        ("analyze awarchi --scores 300,0", "72 beans at most"),
        ("analyze awarchi --rules oware", "kalah"),
        ("analyze kalah --rules awarchi", "cannot take --rules awarchi"),
        ("analyze kalah --pot 3", "--pot is not an option of Kalah"),
        ("analyze awarchi --far-capture=maybe", "yes or no"),
    ]);
}

#[test]
fn a_bad_move_is_refused_by_its_number() {
    assert_refused(&[
        ("analyze skunk --moves 3-4 7-1", "move 2 (\"7-1\"): a die shows 1 to 6"),
        ("analyze skunk --moves roll", "a roll such as 3-4"),
        ("analyze dicegame --moves pass", "move 1 (\"pass\"): nobody may pass before the first roll"),
        ("review euclid --piles 4,12 --moves 3 1", "move 2 (\"1\"): the game is already over"),
        ("review euclid --piles 4,13 --moves 4", "the multiple is 1 to 3"),
        ("play awarchi --moves 3 3", "move 2 (\"3\"): player 1's hole 3 is empty"),
    ]);
}

#[test]
fn bad_players() {
    assert_refused(&[
        ("simulate skunk --players easy,human --games 1", "only computers"),
        ("simulate skunk --players easy --games 1", "seats 2 players, not 1"),
        ("simulate skunk --players easy,expert --games 1", "no player \"expert\""),
        ("simulate skunk --players easy,rolls:11 --games 1", "1 to 10"),
        ("simulate dicegame --scores 0,0,0 --players easy,easy --games 1", "seats 3 players, not 2"),
        ("play dicegame --players human", "2 to 4 players, not 1"),
        ("play awarchi --players human,level:0", "1 to 10"),
        ("play skunk --players human:Smith,Jo,average", "a comma separates players"),
        ("play skunk --players human:Smith,Easy,average", "a comma separates players"),
    ]);
}

#[test]
fn a_bad_option() {
    assert_refused(&[
        ("analyze awarchi --depth 0", "--depth"),
        ("analyze awarchi --depth 3 --solve", "cannot be used with"),
        ("analyze awarchi --all", "--solve"),
        ("simulate skunk --players easy,easy --games 0", "at least 1 game"),
        ("simulate skunk --players easy,easy --games 1 --threads 0", "--threads"),
        ("--seed 1 simulate skunk --players easy,easy --games 1", "after its name"),
        ("--size big", "1280x720"),
        ("play skunk --size 0x0", "pixels"),
        ("play skunk --speed slow", "normal, fast or instant"),
    ]);
}

#[test]
fn nothing_to_review() {
    assert_refused(&[
        ("review skunc", "neither a file nor a game"),
        ("review missing.ron", "cannot read missing.ron"),
        ("review Cargo.toml", "cannot read Cargo.toml"),
        ("review src", "cannot read src"),
        ("review pips1-skunk-z123", "cut short"),
        ("review Pips1-skunk-z123.", "cut short"),
        ("review pips1-skunk-z123.txt", "cannot read pips1-skunk-z123.txt"),
    ]);
}

#[test]
fn a_bad_file_of_moves() {
    let folder = tempfile::tempdir().unwrap();
    for (bytes, cause) in [
        (b"3-4\r\n9-9".to_vec(), "moves.txt: move 2 (\"9-9\")"),
        (vec![b' '; (16 << 20) + 1], "limit of 16384 KiB"),
        (b"PK\x03\x04\0\0".to_vec(), "not text"),
    ] {
        let path = folder.path().join("moves.txt");
        std::fs::write(&path, bytes).unwrap();
        assert_line_refused(&["review", "skunk", "--moves-file", path.to_str().unwrap()], cause);
    }
    assert_refused(&[
        ("review skunk --moves-file missing.txt", "cannot read missing.txt"),
        ("review skunk --moves-file src", "cannot read src"),
        ("review skunk --moves-file missing.txt --moves pass", "cannot be used with"),
    ]);
}
