use super::*;
use crate::rules::{Player, Position, Record};

fn played(seats: usize, has_safe_start: bool, moves: &str) -> Result<Party, String> {
    let mut record =
        Record::new(Party::new(seats, has_safe_start).unwrap().into(), vec![Player::human(""); seats], 0).unwrap();
    record.play_text(moves).map_err(|why| why.reason.english())?;
    let Position::Party(game) = *record.position() else { unreachable!() };
    assert_eq!(record.is_over(), game.turn().is_none());
    Ok(game)
}

fn state(game: Party) -> (u8, Vec<u32>, u32, Vec<usize>) {
    (game.round(), game.scores(), game.pot(), game.standing().map(Seat::number).collect())
}

#[test]
fn a_one_takes_the_pot_and_two_take_the_score_of_those_who_stand() {
    let after = |moves| state(played(3, false, moves).unwrap());
    assert_eq!(after("3-4 sit:2 5-5"), (1, vec![0, 7, 0], 17, vec![1, 3]));
    assert_eq!(after("3-4 sit:2 5-5 sit:3 1-6"), (2, vec![0, 7, 17], 0, vec![1, 2, 3]));
    assert_eq!(after("3-4 SIT:2 5+5 sit:3 1-6 2-2 sit:3 1-1"), (3, vec![0, 0, 21], 0, vec![1, 2, 3]));
    assert_eq!(after("6-6 sit:1 sit:3 sit:2 1-1"), (3, vec![0, 0, 0], 0, vec![1, 2, 3]));
}

#[test]
fn five_rounds_end_the_game_for_one_player_or_forty() {
    let alone = played(1, false, "1-2 1-2 1-2 1-2 6-6 sit:1").unwrap();
    assert_eq!((state(alone), alone.winners()), ((5, vec![12], 0, vec![]), Some(vec![Seat::FIRST])));
    let crowd = played(40, false, "2-2 sit:40 sit:7 1-2 1-2 1-2 1-2 1-2").unwrap();
    assert_eq!(Vec::from_iter(crowd.winners().unwrap().into_iter().map(Seat::number)), [7, 40]);
}

#[test]
fn a_safe_start_spares_only_the_first_roll() {
    assert_eq!(state(played(1, true, "1-1 1-5 2-2").unwrap()), (1, vec![0], 4, vec![1]));
    assert_eq!(state(played(1, true, "2-2 1-5").unwrap()), (2, vec![0], 0, vec![1]));
}

#[test]
fn an_impossible_move_is_refused_with_its_cause() {
    for (moves, cause) in [
        ("sit:1", "everyone stands for a round's first roll"),
        ("2-2 sit:1 sit:1", "player 1 is sitting"),
        ("2-2 sit:3", "there is no seat 3"),
        ("2-2 sit:41", "there is no seat 41"),
        ("2-2 pass", "such as sit:2"),
        ("2-7", "a die shows 1 to 6"),
        (&"6-6 ".repeat(834), "10008"),
    ] {
        let why = played(2, false, moves).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn removing_a_player_changes_nobody_elses_score() {
    let mut record = Record::new(Party::new(3, false).unwrap().into(), vec![Player::human(""); 3], 0).unwrap();
    record.play_text("3-4 sit:1 2-2 sit:3 6-6 1-1  5-5 sit:2 2-3 sit:3").unwrap();
    let smaller = Party::without_seat(&record, Seat::SECOND).unwrap();
    assert_eq!(smaller.moves_text(), "3-4 sit:1 2-2 sit:2 5-5 2-3 sit:2");
    assert_eq!((state(Party::of(smaller.position()).unwrap()), smaller.id), ((2, vec![7, 26], 15, vec![1]), record.id));
}
