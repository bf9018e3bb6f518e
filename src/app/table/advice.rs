//! What the tutor has the table point out and allow.

use crate::app::base::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Advice {
    pub(crate) shows_chances: bool,
    /// The player has been told that the chances cost this game its medals, and wants them anyway.
    pub(crate) forgoes_medals: bool,
    /// The player has asked for a hint, and has yet to get it.
    pub(crate) asked: bool,
    /// The best choice, and why.
    pub(crate) hint: Option<(Choice, String)>,
    /// In a lesson, the one choice that the player may make now.
    pub(crate) scripted: Option<Option<Choice>>,
}

impl Advice {
    /// The choice to point out on the table.
    pub(crate) fn choice(&self) -> Option<Choice> {
        self.scripted.unwrap_or(self.hint.as_ref().map(|(choice, _)| *choice))
    }

    pub(crate) fn reason(&self) -> Option<String> {
        let given = self.hint.as_ref().map(|(_, reason)| reason.clone());
        given.or_else(|| self.asked.then(|| say!("hint-thinking")))
    }

    pub(crate) fn allows(&self, choice: Choice) -> bool {
        self.scripted.is_none_or(|scripted| scripted == Some(choice))
    }
}
