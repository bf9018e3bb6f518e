//! Reads the packets of a sound file, including every stream of a chained Ogg.

use std::io::{Cursor, Read};

use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

use super::{damaged, formats, wav};
use crate::limits;
use crate::problem::Fault;

pub(super) enum Event {
    /// A part begins, which needs a decoder of its own.
    Start {
        rate: u32,
        parameters: Box<AudioCodecParameters>,
    },
    Packet(Packet),
}

pub(super) struct Packets<'a> {
    bytes: &'a [u8],
    reader: Box<dyn FormatReader + 'a>,
    /// `None` before each part.
    track: Option<u32>,
    /// The length that an MP3's encoder noted, or 0. Nothing else tells whether an MP3 is whole.
    pub(super) declared_frames: u64,
}

impl<'a> Packets<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let header = wav::repair_header(bytes).map(|mended| mended.header).unwrap_or_default();
        let rest = &bytes[header.len()..];
        // The source is not seekable, because the Ogg reader would then look ahead for the end of each stream, which
        // fails in a chained file.
        let source = ReadOnlySource::new(Cursor::new(header).chain(rest));
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let probed =
            symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
        let reader = probed.map_err(|error| match error {
            Error::Unsupported(_) => formats::unplayable(bytes),
            _ => damaged(error),
        })?;
        let track = reader.default_track(TrackType::Audio);
        let declared_frames = track.and_then(|track| track.delay.and(track.num_frames)).unwrap_or(0);
        Ok(Self { bytes, reader, track: None, declared_frames })
    }

    pub(super) fn next(&mut self) -> Result<Option<Event>, Fault> {
        while let Some(track) = self.track {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != track => {}
                Ok(packet) => return Ok(packet.map(Event::Packet)),
                Err(Error::ResetRequired) => self.track = None,
                Err(error) => return Err(damaged(error)),
            }
        }
        let track = self.reader.default_track(TrackType::Audio);
        let Some((id, Some(CodecParameters::Audio(parameters)))) = track.map(|track| (track.id, &track.codec_params))
        else {
            return Err(formats::unplayable(self.bytes));
        };
        let rate = parameters.sample_rate.filter(|rate| (1..=limits::SAMPLE_RATE).contains(rate)).ok_or_else(|| {
            let what = say!("problem-sample-rate", most = limits::SAMPLE_RATE);
            Fault::new(what, say!("fix-sample-rate"))
        })?;
        self.track = Some(id);
        Ok(Some(Event::Start { rate, parameters: Box::new(parameters.clone()) }))
    }
}
