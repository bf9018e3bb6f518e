//! Shows the toasts, one at a time.

use super::painter::{Covered, Layer};
use crate::app::base::ToastKind;
use crate::app::ui::prelude::*;

const SLIDE_SECONDS: f32 = 0.25;

pub(super) fn show_toast(
    mut interface: Interface,
    mut toasts: ResMut<Toasts>,
    mut speech: ResMut<Speech>,
    (covered, menu): (Res<Covered>, Res<State<Menu>>),
) {
    let Some(toast) = toasts.front_mut() else { return };
    let mut gui = interface.gui(Layer::Toast, "toast");
    // A show would cover the toast, so the toast's timer pauses, and it slides in again when the show ends.
    if covered.by_show && *menu.get() == Menu::None {
        toast.shown_at = toast.shown_at.map(|shown_at| shown_at + f64::from(gui.clock.delta));
        toast.back_at = gui.clock.now;
        return;
    }
    if toast.shown_at.is_none() {
        speech.say(&toast.text);
    }
    let age = (gui.clock.now - *toast.shown_at.get_or_insert(gui.clock.now)) as f32;
    let seconds =
        if toast.kind == ToastKind::Note { 1.0 } else { 3.0 } + gui.say(&toast.text).chars().count() as f32 * 0.04;
    let presence = (age.min(seconds - age).min((gui.clock.now - toast.back_at) as f32) / SLIDE_SECONDS).clamp(0.0, 1.0);
    // The app stays awake if another sleep could overlap the toast's slide out.
    if presence < 1.0 || seconds - age < SLIDE_SECONDS + Clock::SLEEP.as_secs_f32() {
        gui.clock.keep_awake();
    }

    let (screen, style) = (gui.canvas.rect, TextStyle::bold(16.0));
    let medal = if toast.kind == ToastKind::Award { 52.0 } else { 0.0 };
    let text = gui.measure(&toast.text, style, screen.width().min(720.0) - 56.0 - medal);
    let size = vec2(text.x + 38.0 + medal, (text.y + 22.0).max(medal + 8.0));
    let top = 10.0 - (1.0 - presence) * 24.0 * gui.clock.motion();
    let rect = Rect::from_min_size(pos2(screen.center().x - size.x / 2.0, top), size);
    let edge = match toast.kind {
        ToastKind::Note => Colour::Muted,
        ToastKind::Teaching => Colour::Advice,
        ToastKind::Warning | ToastKind::PackProblem | ToastKind::LanguageProblem => Colour::Loss,
        ToastKind::Award => Colour::Accent,
    };
    let painter = gui.faded(presence);
    painter.card(rect);
    painter.outline(rect, painter.rounding(rect), 2.0, edge);
    let mut room = rect.shrink2(vec2(16.0, 4.0));
    if toast.kind == ToastKind::Award {
        painter.picture(room.cut_left(medal).translate(vec2(-6.0, 0.0)), Picture::MEDAL, Frame::Share(1.0));
    }
    painter.text(room, &toast.text, style);
    if age >= seconds || gui.pointer_area(rect, "dismiss").chosen {
        toasts.pop_front();
    }
}
