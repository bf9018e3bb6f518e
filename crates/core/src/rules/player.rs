//! Who sits in a seat: a person, a computer with a strategy, or a distant friend.

use std::fmt;

use tinystr::TinyAsciiStr;

use super::{Game, RuleError, Seat, Variant, require};
use pips_words::Message;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Player {
    /// A person, whose name may be empty.
    Human(String),
    Computer(Strategy),
    /// Somebody at another device, whose name may be empty.
    Friend(String),
}

/// How a computer plays, as it is typed: a name such as `easy`, or a name and a number such as `level:3`. Each game
/// declares its own as constants, and gives them their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(from = "(String, u8)", into = "(String, u8)")]
pub struct Strategy {
    name: TinyAsciiStr<15>,
    /// 0 if it has none.
    number: u8,
}

/// How many rivals (computer characters) each game has.
pub const RIVALS: usize = 5;

/// The computers that can play a game, besides [`Strategy::RANDOM`].
#[derive(Debug)]
pub struct Opponents {
    /// The strategies that the game's menus offer, weakest first.
    pub ladder: &'static [Strategy],
    /// The default opponent.
    pub usual: Strategy,
    /// The strategies of each rival, weakest rival first. Each list starts with the rival's own strategy, followed by
    /// the others that are shown as that rival.
    pub rivals: [&'static [Strategy]; RIVALS],
    /// The strategies that take a number, such as `level:3`, each with its highest number.
    pub numbered: &'static [Strategy],
}

impl Opponents {
    pub fn rival(&self, rung: usize) -> Strategy {
        self.rivals[rung][0]
    }

    /// The index of the rival that plays this strategy, if any does.
    pub fn rung(&self, strategy: Strategy) -> Option<usize> {
        self.rivals.iter().position(|plays| plays.contains(&strategy))
    }

    /// The highest number that a strategy of this kind may have, if it takes one.
    pub fn highest(&self, kind: Strategy) -> Option<u8> {
        self.numbered.iter().find(|highest| highest.kind() == kind).map(|highest| highest.number)
    }

    /// The strategies that take no number.
    fn named(&self) -> impl Iterator<Item = Strategy> {
        let styles = (0..RIVALS).map(|rung| self.rival(rung)).filter(|style| !self.ladder.contains(style));
        styles.chain(self.ladder.iter().copied()).filter(|strategy| strategy.number == 0)
    }

    /// The strategy names that can be typed, for help and error messages.
    pub fn names(&self) -> Vec<Message> {
        // Numbers that rise with strength are given as a range, before the rest.
        let (ranges, others): (Vec<Strategy>, Vec<_>) =
            self.numbered.iter().partition(|&&last| self.rung(last).is_some());
        let ranges =
            ranges.iter().map(|last| say!("list-range", first = last.with(1).to_string(), last = last.to_string()));
        let others = others.iter().map(|highest| format!("{}:N", highest.kind()).into());
        ranges.chain(self.named().map(|strategy| strategy.to_string().into())).chain(others).collect()
    }
}

impl Player {
    /// Longer names are cut to this many characters.
    pub const MAX_NAME: usize = 40;

    pub fn human(name: &str) -> Self {
        Self::Human(Self::clean_name(name))
    }

    pub fn friend(name: &str) -> Self {
        Self::Friend(Self::clean_name(name))
    }

    /// Trims and shortens a name, and removes control characters, line breaks and bidirectional overrides, which could
    /// reverse the text around it.
    pub fn clean_name(name: &str) -> String {
        let is_plain = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        name.trim().chars().filter(is_plain).take(Self::MAX_NAME).collect::<String>().trim().to_owned()
    }

    /// As [`Self::parse`], but also accepts `friend:NAME`, which only appears in files.
    pub fn parse_stored(game: Game, text: &str) -> Result<Self, RuleError> {
        text.strip_prefix("friend:").map_or_else(|| Self::parse(game, text), |name| Ok(Self::friend(name)))
    }

    /// The name that a human or a distant friend gave, if any.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Human(name) | Self::Friend(name) => Some(name.as_str()).filter(|name| !name.is_empty()),
            Self::Computer(_) => None,
        }
    }

    /// The name that was given, or else the seat's.
    pub fn name_at(&self, seat: Seat) -> Message {
        self.name().map_or_else(|| seat.title(), Message::from)
    }

    /// Reads `human`, `human:NAME`, or one of this game's strategies.
    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        if kind.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::human(name));
        }
        Strategy::parse(game, text).map(Self::Computer)
    }

    pub fn strategy(&self) -> Option<Strategy> {
        match self {
            Self::Human(_) | Self::Friend(_) => None,
            Self::Computer(strategy) => Some(*strategy),
        }
    }

    /// Whether this is a person at this device.
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human(_))
    }

    pub fn is_friend(&self) -> bool {
        matches!(self, Self::Friend(_))
    }
}

impl Strategy {
    /// Every game has this one.
    pub const RANDOM: Self = Self::named("random");

    pub(super) const fn named(name: &str) -> Self {
        Self { name: TinyAsciiStr::from_utf8_lossy(name.as_bytes(), b'?'), number: 0 }
    }

    pub const fn with(self, number: u8) -> Self {
        Self { number, ..self }
    }

    /// The strategy without its number.
    #[inline]
    pub fn kind(self) -> Self {
        self.with(0)
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (text, opponents) = (text.trim().to_ascii_lowercase(), game.opponents());
        if let Some((kind, typed)) = text.split_once(':')
            && let Some(most) = opponents.highest(Self::named(kind))
        {
            let number = typed.trim().parse().unwrap_or(0);
            require((1..=most).contains(&number), || say!("player-bad-number", kind, most, typed))?;
            return Ok(Self::named(kind).with(number));
        }
        opponents.named().chain([Self::RANDOM]).find(|known| known.name == *text).ok_or_else(|| {
            let names = pips_words::one_of(&opponents.names());
            RuleError::new(say!("player-unknown", game = Variant::from(game).title(), typed = text, names))
        })
    }

    /// The name on screen. A message for this particular game overrides the general one.
    pub fn title(self, game: Game) -> Message {
        let (kind, title) = (self.name, |id: String| pips_words::message(&id, &[("number", &self.number)]));
        title(format!("opponent-{kind}-at-{}", game.name())).or(title(format!("opponent-{kind}")))
    }
}

impl From<(String, u8)> for Strategy {
    fn from((name, number): (String, u8)) -> Self {
        Self::named(&name).with(number)
    }
}

impl From<Strategy> for (String, u8) {
    fn from(strategy: Strategy) -> Self {
        (strategy.name.to_string(), strategy.number)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human(name) if name.is_empty() => f.pad("human"),
            Self::Human(name) => f.pad(&format!("human:{name}")),
            Self::Computer(strategy) => strategy.fmt(f),
            Self::Friend(name) => f.pad(&format!("friend:{name}")),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            0 => f.pad(&self.name),
            number => f.pad(&format!("{}:{number}", self.name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Euclid, Skunk};

    #[test]
    fn every_opponent_reads_back_and_has_a_title() {
        for game in Game::ALL {
            let Opponents { ladder, usual, rivals, numbered } = game.traits().opponents;
            assert!(ladder.contains(&usual) && ladder.iter().all(|rung| rivals.concat().contains(rung)));
            for strategy in [ladder, numbered, &rivals.concat(), &[Strategy::RANDOM]].concat() {
                assert_eq!(Strategy::parse(game, &strategy.to_string()), Ok(strategy));
                assert!(strategy.title(game).english().starts_with(|first: char| !first.is_lowercase()), "{strategy}");
            }
        }
        let titles =
            [Skunk::EASY, Skunk::ROLLS.with(1), Skunk::ROLLS.with(3)].map(|plays| plays.title(Game::Skunk).english());
        assert_eq!(titles, ["Terribly easy", "Roll once", "Roll 3 times"]);
        assert_eq!(Euclid::EASY.title(Game::Euclid).english(), "Easy");
    }
}
