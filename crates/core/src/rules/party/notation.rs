//! Party Skunk's moves, and how they are written: `3-4` and `sit:2`.

use pips_words::Message;

use crate::rules::pot::roll_in;
use crate::rules::{Choice, DiceMove, Game, Move, Notation, Record, Roll, RuleError, Seat};

/// The 36 rolls take the codes below this.
const CODE_OF_FIRST_SEAT: u64 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyMove {
    /// Everyone who stands stays for this roll.
    Roll(Roll),
    Sit(Seat),
}

impl PartyMove {
    /// This seat's choice to sit. The other choice, to stay, is [`Choice::ROLL`].
    pub fn sit(seat: Seat) -> Choice {
        Choice::written(&format!("sit:{seat}"))
    }
}

impl From<PartyMove> for Move {
    fn from(played: PartyMove) -> Self {
        match played {
            PartyMove::Roll(roll) => Self::Roll(roll),
            PartyMove::Sit(seat) => Self::Plain(PartyMove::sit(seat)),
        }
    }
}

/// `None` unless the word is `sit:` and a number.
fn seat_in(word: &str) -> Option<Result<Seat, RuleError>> {
    let (_, number) = word.split_once(':').filter(|(name, _)| name.eq_ignore_ascii_case("sit"))?;
    number.parse::<usize>().ok().map(Seat::try_from)
}

impl Notation for PartyMove {
    const HEADING: &'static str = "Choice";
    const HAS_BARE_NUMBERS: bool = false;

    fn parse(word: &str) -> Option<Self> {
        seat_in(word).map_or_else(|| roll_in(word)?.ok().map(Self::Roll), |seat| seat.ok().map(Self::Sit))
    }

    fn refusal(_: Game, word: &str) -> RuleError {
        let bad_number = roll_in(word).and_then(Result::err).or(seat_in(word).and_then(Result::err));
        bad_number.unwrap_or_else(|| RuleError::new(say!("party-notation")))
    }

    fn name(choice: Choice) -> String {
        if choice == Choice::ROLL { "stay" } else { "sit" }.into()
    }

    fn phrase(choice: Choice) -> Message {
        if choice == Choice::ROLL { say!("party-comment-stay") } else { say!("party-comment-sit") }
    }

    fn code(self) -> u64 {
        match self {
            Self::Roll(roll) => DiceMove::Roll(roll).code(),
            Self::Sit(seat) => CODE_OF_FIRST_SEAT + seat.index() as u64,
        }
    }

    fn word_of_code(code: u64) -> String {
        code.checked_sub(CODE_OF_FIRST_SEAT)
            .map_or_else(|| DiceMove::word_of_code(code), |index| format!("sit:{}", index + 1))
    }

    fn reader() -> impl FnMut(&mut Record, &str) -> Result<(), RuleError> {
        |record, word| record.play(Self::read(record.game(), &word.replace('+', "-"))?.into()).map(drop)
    }
}
