//! A piece's animated move to a new place. The goal is passed in every frame, so resizing the window is safe.

use super::figure::Figure;
use crate::app::base::prelude::*;

#[derive(Component, Clone, Copy)]
pub(crate) struct Flight {
    from: Rect,
    /// From 0 to 1. It is negative during the delay before the flight.
    progress: f32,
    seconds: f32,
}

impl Flight {
    pub(crate) const LANDED: Self = Self { from: Rect::ZERO, progress: 1.0, seconds: 1.0 };

    pub(crate) fn leaving(figure: &Figure, seconds: f32) -> Self {
        if figure.rect == Rect::ZERO { Self::LANDED } else { Self { from: figure.rect, progress: 0.0, seconds } }
    }

    pub(crate) fn after(self, seconds: f32) -> Self {
        if self.has_landed() { self } else { Self { progress: -seconds / self.seconds, ..self } }
    }

    /// Shifts the starting point, for a piece that has moved to a parent with another origin.
    pub(crate) fn moved_by(self, shift: Vec2) -> Self {
        Self { from: self.from.translate(shift), ..self }
    }

    pub(crate) fn progress(&self) -> f32 {
        self.progress.max(0.0)
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// Advances the flight by one frame. `arc` is the height of the throw, in multiples of the piece's height.
    pub(crate) fn fly(&mut self, figure: &mut Figure, goal: Rect, arc: f32, clock: &Clock) {
        clock.run(&mut self.progress, self.seconds);
        let progress = self.progress();
        (figure.rect, figure.opacity) = if self.has_landed() {
            (goal, 1.0)
        } else if clock.reduced_motion {
            (if progress < 0.5 { self.from } else { goal }, (progress * 2.0 - 1.0).abs())
        } else {
            let rect = self.from.lerp_towards(&goal, ease(EaseFunction::SineInOut, progress));
            let height = hump(progress) * arc;
            (rect.scale_from_center(1.0 + 0.2 * height).translate(vec2(0.0, -height * goal.height())), 1.0)
        };
    }
}
