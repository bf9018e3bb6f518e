//! Dicegame's table: the point in its box, the pot, the risk and the keys.

use super::card;
use crate::app::pace::hump;
use crate::app::prelude::*;
use crate::app::table::{dice, message};
use crate::app::turns::{Choose, Match, Mode, Performance, playing};
use crate::app::tutor::Advice;
use crate::rules::{Dicegame, Roll};
use crate::store::Speed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_table.in_set(Beat::Screens).run_if(playing(Game::Dicegame)));
}

fn draw_table(
    mut gui: Gui,
    mut choices: MessageWriter<Choose>,
    mut storage: ResMut<Storage>,
    advice: Res<Advice>,
    table: Single<(&Match, Option<&Performance>)>,
) {
    let (table, performance) = *table;
    let Position::Dicegame(game) = table.position() else { return };
    let mut pen = gui.screen("dicegame");
    card::draw(&mut pen, table, game);
    draw_point(&mut pen, table, game);
    draw_pot(&mut pen, game);
    dice::pot_note(&mut pen, table);
    message(&mut pen, &advice, turn_line(table, game).as_ref().map(|(text, edge)| (text.as_str(), *edge)));
    dice::controls(&mut pen, table, &advice, [Action::Space, Action::Enter], &mut choices);
    let totals: Vec<Pos2> = table.seats().map(|seat| card::total_at(&pen, table, seat)).collect();
    let pot = pen.places.rect("pot");
    dice::fly_bank(&mut pen, performance, pot, |seat| totals[seat.index()]);
    if pen.take(Action::Fast) {
        storage.change(|settings| {
            settings.speed = if settings.speed == Speed::Normal { Speed::Fast } else { Speed::Normal }
        });
    }
    if table.mode == Mode::Play {
        draw_keys(&mut pen, table, &storage);
    }
}

fn draw_point(pen: &mut Pen, table: &Match, game: &Dicegame) {
    let place = pen.places.get("point");
    pen.card(place.rect);
    let room = place.rect.shrink(place.text * 0.5);
    let band = |from, to| room.part([0.0, 1.0], [from, to]);
    pen.text(band(0.0, 0.12), "The point", Type::bold(place.text).colour(Colour::Muted));
    // A bust is easier to read with the point still in its box.
    let turn = table.turn_so_far();
    let first_roll = turn.first().filter(|step| step.before.pot() == 0).and_then(|step| step.played.roll());
    let Some(point) = game.point().filter(|_| table.actor() == game.turn()).or(first_roll.map(Roll::sum)) else {
        pen.text(band(0.15, 0.9), "The first roll sets it", Type::text(place.text).colour(Colour::Muted));
        return;
    };
    for (cell, face) in
        band(0.13, 0.38).columns(2, 0.0).into_iter().zip(first_roll.iter().flat_map(|roll| roll.faces()))
    {
        pen.picture(cell.scale_from_center(1.25), Picture::Die, Frame::Nth(usize::from(face - 1)));
    }
    pen.text(band(0.38, 0.7), &point.to_string(), Type::title(place.text * 4.0).colour(Colour::Accent));
    let risk = format!("{:.0}%", f32::from(Roll::ways(point)) / 0.36);
    pen.text(band(0.7, 0.85), &risk, Type::bold(place.text * 1.5).colour(Colour::Loss));
    pen.text(band(0.84, 1.0), "to roll it again", Type::text(place.text * 0.9).colour(Colour::Muted));
}

/// The pot swells, and its meter fills, as it nears the size at which a roll risks more than it gains.
fn draw_pot(pen: &mut Pen, game: &Dicegame) {
    let (place, meter) = (pen.places.get("pot"), pen.places.rect("tension"));
    let break_even = game.point().map_or(1.0, |point| 252.0 / f32::from(Roll::ways(point)) - f32::from(point));
    let tension = pen.eased("tension", (game.pot() as f32 / break_even).min(1.0), 0.3);
    let pulse =
        pen.pace.fidget().filter(|_| tension > 0.6).map_or(0.0, |clock| hump((clock * 1.6).fract() as f32 * 3.0));
    let pot = pen.counted("pot", game.pot(), 0.25);
    let scale = 0.72 + 0.28 * tension + 0.07 * pulse * tension;
    pen.swollen_text(place.rect, &pot.to_string(), Type::title(place.text).colour(Colour::TableText), scale);
    pen.text_at("pot_label", "Pot", Type::bold, Colour::TableText);
    pen.bar(meter, &[(tension, pen.look[Colour::Accent].lerp_to_gamma(pen.look[Colour::Loss], tension * tension))]);
}

fn turn_line(table: &Match, game: &Dicegame) -> Option<(String, Colour)> {
    let seat = table.actor()?;
    let turn = table.whose_turn(seat);
    if game.round() < Dicegame::ROUNDS || game.turn() != Some(seat) {
        return Some((turn, Colour::Edge));
    }
    let needed = (game.best_rival(seat) + 1).saturating_sub(game.score(seat) + game.pot());
    let chase = match needed {
        0 if seat.next(game.seats()) == Seat::FIRST && game.point().is_some() => "a pass wins".into(),
        0 => "in the lead".into(),
        _ => format!("{needed} more to take the lead"),
    };
    Some((format!("{turn}: {chase}"), Colour::Accent))
}

/// Lists each key just while it can be used.
fn draw_keys(pen: &mut Pen, table: &Match, storage: &Storage) {
    let (settings, choices) = (storage.settings(), table.position().choices());
    // A phone's width leaves these two to their buttons, just above.
    let may = |choice| table.person_to_move().is_some() && choices.contains(&choice) && !pen.canvas.tall;
    let keys = [
        (Action::Space, "roll", may(Choice::Roll)),
        (Action::Enter, "end turn", may(Choice::Pass)),
        (Action::Fast, if settings.speed == Speed::Normal { "fast" } else { "normal speed" }, true),
        (Action::Help, "help", true),
        (Action::Sound, if settings.muted { "sound on" } else { "sound off" }, true),
        (Action::Pause, "quit", true),
    ];
    let usable = keys.into_iter().filter(|&(.., usable)| usable && pen.is_active());
    let listed: Vec<String> =
        usable.filter_map(|(action, does, _)| Some(format!("{} {does}", pen.input.badge(action)?))).collect();
    pen.text_at("keys", &listed.join("  ·  "), Type::text, Colour::Muted);
}
