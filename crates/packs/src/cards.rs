//! Composes a game's card from the pack's own table and pieces, for a pack that changes those but not the card.

use image::RgbaImage;
use image::imageops::{self, FilterType};
use pips_core::rules::Variant;

use super::pack::Pack;
use super::sheet::{Filter, Sheet};
use super::slots::{Colour, Picture, card_pieces};

/// The units that pieces are placed in, and the pixels of the result.
const SIZE: [u32; 2] = [460, 400];
/// A table is enlarged until it is this many times the card's height, which leaves its rails outside.
const TABLE_ZOOM: f32 = 1.5;

/// One frame of a picture, on a card.
pub(crate) struct Piece {
    picture: Picture,
    frame: u32,
    centre: [u32; 2],
    /// The side of the square that it fits in. Without one, it covers the card.
    side: Option<u32>,
}

impl Piece {
    pub(crate) fn new(picture: Picture, frame: u32, centre: [u32; 2], side: u32) -> Self {
        Self { picture, frame, centre, side: Some(side) }
    }

    pub(crate) fn table(picture: Picture) -> Self {
        Self { picture, frame: 0, centre: SIZE.map(|side| side / 2), side: None }
    }

    fn draw(&self, card: &mut RgbaImage, sheet: &Sheet) {
        let frame = sheet.frame_picture(self.frame);
        let (width, height) = frame.dimensions();
        let filter = if sheet.filter == Filter::Pixel { FilterType::Nearest } else { FilterType::Triangle };
        let scaled = match self.side {
            Some(side) => {
                let [across, down] = [width, height].map(|length| (length * side / width.max(height)).max(1));
                imageops::resize(&frame, across, down, filter)
            }
            None => {
                let scale = (width as f32 / SIZE[0] as f32).min(height as f32 / SIZE[1] as f32) / TABLE_ZOOM;
                let [across, down] = SIZE.map(|side| ((side as f32 * scale) as u32).max(1));
                let middle = imageops::crop_imm(&frame, (width - across) / 2, (height - down) / 2, across, down);
                imageops::resize(&middle.to_image(), SIZE[0], SIZE[1], filter)
            }
        };
        let corner = |axis: usize, length: u32| i64::from(self.centre[axis]) - i64::from(length / 2);
        imageops::overlay(card, &scaled, corner(0, scaled.width()), corner(1, scaled.height()));
    }
}

/// Six holes with beans, on this board.
pub(crate) fn mancala(board: Picture) -> Vec<Piece> {
    const BEANS: [[u32; 2]; 5] = [[0, 4], [36, 0], [2, 40], [40, 36], [20, 18]];
    let mut pieces = vec![Piece::table(board)];
    for (hole, count) in (0..).zip([4, 2, 5, 3, 5, 4]) {
        let [x, y] = [85 + hole % 3 * 145, 125 + hole / 3 * 150];
        pieces.push(Piece::new(Picture::HOLE, 0, [x, y], 138));
        let beans = (hole..).zip(&BEANS[..count]);
        pieces.extend(
            beans.map(|(frame, [right, down])| Piece::new(Picture::BEAN, frame, [x + right - 20, y + down - 20], 46)),
        );
    }
    pieces
}

impl Pack {
    /// `None` unless `slot` is a card that shows something which the pack has changed.
    pub(super) fn composed_card(&self, slot: Picture) -> Option<Sheet> {
        let pieces = card_pieces(Variant::all().find(|&variant| Picture::card_of(variant) == slot)?.game());
        if pieces.iter().all(|piece| self.is_up_to_date_with(slot, piece.picture)) {
            return None;
        }
        let [red, green, blue, _] = self.colour(Colour::Background);
        let mut card = RgbaImage::from_pixel(SIZE[0], SIZE[1], [red, green, blue, u8::MAX].into());
        let mut sheets = std::collections::BTreeMap::new();
        for piece in pieces {
            piece.draw(&mut card, sheets.entry(piece.picture).or_insert_with(|| self.sheet(piece.picture).0));
        }
        Some(Sheet::still(card, Filter::Smooth))
    }
}
