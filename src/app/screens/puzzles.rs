//! The puzzles menu: a date's daily puzzles, the streak, and a button for retrying the player's own mistakes.

use jiff::civil::Date;

use super::calendar::{self, day_title};
use crate::app::base::CopyText;
use crate::app::turns::prelude::*;
use crate::app::tutor::Puzzle;
use pips_store::{Attempts, Progress, today};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Puzzles), |mut storage: ResMut<Storage>| storage.look_for_games());
    add_menu(app, Menu::Puzzles, draw_puzzles);
}

fn draw_puzzles(
    mut interface: Interface,
    mut nav: Nav,
    (mut puzzles, mut copies): (MessageWriter<Puzzle>, MessageWriter<CopyText>),
    storage: Res<Storage>,
    mut past_day: Local<Option<Date>>,
) {
    let (progress, today) = (storage.progress(), today());
    let mut date = past_day.unwrap_or(today).min(today);
    let closed = interface.menu().room(Picture::ROOM_PUZZLES, &say!("puzzles-title"), 980.0, |gui| {
        gui.beside(|gui, side| {
            if side == 1 {
                gui.heading(&say!("puzzles-streak", days = progress.streak(today)));
                if let days @ 1.. = progress.streak_to_rescue(today) {
                    gui.paragraph(&say!("puzzles-streak-rescue", days), TextStyle::SMALL.colour(Colour::Accent));
                }
                return calendar::draw(gui, &mut date, today, progress);
            }
            gui.heading(&day_title(date, today));
            let first = Variant::in_turns().find(|&variant| !progress.attempts(date, variant).solved);
            for variant in Variant::in_turns() {
                if draw_puzzle(gui, variant, progress.attempts(date, variant), first == Some(variant)) {
                    puzzles.write(Puzzle::Daily(date, variant));
                }
            }
            let mistakes = progress.mistakes();
            let own =
                Button::new("mistakes", say!("puzzles-mistakes", count = mistakes.len())).enabled(!mistakes.is_empty());
            match gui.buttons([own, Button::new("share", say!("puzzles-share")).enabled(progress.solved_on(date) > 0)])
            {
                Some("mistakes") => drop(puzzles.write(Puzzle::Mistake(mistakes[0]))),
                Some(_) => drop(copies.write(CopyText {
                    text: line_to_share(progress, date, today),
                    confirmation: say!("puzzles-copied"),
                })),
                None => {}
            }
        });
    });
    *past_day = Some(date).filter(|&date| date != today && !closed);
    if closed {
        nav.back();
    }
}

fn status(attempts: Attempts) -> Message {
    match attempts {
        Attempts { solved: true, misses, .. } => say!("puzzle-status-solved", tries = misses.saturating_add(1)),
        Attempts { misses: 0, .. } => say!("card-new"),
        _ => say!("puzzle-status-tried"),
    }
}

/// The text for sharing a day's results. It shows how many tries each puzzle took, without revealing the answers.
fn line_to_share(progress: &Progress, date: Date, today: Date) -> Message {
    let mark = |variant: Variant| {
        let Attempts { solved, misses, .. } = progress.attempts(date, variant);
        let marks = "🟡".repeat(misses.min(3) as usize) + if solved { "🟢" } else { "⚪" };
        join([variant.title(), marks.into()], " ")
    };
    let results = join(Variant::in_turns().map(mark), " ");
    say!("puzzles-shared", date = date.to_string(), results, days = progress.streak(today))
}

/// Returns whether the player chose this puzzle.
fn draw_puzzle(gui: &mut Gui, variant: Variant, attempts: Attempts, first: bool) -> bool {
    let (row, title, status) = (gui.row(68.0), variant.title(), status(attempts));
    let label = say!("row-spoken", label = title, value = status);
    let spot = gui.spot(row, Control { first, ..Control::new(variant.name(), &label) });
    gui.tile(row, spot, Colour::Edge);
    let mut room = row.shrink(7.0);
    let picture = room.cut_left(room.height() * 1.3);
    gui.cover_picture(picture, (gui.rounding(picture) * 0.7).into(), Picture::card_of(variant));
    room.cut_left(12.0);
    let mark = room.cut_right(room.height());
    match attempts.solved {
        true => gui.picture(mark, Picture::MEDAL, Frame::Share(1.0)),
        false => gui.icon(mark.shrink(8.0), Icon::Right, Colour::Muted),
    }
    gui.silent_text(room.part([0.0, 1.0], [0.0, 0.58]), &title, TextStyle::title(21.0).left());
    let colour = if attempts.solved { Colour::Advice } else { Colour::Muted };
    gui.silent_text(room.part([0.0, 1.0], [0.56, 1.0]), &status, TextStyle::bold(14.0).left().colour(colour));
    gui.gap(8.0);
    gui.click_if_chosen(spot)
}
