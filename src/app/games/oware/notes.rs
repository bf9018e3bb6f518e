//! Explains each rule that surprises newcomers, in a toast, the first time that it applies in a game.

use crate::app::base::prelude::*;
use crate::app::turns::{Happened, Match, Mode};

pub(super) fn explain_new_rules(
    mut happened: MessageReader<Happened>,
    (mut preferences, mut toasts): (ResMut<Preferences>, ResMut<Toasts>),
    table: Single<&Match>,
    mut has_just_captured: Local<bool>,
) {
    for &Happened(what) in happened.read() {
        let is_capture = matches!(what, Happening::Captured { .. });
        let follows_capture = std::mem::replace(&mut *has_just_captured, is_capture);
        let rule = match what {
            Happening::Captured { .. } if follows_capture => "chain",
            Happening::Skipped(_) => "skip",
            Happening::GrandSlam(_) => "grand-slam",
            Happening::MustFeed(_) => "feed",
            Happening::Majority(_) => "majority",
            Happening::RowEmptied(_) => "starved",
            Happening::Recurred => "recurred",
            Happening::Stalled => "stalled",
            _ => continue,
        };
        if table.mode == Mode::Play && table.people() > 0 && !preferences.oware.explained.contains(rule) {
            preferences.oware.explained.insert(rule.into());
            toasts.teach(pips_words::message(&format!("oware-note-{rule}"), &[]));
        }
    }
}
