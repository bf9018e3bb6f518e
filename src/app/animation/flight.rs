//! A piece on its way to a place. The goal is asked for afresh each frame, so the window may change meanwhile.

use super::figure::Figure;
use crate::app::base::prelude::*;

#[derive(Component, Clone, Copy)]
pub(crate) struct Flight {
    from: Rect,
    /// Below zero, it has yet to leave.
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

    /// For a piece that has been given a parent this far from its last.
    pub(crate) fn moved_by(self, shift: Vec2) -> Self {
        Self { from: self.from.translate(shift), ..self }
    }

    pub(crate) fn progress(&self) -> f32 {
        self.progress.max(0.0)
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// Moves the figure a frame further. `arc` is the height of the throw, in sizes of the piece.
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
