//! Packs as people really save them.

use image::{GrayImage, ImageBuffer, Luma, Rgba};

use super::*;

#[track_caller]
fn assert_red_stone(pack: &Pack) {
    assert_eq!(pack.check(), []);
    assert_eq!(stone(pack), RED);
}

#[test]
fn any_editors_encoding_and_line_ends_are_read() {
    let text = manifest("// Mine\nname: \"Café – 1\",\nsprites: {\"stone\": \"q.png\"},");
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let windows_1252 = |letter| if letter == '–' { 0x96 } else { letter as u8 };
    let forms: [Vec<u8>; 9] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        format!("{text}// no line end").into(),
        format!("#![enable(implicit_some)]\nPack{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.chars().map(windows_1252).collect(),
    ];
    for form in forms {
        let pack = make("", &[("pack.ron", &form), ("q.png", &png(4, 4, RED))]);
        assert_red_stone(&pack);
        assert_eq!(pack.name(), "Café – 1");
    }
}

#[test]
fn spaces_pasted_from_a_web_page_are_spaces() {
    let pack = make("\u{a0}\u{a0}name:\u{a0}\"Mine\",\u{200b}", &[]);
    assert_eq!((pack.name(), pack.check()), ("Mine", vec![]));
}

#[test]
fn a_file_is_found_however_its_name_is_written() {
    for (written, saved) in [
        ("q.PNG", "q.PNG"),
        ("q.png", "Q.PNG"),
        ("Art/q.png", "art/q.png"),
        (r"art\new\tile.png", "art/new/tile.png"),
        (r"art\\q.png", "art/q.png"),
        (r".\art\user.png", "art/user.png"),
        ("./q.png", "q.png"),
        ("my art/galet doré.png", "my art/galet doré.png"),
        ("doré.png", "dore\u{301}.png"),
        ("dore\u{301}.png", "doré.png"),
        ("石.png", "石.png"),
        ("돌.png", "\u{1103}\u{1169}\u{11af}.png"),
        ("\u{1103}\u{1169}\u{11af}.png", "돌.png"),
        ("ガラス.png", "カ\u{3099}ラス.png"),
        ("Sỏi nhẵn.png", "so\u{309}i nha\u{306}\u{303}n.png"),
        ("Ёж.png", "еж.png"),
    ] {
        let workshop = Workshop::new();
        let (settings, picture) = (format!(r#"sprites: {{"stone": "{written}"}}"#), png(4, 4, RED));
        assert_red_stone(&workshop.open(workshop.pack("Zoë's pack", &settings, &[(saved, &picture)])));
        let zipped = zip(&[("pack.ron", manifest(&settings).as_bytes()), (saved, &picture)]);
        assert_red_stone(&workshop.open(workshop.write("Zoë's pack.zip", zipped)));
    }
}

#[test]
fn an_exact_name_wins_over_a_like_one() {
    let files: [File; 2] = [("dore.png", &png(4, 4, BLUE)), ("doré.png", &png(4, 4, RED))];
    assert_red_stone(&make(r#"sprites: {"stone": "doré.png"}"#, &files));
    for [written, like, same] in [["Doré", "dore", "dore\u{301}"], ["ガ", "カ", "カ\u{3099}"]] {
        let files: [File; 2] = [(like, &png(4, 4, BLUE)), (same, &png(4, 4, RED))];
        assert_red_stone(&make(&format!(r#"sprites: {{"stone": "{written}"}}"#), &files));
    }
}

#[test]
fn zips_work_with_folders_around_them_backslashes_and_litter() {
    let (text, picture) = (manifest(r#"sprites: {"stone": "art/q.png"}"#), png(4, 4, RED));
    for (manifest_name, picture_name) in [
        ("pack.ron", "art/q.png"),
        ("Mine/pack.ron", "Mine/art/q.png"),
        ("Downloads/Mine v2/Pack.RON", "Downloads/Mine v2/art/q.png"),
        (r"Mine\pack.ron", r"Mine\art\q.png"),
        ("./pack.ron", "./art/q.png"),
    ] {
        let zipped = zip(&[
            ("__MACOSX/pack.ron", b"\0\x05\x16\x07"),
            ("__MACOSX/Mine/._pack.ron", b"\0\x05\x16\x07"),
            ("/", b""),
            (".DS_Store", b"\0"),
            ("Mine/Thumbs.db", b"\0"),
            (manifest_name, text.as_bytes()),
            (picture_name, &picture),
        ]);
        let workshop = Workshop::new();
        assert_red_stone(&workshop.open(workshop.write("Mine.ZIP", zipped)));
    }
}

#[test]
fn a_pack_is_opened_by_its_manifest_or_by_the_folder_around_it() {
    let workshop = Workshop::new();
    let folder = workshop.pack("unzipped/mine", r#"sprites: {"stone": "q.png"}"#, &[("q.png", &png(4, 4, RED))]);
    for path in [folder.join("pack.ron"), folder.join(""), workshop.path("unzipped")] {
        assert_red_stone(&workshop.open(path));
    }
}

#[test]
fn pictures_of_each_kind_give_their_colours() {
    let deep = ImageBuffer::from_pixel(4, 4, Rgba([u16::MAX, 0, 0, 0x8080]));
    for (name, bytes, expected) in [
        ("q.jpg", jpeg(16, 16, RED), [200, 0, 0, 255]),
        ("jpeg_named_as.png", jpeg(16, 16, BLUE), [0, 0, 200, 255]),
        ("grey.png", encode(GrayImage::from_pixel(4, 4, Luma([90])), ImageFormat::Png), [90, 90, 90, 255]),
        ("deep.png", encode(deep, ImageFormat::Png), [255, 0, 0, 128]),
    ] {
        let pack = make(&format!(r#"sprites: {{"stone": "{name}"}}"#), &[(name, &bytes)]);
        let (sheet, problems) = pack.sheet(Picture::STONE);
        assert_eq!(problems, []);
        assert!(sheet.pixels.iter().zip(expected).all(|(got, wanted)| got.abs_diff(wanted) <= 3), "{name}");
    }
}

#[test]
fn a_photograph_is_turned_the_way_its_camera_says() {
    let quarter_turn =
        b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let photograph = [quarter_turn, &jpeg(32, 16, RED)[2..]].concat();
    let pack = make(r#"sprites: {"backdrop": "a.jpg"}"#, &[("a.jpg", &photograph)]);
    assert_eq!(pack.sheet(Picture::BACKDROP).0.size, [16, 32]);
    let pack = make(r#"sprites: {"backdrop": "b"}"#, &[("b/1.jpg", &photograph), ("b/2.jpg", &photograph)]);
    assert_eq!(pack.sheet(Picture::BACKDROP).0.frame, [16, 32]);
}

#[test]
fn wav_ogg_and_mp3_sounds_are_taken() {
    for (name, bytes) in [
        ("a.wav", wav(44_100, 2, 16, 2000)),
        ("a.WAV", wav(8000, 1, 8, 2000)),
        ("a.wav", wav(96_000, 1, 24, 2000)),
        ("a.ogg", parlour_file("sounds/bean.ogg").to_vec()),
        ("a.mp3", mp3()),
        ("untagged_silence.mp3", [&b"\xff\xfb\x90\x00"[..], &[0; 413]].concat().repeat(20)),
        ("mp3_named_as.wav", mp3()),
    ] {
        let pack = make(&format!(r#"sounds: {{"click": "{name}"}}"#), &[(name, &bytes)]);
        let (sound, problems) = pack.sound(Sound::CLICK, 0);
        assert_eq!(problems, []);
        assert!(sound == clip(&bytes), "{name}");
    }
}

#[test]
fn sheets_have_any_frame_size_count_and_rate() {
    for (settings, expected) in [
        ("", ([60, 20], 1, 12.0)),
        ("frames: 4", ([15, 20], 4, 12.0)),
        ("frame: (20, 10), fps: 2.5", ([20, 10], 6, 2.5)),
        ("frame: (20, 10), frames: 5, fps: 30", ([20, 10], 5, 30.0)),
    ] {
        let settings = format!(r#"sprites: {{"stone": (file: "q.png", {settings})}}"#);
        let sheet = make(&settings, &[("q.png", &png(60, 20, RED))]).sheet(Picture::STONE).0;
        let (frame, frames, fps) = expected;
        let expected = (frame, frames, Timing::steady(frames, fps));
        assert_eq!((sheet.frame, sheet.frames, sheet.timing), expected, "{settings}");
    }
}

#[test]
fn margins_and_spacing_are_cut_away() {
    for (settings, margin, spacing, after, rows) in [
        ("frame: (4, 4), margin: 1, spacing: 2", [1, 1], [2, 2], 0, 2),
        ("frame: (4, 4), margin: 9", [9, 9], [0, 0], 0, 2),
        ("frame: (4, 4), spacing: 1", [0, 0], [1, 1], 1, 2),
        ("frame: (4, 4), margin: (3, 0), spacing: (1, 5)", [3, 0], [1, 5], 0, 2),
        ("frames: 3, margin: 2, spacing: 3", [2, 2], [3, 3], 0, 1),
    ] {
        let side = |axis: usize, count: u32| 2 * margin[axis] + count * (4 + spacing[axis]) - spacing[axis] + after;
        let mut picture = RgbImage::from_pixel(side(0, 3), side(1, rows), Rgb([255, 0, 255]));
        for (frame, pixel) in (0..3 * rows).flat_map(|frame| (0..16).map(move |pixel| (frame, pixel))) {
            let x = margin[0] + frame % 3 * (4 + spacing[0]) + pixel % 4;
            let y = margin[1] + frame / 3 * (4 + spacing[1]) + pixel / 4;
            picture.put_pixel(x, y, Rgb([frame as u8, pixel as u8, 0]));
        }
        let sprites = format!(r#"sprites: {{"bean": (file: "q.png", {settings})}}"#);
        let pack = make(&sprites, &[("q.png", &encode(picture, ImageFormat::Png))]);
        let drawn: Vec<Vec<_>> =
            (0..3 * rows as u8).map(|frame| (0..16).map(|pixel| [frame, pixel, 0, 255]).collect()).collect();
        assert_eq!((pack.check(), frames_of(&pack.sheet(Picture::BEAN).0)), (vec![], drawn), "{settings}");
    }
}

#[test]
fn a_filter_comes_from_the_sprite_then_its_pack_then_the_pack_extended() {
    let filter = |pack: &str, sprite: &str, slot| {
        let settings = format!(r#"{pack} sprites: {{"stone": (file: "q.png", {sprite})}}"#);
        make(&settings, &[("q.png", &png(4, 4, RED))]).sheet(slot).0.filter
    };
    assert_eq!(filter("", "", Picture::STONE), Filter::Smooth);
    assert_eq!(filter("filter: Pixel,", "", Picture::STONE), Filter::Pixel);
    assert_eq!(filter("filter: Pixel,", "filter: Smooth", Picture::STONE), Filter::Smooth);
    assert_eq!(filter("extends: \"pocket\",", "", Picture::STONE), Filter::Pixel);
    assert_eq!(filter("filter: Pixel,", "", Picture::BEAN), Filter::Smooth, "parlour's beans stay smooth");
}

#[test]
fn colours_are_read_as_paint_programs_write_them() {
    for (written, expected) in [
        ("#ff8000", [255, 128, 0, 255]),
        ("FF8000", [255, 128, 0, 255]),
        ("#ff800040", [255, 128, 0, 64]),
        (" #F80 ", [255, 136, 0, 255]),
        ("#f804", [255, 136, 0, 68]),
    ] {
        let pack = make(&format!(r#"colours: {{"accent": "{written}"}}"#), &[]);
        assert_eq!(pack.colour(Colour::Accent), expected, "{written}");
    }
}

#[test]
fn a_pack_holds_only_what_differs() {
    let workshop = Workshop::new();
    let remarks = manifest(r#"won: (calm: ["Naturally."])"#);
    let settings = r#"extends: "Textmode", theme: (depth: 9), remarks: "say.ron", sprites: {"stone": "q.png"}"#;
    workshop.pack("packs/middle", settings, &[("q.png", &png(4, 4, RED)), ("say.ron", remarks.as_bytes())]);
    let pack = workshop.make(r##"extends: "middle", theme: (outline: 7), colours: {"loss": "#123"}"##, &[]);
    let textmode = built_in("textmode");

    assert_red_stone(&pack);
    assert_eq!(pack.colour(Colour::Loss), [0x11, 0x22, 0x33, 255]);
    assert_eq!(pack.colour(Colour::Panel), textmode.colour(Colour::Panel));
    assert_eq!(pack.theme(), Theme { outline: 7.0, depth: 9.0, ..textmode.theme() });
    assert!(pack.sheet(Picture::BEAN) == textmode.sheet(Picture::BEAN));
    assert!(pack.font(Font::Text) == textmode.font(Font::Text));
    assert!(pack.sound(Sound::CLICK, 0) == textmode.sound(Sound::CLICK, 0));
    assert_eq!(pack.remarks().lines(Outcome::Won, Mood::Calm, Catalogue::english()), ["Naturally."]);
    let lost = |pack: &Pack| pack.remarks().lines(Outcome::Lost, Mood::Calm, Catalogue::english());
    assert_eq!(lost(&pack), lost(&textmode));
}
