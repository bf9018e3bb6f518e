//! The active language, which is reloaded when the setting or one of its files changes.

use std::path::Path;

use crate::app::base::ToastKind;
use crate::app::base::prelude::*;
use pips_packs::{ENGLISH, Language, Languages};
use pips_words::Catalogue;

/// Systems use change detection on this resource to rebuild whatever they derive from its fonts.
#[derive(Resource, Deref)]
pub(crate) struct ActiveLanguage {
    #[deref]
    language: Language,
    pub(crate) catalogue: Catalogue,
}

/// What can be drawn or spoken: a reference to a message, or to text that is the same in every language.
pub(crate) trait Words: Copy + Into<Message> {}

impl<W: Copy + Into<Message>> Words for W {}

impl ActiveLanguage {
    pub(crate) fn new(language: Language) -> Self {
        Self { catalogue: language.catalogue(), language }
    }

    pub(crate) fn say(&self, words: impl Words) -> String {
        self.catalogue.say(&words.into())
    }
}

#[derive(Resource)]
pub(crate) struct InstalledLanguages {
    pub(crate) library: Languages,
    /// The codes that the system or the browser prefers, best first.
    of_system: Vec<String>,
    /// The setting that [`ActiveLanguage`] was opened for.
    opened: Option<String>,
    /// The code of a language that the web page is still downloading. The previous language stays active meanwhile.
    pub(crate) awaited: Option<String>,
}

impl InstalledLanguages {
    pub(crate) fn new(data_folder: Option<&Path>, of_system: Vec<String>) -> Self {
        Self { library: Languages::new(data_folder), of_system, opened: None, awaited: None }
    }

    /// An empty setting means the system's language.
    pub(crate) fn code_for(&self, setting: &str) -> Option<String> {
        let mut preferred = self.of_system.iter().map(String::as_str).chain([ENGLISH]);
        if setting.is_empty() { preferred.find_map(|code| self.library.find(code)) } else { self.library.find(setting) }
    }

    pub(crate) fn reopen(&mut self) {
        self.opened = None;
    }
}

pub(super) fn open_chosen_language(
    mut installed: ResMut<InstalledLanguages>,
    mut language: ResMut<ActiveLanguage>,
    mut toasts: ResMut<Toasts>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) {
    if !preferences.are_loaded() || installed.opened.as_ref() == Some(&preferences.language) {
        return;
    }
    installed.opened = Some(preferences.language.clone());
    let code = installed.code_for(&preferences.language);
    installed.awaited = code.clone().filter(|code| installed.library.is_awaited(code));
    if installed.awaited.is_none() {
        *language = ActiveLanguage::new(installed.library.open(code.as_deref().unwrap_or(ENGLISH)));
    }
    toasts.dismiss(ToastKind::LanguageProblem);
    match language.problems.first() {
        _ if code.is_none() => toasts.warn(say!("language-unknown", code = preferences.language)),
        Some(problem) => toasts.add(say!("language-faulty", problem = problem.message()), ToastKind::LanguageProblem),
        None => {}
    }
    clock.keep_awake();
}
