//! Identifies the sound formats that the game cannot play, for error messages.

use crate::problem::Fault;
use pips_words::message;

/// File signatures, as an offset, the magic bytes and the format's name. An Ogg names its codec at byte 28.
///
/// A format name that needs no translation is given literally; any other is the id of a message.
const MARKS: [(usize, &[u8], &str); 17] = [
    (28, b"OpusHead", "Ogg Opus"),
    (28, b"\x7fFLAC", "format-ogg-flac"),
    (28, b"Speex   ", "Ogg Speex"),
    (0, b"fLaC", "FLAC"),
    (4, b"ftyp", "format-mp4"),
    (0, b"\xff\xf1", "AAC"),
    (0, b"\xff\xf9", "AAC"),
    (0, b"\x1a\x45\xdf\xa3", "format-matroska"),
    (0, b"\x30\x26\xb2\x75", "WMA"),
    (8, b"AIFF", "AIFF"),
    (8, b"AIFC", "AIFF"),
    (0, b"caff", "Core Audio"),
    (0, b"RF64", "format-rf64"),
    (0, b"#!AMR", "AMR"),
    (0, b"MThd", "MIDI"),
    (0, b"Extended Module", "format-tracker"),
    (0, b"IMPM", "format-tracker"),
];

/// Rejects known unsupported formats. It runs before decoding, since the MP3 probe can find false frames in any file.
pub(super) fn reject_unsupported(bytes: &[u8]) -> Result<(), Fault> {
    let has = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    match MARKS.iter().find(|(offset, mark, _)| has(*offset, mark)) {
        Some((_, _, kind)) => {
            Err(Fault::new(say!("problem-sound-format", format = message(kind, &[])), say!("fix-export-sound")))
        }
        None => Ok(()),
    }
}

/// The fault for a file that no decoder accepts.
pub(super) fn unplayable(bytes: &[u8]) -> Fault {
    if bytes.get(8..16) == Some(b"WAVEfmt ") {
        Fault::new(say!("problem-wav-compressed"), say!("fix-export-pcm"))
    } else if bytes.starts_with(b"OggS") {
        Fault::new(say!("problem-not-vorbis"), say!("fix-export-sound"))
    } else {
        Fault::new(say!("problem-not-a-sound"), say!("fix-export-sound"))
    }
}

/// Passes over ID3 tags unread, so that neither a large cover picture nor a broken tag hides what follows.
pub(super) fn skip_tags(mut bytes: &[u8]) -> &[u8] {
    while let Some(([b'I', b'D', b'3', _, _, _, length @ ..], rest)) = bytes.split_first_chunk::<10>() {
        let length = length.iter().fold(0, |length, &seven_bits| length << 7 | usize::from(seven_bits & 0x7f));
        bytes = rest.get(length..).unwrap_or(rest);
    }
    bytes
}
