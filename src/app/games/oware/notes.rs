//! Explains each rule that surprises newcomers, in a toast, the first time that it applies in a game.

use crate::app::turns::prelude::*;
use pips_core::rules::{MancalaEvent, OwareEvent};

pub(super) fn explain_new_rules(
    mut happened: MessageReader<Happened>,
    (mut preferences, mut toasts): (ResMut<Preferences>, ResMut<Toasts>),
    table: Single<&Match>,
    mut has_just_captured: Local<bool>,
) {
    for what in happened.read() {
        let is_capture = matches!(what.get(), Some(MancalaEvent::Captured { .. }));
        let follows_capture = std::mem::replace(&mut *has_just_captured, is_capture);
        let rule = match what.get() {
            Some(OwareEvent::GrandSlam(_)) => "grand-slam",
            Some(OwareEvent::MustFeed(_)) => "feed",
            Some(OwareEvent::Majority(_)) => "majority",
            Some(OwareEvent::Starved(_)) => "starved",
            Some(OwareEvent::Recurred) => "recurred",
            Some(OwareEvent::Stalled) => "stalled",
            None if is_capture && follows_capture => "chain",
            None if matches!(what.get(), Some(MancalaEvent::Skipped(_))) => "skip",
            None => continue,
        };
        if table.mode == Mode::Play && table.people() > 0 && !preferences.oware.explained.contains(rule) {
            preferences.oware.explained.insert(rule.into());
            toasts.teach(pips_words::message(&format!("oware-note-{rule}"), &[]));
        }
    }
}
