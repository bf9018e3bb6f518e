//! Decodes a sound into samples for the mixer. Validation uses the same decoder, so a sound that passes will play.

mod formats;
mod packets;
mod wav;

use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::errors::Error;

use self::packets::{Event, Packets};
use super::limits;
use super::problem::Fault;
use super::slots::Sound;

/// The number of samples in two MP3 frames. An encoder's declared length may be off by this much.
const SLACK: u64 = 2304;

/// A whole sound, decoded.
#[derive(Clone, PartialEq)]
pub struct Clip {
    /// Frames a second.
    pub rate: u32,
    /// Left and right, from -1 to 1. There is at least one.
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    /// Faults that still leave the sound playable are added to `flaws`.
    pub(super) fn decode(bytes: &[u8], slot: Sound, flaws: &mut Vec<Fault>) -> Result<Self, Fault> {
        let bytes = formats::skip_tags(bytes);
        formats::reject_unsupported(bytes)?;
        let limit = if slot.is_music() { limits::MUSIC_SECONDS } else { limits::EFFECT_SECONDS };
        let seconds = measure(bytes, limit)?;

        // A chained Ogg has several parts, each with a rate of its own.
        let mut parts: Vec<Self> = Vec::new();
        let (mut packets, mut decoder, mut samples) = (Packets::open(bytes)?, None, Vec::new());
        let mut decoded_seconds = 0.0;
        while let Some(event) = packets.next()? {
            match (event, &mut decoder, parts.last_mut()) {
                (Event::Start { rate, parameters }, ..) => {
                    let made = symphonia::default::get_codecs().make_audio_decoder(&parameters, &Default::default());
                    decoder = Some(made.map_err(|_| formats::unplayable(bytes))?);
                    let room = if parts.is_empty() { (seconds * f64::from(rate)).ceil() as usize } else { 0 };
                    parts.push(Self { rate, frames: Vec::with_capacity(room) });
                }
                (Event::Packet(packet), Some(decoder), Some(part)) => {
                    let decoded = decoder.decode(&packet).map_err(damaged)?;
                    decoded_seconds += decoded.frames() as f64 / f64::from(part.rate);
                    // Packets may understate their lengths.
                    check_length(decoded_seconds, limit)?;
                    part.append(&decoded, &mut samples)?;
                }
                (Event::Packet(_), ..) => {}
            }
        }

        let clip = parts.into_iter().reduce(Self::join).filter(|clip| !clip.frames.is_empty());
        if clip.as_ref().map_or(0, |clip| clip.frames.len() as u64) + SLACK < packets.declared_frames {
            return Err(Fault::new(say!("problem-cut-short"), say!("fix-export-sound")));
        }
        let clip = clip.ok_or_else(|| Fault::new(say!("problem-sound-empty"), say!("fix-export-sound")))?;
        if wav::repair_header(bytes).is_some_and(|mended| mended.is_cut) {
            flaws.push(
                Fault::new(say!("problem-cut-short"), say!("fix-export-sound")).but(say!("fallback-plays-in-part")),
            );
        }
        Ok(clip)
    }

    fn append(&mut self, decoded: &GenericAudioBufferRef, samples: &mut Vec<f32>) -> Result<(), Fault> {
        let channels = decoded.num_planes();
        if !matches!(channels, 1 | 2) {
            return Err(Fault::new(say!("problem-channels", channels), say!("fix-mono-or-stereo")));
        }
        decoded.copy_to_vec_interleaved(samples);
        // One sample that is not a number would silence the whole mixer.
        let safe = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        self.frames.extend(samples.chunks_exact(channels).map(|frame| [frame[0], frame[channels - 1]].map(safe)));
        Ok(())
    }

    /// Adds `next` to the end, at this clip's rate.
    fn join(mut self, next: Self) -> Self {
        let step = f64::from(next.rate) / f64::from(self.rate);
        let length = (next.frames.len() as f64 / step) as usize;
        let at = |index: usize| next.frames[index.min(next.frames.len() - 1)];
        self.frames.extend((0..length).map(|index| {
            let place = index as f64 * step;
            let (before, after) = (at(place as usize), at(place as usize + 1));
            [0, 1].map(|side| before[side] + (after[side] - before[side]) * place.fract() as f32)
        }));
        self
    }
}

/// Sums the packets' durations without decoding them, so that a sound that is too long is refused quickly.
fn measure(bytes: &[u8], limit: u64) -> Result<f64, Fault> {
    let (mut packets, mut seconds, mut frame_seconds) = (Packets::open(bytes)?, 0.0, 0.0);
    while let Some(event) = packets.next()? {
        match event {
            Event::Start { rate, .. } => frame_seconds = f64::from(rate).recip(),
            Event::Packet(packet) => seconds += packet.dur.get() as f64 * frame_seconds,
        }
        check_length(seconds, limit)?;
    }
    Ok(seconds)
}

fn check_length(seconds: f64, limit: u64) -> Result<(), Fault> {
    // Rounding must not refuse a sound of exactly the limit.
    if seconds > limit as f64 + 1e-6 {
        return Err(Fault::new(say!("problem-sound-too-long", most = limit), say!("fix-shorten")));
    }
    Ok(())
}

fn damaged(_: Error) -> Fault {
    Fault::new(say!("problem-damaged-or-cut"), say!("fix-export-sound"))
}
