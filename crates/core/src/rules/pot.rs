//! What the games of dice and a pot share: their moves, events and options.

use pips_words::{Message, columns, row};

use super::{Choice, Game, Move, Notation, Record, Roll, RuleError, Rules, Seat, SetupOption, Variant};

pub const POT: SetupOption = SetupOption::number("pot", "A game of dice: the mover's unbanked points");
pub(super) const ROUND: SetupOption = SetupOption::number("round", "The round: 1 to 10 in Dicegame, 1 to 5 in Party");
/// The 36 rolls take the codes below this.
const CODE_OF_PASS: u64 = 36;
const CODE_OF_SKIP: u64 = 37;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceMove {
    Roll(Roll),
    /// Bank the pot.
    Pass,
    /// End the turn with nothing. It is no choice: it is played for a seat that has resigned while others go on.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceEvent {
    /// The dice came to rest.
    Rolled(Roll),
    /// The roll joined the pot, which now holds `pot`.
    PotGrew { pot: u32 },
    /// A pot went to its owner's score.
    Banked { seat: Seat, pot: u32 },
}

impl Choice {
    pub const PASS: Self = Self::written("pass");
    pub const SKIP: Self = Self::written("skip");
}

impl Move {
    pub const PASS: Self = Self::Plain(Choice::PASS);
    pub const SKIP: Self = Self::Plain(Choice::SKIP);
}

impl DiceMove {
    #[inline]
    pub(super) fn of(played: Move, game: Game) -> Result<Self, RuleError> {
        match played {
            Move::Roll(roll) => Ok(Self::Roll(roll)),
            _ if played == Move::PASS => Ok(Self::Pass),
            _ if played == Move::SKIP && game.traits().most_seats > 2 => Ok(Self::Skip),
            Move::Plain(_) => Err(RuleError::foreign(played, game)),
        }
    }
}

impl From<DiceMove> for Move {
    fn from(played: DiceMove) -> Self {
        match played {
            DiceMove::Roll(roll) => Self::Roll(roll),
            DiceMove::Pass => Self::PASS,
            DiceMove::Skip => Self::SKIP,
        }
    }
}

/// `None` unless the word is two numbers with a hyphen between them.
pub(super) fn roll_in(word: &str) -> Option<Result<Roll, RuleError>> {
    let (first, second) = word.split_once('-')?;
    Some(Roll::new(first.parse().ok()?, second.parse().ok()?))
}

impl Notation for DiceMove {
    const HEADING: &'static str = "Choice";
    const HAS_BARE_NUMBERS: bool = false;

    fn parse(word: &str) -> Option<Self> {
        let named =
            [("pass", Self::Pass), ("skip", Self::Skip)].into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        named.map(|(_, played)| played).or_else(|| roll_in(word)?.ok().map(Self::Roll))
    }

    fn refusal(game: Game, word: &str) -> RuleError {
        let bad_face = roll_in(word).and_then(Result::err);
        bad_face.unwrap_or_else(|| RuleError::new(say!("notation-dice", game = Variant::from(game).title())))
    }

    fn phrase(choice: Choice) -> Message {
        if choice == Choice::ROLL { say!("comment-roll") } else { say!("comment-pass") }
    }

    fn code(self) -> u64 {
        match self {
            Self::Roll(roll) => u64::from((roll.faces()[0] - 1) * 6 + roll.faces()[1] - 1),
            Self::Pass => CODE_OF_PASS,
            Self::Skip => CODE_OF_SKIP,
        }
    }

    fn word_of_code(code: u64) -> String {
        match code {
            ..CODE_OF_PASS => format!("{}-{}", code / 6 + 1, code % 6 + 1),
            CODE_OF_PASS => Move::PASS.to_string(),
            CODE_OF_SKIP => Move::SKIP.to_string(),
            _ => code.to_string(),
        }
    }

    fn reader() -> impl FnMut(&mut Record, &str) -> Result<(), RuleError> {
        |record, word| {
            let is_pass = ["hold", "bank"].iter().any(|pass| word.eq_ignore_ascii_case(pass));
            let played = if is_pass { Self::Pass } else { Self::read(record.game(), &word.replace('+', "-"))? };
            record.play(played.into()).map(drop)
        }
    }
}

/// Each seat's name and score, with `at_stake` beside the mover's.
pub(super) fn score_card(game: &impl Rules, name: &dyn Fn(Seat) -> String, at_stake: &str) -> String {
    let line = |seat| row!["", name(seat), game.score(seat), if game.turn() == Some(seat) { at_stake } else { "" }];
    columns("<<><", Seat::all(game.seats()).map(line))
}
