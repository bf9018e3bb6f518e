//! The four packs that ship, and a pack written for version 1.

use super::*;
use crate::packs::shelf::BUILT_IN;
use crate::packs::{Colour, Filter, Font, Mood, Outcome, Slot, Sound, Theme};

/// WCAG 2's least contrast for ordinary text at level AA.
const AA: f64 = 4.5;

#[test]
fn every_built_in_pack_passes_the_check() {
    for id in BUILT_IN {
        let pack = built_in(id);
        assert_eq!((pack.was_found(), pack.check()), (true, vec![]), "{id}");
    }
}

#[test]
fn the_first_three_fill_every_slot_themselves() {
    for id in &BUILT_IN[..3] {
        let own = &built_in(id).layers[0].manifest;
        let filled = [own.sprites.len(), own.sounds.len(), own.fonts.len(), own.colours.len()];
        assert_eq!(filled, [Picture::ALL.len(), Sound::ALL.len(), Font::ALL.len(), Colour::ALL.len()], "{id}");
    }
}

#[test]
fn the_default_has_remarks_for_every_ending() {
    let pack = built_in("parlour");
    for outcome in [Outcome::Won, Outcome::Lost] {
        for mood in [Mood::Calm, Mood::Annoyed, Mood::Furious] {
            assert!(pack.remarks().lines(outcome, mood).len() >= 10, "{outcome:?} {mood:?}");
        }
    }
}

fn over(top: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let alpha = f64::from(top[3]) / 255.0;
    let mix = |channel: usize| (f64::from(top[channel]) * alpha + f64::from(below[channel]) * (1.0 - alpha)) as u8;
    [mix(0), mix(1), mix(2), u8::MAX]
}

fn contrast(text: [u8; 4], ground: [u8; 4]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let light = |[red, green, blue, _]: [u8; 4]| 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    let [text, ground] = [over(text, ground), ground].map(|colour| light(colour) + 0.05);
    text.max(ground) / text.min(ground)
}

#[test]
fn contrast_agrees_with_known_ratios() {
    let grey = |level| [level, level, level, u8::MAX];
    assert!((contrast(grey(0), grey(255)) - 21.0).abs() < 1e-9);
    assert!(contrast(grey(0x76), grey(255)) > AA && contrast(grey(0x77), grey(255)) < AA);
}

#[test]
fn text_colours_meet_wcag_aa() {
    use Colour::*;
    let on_grounds = [Text, Muted, Accent, Advice, Loss].map(|text| [(text, Background), (text, Panel)]);
    let on_their_own = [(Text, Quiet), (Text, Shade), (OnAccent, Accent), (OnButton, Button), (TableText, TableNote)];
    let mut failures = Vec::new();
    for id in BUILT_IN {
        let pack = built_in(id);
        for &(text, ground) in on_grounds.as_flattened().iter().chain(&on_their_own) {
            let ratio = contrast(pack.colour(text), over(pack.colour(ground), pack.colour(Background)));
            failures.extend((ratio < AA).then(|| format!("{id}: {text:?} on {ground:?} is {ratio:.2}")));
        }
    }
    assert_eq!(failures, [""; 0]);
}

/// Borders and grain may be any colour, so a picture is judged by the contrast that three quarters of it reaches.
#[test]
fn text_on_pictures_meets_wcag_aa() {
    use Picture::*;
    let tables = [SkunkTableWide, SkunkTableTall, DicegameTableWide, DicegameTableTall, EuclidTableWide];
    let tables = tables.into_iter().chain([EuclidTableTall, AwarchiBoardWide, AwarchiBoardTall, Flowerpot]);
    let on_tables = tables.map(|table| (Colour::TableText, Some(Colour::TableNote), table));
    let uses: Vec<_> = on_tables.chain([(Colour::Text, None, Backdrop), (Colour::Muted, None, Backdrop)]).collect();
    let mut failures = Vec::new();
    for id in BUILT_IN {
        let pack = built_in(id);
        for &(text, plate, picture) in &uses {
            let (ink, plate) = (pack.colour(text), plate.map(|plate| pack.colour(plate)).unwrap_or_default());
            let pixels = pack.sheet(picture).0.pixels;
            let solid = pixels.as_chunks::<4>().0.iter().step_by(37).filter(|pixel| pixel[3] == u8::MAX);
            let mut ratios: Vec<_> = solid.map(|&pixel| contrast(ink, over(plate, pixel))).collect();
            ratios.sort_by(f64::total_cmp);
            let ratio = ratios[ratios.len() / 4];
            failures.extend((ratio < AA).then(|| format!("{id}: {text:?} on {picture:?} is {ratio:.2}")));
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn a_version_1_pack_still_reads() {
    let pack = Workshop::new().open(in_checkout("tests/fixtures/pack-v1"));
    assert_eq!((pack.name(), pack.check()), ("Version one", vec![]));
    assert_eq!(pack.theme(), Theme { rounding: 3.0, outline: 0.5, depth: 2.0, text_scale: 1.25 });
    assert_eq!([Colour::Accent, Colour::Shade].map(|slot| pack.colour(slot)), [[255, 128, 0, 255], [0, 0, 0, 128]]);
    assert_eq!(pack.colour(Colour::Text), built_in("pocket").colour(Colour::Text));
    let [sheet, still] = [Picture::Stone, Picture::Backdrop].map(|slot| pack.sheet(slot).0);
    assert_eq!((sheet.frame, sheet.frames, sheet.fps, sheet.filter), ([8, 4], 5, 7.5, Filter::Pixel));
    assert_eq!((still.frame, still.frames, still.filter), ([8, 8], 1, Filter::Smooth));
    assert!(pack.sound(Sound::Click).0.starts_with(b"RIFF"));
    assert_eq!(pack.remarks().lines(Outcome::Won, Mood::Annoyed), ["Two."]);
    assert_eq!(pack.remarks().lines(Outcome::Lost, Mood::Furious), ["Six.", "Seven."]);
}
