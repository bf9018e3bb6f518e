//! Small dialogs: the offers to continue a saved game or take a lesson, and the confirmations.

use super::data::PickBackup;
use super::workshop::PackEditor;
use crate::app::base::add_menu;
use crate::app::base::prelude::*;
use crate::app::input::Action;

use crate::app::table::Advice;
use crate::app::turns::{Begin, Choose, Games, Match, Proposal, Source};
use crate::app::ui::{Button, Interface, TextStyle};
use pips_packs::DEFAULT_PACK;

pub(super) fn plugin(app: &mut App) {
    for game in Game::ALL {
        add_menu(app, Menu::OfferLesson(game), offer_lesson);
    }
    add_menu(app, Menu::ConfirmQuit, confirm_quit);
    add_menu(app, Menu::ConfirmReplace, confirm_replace);
    add_menu(app, Menu::ConfirmPass, confirm_pass);
    add_menu(app, Menu::ConfirmChances, confirm_chances);
    add_menu(app, Menu::UnfinishedImport, offer_to_import_again);
    add_menu(app, Menu::ConfirmResetRecords, confirm_reset_records);
    add_menu(app, Menu::ConfirmResetHighScores, confirm_reset_high_scores);
    add_menu(app, Menu::ConfirmRemovePack, confirm_remove_pack);
}

/// A dialog with two answers. The player can also close it without answering.
pub(super) struct Question {
    pub(super) title: Message,
    pub(super) text: Message,
    /// The safe answer, which has the focus.
    pub(super) usual: Message,
    pub(super) other: Message,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Usual,
    Other,
}

impl Question {
    fn ask(self, interface: &mut Interface, nav: &mut Nav) -> Option<Answer> {
        let mut chosen = None;
        let closed = interface.menu().dialog(&self.title, 520.0, |gui| {
            gui.paragraph(&self.text, TextStyle::BODY);
            gui.gap(8.0);
            let usual = Button::primary("usual", self.usual).key(Action::Digit(1));
            chosen = gui.buttons([usual, Button::new("other", self.other).key(Action::Digit(2))]);
        });
        if closed {
            nav.back();
        }
        chosen.map(|id| if id == "usual" { Answer::Usual } else { Answer::Other })
    }

    /// Closes the dialog once it is answered, and returns whether the player confirmed by choosing `other`.
    pub(super) fn confirm(self, interface: &mut Interface, nav: &mut Nav) -> bool {
        let answer = self.ask(interface, nav);
        if answer.is_some() {
            nav.back();
        }
        answer == Some(Answer::Other)
    }
}

fn offer_lesson(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut preferences: ResMut<Preferences>,
    games: Res<Games>,
) {
    let Menu::OfferLesson(game) = nav.menu() else { return };
    let kind = games.get(game);
    let variant = kind.variant(&preferences);
    let question = Question {
        title: say!("offer-title", game = variant.title()),
        text: say!("offer-text", summary = variant.summary()),
        usual: say!("offer-teach"),
        other: say!("offer-play"),
    };
    let Some(answer) = question.ask(&mut interface, &mut nav) else { return };
    preferences.lessons_offered.insert(game);
    match answer {
        Answer::Usual => drop(begin.write_batch(kind.lesson(variant).begin(Source::Table).ok())),
        Answer::Other => nav.go(Screen::Setup(game)),
    }
}

fn confirm_quit(mut interface: Interface, mut nav: Nav, mut exit: MessageWriter<AppExit>) {
    let question =
        Question { title: say!("quit-title"), text: say!("quit-text"), usual: say!("quit-stay"), other: say!("quit") };
    if question.confirm(&mut interface, &mut nav) {
        exit.write(AppExit::Success);
    }
}

fn confirm_replace(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut proposal: ResMut<Proposal>,
    storage: Res<Storage>,
) {
    let Some(saved) = proposal.game.as_ref().and_then(|proposed| storage.saved(proposed.record.variant())) else {
        return nav.back();
    };
    let question = Question {
        title: say!("replace-title"),
        text: say!("replace-text", game = saved.position().variant().title()),
        usual: say!("replace-keep"),
        other: say!("replace-start"),
    };
    if question.confirm(&mut interface, &mut nav) {
        begin.write_batch(proposal.game.take());
    }
}

fn confirm_pass(mut interface: Interface, mut nav: Nav, mut choices: MessageWriter<Choose>, table: Single<&Match>) {
    let (title, text) = match table.scores_places() {
        true => (say!("last-place-pass-title"), say!("last-place-pass-text")),
        false => (say!("losing-pass-title"), say!("losing-pass-text")),
    };
    let question = Question { title, text, usual: say!("losing-pass-no"), other: say!("losing-pass-yes") };
    if question.confirm(&mut interface, &mut nav) {
        choices.write(Choose::Decided(Choice::PASS));
    }
}

fn confirm_chances(mut interface: Interface, mut nav: Nav, mut advice: ResMut<Advice>) {
    let question = Question {
        title: say!("chances-question-title"),
        text: say!("chances-question-text"),
        usual: say!("chances-question-no"),
        other: say!("pause-chances"),
    };
    if question.confirm(&mut interface, &mut nav) {
        (advice.shows_chances, advice.forgoes_medals) = (true, true);
    }
}

fn offer_to_import_again(mut interface: Interface, mut nav: Nav, mut picks: MessageWriter<PickBackup>) {
    let question = Question {
        title: say!("import-unfinished-title"),
        text: say!("import-unfinished-text"),
        usual: say!("data-import"),
        other: say!("import-unfinished-later"),
    };
    let Some(answer) = question.ask(&mut interface, &mut nav) else { return };
    picks.write_batch((answer == Answer::Usual).then_some(PickBackup));
    nav.back();
}

fn confirm_remove_pack(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    mut editor: PackEditor,
) {
    let question = Question {
        title: say!("remove-pack-title", name = editor.pack.name()),
        text: if cfg!(target_family = "wasm") { say!("remove-pack-text") } else { say!("remove-pack-text-desktop") },
        usual: say!("replace-keep"),
        other: say!("remove-pack-yes"),
    };
    if question.confirm(&mut interface, &mut nav) && editor.remove_pack() {
        preferences.pack = DEFAULT_PACK.into();
    }
}

fn about_resetting(title: Message, text: Message) -> Question {
    Question { title, text, usual: say!("reset-no"), other: say!("reset-yes") }
}

fn confirm_reset_records(mut interface: Interface, mut nav: Nav, mut storage: ResMut<Storage>) {
    let question = about_resetting(say!("reset-records-title"), say!("reset-records-text"));
    if question.confirm(&mut interface, &mut nav) {
        storage.reset_records();
    }
}

fn confirm_reset_high_scores(mut interface: Interface, mut nav: Nav, mut storage: ResMut<Storage>) {
    let question = about_resetting(say!("reset-scores-title"), say!("reset-scores-text"));
    if question.confirm(&mut interface, &mut nav) {
        storage.reset_high_scores();
    }
}
