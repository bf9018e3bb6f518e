//! Builds a sprite sheet from a picture and the JSON that Aseprite exports with it.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::grid::{self, Grid};
use super::{Sheet, SheetOptions, area, check_count, picture};
use crate::limits;
use crate::problem::Fault;
use crate::slots::{Picture, Slot};
use crate::text::fold;

#[derive(Deserialize)]
pub(crate) struct Export {
    #[serde(deserialize_with = "frames_in_order")]
    frames: Vec<Frame>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    size: Option<Size>,
    frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    /// Where it is in the picture.
    frame: Rect,
    #[serde(default)]
    rotated: bool,
    /// The part of the whole frame that trimming left.
    sprite_source_size: Option<Rect>,
    /// The frame's size before trimming.
    source_size: Option<Size>,
    /// In milliseconds.
    #[serde(default)]
    duration: u32,
}

#[derive(Clone, Copy, Deserialize)]
struct Rect {
    x: u16,
    y: u16,
    w: u16,
    h: u16,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: Direction,
    /// How many passes to make. Aseprite writes the number in quotes.
    repeat: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

pub(crate) fn is_json(name: &str) -> bool {
    name.trim().rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("json"))
}

/// The file name of the picture that an Aseprite JSON describes. This works even if the JSON's frames are invalid.
pub(crate) fn picture_named_in(json: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Outline {
        meta: Named,
    }
    #[derive(Deserialize)]
    struct Named {
        image: String,
    }
    let outline: Outline = serde_json::from_str(&text(json).ok()?).ok()?;
    outline.meta.image.rsplit(['/', '\\']).next().map(str::to_owned)
}

fn text(json: &[u8]) -> Result<String, Fault> {
    if json.len() > limits::JSON_KILOBYTES * 1000 {
        let what = say!("problem-over-kilobytes", most = limits::JSON_KILOBYTES);
        return Err(Fault::new(what, say!("fix-export-less")));
    }
    Ok(pips_words::text::decode(json))
}

impl Export {
    pub(crate) fn read(json: &[u8]) -> Result<Self, Fault> {
        let export: Self = serde_json::from_str(&text(json)?).map_err(|error| {
            Fault::new(say!("problem-not-aseprite", why = error.to_string()), say!("fix-export-both"))
        })?;
        if export.frames.is_empty() {
            return Err(Fault::new(say!("problem-no-frames"), say!("fix-export-both")));
        }
        if export.frames.iter().any(|frame| frame.rotated) {
            return Err(Fault::new(say!("problem-frames-rotated"), say!("fix-no-rotation")));
        }
        Ok(export)
    }

    /// How many pixels the sheet would have.
    pub(crate) fn count_pixels(&self, slot: Picture, tag: Option<&str>) -> Result<u64, Fault> {
        let frames = self.run(slot, tag)?;
        grid::size(whole_size(&frames), frames.len() as u32).map(area)
    }

    /// Builds the sheet from the picture's `bytes`. A fault is worded with the picture, not the JSON, as its subject.
    pub(crate) fn sheet(&self, bytes: &[u8], tag: Option<&str>, recipe: SheetOptions) -> Result<Sheet, Fault> {
        let run = self.run(recipe.slot, tag)?;
        let (frame, frames) = (whole_size(&run), run.len() as u32);
        let size = check_count(recipe.slot, frames).and_then(|()| grid::size(frame, frames));
        let size = size.map_err(|fault| fault.within(|detail| say!("problem-sheet-by-json", detail)))?;
        self.check_fit(picture::measure(bytes)?)?;

        let (source, mut grid) = (picture::decode(bytes)?, Grid::clear(size, frame));
        for (index, frame) in (0..).zip(&run) {
            let (packed, kept) = (frame.frame, frame.kept());
            // Inner padding widens the packed rectangle equally on each side.
            let [left, top] = [packed.w.saturating_sub(kept.w), packed.h.saturating_sub(kept.h)].map(|gap| gap / 2);
            let corner = [u32::from(packed.x) + u32::from(left), u32::from(packed.y) + u32::from(top)];
            let size = [kept.w.min(packed.w), kept.h.min(packed.h)].map(u32::from);
            grid.put(index, [kept.x, kept.y].map(u32::from), &source, corner, size);
        }
        let seconds = run.iter().map(|frame| frame.duration as f32 / 1000.0).collect();
        Ok(Sheet::new(grid.picture, frame, frames, Some(seconds), recipe))
    }

    fn check_fit(&self, [width, height]: [u32; 2]) -> Result<(), Fault> {
        let is_inside = |&Frame { frame: Rect { x, y, w, h }, .. }: &Frame| {
            u32::from(x) + u32::from(w) <= width && u32::from(y) + u32::from(h) <= height
        };
        let what = match self.meta.size {
            Some(Size { w, h }) if [w, h] != [width, height] => {
                say!("problem-json-other-size", width, height, across = w, down = h)
            }
            _ if !self.frames.iter().all(is_inside) => say!("problem-json-frames-outside", width, height),
            _ => return Ok(()),
        };
        Err(Fault::new(what, say!("fix-export-both")))
    }

    /// The frames in the order of playing: the tag asked for, else the one named after the slot, else all.
    fn run(&self, slot: Picture, tag: Option<&str>) -> Result<Vec<&Frame>, Fault> {
        let tags = &self.meta.frame_tags;
        // An export of some of the frames may still list every tag.
        let is_whole = |tag: &&Tag| tag.from <= tag.to && tag.to < self.frames.len();
        let named = |name: &str| {
            let plain = |name: &str| fold(name).replace([' ', '-'], "_");
            tags.iter().find(|tag| tag.name == name).or_else(|| tags.iter().find(|tag| plain(&tag.name) == plain(name)))
        };
        let chosen = match tag {
            None => named(slot.name()).filter(is_whole),
            Some(name) => Some(named(name).ok_or_else(|| self.unknown_tag(name))?),
        };
        let order = match chosen {
            Some(tag) if is_whole(&tag) => tag.order(),
            Some(Tag { name, .. }) => {
                let fix = say!("fix-export-all-frames");
                return Err(Fault::new(say!("problem-tag-incomplete", name = format!("{name:?}")), fix));
            }
            None => {
                let (mut order, mut next) = (Vec::new(), 0);
                while next < self.frames.len() && order.len() <= limits::FRAMES as usize {
                    let outermost =
                        tags.iter().filter(is_whole).filter(|tag| tag.from == next).max_by_key(|tag| tag.to);
                    order.extend(outermost.map_or(vec![next], Tag::order));
                    next = outermost.map_or(next, |tag| tag.to) + 1;
                }
                order
            }
        };
        if order.len() > limits::FRAMES as usize {
            let what = say!("problem-json-too-many-frames", most = limits::FRAMES);
            return Err(Fault::new(what, say!("fix-fewer-repeats")));
        }
        Ok(order.into_iter().map(|index| &self.frames[index]).collect())
    }

    fn unknown_tag(&self, name: &str) -> Fault {
        const MOST_LISTED: usize = 12;
        let names: Vec<_> = self.meta.frame_tags.iter().take(MOST_LISTED).map(|tag| tag.name.as_str()).collect();
        let fix = match names[..] {
            [] => say!("fix-export-tags"),
            _ => say!("fix-choose-from", names = names.join(", ")),
        };
        Fault::new(say!("problem-unknown-tag", name = format!("{name:?}")), fix)
    }
}

impl Frame {
    fn kept(&self) -> Rect {
        self.sprite_source_size.unwrap_or(Rect { x: 0, y: 0, ..self.frame })
    }
}

/// A size that holds each of the frames before trimming.
fn whole_size(frames: &[&Frame]) -> [u32; 2] {
    frames.iter().fold([0, 0], |[width, height], frame| {
        let Size { w, h } = frame.source_size.unwrap_or(Size { w: frame.frame.w.into(), h: frame.frame.h.into() });
        [width.max(w), height.max(h)]
    })
}

impl Tag {
    /// The frame indices in playing order. It stops repeating once the list is over the frame limit.
    fn order(&self) -> Vec<usize> {
        let mut pass: Vec<_> = (self.from..=self.to).collect();
        if matches!(self.direction, Direction::Reverse | Direction::PingpongReverse) {
            pass.reverse();
        }
        let turns_back = matches!(self.direction, Direction::Pingpong | Direction::PingpongReverse) && pass.len() > 1;
        let passes = self.repeat.as_ref().and_then(|repeat| repeat.parse::<u32>().ok()).filter(|&passes| passes > 0);
        let mut order = pass.clone();
        for _ in 1..passes.unwrap_or(if turns_back { 2 } else { 1 }) {
            if order.len() > limits::FRAMES as usize {
                return order;
            }
            if turns_back {
                pass.reverse();
            }
            // The frame at which a ping-pong reverses is shown only once.
            order.extend(&pass[usize::from(turns_back)..]);
        }
        if turns_back && passes.is_none() {
            // Drop the last frame, because the next loop begins with the same one.
            order.pop();
        }
        order
    }
}

/// Reads the array form, or the hash form in the order written: by name, frame 10 would come before frame 2.
fn frames_in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
    struct Frames(Vec<Frame>);

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<Frame>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a hash or an array of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self::Value, A::Error> {
            while let Some(frame) = array.next_element()? {
                self.0.push(frame);
            }
            Ok(self.0)
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut hash: A) -> Result<Self::Value, A::Error> {
            while let Some((IgnoredAny, frame)) = hash.next_entry()? {
                self.0.push(frame);
            }
            Ok(self.0)
        }
    }

    deserializer.deserialize_any(Frames(Vec::new()))
}
