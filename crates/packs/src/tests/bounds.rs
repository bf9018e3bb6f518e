//! A pack stays inside itself and inside the limits.

use super::*;

/// Asserts that the pack is neither opened nor installed.
#[track_caller]
fn assert_refused(workshop: &Workshop, path: &Path, words: &str) {
    let pack = workshop.open(path);
    let problems = pack.problems();
    assert!(matches!(problems, [only] if only.what.english().contains(words)), "{words}: {problems:#?}");
    assert_eq!(pack.layers.len(), 1, "only the default is left");
    assert!(workshop.library().install(path).unwrap_err().english().contains(words));
    assert!(!workshop.path("packs").exists());
}

/// Makes the last file of a zip declare another size.
fn declare_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_manifest_cannot_name_a_file_outside() {
    let workshop = Workshop::new();
    let outside = workshop.write("outside.png", png(4, 4, RED));
    for name in ["../outside.png", r"..\outside.png", "a/../../outside.png", r"C:\q.png", outside.to_str().unwrap()] {
        let pack = workshop.make(&format!(r#"sprites: {{"stone": "{name}"}}"#), &[]);
        assert_one(&pack.check(), Some(2), "is outside the pack");
        assert_default_stone(&pack);
    }
}

#[test]
fn extends_cannot_be_a_path() {
    let workshop = Workshop::new();
    let other = workshop.pack("other", r#"sprites: {"stone": "q.png"}"#, &[("q.png", &png(4, 4, RED))]);
    for name in ["../other", other.to_str().unwrap()] {
        let pack = workshop.make(&format!(r#"extends: "{name}""#), &[]);
        assert_one(&pack.check(), Some(2), "no pack is called");
        assert_default_stone(&pack);
    }
}

#[cfg(unix)]
#[test]
fn links_are_neither_followed_nor_installed() {
    let workshop = Workshop::new();
    let outside = workshop.write("outside/q.png", png(4, 4, RED));
    let folder = workshop.pack("mine", "sprites: {\"stone\": \"q.png\",\n\"bean\": \"art/q.png\"}", &[]);
    std::os::unix::fs::symlink(&outside, folder.join("q.png")).unwrap();
    std::os::unix::fs::symlink(workshop.path("outside"), folder.join("art")).unwrap();

    let pack = workshop.open(&folder);
    assert_one(&pack.sheet(Picture::STONE).1, Some(2), "is a link");
    assert_one(&pack.sheet(Picture::BEAN).1, Some(3), "is not in the pack");
    workshop.library().install(&folder).unwrap();
    assert_eq!(fs::read_dir(workshop.path("packs/mine")).unwrap().count(), 1);
}

#[test]
fn a_link_in_a_zip_is_not_followed() {
    let workshop = Workshop::new();
    workshop.write("outside.png", png(4, 4, RED));
    let start = zip(&[("pack.ron", manifest(r#"sprites: {"stone": "q.png"}"#).as_bytes())]);
    let mut writer = zip::ZipWriter::new_append(Cursor::new(start)).unwrap();
    writer.add_symlink("q.png", "outside.png", SimpleFileOptions::default()).unwrap();
    let pack = workshop.open(workshop.write("mine.zip", writer.finish().unwrap().into_inner()));
    assert_one(&pack.check(), Some(2), "is a link");
}

#[test]
fn a_zip_that_leads_outside_is_refused() {
    let workshop = Workshop::new();
    let target = workshop.path("escaped");
    for name in ["../escaped", r"..\escaped", "a/../../escaped", target.to_str().unwrap()] {
        let zipped = zip(&[("pack.ron", manifest("").as_bytes()), (name, b"out")]);
        assert_refused(&workshop, &workshop.write("mine.zip", zipped), "leads outside the pack");
        assert!(!target.exists());
    }
}

#[test]
fn too_many_bytes_are_refused_unread() {
    let workshop = Workshop::new();
    let zipped = declare_size(zip(&[("pack.ron", manifest("").as_bytes()), ("big", b"0")]), limits::BYTES as u32);
    assert_refused(&workshop, &workshop.write("mine.zip", zipped), "limit of 100 MB");

    let folder = workshop.pack("mine", "", &[]);
    fs::File::create(folder.join("big")).unwrap().set_len(limits::BYTES + 1).unwrap();
    assert_refused(&workshop, &folder, "limit of 100 MB");
    assert_refused(&workshop, &folder.join("big"), "limit of 100 MB");
}

#[test]
fn a_zip_cannot_unpack_more_than_it_declares() {
    let text = manifest(r#"sprites: {"stone": "q.png"}"#);
    let zipped = declare_size(zip(&[("pack.ron", text.as_bytes()), ("q.png", &vec![0; 100_000])]), 10);
    let workshop = Workshop::new();
    assert_one(&workshop.open(workshop.write("mine.zip", zipped)).check(), Some(2), "not the size that the zip");
}

#[test]
fn too_many_files_or_folders_are_refused() {
    let many: Vec<_> = (0..limits::FILES).map(|number| number.to_string()).collect();
    let deep = vec!["a/".repeat(limits::FOLDER_DEPTH + 1) + "file"];
    for (names, words) in [(many, "limit of 1000 files"), (deep, "nested deeper than the limit of 8")] {
        let (workshop, text) = (Workshop::new(), manifest(""));
        let mut files: Vec<File> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
        files.push(("pack.ron", text.as_bytes()));
        assert_refused(&workshop, &workshop.pack("mine", "", &files), words);
        assert_refused(&workshop, &workshop.write("mine.zip", zip(&files)), words);
        assert_eq!(workshop.open(workshop.write("fewer.zip", zip(&files[1..]))).check(), []);
    }
}

/// A small JPEG whose header claims this size.
fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = jpeg(8, 8, RED);
    let frame = bytes.windows(2).position(|mark| mark == b"\xff\xc0").unwrap();
    bytes[frame + 5..][..4].copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
    bytes
}

#[test]
fn too_many_pixels_are_refused_from_the_headers() {
    let workshop = Workshop::new();
    for bytes in [png(limits::SIDE + 1, 1, RED), claiming(16_000, 16_000)] {
        let pack = workshop.make(r#"sprites: {"stone": "q.png"}"#, &[("q.png", &bytes)]);
        assert_one(&pack.check(), Some(2), "the limit is 4096 a side");
        assert_default_stone(&pack);
    }
    let folder = workshop.pack("mine", &twelve_sprites("q.png"), &[("q.png", &claiming(4096, 4096))]);
    assert_refused(&workshop, &folder, "limit of 200 megapixels");
}

#[test]
fn a_sound_may_be_as_long_as_its_use_allows() {
    let settings = "sounds: {\"click\": \"a.wav\",\n\"music_table\": \"a.wav\"}";
    let pack = make(settings, &[("a.wav", &wav(8000, 1, 8, 8000 * 31))]);
    assert_one(&pack.check(), Some(2), "limit of 30 seconds");
    let pack = make(settings, &[("a.wav", &wav(1000, 1, 8, 1000 * 361))]);
    assert_one(&pack.sound(Sound::MUSIC_TABLE, 0).1, Some(3), "limit of 360 seconds");
    let pack = make(settings, &[("a.wav", &wav(384_000, 1, 8, 100))]);
    assert_one(&pack.sound(Sound::CLICK, 0).1, Some(2), "limit of 192000 Hz");
}

#[test]
fn a_huge_or_deeply_nested_manifest_is_refused() {
    let workshop = Workshop::new();
    assert_refused(&workshop, &workshop.pack("mine", &"// padding\n".repeat(10_000), &[]), "limit of 100 kB");
    for (opening, closing) in [("[", "]"), ("(", ")"), ("(a:", ")"), ("{1:", "}"), ("Some(", ")")] {
        let nested = format!("about: {}1{}", opening.repeat(10_000), closing.repeat(10_000));
        assert_refused(&workshop, &workshop.pack("mine", &nested, &[]), "nested deeper than the limit of 32");
    }
    let is_too_deep = |depth: usize| {
        let nested = format!("about: {}1{}", "[".repeat(depth - 1), "]".repeat(depth - 1));
        make(&nested, &[]).problems()[0].what.english().contains("nested deeper")
    };
    assert_eq!([32, 34].map(is_too_deep), [false, true]);
}

#[test]
fn a_long_chain_of_extends_is_cut() {
    let workshop = Workshop::new();
    for link in 0..limits::CHAIN {
        workshop.pack(&format!("packs/{link}"), &format!("extends: \"{}\"", link + 1), &[]);
    }
    workshop.pack(&format!("packs/{}", limits::CHAIN), "", &[]);
    assert_one(&workshop.open("0").check(), Some(2), "limit of 8 packs");
    assert_eq!(workshop.open("1").check(), []);
}
