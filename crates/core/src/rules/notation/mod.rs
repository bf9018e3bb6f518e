//! Parses moves, both in the program's own notation and in the looser forms that people write.

mod game_file;
mod game_list;
mod holes;
mod house_rules;
mod link;
mod move_numbers;
mod ogn;
mod position;
mod study_reader;
#[cfg(test)]
mod study_tests;
#[cfg(test)]
mod tests;
mod tokens;

use std::borrow::Cow;

pub use self::game_file::WrittenGame;
pub(super) use self::game_file::name_tags;
pub use self::game_list::{GameList, Heading};
use self::move_numbers::MoveNumbers;
pub use self::position::WrittenPosition;
use super::{Choice, Game, Move, Record, RuleError};
use pips_words::{Message, text::is_dash};

/// The most characters of a bad word that an error message quotes.
const MAX_QUOTED: usize = 20;

/// A game's own type of move, and how it is written.
pub trait Notation: Copy + Into<Move> {
    /// The heading of a list of choices on the command line.
    const HEADING: &'static str;
    /// Whether a move is an amount, so that a list may give several as "1 to 5".
    const IS_AMOUNT: bool = false;
    /// Whether a number on its own is a move, and so could be taken for a move's number.
    const HAS_BARE_NUMBERS: bool = true;

    /// Reads a move just as the program writes it, in any letter case.
    fn parse(word: &str) -> Option<Self>;

    /// Says what is wrong with a word that [`Self::parse`] refuses.
    fn refusal(game: Game, word: &str) -> RuleError;

    /// A choice as an analysis lists it.
    fn name(choice: Choice) -> String {
        choice.to_string()
    }

    /// A choice in the middle of a sentence, such as "hole 3".
    fn phrase(choice: Choice) -> Message;

    /// The number that stands for this move in a shared game's text.
    fn code(self) -> u64;

    /// The move with this [`Self::code`], as it is written.
    fn word_of_code(code: u64) -> String {
        code.to_string()
    }

    fn read(game: Game, word: &str) -> Result<Self, RuleError> {
        Self::parse(word).ok_or_else(|| Self::refusal(game, word))
    }

    /// Makes a function that plays each word of one text, in any of the forms in which people write moves.
    fn reader() -> impl FnMut(&mut Record, &str) -> Result<(), RuleError> {
        |record, word| record.play(Self::read(record.game(), word)?.into()).map(drop)
    }
}

pub(super) fn play_text<Own: Notation>(record: &mut Record, text: &str) -> Result<(), RuleError> {
    let text = with_plain_dashes(text);
    let words = words(&text, record.game().has_dice());
    let (mut numbers, mut play) = (MoveNumbers::new(words.clone(), Own::HAS_BARE_NUMBERS), Own::reader());
    let mut last_word = Cow::default();
    for word in words {
        let played = numbers.move_in(&word).and_then(|written| written.map_or(Ok(()), |written| play(record, written)));
        played.map_err(|reason| refusal(record, &word, &reason))?;
        last_word = word;
    }
    numbers.finish().map_err(|reason| refusal(record, &last_word, &reason))
}

/// The error for a bad next move, with its move number and the word as written.
pub(super) fn refusal(record: &Record, word: &str, reason: &RuleError) -> RuleError {
    let word = format!("{:?}", word.chars().take(MAX_QUOTED).collect::<String>());
    RuleError::new(say!("notation-refused", number = record.moves().len() + 1, word, reason = reason.reason))
}

/// Replaces each run of dashes, of any kind, with one hyphen.
fn with_plain_dashes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if !is_dash(letter) {
            plain.push(letter);
        } else if !plain.ends_with('-') {
            plain.push('-');
        }
    }
    plain
}

fn words(text: &str, has_dice: bool) -> impl Iterator<Item = Cow<'_, str>> + Clone {
    // Spreadsheets quote their cells, web pages have zero-width spaces, and DOS editors end a file with Ctrl-Z.
    let separates = |mark: char| mark.is_whitespace() || ",;，；\"“”\u{feff}\u{200b}\u{1a}".contains(mark);
    let mut words = text.split(separates).filter(|word| !word.is_empty());
    let is_face = |word: &str| word.parse::<u8>().is_ok();
    std::iter::from_fn(move || {
        // A dash on its own is a bullet, or separates two moves.
        let word = words.find(|&word| word != "-")?;
        let mut ahead = words.clone();
        if has_dice
            && is_face(word)
            && let (Some("-" | "+"), Some(second)) = (ahead.next(), ahead.next())
        {
            words = ahead;
            return Some(format!("{word}-{second}").into());
        }
        Some(word.into())
    })
}
