//! Changes the settings in a pack's manifest: its details, its colours, and how a sprite is cut and played.

use super::edit::Edit;
use crate::manifest::MANIFEST;
use crate::pack::Pack;
use crate::rewrite::Step::{self, Field, Key};
use crate::sheet::{self, Filter};
use crate::slots::{Animal, AnySlot, Colour, Picture, Slot};
use crate::theme::write_colour;
use pips_words::Message;

/// A text in the manifest.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Name,
    About,
    Author,
    Licence,
    Rival(Animal),
}

impl Detail {
    /// The most characters in a rival's name.
    pub const LONGEST_RIVAL: usize = crate::limits::NAME_CHARACTERS;
}

#[derive(Clone, Copy)]
pub enum SpriteChange {
    /// Cuts the picture into these columns and rows, and uses every frame.
    Grid([u32; 2]),
    Frames(u32),
    Fps(f32),
    Filter(Filter),
    Lettering(bool),
}

impl Pack {
    /// The text in the pack's own manifest.
    pub fn detail(&self, detail: Detail) -> String {
        let Some(manifest) = self.layers.first().map(|layer| &layer.manifest) else { return String::new() };
        match detail {
            Detail::Name => self.name.clone(),
            Detail::About => manifest.about.clone(),
            Detail::Author => manifest.author.clone(),
            Detail::Licence => manifest.licence.clone(),
            Detail::Rival(rival) => manifest.rivals.get(&rival).cloned().unwrap_or_default(),
        }
    }

    /// An empty text removes the setting.
    pub fn set_detail(&self, detail: Detail, text: &str) -> Result<Edit, Message> {
        let path: &[Step] = match detail {
            Detail::Name => &[Field("name")],
            Detail::About => &[Field("about")],
            Detail::Author => &[Field("author")],
            Detail::Licence => &[Field("licence")],
            Detail::Rival(rival) => &[Field("rivals"), Key(rival.name())],
        };
        let (mut draft, text) = (self.draft()?, text.trim());
        draft.set(MANIFEST, path, (!text.is_empty()).then(|| quoted(text)).as_deref())?;
        draft.finish(None)
    }

    pub fn set_colour(&self, slot: Colour, rgba: [u8; 4]) -> Result<Edit, Message> {
        let mut draft = self.draft()?;
        draft.set_slot(AnySlot::Colour(slot), &write_colour(rgba))?;
        draft.finish(None)
    }

    /// The size of the pack's own picture for this slot, if that is one still picture which can be cut into frames.
    pub fn size_to_cut(&self, picture: Picture) -> Option<[u32; 2]> {
        let layer = self.layers.first()?;
        let sprite = layer.manifest.sprites.get(&picture).filter(|sprite| !sprite.framing.has_gaps())?;
        let size = layer.load(&sprite.file, |bytes| Ok(sheet::still_size(bytes)));
        size.ok().flatten().filter(|_| layer.sprite_files(sprite).len() == 1)
    }

    pub fn change_sprite(&self, picture: Picture, change: SpriteChange) -> Result<Edit, Message> {
        let (mut draft, slot) = (self.draft()?, AnySlot::Sprite(picture));
        let sprite = draft.layer.manifest.sprites.get(&picture).ok_or_else(|| say!("workshop-one-file"))?;
        if sprite.is_only_a_name {
            draft.set_slot(slot, &format!("(file: {})", quoted(&sprite.file.name)))?;
        }
        let mut set = |name, ron: Option<String>| {
            draft.set(MANIFEST, &[Field("sprites"), Key(picture.name()), Field(name)], ron.as_deref())
        };
        match change {
            SpriteChange::Grid([columns, rows]) => {
                let frame =
                    |[width, height]: [u32; 2]| format!("({}, {})", width / columns.max(1), height / rows.max(1));
                set("frame", self.size_to_cut(picture).map(frame)).and_then(|()| set("frames", None))
            }
            SpriteChange::Frames(frames) => set("frames", Some(frames.to_string())),
            SpriteChange::Fps(fps) => set("fps", Some(fps.to_string())),
            SpriteChange::Filter(filter) => set("filter", Some(format!("{filter:?}"))),
            SpriteChange::Lettering(is_kept) => set("lettering", (!is_kept).then(|| "false".into())),
        }?;
        draft.finish(Some(slot))
    }
}

/// A player's text as a RON string.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.replace(char::is_control, " "))
}
