//! Highlights on the board, for the last turn, the preview of a move or a threat, and the move that is being animated.

use super::Mancala;
use super::beans::node_name;
use crate::app::table::widgets::float_gain;
use crate::app::table::{Advice, Mark};
use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, Pit, Setup, WrittenPosition};

/// Simulates sowing this hole, and returns the happenings with a sentence that describes the result.
pub(super) fn simulate_move<M: Mancala>(position: &Position, pit: Pit) -> Result<(Vec<Happening>, Message), RuleError> {
    let (mut after, mut happenings) = (*position, Vec::new());
    after.play(pit.hole().map_or(Move::PASS, Move::from), |event| happenings.push(event.to_happening()))?;
    let last = sown(&happenings).last().unwrap_or(pit);
    let landing = M::outlook(&happenings).unwrap_or_else(|| match (last.hole(), last.owner() == pit.owner()) {
        (Some(hole), true) => say!("mancala-preview-own-hole", hole = hole.number()),
        (Some(_), false) => say!("mancala-preview-other-row"),
        (None, true) => say!("mancala-preview-own-home"),
        (None, false) => say!("mancala-preview-other-home"),
    });
    let line = if after.turn().is_none() { say!("mancala-preview-ending", landing) } else { landing };
    Ok((happenings, line))
}

/// What the other player's hole would do if it were their turn: the happenings, a sentence, and whether it does any harm.
pub(super) fn threat(position: &Position, pit: Pit, names: &Names) -> Option<(Vec<Happening>, Message, bool)> {
    position.turn().filter(|&mover| mover != pit.owner() && position.beans(pit) > 0)?;
    let turned = WrittenPosition { turn: pit.owner(), ..WrittenPosition::of(position) };
    let mut theirs = turned.playable(position.game(), Setup::rules_of(position)).ok()?;
    let mut happenings = Vec::new();
    theirs.play(pit.hole()?.into(), |event| happenings.push(event.to_happening())).ok()?;
    let (name, moves_again) = (names.of(pit.owner()), theirs.turn() == Some(pit.owner()));
    let beans: u8 = happenings.iter().filter_map(captured_beans).sum();
    let line = match beans {
        0 if moves_again => say!("mancala-threat-again", name),
        0 => say!("mancala-threat-none", beans = say!("mancala-beans-here", beans = position.beans(pit))),
        _ => say!("mancala-threat-capture", name, beans),
    };
    Some((happenings, line, beans > 0 || moves_again))
}

fn captured_beans(happening: &Happening) -> Option<u8> {
    if let MancalaEvent::Captured { beans, .. } = happening.get()? { Some(beans) } else { None }
}

/// The moves of the turn before this one. There are none once the player has moved.
fn last_turn(table: &Match) -> impl Iterator<Item = &Step> {
    let mover = table.awaited().filter(|_| !table.is_performing() && table.mode != Mode::Review);
    table.history().iter().rev().take_while(move |step| mover.is_some_and(|mover| mover != step.seat))
}

pub(super) fn sown_last(table: &Match) -> impl Iterator<Item = Pit> {
    last_turn(table).filter_map(|step| Some(Pit::of(step.seat, step.played.choice().get()?)))
}

/// Rings each hole that the other player has just sown, and puts a dot beside each pit that got one of those beans.
pub(super) fn mark_last_turn(painter: &Painter, table: &Match) {
    sown_last(table).for_each(|pit| ring(&painter.faded(0.8), pit, Colour::TableText, 3.0));
    let side = painter.nodes.rect("bean").height().max(30.0) * 0.26;
    for pit in last_turn(table).flat_map(|step| Vec::from_iter(sown(&step.happenings()))) {
        let dot =
            Rect::from_center_size(painter.nodes.rect(&node_name(pit)).lerp_inside([0.1, 0.1]), Vec2::splat(side));
        painter.fill(dot, painter.pill_rounding(dot), Colour::TableText);
    }
}

fn sown(happenings: &[Happening]) -> impl Iterator<Item = Pit> {
    happenings
        .iter()
        .filter_map(|happening| if let MancalaEvent::Sowed(pit) = happening.get()? { Some(pit) } else { None })
}

pub(super) fn draw_preview<M: Mancala>(painter: &Painter, from: Pit, happenings: &[Happening]) {
    let (mut gains, mut last) = ([0; Pit::COUNT], from);
    for pit in sown(happenings) {
        (gains[pit.index()], last) = (gains[pit.index()] + 1, pit);
    }
    for happening in happenings {
        let Some(MancalaEvent::Captured { landed, .. }) = happening.get() else { continue };
        for pit in M::captured(landed).into_iter().filter(|&pit| pit != last) {
            ring(painter, pit, Colour::Advice, 3.5);
        }
    }
    ring(painter, from, Colour::Accent, 3.5);
    let landing = painter.nodes.rect(&node_name(last)).expand(3.0);
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(&mut path, landing, pit_rounding(painter, landing).into());
    path.extend(path.first().copied());
    painter.shapes().extend(Shape::dashed_line(&path, Stroke::new(3.5, painter.look[Colour::Advice]), 7.0, 7.0));
    let side = painter.nodes.rect("bean").height().max(30.0) * 0.72;
    for pit in Pit::all().filter(|pit| gains[pit.index()] > 0) {
        let chip =
            Rect::from_center_size(painter.nodes.rect(&node_name(pit)).lerp_inside([0.86, 0.12]), Vec2::splat(side));
        painter.fill(chip, painter.pill_rounding(chip), Colour::Accent);
        let style = TextStyle::bold(side * 0.48).colour(Colour::OnAccent);
        painter.silent_text(chip, &format!("+{}", gains[pit.index()]), style);
    }
}

/// Highlights the pits that are involved in the happening that is being animated.
pub(super) fn highlight_happening<M: Mancala>(painter: &Painter, performance: Option<&Performance>) {
    let Some((happening, progress)) = performance.and_then(Performance::now) else { return };
    let highlight = match happening.get() {
        Some(MancalaEvent::Captured { landed, .. }) => Some((M::captured(landed), Colour::Advice)),
        Some(MancalaEvent::Swept { seat, .. }) => Some((vec![Pit::home(seat)], Colour::Advice)),
        Some(MancalaEvent::Skipped(pit)) => Some((vec![pit], Colour::Loss)),
        _ => M::highlight(happening),
    };
    let Some((pits, colour)) = highlight else { return };
    if let Some((beans, &pit)) = captured_beans(happening).zip(pits.first()) {
        float_gain(painter, painter.nodes.rect(&node_name(pit)).center(), beans.into(), progress);
    }
    let width = 4.0 + 5.0 * hump(progress) * painter.clock.motion();
    let painter = painter.faded(hump(progress).sqrt());
    pits.into_iter().for_each(|pit| ring(&painter, pit, colour, width));
}

/// Draws the tutor's labels on the mover's holes.
pub(super) fn draw_marks(painter: &Painter, table: &Match, advice: &Advice) {
    let marks = advice.marks.as_ref().filter(|(position, _)| position == table.position() && !table.is_performing());
    let Some(((_, marks), seat)) = marks.zip(table.position().turn()) else { return };
    for Mark { choice, label, colour } in marks {
        let Some(pit) = choice.get().map(|hole| Pit::of(seat, hole)) else { continue };
        colour.iter().for_each(|&colour| ring(painter, pit, colour, 4.0));
        let hole = painter.nodes.rect(&node_name(pit));
        let style = TextStyle::bold((hole.height() * 0.22).clamp(13.0, 18.0)).colour(colour.unwrap_or(Colour::Text));
        let size = painter.measure(label, style, f32::INFINITY) + vec2(12.0, 3.0);
        // The count is on the outer side of a hole. On an upright board the middle has no room, so the label goes below.
        let inward =
            (painter.nodes.rect(&node_name(pit.opposite().unwrap_or(pit))).center() - hole.center()).normalized();
        let pill = Rect::from_center_size(
            hole.center() + vec2(0.0, if inward.y < -0.5 { -0.42 } else { 0.34 } * hole.height()),
            size,
        );
        painter.fill(pill, painter.pill_rounding(pill), Colour::Panel);
        painter.outline(pill, painter.pill_rounding(pill), 1.5, colour.unwrap_or(Colour::Edge));
        painter.silent_text(pill, label, style);
        painter.describe(hole, &say!("mancala-hole-marked", hole = choice.to_string(), label));
    }
}

fn pit_rounding(painter: &Painter, rect: Rect) -> f32 {
    if painter.look.theme.rounding >= 1.0 { rect.size().min_elem() / 2.0 } else { 0.0 }
}

pub(super) fn ring(painter: &Painter, pit: Pit, colour: Colour, width: f32) {
    let rect = painter.nodes.rect(&node_name(pit)).expand(3.0);
    painter.outline(rect, pit_rounding(painter, rect), width, colour);
}
