//! The fonts that egui tries for each character, and the search for one when none of them has it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{BoxedFuture, IoTaskPool, Task};
use egui::{FontData, FontDefinitions, FontFamily, FontTweak};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::look::{Look, family};
use crate::app::ui::prelude::*;
use pips_packs::{Face, Font, Language, Pack, Slot};

/// Finds fonts that have the given characters: among the system's on a desktop, and on the site in a browser. Their
/// bytes are static because egui copies owned ones whenever its fonts change.
#[derive(Resource)]
pub(crate) struct FontSource(pub(crate) fn(String) -> BoxedFuture<'static, Vec<FontData>>);

#[derive(Resource, Default)]
pub(super) struct FontSearch {
    /// Kept until the program ends.
    pub(super) found: Vec<FontData>,
    /// The search that is running, and the characters that it is for. Others wait, since its fonts may have them too.
    running: Option<(String, Task<Vec<FontData>>)>,
    /// The characters that have been looked up in the fonts that are in use.
    checked: HashSet<char>,
    /// Whether a font was found in this frame.
    pub(super) has_news: bool,
}

/// The characters beyond ASCII that have been typeset since they were last looked up.
#[derive(Default)]
pub(super) struct Typeset(Mutex<HashSet<char>>);

impl Typeset {
    pub(super) fn note(&self, text: &str) {
        if let Some(mut typeset) = (!text.is_ascii()).then(|| self.0.lock().ok()).flatten() {
            typeset.extend(text.chars().filter(|character| !character.is_ascii()));
        }
    }
}

impl Look {
    /// False if a search has found no font for one of the characters, which is then drawn as a box.
    pub(crate) fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|character| !self.searched_for.contains(&character) || self.has_font_for(character))
    }

    fn has_font_for(&self, character: char) -> bool {
        let names = self.fonts.families.get(&family(Font::Bold)).into_iter().flatten();
        let is_invisible =
            matches!(character, '\u{200b}'..='\u{200f}' | '\u{202f}' | '\u{2068}' | '\u{2069}' | '\u{fe0f}');
        is_invisible
            || names.filter_map(|name| self.fonts.font_data.get(name)).any(|data| {
                FontRef::from_index(&data.font, data.index).is_ok_and(|font| font.charmap().map(character).is_some())
            })
    }
}

pub(super) fn search_for_fonts(
    mut search: ResMut<FontSearch>,
    mut look: ResMut<Look>,
    source: Option<Res<FontSource>>,
    clock: Res<Clock>,
) {
    let FontSearch { found, running, checked, has_news } = &mut *search;
    *has_news = false;
    // Another language or pack may lack characters that the last one had.
    if look.has_new_fonts {
        checked.clear();
    }
    if let Some((characters, task)) = running {
        let outcome = check_ready(task);
        // A page that is offline would wait for ever, and it polls often anyway.
        if outcome.is_some() || cfg!(not(target_family = "wasm")) {
            clock.keep_awake();
        }
        if let Some(fonts) = outcome {
            look.searched_for.extend(characters.chars());
            (*has_news, *running) = (!fonts.is_empty(), None);
            found.extend(fonts);
        }
        return;
    }
    let typeset = look.typeset.0.get_mut().map(std::mem::take).unwrap_or_default();
    let is_lacking = |&c: &char| checked.insert(c) && !look.searched_for.contains(&c) && !look.has_font_for(c);
    let lacking: String = typeset.into_iter().filter(is_lacking).collect();
    if lacking.is_empty() {
        return;
    }
    clock.keep_awake();
    match source {
        Some(source) => *running = Some((lacking.clone(), IoTaskPool::get().spawn(source.0(lacking)))),
        None => look.searched_for.extend(lacking.chars()),
    }
}

/// Each of the pack's fonts falls back on the language's face for it. Then all share one list: the default pack's bold
/// font and the language's face for that, the languages' names, egui's emoji, and whatever a search has found.
pub(super) fn definitions(
    pack: &Pack,
    language: &Language,
    found: &[FontData],
    toasts: &mut Toasts,
) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut add = |data: FontData| {
        let name = fonts.font_data.len().to_string();
        fonts.font_data.insert(name.clone(), Arc::new(data));
        name
    };
    let of_face = |face: &Face| FontData { font: face.bytes.clone(), ..FontData::from_static(&[]) };
    let bold = FontData::from_static(pips_packs::fallback_font());
    // A pack enlarges all text to suit its own small letters, which other scripts do not need.
    let beside_bold = |data, scale: f32| set_beside(&bold, data, scale / pack.theme().text_scale);

    let fallback = add(bold.clone());
    let mut shared = vec![fallback.clone()];
    shared.extend(language.fallback_face().map(|face| add(beside_bold(of_face(face), face.scale))));
    shared.extend(pips_packs::language_name_fonts().map(|bytes| add(beside_bold(FontData::from_static(bytes), 1.0))));
    shared.extend(FontDefinitions::default().families[&FontFamily::Proportional].iter().cloned());
    shared.extend(pack.last_resort_fonts().into_iter().map(|bytes| add(FontData::from_owned(bytes))));
    shared.extend(found.iter().map(|data| add(beside_bold(data.clone(), 1.0))));

    let mut families = Vec::new();
    for &font in Font::all() {
        let (bytes, problems) = pack.font(font);
        toasts.report(&problems);
        let own = FontData::from_owned(bytes);
        let face = language.face_for(pack.font_name(font)).map(|face| set_beside(&own, of_face(face), face.scale));
        let names = [own].into_iter().chain(face).map(&mut add).chain(shared.iter().cloned());
        families.push((family(font), Vec::from_iter(names)));
    }
    // egui's own families are never drawn with, but may not be empty.
    fonts.families.values_mut().for_each(|family| family.push(fallback.clone()));
    fonts.families.extend(families);
    fonts
}

/// Scales a font, and moves it onto the baseline of `first`. egui lines fonts up by the middles of their lines.
fn set_beside(first: &FontData, data: FontData, scale: f32) -> FontData {
    let baseline = |data: &FontData| {
        let font = FontRef::from_index(&data.font, data.index).ok()?;
        let metrics = font.metrics(Size::new(1.0), LocationRef::default());
        Some((metrics.ascent + metrics.descent - metrics.leading) / 2.0)
    };
    let y_offset_factor = baseline(first).zip(baseline(&data)).map_or(0.0, |(wanted, own)| wanted / scale - own);
    data.tweak(FontTweak { scale, y_offset_factor, ..default() })
}
