//! A bad piece falls back, and a message names it.

use super::*;

fn half(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len() / 2].to_vec()
}

#[test]
fn a_missing_file_is_named_with_the_one_likely_meant() {
    for (saved, fix) in [
        ("unrelated.txt", "Add the file"),
        ("art/pebble.jpg", r#"Did you mean "art/pebble.jpg"?"#),
        ("pebbles.png", r#"Did you mean "pebbles.png"?"#),
    ] {
        let pack = make(r#"sprites: {"stone": "pebble.png"}"#, &[(saved, b"")]);
        assert_one(&pack.check(), Some(2), &format!(r#""pebble.png" is not in the pack. {fix}"#));
        assert_eq!(pack.sheet(Picture::STONE).1, pack.check());
        assert_default_stone(&pack);
    }
}

#[test]
fn a_cut_empty_or_foreign_picture_falls_back() {
    for (bytes, words) in [
        (half(parlour_file("sprites/stone.png")), "cut short"),
        (half(parlour_file("sprites/card_skunk.jpg")), "cut short"),
        (png(4, 4, RED)[..20].to_vec(), "cut short"),
        (Vec::new(), "not a PNG or JPEG"),
        (b"GIF89a\x01\0\x01\0".to_vec(), "cut short"),
        (b"RIFF\x10\0\0\0WEBPVP8 ".to_vec(), "is a WebP picture"),
        (b"BM\x10\0\0\0".to_vec(), "is a BMP picture"),
        (b"\0\0\0\x18ftypheic".to_vec(), "is a HEIC photograph"),
        (b"\x80\0\0\0\xe0\xa5\x01\0".to_vec(), "Use Export Sprite Sheet"),
        (b"<?xml version=\"1.0\"?>\n<svg/>".to_vec(), "is an SVG drawing"),
    ] {
        let pack = make(r#"sprites: {"stone": "q.png"}"#, &[("q.png", &bytes)]);
        assert_one(&pack.check(), Some(2), words);
        assert_default_stone(&pack);
    }
}

#[test]
fn a_wrongly_sized_sheet_falls_back() {
    for (slot, framing, words) in [
        (Picture::STONE, "frame: (16, 20)", "is 60 × 20 pixels, which does not divide into frames of 16 × 20"),
        (Picture::STONE, "frame: (120, 20)", "does not divide"),
        (Picture::STONE, "frames: 7", "a row of 7 frames"),
        (Picture::STONE, "frames: 120", "a row of 120 frames"),
        (Picture::STONE, "frame: (20, 20), frames: 4", "room for 3 frames, not 4"),
        (Picture::STONE, "frame: (1, 1)", "the limit is 1024"),
        (Picture::STONE, "frame: (0, 0)", "two numbers from 1"),
        (Picture::STONE, "frames: 0", "a number from 1"),
        (Picture::STONE, "frame: (16, 16), margin: 2, spacing: 1", "of 16 × 16 with this `margin` and `spacing`"),
        (Picture::STONE, "margin: 4096", "with this `margin` and `spacing`"),
        (Picture::STONE, "frames: 1024, spacing: 4096", "with this `margin` and `spacing`"),
        (Picture::STONE, "margin: -1", "a number from 0"),
        (Picture::DIE, "frames: 5", "a die has six"),
        (Picture::DIE_TUMBLE, "frames: 10", "six equal runs"),
    ] {
        let settings = format!(r#"sprites: {{"{}": (file: "q.png", {framing})}}"#, slot.name());
        let pack = make(&settings, &[("q.png", &png(60, 20, RED))]);
        assert_one(&pack.check(), Some(2), words);
        assert!(pack.sheet(slot).0 == built_in("parlour").sheet(slot).0, "{framing}");
    }
}

#[test]
fn a_bad_sound_falls_back() {
    for (bytes, words) in [
        (wav(44_100, 1, 16, 9000)[..30].to_vec(), "cut short"),
        (half(parlour_file("sounds/fanfare.ogg")), "cut short"),
        (half(&mp3()), "cut short"),
        (Vec::new(), "is not a whole WAV"),
        (png(4, 4, RED), "is not a whole WAV"),
        (wav(44_100, 1, 16, 0), "no sound in it"),
        (wav(44_100, 6, 16, 100), "6 channels"),
    ] {
        let pack = make(r#"sounds: {"click": "a.wav"}"#, &[("a.wav", &bytes)]);
        assert_one(&pack.check(), Some(2), words);
        assert!(pack.sound(Sound::CLICK, 0).0 == clip(parlour_file("sounds/click.ogg")));
    }
}

#[test]
fn a_bad_font_falls_back() {
    let whole = parlour_file("fonts/Fraunces-Black.ttf");
    for (bytes, words) in [(half(whole), "cut short"), (Vec::new(), "not a TrueType"), (mp3(), "not a TrueType")] {
        let pack = make(r#"fonts: {"title": "a.ttf"}"#, &[("a.ttf", &bytes)]);
        assert_one(&pack.check(), Some(2), words);
        assert!(pack.font(Font::Title).0 == whole);
    }
}

#[test]
fn a_bad_piece_comes_from_the_pack_extended() {
    let pack = make(r#"extends: "pocket", sprites: {"stone": "gone.png"}"#, &[]);
    assert!(pack.sheet(Picture::STONE).0 == built_in("pocket").sheet(Picture::STONE).0);
}

/// Asserts that `slip`, on line 3, costs nothing on the lines around it.
#[track_caller]
fn assert_costs_only_itself(slip: &str, words: &str) {
    let settings = format!("name: \"Mine\",\n{slip}\nsprites: {{\"stone\": \"q.png\"}},");
    let pack = make(&settings, &[("q.png", &png(4, 4, RED))]);
    assert_one(pack.problems(), Some(3), words);
    assert_eq!((pack.name(), stone(&pack)), ("Mine", RED), "{slip}");
    assert_eq!(pack.colour(Colour::Accent), built_in("parlour").colour(Colour::Accent));
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    assert_costs_only_itself("colors: {},", r#"Did you mean "colours"?"#);
    assert_costs_only_itself(r##"colours: {"acent": "#fff"},"##, r#"Did you mean "accent"?"#);
    assert_costs_only_itself(r#"sounds: {"Click": "a.wav"},"#, r#"Did you mean "click"?"#);
    assert_costs_only_itself(r#"sounds: {"zzzzzz": "a.wav"},"#, "docs/packs/packs.md lists every sound");
    assert_costs_only_itself(r#"fonts: {"zzzzzz": "a.ttf"},"#, "Choose from: title, text, bold.");
    assert_costs_only_itself("theme: (roundng: 3),", r#"Did you mean "rounding"?"#);
    assert_costs_only_itself(r#"extends: "textmod","#, r#"Did you mean "textmode"?"#);
}

#[test]
fn a_wrong_value_says_what_belongs_there() {
    assert_costs_only_itself(r#"colours: {"accent": "orange"},"#, "a colour in quotes");
    assert_costs_only_itself(r##"colours: {"accent": "#12345"},"##, "a colour in quotes");
    assert_costs_only_itself(r#"colours: {"accent": (1, 2, 3)},"#, "a colour in quotes");
    assert_costs_only_itself(r##"colours: {accent: "#fff"},"##, "is not in quotes");
    assert_costs_only_itself("colours: [],", "curly brackets");
    assert_costs_only_itself("filter: Blurry,", "Smooth or Pixel");
    assert_costs_only_itself("theme: (text_scale: 90),", "a number from 0.5 to 2");
    assert_costs_only_itself("theme: (depth: NaN),", "a number from 0 to 12");
    assert_costs_only_itself(r#"name: "Mine","#, "also set on line 2");
}

#[test]
fn a_syntax_error_is_named_with_the_line_where_the_parser_stops() {
    for (slip, line, words) in [
        (r#"about: "Stones""#, 4, "`,` is expected here"),
        (r#"about = "Stones","#, 3, "`:` is expected here"),
        ("# a note", 3, "column"),
    ] {
        let pack = make(&format!("name: \"Mine\",\n{slip}\nsprites: {{}},"), &[]);
        assert_one(pack.problems(), Some(line), words);
    }
}

#[test]
fn curly_quotes_are_read_as_straight_ones_unless_they_are_inside_a_text() {
    for (written, name) in [("“Mine”", "Mine"), ("„Mine“", "Mine"), (r#""My \" “own”""#, "My \" “own”")]
    {
        let pack = make(&format!("name: {written}, sprites: {{\"stone\": “q.png”}},"), &[("q.png", &png(4, 4, RED))]);
        assert_eq!((pack.name(), stone(&pack), pack.problems()), (name, RED, &[][..]));
    }
}

#[test]
fn an_unreadable_manifest_leaves_the_default_pack() {
    for (text, line, words) in [
        (&b""[..], 1, "the file is empty"),
        (b"(\nversion: 1,\nsprites: {\n\"stone\": \"q.png\",\n", 4, "the file ends too soon"),
        (b"{\\rtf1\\ansi (version: 1)}", 1, "rich text"),
        (b"\n(version: 2, shaders: [])", 2, "of version 2, and this game reads version 1"),
        (b"[1, 2]", 1, "settings in round brackets"),
    ] {
        let pack = make("", &[("pack.ron", text)]);
        assert_one(&pack.check(), Some(line), words);
        assert_default_stone(&pack);
        assert_eq!(pack.name(), "mine");
    }
}

#[test]
fn a_manifest_without_a_version_is_read_and_told_so() {
    let pack = make("", &[("pack.ron", b"(name: \"Mine\")")]);
    assert_one(&pack.check(), Some(1), "`version` is missing");
    assert_eq!(pack.name(), "Mine");
}

#[test]
fn what_is_not_one_pack_leaves_the_default() {
    let workshop = Workshop::new();
    let text = manifest("");
    let two = zip(&[("a/pack.ron", text.as_bytes()), ("b/pack.ron", text.as_bytes())]);
    workshop.write("notepad/pack.ron.txt", &text);
    for (path, words) in [
        (workshop.path("nowhere"), "no such folder or zip"),
        ("pockett".into(), r#"Did you mean "pocket"?"#),
        (workshop.path("notepad"), r#"Rename "pack.ron.txt" to pack.ron"#),
        (workshop.write("cut.zip", half(&two)), "is not a zip, or is cut short"),
        (workshop.write("empty.zip", zip(&[])), "has no pack.ron"),
        (workshop.write("two.zip", &two), "more than one pack"),
    ] {
        let pack = workshop.open(&path);
        assert_one(pack.problems(), None, words);
        assert_eq!(pack.was_found(), path.exists());
        assert_default_stone(&pack);
    }
}

#[test]
fn a_loop_of_extends_is_cut_where_it_closes() {
    let workshop = Workshop::new();
    workshop.pack("packs/a", r#"extends: "b""#, &[]);
    workshop.pack("packs/b", r#"extends: "a", sprites: {"stone": "q.png"}"#, &[("q.png", &png(4, 4, RED))]);
    workshop.pack("packs/own", r#"extends: "own""#, &[]);

    for pack in [workshop.open("a"), workshop.open(workshop.path("packs/a"))] {
        assert_one(&pack.check(), Some(2), "loop: a → b → a");
        assert_eq!(stone(&pack), RED);
    }
    assert_one(&workshop.open("own").check(), Some(2), "loop: own → own");
    assert_default_stone(&workshop.open("own"));
}

#[test]
fn a_bad_remark_is_left_out() {
    let remarks = manifest(&format!("won: (calm: [\n\"{}\",\n\"Ha.\"])", "a".repeat(81)));
    let pack = make(r#"remarks: "say.ron""#, &[("say.ron", remarks.as_bytes())]);
    assert_one(&pack.check(), Some(3), "say.ron:3: the remark has 81 characters");
    assert_eq!(pack.remarks().lines(Outcome::Won, Mood::Calm, Catalogue::english()), ["Ha."]);
}

#[test]
fn one_check_finds_every_problem_in_order() {
    let settings = r##"name: 7,
        colours: {"acent": "#fff"},
        sprites: {
            "stone": "gone.png",
            "bean": (file: "bean.png", fps: -1),
        },
        sounds: {"click": "bean.png"},
        scenes: {"skunk": "gone.ron"},"##;
    let problems = make(settings, &[("bean.png", &png(4, 4, RED))]).check();
    assert_eq!(problems.iter().filter_map(|problem| problem.line).collect::<Vec<_>>(), [2, 3, 5, 6, 8, 9]);
    assert!(problems.iter().all(|problem| problem.file.ends_with("pack.ron") && !problem.fix.english().is_empty()));
}
