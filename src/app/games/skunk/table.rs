//! Skunk's plates, pot, announcements and buttons.

use crate::app::prelude::*;
use crate::app::table::{dice, message, plate};
use crate::app::turns::{Choose, Match, Mode, Performance, Show, playing};
use crate::app::tutor::Advice;
use crate::rules::{Roll, Skunk};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_table.in_set(Beat::Screens).run_if(playing(Game::Skunk)));
}

fn draw_table(
    mut gui: Gui,
    mut choices: MessageWriter<Choose>,
    advice: Res<Advice>,
    table: Single<(&Match, Option<&Performance>, Option<&Show>)>,
) {
    let (table, performance, show) = *table;
    let Position::Skunk(game) = table.position() else { return };
    let mut pen = gui.screen("skunk");
    // A double skunk's victim keeps the score until the show drains it.
    let draining = match performance.and_then(Performance::now) {
        Some((Happening::DoubleSkunked { score, .. }, _)) => Some(score as f32),
        _ => show.and_then(Show::score_left),
    };
    for seat in table.seats() {
        draw_plate(&mut pen, table, game, seat, draining.filter(|_| table.actor() == Some(seat)));
    }
    let pot = pen.counted("pot", game.pot(), 0.25);
    pen.unread_text(
        pen.places.rect("pot"),
        &pot.to_string(),
        Type::title(pen.places.get("pot").text).colour(Colour::TableText),
    );
    dice::pot_note(&mut pen, table);
    message(&mut pen, &advice, announcement(table, game).as_deref().map(|text| (text, Colour::Accent)));
    if table.mode != Mode::Review {
        let skunks = Roll::all().filter(|roll| roll.faces().contains(&1)).count();
        let stake = if game.pot() > 0 { format!(", with {} at stake", game.pot()) } else { String::new() };
        pen.text_at(
            "risk",
            &format!("Risk of a skunk: {:.0}%{stake}", skunks as f32 / 0.36),
            Type::bold,
            Colour::Muted,
        );
    }
    dice::controls(&mut pen, table, &advice, [Action::Roll, Action::Pass], &mut choices);
    let places = pen.places;
    dice::fly_bank(&mut pen, performance, places.rect("pot"), |seat| {
        places.rect(&format!("plate_{seat}")).lerp_inside([0.85, 0.4])
    });
}

fn draw_plate(pen: &mut Pen, table: &Match, game: &Skunk, seat: Seat, draining: Option<f32>) {
    let place = pen.places.get(&format!("plate_{seat}"));
    let mut room = plate(pen, table, seat, 0.56);
    let (due, seconds) = draining.map_or((game.score(seat) as f32, 0.7), |left| (left, 0.0));
    let score = pen.eased(("score", seat.index()), due, seconds);
    let bar = room.cut_bottom(place.text * 0.55).with_min_x(place.rect.left() + place.text);
    pen.text(room, &format!("{score:.0}"), Type::title(place.text * 2.3).right());

    let to_move = table.actor() == Some(seat);
    let pot = if game.turn() == Some(seat) { game.pot() } else { 0 };
    let hoped = pen.eased(("hoped", seat.index()), (game.score(seat) + pot) as f32, 0.25);
    let colour = pen.look[if to_move { Colour::Accent } else { Colour::Muted }];
    let shares = [(hoped, colour.lerp_to_gamma(pen.look[Colour::Track], 0.55)), (score, colour)];
    pen.bar(
        bar.with_max_y(bar.top() + place.text * 0.38),
        &shares.map(|(points, colour)| (points / game.target() as f32, colour)),
    );
}

fn announcement(table: &Match, game: &Skunk) -> Option<String> {
    let seat = game.turn().filter(|&seat| table.actor() == Some(seat))?;
    let needed = (game.score(seat.other()) + 1).saturating_sub(game.score(seat) + game.pot());
    if game.winner_after_pass() == Some(seat) {
        Some(if table.is_human(seat) { "Pass to win!".into() } else { format!("{} can pass to win", table.name(seat)) })
    } else if game.is_overtime() {
        Some(if game.is_last_turn() { format!("Overtime, last turn: {needed} more to win") } else { "Overtime".into() })
    } else {
        game.is_last_turn().then(|| format!("Last turn: {needed} more to win"))
    }
}
