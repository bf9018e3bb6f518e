//! How long each frame of a sheet is shown.

use std::sync::Arc;

/// The time for a frame whose delay is zero. Browsers use this value, and artists time their animations to match.
const UNTIMED_SECONDS: f32 = 0.1;

/// Cheap to clone, so that it can outlive the pixels of its sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    /// When each frame ends, in seconds from the start.
    ends: Arc<[f64]>,
}

impl Timing {
    pub(super) fn new(seconds: Vec<f32>) -> Self {
        let ends = seconds.into_iter().scan(0.0, |end, seconds| {
            *end += f64::from(if seconds > 0.0 { seconds } else { UNTIMED_SECONDS });
            Some(*end)
        });
        Self { ends: ends.collect() }
    }

    pub fn steady(frames: u32, fps: f32) -> Self {
        Self { ends: (1..=frames).map(|frame| f64::from(frame) / f64::from(fps)).collect() }
    }

    /// The duration of one loop of the animation.
    pub fn seconds(&self) -> f64 {
        self.ends.last().copied().unwrap_or_default()
    }

    /// The frame that a loop shows this long after its start.
    pub fn frame_at(&self, seconds: f64) -> u32 {
        self.frame_within_run(seconds.rem_euclid(self.seconds()))
    }

    /// The frame at this fraction of one loop. Values up to 0 give the first frame, and values from 1 on give the last.
    pub fn frame_at_share(&self, share: f32) -> u32 {
        self.frame_within_run(f64::from(share) * self.seconds())
    }

    fn frame_within_run(&self, seconds: f64) -> u32 {
        self.ends.partition_point(|&end| end <= seconds).min(self.ends.len().saturating_sub(1)) as u32
    }
}
