//! Writes a starter pack: the default's pictures, colours, remarks and scenes, with a commented manifest.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use super::document::VERSION;
use super::embedded;
use super::layer::Layer;
use super::library::{DEFAULT_PACK, short_name};
use super::manifest::{MANIFEST, Sprite};
use super::scene::Scene;
use super::slots::{Font, SceneId, ShowKind, Slot, Sound};
use super::theme::Theme;
use super::timeline::Timeline;

/// `folder` must be new or empty.
pub fn write_starter(folder: &Path) -> Result<(), String> {
    let cannot_write = |error| format!("cannot write a pack in {}: {error}", folder.display());
    fs::create_dir_all(folder).map_err(cannot_write)?;
    if fs::read_dir(folder).map_err(cannot_write)?.next().is_some() {
        return Err(format!("{} is not empty; choose a new folder for the pack", folder.display()));
    }
    let files = embedded::pack(DEFAULT_PACK).ok_or("the default pack is not built in")?;
    let default = Layer::read(files, true, &mut Vec::new()).map_err(|problem| problem.message().english())?;

    let name = short_name(&folder.canonicalize().map_err(cannot_write)?);
    let texts = [(MANIFEST, manifest(&name, &default)), ("remarks.ron", super::Remarks::usual_file())];
    let mut files = Vec::from(texts.map(|(name, text)| (name.to_owned(), Cow::Owned(text.into_bytes()))));
    for file in default.manifest.sprites.values().map(|sprite| &sprite.file) {
        let bytes = default.files.read(&file.name).map_err(|fault| default.problem(file, fault).message().english())?;
        files.push((file.name.clone(), bytes));
    }
    let scenes = SceneId::all().iter().map(|&scene_id| Scene::path(scene_id));
    for path in scenes.chain(ShowKind::all().iter().map(|&kind| Timeline::path(kind))) {
        let bytes = embedded::file(&path).unwrap_or_default();
        files.push((path, bytes.into()));
    }
    pips_store::write_whole_folder(folder, files).map_err(cannot_write)
}

fn manifest(name: &str, default: &Layer) -> String {
    let Theme { rounding, outline, depth, text_scale, .. } = default.manifest.theme.over(Theme::default());
    let colours: String = default.manifest.colours.iter().map(|(&slot, &rgba)| entry(slot, &colour(rgba))).collect();
    let sprites: String = default.manifest.sprites.iter().map(|(&slot, art)| entry(slot, &sprite(art))).collect();
    let sounds = suggestions::<Sound>("sounds", "wav");
    let fonts = suggestions::<Font>("fonts", "ttf");
    let scenes = suggestions::<SceneId>("scenes", "ron");
    let shows = suggestions::<ShowKind>("scenes/shows", "ron");
    format!(
        r#"// Change anything here or paint over a picture, then save: the running game shows it at once.
// Delete a line and its file, and that piece comes from the pack named after `extends`.
// The game ignores whatever follows two slashes.
(
    version: {VERSION},
    name: {name:?},
    about: "A pack of my own.",
    extends: "{DEFAULT_PACK}",
    // Smooth, or Pixel to keep pixel art sharp.
    filter: Smooth,
    theme: (rounding: {rounding}, outline: {outline}, depth: {depth}, text_scale: {text_scale}),
    colours: {{
{colours}    }},
    // PNG or JPEG. `frame` is the size of one frame; frames run left to right, then down.
    // An animated PNG, or a sheet with Aseprite's JSON beside it, needs neither `frame` nor `frames`.
    sprites: {{
{sprites}    }},
    // WAV, Ogg Vorbis or MP3. Add the file, then take the first two slashes off its line.
    sounds: {{
{sounds}    }},
    // TrueType or OpenType, in the same way.
    fonts: {{
{fonts}    }},
    // What Euclid's computer says when a game ends, in place of each language's own lines.
    // remarks: "remarks.ron",
    // Where things are placed. The files are there already: take the first two slashes off a line to use one.
    scenes: {{
{scenes}    }},
    // The big moments, in the same way.
    shows: {{
{shows}    }},
)
"#
    )
}

fn entry(slot: impl Slot, value: &str) -> String {
    format!("        // {}\n        \"{}\": {value},\n", slot.purpose(), slot.name())
}

fn suggestions<S: Slot>(folder: &str, ending: &str) -> String {
    let line =
        |slot: &S| format!("        // \"{0}\": \"{folder}/{0}.{ending}\", // {1}\n", slot.name(), slot.purpose());
    S::all().iter().map(line).collect()
}

fn colour([red, green, blue, alpha]: [u8; 4]) -> String {
    let alpha = if alpha == u8::MAX { String::new() } else { format!("{alpha:02x}") };
    format!("\"#{red:02x}{green:02x}{blue:02x}{alpha}\"")
}

fn sprite(Sprite { file, framing, filter, .. }: &Sprite) -> String {
    let settings = [
        Some(format!("file: {:?}", file.name)),
        framing.frame.map(|[width, height]| format!("frame: ({width}, {height})")),
        framing.frames.map(|frames| format!("frames: {frames}")),
        framing.fps.map(|fps| format!("fps: {fps}")),
        filter.map(|filter| format!("filter: {filter:?}")),
    ];
    format!("({})", settings.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
