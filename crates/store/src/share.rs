//! A game as one line of text, to paste into a chat: `pips1-skunk-` and then letters and digits.
//!
//! The letters and digits encode a list of numbers: how many follow, the date, the starting position, the players and
//! the moves; then a checksum. Since the text gives its own length and needs no other character, line breaks, quotation
//! marks and the words around it do no harm.

use super::date::LATEST;
use super::formats::shorten;
use super::games::Stored;
use pips_core::rules::{
    Ending, Game, Move, Notation, Player, Position, Record, Registered, Rules, Seat, for_game, in_any_game, scramble,
};
use pips_words::{Message, text::is_dash};

const TAG: &str = "pips";
/// Format 2 has the resignations and the kind of ending before the moves, and uses the current rule for Oware's cycles.
/// A game that needs none of these is written in format 1.
const NEWEST_VERSION: u32 = 2;
/// An ending is written as its place in this list.
const KINDS_OF_ENDING: [Ending; 3] = [Ending::Played, Ending::Claimed, Ending::Abandoned];
const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Numbers have a variable length: a digit below this ends a number, and any other continues it.
/// Every roll fits in one digit.
const FINAL_DIGITS: u64 = 48;
const CARRIES: u64 = DIGITS.len() as u64 - FINAL_DIGITS;
const CHECKSUM_DIGITS: usize = 6;
/// Each character of a player is XORed with this, which maps lowercase letters to numbers that fit in one digit.
const LETTERS_FIRST: u32 = 0x60;
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_CANDIDATES: usize = 8;

fn cut_short() -> Message {
    say!("share-cut-short")
}

fn garbled() -> Message {
    say!("share-garbled")
}

/// The text holds neither the id nor the seed, which would give away the rolls to come.
pub fn to_text(record: &Record) -> String {
    spell(version_for(record), record.game(), &numbers_of(record))
}

fn version_for(record: &Record) -> u32 {
    let has_new_parts =
        !record.resigned().is_empty() || !record.ending.is_played() || record.moves().contains(&Move::SKIP);
    if has_new_parts || record.outlasts_old_rules() { 2 } else { 1 }
}

pub(super) fn numbers_of(record: &Record) -> Vec<u64> {
    let mut numbers = vec![record.date, record.assisted.into()];
    numbers.extend(in_any_game!(record.start(), game => start_numbers(game)));
    // An online opponent is written as an ordinary person, since the reader of the text did not play against them.
    let plain = |player: &Player| if let Player::Friend(name) = player { Player::human(name) } else { player.clone() };
    for player in record.players().iter().map(|player| plain(player).to_string()) {
        numbers.push(player.chars().count() as u64);
        numbers.extend(player.chars().map(|letter| u64::from(u32::from(letter) ^ LETTERS_FIRST)));
    }
    if version_for(record) > 1 {
        numbers.push(record.resigned().len() as u64);
        numbers.extend(record.resigned().iter().map(|seat| seat.number() as u64));
        numbers.extend(KINDS_OF_ENDING.iter().position(|&kind| kind == record.ending).map(|place| place as u64));
    }
    numbers.extend(record.moves().iter().map(|&played| move_code(record.game(), played)));
    numbers
}

/// Reads the first valid game in a text. The game gets a new id and seed, and does not count in the statistics.
pub fn from_text(text: &str) -> Result<Record, Message> {
    find(text).unwrap_or_else(|| Err(say!("share-none", start = format!("{TAG}1-"))))
}

/// `None` if nothing in the text begins like a shared game.
pub fn find(text: &str) -> Option<Result<Record, Message>> {
    if text.len() > MAX_TEXT_BYTES {
        return text.to_ascii_lowercase().contains(TAG).then(|| Err(say!("share-too-long")));
    }
    let plain = |c: char| if is_dash(c) { '-' } else { c };
    let text: String = text.chars().map(plain).filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
    let lowercase = text.to_ascii_lowercase();
    let candidates = lowercase.match_indices(TAG).filter_map(|(at, _)| {
        let rest = &text[at + TAG.len()..];
        let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        Some((version.parse::<u32>().ok()?, rest.strip_prefix('-')?))
    });
    let outcomes = candidates.take(MAX_CANDIDATES).map(|(version, rest)| read(version, rest));
    outcomes.reduce(|first, next| if first.is_err() && next.is_ok() { next } else { first })
}

fn read(version: u32, text: &str) -> Result<Record, Message> {
    if version > NEWEST_VERSION {
        return Err(say!("share-newer", format = version));
    }
    let (name, body) = text.split_once('-').ok_or_else(cut_short)?;
    let game = Game::named(name).filter(|_| version > 0).ok_or_else(garbled)?;
    let mut digits = body.bytes().filter_map(|byte| DIGITS.iter().position(|&digit| digit == byte)).map(|at| at as u64);
    let count = read_number(&mut digits)?;
    let numbers = (0..count).map(|_| read_number(&mut digits)).collect::<Result<Vec<_>, _>>()?;
    for expected in checksum(version, game, &numbers) {
        if digits.next().ok_or_else(cut_short)? != expected {
            return Err(garbled());
        }
    }
    build(version, game, &mut Numbers(numbers.into_iter())).map_err(|why| shorten(say!("share-impossible", why)))
}

pub(super) fn spell(version: u32, game: Game, numbers: &[u64]) -> String {
    let mut digits = Vec::new();
    for mut number in [numbers.len() as u64].into_iter().chain(numbers.iter().copied()) {
        while number >= FINAL_DIGITS {
            digits.push(FINAL_DIGITS + (number - FINAL_DIGITS) % CARRIES);
            number = (number - FINAL_DIGITS) / CARRIES;
        }
        digits.push(number);
    }
    digits.extend(checksum(version, game, numbers));
    let body: String = digits.into_iter().map(|digit| char::from(DIGITS[digit as usize])).collect();
    format!("{TAG}{version}-{}-{body}", game.name())
}

fn read_number(digits: &mut impl Iterator<Item = u64>) -> Result<u64, Message> {
    let (mut number, mut weight) = (0_u64, 1_u64);
    loop {
        let digit = digits.next().ok_or_else(cut_short)?;
        number = digit.checked_mul(weight).and_then(|worth| number.checked_add(worth)).ok_or_else(garbled)?;
        if digit < FINAL_DIGITS {
            return Ok(number);
        }
        weight = weight.checked_mul(CARRIES).ok_or_else(garbled)?;
    }
}

fn checksum(version: u32, game: Game, numbers: &[u64]) -> [u64; CHECKSUM_DIGITS] {
    let hash = game.name().bytes().map(u64::from).chain(numbers.iter().copied()).fold(u64::from(version - 1), scramble);
    std::array::from_fn(|place| scramble(hash, place as u64) % DIGITS.len() as u64)
}

fn start_numbers<G: Stored>(start: &G) -> Vec<u64> {
    G::to_numbers(start.to_start()).into_iter().map(u64::from).collect()
}

fn move_code(game: Game, played: Move) -> u64 {
    for_game!(game, G => <G as Registered>::Move::parse(&played.to_string()).expect("a record's moves are legal").code())
}

/// The numbers of a shared game that have yet to be read.
pub struct Numbers(std::vec::IntoIter<u64>);

impl Numbers {
    pub(super) fn next<T: TryFrom<u64>>(&mut self) -> Result<T, Message> {
        let number = self.0.next().ok_or_else(|| say!("share-no-moves"))?;
        T::try_from(number).map_err(|_| say!("share-out-of-range", number))
    }

    pub(super) fn array<T: TryFrom<u64> + Copy + Default, const N: usize>(&mut self) -> Result<[T; N], Message> {
        let mut array = [T::default(); N];
        for item in &mut array {
            *item = self.next()?;
        }
        Ok(array)
    }

    /// Reads a length, then that many numbers.
    pub(super) fn list(&mut self) -> Result<Vec<u32>, Message> {
        (0..self.next::<u16>()?).map(|_| self.next()).collect()
    }

    fn start(&mut self, game: Game) -> Result<Position, Message> {
        Ok(for_game!(game, G => G::from_start(G::from_numbers(self)?)?.into()))
    }

    fn ending(&mut self) -> Result<Ending, Message> {
        let number: usize = self.next()?;
        KINDS_OF_ENDING.get(number).copied().ok_or_else(|| say!("share-out-of-range", number))
    }

    fn player(&mut self, game: Game) -> Result<Player, Message> {
        let text: String = self.list()?.into_iter().filter_map(|code| char::from_u32(code ^ LETTERS_FIRST)).collect();
        Ok(Player::parse(game, &text)?)
    }
}

fn build(version: u32, game: Game, numbers: &mut Numbers) -> Result<Record, Message> {
    let [date, assisted] = numbers.array::<u64, 2>()?;
    if date > LATEST {
        return Err(say!("share-too-late"));
    }
    let start = numbers.start(game)?;
    let players = (0..start.seats()).map(|_| numbers.player(game)).collect::<Result<_, _>>()?;
    let mut record = Record::new(start, players, pips_core::rules::fresh_seed())?;
    (record.date, record.assisted, record.counts) = (date, assisted > 0, false);
    let (resigned, ending) = if version > 1 { (numbers.list()?, numbers.ending()?) } else { Default::default() };
    for number in &mut numbers.0 {
        let word = for_game!(game, G => <G as Registered>::Move::word_of_code(number));
        record.play_word(&word)?;
    }
    for number in resigned {
        record.resign(Seat::try_from(number as usize)?)?;
    }
    record.ending = ending;
    Ok(if version == 1 { record.keeping_old_result() } else { record })
}
