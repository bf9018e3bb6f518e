//! The podium on the result panel.

use super::stage::Pose;
use crate::app::turns::list;
use crate::app::turns::prelude::*;

/// The rank of each step from left to right, and its height.
const STEPS: [(usize, f32); 3] = [(1, 66.0), (0, 90.0), (2, 48.0)];
const MOST_SHOWN: usize = 3;

/// The three best scores have a step each, which all who made that score share.
pub(super) fn draw(gui: &mut Gui, table: &Match, names: &Names) {
    let mut scores = table.position().scores();
    scores.sort_by_key(|&score| std::cmp::Reverse(score));
    scores.dedup();
    for ((rank, height), mut column) in STEPS.into_iter().zip(gui.row(270.0).columns(STEPS.len(), 6.0)) {
        let Some(&score) = scores.get(rank) else { continue };
        let seats = Vec::from_iter(table.seats().filter(|&seat| table.position().score(seat) == score));
        let (step, shown) = (column.cut_bottom(height), &seats[..seats.len().min(MOST_SHOWN)]);
        let (fill, ink) =
            if rank == 0 { (Colour::Accent, Colour::OnAccent) } else { (Colour::Button, Colour::OnButton) };
        gui.fill(step, gui.rounding(step) * 0.5, fill);
        gui.silent_text(step.shrink(3.0), &score.to_string(), TextStyle::title(height * 0.6).colour(ink));
        for (&seat, cell) in shown.iter().zip(column.cut_bottom(116.0).columns(shown.len(), 0.0)) {
            let size = vec2(0.75, 1.0) * cell.height().min(cell.width() / 0.75);
            let hop = gui.clock.idle_loop().filter(|_| rank == 0).map_or(0.0, |now| hump((now * 1.6).fract() as f32));
            let feet = cell.center_bottom() - vec2(0.0, 8.0 * hop * gui.clock.liveliness());
            gui.picture(
                egui::Align2::CENTER_BOTTOM.anchor_size(feet, size),
                Picture::PARTY_GUEST,
                Pose::Cheerful.frame(seat),
            );
        }
        let who = match seats.len() {
            ..=MOST_SHOWN => list(seats.iter().map(|&seat| names.of(seat).clone())),
            count => say!("players-counted", count),
        };
        gui.silent_text(column.cut_bottom(62.0).shrink(4.0), &who, TextStyle::bold(22.0));
        gui.describe(step, &say!("row-spoken", label = who, value = score));
    }
    gui.gap(10.0);
}
