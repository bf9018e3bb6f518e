//! The shipped packs are easy on the eyes: text stands out, and nothing flashes.

use super::*;
use crate::library::BUILT_IN;

/// WCAG 2's least contrast for ordinary text at level AA.
const AA: f64 = 4.5;

fn over(top: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let alpha = f64::from(top[3]) / 255.0;
    let mix = |channel: usize| (f64::from(top[channel]) * alpha + f64::from(below[channel]) * (1.0 - alpha)) as u8;
    [mix(0), mix(1), mix(2), u8::MAX]
}

/// WCAG's relative luminance.
fn light([red, green, blue, _]: [u8; 4]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn contrast(text: [u8; 4], ground: [u8; 4]) -> f64 {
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
    let in_forms = [(Muted, Quiet), (Text, Track), (Muted, Track)];
    let mut failures = Vec::new();
    for id in BUILT_IN {
        let pack = built_in(id);
        for &(text, ground) in on_grounds.as_flattened().iter().chain(&on_their_own).chain(&in_forms) {
            let ratio = contrast(pack.colour(text), over(pack.colour(ground), pack.colour(Background)));
            failures.extend((ratio < AA).then(|| format!("{id}: {text:?} on {ground:?} is {ratio:.2}")));
        }
    }
    assert_eq!(failures, [""; 0]);
}

/// Borders and grain may be any colour, so a picture is judged by the contrast that three quarters of it reaches.
#[test]
fn text_on_pictures_meets_wcag_aa() {
    let is_table = |slot: &Picture| slot.name().contains("_table_") || slot.name().contains("_board_");
    let tables = Picture::all().iter().copied().filter(is_table).chain([Picture::FLOWERPOT]);
    let on_tables = tables.map(|table| (Colour::TableText, Some(Colour::TableNote), table));
    let uses: Vec<_> =
        on_tables.chain([(Colour::Text, None, Picture::BACKDROP), (Colour::Muted, None, Picture::BACKDROP)]).collect();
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
            failures.extend((ratio < AA).then(|| format!("{id}: {text:?} on {} is {ratio:.2}", picture.name())));
        }
    }
    assert_eq!(failures, [""; 0]);
}

/// A flash is a change in light of a tenth or more, and a change back.
fn flashes(lights: &[f64]) -> usize {
    let (mut changes, mut rising) = (0, None);
    let (mut darkest, mut brightest) = (f64::MAX, f64::MIN);
    for &now in lights {
        (darkest, brightest) = (darkest.min(now), brightest.max(now));
        let has_risen = rising != Some(true) && now - darkest >= 0.1;
        if has_risen || (rising != Some(false) && brightest - now >= 0.1) {
            (changes, rising, darkest, brightest) = (changes + 1, Some(has_risen), now, now);
        }
    }
    changes / 2
}

#[test]
fn a_flash_is_a_change_and_a_change_back() {
    assert_eq!(flashes(&[0.0, 0.5, 0.0, 0.5, 0.0]), 2);
    assert_eq!(flashes(&[0.0, 0.06, 0.12, 0.06, 0.0]), 1);
    assert_eq!(flashes(&[0.0, 0.2, 0.4, 0.35, 0.4]), 0);
}

/// The mean light of one quarter of a frame, which for a show is about the least area that WCAG counts.
fn quarter_light(sheet: &Sheet, frame: u32, quarter: u32, ground: [u8; 4]) -> f64 {
    const SAMPLES: u32 = 24;
    let ([width, height], columns) = (sheet.frame, sheet.size[0] / sheet.frame[0]);
    let sample = |n: u32| {
        let x = frame % columns * width + (quarter % 2 * SAMPLES + n % SAMPLES) * width / (2 * SAMPLES);
        let y = frame / columns * height + (quarter / 2 * SAMPLES + n / SAMPLES) * height / (2 * SAMPLES);
        light(over(sheet.pixels.as_chunks::<4>().0[(y * sheet.size[0] + x) as usize], ground))
    };
    (0..SAMPLES * SAMPLES).map(sample).sum::<f64>() / f64::from(SAMPLES * SAMPLES)
}

#[test]
fn no_show_or_loop_flashes_more_than_three_times_a_second() {
    const VARIETIES: [Picture; 4] =
        [Picture::PROP_CLOUD, Picture::PROP_CHIP, Picture::PROP_CONFETTI, Picture::PROP_SPARK];
    let mut failures = Vec::new();
    for pack in BUILT_IN.map(built_in) {
        for &picture in Picture::all() {
            let kind = picture.name().split('_').next().unwrap();
            if !["show", "menu", "skunk", "face", "card", "prop", "rival"].contains(&kind)
                || VARIETIES.contains(&picture)
            {
                continue;
            }
            let sheet = pack.sheet(picture).0;
            // At the fast speed, a whole show passes within a second.
            let (a_second, starts) = if kind == "show" {
                (sheet.frames, 1)
            } else {
                ((f64::from(sheet.frames) / sheet.timing.seconds()).round() as u32 + 1, sheet.frames)
            };
            for quarter in 0..4 {
                let lights = (0..sheet.frames)
                    .map(|frame| quarter_light(&sheet, frame, quarter, pack.colour(Colour::Background)));
                let lights: Vec<f64> = lights.collect::<Vec<_>>().repeat(a_second as usize + 1);
                let most = lights.windows(a_second as usize).take(starts as usize).map(flashes).max().unwrap();
                failures.extend((most > 3).then(|| format!("{}: {picture:?} flashes {most} times", pack.id())));
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}
