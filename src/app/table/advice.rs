//! The tutor's instructions to the table: which choice to highlight, and which choices to allow.

use crate::app::base::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Advice {
    pub(crate) shows_chances: bool,
    /// The player was warned that showing the winning chances forfeits this game's medals, and accepted that.
    pub(crate) forgoes_medals: bool,
    /// The player has asked for a hint, and has yet to get it.
    pub(crate) asked: bool,
    /// The best choice, and why.
    pub(crate) hint: Option<(Choice, Message)>,
    /// Restricts the player to one choice, in a lesson or a puzzle. `Some(None)` allows no choice at all.
    pub(crate) scripted: Option<Option<Choice>>,
    /// Labels for the mover's choices, which are drawn while the table shows this position.
    pub(crate) marks: Option<(Position, Vec<Mark>)>,
}

pub(crate) struct Mark {
    pub(crate) choice: Choice,
    pub(crate) label: Message,
    /// The colour of a mark that stands out.
    pub(crate) colour: Option<Colour>,
}

impl Mark {
    pub(crate) fn played(choice: Choice) -> Self {
        Self { choice, label: say!("mark-played"), colour: Some(Colour::Loss) }
    }

    pub(crate) fn of_error(played: Choice, best: Choice) -> Vec<Self> {
        vec![Self::played(played), Self { choice: best, label: say!("grade-best"), colour: Some(Colour::Advice) }]
    }
}

impl Advice {
    /// The choice to point out on the table.
    pub(crate) fn choice(&self) -> Option<Choice> {
        self.scripted.unwrap_or(self.hint.as_ref().map(|(choice, _)| *choice))
    }

    pub(crate) fn reason(&self) -> Option<Message> {
        let given = self.hint.as_ref().map(|(_, reason)| reason.clone());
        given.or_else(|| self.asked.then(|| say!("hint-thinking")))
    }

    pub(crate) fn allows(&self, choice: Choice) -> bool {
        self.scripted.is_none_or(|scripted| scripted == Some(choice))
    }
}
