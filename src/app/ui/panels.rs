//! Dialogs, and the scrolling forms inside them.

use egui::UiBuilder;

use crate::app::pack::Words;
use crate::app::ui::prelude::*;

const OPEN_SECONDS: f32 = 0.2;
/// Room inside a scrolling area for a focus ring and the scroll bar.
const BLEED: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Dialog,
    Page,
    Room(Picture),
}

/// What a dialog remembers from its last frame.
#[derive(Clone, Copy, Default)]
struct DialogState {
    pass: u64,
    progress: f32,
    content_height: f32,
}

impl Gui<'_> {
    /// Lays out a form from the top of `rect`, and returns its height.
    pub(crate) fn within(&mut self, rect: Rect, form: impl FnOnce(&mut Self)) -> f32 {
        let child = self.painter.ui.new_child(UiBuilder::new().max_rect(rect));
        let parent = std::mem::replace(&mut self.painter.ui, child);
        form(self);
        std::mem::replace(&mut self.painter.ui, parent).min_rect().height()
    }

    /// Two forms side by side, or one after the other where there is no room.
    pub(crate) fn beside(&mut self, mut half: impl FnMut(&mut Self, usize)) {
        if self.width() < 600.0 * self.look.size {
            return (0..2).for_each(|side| half(self, side));
        }
        let room = Rect::from_min_size(self.ui.cursor().min, vec2(self.width(), 0.0));
        let halves = room.columns(2, 28.0).into_iter().enumerate();
        let height = halves.map(|(side, rect)| self.within(rect, |gui| half(gui, side))).fold(0.0, f32::max);
        self.gap(height);
    }

    /// A form that scrolls if it is taller than `rect`. Returns its full height.
    pub(crate) fn scrolling(&mut self, rect: Rect, from_top: bool, form: impl FnOnce(&mut Self)) -> f32 {
        let mut host = self.painter.ui.new_child(UiBuilder::new().max_rect(rect.expand2(vec2(BLEED, 0.0))));
        // egui sends wheel events only to scroll areas in its own windows and areas, so the wheel is read here.
        let wheel = self.ui.input(|input| match input.pointer.hover_pos() {
            Some(pointer) if rect.contains(pointer) => input.smooth_scroll_delta.y,
            _ => 0.0,
        });
        let owed = if self.is_active() { std::mem::take(&mut self.focus.scroll) - wheel } else { 0.0 };
        let area = egui::ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(0.0);
        let area = if from_top { area.vertical_scroll_offset(0.0) } else { area };
        let shown = area.show(&mut host, |inner| {
            inner.scroll_with_delta(vec2(0.0, -owed));
            let room = Rect::from_min_size(inner.cursor().min + vec2(BLEED, 7.0), vec2(rect.width(), 0.0));
            std::mem::swap(&mut self.painter.ui, inner);
            let height = self.within(room, form) + 7.0;
            std::mem::swap(&mut self.painter.ui, inner);
            inner.add_space(height);
            height
        });
        shown.inner
    }

    /// Scrolls the form that is being drawn, until this part of it is in view.
    pub(crate) fn scroll_into_view(&self, rect: Rect) {
        self.ui.scroll_to_rect(rect.expand(4.0), None);
        self.clock.keep_awake();
    }

    /// Whether this value differs from the one that was given with this id in the frame before.
    pub(crate) fn has_changed(&self, id: &str, value: isize) -> bool {
        let (key, pass) = (self.scope.with((id, "last")), self.ui.ctx().cumulative_pass_nr());
        let last = self.ui.data(|data| data.get_temp::<(u64, isize)>(key));
        self.ui.data_mut(|data| data.insert_temp(key, (pass + 1, value)));
        last != Some((pass, value))
    }

    /// A dialog as tall as its form. Returns whether the player asked to close it.
    pub(crate) fn dialog(&mut self, title: impl Words, width: f32, form: impl FnOnce(&mut Self)) -> bool {
        self.framed(title, width, Framing::Dialog, form)
    }

    /// A dialog of full height, for a form whose length changes.
    pub(crate) fn page(&mut self, title: impl Words, width: f32, form: impl FnOnce(&mut Self)) -> bool {
        self.framed(title, width, Framing::Page, form)
    }

    /// A page that takes the whole window, with a picture behind it.
    pub(crate) fn room(
        &mut self,
        picture: Picture,
        title: impl Words,
        width: f32,
        form: impl FnOnce(&mut Self),
    ) -> bool {
        self.framed(title, width, Framing::Room(picture), form)
    }

    fn framed(&mut self, title: impl Words, width: f32, framing: Framing, form: impl FnOnce(&mut Self)) -> bool {
        let (context, key) = (self.ui.ctx().clone(), self.scope.with("opening"));
        let pass = context.cumulative_pass_nr();
        let last = context.data(|data| data.get_temp::<DialogState>(key)).filter(|last| last.pass + 1 == pass);
        let progress = last.map_or(0.0, |last| (last.progress + self.clock.delta / OPEN_SECONDS).min(1.0));
        if last.is_none() {
            self.input.note_dialog_opened();
        }
        if progress < 1.0 {
            self.clock.keep_awake();
        }

        let screen = self.canvas.rect;
        let (margin, padding) = if self.canvas.tall { (8.0, 16.0) } else { (14.0, 26.0) };
        let title_height = 50.0 * self.look.size.clamp(1.0, 1.2);
        let wanted = last.map_or(0.0, |last| last.content_height) + title_height + padding * 1.3 + 1.0;
        let size = vec2(width * self.look.size.max(1.0), if framing == Framing::Dialog { wanted } else { 900.0 });
        let rise = (1.0 - ease(EaseFunction::BackOut, progress)) * 30.0 * self.clock.motion();
        let size = size.min(screen.size() - Vec2::splat(2.0 * margin));
        let rect = Rect::from_center_size(screen.center() + vec2(0.0, rise), size);

        let (content_height, closed) = self.with_opacity(progress, |gui| {
            if let Framing::Room(picture) = framing {
                gui.fill(screen, 0.0, Colour::Background);
                gui.cover_picture(screen, egui::CornerRadius::ZERO, picture);
            } else {
                gui.fill(screen, 0.0, Colour::Shade);
                gui.card(rect);
            }
            let mut room = rect.shrink2(vec2(padding, padding * 0.65));
            let mut top = room.cut_top(title_height);
            let corner = Rect::from_center_size(top.cut_right(42.0).center(), Vec2::splat(50.0));
            top.cut_right(8.0);
            gui.text(top, title, TextStyle::title(if gui.canvas.tall { 25.0 } else { 30.0 }).left());
            let content_height = gui.scrolling(room, last.is_none(), form);
            let close = Button::icon("close", Icon::Close, say!("dialog-close")).key(Action::Back);
            (content_height, gui.button(corner, close))
        });
        if last.is_some_and(|last| last.content_height != content_height) {
            self.clock.keep_awake();
        }
        context.data_mut(|data| data.insert_temp(key, DialogState { pass, progress, content_height }));
        closed
    }
}
