//! One cup that is played in two places.

use super::cup_and_progress::{cup_of, step_of_cup};
use super::transfer::{export, import};
use super::*;

/// The same cup in each folder, whose first leg, a game of Skunk, has begun with these choices.
fn cup_begun_with(data: &Data, choices: &[Choice]) -> Store {
    let mut store = data.open();
    store.save_cup(cup_of(2, 0));
    step_of_cup(&mut store);
    choices.iter().for_each(|&choice| play(&mut store, choice));
    flushed(store)
}

fn play(store: &mut Store, choice: Choice) {
    let mut record = store.cup().unwrap().next_game().unwrap().unwrap();
    assert!(record.position().choices().contains(&choice));
    record.play(record.move_for(choice)).unwrap();
    store.save(&record);
}

fn play_legs(store: &mut Store, legs: usize) {
    while store.cup().unwrap().results().count() < legs && step_of_cup(store) {}
    store.flush();
}

fn cups_aside(data: &Data) -> Vec<Cup> {
    let names = data.list("aside").into_iter().filter(|name| name.starts_with("aside/cup"));
    names.map(|name| formats::cup::read(&data.bytes(&name)).unwrap()).collect()
}

#[test]
fn an_import_takes_the_cup_only_if_it_has_every_move_that_was_made_here() {
    for legs in [0, 1, usize::MAX] {
        for (first_there, is_taken) in [(Choice::ROLL, true), (Choice::PASS, false)] {
            let (near, far) = (Data::new(), Data::new());
            let mut here = cup_begun_with(&near, &[Choice::ROLL]);
            let mut there = cup_begun_with(&far, &[first_there, Choice::ROLL]);
            play_legs(&mut there, legs);
            let [ours, theirs] = [&here, &there].map(|store| store.cup().unwrap().clone());
            let files = export(&mut there);
            for _ in 0..2 {
                import(&mut here, &files);
            }
            let (kept, aside) = if is_taken { (theirs, vec![]) } else { (ours, vec![theirs]) };
            assert_eq!((here.cup(), near.open().cup(), cups_aside(&near)), (Some(&kept), Some(&kept), aside), "{legs}");
        }
    }
}

#[test]
fn a_finished_cup_is_not_replaced_by_an_earlier_or_a_different_playing_of_it() {
    let near = Data::new();
    let mut here = cup_begun_with(&near, &[Choice::ROLL]);
    let earlier = export(&mut here);
    play_legs(&mut here, usize::MAX);
    let finished = here.cup().cloned();
    assert_eq!(import(&mut here, &earlier).set_aside, 0);
    for choices in [&[Choice::PASS][..], &[Choice::PASS, Choice::PASS]] {
        assert_eq!(import(&mut here, &export(&mut cup_begun_with(&Data::new(), choices))).set_aside, 1);
    }
    assert_eq!((here.cup(), cups_aside(&near).len()), (finished.as_ref(), 2));
}

#[test]
fn a_second_windows_different_moves_go_aside_before_they_are_replaced() {
    let data = Data::new();
    let (mut first, mut second) = (cup_begun_with(&data, &[]), data.open());
    play(&mut first, Choice::ROLL);
    first.flush();
    play(&mut second, Choice::PASS);
    assert_told(&mut second, &["Another copy of the game had saved a cup"]);
    play(&mut first, Choice::PASS);
    assert_told(&mut first, &["Another copy of the game had saved a cup"]);
    assert!(cups_aside(&data).contains(second.cup().unwrap()));
}
