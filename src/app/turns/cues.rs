//! How a happening is presented: a game picks a timing, a message and a show, and `scenes/timing.ron` gives the
//! timing's duration and sounds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::app::turns::prelude::*;
use pips_packs::Slot;

const PITCH_STEP: f32 = 0.035;
const MOST_PITCH_STEPS: u32 = 20;

static TIMINGS: LazyLock<BTreeMap<&str, Timing>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../scenes/timing.ron")).expect("a test reads scenes/timing.ron")
});

/// An entry of `scenes/timing.ron`, which explains each field.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Timing {
    seconds: f32,
    quickens: f32,
    shortest: f32,
    start: &'static str,
    end: &'static str,
    rises: bool,
    vibration: f32,
}

#[derive(Default)]
pub(crate) struct Cue {
    /// The name of its timing. Without one it takes no time, and makes no sound.
    timing: &'static str,
    /// How many steps a rising sound's pitch goes up. By default, the number of cues with this timing so far in the
    /// move.
    steps: Option<u32>,
    /// The table's node that its sounds come from.
    place: String,
    /// The message that the table displays and a screen reader announces.
    pub(super) news: Option<Message>,
    pub(super) show: Option<Show>,
    /// A show that plays before the table reveals the happening.
    pub(super) opening_show: Option<Show>,
}

/// A happening with its time and its sounds, each with a pitch.
#[derive(Clone)]
pub(super) struct Timed {
    pub(super) happening: Happening,
    pub(super) news: Option<Message>,
    pub(super) seconds: f32,
    pub(super) start: Option<(Sound, f32)>,
    pub(super) vibration: f32,
    pub(super) end: Option<(Sound, f32)>,
    pub(super) place: String,
}

impl Cue {
    pub(crate) fn timed(timing: &'static str) -> Self {
        debug_assert!(TIMINGS.contains_key(timing), "scenes/timing.ron has no {timing}");
        Self { timing, ..default() }
    }

    pub(crate) fn risen(self, steps: u32) -> Self {
        Self { steps: Some(steps), ..self }
    }

    pub(crate) fn at(self, node: impl Into<String>) -> Self {
        Self { place: node.into(), ..self }
    }

    /// Plays the show first, and only then lets the table reveal the happening.
    pub(crate) fn after(self, show: Show) -> Self {
        Self { opening_show: Some(show), ..self }
    }

    pub(crate) fn news(self, news: Message) -> Self {
        Self { news: Some(news), ..self }
    }

    pub(crate) fn then(self, show: impl Into<Option<Show>>) -> Self {
        Self { show: show.into(), ..self }
    }

    /// `counts` has how often each timing has come in this move.
    pub(super) fn time(&self, happening: Happening, counts: &mut BTreeMap<&'static str, u32>) -> Timed {
        let timing = TIMINGS.get(self.timing).copied().unwrap_or_default();
        let count = *counts.entry(self.timing).and_modify(|count| *count += 1).or_insert(1);
        let steps = if timing.rises { self.steps.unwrap_or(count).min(MOST_PITCH_STEPS) } else { 0 };
        let pitch = 1.0 + steps as f32 * PITCH_STEP;
        let start = Sound::named(timing.start).map(|sound| (sound, pitch));
        let end = Sound::named(timing.end).map(|sound| (sound, if start.is_some() { 1.0 } else { pitch }));
        let seconds = (timing.seconds - timing.quickens * count as f32).max(timing.shortest);
        let vibration = timing.vibration;
        Timed { happening, news: self.news.clone(), seconds, start, end, vibration, place: self.place.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_timing_names_real_sounds() {
        assert!(TIMINGS.len() > 10);
        for (name, timing) in &*TIMINGS {
            for sound in [timing.start, timing.end].into_iter().filter(|sound| !sound.is_empty()) {
                assert!(Sound::named(sound).is_some(), "{name}: {sound}");
            }
        }
    }

    #[test]
    fn a_long_sowing_gathers_pace_and_pitch() {
        let mut counts = BTreeMap::new();
        let beans: Vec<Timed> =
            (0..30).map(|_| Cue::timed("sowed").time(std::sync::Arc::new(()), &mut counts)).collect();
        assert_eq!((beans[0].seconds, beans[0].end), (0.24, Some((Sound::BEAN, 1.035))));
        assert_eq!((beans[29].seconds, beans[29].end), (0.13, Some((Sound::BEAN, 1.7))));
    }
}
