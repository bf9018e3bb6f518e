//! Timelines: what a show draws and plays, and when. docs/packs/scenes.md describes the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::slots::{Colour, Font, Picture, ShowKind, Slot, Sound};
use super::spray::Spray;
use super::{embedded, timeline_reader};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    pub seconds: f32,
    /// Two nodes of the table, which the show is written to have at the left and at the right.
    pub left_and_right: Option<[String; 2]>,
    /// False if one of its pictures has lettering of its own.
    pub has_title: bool,
    /// Each sound, with the time at which it plays.
    pub sounds: Vec<(f32, Sound)>,
    /// The number of variants. Each time the show plays, it uses the next one.
    pub variants: u32,
    /// The keyframes that animate the whole show.
    pub keys: Arc<Keys>,
    /// Later nodes are drawn over earlier ones.
    pub nodes: Vec<ShowNode>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShowNode {
    pub wide: Placing,
    pub tall: Placing,
    /// The node of the table's scene that `at` is measured from, in place of the window's centre.
    pub on: Option<String>,
    /// The node of the table's scene that its `away` keys lead to.
    pub from: Option<String>,
    /// The one variant in which the node appears, counted from 1. With `None` it appears in all.
    pub variant: Option<u32>,
    /// The time at which the node lands on the first letter of its parent's text. It then hops from letter to letter.
    pub hops: Option<f32>,
    pub cover: Option<Cover>,
    /// Degrees clockwise.
    pub turn: f32,
    pub subject: Subject,
    pub keys: Arc<Keys>,
    pub children: Vec<ShowNode>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub at: [f32; 2],
    pub size: [f32; 2],
    /// The font size.
    pub text: f32,
    /// A scale factor for the node, its children and its offsets.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Cover {
    Width,
    Window,
}

/// What a node draws.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Nothing,
    Sprite {
        picture: Picture,
        stretch: bool,
    },
    /// A particle emitter. Each particle shows one frame of the picture.
    Spray(Picture, Spray),
    /// The opponent's sprite, as it appears at the table.
    Opponent,
    /// Draws nothing. The node's keyframes animate the table scene's node with this name.
    Moves(String),
    Fill(Colour),
    /// A panel. With `hug`, it shrinks to the width of its children's text.
    Panel {
        hug: bool,
    },
    Words(Words),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub(super) text: String,
    pub font: Font,
    pub colour: Colour,
    /// If set, the keyframes animate each letter separately, this many seconds after the previous letter.
    pub stagger: Option<f32>,
    /// The colour of an outline.
    pub edge: Option<Colour>,
}

/// Each property's keyframes, in order of time.
pub type Keys = BTreeMap<Property, Vec<Key>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Property {
    Offset,
    Scale,
    Turn,
    Opacity,
    Frame,
    Shake,
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub time: f32,
    /// A scalar property stores its value in both elements.
    pub value: [f32; 2],
    /// The easing from the previous keyframe to this one.
    pub ease: Ease,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Ease {
    #[default]
    Linear,
    Jump,
    In,
    Out,
    InOut,
    BackIn,
    BackOut,
    BounceOut,
    ElasticOut,
}

impl Timeline {
    /// The show as it was when the program was built.
    pub fn built_in(kind: ShowKind) -> Self {
        let path = Self::path(kind);
        embedded::file(&path).and_then(|bytes| timeline_reader::read(&path, bytes, &[]).ok()).unwrap_or_default()
    }

    /// Where a checkout keeps the show.
    pub(super) fn path(kind: ShowKind) -> String {
        format!("scenes/shows/{}.ron", kind.name())
    }

    pub fn pictures(&self) -> Vec<Picture> {
        let (mut pictures, mut pending) = (Vec::new(), self.nodes.iter().collect::<Vec<_>>());
        while let Some(node) = pending.pop() {
            if let Subject::Sprite { picture, .. } | Subject::Spray(picture, _) = node.subject {
                pictures.push(picture);
            }
            pending.extend(&node.children);
        }
        pictures
    }
}

impl Words {
    pub fn is_title(&self) -> bool {
        self.text.contains("{title}")
    }

    /// Fills in `{title}` and `{caption}`. Inserted text is not scanned again, since a player's name may look like a
    /// placeholder.
    pub fn filled_in(&self, title: &str, caption: &str) -> String {
        let pieces: Vec<String> = self.text.split("{title}").map(|piece| piece.replace("{caption}", caption)).collect();
        pieces.join(title)
    }
}
