//! The panel at the end of a game.

use crate::app::games;
use crate::app::prelude::*;
use crate::app::turns::{Begin, Match, Mode, Phase, Seeds, Show};
use crate::app::tutor::{Reviews, verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_result.in_set(Beat::Overlays).run_if(in_state(Phase::Over)));
}

/// The computer's parting words.
#[derive(Component)]
pub(in crate::app) struct Remark {
    pub(in crate::app) face: Picture,
    pub(in crate::app) text: String,
}

fn draw_result(
    mut gui: Gui,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    (mut seeds, mut reviews): (ResMut<Seeds>, ResMut<Reviews>),
    storage: Res<Storage>,
    table: Single<(&Match, Option<&Remark>), Without<Show>>,
) {
    let (table, remark) = *table;
    let Some(winners) = table.position().winners() else { return };
    let (about, review) = (games::about(table.game()), reviews.of(table.record()).answer());
    let mut pen = gui.cover("result");
    let new_game = if table.game() == Game::Dicegame { "New players" } else { "New game" };
    let buttons = [
        Button::primary("Play again").key(Action::Space),
        Button::new("Review").key(Action::Hint),
        Button::new(new_game),
    ];
    let mut chosen = None;
    let closed = pen.dialog(&table.outcome(&winners), about.closing_width, |pen| {
        // Where the panel is long enough to scroll, its buttons must not be out of sight.
        let buttons_first = pen.canvas.tall && table.game() == Game::Dicegame;
        if buttons_first {
            chosen = pen.buttons(&buttons);
        }
        if let Some(remark) = remark {
            pen.quote(remark.face, &remark.text);
        }
        (about.closing)(pen, table, &storage, &mut nav);
        let verdict = review.map(|review| verdict(table, review, table.viewpoint()));
        let line = pen.row(44.0);
        pen.text(line, verdict.as_deref().unwrap_or("Going over the moves…"), Type::text(16.0).colour(Colour::Advice));
        pen.gap(6.0);
        if !buttons_first {
            chosen = pen.buttons(&buttons);
        }
    });
    match chosen {
        Some(0) if pen.input.is_mashing() => {}
        Some(0) => drop(begin.write_batch((about.rematch)(table.record(), storage.settings(), seeds.draw()).ok())),
        Some(1) => drop(begin.write(Begin { record: table.record().clone(), mode: Mode::Review })),
        Some(_) => nav.go(Screen::Setup(table.game())),
        None if closed => nav.go(Screen::Launcher),
        None => {}
    }
}

/// The usual closing: each seat's name and score, the winner's lit.
pub(in crate::app) fn final_scores(pen: &mut Pen, table: &Match, _: &Storage, _: &mut Nav) {
    let winners = table.position().winners().unwrap_or_default();
    let row = pen.row(120.0);
    for (seat, cell) in table.seats().zip(row.columns(table.seats().count(), 14.0)) {
        let won = winners.contains(&seat);
        pen.fill(cell, pen.rounding(cell), Colour::Quiet);
        pen.outline(cell, pen.rounding(cell), 2.5, if won { Colour::Accent } else { Colour::Edge });
        let room = cell.shrink(10.0);
        let name =
            if won && winners.len() == 1 { format!("{} · winner", table.name(seat)) } else { table.name(seat).into() };
        pen.text(room.part([0.0, 1.0], [0.0, 0.3]), &name, Type::bold(18.0));
        let score = Type::title(58.0).colour(if won { Colour::Accent } else { Colour::Text });
        pen.text(room.part([0.0, 1.0], [0.3, 1.0]), &table.position().score(seat).to_string(), score);
    }
    pen.gap(8.0);
}
