//! Mancala games as other programs write them: OGN and PGN files, and lines of `POSITION moves …`.

use std::cmp::Ordering;

use winnow::Parser;
use winnow::combinator::opt;

use super::house_rules::with_house_rules;
use super::tokens::{Token, line_start, token};
use super::{MAX_QUOTED, WrittenPosition, with_plain_dashes};
use crate::rules::{Game, OwareEvent, Record, RuleError, Rules, Seat, Setup, Study, Variant, require};
use pips_words::Message;

/// The highest number that a hole can have. A pair with a higher one, or with 0, is a result and not two moves.
const LAST_HOLE: u32 = 12;

/// One game of a file.
#[derive(Clone, Debug, Default)]
pub struct WrittenGame {
    pub(super) tags: Vec<(String, String)>,
    /// From a line of `POSITION moves …`. The inner `None` is the usual start.
    start: Option<Option<WrittenPosition>>,
    /// The main line alone.
    moves: String,
    /// Everything after the tags, up to [`Self::MOST_ITEMS`].
    pub(super) items: Vec<Item>,
    /// The result after the last move.
    result: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Word(String),
    Annotation(String),
    Comment(String),
    OpenVariation,
    CloseVariation,
}

impl Item {
    pub(super) fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

impl WrittenGame {
    /// Room for a study's every move to have a number, an annotation, a comment and brackets.
    pub(super) const MOST_ITEMS: usize = 8 * Study::MOST_MOVES;

    /// The game that begins at this byte of the text, and where the next one begins.
    pub(super) fn read(text: &str, from: usize) -> Result<Option<(Self, usize)>, RuleError> {
        // `variations` holds the remaining text at each unclosed `(`, to give the line number in an error.
        let (mut game, mut rest, mut variations) = (Self::default(), &text[from..], Vec::new());
        let line_at = |rest: &str| text[..text.len() - rest.len()].matches('\n').count() + 1;
        while !rest.is_empty() {
            let (before, at) = (rest, text.len() - rest.len());
            let starts_a_line = variations.is_empty() && (at == 0 || text[..at].ends_with('\n'));
            let special = if starts_a_line { opt(line_start).parse_next(&mut rest).ok().flatten() } else { None };
            let next = special.map_or_else(|| token(&mut rest), Ok).map_err(|_| match before.starts_with('{') {
                true => RuleError::new(say!("notation-open-comment", line = line_at(before))),
                false => RuleError::new(say!("notation-bad-tag", line = line_at(before))),
            })?;
            if variations.is_empty() && game.is_ended_by(&next) {
                return Ok(Some((game, at)));
            }
            match next {
                Token::OpenVariation => {
                    variations.push(before);
                    game.add(Item::OpenVariation);
                }
                Token::CloseVariation if variations.pop().is_some() => game.add(Item::CloseVariation),
                // A move's number may be written `3)`.
                Token::CloseVariation => {
                    game.moves.push(')');
                    if let Some(Item::Word(number)) = game.items.last_mut() {
                        number.push(')');
                    }
                }
                Token::Semicolon if !game.tags.is_empty() => {
                    let comment;
                    (comment, rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
                    game.add(Item::Comment(comment.into()));
                }
                Token::Comment(comment) => game.add(Item::Comment(comment.into())),
                Token::Annotation(glyph) => game.add(Item::Annotation(format!(" {glyph}"))),
                Token::Word(word) => game.add_word(word, variations.is_empty()),
                Token::Tag(name, value) if variations.is_empty() => game.tags.push((name.into(), value)),
                Token::Start(start) => game.start = Some(start),
                Token::Tag(..) | Token::Semicolon | Token::Nothing => {}
            }
        }
        if let Some(open) = variations.first() {
            return Err(RuleError::new(say!("notation-open-variation", line = line_at(open))));
        }
        Ok((game.is_labelled() || !game.moves.is_empty() || game.result.is_some()).then_some((game, text.len())))
    }

    fn add(&mut self, item: Item) {
        self.items.extend((self.items.len() < Self::MOST_ITEMS).then_some(item));
    }

    /// Whether this token begins the next game.
    fn is_ended_by(&self, next: &Token) -> bool {
        let has_begun = !self.moves.is_empty() || self.result.is_some() || self.start.is_some();
        match next {
            Token::Tag(name, _) => has_begun || self.tag(&[name]).is_some(),
            Token::Start(_) => has_begun,
            Token::Word(word) => self.result.is_some() && word.contains(char::is_alphanumeric),
            _ => false,
        }
    }

    fn add_word(&mut self, written: &str, is_main_line: bool) {
        let (word, marks) = written.split_at(written.trim_end_matches(['!', '?']).len());
        let (word, is_hole) = (with_plain_dashes(word), |number| (1..=LAST_HOLE).contains(&number));
        let bare = word.trim_matches(['"', ',', '.']);
        let may_be_moves = scores(bare).is_some_and(|scores| scores.into_iter().all(is_hole));
        if is_result(bare) && (!may_be_moves || (is_main_line && self.tag(&["Result"]) == Some(bare))) {
            self.result = is_main_line.then(|| bare.into()).or(self.result.take());
        } else if self.result.is_none() {
            self.moves.extend([" ", &word].into_iter().filter(|_| is_main_line));
            self.add(Item::Word(word));
            if !marks.is_empty() {
                self.add(Item::Annotation(marks.into()));
            }
        }
    }

    /// The result after the last move, or else the one in the tags.
    pub(super) fn result(&self) -> Option<&str> {
        self.result.as_deref().filter(|&result| result != "*").or(self.tag(&["Result"]))
    }

    /// Adds the house rules of its `HouseRules` tag to a set-up of this variant.
    pub fn with_house_rules(&self, variant: Variant, setup: Setup) -> Result<Setup, RuleError> {
        with_house_rules(self.tag(&["HouseRules"]).unwrap_or_default(), variant, setup)
    }

    pub(super) fn tag(&self, names: &[&str]) -> Option<&str> {
        let named = self.tags.iter().find(|(name, _)| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name)));
        named.map(|(_, value)| value.trim())
    }

    /// Whether it has tags or a position, and so is more than a list of moves that could be any game's.
    pub fn is_labelled(&self) -> bool {
        !self.tags.is_empty() || self.start.is_some()
    }

    /// The game that its `Variant` tag names.
    pub fn variant(&self) -> Result<Option<Variant>, RuleError> {
        self.tag(&["Variant"]).filter(|name| !["", "?"].contains(name)).map(mancala_named).transpose()
    }

    /// Where it starts, unless that is the usual position.
    pub fn position(&self) -> Result<Option<WrittenPosition>, RuleError> {
        self.tag(&["FEN"]).map_or(Ok(self.start.flatten()), |written| written.parse().map(Some))
    }

    /// The player's name, or an empty string if the file gives none.
    pub fn name(&self, seat: Seat) -> &str {
        self.tag(&name_tags(seat)).filter(|&name| name != "?").unwrap_or_default()
    }

    /// Plays its moves on `record`, and returns a warning if the written game ends differently.
    ///
    /// Some programs play on after a home holds more than half of the beans. With `may_play_on`, those moves are left
    /// out.
    pub fn play(&self, record: &mut Record, may_play_on: bool) -> Result<Option<Message>, RuleError> {
        let Err(why) = record.play_text(&self.moves) else { return Ok(self.result_warning(record)) };
        let last = record.steps().last().map(|step| step.happenings()).unwrap_or_default();
        let has_majority = last.iter().any(|happening| matches!(happening.get(), Some(OwareEvent::Majority(_))));
        require(may_play_on && has_majority, || why.reason)?;
        Ok(Some(say!("notation-played-on", moves = record.moves().len())))
    }

    /// A warning if the written result differs from the replayed one. `1-0` or `0-1` for an unfinished game is a
    /// resignation, and gets no warning.
    fn result_warning(&self, record: &Record) -> Option<Message> {
        let result = self.result.as_deref().or(self.tag(&["Result"]))?;
        let [first, second] = scores(result).or((result != "*" && self.result.is_some()).then_some([0, 0]))?;
        let written: &[Seat] = match first.cmp(&second) {
            Ordering::Greater => &[Seat::FIRST],
            Ordering::Less => &[Seat::SECOND],
            Ordering::Equal => &[Seat::FIRST, Seat::SECOND],
        };
        let agrees = record.position().winners().map_or(first.max(second) <= 1, |winners| winners == written);
        (!agrees).then(|| say!("notation-other-result", result))
    }
}

fn scores(word: &str) -> Option<[u32; 2]> {
    let (first, second) = word.split_once('-')?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

pub(super) fn is_result(word: &str) -> bool {
    scores(word).is_some() || ["*", "1/2-1/2", "½-½"].contains(&word)
}

/// The tags that may hold a player's name.
pub(in crate::rules) fn name_tags(seat: Seat) -> [&'static str; 3] {
    if seat == Seat::FIRST { ["South", "P1", "White"] } else { ["North", "P2", "Black"] }
}

pub(super) fn mancala_named(name: &str) -> Result<Variant, RuleError> {
    let is_abapa = ["Oware Abapa", "Abapa"].iter().any(|known| known.eq_ignore_ascii_case(name));
    let variant = if is_abapa { Some(Game::Oware.into()) } else { Variant::named(name) };
    let name = format!("{:?}", name.chars().take(2 * MAX_QUOTED).collect::<String>());
    let is_mancala = |variant: &Variant| variant.game().is_mancala();
    variant.filter(is_mancala).ok_or_else(|| RuleError::new(say!("notation-unknown-variant", name)))
}
