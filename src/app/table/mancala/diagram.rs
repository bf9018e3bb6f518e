//! A small drawing of a board, for the rules and for setting up a position.

use crate::app::turns::prelude::*;
use pips_core::rules::Pit;

/// The board's width for a height of 1.
pub(super) const ASPECT: f32 = 3.5;
/// More beans than this would only hide each other.
const MOST_DRAWN: u8 = 14;

/// Player 1's row is at the bottom, with their home at the right.
#[derive(Clone, Copy)]
pub(crate) struct Diagram(pub(crate) Rect);

impl Diagram {
    pub(crate) fn place(self, pit: Pit) -> Rect {
        let is_near = pit.owner() == Seat::FIRST;
        let (column, down) = match pit.hole() {
            Some(hole) if is_near => (f32::from(hole.number()), [0.5, 1.0]),
            Some(hole) => (f32::from(7 - hole.number()), [0.0, 0.5]),
            None => (if is_near { 7.0 } else { 0.0 }, [0.0, 1.0]),
        };
        self.0.shrink(self.0.width() * 0.012).part([column / 8.0, (column + 1.0) / 8.0], down)
    }

    pub(crate) fn draw(self, painter: &Painter, beans: impl Fn(Pit) -> u8) {
        painter.fill(self.0, painter.rounding(self.0), Colour::Quiet);
        painter.outline(self.0, painter.rounding(self.0), 1.0, Colour::Edge);
        for pit in Pit::all() {
            let well = self.well(pit);
            painter.fill(well, painter.pill_rounding(well), Colour::Track);
            painter.outline(well, painter.pill_rounding(well), 1.0, Colour::Edge);
            for slot in 0..beans(pit).min(MOST_DRAWN) {
                self.draw_bean(painter, self.slot(pit, slot), pit.index() + usize::from(slot));
            }
        }
    }

    /// Where a pit's bean with this index lies.
    pub(super) fn slot(self, pit: Pit, slot: u8) -> Pos2 {
        let (well, layer) = (self.well(pit), if pit.hole().is_some() { 5 } else { 10 });
        well.center()
            + super::beans::spiral(slot.into(), layer, pit.index() as f32)
                * (well.size() / 2.0 - Vec2::splat(self.bean() * 0.55))
    }

    pub(super) fn draw_bean(self, painter: &Painter, centre: Pos2, variety: usize) {
        painter.picture(Rect::from_center_size(centre, Vec2::splat(self.bean())), Picture::BEAN, Frame::Nth(variety));
    }

    pub(crate) fn ring(self, painter: &Painter, pit: Pit, colour: Colour) {
        painter.outline(self.well(pit), painter.pill_rounding(self.well(pit)), 2.5, colour);
    }

    fn well(self, pit: Pit) -> Rect {
        self.place(pit).shrink(self.0.width() * 0.005)
    }

    fn bean(self) -> f32 {
        self.0.width() * 0.046
    }
}
