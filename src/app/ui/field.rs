//! A form's text field.

use egui::accesskit::Role;
use egui::text::{CCursor, LayoutJob};
use egui::{TextBuffer, TextEdit};

use super::bidi;
use super::buttons::ROW;
use super::forms::LABEL;
use crate::app::input::TouchField;
use crate::app::pack::Words;
use crate::app::ui::prelude::*;

impl Gui<'_> {
    /// A text field, which takes the keyboard while it has the focus. Returns whether Enter was pressed in it.
    pub(crate) fn field(
        &mut self,
        id: &str,
        label: impl Words,
        text: &mut String,
        hint: impl Words,
        limit: usize,
    ) -> bool {
        let (label, hint) = (&self.say(label), &self.say(hint));
        // Where a long hint has no room beside the label, the label goes above.
        let is_cramped = self.measure(hint, TextStyle::BODY, f32::INFINITY).x > self.width() * 0.58 - 32.0;
        let (room, spot) = if is_cramped {
            let (above, row) = (self.row(24.0), self.row(ROW));
            self.silent_text(above, label, LABEL);
            (row, self.plate(row, id, label, text.as_str(), Role::TextInput))
        } else {
            self.labelled_row(id, label, text.as_str(), Role::TextInput)
        };
        let well = room.shrink(6.0);
        self.fill(well, self.rounding(well), Colour::Track);
        let font = self.look.font(TextStyle::BODY.font, TextStyle::BODY.size * self.look.size);
        let shown_hint = egui::RichText::new(hint).font(font.clone()).color(self.look[Colour::Muted]);
        let (inside, is_right_to_left) = (well.shrink2(vec2(10.0, 0.0)), bidi::has_right_to_left(text));
        self.look.typeset.note(text);
        let mut blanks = |ui: &egui::Ui, text: &dyn TextBuffer, _| lay_out_blanks(ui, text, &font);
        let edit = TextEdit::singleline(text).id(self.scope.with((id, "text"))).hint_text(shown_hint);
        let edit =
            edit.font(font.clone()).text_color(self.look[Colour::Text]).frame(egui::Frame::NONE).char_limit(limit);
        let edit = edit.vertical_align(egui::Align::Center).interactive(self.is_active());
        let opacity = self.painter.ui.opacity();
        self.painter.ui.set_opacity(if is_right_to_left { 0.0 } else { opacity });
        let response = self.painter.ui.place(inside, if is_right_to_left { edit.layouter(&mut blanks) } else { edit });
        self.painter.ui.set_opacity(opacity);
        if bidi::has_right_to_left(text) {
            self.draw_right_to_left(inside, text, &response);
        }
        // The row already describes the field to a screen reader, so egui's own node is hidden.
        self.ui.ctx().accesskit_node_builder(response.id, egui::accesskit::Node::set_hidden);
        if let Some(touch_keyboard) = self.input.touch_keyboard.filter(|_| self.is_active()) {
            let tapped = spot.by_reader || (self.input.device == Device::Touch && (response.clicked() || spot.clicked));
            touch_keyboard(TouchField { id, label, text, hint, limit, tapped });
        }
        if response.is_pointer_button_down_on() || response.clicked() || spot.by_reader {
            self.focus_on(Some(id));
        } else if spot.focused && !matches!(self.input.device, Device::Pad(_)) {
            if !response.has_focus() {
                response.request_focus();
            }
        } else {
            response.surrender_focus();
        }
        if response.has_focus() {
            self.input.typing = true;
            self.outline(well, self.rounding(well), 1.5, Colour::Accent);
        }
        spot.chosen && !spot.clicked && !spot.by_reader
    }

    /// Draws a field's text if it has right-to-left parts, with its caret and selection. egui still edits it.
    fn draw_right_to_left(&self, room: Rect, text: &str, edit: &egui::Response) {
        let (painter, cursor) =
            (self.shapes().with_clip_rect(room.expand(2.0).intersect(self.shapes().clip_rect())), cursor_of(edit));
        let set = |text: &str| self.laid_out(text, TextStyle::BODY, f32::INFINITY);
        let (mark, isolated) = (bidi::ISOLATE.len_utf8(), bidi::isolated(text));
        let pieces = Vec::from_iter(
            bidi::pieces(&isolated, std::iter::once(0..isolated.len()))
                .into_iter()
                .map(|piece| (set(&piece.text).size().x, piece)),
        );
        // The caret goes after the character before it. Within a word, letters are taken to be equally wide.
        let place_of = |cursor: CCursor| {
            let end = mark + text.byte_index_from_char_index(cursor.index).0;
            let at = pieces.iter().position(|(_, piece)| piece.range.contains(&(end - 1).max(mark))).unwrap_or(0);
            let (width, piece) = &pieces[at];
            let share = (end - piece.range.start) as f32 / piece.range.len() as f32;
            let before: f32 = pieces[..at].iter().map(|(width, _)| width).sum();
            before + width * if piece.is_right_to_left { 1.0 - share } else { share }
        };
        let galley = set(&isolated);
        let [caret, anchor] =
            cursor.map_or([galley.size().x; 2], |range| [range.primary, range.secondary].map(place_of));
        let corner = room.left_center() - vec2((caret - room.width()).max(0.0), galley.size().y / 2.0);
        if cursor.is_some() {
            let (heights, accent) = (corner.y..=corner.y + galley.size().y, self.look[Colour::Accent]);
            let selected =
                Rect::from_x_y_ranges(corner.x + caret.min(anchor)..=corner.x + caret.max(anchor), heights.clone());
            painter.rect_filled(selected, 0.0, accent.gamma_multiply(0.35));
            painter.vline(corner.x + caret, heights, Stroke::new(2.0, accent));
        }
        painter.galley(corner, galley, Color32::PLACEHOLDER);
    }
}

fn cursor_of(edit: &egui::Response) -> Option<egui::text::CCursorRange> {
    TextEdit::load_state(&edit.ctx, edit.id).filter(|_| edit.has_focus())?.cursor.char_range()
}

/// Lays out a blank for each character. egui counts its cursor in glyphs, which go astray in right-to-left text.
fn lay_out_blanks(ui: &egui::Ui, text: &dyn TextBuffer, font: &egui::FontId) -> std::sync::Arc<egui::Galley> {
    let blanks = " ".repeat(text.as_str().chars().count());
    ui.painter().layout_job(LayoutJob::simple_singleline(blanks, font.clone(), Color32::TRANSPARENT))
}
