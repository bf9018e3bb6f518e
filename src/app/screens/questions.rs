//! Short questions: continue, learn, and the confirmations.

use super::add_menu;
use super::launcher::standing_text;
use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Choose, Proposal};

pub(super) fn plugin(app: &mut App) {
    for game in Game::ALL {
        add_menu(app, Menu::Resume(game), offer_to_continue);
        add_menu(app, Menu::OfferLesson(game), offer_lesson);
    }
    add_menu(app, Menu::ConfirmQuit, confirm_quit);
    add_menu(app, Menu::ConfirmReplace, confirm_replace);
    add_menu(app, Menu::ConfirmPass, confirm_pass);
    add_menu(app, Menu::ConfirmResetRecords, confirm_reset);
    add_menu(app, Menu::ConfirmResetHighScores, confirm_reset);
}

/// Two ways on, and a way back. Returns the index of the way taken.
fn offer(pen: &mut Pen, nav: &mut Nav, title: &str, text: &str, [usual, other]: [&str; 2]) -> Option<usize> {
    let mut chosen = None;
    let closed = pen.dialog(title, 520.0, |pen| {
        pen.paragraph(text, Type::BODY);
        pen.gap(8.0);
        chosen = pen.buttons(&[Button::primary(usual).key(Action::Digit(1)), Button::new(other).key(Action::Digit(2))]);
    });
    if closed {
        nav.back();
    }
    chosen
}

fn offer_to_continue(mut gui: Gui, mut nav: Nav, mut begin: MessageWriter<Begin>, storage: Res<Storage>) {
    let Menu::Resume(game) = nav.menu() else { return };
    let Some(saved) = storage.saved(game) else { return nav.back() };
    let text = format!("You left a game at {}.", standing_text(saved.position()));
    match offer(&mut gui.menu(), &mut nav, game.title(), &text, ["Continue", "New game"]) {
        Some(0) => drop(begin.write(Begin::play(saved.clone()))),
        Some(_) => nav.go(Screen::Setup(game)),
        None => {}
    }
}

fn offer_lesson(mut gui: Gui, mut nav: Nav, mut begin: MessageWriter<Begin>, mut storage: ResMut<Storage>) {
    let Menu::OfferLesson(game) = nav.menu() else { return };
    let title = format!("New to {}?", game.title());
    let text = &format!("{} Learn it at the table, in about a minute.", games::about(game).summary);
    let Some(chosen) = offer(&mut gui.menu(), &mut nav, &title, text, ["Teach me", "Just play"]) else { return };
    storage.change(|settings| settings.lessons_offered.extend([game]));
    if chosen == 0 {
        begin.write_batch(games::about(game).lesson.begin().ok());
    } else {
        nav.go(Screen::Setup(game));
    }
}

/// The safe answer comes first. Closes the question once it is answered, and returns whether the answer was yes.
fn agreed(gui: &mut Gui, nav: &mut Nav, title: &str, text: &str, answers: [&str; 2]) -> bool {
    let answer = offer(&mut gui.menu(), nav, title, text, answers);
    if answer.is_some() {
        nav.back();
    }
    answer == Some(1)
}

fn confirm_quit(mut gui: Gui, mut nav: Nav, mut exit: MessageWriter<AppExit>) {
    if agreed(
        &mut gui,
        &mut nav,
        "Do you really want to quit?",
        "Games in progress will wait for you.",
        ["Stay", "Quit"],
    ) {
        exit.write(AppExit::Success);
    }
}

fn confirm_replace(mut gui: Gui, mut nav: Nav, mut begin: MessageWriter<Begin>, mut proposal: ResMut<Proposal>) {
    let game = proposal.game.as_ref().map_or("this game", |proposed| proposed.record.game().title());
    let text = format!("A game of {game} is still in progress. A new one takes its place.");
    if agreed(&mut gui, &mut nav, "Start a new game?", &text, ["Keep it", "Start anew"]) {
        begin.write_batch(proposal.game.take());
    }
}

fn confirm_pass(mut gui: Gui, mut nav: Nav, mut choices: MessageWriter<Choose>) {
    let text = "You would still be behind, with no turn to come. Only rolling can win.";
    if agreed(&mut gui, &mut nav, "Pass, and lose?", text, ["Keep going", "Pass anyway"]) {
        choices.write(Choose::Decided(Choice::Pass));
    }
}

fn confirm_reset(mut gui: Gui, mut nav: Nav, mut storage: ResMut<Storage>) {
    if nav.menu() == Menu::ConfirmResetRecords {
        let text = "Finished games, statistics, high scores and achievements all start again from nothing.";
        if agreed(&mut gui, &mut nav, "Reset the records?", text, ["Keep them", "Reset"]) {
            storage.reset_records();
        }
    } else if agreed(&mut gui, &mut nav, "Reset the high scores?", "The other records stay.", ["Keep them", "Reset"]) {
        storage.reset_high_scores();
    }
}
