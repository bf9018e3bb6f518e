//! Validates a font before use, since egui panics on one that it cannot parse or fit in its atlas.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::ControlBoundsPen;
use skrifa::{FontRef, MetadataProvider};

use super::problem::Fault;

/// No glyph of a valid font extends further than this many ems from its origin.
const REACH: f32 = 4.0;
/// The last code point to check. The range covers alphabets, punctuation and symbols; the ideographs after it are too
/// many to check at every load.
const LAST_CHECKED: u32 = 0x2bff;

pub(super) fn verify(bytes: &[u8]) -> Result<(), Fault> {
    let fault = |what| Fault::new(what, say!("fix-whole-font"));
    let font = FontRef::from_index(bytes, 0).map_err(|_| fault(say!("problem-not-a-font")))?;
    let ends =
        font.table_directory.table_records().iter().map(|table| u64::from(table.offset()) + u64::from(table.length()));
    if ends.max().is_none_or(|end| end > bytes.len() as u64) {
        return Err(fault(say!("problem-cut-short")));
    }

    let metrics = font.metrics(Size::unscaled(), LocationRef::default());
    let reach = REACH * f32::from(metrics.units_per_em);
    if metrics.units_per_em < 16 || !(1.0..reach).contains(&(metrics.ascent - metrics.descent)) {
        return Err(fault(say!("problem-font-height")));
    }

    let (letters, outlines) = (font.charmap(), font.outline_glyphs());
    if !('0'..='9').chain('A'..='Z').any(|letter| letters.map(letter).and_then(|id| outlines.get(id)).is_some()) {
        return Err(fault(say!("problem-font-empty")));
    }
    for glyph in (0..=LAST_CHECKED).filter_map(|letter| outlines.get(letters.map(letter)?)) {
        let mut pen = ControlBoundsPen::default();
        let drawn = glyph.draw(Size::unscaled(), &mut pen);
        let edges = pen.bounding_box().map(|bounds| [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]);
        if drawn.is_err() || edges.into_iter().flatten().any(|edge| edge.abs() > reach) {
            return Err(fault(say!("problem-font-letters")));
        }
    }
    Ok(())
}
