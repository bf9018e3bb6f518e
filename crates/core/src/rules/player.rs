//! Who sits in a seat: a person, a computer with a strategy, or a distant friend.

use std::fmt;

use super::{Game, RuleError, Seat, Variant, require};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Player {
    /// A person, whose name may be empty.
    Human(String),
    Computer(Strategy),
    /// Somebody at another device, whose name may be empty.
    Friend(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum Strategy {
    Random,
    /// Picks the move that leaves the opponent least to take.
    Timid,
    /// Takes as much as it can.
    Greedy,
    /// Looks ahead, but overvalues its own captures.
    Hungry,
    Easy,
    Average,
    Challenging,
    Classic,
    Expert,
    Perfect,
    /// Rolls this many times, then passes.
    Rolls(u8),
    /// Passes at a pot of this size.
    Hold(u8),
    /// Looks this many sowings ahead.
    Level(u8),
    Master,
    /// Adds random error to its move values. A higher skill has a smaller error.
    Skill(u8),
}

/// How many rivals (computer characters) each game has.
pub const RIVALS: usize = 5;

/// The computers that can play a game, besides [`Strategy::Random`].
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
    pub numbered: &'static [(fn(u8) -> Strategy, u8)],
}

impl Opponents {
    /// The opponents of Awarchi and Kalah.
    pub(super) const LEVELS: Self = {
        use Strategy::{Greedy, Hungry, Level, Master, Perfect, Skill, Timid};
        Self {
            ladder: &[Skill(1), Skill(2), Skill(3), Skill(4), Skill(5), Skill(6), Skill(7), Skill(8), Master, Perfect],
            usual: Skill(4),
            rivals: [
                &[Skill(1), Strategy::Random, Skill(2)],
                &[Timid, Skill(3), Level(1)],
                &[Greedy, Skill(4), Skill(5), Level(2), Level(3), Level(4)],
                &[Hungry, Skill(6), Skill(7), Skill(8), Level(5), Level(6), Level(7), Level(8), Level(9), Level(10)],
                &[Perfect, Master],
            ],
            numbered: &[(Skill, 8), (Level, 10)],
        }
    };

    pub fn rival(&self, rung: usize) -> Strategy {
        self.rivals[rung][0]
    }

    /// The index of the rival that plays this strategy, if any does.
    pub fn rung(&self, strategy: Strategy) -> Option<usize> {
        self.rivals.iter().position(|plays| plays.contains(&strategy))
    }

    /// The strategies that take no number.
    fn named(&self) -> impl Iterator<Item = Strategy> {
        let styles = (0..RIVALS).map(|rung| self.rival(rung)).filter(|style| !self.ladder.contains(style));
        styles.chain(self.ladder.iter().copied()).filter(|strategy| strategy.number().is_none())
    }

    /// The strategy names that can be typed, for help and error messages.
    pub fn names(&self) -> Vec<String> {
        let named = self.named().map(|strategy| strategy.to_string());
        let is_range =
            |(make, _): &(fn(u8) -> Strategy, u8)| matches!(make(1), Strategy::Level(_) | Strategy::Skill(_));
        let (ranges, others): (Vec<_>, Vec<_>) = self.numbered.iter().copied().partition(is_range);
        let ranges = ranges
            .iter()
            .map(|&(make, most)| say!("list-range", first = make(1).to_string(), last = make(most).to_string()));
        let others = others.iter().map(|(make, _)| format!("{}:N", make(1).kind()));
        ranges.chain(named).chain(others).collect()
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
    pub fn name_at(&self, seat: Seat) -> String {
        self.name().map_or_else(|| seat.title(), str::to_owned)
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
    /// The opponents that a game's menus offer, weakest first.
    pub fn ladder(game: Game) -> Vec<Self> {
        game.traits().opponents.ladder.into()
    }

    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (text, opponents) = (text.trim().to_ascii_lowercase(), &game.traits().opponents);
        if let Some((kind, typed)) = text.split_once(':')
            && let Some(&(make, most)) = opponents.numbered.iter().find(|(make, _)| make(1).kind() == kind)
        {
            let number = typed.trim().parse().unwrap_or(0);
            require((1..=most).contains(&number), || say!("player-bad-number", kind, most, typed))?;
            return Ok(make(number));
        }
        opponents.named().chain([Self::Random]).find(|known| known.kind() == text).ok_or_else(|| {
            let names = pips_words::one_of(&opponents.names());
            RuleError::new(say!("player-unknown", game = Variant::from(game).title(), typed = text, names))
        })
    }

    /// The name on screen. A message for this particular game overrides the general one.
    pub fn title(self, game: Game) -> String {
        let (kind, number) = (self.kind(), self.number().unwrap_or(0));
        pips_words::message_if_any(&format!("opponent-{kind}-at-{}", game.name()), &[("number", &number)])
            .unwrap_or_else(|| pips_words::message(&format!("opponent-{kind}"), &[("number", &number)]))
    }

    /// Its name as it is typed, without its number.
    fn kind(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Timid => "timid",
            Self::Greedy => "greedy",
            Self::Hungry => "hungry",
            Self::Easy => "easy",
            Self::Average => "average",
            Self::Challenging => "challenging",
            Self::Classic => "classic",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
            Self::Rolls(_) => "rolls",
            Self::Hold(_) => "hold",
            Self::Level(_) => "level",
            Self::Master => "master",
            Self::Skill(_) => "skill",
        }
    }

    fn number(self) -> Option<u8> {
        match self {
            Self::Rolls(number) | Self::Hold(number) | Self::Level(number) | Self::Skill(number) => Some(number),
            _ => None,
        }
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
        match self.number() {
            Some(number) => f.pad(&format!("{}:{number}", self.kind())),
            None => f.pad(self.kind()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opponent_reads_back_and_has_a_title() {
        for game in Game::ALL {
            let Opponents { ladder, usual, rivals, numbered } = game.traits().opponents;
            assert!(ladder.contains(&usual) && ladder.iter().all(|rung| rivals.concat().contains(rung)));
            let highest = numbered.iter().map(|&(make, most)| make(most));
            for strategy in ladder.iter().copied().chain(highest).chain(rivals.concat()).chain([Strategy::Random]) {
                assert_eq!(Strategy::parse(game, &strategy.to_string()), Ok(strategy));
                assert!(strategy.title(game).starts_with(char::is_uppercase), "{strategy}");
            }
        }
        let titles = [Strategy::Easy, Strategy::Rolls(1), Strategy::Rolls(3)].map(|plays| plays.title(Game::Skunk));
        assert_eq!(titles, ["Terribly easy", "Roll once", "Roll 3 times"]);
        assert_eq!(Strategy::Easy.title(Game::Euclid), "Easy");
    }
}
