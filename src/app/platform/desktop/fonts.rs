//! Finds system fonts for characters that the game's own fonts lack.

use std::sync::{LazyLock, Mutex};

use egui::FontData;
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::app::base::prelude::*;
use crate::app::ui::FontSource;

/// Listing the fonts reads every one of them, so it waits until the first is needed.
static SYSTEM: LazyLock<Mutex<Candidates>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Candidates(database))
});

pub(super) fn system_fonts() -> FontSource {
    FontSource(|wanted| Box::pin(async move { SYSTEM.lock().map(|mut all| all.take_for(&wanted)).unwrap_or_default() }))
}

/// The fonts that are not in use yet.
struct Candidates(Database);

impl Candidates {
    /// For each character, takes the most suitable font that has it.
    fn take_for(&mut self, wanted: &str) -> Vec<FontData> {
        let mut faces = Vec::from_iter(self.0.faces().filter(|face| !is_placeholder(face)));
        faces.sort_by_key(|face| unsuitability(face));
        let (mut lacking, mut taken) = (wanted.to_owned(), Vec::new());
        for id in Vec::from_iter(faces.into_iter().map(|face| face.id)) {
            let font = self.0.with_face_data(id, |bytes, index| {
                let (font, before) = (FontRef::from_index(bytes, index).ok()?, lacking.len());
                // A font of coloured bitmaps has no outlines, and egui draws nothing else.
                lacking.retain(|c| font.charmap().map(c).and_then(|glyph| font.outline_glyphs().get(glyph)).is_none());
                (lacking.len() < before).then(|| FontData { index, ..FontData::from_static(bytes.to_vec().leak()) })
            });
            if let Some(font) = font.flatten() {
                taken.push(font);
                self.0.remove_face(id);
            }
            if lacking.is_empty() {
                break;
            }
        }
        taken
    }
}

/// macOS has a font that draws every character as a symbol of its script.
fn is_placeholder(face: &FaceInfo) -> bool {
    face.post_script_name.contains("LastResort")
}

/// Names are set in an upright, bold sans-serif. Noto's fonts go first because each has the whole of its script, and
/// letters from two fonts do not join. The name only breaks ties, so that the choice is always the same.
fn unsuitability(face: &FaceInfo) -> (bool, bool, bool, u16, String) {
    let name = &face.post_script_name;
    let is_plain = ["Sans", "UI", "Gothic", "Hei"].iter().any(|word| name.contains(word)) && !name.contains("Mono");
    let weight = face.weight.0.abs_diff(Weight::BOLD.0);
    (face.style != Style::Normal, !is_plain, !name.starts_with("Noto"), weight, name.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_fonts_that_a_name_needs_are_taken_and_each_only_once() {
        let mut database = Database::new();
        database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/fonts"));
        let mut candidates = Candidates(database);
        let has = |data: &FontData, c: char| FontRef::new(&data.font).unwrap().charmap().map(c).is_some();

        let fonts = candidates.take_for("प्रिया مريم \u{10fffd}".replace(' ', "").as_str());
        assert_eq!(fonts.len(), 2);
        assert!(has(&fonts[0], 'م') && has(&fonts[1], 'प'));
        assert!(candidates.take_for("م").is_empty());
    }
}
