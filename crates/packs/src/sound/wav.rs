//! Repairs the lengths in a WAV's header, which a program that writes to a pipe cannot go back and fill in.

use crate::limits;

pub(super) struct RepairedHeader {
    /// The repaired header, which replaces the same number of bytes at the start of the file.
    pub(super) header: Vec<u8>,
    /// Whether the header gave a real length, and the file stops short of it.
    pub(super) is_cut: bool,
}

/// `None` for what is not a WAV with a `data` chunk.
pub(super) fn repair_header(bytes: &[u8]) -> Option<RepairedHeader> {
    let word = |offset: usize| bytes.get(offset..)?.first_chunk::<4>();
    let length = |offset: usize| word(offset).map(|&word| u32::from_le_bytes(word) as usize);
    if word(0)? != b"RIFF" || word(8)? != b"WAVE" {
        return None;
    }
    let mut chunk = 12;
    while word(chunk)? != b"data" {
        chunk = (chunk + 8).checked_add(length(chunk + 4)?.checked_next_multiple_of(2)?)?;
    }
    let (start, claimed, whole) = (chunk + 8, length(chunk + 4)?, length(4)?);
    let present = bytes.len() - start;

    // A placeholder length is 0 or some gigabytes. A 0 is real if the RIFF header has the right length for the file.
    let is_stand_in = claimed as u64 > limits::BYTES || (claimed == 0 && whole != bytes.len() - 8);
    let data = if is_stand_in { present } else { claimed.min(present) };
    let mut header = bytes[..start].to_vec();
    header[4..8].copy_from_slice(&((start + data - 8) as u32).to_le_bytes());
    header[chunk + 4..].copy_from_slice(&(data as u32).to_le_bytes());
    // Some programs count the header in with the data.
    Some(RepairedHeader { header, is_cut: !is_stand_in && claimed > present + start })
}
