//! The games of a file, found a few at a time. Only their headings are kept, so a file of thousands takes little memory.

use std::sync::Arc;

use super::WrittenGame;
use crate::rules::{RuleError, Seat};

/// What a list shows of a game. Each part is empty if the file does not give it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    pub event: String,
    pub names: [String; 2],
    pub variant: String,
    pub date: String,
    pub result: String,
}

#[derive(Clone)]
pub struct GameList {
    text: Arc<str>,
    /// Where each game begins in the text, and its heading.
    games: Vec<(usize, Heading)>,
    read: usize,
    has_labels: bool,
}

impl WrittenGame {
    pub fn heading(&self) -> Heading {
        let known =
            |value: Option<&str>| value.filter(|value| !value.starts_with(['?', '*'])).unwrap_or_default().into();
        let [event, variant, date] = ["Event", "Variant", "Date"].map(|name| known(self.tag(&[name])));
        let names = [Seat::FIRST, Seat::SECOND].map(|seat| self.name(seat).into());
        Heading { event, names, variant, date, result: known(self.result()) }
    }
}

impl GameList {
    pub const MOST_GAMES: usize = 100_000;

    /// A list with no games yet: [`Self::read_next`] finds them.
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), games: Vec::new(), read: 0, has_labels: false }
    }

    /// Every game in the text. A plain list of moves is one game with no tags.
    pub fn whole(text: &str) -> Result<Self, RuleError> {
        let mut list = Self::new(text);
        while list.read_next()? {}
        Ok(list)
    }

    /// Reads one more game, and returns whether there was one.
    pub fn read_next(&mut self) -> Result<bool, RuleError> {
        let Some((game, end)) = WrittenGame::read(&self.text, self.read)? else { return Ok(false) };
        crate::rules::require(self.games.len() < Self::MOST_GAMES, || {
            say!("notation-too-many-games", most = Self::MOST_GAMES)
        })?;
        self.games.push((std::mem::replace(&mut self.read, end), game.heading()));
        self.has_labels |= game.is_labelled();
        Ok(true)
    }

    /// The share of the text that has been read.
    pub fn progress(&self) -> f32 {
        self.read as f32 / self.text.len().max(1) as f32
    }

    /// Whether any game [is labelled](WrittenGame::is_labelled).
    pub fn has_labels(&self) -> bool {
        self.has_labels
    }

    pub fn headings(&self) -> impl ExactSizeIterator<Item = &Heading> {
        self.games.iter().map(|(_, heading)| heading)
    }

    pub fn game(&self, index: usize) -> Option<WrittenGame> {
        WrittenGame::read(&self.text, self.games.get(index)?.0).ok()?.map(|(game, _)| game)
    }
}
