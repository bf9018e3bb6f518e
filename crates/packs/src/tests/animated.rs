//! Animated PNGs and GIFs, folders of frames, and the times of frames.

use super::*;

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let step = |crc: u32, _| crc >> 1 ^ (0xedb8_8320 * (crc & 1));
    let crc = !kind.iter().chain(data).fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    [&(data.len() as u32).to_be_bytes(), kind, data, &crc.to_be_bytes()].concat()
}

/// Frame `n` has `n` for its red. All frames but the first repaint only the first pixel, as optimisers make them.
fn apng(side: u32, claimed: u32, milliseconds: &[u16]) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let mut bytes = [&png(side, side, RED)[..33], &chunk(b"acTL", &words(&[claimed, 0]))].concat();
    for (frame, &delay) in (0u32..).zip(milliseconds) {
        let side = if frame == 0 { side } else { 1 };
        let still = png(side, side, [frame as u8, 7, frame as u8]);
        let data = &still[33 + 8..still.len() - 12 - 4];
        let control = [(2 * frame).saturating_sub(1), side, side, 0, 0, u32::from(delay) << 16 | 1000];
        bytes.extend(chunk(b"fcTL", &[words(&control), vec![0, 0]].concat()));
        bytes.extend(match frame {
            0 => chunk(b"IDAT", data),
            _ => chunk(b"fdAT", &[&words(&[2 * frame]), data].concat()),
        });
    }
    [bytes, chunk(b"IEND", &[])].concat()
}

fn with(slot: Picture, settings: &str, picture: &[u8]) -> Made {
    make(&format!(r#"sprites: {{"{}": (file: "a.png", {settings})}}"#, slot.name()), &[("a.png", picture)])
}

#[test]
fn an_animated_png_plays_at_its_own_times() {
    let pack = with(Picture::SKUNK_CALM, "", &apng(2, 3, &[500, 0, 250]));
    let sheet = pack.sheet(Picture::SKUNK_CALM).0;
    assert_eq!((pack.check(), sheet.frame, reds(&sheet)), (vec![], [2, 2], vec![0, 1, 2]));
    assert_eq!(frames_of(&sheet)[2][3], [0, 7, 0, 255], "what is not repainted stays");
    let shown = [0.0, 0.49, 0.51, 0.59, 0.61, 0.84, 0.86].map(|seconds| sheet.timing.frame_at(seconds));
    assert_eq!(shown, [0, 0, 1, 1, 2, 2, 0]);
    assert_eq!([-1.0, 0.5, 0.65, 1.0, 2.0].map(|share| sheet.timing.frame_at_share(share)), [0, 0, 1, 2, 2]);
}

#[test]
fn the_manifest_can_set_its_rate_or_keep_it_still() {
    let picture = apng(2, 3, &[500; 3]);
    assert_eq!(with(Picture::STONE, "fps: 8", &picture).sheet(Picture::STONE).0.timing, Timing::steady(3, 8.0));
    let still = with(Picture::STONE, "frames: 1", &picture);
    assert_eq!((still.check(), reds(&still.sheet(Picture::STONE).0)), (vec![], vec![0]));
}

#[test]
fn frames_too_many_for_one_row_take_several() {
    let sheet = with(Picture::DIE_TUMBLE, "", &apng(100, 42, &[50; 42])).sheet(Picture::DIE_TUMBLE).0;
    assert_eq!((sheet.size, reds(&sheet)), ([2100, 200], (0..42).collect()));
}

#[test]
fn one_that_cannot_be_played_shows_its_first_picture_and_says_why() {
    for (slot, settings, picture, words) in [
        (Picture::STONE, "", apng(6, u32::MAX, &[50; 2]), "and the limit is 1024; only its first picture is shown"),
        (Picture::STONE, "", apng(600, 37, &[50; 2]), "37 frames of 600 × 600, and 36 fit the limit of 4096"),
        (Picture::STONE, "", apng(6, 3, &[50; 2]), "damaged or cut short"),
        (Picture::STONE, "frame: (3, 3)", apng(6, 2, &[50; 2]), "Remove `frame`"),
        (Picture::DIE, "", apng(6, 2, &[50; 2]), "is an animated PNG in 2 frames, but a die has six"),
    ] {
        let pack = with(slot, settings, &picture);
        let (sheet, problems) = pack.sheet(slot);
        assert_one(&problems, Some(2), words);
        assert_eq!((pack.check(), &sheet.pixels[..4]), (problems, &[0, 7, 0, 255][..]));
    }
}

#[test]
fn every_frame_counts_towards_the_limit_of_pixels() {
    let pack = make(&twelve_sprites("a.png"), &[("a.png", &apng(128, 1024, &[50]))]);
    assert_one(pack.problems(), Some(2), "limit of 200 megapixels");
}

#[test]
fn a_gif_plays_at_its_own_times_and_keeps_its_shape() {
    let pack = with(Picture::SHOW_SKUNK, "", &gif([6, 2], &[500, 0, 250]));
    let sheet = pack.sheet(Picture::SHOW_SKUNK).0;
    assert_eq!((pack.check(), sheet.frame, reds(&sheet)), (vec![], [6, 2], vec![0, 1, 2]));
    assert_eq!([0.49, 0.51, 0.61].map(|seconds| sheet.timing.frame_at(seconds)), [0, 1, 2]);
}

#[test]
fn a_gif_that_cannot_be_played_shows_its_first_picture_and_says_why() {
    let whole = gif([6, 6], &[50; 3]);
    for (picture, words) in
        [(gif([1, 1], &[50; 1025]), "and the limit is 1024"), (whole[..whole.len() - 6].to_vec(), "cut short")]
    {
        let (sheet, problems) = with(Picture::STONE, "", &picture).sheet(Picture::STONE);
        assert_one(&problems, Some(2), words);
        assert_eq!(reds(&sheet), [0]);
    }
}

#[test]
fn a_gif_that_claims_to_be_huge_is_refused_by_its_header() {
    let mut picture = gif([2, 2], &[50; 2]);
    picture[6..10].fill(0xff);
    let pack = with(Picture::STONE, "", &picture);
    assert!(pack.check()[0].message().english().contains("4096"));
    assert_default_stone(&pack);
}

#[test]
fn a_folder_plays_in_the_order_of_its_numbers_and_centres_small_frames() {
    let frames = [("10", 3, 10), ("2", 3, 2), ("1", 1, 1)]
        .map(|(name, side, red)| (format!("ball/frame {name}.png"), png(side, side, [red, 0, 0])));
    let mut files = Vec::from_iter(frames.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
    files.push(("ball/Thumbs.db", b"junk"));
    let pack = make(r#"sprites: {"prop_ball": "ball"}"#, &files);
    let frames = frames_of(&pack.sheet(Picture::PROP_BALL).0);
    assert_eq!((pack.check(), Vec::from_iter(frames.iter().map(|frame| frame[4][0]))), (vec![], vec![1, 2, 10]));
    assert_eq!(frames[0][0][3], 0, "around the small frame is nothing");
}

#[test]
fn a_bad_frame_in_a_folder_is_named() {
    let pack = make(r#"sprites: {"stone": "s"}"#, &[("s/1.png", &png(2, 2, RED)), ("s/2.png", b"")]);
    assert_one(&pack.check(), Some(2), "s/2.png");
    assert_default_stone(&pack);
}
