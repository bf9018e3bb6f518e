//! Dicegame's closing screen: this group's totals, the high scores, and the rolls that came up.

use super::kind::DicegameKind;
use crate::app::turns::GameTable;
use crate::app::turns::prelude::*;
use pips_store::date_text;

const HIGH_SCORES_SHOWN: usize = 5;
const NAME_SHARE: f32 = 0.22;
const TOTAL_COLUMN: usize = 3;
const HEADING: TextStyle = TextStyle::title(21.0).left();
const LINE: TextStyle = TextStyle::bold(16.0);

#[derive(Component)]
pub(super) struct Celebrated;

pub(super) fn celebrate_high_score(
    mut commands: Commands,
    finished: Res<FinishedGames>,
    table: Single<(Entity, &Match, &Names), Without<Celebrated>>,
) {
    let (entity, table, names) = *table;
    let scores = finished.high_scores(Game::Dicegame);
    let Some(best) = scores.first().filter(|best| best.id == table.record().id) else { return };
    commands.entity(entity).insert(Celebrated);
    if let Some(seat) = table.seats().find(|&seat| table.is_human(seat) && table.position().score(seat) == best.score) {
        let caption = say!("show-high-score-caption", who = names.who(seat), score = best.score);
        commands.entity(entity).insert(Show::new(ShowKind::HIGH_SCORE, say!("show-high-score"), caption));
    }
}

pub(super) fn draw(gui: &mut Gui, table: &Match, names: &Names, records: &Records) -> Option<Menu> {
    let mut resets = false;
    gui.beside(|gui, side| match side {
        0 if table.record().counts => draw_group(gui, table, names, records),
        0 => draw_places(gui, table, names),
        _ => {
            let mut title = gui.row(50.0);
            resets = gui.button(title.cut_right(84.0), Button::quiet("reset", say!("dicegame-reset")));
            gui.text(title, &say!("dicegame-high-scores"), HEADING);
            list_high_scores(gui, records, HIGH_SCORES_SHOWN, Some(table.record().id));
        }
    });
    draw_rolls(gui, table.record());
    resets.then_some(Menu::ConfirmResetHighScores)
}

fn draw_rolls(gui: &mut Gui, record: &Record) {
    let mut rolled = [0; 11];
    for roll in record.moves().iter().filter_map(|played| played.roll()) {
        rolled[usize::from(roll.sum() - 2)] += 1;
    }
    let (title, note) = (say!("dicegame-rolls"), say!("dicegame-rolls-note"));
    if gui.canvas.tall {
        gui.heading(&title);
        gui.paragraph(&note, TextStyle::SMALL);
    } else {
        let mut row = gui.row(40.0);
        gui.text(row.cut_left(row.width() * 0.5), &title, HEADING);
        gui.text(row, &note, TextStyle::SMALL.right());
    }
    gui.dice_chart(125.0, &rolled);
}

/// Draws the players' places, in place of the group's totals, after a game that does not count toward them.
fn draw_places(gui: &mut Gui, table: &Match, names: &Names) {
    let title = gui.row(50.0);
    gui.text(title, &say!("dicegame-final-scores"), HEADING);
    let (score, mut seats) = (|seat| table.position().score(seat), Vec::from_iter(table.seats()));
    seats.sort_by_key(|&seat| std::cmp::Reverse(score(seat)));
    for &seat in &seats {
        let place = 1 + seats.iter().filter(|&&other| score(other) > score(seat)).count();
        let style = if place == 1 { LINE.colour(Colour::Accent) } else { LINE };
        gui.cells(0.75, &[join([&Message::from(&place), names.of(seat)], ". "), (&score(seat)).into()], style);
    }
}

fn draw_group(gui: &mut Gui, table: &Match, names: &Names, records: &Records) {
    let title = gui.row(50.0);
    gui.text(title, &say!("dicegame-group"), HEADING);
    let headings = [
        Message::default(),
        say!("dicegame-group-score"),
        say!("dicegame-group-games"),
        say!("dicegame-group-total"),
        say!("dicegame-group-average"),
        say!("dicegame-group-wins"),
    ];
    // If the headings do not all fit, drop the total column, since the games and the average imply it.
    let widest = headings.iter().map(|heading| gui.least_width(heading, TextStyle::SMALL)).fold(0.0, f32::max);
    let has_total = 5.0 * widest <= (1.0 - NAME_SHARE) * gui.width();
    let mut draw_row = |cells: [Message; 6], style| {
        let shown = cells.into_iter().enumerate().filter(|&(column, _)| has_total || column != TOTAL_COLUMN);
        gui.cells(NAME_SHARE, &Vec::from_iter(shown.map(|(_, cell)| cell)), style);
    };
    draw_row(headings, TextStyle::SMALL);
    let winners = table.winners().unwrap_or_default();
    for (seat, line) in table.seats().zip(records.group(Game::Dicegame, table.record().players())) {
        let average = pips_words::decimal(f64::from(line.total) / f64::from(line.games.max(1)), 1);
        let [score, games, total, wins] =
            [table.position().score(seat), line.games, line.total, line.wins].each_ref().map(Message::from);
        let style = if winners.contains(&seat) { LINE.colour(Colour::Accent) } else { LINE };
        draw_row([names.of(seat).into(), score, games, total, average, wins], style);
    }
}

/// Lists up to `most` high scores. Scores from the game with the id `game` are highlighted. When the list is cut short,
/// the top score and then those scores are kept first.
pub(super) fn list_high_scores(gui: &mut Gui, records: &Records, most: usize, game: Option<u64>) {
    let scores = records.high_scores(Game::Dicegame);
    if scores.is_empty() {
        gui.paragraph(&say!("none-yet"), TextStyle::SMALL);
    }
    let mut ranked: Vec<_> = scores.iter().zip(1..).collect();
    ranked.sort_by_key(|&(score, rank)| rank > 1 && Some(score.id) != game);
    ranked.truncate(most);
    ranked.sort_by_key(|&(_, rank)| rank);
    for (score, rank) in ranked {
        let style = if Some(score.id) == game { LINE.colour(Colour::Accent) } else { LINE };
        let name = match score.player.strategy() {
            Some(strategy) => DicegameKind.opponent_with_strength(strategy, false),
            None => score.player.name_at(score.seat),
        };
        gui.cells(0.46, &[join([(&rank).into(), name], ". "), date_text(score.date), (&score.score).into()], style);
    }
}
