//! Skunk's table: the players' name plates, the pot, the announcements and the buttons.

use super::cues::{draining_score, unsprayed_pot};
use crate::app::table::{Advice, dice, message, plate};
use crate::app::turns::prelude::*;
use pips_core::rules::{Registered, Roll, Skunk};

pub(super) fn draw_table(
    drawing: Drawing,
    advice: Res<Advice>,
    table: Single<(&Match, &Names, &News, Option<&Performance>, Option<&Show>)>,
) {
    let (table, names, news, performance, show) = *table;
    let Position::Skunk(game) = table.position() else { return };
    let painter = drawing.screen("skunk");
    let draining = performance.and_then(|performance| draining_score(performance, show));
    for seat in table.seats() {
        let room = plate(&painter, table, names, seat, 0.6);
        draw_score(&painter, room, table, game, seat, draining.filter(|_| table.actor() == Some(seat)));
    }
    let pot = painter.counted("pot", unsprayed_pot(table, performance, show).unwrap_or(game.pot()), 0.3);
    let place = painter.nodes.get("pot");
    painter.silent_text(place.rect, &pot.to_string(), TextStyle::title(place.text).colour(Colour::TableText));
    dice::pot_note(&painter, table, names, news, performance);
    message(&painter, &advice, announcement(table, names, game).map(|text| (text, Colour::Accent)));
    let may_roll = table.mode != Mode::Review && show.is_none() && game.turn().is_some();
    let presence = painter.eased("risk", f32::from(may_roll), if may_roll { 0.2 } else { 0.0 });
    if may_roll {
        painter.faded(presence).text_at("risk", &risk(game.pot()), TextStyle::bold, Colour::Muted);
    }
    dice::float_bank(&painter, performance);
}

pub(super) fn score_at(nodes: &Nodes, _: &Match, seat: Seat) -> Pos2 {
    nodes.rect(&format!("plate_{seat}")).lerp_inside([0.85, 0.4])
}

pub(super) fn draw_controls(
    mut interface: Interface,
    mut choices: MessageWriter<Choose>,
    advice: Res<Advice>,
    table: Single<&Match>,
) {
    let mut gui = interface.screen("controls");
    choices.write_batch(dice::controls(&mut gui, &table, &advice, [Action::Roll, Action::Pass]));
}

fn risk(pot: u32) -> Message {
    let percent = (Roll::all().filter(|roll| roll.faces().contains(&1)).count() as f32 / 0.36).round();
    match pot {
        0 => say!("skunk-risk", percent),
        _ => say!("skunk-risk-at-stake", percent, pot),
    }
}

fn draw_score(painter: &Painter, room: Rect, table: &Match, game: &Skunk, seat: Seat, draining: Option<f32>) {
    let place = painter.nodes.get(&format!("plate_{seat}"));
    let (due, seconds) = draining.map_or((game.score(seat) as f32, 0.7), |left| (left, 0.0));
    let score = painter.eased(("score", seat.index()), due, seconds);
    let bar = place.rect.shrink2(vec2(place.text, place.text * 0.5)).cut_bottom(place.text * 0.55);
    let room = room.with_max_y(room.bottom().min(bar.top()));
    // The score is drawn larger while it counts up.
    let swell = painter.eased(("swell", seat.index()), f32::from(due - score > 0.5), 0.12) * painter.clock.motion();
    painter.scaled_text(room, &format!("{score:.0}"), TextStyle::title(place.text * 2.3).right(), 1.0 + 0.22 * swell);

    let pot = if game.turn() == Some(seat) { game.pot() } else { 0 };
    let hoped = painter.eased(("hoped", seat.index()), (game.score(seat) + pot) as f32, 0.25);
    let colour = painter.look[if table.actor() == Some(seat) { Colour::Accent } else { Colour::Muted }];
    let points = [(hoped, colour.lerp_to_gamma(painter.look[Colour::Track], 0.55)), (score, colour)];
    let shares = points.map(|(points, colour)| (points / game.target() as f32, colour));
    painter.bar(bar.with_max_y(bar.top() + place.text * 0.38), &shares);
}

fn announcement(table: &Match, names: &Names, game: &Skunk) -> Option<Message> {
    let seat = game.turn().filter(|&seat| table.awaited() == Some(seat))?;
    let needed = (game.score(seat.other()) + 1).saturating_sub(game.score(seat) + game.pot());
    let can_win = game.winner_after_pass() == Some(seat);
    Some(match (game.is_overtime(), game.is_last_turn()) {
        _ if can_win && table.person_to_move().is_some() => say!("skunk-pass-to-win"),
        _ if can_win => say!("skunk-can-pass-to-win", who = names.who(seat)),
        (true, true) => say!("skunk-overtime-last-turn", needed),
        (true, false) => say!("skunk-overtime"),
        (false, true) => say!("skunk-last-turn", needed),
        (false, false) => return None,
    })
}
