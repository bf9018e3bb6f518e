//! Cuts rectangles into parts.

use bevy_egui::egui::{Rect, vec2};

pub(crate) trait Split: Sized {
    /// The part between these shares of the width and of the height.
    fn part(self, across: [f32; 2], down: [f32; 2]) -> Self;
    /// Removes a strip from that side, and returns it.
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn columns(self, count: usize, gap: f32) -> Vec<Self>;
}

impl Split for Rect {
    fn part(self, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Self {
        Self::from_min_max(self.lerp_inside([left, top]), self.lerp_inside([right, bottom]))
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn cut_top(&mut self, height: f32) -> Self {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn columns(self, count: usize, gap: f32) -> Vec<Self> {
        let stride = (self.width() + gap) / count as f32;
        let size = vec2(stride - gap, self.height());
        (0..count).map(|n| Self::from_min_size(self.min + vec2(stride * n as f32, 0.0), size)).collect()
    }
}
