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
use super::slots::{Animal, Font, Picture, SceneId, ShowKind, Slot, Sound};
use super::theme::{Theme, write_colour};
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
    let colours: String =
        default.manifest.colours.iter().map(|(&slot, &rgba)| entry(slot, &write_colour(rgba))).collect();
    let sprite_line = |&slot: &Picture| match default.manifest.sprites.get(&slot) {
        Some(art) => entry(slot, &sprite(art)),
        None => suggestion(slot, "sprites", "png"),
    };
    let sprites: String = Picture::all().iter().map(sprite_line).collect();
    let sounds: String = Sound::all().iter().map(|&slot| suggestion(slot, "sounds", "wav")).collect();
    let fonts: String = Font::all().iter().map(|&slot| suggestion(slot, "fonts", "ttf")).collect();
    let scenes: String = SceneId::all().iter().map(|&slot| entry(slot, &format!("{:?}", Scene::path(slot)))).collect();
    let shows: String =
        ShowKind::all().iter().map(|&slot| entry(slot, &format!("{:?}", Timeline::path(slot)))).collect();
    let rivals: String = Animal::all().iter().map(|&slot| entry(slot, "\"\"")).collect();
    format!(
        r#"// Change anything here or paint over a picture, then save: the running game shows it at once.
// Delete a line and its file, and that piece comes from the pack named after `extends`.
// The game ignores whatever follows two slashes.
(
    version: {VERSION},
    name: {name:?},
    about: "A pack of my own.",
    author: "",
    licence: "",
    extends: "{DEFAULT_PACK}",
    // Smooth, or Pixel to keep pixel art sharp.
    filter: Smooth,
    theme: (rounding: {rounding}, outline: {outline}, depth: {depth}, text_scale: {text_scale}),
    colours: {{
{colours}    }},
    // PNG, JPEG or GIF. `frame` is the size of one frame; frames run left to right, then down.
    // An animated PNG or GIF, a folder of frames, or a sheet with Aseprite's JSON needs neither `frame` nor `frames`.
    // Your own SKUNK, YOU WON and ball go in show_skunk, show_win and prop_ball. If the picture has its own words,
    // write it as (file: "sprites/won.gif", lettering: false).
    // Any other name adds a sprite for your scenes and shows.
    sprites: {{
{sprites}    }},
    // WAV, Ogg Vorbis or MP3. Add the file, then take the first two slashes off its line.
    sounds: {{
{sounds}    }},
    // TrueType or OpenType, in the same way.
    fonts: {{
{fonts}    }},
    // Other names for the rivals. An empty one leaves the usual name.
    rivals: {{
{rivals}    }},

    // What Euclid's computer says when a game ends, in place of each language's own lines.
    // remarks: "remarks.ron",
    // Where things are placed.
    scenes: {{
{scenes}    }},
    // The big moments.
    shows: {{
{shows}    }},
)
"#
    )
}

fn entry(slot: impl Slot, value: &str) -> String {
    format!("        \"{}\": {value}, // {}\n", slot.name(), slot.purpose())
}

/// A line for a file that the starter does not have.
fn suggestion(slot: impl Slot, folder: &str, ending: &str) -> String {
    format!("        // \"{0}\": \"{folder}/{0}.{ending}\", // {1}\n", slot.name(), slot.purpose())
}

fn sprite(Sprite { file, framing, filter, .. }: &Sprite) -> String {
    let settings = [format!("file: {:?}", file.name)].into_iter().chain(framing.settings());
    format!("({})", Vec::from_iter(settings.chain(filter.map(|filter| format!("filter: {filter:?}")))).join(", "))
}
