//! Reads pack.ron.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Document, Fields, Value};
use super::limits;
use super::problem::{Fault, OrReport, Problem};
use super::sheet::{Filter, Framing, is_json};
use super::slots::{Animal, Colour, Font, Picture, SceneId, ShowKind, Slot, Sound};
use super::theme::{ThemeChanges, read_colour};
use pips_words::{Message, join};

pub(super) const MANIFEST: &str = "pack.ron";
pub(super) const SETTINGS: [&str; 16] = [
    "name", "about", "author", "licence", "license", "extends", "filter", "theme", "colours", "fonts", "sprites",
    "sounds", "rivals", "remarks", "scenes", "shows",
];
pub(super) const SPRITE_SETTINGS: [&str; 10] =
    ["file", "frame", "frames", "margin", "spacing", "json", "tag", "fps", "filter", "lettering"];

/// The valid settings of a pack.ron.
pub(super) struct Manifest {
    pub(super) name: Option<String>,
    pub(super) about: String,
    pub(super) author: String,
    pub(super) licence: String,
    pub(super) rivals: BTreeMap<Animal, String>,
    pub(super) extends: Option<NameAndLine>,
    pub(super) filter: Option<Filter>,
    pub(super) theme: ThemeChanges,
    pub(super) colours: BTreeMap<Colour, [u8; 4]>,
    pub(super) fonts: BTreeMap<Font, NameAndLine>,
    pub(super) sprites: BTreeMap<Picture, Sprite>,
    /// Each sound's takes, which are alternative recordings. There is at least one.
    pub(super) sounds: BTreeMap<Sound, Vec<NameAndLine>>,
    pub(super) remarks: Option<NameAndLine>,
    pub(super) scenes: BTreeMap<SceneId, NameAndLine>,
    pub(super) shows: BTreeMap<ShowKind, NameAndLine>,
    /// The keys written under `sprites` and `sounds`, including those of invalid entries.
    pub(super) sections: BTreeMap<&'static str, Section>,
}

pub(super) struct Section {
    pub(super) line: usize,
    pub(super) names: BTreeSet<String>,
}

/// The name of a file or of another pack, and the line that gives it.
#[derive(Clone)]
pub(super) struct NameAndLine {
    pub(super) name: String,
    pub(super) line: usize,
}

pub(super) struct Sprite {
    pub(super) file: NameAndLine,
    pub(super) framing: Framing,
    pub(super) json: Option<NameAndLine>,
    pub(super) tag: Option<String>,
    /// Whether a show that draws the sprite writes its title too.
    pub(super) lettering: bool,
    /// Whether the manifest gives just the file's name, with no brackets.
    pub(super) is_only_a_name: bool,
    pub(super) filter: Option<Filter>,
}

impl Sprite {
    pub(super) fn asks_for_json(&self) -> bool {
        self.json.is_some() || self.tag.is_some() || is_json(&self.file.name)
    }
}

impl Manifest {
    /// The sprites whose names are not those of slots.
    pub(super) fn added_sprites(&self) -> impl Iterator<Item = Picture> {
        self.sprites.keys().copied().filter(|picture| !Picture::all().contains(picture))
    }

    /// Its description, author and licence, for a list of packs.
    pub(super) fn summary(&self) -> Message {
        let parts = [
            (&self.about, self.about.as_str().into()),
            (&self.author, say!("pack-author", name = self.author)),
            (&self.licence, say!("pack-licence", name = self.licence)),
        ];
        join(parts.into_iter().filter(|(text, _)| !text.is_empty()).map(|(_, part)| part), " ")
    }

    pub(super) fn read(file: &str, bytes: &[u8], problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let document = Document::parse(file, bytes)?;
        let fields = document.fields(&SETTINGS, problems)?;
        let theme = fields.get("theme").and_then(|theme| ThemeChanges::read(theme, problems).or_report(problems));
        Ok(Self {
            name: fields.read("name", problems, one_line).filter(|name| !name.is_empty()),
            about: fields.read("about", problems, one_line).unwrap_or_default(),
            author: fields.read("author", problems, one_line).unwrap_or_default(),
            licence: ["licence", "license"]
                .iter()
                .find_map(|name| fields.read(name, problems, one_line))
                .unwrap_or_default(),
            rivals: slots(&fields, "rival", problems, |value, _| rival_name(value)),
            extends: fields.read("extends", problems, mention),
            filter: fields.read("filter", problems, filter),
            theme: theme.unwrap_or_default(),
            colours: slots(&fields, "colour", problems, |value, _| read_colour(value)),
            fonts: slots(&fields, "font", problems, |value, _| mention(value)),
            sprites: entries(
                &fields,
                "sprite",
                problems,
                |_, name| Ok(Picture::named(name).unwrap_or_else(|| Picture::added(name))),
                sprite,
            ),
            sounds: slots(&fields, "sound", problems, |value, _| takes(value)),
            remarks: fields.read("remarks", problems, mention),
            shows: slots(&fields, "show", problems, |value, _| mention(value)),
            scenes: slots(&fields, "scene", problems, |value, _| mention(value)),
            sections: ["sprites", "sounds"]
                .into_iter()
                .filter_map(|name| Some((name, section(fields.get(name)?))))
                .collect(),
        })
    }
}

/// Reads the map of slots whose field is the plural of `kind`, such as `sprites` for "sprite".
fn slots<S: Slot, T>(
    fields: &Fields,
    kind: &str,
    problems: &mut Vec<Problem>,
    read: impl Fn(Value, &mut Vec<Problem>) -> Result<T, Problem>,
) -> BTreeMap<S, T> {
    entries(fields, kind, problems, |value, name| value.slot_named(kind, name), read)
}

fn entries<S: Slot, T>(
    fields: &Fields,
    kind: &str,
    problems: &mut Vec<Problem>,
    find: impl Fn(Value, &str) -> Result<S, Problem>,
    read: impl Fn(Value, &mut Vec<Problem>) -> Result<T, Problem>,
) -> BTreeMap<S, T> {
    let fix = say!("fix-write-names", example = format!("{{\"{}\": …}}", S::all()[0].name()));
    let entries = fields.get(&format!("{kind}s")).and_then(|map| map.entries(fix, problems).or_report(problems));
    let entry = |(name, value): (String, Value)| {
        let slot = find(value, &name).or_report(problems);
        slot.zip(read(value, problems).or_report(problems))
    };
    entries.into_iter().flatten().filter_map(entry).collect()
}

fn section(value: Value) -> Section {
    let entries = value.entries(Default::default(), &mut Vec::new()).unwrap_or_default();
    Section { line: value.line(), names: entries.into_iter().map(|entry| entry.0).collect() }
}

/// Reads text as one line without control characters, so that it is safe to show in the UI or a terminal.
fn one_line(value: Value) -> Result<String, Problem> {
    let text = value.text()?.replace(char::is_control, " ");
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn rival_name(value: Value) -> Result<String, Problem> {
    let name = one_line(value)?;
    let fault =
        || Fault::new(say!("problem-words-too-long", most = limits::NAME_CHARACTERS), say!("fix-shorten-words"));
    if name.chars().count() > limits::NAME_CHARACTERS { Err(value.problem(fault())) } else { Ok(name) }
}

fn mention(value: Value) -> Result<NameAndLine, Problem> {
    Ok(NameAndLine { name: value.text()?, line: value.line() })
}

/// One file, or a list of them.
fn takes(value: Value) -> Result<Vec<NameAndLine>, Problem> {
    let files = value.items().unwrap_or_else(|_| vec![value]);
    if !(1..=limits::TAKES).contains(&files.len()) {
        let fix = say!("fix-take-count", most = limits::TAKES);
        return Err(value.problem(Fault::new(say!("problem-take-count", count = files.len()), fix)));
    }
    files.into_iter().map(mention).collect()
}

fn filter(value: Value) -> Result<Filter, Problem> {
    value.parse(say!("fix-write-filter"))
}

fn sprite(value: Value, problems: &mut Vec<Problem>) -> Result<Sprite, Problem> {
    if let Ok(file) = mention(value) {
        return Ok(Sprite {
            file,
            framing: Framing::default(),
            json: None,
            tag: None,
            lettering: true,
            is_only_a_name: true,
            filter: None,
        });
    }
    let fields = value.fields(&SPRITE_SETTINGS, problems)?;
    let fps = fields.read("fps", problems, |fps| fps.number(0.1..=120.0));
    let filter = fields.read("filter", problems, filter);
    // A wrongly sliced sheet is worse than the default picture, so an error in any setting below rejects the sprite.
    let frame = fields.get("frame").map(|frame| frame.pair(1..=limits::SIDE)).transpose()?;
    let frames = fields.get("frames").map(|frames| frames.number(1..=limits::FRAMES)).transpose()?;
    let [margin, spacing] = ["margin", "spacing"].map(|name| fields.get(name).map_or(Ok([0, 0]), gap));
    let sprite = Sprite {
        file: mention(fields.required("file")?)?,
        framing: Framing { frame, frames, margin: margin?, spacing: spacing?, fps },
        json: fields.get("json").map(mention).transpose()?,
        tag: fields.get("tag").map(Value::text).transpose()?,
        lettering: fields.read("lettering", problems, Value::flag).unwrap_or(true),
        is_only_a_name: false,
        filter,
    };
    if sprite.asks_for_json() && sprite.framing.is_given() {
        let fix = say!("fix-remove-framing");
        return Err(value.problem(Fault::new(say!("problem-framed-twice"), fix)));
    }
    Ok(sprite)
}

/// Reads a margin or a spacing: one number for both axes, or a horizontal and a vertical one.
fn gap(value: Value) -> Result<[u32; 2], Problem> {
    value.one_or_two(0..=limits::SIDE)
}
