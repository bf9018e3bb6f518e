//! Keeps a show's sheet in memory, and sends the graphics card a frame at a time.
//!
//! Sent whole, its 20 MB would exist twice on the way, and linger once dropped. Strips would not help, since wgpu
//! fills all of a texture at its first write.

use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::TexelCopyBufferLayout;
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, RenderApp};

use super::{Art, texture};
use crate::app::prelude::*;
use crate::packs::Sheet;

/// Any graphics card holds a frame with sides this long, and takes it quickly.
const LARGEST_FRAME: u32 = 1024;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(ExtractSchedule, send_frames);
    }
}

pub(super) struct Reel {
    /// Premultiplied.
    sheet: Sheet,
    pub(super) wanted: u32,
    sent: Option<u32>,
}

impl Reel {
    pub(super) fn suits(sheet: &Sheet) -> bool {
        sheet.size[0] * sheet.size[1] >= texture::LARGE && sheet.frame.iter().all(|&side| side <= LARGEST_FRAME)
    }

    pub(super) fn new(mut sheet: Sheet) -> Self {
        texture::premultiply(&mut sheet.pixels);
        Self { sheet, wanted: 0, sent: None }
    }

    /// Where the wanted frame lies in the sheet's pixels.
    fn layout(&self) -> TexelCopyBufferLayout {
        let (width, [across, down]) = (self.sheet.size[0], self.sheet.frame);
        let columns = width / across;
        let corner = self.wanted / columns * down * width + self.wanted % columns * across;
        TexelCopyBufferLayout { offset: u64::from(corner) * 4, bytes_per_row: Some(width * 4), rows_per_image: None }
    }
}

fn send_frames(mut game: ResMut<MainWorld>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    for (id, reel) in game.resource_mut::<Art>().reels().filter(|(_, reel)| reel.sent != Some(reel.wanted)) {
        let Some(GpuImage { texture, .. }) = images.get(id) else { continue };
        queue.write_texture(texture.as_image_copy(), &reel.sheet.pixels, reel.layout(), texture.size());
        reel.sent = Some(reel.wanted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::Filter;

    fn sheet(size: [u32; 2], frame: [u32; 2], pixels: Vec<u8>) -> Sheet {
        let frames = size[0] / frame[0] * (size[1] / frame[1]);
        Sheet { pixels, size, frame, frames, fps: 1.0, filter: Filter::Smooth }
    }

    #[test]
    fn each_frame_is_read_from_its_own_cell() {
        let cells = [[0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 1, 1], [2, 2, 2, 3, 3, 3], [2, 2, 2, 3, 3, 3]];
        let pixels = cells.concat().into_iter().flat_map(|frame| [frame, 0, 0, 255]).collect();
        let mut reel = Reel::new(sheet([6, 4], [3, 2], pixels));
        for frame in 0..4 {
            reel.wanted = frame.into();
            let layout = reel.layout();
            let rows = reel.sheet.pixels[layout.offset as usize..].chunks(layout.bytes_per_row.unwrap() as usize);
            let read: Vec<u8> = rows.take(2).flat_map(|row| &row[..3 * 4]).copied().collect();
            assert_eq!(read, [frame, 0, 0, 255].repeat(6));
        }
    }

    #[test]
    fn a_small_sheet_or_a_huge_frame_is_sent_whole() {
        let suits = |size, frame| Reel::suits(&sheet(size, frame, Vec::new()));
        assert!(suits([3072, 1536], [512, 512]));
        assert!(!suits([3536, 208], [208, 208]));
        assert!(!suits([4096, 1024], [4096, 1024]));
    }
}
