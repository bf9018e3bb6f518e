//! The score card. Once the party is over, the lesson's tabs come beside it.

use super::lesson::{self, Choices};
use super::results::{PlayerResult, results, to_csv};
use super::table::SeatNames;
use crate::app::base::SaveFile;
use crate::app::turns::prelude::*;
use crate::app::tutor::Reviews;
use pips_core::rules::Party;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::ScoreCard), |mut commands: Commands| commands.init_resource::<Choices>());
    app.add_systems(OnExit(Menu::ScoreCard), |mut commands: Commands| commands.remove_resource::<Choices>());
    add_menu(app, Menu::ScoreCard, draw_page);
}

fn draw_page(
    (mut interface, mut nav): (Interface, Nav),
    table: Single<(&Match, &SeatNames)>,
    (mut reviews, mut choices, mut files): (ResMut<Reviews>, ResMut<Choices>, MessageWriter<SaveFile>),
) {
    let (table, names) = *table;
    let (record, results) = (table.record(), results(table.history(), table.position()));
    let review = record.is_over().then(|| reviews.of(record).complete()).flatten();
    let title = if record.is_over() { say!("party-lesson-title") } else { say!("party-scores") };
    let closed = interface.menu().page(&title, 1100.0, |gui| {
        let Some(review) = review else { return draw_scores(gui, &results, names) };
        let tabs = [
            say!("party-tab-luck"),
            say!("party-scores"),
            say!("party-tab-dice"),
            say!("party-tab-rule"),
            say!("party-tab-what-if"),
        ];
        gui.tabs(&mut choices.tab, &tabs);
        match choices.tab {
            0 => lesson::draw_luck(gui, &results, review, names),
            1 => draw_scores(gui, &results, names),
            2 => return lesson::draw_dice(gui, record),
            3 => return lesson::draw_rule(gui, record, &mut choices),
            _ => return lesson::draw_what_if(gui, record, &mut choices),
        }
        gui.gap(10.0);
        if gui.buttons([Button::new("csv", say!("party-save-csv"))]).is_some() {
            let headings = [
                say!("party-name-hint"),
                say!("party-place"),
                say!("party-score"),
                say!("party-average"),
                say!("party-luck"),
                say!("party-choices"),
            ];
            let text =
                to_csv(&results, review, |seat| names.of(seat).into(), headings.map(|heading| gui.say(&heading)));
            files.write(SaveFile { name: "party-skunk.csv".into(), bytes: text.into_bytes() });
        }
    });
    if closed {
        nav.back();
    }
}

/// The rows in one column, or in two where there are many.
pub(super) fn draw_rows(gui: &mut Gui, lead: f32, heading: &[Message], rows: &[Vec<Message>]) {
    let draw = |gui: &mut Gui, rows: &[Vec<Message>]| {
        gui.cells(lead, heading, TextStyle::bold(15.0).colour(Colour::Accent));
        rows.iter().for_each(|row| gui.cells(lead, row, TextStyle::bold(if gui.canvas.tall { 15.0 } else { 19.0 })));
    };
    match rows.len() > 12 && !gui.canvas.tall {
        true => gui.beside(|gui, side| draw(gui, rows.chunks(rows.len().div_ceil(2)).nth(side).unwrap_or_default())),
        false => draw(gui, rows),
    }
}

fn draw_scores(gui: &mut Gui, results: &[PlayerResult], names: &SeatNames) {
    let letters = Party::ROUNDS.map(|letter| Message::from(letter.to_string()));
    let row = |PlayerResult { seat, place, rounds, score }: &PlayerResult| {
        let rounds = rounds.map(|points| points.map(|points| points.to_string()).unwrap_or_default());
        let cells = [format!("{place}. {}", names.of(*seat))].into_iter().chain(rounds).chain([score.to_string()]);
        cells.map(Message::from).collect()
    };
    let heading = [&[say!("party-name-hint")][..], &letters, &["=".into()]].concat();
    draw_rows(gui, 0.36, &heading, &Vec::from_iter(results.iter().map(row)));
}
