//! A game copied as text and pasted back.

use super::*;
use crate::share::{from_text, spell, to_text};
use pips_core::rules::Ending;

/// Games from typed positions, with every option away from its default.
pub(super) fn unusual_games() -> [Record; 4] {
    let board = [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
    let rules = HouseRules { two_move_limit: true, empty_capture: true, ..HouseRules::KALAH };
    let awarchi = Awarchi::at(rules, board, [7, 9], Seat::SECOND).unwrap().as_last_move();
    let dicegame = Dicegame::at(9, &[210, 0, 99_999], Seat::SECOND, Some(7), 22).unwrap();
    let skunk = Skunk::at(300, [112, 131], 23, Seat::SECOND).unwrap();
    let mut games = [
        scripted(Position::Skunk(skunk), r##"hold:20,human:Zoë 骰子 🎲 "#\"##, "6-6 pass 1-1"),
        scripted(Position::Euclid(Euclid::new([2, 999], Seat::SECOND).unwrap()), "human,perfect", "498 1"),
        scripted(Position::Dicegame(dicegame), "human:Ada,human:Bo: the Bold,expert", "2-3 pass 6-1"),
        scripted(Position::Awarchi(awarchi), "level:10,master", "1 2"),
    ];
    for (game, id) in games.iter_mut().zip(1..) {
        (game.id, game.date, game.seed, game.assisted, game.counts) = (id, 1_798_223_400, u64::MAX, true, false);
    }
    games
}

#[test]
fn a_pasted_game_is_the_same_game_but_does_not_count_or_know_the_dice_to_come() {
    let played = (0..200).map(|number| after(game_numbered(number), number, number as usize));
    for game in played.chain(unusual_games()) {
        let pasted = from_text(&to_text(&game)).unwrap();
        assert_eq!(substance(&pasted), substance(&game));
        assert!(!pasted.counts && pasted.id != game.id && pasted.seed != game.seed);
    }
}

#[test]
fn a_move_takes_one_character() {
    for game in [Game::Skunk, Game::Dicegame, Game::Awarchi].map(|game| finished(game, 1)) {
        assert!(to_text(&game).len() < game.moves().len() + 90, "{}", to_text(&game));
    }
}

#[test]
fn what_a_chat_or_a_mail_does_to_the_text_does_no_harm() {
    let game = finished(Game::Dicegame, 1);
    let text = to_text(&game);
    let lines: Vec<_> = text.as_bytes().chunks(11).map(String::from_utf8_lossy).collect();
    for pasted in [
        format!("\u{feff}Look at this Pips & Pebbles game: \"{text}\". Robbed!"),
        lines.join("\r\n> "),
        text.replace('-', "\u{2011}").replacen('p', "P", 1),
        format!("{}... sorry, here is all of it: {text}", &text[..30]),
    ] {
        assert_eq!(substance(&from_text(&pasted).unwrap()), substance(&game), "{pasted}");
    }
    let data = Data::new();
    data.put("game.txt", &text);
    assert_eq!(substance(&data.read_game("game.txt").unwrap()), substance(&game));
}

#[test]
fn every_cut_and_every_wrong_missing_or_extra_character_is_refused() {
    for text in Game::ALL.map(|game| to_text(&after(game, 1, 30))) {
        let body = text.rfind('-').unwrap() + 1;
        for at in body..text.len() {
            let (head, tail) = text.split_at(at);
            assert!(from_text(head).unwrap_err().english().contains("cut short"));
            let other = if tail.starts_with('Z') { '3' } else { 'Z' };
            for garbled in [
                format!("{head}{other}{}", &tail[1..]),
                format!("{head}{}", &tail[1..]),
                format!("{head}{other}{tail}"),
            ] {
                let why = from_text(&garbled).unwrap_err().english();
                assert!(why.contains("garbled") || why.contains("cut short"), "{garbled}: {why}");
            }
        }
    }
}

#[test]
fn other_refusals_give_their_reason() {
    let text = to_text(&finished(Game::Skunk, 1));
    let human = [5, 8, 21, 13, 1, 14];
    let illegal = spell(1, Game::Euclid, &[&[0, 0, 1, 12, 5][..], &human, &human, &[2, 3]].concat());
    for (pasted, reason) in [
        ("", "no shared game"),
        ("pips and pebbles", "no shared game"),
        (&text.replace("pips1", "pips3"), "format 3, from a newer version"),
        (&text.replace("pips1", "pips2"), "garbled"),
        (&text.replace("skunk", "dicegame"), "garbled"),
        (&text.repeat(10_000), "too long"),
        (&spell(1, Game::Skunk, &[0, 0, 1, 150, 0, 0, 0]), "not 150"),
        (&spell(1, Game::Euclid, &[u64::MAX, 0]), "past the year 9999"),
        // Found by fuzzing: the name, here with a line end in it, was quoted as it came.
        (&spell(1, Game::Euclid, &[0, 0, 1, 12, 5, 3, 1, 0x6a, 2]), "no player \"a b\""),
        (&illegal, "move 2 (\"3\")"),
    ] {
        let why = from_text(pasted).unwrap_err().english();
        assert!(why.contains(reason), "{why}");
    }
}

#[test]
fn a_pasted_game_keeps_its_resignations() {
    let [_, _, mut of_three, mut of_two] = unusual_games();
    of_three.resign(Seat::SECOND).and_then(|()| of_two.resign(Seat::FIRST)).unwrap();
    for (game, winners) in [(of_three, None), (of_two, Some(vec![Seat::SECOND]))] {
        let pasted = from_text(&to_text(&game)).unwrap();
        assert_eq!(substance(&pasted), substance(&game));
        assert_eq!((pasted.resigned(), pasted.winners()), (game.resigned(), winners));
    }
}

#[test]
fn a_pasted_game_is_still_claimed_or_abandoned() {
    let [_, _, mut abandoned, mut claimed] = unusual_games();
    claimed.resign(Seat::FIRST).unwrap();
    (claimed.ending, abandoned.ending) = (Ending::Claimed, Ending::Abandoned);
    for game in [claimed, abandoned] {
        let pasted = from_text(&to_text(&game)).unwrap();
        assert_eq!((pasted.ending, pasted.winners()), (game.ending, game.winners()));
    }
}
