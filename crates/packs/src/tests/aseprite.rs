//! Sheets that Aseprite exports with their JSON.

use image::{Rgba, RgbaImage};

use super::*;

/// `packed` is where the frame is in the picture, and `kept` what trimming left of its 4 × 4.
fn frame(packed: [u32; 4], kept: [u32; 4], milliseconds: u32) -> String {
    let [packed, kept] = [packed, kept].map(|[x, y, w, h]| format!(r#"{{"x": {x}, "y": {y}, "w": {w}, "h": {h}}}"#));
    format!(
        r#"{{"frame": {packed}, "rotated": false, "trimmed": true, "spriteSourceSize": {kept},
        "sourceSize": {{"w": 4, "h": 4}}, "duration": {milliseconds}}}"#
    )
}

fn export(frames: &str, [w, h]: [u32; 2], tags: &str) -> String {
    format!(
        r#"{{ "frames": {frames}, "meta": {{"app": "https://www.aseprite.org/", "image": "C:\\art\\a-Sheet.png",
        "size": {{"w": {w}, "h": {h}}}, "scale": "1", "frameTags": [{tags}], "layers": [], "slices": []}}}}"#
    )
}

/// A row of frames in the hash form. Frame `n` has `n` for its red, and lasts `n + 1` eighths of a second.
pub(super) fn strip(frames: u32, tags: &str) -> (Vec<u8>, String) {
    let picture = RgbImage::from_fn(4 * frames, 4, |x, _| Rgb([(x / 4) as u8, 0, 0]));
    let entry = |n| format!(r#""a {n}.aseprite": {}"#, frame([4 * n, 0, 4, 4], [0, 0, 4, 4], 125 * (n + 1)));
    let hash = format!("{{{}}}", (0..frames).map(entry).collect::<Vec<_>>().join(",\n"));
    (encode(picture, ImageFormat::Png), export(&hash, [4 * frames, 4], tags))
}

fn with(settings: &str, (picture, json): &(Vec<u8>, String)) -> Made {
    let sprites = format!(r#"sprites: {{"skunk_calm": (file: "a.png", {settings})}}"#);
    make(&sprites, &[("a.png", picture), ("a.json", json.as_bytes())])
}

#[track_caller]
fn sound_sheet(pack: &Pack) -> Sheet {
    assert_eq!(pack.check(), []);
    pack.sheet(Picture::SKUNK_CALM).0
}

fn tag(name: &str, from: u32, to: u32, direction: &str) -> String {
    let (direction, repeat) = direction.split_once(" x").unwrap_or((direction, ""));
    let repeat = if repeat.is_empty() { String::new() } else { format!(r#", "repeat": "{repeat}""#) };
    format!(r#"{{"name": "{name}", "from": {from}, "to": {to}, "direction": "{direction}"{repeat}}}"#)
}

#[test]
fn frames_keep_their_order_and_times_unless_the_manifest_says_otherwise() {
    let export = strip(12, "");
    let sheet = sound_sheet(&with("", &export));
    assert_eq!((sheet.frame, reds(&sheet), sheet.timing.seconds()), ([4, 4], (0..12).collect(), 9.75));
    assert_eq!([0.1, 0.13, 0.37, 0.38, 9.7, 9.8].map(|seconds| sheet.timing.frame_at(seconds)), [0, 1, 1, 2, 11, 0]);
    assert_eq!(sound_sheet(&with("fps: 4", &export)).timing, Timing::steady(12, 4.0));
    assert_eq!(reds(&sound_sheet(&with("frame: (8, 4), frames: 2", &export))), [0, 2]);
}

#[test]
fn the_json_is_found_beside_the_picture_or_by_name() {
    let (picture, json) = strip(3, "");
    let marked = format!("\u{feff}{}", json.replace('\n', "\r\n"));
    for (sprite, picture_name, json_name) in [
        (r#""art/b.png""#, "art/b.png", "art/B.JSON"),
        (r#""art/a-Sheet.png""#, "art/a-Sheet.png", "art/a.json"),
        (r#""art/a.json""#, "art/a-Sheet.png", "art/a.json"),
        (r#""skunk_calm.json""#, "skunk_calm.png", "skunk_calm.json"),
        (r#"(file: "b.png", json: "data/c.txt")"#, "b.png", "data/c.txt"),
    ] {
        let files = [(picture_name, &picture[..]), (json_name, marked.as_bytes())];
        let pack = make(&format!(r#"sprites: {{"skunk_calm": {sprite}}}"#), &files);
        assert_eq!(reds(&sound_sheet(&pack)), [0, 1, 2], "{sprite}");
    }
}

#[test]
fn json_of_another_kind_or_for_another_picture_is_passed_over() {
    let (sheet, json) = strip(3, "");
    for json in [r#"{"author": "Ada"}"#, &json] {
        let files: [File; 3] = [("a.png", &png(4, 4, RED)), ("a-Sheet.png", &sheet), ("a.json", json.as_bytes())];
        assert_eq!(reds(&sound_sheet(&make(r#"sprites: {"skunk_calm": "a.png"}"#, &files))), [RED[0]]);
    }
}

#[test]
fn trimmed_packed_padded_and_merged_frames_are_put_back() {
    let mut picture = RgbaImage::from_pixel(9, 7, Rgba([255, 0, 255, 255]));
    for (x, y, red) in [(6, 5, 1), (7, 5, 2), (2, 2, 3)] {
        picture.put_pixel(x, y, Rgba([red, 0, 0, 255]));
    }
    let frames = [
        frame([6, 5, 2, 1], [1, 2, 2, 1], 100),
        frame([1, 1, 3, 3], [3, 3, 1, 1], 100),
        frame([6, 5, 2, 1], [0, 0, 2, 1], 100),
    ];
    let array = format!("[{}]", frames.join(",")).replace(r#"{"frame""#, r#"{"filename": "a", "frame""#);
    let sheet = sound_sheet(&with("", &(encode(picture, ImageFormat::Png), export(&array, [9, 7], ""))));
    let painted = |frame: &Vec<[u8; 4]>| {
        frame.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0).map(|(index, pixel)| (index, pixel[0])).collect()
    };
    let painted: Vec<Vec<_>> = frames_of(&sheet).iter().map(painted).collect();
    assert_eq!((sheet.frame, painted), ([4, 4], vec![vec![(9, 1), (10, 2)], vec![(15, 3)], vec![(0, 1), (1, 2)]]));
}

#[test]
fn a_tag_plays_in_its_direction() {
    for (direction, expected) in [
        ("forward", &[1, 2, 3][..]),
        ("reverse", &[3, 2, 1]),
        ("pingpong", &[1, 2, 3, 2]),
        ("pingpong_reverse", &[3, 2, 1, 2]),
        ("reverse x2", &[3, 2, 1, 3, 2, 1]),
        ("pingpong x3", &[1, 2, 3, 2, 1, 2, 3]),
    ] {
        let sheet = sound_sheet(&with(r#"tag: "idle""#, &strip(5, &tag("Idle", 1, 3, direction))));
        let seconds: f64 = expected.iter().map(|&frame| f64::from(frame + 1) / 8.0).sum();
        assert_eq!((&*reds(&sheet), sheet.timing.seconds()), (expected, seconds), "{direction}");
    }
}

#[test]
fn with_no_tag_chosen_the_slots_own_plays_or_else_all() {
    let played = |tags: &[String]| reds(&sound_sheet(&with("", &strip(6, &tags.join(",")))));
    let [walk, jump] = [tag("walk", 0, 1, "reverse"), tag("jump", 3, 5, "pingpong")];
    assert_eq!(played(&[walk.clone(), jump]), [1, 0, 2, 3, 4, 5, 4]);
    assert_eq!(played(&[walk, tag("Skunk calm", 4, 4, "pingpong")]), [4]);
    assert_eq!(played(&[tag("skunk_calm", 4, 9, "reverse")]), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_bad_export_is_named_and_costs_the_picture_only_if_it_was_asked_for() {
    let (picture, json) = strip(3, &tag("idle", 0, 2, "forward x1"));
    for (json, words) in [
        (json[..json.len() / 2].to_owned(), "\"a.json\" is not a sheet's JSON from Aseprite (EOF"),
        (json.replace(r#""w": 12"#, r#""w": 24"#), "is 12 × 4 pixels, but its JSON is for a picture of 24 × 4"),
        (json.replace(r#""x": 8"#, r#""x": 65535"#), "has frames outside"),
        (json.replace("false", "true"), "without rotation"),
        (json.replace(r#"{"w": 4, "h": 4}"#, r#"{"w": 4000, "h": 4000}"#), "1 fit the limit of 4096"),
        (json.replace(r#""repeat": "1""#, r#""repeat": "4000000000""#), "the limit of 1024 frames"),
        (export("[]", [12, 4], ""), "lists no frames"),
        (json.clone() + &" ".repeat(1_000_000), "the limit of 1000 kB"),
    ] {
        let export = (picture.clone(), json);
        let [beside, asked] = ["", r#"json: "a.json""#].map(|settings| with(settings, &export));
        assert_one(&beside.check(), Some(2), words);
        assert_eq!(beside.sheet(Picture::SKUNK_CALM).0.frame, [12, 4]);
        assert_one(&asked.check(), Some(2), words);
        let sheet = asked.layers[0].sheet(Picture::SKUNK_CALM, Default::default(), &mut Vec::new());
        assert_ne!(sheet.map(|sheet| sheet.is_ok()), Some(true));
    }
}

#[test]
fn a_slip_in_the_manifest_is_named() {
    let export = strip(3, &[tag("idle", 0, 2, "forward"), tag("walk", 2, 3, "forward")].join(","));
    for (settings, words) in [
        (r#"tag: "run""#, "has no tag called \"run\". Choose from: idle, walk."),
        (r#"tag: "walk""#, "lacks frames of the tag \"walk\""),
        (r#"json: "gone.json""#, "\"gone.json\" is not in the pack"),
        (r#"tag: "idle", frames: 3"#, "already says where its frames are"),
    ] {
        assert_one(&with(settings, &export).check(), Some(2), words);
    }
    let alone = |sprite: &str, file: File| make(&format!(r#"sprites: {{"stone": {sprite}}}"#), &[file]).check();
    assert_one(&alone(r#"(file: "a.png", tag: "idle")"#, ("a.png", &export.0)), Some(2), "has no JSON");
    assert_one(&alone(r#""a.json""#, ("a.json", export.1.as_bytes())), Some(2), "has no picture beside it");
}

#[test]
fn unpacked_frames_count_towards_the_limit_of_pixels() {
    let (picture, json) = strip(1, "");
    let json = json.replace(r#""sourceSize": {"w": 4, "h": 4}"#, r#""sourceSize": {"w": 4096, "h": 4096}"#);
    let pack = make(&twelve_sprites("a.png"), &[("a.png", &picture), ("a.json", json.as_bytes())]);
    assert_one(pack.problems(), Some(2), "limit of 200 megapixels");
}
