//! Bytes to text, however an editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const SAMPLE_BYTES: usize = 64 << 10;

/// Goes by the byte order mark, then takes valid UTF-8 as such, and guesses the encoding of anything else.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Guessing is slow, so it goes by a sample from the first letter that is not ASCII.
    let sample = bytes.len().min(bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0) + SAMPLE_BYTES);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // `decode` lets a byte order mark overrule the guess, and drops the mark.
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Whether this is a hyphen, or a dash or minus sign that a phone or a word processor puts in a hyphen's place.
pub fn is_dash(mark: char) -> bool {
    ('\u{2010}'..='\u{2015}').contains(&mark)
        || "-\u{58a}\u{5be}\u{2043}\u{2212}\u{2e3a}\u{2e3b}\u{30fc}\u{fe58}\u{fe63}\u{ff0d}".contains(mark)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn unicode_is_read_with_or_without_its_mark() {
        let text = "🎲 Zoë 骰子";
        let marked = format!("\u{feff}{text}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        for bytes in [text.into(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode(&bytes), text);
        }
        assert_eq!(decode(b""), "");
    }

    #[test]
    fn older_encodings_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1251, "name: \"Летний вечер в саду\""),
            (encoding_rs::WINDOWS_1252, "author: \"Jérôme Mathevet\""),
            (encoding_rs::WINDOWS_1251, "(version: 1, name: \"Мой первый пак\")"),
            (encoding_rs::WINDOWS_1252, "(version: 1, name: \"Créée à l’été\", about: \"Größe\")"),
            (encoding_rs::WINDOWS_1250, "about: \"Zażółć gęślą jaźń, proszę\""),
            (encoding_rs::SHIFT_JIS, "about: \"わたしのさいころのパックです\""),
            (encoding_rs::WINDOWS_1252, "3–4 5–5 pass"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }
}
