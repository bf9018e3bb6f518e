//! Short messages that slide in at the top, and leave by themselves.

use std::collections::VecDeque;

use super::Speech;
use crate::app::prelude::*;
use crate::app::rest::LONGEST_SLEEP;

const SLIDE_SECONDS: f32 = 0.25;
const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_systems(Update, show_toast.in_set(Beat::Overlays));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Toasts(VecDeque<Toast>);

struct Toast {
    text: String,
    kind: Kind,
    shown_at: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Note,
    Warning,
    Award,
}

impl Toasts {
    /// Replaces the note before it.
    pub(in crate::app) fn note(&mut self, text: impl Into<String>) {
        self.0.retain(|toast| toast.kind != Kind::Note);
        self.add(text.into(), Kind::Note);
    }

    pub(in crate::app) fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), Kind::Warning);
    }

    pub(in crate::app) fn award(&mut self, text: String) {
        self.add(text, Kind::Award);
    }

    fn add(&mut self, text: String, kind: Kind) {
        if self.0.len() < MOST_WAITING && self.0.iter().all(|toast| toast.text != text) {
            if kind == Kind::Warning && cfg!(not(any(test, target_family = "wasm"))) {
                eprintln!("warning: {text}");
            }
            self.0.push_back(Toast { text, kind, shown_at: None });
        }
    }
}

fn show_toast(mut gui: Gui, mut toasts: ResMut<Toasts>, mut speech: ResMut<Speech>) {
    let Some(toast) = toasts.0.front_mut() else { return };
    let mut pen = gui.topmost("toast");
    if toast.shown_at.is_none() {
        speech.say(&toast.text);
    }
    let age = (pen.pace.now - *toast.shown_at.get_or_insert(pen.pace.now)) as f32;
    let seconds = if toast.kind == Kind::Note { 1.0 } else { 3.0 } + toast.text.len() as f32 * 0.04;
    let presence = (age.min(seconds - age) / SLIDE_SECONDS).clamp(0.0, 1.0);
    // One more sleep could last into its leaving.
    if presence < 1.0 || seconds - age < SLIDE_SECONDS + LONGEST_SLEEP.as_secs_f32() {
        pen.pace.stir();
    }

    let (screen, style) = (pen.canvas.rect, Type::bold(16.0));
    let medal = if toast.kind == Kind::Award { 52.0 } else { 0.0 };
    let text = pen.measure(&toast.text, style, screen.width().min(720.0) - 56.0 - medal);
    let size = vec2(text.x + 38.0 + medal, (text.y + 22.0).max(medal + 8.0));
    let top = 10.0 - (1.0 - presence) * 24.0 * pen.pace.motion();
    let rect = Rect::from_min_size(pos2(screen.center().x - size.x / 2.0, top), size);
    pen.faded(presence, |pen| {
        pen.card(rect);
        let edge = match toast.kind {
            Kind::Note => Colour::Muted,
            Kind::Warning => Colour::Loss,
            Kind::Award => Colour::Accent,
        };
        pen.outline(rect, pen.rounding(rect), 2.0, edge);
        let mut room = rect.shrink2(vec2(16.0, 4.0));
        if toast.kind == Kind::Award {
            pen.picture(room.cut_left(medal).translate(vec2(-6.0, 0.0)), Picture::Medal, Frame::Share(1.0));
        }
        pen.text(room, &toast.text, style);
    });
    if age >= seconds || pen.pointed(rect, "dismiss").chosen {
        toasts.0.pop_front();
    }
}
