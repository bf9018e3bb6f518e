//! Small charts in the pack's colours.

use crate::app::ui::prelude::*;
use pips_core::rules::Roll;

const AXIS: TextStyle = TextStyle::text(12.0).colour(Colour::Muted);

/// Values spread evenly along a graph.
pub(crate) struct Series<'a> {
    pub(crate) values: &'a [f64],
    /// How many values the graph will hold once it is complete.
    pub(crate) length: usize,
    /// The values at the bottom and the top, each with its label.
    pub(crate) ends: [(f64, Message); 2],
}

impl Series<'_> {
    /// Where this value of this index goes.
    pub(crate) fn point(&self, plot: Rect, index: usize, value: f64) -> Pos2 {
        let height = egui::remap_clamp(value, self.ends[0].0..=self.ends[1].0, 1.0..=0.0);
        plot.lerp_inside([index as f32 / self.length.saturating_sub(1).max(1) as f32, height as f32])
    }
}

impl Painter<'_> {
    /// Draws a line graph on a sunken background, and returns the plot area.
    pub(crate) fn graph(&self, rect: Rect, series: &Series) -> Rect {
        let plot = self.empty_graph(rect, series);
        self.trace(plot, series, series.values, Stroke::new(2.2, self.look[Colour::Advice]));
        plot
    }

    /// The same without the line.
    pub(crate) fn empty_graph(&self, mut rect: Rect, series: &Series) -> Rect {
        let mut labels = rect.cut_left(40.0);
        labels.cut_right(5.0);
        self.silent_text(labels.cut_top(16.0), &series.ends[1].1, AXIS.right());
        self.silent_text(labels.cut_bottom(16.0), &series.ends[0].1, AXIS.right());
        self.fill(rect, self.rounding(rect) * 0.5, Colour::Track);
        let plot = rect.shrink(8.0);
        self.shapes().hline(plot.x_range(), plot.center().y, Stroke::new(1.0, self.look[Colour::Edge]));
        plot
    }

    pub(crate) fn trace(&self, plot: Rect, series: &Series, values: &[f64], stroke: Stroke) {
        let points = values.iter().enumerate().map(|(index, &value)| series.point(plot, index, value));
        let points: Vec<Pos2> = points.collect();
        // Separate segments, because a single path would have mitre spikes at its sharp corners.
        self.shapes().extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    }
}

impl Gui<'_> {
    /// How often each sum from 2 to 12 came up, with a tick where fair dice would put it.
    pub(crate) fn dice_chart(&mut self, height: f32, rolled: &[u32; 11]) {
        let rect = self.row(height);
        let total: f32 = rolled.iter().map(|&count| count as f32).sum();
        let expected = |sum: u8| total * f32::from(Roll::ways(sum)) / 36.0;
        let tallest = rolled.iter().map(|&count| count as f32).fold(expected(7).max(1.0), f32::max);
        let mut spoken = Vec::new();
        for ((sum, &count), mut column) in (2..).zip(rolled).zip(rect.columns(11, 5.0)) {
            self.silent_text(column.cut_bottom(18.0), &sum.to_string(), TextStyle::bold(13.0));
            column.cut_top(16.0);
            let level = |count: f32| column.bottom() - column.height() * count / tallest;
            let bar = column.with_min_y(level(count as f32).min(column.bottom() - 1.0));
            self.fill(bar, self.rounding(bar) * 0.3, Colour::Accent);
            let tick = level(expected(sum));
            for (width, colour) in [(5.0, Colour::Panel), (2.5, Colour::Text)] {
                self.shapes().hline(column.x_range().expand(1.5), tick, Stroke::new(width, self.look[colour]));
            }
            let top = bar.top().min(tick - 2.0);
            let above = Rect::from_x_y_ranges(column.x_range().expand(2.5), top - 16.0..=top);
            self.silent_text(above, &count.to_string(), AXIS);
            spoken.push(say!("chart-sum-came", sum, count, expected = expected(sum).round()));
        }
        self.describe(rect, &join(spoken, "; "));
        self.gap(6.0);
    }
}
