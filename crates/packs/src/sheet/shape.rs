//! Finds a picture that loads, but whose frames are far from the aspect ratio that its slot expects.

use super::{DIE_FACES, Framing, Sheet, is_die};
use crate::problem::Fault;
use crate::slots::{Picture, Slot};

/// A frame that is this many times too wide or too tall is reported, even if no other frame count fits exactly.
const FAR_OFF: f32 = 2.5;
/// How much two aspect ratios may differ and still count as equal.
const TOLERANCE: f32 = 0.02;

/// Checks a sheet that was cut from a still picture. If the manifest gives `frame` or `frames: 1`, the shape is taken
/// as intended.
pub(crate) fn check_shape(sheet: &Sheet, slot: Picture, framing: Framing) -> Result<(), Fault> {
    let is_meant = framing.frame.is_some() || framing.frames == Some(1);
    let Some(wanted) = wanted_shape(slot).filter(|_| !is_meant) else { return Ok(()) };
    let ([width, height], [across, down], frames) = (sheet.size, sheet.frame, sheet.frames);
    let is_off = |[across, down]: [u32; 2], factor: f32| {
        let stretch = across as f32 / down as f32 / wanted;
        stretch.max(stretch.recip()) > factor
    };
    if !is_off(sheet.frame, 2.0 - TOLERANCE) {
        return Ok(());
    }

    // The grid with the fewest frames that gives them the right shape, and as many as the slot or the manifest wants.
    let suits = |count: u32| match (slot, framing.frames) {
        (_, Some(given)) => count == given,
        (Picture::DIE, _) => count == DIE_FACES,
        (Picture::DIE_TUMBLE, _) => count.is_multiple_of(DIE_FACES) && width != height,
        _ => true,
    };
    let grid = (1..=height).filter(|&rows| height.is_multiple_of(rows)).find_map(|rows| {
        let columns = ((width * rows) as f32 / height as f32 / wanted).round().max(1.0) as u32;
        let frame = [width / columns, height / rows];
        let is_strip_or_counted = rows == 1 || columns == 1 || frames > 1;
        let fits = width.is_multiple_of(columns) && !is_off(frame, 1.0 + TOLERANCE);
        (fits && is_strip_or_counted && suits(columns * rows)).then_some((frame, columns * rows))
    });
    let fix = match grid {
        Some(([across, down], count)) => say!("fix-write-frame", across, down, count),
        None if !is_off(sheet.frame, FAR_OFF) => return Ok(()),
        None if is_die(slot) => say!("fix-draw-die-strip", width = DIE_FACES * height, height),
        None => say!("fix-give-frame"),
    };
    let name = format!("{:?}", slot.name());
    let shape = match shape_in_words(slot) {
        "square" => say!("shape-square"),
        ratio => ratio.into(),
    };
    let what = match frames {
        1 => say!("problem-one-frame-shape", width, height, name, shape),
        _ => say!("problem-frames-shape", width, height, frames, across, down, name, shape),
    };
    Err(Fault::new(what, fix))
}

/// The likely columns and rows of a still picture that is given to a slot, if it looks like a sheet.
pub(crate) fn likely_grid([width, height]: [u32; 2], slot: Picture) -> Option<[u32; 2]> {
    let wanted = wanted_shape(slot).or(slot.name().starts_with("show_").then_some(1.0))?;
    let fits = |&[columns, rows]: &[u32; 2]| {
        let stretch = (width * rows) as f32 / (height * columns) as f32 / wanted;
        width.is_multiple_of(columns) && height.is_multiple_of(rows) && (stretch - 1.0).abs() < TOLERANCE
    };
    let in_a_strip = |length: f32| (length.round() as u32).max(2);
    let shape = width as f32 / height as f32 / wanted;
    match slot {
        Picture::DIE => [[6, 1], [3, 2], [2, 3], [1, 6]].into_iter().find(fits),
        _ => [[in_a_strip(shape), 1], [1, in_a_strip(shape.recip())]].into_iter().find(fits),
    }
}

/// The aspect ratio is read from the end of the slot's description. A stretched or cropped picture has none there.
fn shape_in_words(slot: Picture) -> &'static str {
    slot.purpose().rsplit("; ").next().unwrap_or_default()
}

/// Width over height.
fn wanted_shape(slot: Picture) -> Option<f32> {
    match shape_in_words(slot) {
        "square" => Some(1.0),
        ratio => {
            let (width, height) = ratio.split_once(':')?;
            Some(width.parse::<f32>().ok()? / height.parse::<f32>().ok()?)
        }
    }
}
