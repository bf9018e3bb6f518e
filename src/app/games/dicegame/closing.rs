//! Dicegame's closing screen: this group's totals, the high scores, and the rolls that came up.

use crate::app::prelude::*;
use crate::app::turns::{Match, Phase, Show, Staged, playing};

const HIGH_SCORES_SHOWN: usize = 5;
const HEAD: Type = Type::SMALL;
const LINE: Type = Type::bold(16.0);

pub(super) fn plugin(app: &mut App) {
    let finished = in_state(Phase::Over).and_then(playing(Game::Dicegame));
    app.add_systems(Update, celebrate_high_score.in_set(Beat::Pieces).run_if(finished));
}

#[derive(Component)]
struct Celebrated;

fn celebrate_high_score(
    mut commands: Commands,
    storage: Res<Storage>,
    table: Single<(Entity, &Match), Without<Celebrated>>,
) {
    let (entity, table) = *table;
    let scores = storage.records().high_scores();
    let Some(best) = scores.first().filter(|best| best.id == table.record().id) else { return };
    commands.entity(entity).insert(Celebrated);
    if let Some(seat) = table.seats().find(|&seat| table.is_human(seat) && table.position().score(seat) == best.score) {
        let caption = format!("{} made {}", table.subject(seat), best.score);
        commands.entity(entity).insert(Show::new(
            Staged::Sheet(Picture::ShowBurst),
            "NEW HIGH SCORE!",
            caption,
            Sound::Achievement,
        ));
    }
}

pub(super) fn draw(pen: &mut Pen, table: &Match, storage: &Storage, nav: &mut Nav) {
    pen.beside(
        |pen, side| {
            if side == 0 { draw_group(pen, table, storage) } else { draw_high_scores(pen, table, storage, nav) }
        },
    );
    let mut rolled = [0; 11];
    for roll in table.record().moves().iter().filter_map(|played| played.roll()) {
        rolled[usize::from(roll.sum() - 2)] += 1;
    }
    let (title, note) = ("This game's rolls", "Lines mark what fair dice would give");
    if pen.canvas.tall {
        pen.heading(title);
        pen.paragraph(note, Type::SMALL);
    } else {
        let mut row = pen.row(40.0);
        pen.text(row.cut_left(row.width() * 0.5), title, Type::title(21.0).left());
        pen.text(row, note, Type::SMALL.right());
    }
    pen.dice_chart(125.0, &rolled);
}

fn draw_group(pen: &mut Pen, table: &Match, storage: &Storage) {
    let title = pen.row(50.0);
    pen.text(title, "This group", Type::title(21.0).left());
    pen.cells(0.27, &["", "Score", "Games", "Total", "Average", "Wins"].map(String::from), HEAD);
    let winners = table.position().winners().unwrap_or_default();
    for (seat, line) in table.seats().zip(storage.records().group(table.record().players())) {
        let average = format!("{:.1}", f64::from(line.total) / f64::from(line.games.max(1)));
        let [score, games, total, wins] =
            [table.position().score(seat), line.games, line.total, line.wins].map(|n| n.to_string());
        let style = if winners.contains(&seat) { LINE.colour(Colour::Accent) } else { LINE };
        pen.cells(0.27, &[table.name(seat).into(), score, games, total, average, wins], style);
    }
}

fn draw_high_scores(pen: &mut Pen, table: &Match, storage: &Storage, nav: &mut Nav) {
    let mut title = pen.row(50.0);
    if pen.button(title.cut_right(84.0), Button::quiet("Reset")) {
        nav.open(Menu::ConfirmResetHighScores);
    }
    pen.text(title, "High scores", Type::title(21.0).left());
    pen.high_scores(storage, HIGH_SCORES_SHOWN, Some(table.record().id));
}
