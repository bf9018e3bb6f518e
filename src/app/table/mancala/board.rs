//! The board's names, counts and message, and the buttons under it.

use super::Mancala;
use super::beans::{Bean, counts};
use super::holes::PointedHole;
use super::preview::{draw_marks, draw_preview, highlight_happening, mark_last_turn, ring, simulate_move, threat};
use crate::app::animation::Flight;
use crate::app::table::{Advice, message, undo_buttons};
use crate::app::turns::prelude::*;
use crate::app::turns::{Rewind, StopAfter, Undone};
use pips_core::rules::Pit;

const LEAST_NAME_WIDTH: f32 = 70.0;

pub(super) fn draw_board<M: Mancala>(
    In(attention): In<PointedHole>,
    drawing: Drawing,
    advice: Res<Advice>,
    table: Single<(&Match, &Names, &News, Option<&Performance>)>,
    beans: Query<(&Bean, &Flight)>,
) {
    let (table, names, news, performance) = *table;
    let (position, painter) = (table.position(), drawing.screen("board"));
    draw_counts(&painter, table, names, counts(beans.iter()));
    let mover = table.person_to_move().filter(|_| !table.is_performing());
    if let (Some(seat), Some(hole)) = (mover, advice.choice().and_then(Choice::get)) {
        ring(&painter, Pit::of(seat, hole), Colour::Advice, 6.0);
    }
    mark_last_turn(&painter, table);
    highlight_happening::<M>(&painter, performance);

    let line = match (attention.hole.filter(|_| mover.is_some()), &**news) {
        (Some(pit), _) if Some(pit.owner()) == mover && position.beans(pit) > 0 => {
            match simulate_move::<M>(position, pit) {
                Ok((happenings, line)) => {
                    draw_preview::<M>(&painter, pit, &happenings);
                    Some((say!("mancala-preview", beans = position.beans(pit), line), Colour::Advice))
                }
                Err(why) => Some((why.sentence(), Colour::Loss)),
            }
        }
        (Some(pit), _) if let Some((happenings, line, harms)) = threat(position, pit, names) => {
            draw_preview::<M>(&painter, pit, &happenings);
            Some((line, if harms { Colour::Loss } else { Colour::Edge }))
        }
        (Some(pit), _) => Some((say!("mancala-beans-here", beans = position.beans(pit)), Colour::Edge)),
        (None, Some(news)) => Some((news.clone(), Colour::Accent)),
        (None, None) => table.awaited().map(|seat| (prompt(table, names, seat, attention.by_touch), Colour::Edge)),
    };
    draw_marks(&painter, table, &advice);
    message(&painter, &advice, line);
}

fn draw_counts(painter: &Painter, table: &Match, names: &Names, counts: [u32; Pit::COUNT]) {
    for seat in table.seats() {
        let lit_or = |colour| if table.actor() == Some(seat) { Colour::Accent } else { colour };
        let score = counts[Pit::home(seat).index()].to_string();
        let place = painter.nodes.get(&format!("name_{seat}"));
        // Beside the tutor's panel the board shrinks more than its text can, so the name may use the free space to its
        // right.
        let room = place.rect.with_max_x(place.rect.right().max(place.rect.left() + LEAST_NAME_WIDTH));
        let style = TextStyle::bold(place.text).aligned(place.align).colour(lit_or(Colour::Muted));
        painter.text(room, names.of(seat), style);
        painter.text_at(&format!("score_{seat}"), &score, TextStyle::title, lit_or(Colour::Text));
    }
    for pit in Pit::all() {
        let Some(hole) = pit.hole() else { continue };
        let place = painter.nodes.get(&format!("count_{}_{}", pit.owner(), hole.number()));
        painter.fill(place.rect, painter.pill_rounding(place.rect), Colour::TableNote);
        let style = TextStyle::bold(place.text).colour(Colour::TableText);
        painter.silent_text(place.rect, &counts[pit.index()].to_string(), style);
    }
}

fn prompt(table: &Match, names: &Names, seat: Seat, by_touch: bool) -> Message {
    match table.person_to_move() {
        None => names.whose_turn(seat),
        Some(_) if by_touch => say!("mancala-tap-a-hole", who = names.who(seat)),
        Some(_) => say!("mancala-choose-a-hole", who = names.who(seat)),
    }
}

/// Undo and redo for people; pause and step for watching two computers.
pub(super) fn draw_controls(
    mut commands: Commands,
    mut interface: Interface,
    mut rewinds: MessageWriter<Rewind>,
    table: Single<(Entity, &Match, &Undone, Option<&StopAfter>)>,
) {
    let ((entity, table, undone, held), mut gui) = (*table, interface.screen("controls"));
    if table.people() > 0 || table.is_distant() || table.mode != Mode::Play {
        rewinds.write_batch(undo_buttons(&mut gui, table, undone));
        return;
    }
    let (moves, mut entity) = (table.record().moves().len(), commands.entity(entity));
    let label = if held.is_some() { say!("playback-play") } else { say!("playback-pause") };
    if gui.placed_button(Button::new("undo", label).key(Action::Space)) {
        if held.is_some() {
            entity.remove::<StopAfter>()
        } else {
            entity.insert(StopAfter(moves))
        };
    }
    let can_step = held.is_some_and(|held| held.stops(table.record())) && !table.is_performing();
    if gui.placed_button(Button::new("redo", say!("playback-step")).key(Action::Enter).enabled(can_step)) {
        entity.insert(StopAfter(moves + 1));
    }
}
