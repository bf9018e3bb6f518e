//! Moves as people write them.

use crate::rules::{Euclid, Player, Record, Setup, Variant};

/// The moves as the program writes them, or the refusal.
fn read(game: &str, text: &str) -> Result<String, String> {
    let variant = Variant::named(game).unwrap();
    let start =
        variant.game().set_up(&Setup { variant: Some(variant), ..Setup::default() }.with(Euclid::PILES, [97_u32, 35]));
    let mut record = Record::new(start.unwrap(), vec![Player::human(""); 2], 0).unwrap();
    record.play_text(text).map_err(|why| why.reason.english())?;
    Ok(record.moves_text())
}

#[track_caller]
fn assert_read_as(game: &str, moves: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(game, text).as_deref(), Ok(moves), "{text}");
    }
}

#[test]
fn dice_games() {
    let texts = [
        "3+4 hold 5+5 BANK",
        "3–4; Pass; 5—5; pass.",
        "1. 3-4 pass\r\n2. 5−5 pass\r\n3.",
        "1.3-4 2.pass 3)5--5 4: pass",
        "3 - 4, pass, 5 + 5, pass",
        "- 3-4\n- pass\n- 5‑5\n- pass",
        "\u{feff}\"3-4\",\"pass\"\r\n\"5-5\",\"pass\"\r\n,\r\n\u{1a}",
    ];
    assert_read_as("skunk", "3-4 pass 5-5 pass", &texts);
    assert_read_as("dicegame", "3-4 pass 5-5 pass", &texts);
}

#[test]
fn euclid() {
    assert_read_as("euclid", "2 1 3", &["2;1;3", "1. 2 1 2. 3", "1.2 2.1 3.3", "2 – 1 – 3", "1. 2 1... 1 2. 3"]);
}

#[test]
fn mancala() {
    let texts = [
        "3-5 8-10 1",
        "3–5; 2–4; 1",
        "CE bd A",
        "CEbdA.",
        "C E b d A",
        "C-E, b-d, A",
        "1. 3-5 8-10 2. 1",
        "1.CE bd 2.A",
        "3 5 b d 1",
    ];
    assert_read_as("kalah", "3 5 2 4 1", &texts);
}

#[test]
fn what_is_wrong_or_could_mean_two_things_is_refused_by_its_number() {
    for (game, text, refusal) in [
        ("kalah", "3 8", "move 2 (\"8\"): hole 8 is player 2's, but it is player 1's turn"),
        ("kalah", "CEB", "move 3 (\"CEB\"): hole B is player 1's, but it is player 2's turn"),
        ("kalah", "ce", "move 1 (\"ce\"): hole c is player 2's"),
        ("kalah", "3-5 8 1", "move 4 (\"1\"): hole 1 is player 1's"),
        ("kalah", "3-5 2 10", "move 4 (\"10\"): player 2's holes were numbered 1 to 6"),
        ("kalah", "13", "move 1 (\"13\"): a hole is 1 to 6"),
        ("kalah", "-1", "move 1 (\"-1\"): a move of Kalah is a hole"),
        ("kalah", "CG", "move 1 (\"CG\"): a move of Kalah is a hole"),
        ("kalah", "3 5 2.", "move 3 (\"2.\"): this could be"),
        ("kalah", "3. 5. 2", "move 1 (\"5.\"): this could be"),
        ("kalah", "1. 3 5 2.", "move 3 (\"2.\"): this could be"),
        ("euclid", "1.5", "move 1 (\"1.5\"): a move of Euclid is a multiple"),
        ("euclid", "2-1", "move 1 (\"2-1\"): a move of Euclid is a multiple"),
        ("skunk", "3+7", "move 1 (\"3+7\"): a die shows 1 to 6"),
        ("skunk", "3.4 5.5", "move 1 (\"3.4\"): a move of Skunk is a roll"),
    ] {
        let why = read(game, text).unwrap_err();
        assert!(why.starts_with(refusal), "{text}: {why}");
    }
}
