//! The options from which a game's first position is made. Each game declares those that it has.

use super::{Position, Registered, RuleError, Rules, Seat, Variant, in_any_game};
use pips_words::Message;

pub const SCORES: SetupOption = SetupOption::list("scores", "Each seat's banked points; in a mancala, the homes");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetupOption {
    /// The name on the command line and in JSON.
    pub name: &'static str,
    pub help: &'static str,
    pub kind: OptionKind,
    /// Whether it changes the rules, as opposed to describing a position.
    pub is_rule: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Number,
    List,
    /// 1 for on, and 0 for off.
    Switch,
    /// A list, for which people may also type a [`WrittenPosition`](super::WrittenPosition).
    Board,
}

/// A game takes its usual value for any option that is left out, and ignores the options of other games.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seats: Option<usize>,
    pub turn: Option<Seat>,
    pub variant: Option<Variant>,
    pub values: Vec<(SetupOption, Vec<u32>)>,
}

impl SetupOption {
    pub(super) const fn number(name: &'static str, help: &'static str) -> Self {
        Self { name, help, kind: OptionKind::Number, is_rule: false }
    }

    pub(super) const fn list(name: &'static str, help: &'static str) -> Self {
        Self { kind: OptionKind::List, ..Self::number(name, help) }
    }

    pub(super) const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { kind: OptionKind::Switch, ..Self::number(name, help).as_rule() }
    }

    pub(super) const fn as_rule(self) -> Self {
        Self { is_rule: true, ..self }
    }

    pub(super) fn refusal(self, reason: impl Into<Message>) -> RuleError {
        RuleError { option: Some(self.name), ..RuleError::new(reason) }
    }
}

impl From<Variant> for Setup {
    fn from(variant: Variant) -> Self {
        Self { variant: Some(variant), ..Self::default() }
    }
}

impl Setup {
    /// The options that recreate this position. House rules are left at the variant's defaults.
    pub fn of(position: &Position) -> Self {
        Self {
            turn: position.turn(),
            variant: Some(position.variant()),
            ..in_any_game!(position, game => game.to_setup())
        }
    }

    /// The variant and the house rules of this position.
    pub fn rules_of(position: &Position) -> Self {
        let rules = position.switches().into_iter().filter(|(option, _)| option.is_rule);
        rules.fold(position.variant().into(), |setup: Self, (option, is_on)| setup.with(option, [is_on]))
    }

    /// Sets an option. One with no numbers counts as left out.
    pub fn with(mut self, option: SetupOption, numbers: impl IntoIterator<Item = impl Into<u32>>) -> Self {
        self.values.retain(|(known, _)| *known != option);
        self.values.push((option, numbers.into_iter().map(Into::into).collect()));
        self
    }

    pub fn list(&self, option: SetupOption) -> Option<&[u32]> {
        let (_, numbers) = self.values.iter().find(|(known, numbers)| *known == option && !numbers.is_empty())?;
        Some(numbers)
    }

    pub(super) fn array<T: TryFrom<u32>, const N: usize>(
        &self,
        option: SetupOption,
    ) -> Result<Option<[T; N]>, RuleError> {
        let Some(list) = self.list(option) else { return Ok(None) };
        let fit =
            |&number: &u32| T::try_from(number).map_err(|_| option.refusal(format!("is far too large at {number}")));
        let array = list.iter().map(fit).collect::<Result<Vec<T>, _>>()?.try_into();
        array.map(Some).map_err(|_| option.refusal(format!("takes {N} numbers, not {}", list.len())))
    }

    pub(super) fn number<T: TryFrom<u32>>(&self, option: SetupOption) -> Result<Option<T>, RuleError> {
        Ok(self.array(option)?.map(|[number]| number))
    }

    pub(super) fn turn(&self) -> Seat {
        self.turn.unwrap_or(Seat::FIRST)
    }

    /// The scores of a game for two.
    pub(super) fn two_scores(&self) -> Result<[u32; 2], RuleError> {
        Ok(self.array(SCORES)?.unwrap_or([0, 0]))
    }
}
