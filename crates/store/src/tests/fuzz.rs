//! Seeded mutations of good input. A parser must refuse in one short line, or give what it can write back.
//!
//! `PIPS_FUZZ_CASES` sets the length of a run.

use super::keeping::unusual_settings;
use super::sharing::unusual_games;
use super::*;
use crate::formats::{index, record, settings};
use pips_core::rules::Generator;

const SPLINTERS: &str = "( ) [ ] { } , : \" ' \\ r#\" /* */ // \n \r \0 \u{feff} é 🎲 - . 0 1 6 7 99999 Some( None true pass \
    1-1 human: level: NaN inf 1e99 0x #![enable(unwrap_variant_newtypes)] \\u{d800} pips1- pips";
const EDGES: [u64; 16] = [0, 1, 2, 3, 5, 7, 13, 36, 73, 255, 256, 999, 65_536, 99_999, u32::MAX as u64, u64::MAX];

struct Chance(Generator);

impl Chance {
    fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn mutate(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len() + 1);
            let end = (start + self.below(12)).min(bytes.len());
            let (gone, new): (_, Vec<u8>) = match self.below(8) {
                0 => (start..end, vec![]),
                1 => (start..(start + 1).min(end), vec![self.below(256) as u8]),
                2 => (start..start, bytes[start..end].repeat(self.below(40))),
                3 | 4 => (start..start, (*self.pick(&SPLINTERS.split(' ').collect::<Vec<_>>())).into()),
                // Changing a number keeps the syntax whole, and so reaches the checks behind it.
                _ => {
                    let first = start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                    let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    (first..first + digits, self.pick(&EDGES).to_string().into())
                }
            };
            bytes.splice(gone, new);
        }
        bytes
    }
}

/// Runs the cases, and makes sure that they meet both verdicts.
fn fuzz(case: impl Fn(&mut Chance) -> Result<(), pips_words::Message>) {
    let cases = std::env::var("PIPS_FUZZ_CASES").map_or(10_000, |cases| cases.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..cases {
        match case(&mut Chance(Generator::new(seed))).map_err(|why| why.english()) {
            Ok(()) => accepted += 1,
            Err(why) => assert!((5..400).contains(&why.chars().count()) && !why.contains(char::is_control), "{why:?}"),
        }
    }
    assert!(accepted > cases / 100 && accepted < cases * 9 / 10, "{accepted} of {cases} were accepted");
}

fn games() -> Vec<Record> {
    [&unusual_games()[..], &Game::ALL.map(|game| after(game, 1, 8)), &Game::ALL.map(|game| finished(game, 1))].concat()
}

/// Asks everything that the screens ask.
fn browse(games: Vec<Summary>) {
    let records = Records::new(games, &Default::default());
    for game in records.games() {
        records.standing(game.game);
        records.by_opponent(game.game);
        records.dice(game.game);
        records.group(game.game, &game.players);
        crate::date_text(game.date);
    }
}

fn check_game(game: &Record) {
    assert_eq!(record::read(record::write(game).as_bytes()).as_ref(), Ok(game));
    assert_eq!(substance(&share::from_text(&share::to_text(game)).unwrap()), substance(game));
    if game.is_over() {
        let entries = vec![index::Entry::new("games/a.ron".into(), game)];
        assert_eq!(index::read(index::write(&entries).as_bytes()), Ok(entries));
        browse(vec![Summary::of(game)]);
    }
}

#[test]
fn records() {
    let texts: Vec<_> = games().iter().map(record::write).collect();
    fuzz(|chance| {
        let text = chance.pick(&texts);
        record::read(&chance.mutate(text)).map(|game| check_game(&game))
    });
}

#[test]
fn shared_texts() {
    let games = games();
    fuzz(|chance| {
        let game = chance.pick(&games);
        let pasted = share::from_text(&String::from_utf8_lossy(&chance.mutate(&share::to_text(game))))?;
        assert_eq!(substance(&pasted), substance(game));
        Ok(())
    });
}

/// The checksum stops nearly every mutated text, so these cases are given a right one.
#[test]
fn shared_numbers() {
    let games = games();
    fuzz(|chance| {
        let game = chance.pick(&games);
        let mut numbers = share::numbers_of(game);
        for _ in 0..=chance.below(3) {
            let at = chance.below(numbers.len().min(50));
            match chance.below(6) {
                0 => numbers.truncate(at + 1),
                1 => numbers.insert(at, *chance.pick(&EDGES)),
                2 => numbers[at] = chance.below(128) as u64,
                _ => numbers[at] = *chance.pick(&EDGES),
            }
        }
        share::from_text(&share::spell(1, game.game(), &numbers)).map(|game| check_game(&game))
    });
}

#[test]
fn settings_files() {
    let text = settings::write(&unusual_settings());
    fuzz(|chance| {
        let (mended, _) = settings::read(&chance.mutate(&text))?;
        assert_eq!(settings::read(settings::write(&mended).as_bytes()), Ok((mended, vec![])));
        Ok(())
    });
}

#[test]
fn indexes() {
    let entry = |game| index::Entry::new("games/a.ron".into(), &finished(game, 1));
    let text = index::write(&Game::ALL.map(entry));
    fuzz(|chance| {
        let entries = index::read(&chance.mutate(&text))?;
        browse(entries.into_iter().map(|entry| entry.summary).collect());
        Ok(())
    });
}
