//! The list of the player's studies, and the ways to begin one.

use super::game_list::{Pages, describe};
use super::position::Draft;
use super::session::{Opener, Studying};
use crate::app::base::{AskForClipboard, Pasted};
use crate::app::turns::prelude::*;
use crate::app::tutor::OpenStudy;
use pips_core::rules::{GameList, Study};
use pips_store::{SavedStudy, date_text};

/// A text field would take too long to draw more.
const LONGEST_TYPED: usize = 20_000;

/// Asks the platform for a file of games.
#[derive(Message)]
pub(crate) struct PickGames;

#[derive(Default)]
pub(super) struct Form {
    text: String,
    pages: Pages,
}

pub(super) fn draw(
    (mut interface, mut nav): (Interface, Nav),
    (mut opener, mut draft, mut requests): (Opener, ResMut<Draft>, MessageWriter<OpenStudy>),
    (mut picks, mut asks, mut pasted): (
        MessageWriter<PickGames>,
        MessageWriter<AskForClipboard>,
        MessageReader<Pasted>,
    ),
    (storage, mut toasts): (Res<Storage>, ResMut<Toasts>),
    mut form: Local<Form>,
) {
    let (mut chosen, mut picked, mut is_entered) = (None, None, false);
    let closed = interface.menu().dialog(&say!("study-title"), 720.0, |gui| {
        gui.start_on("new");
        gui.paragraph(&say!("study-note"), TextStyle::SMALL);
        chosen = gui.buttons([
            Button::primary("new", say!("study-new")),
            Button::new("file", say!("study-open-file")),
            Button::new("clipboard", say!("paste-clipboard")),
        ]);
        is_entered = gui.field("text", &say!("study-field"), &mut form.text, &say!("study-field-hint"), LONGEST_TYPED);
        let studies = storage.studies().unwrap_or_default();
        if !studies.is_empty() {
            gui.heading(&say!("study-yours"));
        }
        let row = |saved: &SavedStudy| [describe(&saved.heading), date_text(saved.date)];
        picked = form.pages.draw(gui, studies, row);
    });
    match chosen {
        Some("new") => {
            *draft = Draft::default();
            nav.open(Menu::StudyPosition);
        }
        Some("file") => drop(picks.write(PickGames)),
        Some(_) => drop(asks.write(AskForClipboard)),
        None if closed => nav.back(),
        None => {}
    }
    if is_entered && form.text.chars().count() == LONGEST_TYPED {
        toasts.warn(say!("study-field-full"));
    } else if is_entered && !form.text.trim().is_empty() {
        requests.write(OpenStudy::Text(form.text.clone().into()));
    }
    requests.write_batch(pasted.read().last().map(|Pasted(text)| OpenStudy::Text(text.clone().into())));
    match picked.map(reopen) {
        Some(Ok(studying)) => opener.open(studying),
        Some(Err(why)) => toasts.warn(say!("study-not-opened", why = why.reason)),
        None => {}
    }
}

fn reopen(saved: &SavedStudy) -> Result<Studying, RuleError> {
    let game = GameList::whole(&saved.ogn)?.game(0).unwrap_or_default();
    let (study, _) = game.study(pips_core::rules::USUAL_MANCALA)?;
    Ok(Studying::new(study, Study::START).stored_as(saved.name.clone(), saved.ogn.clone()))
}
