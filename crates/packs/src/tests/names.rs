//! Manifests and zips from a Windows that speaks another language.

use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use yore::code_pages::{CP437, CP737, CP850, CP852, CP857};

use super::*;

/// A zip of a red stone whose name is these very bytes, with no mark of their encoding.
fn windows_zip(manifest: &[u8], name: &[u8]) -> Vec<u8> {
    let stand_in = "#".repeat(name.len());
    let mut bytes = zip(&[("mine/pack.ron", manifest), (&format!("mine/{stand_in}"), &png(4, 4, RED))]);
    while let Some(start) = bytes.windows(name.len()).position(|window| window == stand_in.as_bytes()) {
        bytes[start..][..name.len()].copy_from_slice(name);
    }
    bytes
}

#[test]
fn a_zips_names_are_read_in_the_code_page_that_its_manifest_bears_out() {
    let dos = |page: &dyn yore::CodePage, name| (name, page.encode(name).unwrap().into_owned());
    let other = |encoding: &'static encoding_rs::Encoding, name| (name, encoding.encode(name).0.into_owned());
    for (name, saved) in [
        dos(&CP437, "doré.png"),
        dos(&CP850, "grão/feijão.png"),
        dos(&CP850, "bønne.png"),
        dos(&CP852, "żółw.png"),
        dos(&CP857, "taş.png"),
        dos(&CP737, "πέτρα.png"),
        other(IBM866, "камень.png"),
        other(SHIFT_JIS, "表.png"),
        other(GBK, "石头.png"),
        other(BIG5, "石頭.png"),
        other(EUC_KR, "돌.png"),
        other(encoding_rs::UTF_8, "galet doré.png"),
    ] {
        let (workshop, text) = (Workshop::new(), manifest(&format!(r#"sprites: {{"stone": "{name}"}}"#)));
        let pack = workshop.open(workshop.write("mine.zip", windows_zip(text.as_bytes(), &saved)));
        assert_eq!((pack.check(), stone(&pack)), (vec![], RED), "{name}");
        assert!(pack.layers[0].files.names().any(|listed| listed == name), "{name}");
    }
}

#[test]
fn a_manifest_is_read_in_the_code_page_of_its_language() {
    for (encoding, name) in [
        (WINDOWS_1251, "Камешки"),
        (WINDOWS_1251, "Летний вечер"),
        (WINDOWS_1250, "Żółte kamyki"),
        (WINDOWS_1252, "Grüne Würfel"),
        (WINDOWS_1252, "Galets dorés"),
        (SHIFT_JIS, "さいころと小石"),
    ] {
        let text = manifest(&format!(r#"name: "{name}", sprites: {{"stone": "{name}.png"}}"#));
        let pack = make("", &[("pack.ron", &encoding.encode(&text).0), (&format!("{name}.png"), &png(4, 4, RED))]);
        assert_eq!((pack.name(), pack.check(), stone(&pack)), (name, vec![], RED));
    }
}

#[test]
fn a_name_too_short_to_guess_from_is_told_to_use_utf_8() {
    let text = manifest(r#"sprites: {"stone": "я.png"}"#);
    let pack = make("", &[("pack.ron", &WINDOWS_1251.encode(&text).0), ("я.png", &png(4, 4, RED))]);
    assert_one(&pack.check(), Some(2), "save pack.ron as UTF-8");
}

#[test]
fn a_russian_windows_uses_one_code_page_for_the_manifest_and_another_for_the_zip() {
    let (workshop, text) = (Workshop::new(), manifest(r#"name: "Камни", sprites: {"stone": "камень.png"}"#));
    let zipped = windows_zip(&WINDOWS_1251.encode(&text).0, &IBM866.encode("Камень.png").0);
    let pack = workshop.open(workshop.write("mine.zip", zipped));
    assert_eq!((pack.name(), pack.check(), stone(&pack)), ("Камни", vec![], RED));
}
