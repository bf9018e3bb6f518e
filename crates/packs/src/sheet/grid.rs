//! Packs separate frames into a grid with no gaps.

use image::{Rgba, RgbaImage, imageops};

use crate::limits;
use crate::problem::Fault;

/// The size of the smallest grid that holds the frames. The fault's text is written to follow a clause such as "is an
/// animated PNG".
pub(super) fn size([across, down]: [u32; 2], frames: u32) -> Result<[u32; 2], Fault> {
    let [most_columns, most_rows] = [across, down].map(|side| limits::SIDE.checked_div(side).unwrap_or(0));
    let room = most_columns * most_rows;
    if !(1..=room).contains(&frames) {
        let side = limits::SIDE;
        let what = say!("detail-frames-do-not-fit", frames, across, down, room, side);
        return Err(Fault::new(what, say!("fix-smaller-frames")));
    }
    let rows = frames.div_ceil(most_columns);
    Ok([frames.div_ceil(rows) * across, rows * down])
}

pub(super) struct Grid {
    pub(super) picture: RgbaImage,
    frame: [u32; 2],
}

impl Grid {
    /// `size` is a whole number of frames each way.
    pub(super) fn clear([width, height]: [u32; 2], frame: [u32; 2]) -> Self {
        Self { picture: RgbaImage::from_pixel(width, height, Rgba([0; 4])), frame }
    }

    /// Copies the part of `source` that has this corner and size to `offset` within a frame, dropping what overhangs.
    pub(super) fn put(&mut self, index: u32, offset: [u32; 2], source: &RgbaImage, corner: [u32; 2], size: [u32; 2]) {
        let [across, down] = self.frame;
        let columns = self.picture.width() / across;
        let [width, height] = [0, 1].map(|axis| size[axis].min(self.frame[axis].saturating_sub(offset[axis])));
        let part = imageops::crop_imm(source, corner[0], corner[1], width, height);
        let left = i64::from(index % columns * across) + i64::from(offset[0]);
        let top = i64::from(index / columns * down) + i64::from(offset[1]);
        imageops::replace(&mut self.picture, &*part, left, top);
    }
}
