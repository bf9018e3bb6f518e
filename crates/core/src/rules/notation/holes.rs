//! The ways in which mancala games are published: `3 5 2`, `3-5 8`, `CE b`, `D a+2` and `d1e2`.

use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::one_of;

use super::Notation;
use crate::rules::{Choice, Game, Hole, Record, RuleError, Rules, Seat, Variant, require};
use pips_words::Message;

impl Notation for Hole {
    const HEADING: &'static str = "Hole";

    fn parse(word: &str) -> Option<Self> {
        Self::new(word.parse().ok()?).ok()
    }

    fn refusal(game: Game, word: &str) -> RuleError {
        let out_of_range = word.parse().ok().and_then(|number| Self::new(number).err());
        out_of_range.unwrap_or_else(|| RuleError::new(say!("notation-holes", game = Variant::from(game).title())))
    }

    fn phrase(choice: Choice) -> Message {
        say!("comment-hole", hole = choice.to_string())
    }

    fn code(self) -> u64 {
        self.number().into()
    }

    fn reader() -> impl FnMut(&mut Record, &str) -> Result<(), RuleError> {
        let mut reader = HoleReader::default();
        move |record, word| reader.play(record, word)
    }
}

#[derive(Default)]
struct HoleReader {
    /// Whether the text numbers player 2's holes 7 to 12 instead of 1 to 6. `None` until player 2's first numbered
    /// move.
    counts_to_twelve: Option<bool>,
}

impl HoleReader {
    /// Plays each sowing in a word.
    fn play(&mut self, record: &mut Record, word: &str) -> Result<(), RuleError> {
        for part in word.split('-') {
            if let Ok(number) = part.parse() {
                self.play_number(record, number)?;
            } else if let Some(letters) = letters(part) {
                letters.into_iter().try_for_each(|letter| play_letter(record, letter))?;
            } else {
                return Err(RuleError::new(say!("notation-holes-written", game = record.variant().title())));
            }
        }
        Ok(())
    }

    fn play_number(&mut self, record: &mut Record, number: u8) -> Result<(), RuleError> {
        let mover = mover(record)?;
        require((1..=12).contains(&number), || say!("notation-bad-hole", number))?;
        let is_far = number > 6;
        if is_far {
            require_owner(Seat::SECOND, mover, &number.to_string())?;
        }
        // The two numberings must not be mixed. With holes 1 to 12, a 3 is player 1's hole, and reading it as player
        // 2's third hole would silently replay a different game.
        if mover == Seat::SECOND && *self.counts_to_twelve.get_or_insert(is_far) != is_far {
            return Err(RuleError::new(match is_far {
                true => say!("notation-two-numberings", number),
                false => say!("notation-near-hole-of-twelve", number),
            }));
        }
        sow(record, if is_far { number - 6 } else { number })
    }
}

/// The holes in a word such as `CEb`, `a+2` or `d1e2`, each as a letter.
fn letters(word: &str) -> Option<Vec<u8>> {
    // The number after a plus sign says how many beans the move captured.
    let hole = terminated(one_of((b'A'..=b'F', b'a'..=b'f')), opt((b'+', digit1)));
    // PlayStrategy writes the square that is sown, and then the one where the last bean lands. Its top row runs
    // backwards.
    let square = || (one_of(b'a'..=b'f'), one_of([b'1', b'2']));
    let squares = terminated(square(), square()).map(|(file, rank): (u8, u8)| {
        vec![if rank == b'1' { file.to_ascii_uppercase() } else { b'a' + (b'f' - file) }]
    });
    alt::<_, _, EmptyError, _>((squares, repeat(1.., hole))).parse(word.as_bytes()).ok()
}

fn play_letter(record: &mut Record, letter: u8) -> Result<(), RuleError> {
    let owner = if letter.is_ascii_uppercase() { Seat::FIRST } else { Seat::SECOND };
    require_owner(owner, mover(record)?, &char::from(letter).to_string())?;
    sow(record, letter.to_ascii_lowercase() - b'a' + 1)
}

fn mover(record: &Record) -> Result<Seat, RuleError> {
    record.position().turn().ok_or_else(RuleError::game_over)
}

fn require_owner(owner: Seat, mover: Seat, hole: &str) -> Result<(), RuleError> {
    require(owner == mover, || say!("notation-not-movers-hole", hole, owner = owner.number(), mover = mover.number()))
}

fn sow(record: &mut Record, hole: u8) -> Result<(), RuleError> {
    record.play(Hole::new(hole)?.into()).map(drop)
}
