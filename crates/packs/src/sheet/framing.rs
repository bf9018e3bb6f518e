//! Cuts a picture into frames as the manifest says.

use image::RgbaImage;

use super::grid::Grid;
use super::{DIE_FACES, Sheet, SheetOptions, check_count, is_die};
use crate::problem::Fault;
use pips_words::Message;

/// What a manifest says of a sheet's frames.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Framing {
    pub(crate) frame: Option<[u32; 2]>,
    pub(crate) frames: Option<u32>,
    /// Around all the frames, across and down.
    pub(crate) margin: [u32; 2],
    /// Between two frames, across and down.
    pub(crate) spacing: [u32; 2],
    pub(crate) fps: Option<f32>,
}

impl Framing {
    /// Whether the manifest gives the frame layout itself. It then overrides a JSON or an animation.
    pub(crate) fn is_given(self) -> bool {
        self.frame.is_some() || self.frames.is_some() || self.has_gaps()
    }

    /// Its settings, as a manifest writes them.
    pub(crate) fn settings(self) -> Vec<String> {
        let pair = |name: &str, [across, down]: [u32; 2]| {
            ([across, down] != [0, 0]).then(|| format!("{name}: ({across}, {down})"))
        };
        let frames = self.frames.map(|frames| format!("frames: {frames}"));
        let (frame, fps) = (pair("frame", self.frame.unwrap_or_default()), self.fps.map(|fps| format!("fps: {fps}")));
        [frame, frames, pair("margin", self.margin), pair("spacing", self.spacing), fps].into_iter().flatten().collect()
    }

    pub(crate) fn has_gaps(self) -> bool {
        self.margin != [0, 0] || self.spacing != [0, 0]
    }

    pub(super) fn cut(self, picture: RgbaImage, recipe: SheetOptions) -> Result<Sheet, Fault> {
        let size @ [width, height] = picture.dimensions().into();
        let measured = |fault: Fault| fault.within(|detail| say!("problem-sheet-measured", width, height, detail));
        let frame = self.frame_size(size, is_die(recipe.slot)).map_err(measured)?;
        let [columns, rows] = self.columns_and_rows(size, frame).map_err(measured)?;
        let room = columns * rows;
        let frames = self.frames.unwrap_or(room);
        if frames > room {
            let what = say!("detail-too-little-room", room, frames);
            return Err(measured(Fault::new(what, say!("fix-lower-frames"))));
        }
        check_count(recipe.slot, frames).map_err(measured)?;
        if !self.has_gaps() {
            return Ok(Sheet::new(picture, frame, frames, None, recipe));
        }
        let mut grid = Grid::clear([columns * frame[0], rows * frame[1]], frame);
        for index in 0..frames {
            let cell = [index % columns, index / columns];
            let corner = [0, 1].map(|axis| self.margin[axis] + cell[axis] * (frame[axis] + self.spacing[axis]));
            grid.put(index, [0, 0], &picture, corner, frame);
        }
        Ok(Sheet::new(grid.picture, frame, frames, None, recipe))
    }

    /// Without `frame`, the picture is one row.
    fn frame_size(self, [width, height]: [u32; 2], is_die: bool) -> Result<[u32; 2], Fault> {
        if let Some(frame) = self.frame {
            return Ok(frame);
        }
        let in_a_row = self.frames.unwrap_or(if is_die { DIE_FACES } else { 1 });
        let filled = width.saturating_sub(2 * self.margin[0] + (in_a_row - 1) * self.spacing[0]);
        let frame = [filled / in_a_row, height.saturating_sub(2 * self.margin[1])];
        if filled.is_multiple_of(in_a_row) && !frame.contains(&0) {
            return Ok(frame);
        }
        let what = self.mention_gaps(say!("detail-uneven-row", frames = in_a_row));
        let fix = if is_die && self.frames.is_none() { say!("fix-draw-six-faces") } else { say!("fix-resize") };
        Err(Fault::new(what, fix))
    }

    fn columns_and_rows(self, size: [u32; 2], frame: [u32; 2]) -> Result<[u32; 2], Fault> {
        let count = |axis: usize| {
            let (spacing, step) = (self.spacing[axis], frame[axis] + self.spacing[axis]);
            let inside = size[axis].checked_sub(2 * self.margin[axis]).filter(|&inside| inside >= frame[axis])?;
            // Some tools leave the spacing after the last frame too.
            let whole = [inside + spacing, inside].into_iter().find(|length| length.is_multiple_of(step));
            whole.map(|length| length / step)
        };
        count(0).zip(count(1)).map(Into::into).ok_or_else(|| {
            let what = self.mention_gaps(say!("detail-uneven-frames", across = frame[0], down = frame[1]));
            Fault::new(what, say!("fix-frame-and-gaps"))
        })
    }

    fn mention_gaps(self, detail: Message) -> Message {
        if self.has_gaps() { say!("detail-with-gaps", detail) } else { detail }
    }
}
