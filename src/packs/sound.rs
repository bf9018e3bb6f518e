//! Proves that a sound plays, by decoding it as the mixer will.

use std::io::Cursor;

use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use super::limits;
use super::problem::Fault;
use super::slots::Sound;

const SAVE_AGAIN: &str = "Export it again as WAV, Ogg Vorbis or MP3.";
/// Two MP3 frames, by which encoders may disagree on a sound's length.
const SLACK: u64 = 2304;

pub(super) fn verify(bytes: &[u8], slot: Sound) -> Result<(), Fault> {
    let foreign = || Fault::new("is not a whole WAV, Ogg Vorbis or MP3 sound", SAVE_AGAIN);
    let damaged = |_: Error| Fault::new("is damaged or cut short", SAVE_AGAIN);

    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed =
        symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
    let mut reader = probed.map_err(|_| foreign())?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(foreign)?;
    let track_id = track.id;
    // An MP3 has no end marker, and its length is only a guess unless the encoder left its tag, which gives a delay.
    let declared = track.delay.and(track.num_frames).unwrap_or(0);
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else { return Err(foreign()) };
    let rate = parameters.sample_rate.filter(|rate| (1..=limits::SAMPLE_RATE).contains(rate)).ok_or_else(|| {
        Fault::new(format!("has a sample rate past the limit of {} Hz", limits::SAMPLE_RATE), "Export it at 44100 Hz.")
    })?;
    let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default());
    let mut decoder = decoder.map_err(|_| foreign())?;

    let is_music = matches!(slot, Sound::MusicLauncher | Sound::MusicTable);
    let seconds = if is_music { limits::MUSIC_SECONDS } else { limits::EFFECT_SECONDS };
    let mut samples = 0;
    while let Some(packet) = reader.next_packet().map_err(damaged)? {
        if packet.track_id != track_id {
            continue;
        }
        let decoded = decoder.decode(&packet).map_err(damaged)?;
        if !matches!(decoded.num_planes(), 1 | 2) {
            return Err(Fault::new(format!("has {} channels", decoded.num_planes()), "Export it as mono or stereo."));
        }
        samples += decoded.frames() as u64;
        if samples > seconds * u64::from(rate) {
            return Err(Fault::new(format!("is longer than the limit of {seconds} seconds"), "Shorten it."));
        }
    }
    match samples {
        _ if samples + SLACK < declared => Err(Fault::new("is cut short", SAVE_AGAIN)),
        0 => Err(Fault::new("has no sound in it", SAVE_AGAIN)),
        _ => Ok(()),
    }
}
