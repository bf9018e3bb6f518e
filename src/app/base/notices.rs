//! Queues of messages for the player. `ui` shows the toasts, and passes the speech to a screen reader.

use std::collections::VecDeque;

use bevy::prelude::*;

use pips_packs::Problem;
use pips_words::{Message, join};

const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().init_resource::<Speech>();
}

/// Short messages that slide in at the top, and leave by themselves.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Toasts(VecDeque<Toast>);

pub(crate) struct Toast {
    pub(crate) text: Message,
    pub(crate) kind: ToastKind,
    pub(crate) shown_at: Option<f64>,
    /// The last time at which a show hid this toast. It slides in again from then.
    pub(crate) back_at: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ToastKind {
    Note,
    /// Explains a rule. It stays longer than a note, and the next toast does not replace it.
    Teaching,
    Warning,
    /// A warning about a pack's file. It leaves when the pack is opened again, since the file may have been mended.
    PackProblem,
    /// A warning about a language's file, which leaves when the language is opened again.
    LanguageProblem,
    Award,
}

impl ToastKind {
    fn is_warning(self) -> bool {
        matches!(self, Self::Warning | Self::PackProblem | Self::LanguageProblem)
    }
}

impl Toasts {
    /// Adds a note, and removes any earlier one.
    pub(crate) fn note(&mut self, text: Message) {
        self.dismiss(ToastKind::Note);
        self.add(text, ToastKind::Note);
    }

    pub(crate) fn dismiss(&mut self, kind: ToastKind) {
        self.retain(|toast| toast.kind != kind);
    }

    pub(crate) fn teach(&mut self, text: Message) {
        self.add(text, ToastKind::Teaching);
    }

    pub(crate) fn warn(&mut self, text: Message) {
        self.add(text, ToastKind::Warning);
    }

    pub(crate) fn award(&mut self, text: Message) {
        self.add(text, ToastKind::Award);
    }

    /// Names the first problem, and counts the rest.
    pub(crate) fn report(&mut self, problems: &[Problem]) {
        let text = match problems {
            [] => return,
            [only] => only.message(),
            [first, rest @ ..] => say!("pack-more-problems", problem = first.message(), more = rest.len()),
        };
        self.add(text, ToastKind::PackProblem);
    }

    pub(crate) fn add(&mut self, text: Message, kind: ToastKind) {
        if self.len() < MOST_WAITING && self.iter().all(|toast| toast.text != text) {
            if kind.is_warning() && cfg!(not(any(test, target_family = "wasm"))) {
                eprintln!("warning: {}", text.english());
            }
            self.push_back(Toast { text, kind, shown_at: None, back_at: f64::MIN });
        }
    }
}

/// The sentences that a screen reader has yet to be given.
#[derive(Resource, Default)]
pub(crate) struct Speech(Vec<Message>);

impl Speech {
    pub(crate) fn say(&mut self, sentence: &Message) {
        self.0.push(sentence.clone().without_full_stop());
    }

    pub(crate) fn take(&mut self) -> Option<Message> {
        (!self.0.is_empty()).then(|| join(self.0.drain(..), ". "))
    }
}
