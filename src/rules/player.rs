//! Who sits in a seat: a person, or a computer with a strategy.

use std::fmt;

use super::{Game, RuleError, require};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// A person, whose name may be empty.
    Human(String),
    Computer(Strategy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Strategy {
    Random,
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
}

impl Player {
    /// Longer names are cut to this many characters.
    pub(crate) const MAX_NAME: usize = 40;

    pub(crate) fn human(name: &str) -> Self {
        let name: String = name.trim().chars().filter(|c| !c.is_control()).take(Self::MAX_NAME).collect();
        Self::Human(name.trim().to_owned())
    }

    /// Reads `human`, `human:NAME`, or one of this game's strategies.
    pub(crate) fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        if kind.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::human(name));
        }
        Strategy::parse(game, text).map(Self::Computer)
    }

    pub(crate) fn strategy(&self) -> Option<Strategy> {
        match self {
            Self::Human(_) => None,
            Self::Computer(strategy) => Some(*strategy),
        }
    }

    pub(crate) fn is_human(&self) -> bool {
        self.strategy().is_none()
    }
}

impl Strategy {
    /// The opponents that a game's menus offer, weakest first.
    pub(crate) fn ladder(game: Game) -> Vec<Self> {
        match game {
            Game::Skunk => vec![Self::Easy, Self::Average, Self::Challenging],
            Game::Dicegame => vec![Self::Easy, Self::Classic, Self::Expert],
            Game::Euclid => vec![Self::Easy, Self::Average, Self::Challenging, Self::Perfect],
            Game::Awarchi => (1..=10).map(Self::Level).chain([Self::Master]).collect(),
        }
    }

    pub(crate) fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let text = text.trim().to_ascii_lowercase();
        let numbered = |make: fn(u8) -> Self, kind: &str, number: &str, most: u8| {
            let parsed = number.parse().unwrap_or(0);
            require((1..=most).contains(&parsed), || format!("{kind}:N takes 1 to {most}, not \"{number}\""))?;
            Ok(make(parsed))
        };
        match (game, text.split_once(':')) {
            (Game::Skunk, Some((kind @ "rolls", number))) => numbered(Self::Rolls, kind, number, 10),
            (Game::Skunk, Some((kind @ "hold", number))) => numbered(Self::Hold, kind, number, 100),
            (Game::Awarchi, Some((kind @ "level", number))) => numbered(Self::Level, kind, number, 10),
            _ => {
                let known =
                    Self::ladder(game).into_iter().chain([Self::Random]).find(|known| known.to_string() == text);
                known.ok_or_else(|| {
                    let (title, names) = (game.title(), Self::names(game));
                    RuleError::new(format!(
                        "{title} has no player \"{text}\": choose human, human:NAME, random, {names}"
                    ))
                })
            }
        }
    }

    /// The name on screen.
    pub(crate) fn title(self, game: Game) -> String {
        match self {
            Self::Easy if game == Game::Skunk => "Terribly easy".into(),
            Self::Rolls(1) => "Roll once".into(),
            Self::Rolls(rolls) => format!("Roll {rolls} times"),
            Self::Hold(pot) => format!("Hold at {pot}"),
            Self::Level(level) => format!("Level {level}"),
            plain => format!("{plain:?}"),
        }
    }

    fn names(game: Game) -> &'static str {
        match game {
            Game::Skunk => "easy, average, challenging, rolls:N or hold:N",
            Game::Dicegame => "easy, classic or expert",
            Game::Euclid => "easy, average, challenging or perfect",
            Game::Awarchi => "level:1 to level:10, or master",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human(name) if name.is_empty() => f.pad("human"),
            Self::Human(name) => f.pad(&format!("human:{name}")),
            Self::Computer(strategy) => strategy.fmt(f),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Easy => f.pad("easy"),
            Self::Average => f.pad("average"),
            Self::Challenging => f.pad("challenging"),
            Self::Classic => f.pad("classic"),
            Self::Expert => f.pad("expert"),
            Self::Perfect => f.pad("perfect"),
            Self::Master => f.pad("master"),
            Self::Rolls(rolls) => f.pad(&format!("rolls:{rolls}")),
            Self::Hold(pot) => f.pad(&format!("hold:{pot}")),
            Self::Level(level) => f.pad(&format!("level:{level}")),
        }
    }
}
