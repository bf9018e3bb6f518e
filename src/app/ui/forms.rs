//! The rows of a form: choices, switches, sliders and tabs.

use std::ops::RangeInclusive;

use egui::accesskit::Role;

use super::buttons::ROW;
use super::controls::ControlState;
use crate::app::pack::Words;
use crate::app::ui::prelude::*;

pub(super) const LABEL: TextStyle = TextStyle::bold(17.0).left();

impl Gui<'_> {
    /// The next row of a form.
    pub(crate) fn row(&mut self, height: f32) -> Rect {
        let size = vec2(self.width(), height * self.look.size.max(1.0));
        self.painter.ui.allocate_space(size).1
    }

    /// The next row of a form: this high, or higher if the text would not fit into `width` even in the smallest type.
    pub(crate) fn row_for(&mut self, height: f32, text: impl Words, style: TextStyle, width: f32) -> Rect {
        self.row(height.max((self.measure(text, self.smallest(style), width).y + 8.0) / self.look.size.max(1.0)))
    }

    /// The next row of a form: as many lines as the text needs.
    pub(crate) fn paragraph(&mut self, text: impl Words, style: TextStyle) {
        let size = vec2(self.width(), self.measure(text, style, self.width()).y);
        let (_, rect) = self.painter.ui.allocate_space(size);
        self.text(rect, text, style);
        self.gap(8.0);
    }

    pub(crate) fn heading(&mut self, text: impl Words) {
        self.gap(6.0);
        self.paragraph(text, TextStyle::title(21.0).left());
    }

    pub(crate) fn gap(&mut self, height: f32) {
        self.painter.ui.add_space(height);
    }

    pub(crate) fn width(&self) -> f32 {
        self.ui.available_width()
    }

    /// A row of a table. The first cell takes `lead` of the width, and the others share the rest.
    pub(crate) fn cells(&mut self, lead: f32, cells: &[Message], style: TextStyle) {
        let Some((first, rest)) = cells.split_first() else { return };
        let mut row = self.row_for(26.0, first, style, self.width() * lead - 6.0);
        self.describe(row, &join(cells, ", "));
        let (name, cells) = (row.cut_left(row.width() * lead), row.columns(rest.len(), 9.0));
        let style = self.uniform_style(rest, cells.first().map_or(0.0, Rect::width), style);
        self.silent_text(name.with_max_x(name.right() - 6.0), first, style.left());
        for (cell, text) in cells.into_iter().zip(rest) {
            // A long heading may use most of the gap before it.
            self.silent_text(cell.with_min_x(cell.left() - 7.0), text, style.right());
        }
    }

    /// A portrait with a quotation beside it.
    pub(crate) fn quote(&mut self, (face, frame): (Picture, Frame), words: &Message) {
        let mut row = self.row(130.0);
        self.picture(row.cut_left(row.height()), face, frame);
        self.text(row.shrink(6.0), &say!("quoted", words), TextStyle::bold(19.0).left());
        self.gap(8.0);
    }

    /// Steps through `options`, and says whether the value changed.
    pub(crate) fn choice<T: Clone + PartialEq, Name: Into<Message>>(
        &mut self,
        id: &str,
        label: impl Words,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> Name,
    ) -> bool {
        let shown = name(value).into();
        let (mut room, spot) = self.labelled_row(id, label, &shown, Role::ComboBox);
        let (back, on) = (room.cut_left(room.height()), room.cut_right(room.height()));
        let step = match spot.pointer.filter(|_| spot.clicked) {
            Some(pointer) if pointer.x < back.right() && pointer.x >= back.left() => -1,
            _ if spot.chosen => 1,
            _ => self.sideways(spot),
        };
        for (arrow, icon) in [(back, Icon::Left), (on, Icon::Right)] {
            let pointed = spot.pointer.is_some_and(|pointer| arrow.contains(pointer));
            let ink = if pointed || spot.has_focus_ring { Colour::Accent } else { Colour::Muted };
            self.icon(arrow.shrink(6.0), icon, ink);
        }
        self.silent_text(room, &shown, self.uniform_style([&shown], room.width(), TextStyle::bold(17.0)));
        if step != 0 && !options.is_empty() {
            let index = options.iter().position(|option| option == value).unwrap_or(0) as isize;
            *value = options[(index + step).rem_euclid(options.len() as isize) as usize].clone();
            self.sounds.play(Sound::CLICK);
        }
        step != 0
    }

    pub(crate) fn switch(&mut self, id: &str, label: impl Words, on: &mut bool) -> bool {
        let word = &if *on { say!("switch-on") } else { say!("switch-off") };
        let mut row = self.row(ROW);
        let spot = self.plate(row, id, label, word, Role::Button);
        row.cut_left(14.0);
        let track = Rect::from_center_size(row.cut_right(74.0).center(), vec2(50.0, 28.0));
        self.silent_text(row.cut_right(36.0), word, TextStyle::SMALL.right());
        self.silent_text(row, label, LABEL);
        let slid = self.eased((id, "slid"), f32::from(*on), 0.1);
        let (rounding, knob) = (self.pill_rounding(track), track.with_max_x(track.left() + 28.0).shrink(4.0));
        self.fill(track, rounding, if *on { Colour::Accent } else { Colour::Track });
        let knob_colour = if *on { Colour::OnAccent } else { Colour::Muted };
        self.fill(knob.translate(vec2(22.0 * slid, 0.0)), rounding, knob_colour);
        let flipped = spot.chosen || self.sideways(spot) != 0;
        if flipped {
            *on = !*on;
            self.sounds.play(Sound::CLICK);
        }
        flipped
    }

    pub(crate) fn slider<Name: Into<Message>>(
        &mut self,
        id: &str,
        label: impl Words,
        value: &mut f32,
        (range, step): (RangeInclusive<f32>, f32),
        name: impl Fn(f32) -> Name,
    ) -> bool {
        let (before, shown) = (*value, name(*value).into());
        let (mut room, spot) = self.labelled_row(id, label, &shown, Role::Slider);
        self.silent_text(room.cut_right(62.0), &shown, TextStyle::bold(15.0));
        let track = Rect::from_center_size(room.center(), vec2(room.width() - 24.0, 8.0));
        let share = egui::remap_clamp(*value, range.clone(), 0.0..=1.0);
        self.bar(track, &[(share, self.look[Colour::Accent])]);
        let knob = Rect::from_center_size(track.lerp_inside([share, 0.5]), Vec2::splat(22.0));
        self.fill(knob, self.pill_rounding(knob), Colour::Text);
        let dragged = spot.pointer.filter(|pointer| (spot.held || spot.clicked) && pointer.x > room.left() - 12.0);
        let wanted = match (dragged, self.sideways(spot)) {
            (Some(pointer), _) => egui::remap_clamp(pointer.x, track.x_range(), range.clone()),
            // A phone's screen reader can only click, so a click steps the value up, and wraps round at the end.
            (None, 0) if spot.by_reader && *value < *range.end() - step / 2.0 => *value + step,
            (None, 0) if spot.by_reader => *range.start(),
            (None, 0) => return false,
            (None, way) => *value + step * way as f32,
        };
        *value = ((wanted / step).round() * step).clamp(*range.start(), *range.end());
        if *value != before {
            self.sounds.play(Sound::FOCUS);
        }
        *value != before
    }

    /// `value` is an index into the labels.
    pub(crate) fn tabs(&mut self, value: &mut usize, labels: &[Message]) -> bool {
        let before = *value;
        let width = |label: &Message| self.least_width(label, LABEL) + 12.0;
        let is_cramped = labels.iter().map(width).fold(0.0, f32::max) * labels.len() as f32 > self.width() + 6.0;
        let across = if is_cramped { labels.len().div_ceil(2) } else { labels.len() };
        let cells = Vec::from_iter(labels.chunks(across).flat_map(|_| self.row(ROW).columns(across, 6.0)));
        let style = TextStyle::bold(if self.canvas.tall { 14.0 } else { 16.0 });
        let style = self.uniform_style(labels, cells[0].width() - 6.0, style);
        for (option, (cell, label)) in cells.into_iter().zip(labels).enumerate() {
            let id = format!("tab_{option}");
            let tab = Control { role: Role::Tab, first: option == before, ..Control::new(&id, label) };
            let (spot, body) = (self.spot(cell, tab), cell.shrink2(vec2(0.0, 5.0)));
            let rounding = self.pill_rounding(body);
            let (fill, ink) =
                if option == before { (Colour::Accent, Colour::OnAccent) } else { (Colour::Quiet, Colour::Text) };
            self.fill(body, rounding, fill);
            if option != before {
                self.outline(body, rounding, 1.0, Colour::Edge);
            }
            self.silent_text(body.shrink2(vec2(3.0, 0.0)), label, style.colour(ink));
            if spot.has_focus_ring {
                self.focus_ring(body, rounding);
            }
            if self.click_if_chosen(spot) {
                *value = option;
            }
        }
        self.gap(8.0);
        *value != before
    }

    /// A row that is one button: a label, and a value at its right.
    pub(crate) fn entry(&mut self, id: &str, label: impl Words, value: impl Words) -> bool {
        let (style, whole) = (TextStyle::text(15.0).right().colour(Colour::Muted), self.width() - 28.0);
        let width = self.measure(value, style, whole * 0.42).x;
        let row = self.row_for(ROW, label, LABEL, whole - width - 8.0);
        let spot = self.plate(row, id, label, value, Role::Button);
        let mut room = row.shrink2(vec2(14.0, 4.0));
        self.silent_text(room.cut_right(width + 8.0), value, style);
        self.silent_text(room, label, LABEL);
        self.click_if_chosen(spot)
    }

    /// -1 or 1 if Left or Right was pressed on the control.
    pub(crate) fn sideways(&mut self, spot: ControlState) -> isize {
        if spot.focused { isize::from(self.take(Action::Right)) - isize::from(self.take(Action::Left)) } else { 0 }
    }

    /// Draws a row's plate and label, and returns the room for its value.
    pub(super) fn labelled_row(
        &mut self,
        id: &str,
        label: impl Words,
        value: impl Words,
        role: Role,
    ) -> (Rect, ControlState) {
        let mut row = self.row(ROW);
        let spot = self.plate(row, id, label, value, role);
        let mut name = row.cut_left(row.width() * if row.width() < 420.0 { 0.36 } else { 0.42 });
        name.cut_left(14.0);
        self.silent_text(name.shrink2(vec2(0.0, 4.0)), label, LABEL);
        (row, spot)
    }

    pub(super) fn plate(
        &mut self,
        row: Rect,
        id: &str,
        label: impl Words,
        value: impl Words,
        role: Role,
    ) -> ControlState {
        let spoken = say!("row-spoken", label = label.into(), value = value.into());
        let spot = self.spot(row, Control { role, ..Control::new(id, &spoken) });

        let rounding = self.rounding(row) * 0.8;
        self.fill(row, rounding, Colour::Quiet);
        if spot.has_focus_ring {
            self.outline(row, rounding, self.look.theme.outline + 2.0, Colour::Accent);
        } else {
            let edge = if spot.pointer.is_some() { Colour::Muted } else { Colour::Edge };
            self.outline(row, rounding, self.look.theme.outline, edge);
        }
        self.gap(7.0);
        spot
    }
}
