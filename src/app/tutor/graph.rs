//! The review's graph of how the game stood after each move.

use crate::app::turns::prelude::*;
use crate::app::ui::Series;
use pips_core::ai::{Grade, Review, Reviewed, worth_text};

/// The colour of each seat's line. Lines also carry their seat's number, since a pack may have only one colour.
const COLOURS: [Colour; Seat::MAX_IN_TURNS] = [Colour::Advice, Colour::Accent, Colour::Text, Colour::Loss];
const BADGE: f32 = 18.0;

pub(super) struct Graph<'a> {
    pub(super) table: &'a Match,
    pub(super) review: &'a Review,
    /// The number of moves shown on the table. `length` is the number in the whole game.
    pub(super) now: usize,
    pub(super) length: usize,
}

/// The seats whose statistics are shown: only the person's in a game of one person against one opponent, otherwise all.
/// A whole room would be too many, so there they are the first two people.
pub(crate) fn seats_of_interest(table: &Match) -> Vec<Seat> {
    if !table.game().is_in_turns() {
        return table.seats().filter(|&seat| table.is_human(seat) || table.people() == 0).take(2).collect();
    }
    let is_duel = table.people() == 1 && table.seats().count() == 2;
    table.seats().filter(|&seat| !is_duel || seat == table.viewpoint()).collect()
}

/// Whether to point out an error in this move. Only people's errors are pointed out, unless only computers played.
pub(super) fn is_judged(table: &Match, reviewed: &Reviewed) -> bool {
    table.people() == 0 || table.is_human(reviewed.step.seat)
}

impl Graph<'_> {
    /// Draws the graph, and returns its plot area.
    pub(super) fn draw(&self, painter: &Painter, rect: Rect) -> Rect {
        let (&Self { review, now, length, .. }, seats) = (self, seats_of_interest(self.table));
        let margins = (0..=review.moves.len()).map(|moves| review.standing(moves, Seat::FIRST).abs());
        let widest = margins.fold(4.0, f64::max);
        let worths =
            seats.iter().flat_map(|&seat| (0..=review.moves.len()).map(move |moves| review.standing(moves, seat)));
        let ends = match review.game.traits().worth {
            Worth::Chance | Worth::SureWin => [0.0, 1.0],
            Worth::Beans => [-widest, widest],
            Worth::Points => [0.0, worths.fold(50.0, f64::max).ceil()],
        };
        let series =
            Series { values: &[], length: length + 1, ends: ends.map(|end| (end, worth_text(review.game, end))) };
        let plot = painter.empty_graph(rect, &series);
        let point = |moves: usize, seat: Seat| series.point(plot, moves, review.standing(moves, seat));

        let cursor = series.point(plot, now, 0.0).x;
        painter.shapes().vline(cursor, rect.y_range(), Stroke::new(2.0, painter.look[Colour::Muted]));
        for (&seat, colour) in seats.iter().zip(COLOURS.map(|colour| painter.look[colour])) {
            for index in 0..review.moves.len() {
                let ends = [point(index, seat), point(index + 1, seat)];
                match review.is_move_exact(index) {
                    true => drop(painter.shapes().line_segment(ends, Stroke::new(2.2, colour))),
                    false => painter.shapes().extend(Shape::dashed_line(&ends, Stroke::new(1.6, colour), 3.0, 3.0)),
                }
            }
        }
        let is_marked = |reviewed: &Reviewed| is_judged(self.table, reviewed) && seats.contains(&reviewed.step.seat);
        for (index, reviewed) in review.moves.iter().enumerate().filter(|(_, reviewed)| is_marked(reviewed)) {
            let radius = match reviewed.grade {
                Grade::Forced | Grade::Best => continue,
                Grade::Slip => 2.5,
                Grade::Mistake => 4.0,
                Grade::Blunder => 6.0,
            };
            let (centre, colour) = (point(index + 1, reviewed.step.seat), painter.look[Colour::Loss]);
            match review.is_move_exact(index) {
                true => painter.shapes().circle_filled(centre, radius, colour),
                false => painter.shapes().circle_stroke(centre, radius, Stroke::new(1.5, colour)),
            };
        }
        for (index, (&seat, colour)) in seats.iter().zip(COLOURS).enumerate().filter(|_| seats.len() > 1) {
            // The badges are spread along the graph, so that none hides another.
            let moves = review.moves.len() * (index + 2) / (seats.len() + 2);
            draw_badge(painter, point(moves, seat), seat, colour);
        }
        plot
    }

    /// Draws the legend, which gives each line's player and its value at the current move.
    pub(super) fn draw_key(&self, gui: &mut Gui, names: &Names) {
        let (seats, moves) = (seats_of_interest(self.table), self.now.min(self.review.moves.len()));
        let across = seats.len().min(2);
        let cells = Vec::from_iter(seats.chunks(across).flat_map(|_| gui.row(22.0).columns(across, 8.0)));
        for ((&seat, colour), mut cell) in seats.iter().zip(COLOURS).zip(cells) {
            let (who, figure) = (names.who(seat), self.review.standing_text(moves, seat));
            let label = match self.review.game.traits().worth {
                _ if seats.len() > 1 => names.of(seat).to_owned(),
                Worth::Beans => say!("chances-margin", who),
                Worth::Points => say!("chances-score", who),
                Worth::Chance | Worth::SureWin => say!("chances-to-win", who),
            };
            if seats.len() > 1 {
                draw_badge(gui, cell.cut_left(BADGE + 6.0).center() - vec2(3.0, 0.0), seat, colour);
            }
            gui.text(cell, &say!("row-spoken", label, value = figure), TextStyle::bold(14.0).left().colour(colour));
        }
    }
}

fn draw_badge(painter: &Painter, centre: Pos2, seat: Seat, colour: Colour) {
    let badge = Rect::from_center_size(centre, Vec2::splat(BADGE));
    painter.fill(badge, painter.pill_rounding(badge), colour);
    painter.silent_text(badge, &seat.to_string(), TextStyle::bold(13.0).colour(Colour::Panel));
}
