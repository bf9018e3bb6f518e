//! Dicegame's table: the point in its box, the pot, the risk and the keys.

use super::card;
use crate::app::table::{Advice, dice, message};
use crate::app::turns::prelude::*;
use pips_core::rules::{Dicegame, Registered, Roll};
use pips_store::Speed;

pub(super) fn draw_table(
    drawing: Drawing,
    advice: Res<Advice>,
    table: Single<(&Match, &Names, &News, Option<&Performance>)>,
) {
    let (table, names, news, performance) = *table;
    let Position::Dicegame(game) = table.position() else { return };
    let painter = drawing.screen("dicegame");
    card::draw(&painter, table, names, game, performance);
    draw_point(&painter, table, game);
    draw_pot(&painter, game);
    dice::pot_note(&painter, table, names, news, performance);
    message(&painter, &advice, turn_line(table, names, game));
    dice::float_bank(&painter, performance);
}

pub(super) fn draw_controls(
    mut interface: Interface,
    mut choices: MessageWriter<Choose>,
    mut preferences: ResMut<Preferences>,
    advice: Res<Advice>,
    table: Single<&Match>,
) {
    let mut gui = interface.screen("controls");
    choices.write_batch(dice::controls(&mut gui, &table, &advice, [Action::Space, Action::Enter]));
    if gui.take(Action::Fast) {
        preferences.speed = if preferences.speed == Speed::Normal { Speed::Fast } else { Speed::Normal };
    }
    if table.mode == Mode::Play && gui.is_active() {
        draw_keys(&gui, &table, &preferences);
    }
}

fn draw_point(painter: &Painter, table: &Match, game: &Dicegame) {
    let place = painter.nodes.get("point");
    painter.card(place.rect);
    let room = place.rect.shrink(place.text * 0.5);
    let band = |from, to| room.part([0.0, 1.0], [from, to]);
    // Beside the tutor's panel on a phone there may be no room for a caption.
    let caption = |rect: Rect, text: Message, style: TextStyle| {
        if painter.fits(rect.size(), &text, style) {
            painter.text(rect, &text, style.colour(Colour::Muted));
        }
    };
    caption(band(0.0, 0.12), say!("dicegame-point"), TextStyle::bold(place.text));
    // The point stays in its box while a bust is animated, so the player can see why the roll lost.
    let first_roll =
        table.turn_so_far().first().filter(|step| step.before.pot() == 0).and_then(|step| step.played.roll());
    let Some(point) = game.point().filter(|_| table.actor() == game.turn()).or(first_roll.map(Roll::sum)) else {
        painter.text(band(0.15, 0.9), &say!("dicegame-no-point"), TextStyle::text(place.text).colour(Colour::Muted));
        return;
    };
    let faces = first_roll.iter().flat_map(|roll| roll.faces());
    for (cell, face) in band(0.13, 0.38).columns(2, 0.0).into_iter().zip(faces) {
        painter.picture(cell.scale_from_center(1.25), Picture::DIE, Frame::Nth(usize::from(face - 1)));
    }
    painter.text(band(0.38, 0.7), &point.to_string(), TextStyle::title(place.text * 4.0).colour(Colour::Accent));
    let risk = pips_words::percentage(f64::from(Roll::ways(point)) / 36.0, 0);
    painter.text(band(0.7, 0.85), &risk, TextStyle::bold(place.text * 1.5).colour(Colour::Loss));
    caption(band(0.84, 1.04), say!("dicegame-risk"), TextStyle::text(place.text * 0.9));
}

/// Draws the pot. Its number grows and its meter fills as it nears the break-even size, at which the expected loss of
/// another roll equals the expected gain.
fn draw_pot(painter: &Painter, game: &Dicegame) {
    let (place, meter) = (painter.nodes.get("pot"), painter.nodes.rect("tension"));
    let break_even = game.point().map_or(1.0, |point| 252.0 / f32::from(Roll::ways(point)) - f32::from(point));
    let tension = painter.eased("tension", (game.pot() as f32 / break_even).min(1.0), 0.3);
    let heartbeat = |time: f64| hump((time * 1.6).fract() as f32 * 3.0);
    let pulse = painter.clock.idle_loop().filter(|_| tension > 0.6).map_or(0.0, heartbeat);
    let pot = painter.counted("pot", game.pot(), 0.25);
    let scale = 0.72 + 0.28 * tension + 0.07 * pulse * tension;
    painter.scaled_text(place.rect, &pot.to_string(), TextStyle::title(place.text).colour(Colour::TableText), scale);
    painter.text_at("pot_label", &say!("dicegame-pot"), TextStyle::bold, Colour::TableText);
    let colour = painter.look[Colour::Accent].lerp_to_gamma(painter.look[Colour::Loss], tension * tension);
    painter.bar(meter, &[(tension, colour)]);
    let caption = if game.pot() as f32 >= break_even { say!("dicegame-meter-full") } else { say!("dicegame-meter") };
    let label = painter.nodes.get("pot_label");
    let below = label.rect.translate(meter.center_bottom() - label.rect.center_top());
    let style = TextStyle::text(label.text * 0.9).colour(Colour::TableText);
    if painter.fits(below.size(), &caption, style) {
        painter.silent_text(below, &caption, style);
    }
}

fn turn_line(table: &Match, names: &Names, game: &Dicegame) -> Option<(Message, Colour)> {
    let seat = table.awaited()?;
    if game.round() < Dicegame::ROUNDS || game.turn() != Some(seat) {
        return Some((names.whose_turn(seat), Colour::Edge));
    }
    let (who, is_last_to_play) = (names.who(seat), seat.next(game.seats()) == Seat::FIRST);
    let chase = match (game.best_rival(seat) + 1).saturating_sub(game.score(seat) + game.pot()) {
        0 if is_last_to_play && game.point().is_some() => say!("dicegame-pass-wins", who),
        0 => say!("dicegame-in-the-lead", who),
        needed => say!("dicegame-to-lead", who, needed),
    };
    Some((chase, Colour::Accent))
}

/// Lists the keyboard shortcuts that can be used right now.
fn draw_keys(gui: &Gui, table: &Match, settings: &Settings) {
    let choices = table.position().choices();
    // A phone is too narrow to list Roll and Pass as well, and their buttons are just above.
    let may = |choice| table.person_to_move().is_some() && choices.contains(&choice) && !gui.canvas.tall;
    let (key, is_slow) = (|action| gui.input.badge(action), settings.speed == Speed::Normal);
    let listed = [
        key(Action::Space).filter(|_| may(Choice::ROLL)).map(|key| say!("dicegame-key-roll", key)),
        key(Action::Enter).filter(|_| may(Choice::PASS)).map(|key| say!("dicegame-key-pass", key)),
        key(Action::Fast).filter(|_| is_slow).map(|key| say!("dicegame-key-fast", key)),
        key(Action::Fast).filter(|_| !is_slow).map(|key| say!("dicegame-key-normal", key)),
        key(Action::Help).map(|key| say!("dicegame-key-help", key)),
        key(Action::Sound).filter(|_| settings.muted).map(|key| say!("dicegame-key-sound-on", key)),
        key(Action::Sound).filter(|_| !settings.muted).map(|key| say!("dicegame-key-sound-off", key)),
        key(Action::Pause).map(|key| say!("dicegame-key-quit", key)),
    ];
    gui.text_at("keys", &join(listed.into_iter().flatten(), "  ·  "), TextStyle::text, Colour::Muted);
}
