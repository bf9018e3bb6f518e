//! Sounds as people's tools save them, decoded to the right samples.

use super::*;

fn with(bytes: &[u8]) -> Made {
    make(r#"sounds: {"click": "a.snd"}"#, &[("a.snd", bytes)])
}

#[track_caller]
fn played(bytes: &[u8]) -> Clip {
    let (clip, problems) = with(bytes).sound(Sound::CLICK, 0);
    assert_eq!(problems, []);
    clip.unwrap()
}

/// A WAV at 8000 Hz in any format. `extra` ends the description of the format.
fn coded_wav(format: u16, channels: u16, block: u16, bits: u16, extra: &[u16], data: &[u8]) -> Vec<u8> {
    let chunk = |kind: &[u8], body: &[u8]| [kind, &(body.len() as u32).to_le_bytes(), body].concat();
    let format = [&[format, channels, 8000, 0, 8000, 0, block, bits], extra].concat();
    let format: Vec<_> = format.into_iter().flat_map(u16::to_le_bytes).collect();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", data)].concat())
}

/// An ID3 tag that holds a cover picture of this size.
fn cover(size: u32) -> Vec<u8> {
    let frame = [&b"APIC"[..], &size.to_be_bytes(), &[0; 2], &vec![0xff; size as usize]].concat();
    [&b"ID3\x03\0\0"[..], &[21, 14, 7, 0].map(|shift| (frame.len() >> shift) as u8 & 0x7f), &frame].concat()
}

#[test]
fn samples_come_out_in_stereo_and_in_range() {
    let data = [0.5, -0.25, f32::NAN, f32::INFINITY].map(f32::to_le_bytes);
    let decoded = |channels| played(&coded_wav(3, channels, 4 * channels, 32, &[], data.as_flattened()));
    assert_eq!((decoded(2).rate, decoded(2).frames), (8000, vec![[0.5, -0.25], [0.0, 1.0]]));
    assert_eq!(decoded(1).frames, [[0.5; 2], [-0.25; 2], [0.0; 2], [1.0; 2]]);
}

#[test]
fn a_wav_from_a_pipe_plays_whole() {
    let whole = wav(22_050, 2, 16, 4000);
    for (file, data) in
        [(u32::MAX, u32::MAX), (0x7fff_f024, 0x7fff_f000), (0x8000_0024, 1 << 31), (0, 0), (36, 0), (16_044, 16_044)]
    {
        let mut piped = whole.clone();
        piped[4..8].copy_from_slice(&u32::to_le_bytes(file));
        piped[40..44].copy_from_slice(&u32::to_le_bytes(data));
        assert!(played(&piped) == played(&whole) && played(&piped).frames.len() == 4000, "{file:x} {data:x}");
    }
}

#[test]
fn a_wav_that_was_cut_plays_as_far_as_it_goes_and_is_named() {
    let (clip, problems) = with(&wav(22_050, 2, 16, 4000)[..44 + 4 * 1500 + 1]).sound(Sound::CLICK, 0);
    assert_one(&problems, Some(2), "is cut short; it plays as far as it goes");
    assert_eq!(clip.unwrap().frames.len(), 1500);
}

#[test]
fn adpcm_plays() {
    // Each block starts from a sample of 0x4000, and the smallest step then keeps it there.
    let block = [&[0x00, 0x40, 0, 0][..], &[0; 252]].concat();
    let clip = played(&coded_wav(0x11, 1, 256, 4, &[2, 505], &block.repeat(3)));
    assert_eq!(clip.frames, vec![[0.5; 2]; 3 * 505]);
}

#[test]
fn tags_of_any_size_or_state_do_not_hide_an_mp3() {
    for tag in [cover(1_200_000), [cover(10), cover(20)].concat(), b"ID3\x09\0\xff\0\0\0\x02??".to_vec()] {
        assert!(played(&[tag, mp3()].concat()) == played(&mp3()));
    }
}

#[test]
fn a_chained_ogg_plays_each_part_in_turn() {
    let [click, fanfare] = ["sounds/click.ogg", "sounds/fanfare.ogg"].map(parlour_file);
    for parts in [[click, fanfare, click], [fanfare, click, click]] {
        assert!(played(&parts.concat()).frames == parts.map(|part| played(part).frames).concat());
    }
    let last_page = click.windows(4).rposition(|mark| mark == b"OggS").unwrap();
    let length = u32::from_le_bytes(*click[last_page + 6..].first_chunk().unwrap());
    assert_eq!(played(click).frames.len(), length as usize, "an encoder's padding would be heard in a loop");

    let chain = [click, fanfare].concat();
    assert_one(&with(&chain[..chain.len() - 2000]).check(), Some(2), "cut short");
    assert_one(&with(&fanfare.repeat(40)).check(), Some(2), "limit of 30 seconds");
}

#[test]
fn a_part_at_another_rate_keeps_its_length() {
    const FIRST_PAGE: usize = 58;
    let click = parlour_file("sounds/click.ogg");
    let mut slow = click.to_vec();
    slow[40..44].copy_from_slice(&22_050u32.to_le_bytes());
    slow[22..26].fill(0);
    let step = |crc: u32, _| crc << 1 ^ (0x04c1_1db7 * (crc >> 31));
    let crc = slow[..FIRST_PAGE].iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte) << 24, step));
    slow[22..26].copy_from_slice(&crc.to_le_bytes());

    let (alone, chained) = (played(click).frames, played(&[click, &slow].concat()));
    assert_eq!((chained.rate, chained.frames.len()), (44_100, 3 * alone.len()));
    assert!(chained.frames[alone.len()..].iter().step_by(2).eq(&alone));
}

#[test]
fn a_sound_of_another_kind_is_named_for_what_it_is() {
    for (bytes, words) in [
        ([&b"OggS"[..], &[0; 24], b"OpusHead"].concat(), "is Ogg Opus, which the game cannot play. Export it"),
        ([&cover(10)[..], b"fLaC", &mp3()].concat(), "is FLAC"),
        (b"\0\0\0\x1cftypM4A ".to_vec(), "is AAC"),
        (b"\xff\xf1\x50\x80".to_vec(), "is AAC"),
        (b"FORM\0\0\0\0AIFFCOMM".to_vec(), "is AIFF"),
        (b"MThd\0\0\0\x06".to_vec(), "is MIDI"),
        (coded_wav(0x31, 1, 65, 0, &[2, 320], &[0; 65]), "a compression that the game cannot play. Export it"),
    ] {
        assert_one(&with(&bytes).check(), Some(2), words);
    }
}

#[test]
fn only_a_shipped_sound_is_handed_over_undecoded() {
    let pack = with(&mp3());
    assert_eq!(pack.built_in_sound_file(Sound::CLICK, 0), None);
    assert!(pack.built_in_sound_file(Sound::BEAN, 0).unwrap() == parlour_file("sounds/bean.ogg"));
}

/// The file makes the Vorbis decoder divide by zero. tests/web gives the same one to a browser.
#[test]
fn a_sound_that_crashes_its_decoder_costs_only_that_sound() {
    let file = include_bytes!("../../../../tests/fixtures/crashes-the-decoder.ogg");
    let (clip, problems) = make(r#"sounds: {"click": "click.ogg"}"#, &[("click.ogg", file)]).sound(Sound::CLICK, 0);
    assert!(clip.is_some(), "the default pack's click stands in");
    let advice = Vec::from_iter(problems.iter().map(|problem| problem.advice().english()));
    assert_eq!(advice, ["\"click.ogg\" is damaged. Save it again."]);
}
