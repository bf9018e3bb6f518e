//! The records: results, progress, dice, recent games and achievements.

use egui::Stroke;

use super::add_menu;
use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Mode};
use crate::app::ui::{Look, Series};
use crate::store::{Records, Roller, Summary, date_text};

const RECENT_GAMES: usize = 8;
const PLOTTED_GAMES: usize = 60;
const AVERAGED_GAMES: usize = 5;
const CHARTED_ROLLERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Records, draw_records);
}

#[derive(Default)]
struct Browsing {
    /// An index into the games; past them, the achievements.
    tab: usize,
    /// The finished game that is being read from the disk.
    fetching: Option<u64>,
}

fn draw_records(
    mut gui: Gui,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    (mut storage, mut toasts): (ResMut<Storage>, ResMut<Toasts>),
    mut browsing: Local<Browsing>,
) {
    let mut picked = None;
    let closed = gui.menu().page("Records", 1040.0, |pen| {
        let titles = Game::ALL.map(Game::title).into_iter().chain(["Awards"]);
        pen.tabs(&mut browsing.tab, &titles.enumerate().collect::<Vec<_>>());
        match Game::ALL.get(browsing.tab) {
            Some(&game) => pen.beside(|pen, side| match side {
                0 => draw_statistics(pen, game, &storage),
                _ => picked = draw_recent(pen, game, &storage),
            }),
            None => draw_achievements(pen, storage.records()),
        }
        pen.gap(8.0);
        if let Some(index) = pen.buttons(&[Button::quiet("Paste a game…"), Button::quiet("Reset…")]) {
            nav.open([Menu::Paste, Menu::ConfirmResetRecords][index]);
        }
    });
    if let Some(id) = picked {
        storage.fetch(id);
        browsing.fetching = Some(id);
    }
    if let Some(fetched) = browsing.fetching.and_then(|id| storage.fetched(id)) {
        match fetched {
            Ok(record) => drop(begin.write(Begin { record: record.clone(), mode: Mode::Review })),
            Err(why) => toasts.warn(why),
        }
        browsing.fetching = None;
    }
    if closed {
        browsing.fetching = None;
        nav.back();
    }
}

fn draw_statistics(pen: &mut Pen, game: Game, storage: &Storage) {
    let records = storage.records();
    let standings = records.by_opponent(game);
    pen.heading("Results");
    if standings.is_empty() {
        return pen.paragraph(&format!("Finish a game of {}, and it will show up here.", game.title()), Type::SMALL);
    }
    pen.cells(0.36, &["Against", "Played", "Won", "Streak", "Best"].map(String::from), Type::SMALL);
    for (opponent, standing) in standings {
        let name = opponent.map_or("A person".into(), |strategy| strategy.title(game));
        let [played, won, streak, best] =
            [standing.played, standing.won, standing.streak, standing.best_streak].map(|n| n.to_string());
        pen.cells(0.36, &[name, played, won, streak, best], Type::bold(16.0));
    }
    draw_progress(pen, game, records);
    if game.has_dice() {
        draw_dice(pen, game, records);
    }
}

fn draw_dice(pen: &mut Pen, game: Game, records: &Records) {
    pen.heading("Are the dice fair?");
    pen.paragraph("Lines mark what fair dice would give.", Type::SMALL);
    for (roller, rolled) in records.dice(game).into_iter().take(CHARTED_ROLLERS) {
        let name = match roller {
            Roller::Computer => games::about(game).computer.into(),
            Roller::Named(name) => pen.look.legible(name).into(),
            Roller::You => "You".into(),
            Roller::In(seat) => seat.title(),
        };
        pen.paragraph(&name, Type::bold(16.0).left());
        pen.dice_chart(105.0, &rolled);
    }
}

fn draw_progress(pen: &mut Pen, game: Game, records: &Records) {
    let (scale, unit) = match game {
        Game::Skunk | Game::Dicegame => (100.0, "Points of winning chance"),
        Game::Euclid => (1.0, "Sure wins"),
        Game::Awarchi => (1.0, "Beans (estimated)"),
    };
    let errors = |played: &Summary| {
        Some(played.errors.as_ref()?.get(played.players.iter().position(Player::is_human)?)? * scale)
    };
    let latest = records.games().iter().rev().filter(|played| played.game == game && played.counts);
    let mut values: Vec<f64> = latest.filter_map(errors).take(PLOTTED_GAMES).collect();
    values.reverse();
    pen.gap(6.0);
    pen.heading("Progress");
    if values.len() < 2 {
        return pen.paragraph("After two games, your errors are plotted here.", Type::SMALL);
    }
    let note = format!(
        "{unit} given away in each game, with the average of the last {AVERAGED_GAMES} in bold. Lower is better."
    );
    pen.paragraph(&note, Type::SMALL);
    let top = values.iter().copied().fold(1.0, f64::max).ceil();
    let average = |end: usize| {
        let recent = &values[(end + 1).saturating_sub(AVERAGED_GAMES)..=end];
        recent.iter().sum::<f64>() / recent.len() as f64
    };
    let averages: Vec<f64> = (0..values.len()).map(average).collect();
    let series = Series { values: &values, length: values.len(), ends: [(0.0, "0".into()), (top, top.to_string())] };
    let rect = pen.row(110.0);
    let plot = pen.graph(rect, &series);
    pen.trace(plot, &series, &averages, Stroke::new(4.0, pen.look[Colour::Accent]));
    pen.describe(rect, &format!("From an average of {:.1} to {:.1}", averages[0], averages[averages.len() - 1]));
    pen.gap(6.0);
}

/// Returns the id of the game that the player wants to review.
fn draw_recent(pen: &mut Pen, game: Game, storage: &Storage) -> Option<u64> {
    let recent: Vec<&Summary> =
        storage.records().games().iter().rev().filter(|played| played.game == game).take(RECENT_GAMES).collect();
    pen.heading("Recent games");
    pen.paragraph(if recent.is_empty() { "None yet." } else { "Choose one to review it." }, Type::SMALL);
    let mut picked = None;
    for played in recent {
        let notes = [(played.assisted, " · assisted"), (!played.counts, " · not counted")];
        let notes: String = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
        if pen.entry(&played.id.to_string(), &headline(played, pen.look), &(date_text(played.date) + &notes)) {
            picked = Some(played.id);
        }
    }
    if game == Game::Dicegame {
        pen.heading("High scores");
        pen.high_scores(storage, usize::MAX, None);
    }
    picked
}

fn headline(played: &Summary, look: &Look) -> String {
    let people = played.players.iter().filter(|player| player.is_human()).count();
    let is_person = |seat: &Seat| played.players[seat.index()].is_human();
    let name = |seat: &Seat| match &played.players[seat.index()] {
        Player::Human(name) if !name.is_empty() && look.can_draw(name) => name.clone(),
        Player::Computer(_) if people > 0 => games::about(played.game).computer.into(),
        _ => seat.title(),
    };
    let result = match played.winners.as_slice() {
        all if all.len() == played.players.len() => "Drawn".into(),
        [winner] if people == 1 => if is_person(winner) { "Won" } else { "Lost" }.into(),
        winners => winners.iter().map(name).collect::<Vec<_>>().join(" and ") + " won",
    };
    let scores: Vec<String> = played.scores.iter().map(u32::to_string).collect();
    let scores = if played.game == Game::Euclid { String::new() } else { format!(" {}", scores.join("–")) };
    let against = played.opponent().map(|strategy| format!(" v {}", strategy.title(played.game))).unwrap_or_default();
    format!("{result}{scores}{against}")
}

fn draw_achievements(pen: &mut Pen, records: &Records) {
    let all = records.earned();
    pen.beside(|pen, side| {
        for &(achievement, earned) in all.chunks(all.len().div_ceil(2)).nth(side).unwrap_or_default() {
            let mut row = pen.row(68.0);
            pen.picture(row.cut_left(row.height()).shrink(3.0), Picture::Medal, Frame::Share(f32::from(earned)));
            row.cut_left(10.0);
            let title = format!("{}{}", achievement.title(), if earned { " · earned" } else { "" });
            let style = Type::bold(17.0).left().colour(if earned { Colour::Accent } else { Colour::Text });
            pen.text(row.part([0.0, 1.0], [0.02, 0.4]), &title, style);
            pen.text(row.part([0.0, 1.0], [0.4, 0.98]), achievement.description(), Type::SMALL);
            pen.gap(4.0);
        }
    });
}
