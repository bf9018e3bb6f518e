//! Each game's table, menus and words, and the one list that the rest of the app knows them by.

mod awarchi;
mod dicegame;
mod euclid;
mod skunk;

use super::prelude::*;
use super::turns::{Begin, Match};
use super::tutor::Lesson;
use crate::packs::Stage;
use crate::rules::{Dicegame, RuleError};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((skunk::plugin, euclid::plugin, dicegame::plugin, awarchi::plugin));
}

pub(super) fn about(game: Game) -> &'static About {
    match game {
        Game::Skunk => &skunk::ABOUT,
        Game::Euclid => &euclid::ABOUT,
        Game::Dicegame => &dicegame::ABOUT,
        Game::Awarchi => &awarchi::ABOUT,
    }
}

pub(super) struct About {
    pub(super) stage: Stage,
    pub(super) card: Picture,
    pub(super) tagline: &'static str,
    pub(super) summary: &'static str,
    /// The original's author, machine and year.
    pub(super) credit: &'static str,
    /// The computer's name at this table.
    pub(super) computer: &'static str,
    /// The seconds that the computer takes over a move, at the least.
    pub(super) pondering: f32,
    pub(super) subtitle: fn(&Match) -> String,
    pub(super) rules: fn(&mut Pen),
    pub(super) lesson: Lesson,
    /// The body of the result panel, and the panel's width.
    pub(super) closing: fn(&mut Pen, &Match, &Storage, &mut Nav),
    pub(super) closing_width: f32,
    /// Another game like this finished one, with this seed.
    pub(super) rematch: fn(&Record, &Settings, u64) -> Result<Begin, RuleError>,
}

/// Whether passing now is certain to lose.
pub(super) fn pass_loses(position: &Position) -> bool {
    match (position, position.turn()) {
        (Position::Skunk(game), _) => game.pass_loses(),
        (Position::Dicegame(game), Some(seat)) => {
            game.round() == Dicegame::ROUNDS && game.score(seat) + game.pot() < game.best_rival(seat)
        }
        _ => false,
    }
}

/// Whether the pieces on the table are where the position says.
pub(super) fn pieces_agree(world: &mut World, position: &Position) -> bool {
    match position {
        Position::Awarchi(game) => awarchi::beans_agree(world, game),
        Position::Euclid(game) => euclid::stones_agree(world, game),
        Position::Skunk(_) | Position::Dicegame(_) => true,
    }
}

/// The person with this index among the remembered names.
fn person(settings: &Settings, index: usize) -> Player {
    Player::human(&settings.names[index])
}

/// The levels of the computers at a table, for its subtitle.
fn opponents(table: &Match) -> String {
    let strategies = table.record().players().iter().filter_map(Player::strategy);
    let titles: Vec<String> = strategies.map(|strategy| strategy.title(table.game())).collect();
    if titles.is_empty() { "Two players".into() } else { titles.join(" v ") }
}

/// A paragraph of the rules, beside its pictures.
fn illustrated(pen: &mut Pen, pictures: &[(Picture, Frame)], text: &str) {
    let width = if pen.canvas.tall { 92.0 } else { 140.0 };
    let height = pen.measure(text, Type::BODY, pen.width() - width - 14.0).y;
    let mut row = pen.row((height / pen.look.size.max(1.0)).max(66.0));
    let strip = Rect::from_center_size(row.cut_left(width).center(), vec2(width, 72.0));
    for (cell, &(picture, frame)) in strip.columns(pictures.len(), 0.0).into_iter().zip(pictures) {
        pen.picture(if picture == Picture::Die { cell.scale_from_center(1.25) } else { cell }, picture, frame);
    }
    row.cut_left(14.0);
    pen.text(row, text, Type::BODY);
    pen.gap(if pen.canvas.tall { 12.0 * pen.look.size } else { 8.0 });
}

fn dice(first: usize, second: usize) -> [(Picture, Frame); 2] {
    [first, second].map(|face| (Picture::Die, Frame::Nth(face - 1)))
}
