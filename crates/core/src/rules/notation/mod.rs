//! Parses moves, both in the program's own notation and in the looser forms that people write.

mod game_file;
mod holes;
mod move_numbers;
mod position;
#[cfg(test)]
mod tests;
mod tokens;

use std::borrow::Cow;

pub use self::game_file::WrittenGame;
use self::holes::HoleReader;
use self::move_numbers::MoveNumbers;
pub use self::position::WrittenPosition;
use super::{Game, Hole, Move, Record, Roll, RuleError};
use pips_words::text::is_dash;

/// The most characters of a bad word that an error message quotes.
const MAX_QUOTED: usize = 20;

/// How a game's moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `3-4` or `pass`.
    Dice,
    /// `2` for twice the smaller pile.
    Multiples,
    /// `1` to `6` for the mover's holes.
    Holes,
}

impl Notation {
    /// Reads a move just as the program writes it.
    pub(super) fn parse(self, game: Game, word: &str) -> Result<Move, RuleError> {
        let title = || super::Variant::from(game).title();
        match self {
            Self::Dice if word.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            Self::Dice => {
                let faces = word.split_once('-').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
                let (first, second) = faces.ok_or_else(|| RuleError::new(say!("notation-dice", game = title())))?;
                Roll::new(first, second).map(Move::Roll)
            }
            Self::Multiples => {
                word.parse().map(Move::Take).map_err(|_| RuleError::new(say!("notation-multiples", game = title())))
            }
            Self::Holes => {
                let number = word.parse().map_err(|_| RuleError::new(say!("notation-holes", game = title())))?;
                Hole::new(number).map(Move::Sow)
            }
        }
    }

    /// Whether a number on its own is a move, and so could be taken for a move's number.
    fn has_bare_numbers(self) -> bool {
        match self {
            Self::Dice => false,
            Self::Multiples | Self::Holes => true,
        }
    }
}

pub(super) fn play_text(record: &mut Record, text: &str) -> Result<(), RuleError> {
    let (game, notation) = (record.game(), record.game().traits().notation);
    let text = with_plain_dashes(text);
    let words = words(&text, notation);
    let mut numbers = MoveNumbers::new(words.clone(), notation.has_bare_numbers());
    let mut holes = HoleReader::default();
    let mut last_word = Cow::default();
    for word in words {
        let mut play = || {
            let Some(written) = numbers.move_in(&word)? else { return Ok(()) };
            match notation {
                Notation::Dice => record.play(dice_move(game, written)?).map(drop),
                Notation::Multiples => record.play(Move::parse(game, written)?).map(drop),
                Notation::Holes => holes.play(record, written),
            }
        };
        play().map_err(|reason| refusal(record, &word, &reason))?;
        last_word = word;
    }
    numbers.finish().map_err(|reason| refusal(record, &last_word, &reason))
}

/// The error for a bad next move, with its move number and the word as written.
pub(super) fn refusal(record: &Record, word: &str, reason: &RuleError) -> RuleError {
    let word = format!("{:?}", word.chars().take(MAX_QUOTED).collect::<String>());
    RuleError::new(say!("notation-refused", number = record.moves().len() + 1, word, reason = reason.to_string()))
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

fn words(text: &str, notation: Notation) -> impl Iterator<Item = Cow<'_, str>> + Clone {
    // Spreadsheets quote their cells, web pages have zero-width spaces, and DOS editors end a file with Ctrl-Z.
    let separates = |mark: char| mark.is_whitespace() || ",;，；\"“”\u{feff}\u{200b}\u{1a}".contains(mark);
    let mut words = text.split(separates).filter(|word| !word.is_empty());
    let is_face = |word: &str| word.parse::<u8>().is_ok();
    std::iter::from_fn(move || {
        // A dash on its own is a bullet, or separates two moves.
        let word = words.find(|&word| word != "-")?;
        let mut ahead = words.clone();
        if notation == Notation::Dice
            && is_face(word)
            && let (Some("-" | "+"), Some(second)) = (ahead.next(), ahead.next())
        {
            words = ahead;
            return Some(format!("{word}-{second}").into());
        }
        Some(word.into())
    })
}

fn dice_move(game: Game, word: &str) -> Result<Move, RuleError> {
    if ["hold", "bank"].iter().any(|pass| word.eq_ignore_ascii_case(pass)) {
        return Ok(Move::Pass);
    }
    Move::parse(game, word).or_else(|_| Move::parse(game, &word.replace('+', "-")))
}
