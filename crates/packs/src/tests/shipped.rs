//! The four packs that ship, and a pack written for version 1.

use super::*;
use crate::library::BUILT_IN;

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
        // The default draws round shapes in place of the four nine-slices, and cubes in place of `die_tumble`. The pixel
        // packs' five rivals have no gaze.
        let pictures = Picture::all().len() - 5;
        assert_eq!(filled, [pictures, Sound::all().len(), Font::all().len(), Colour::all().len()], "{id}");
    }
}

#[test]
fn the_default_has_remarks_for_every_ending() {
    let pack = built_in("parlour");
    for outcome in [Outcome::Won, Outcome::Lost] {
        for mood in [Mood::Calm, Mood::Annoyed, Mood::Furious] {
            assert!(pack.remarks().lines(outcome, mood, Catalogue::english()).len() >= 10, "{outcome:?} {mood:?}");
        }
    }
}

#[test]
fn a_version_1_pack_still_reads() {
    let pack = Workshop::new().open(in_checkout("tests/fixtures/pack-v1"));
    assert_eq!((pack.name(), pack.check()), ("Version one", vec![]));
    assert_eq!(pack.theme(), Theme { rounding: 3.0, outline: 0.5, depth: 2.0, text_scale: 1.25, corner: 0.0 });
    assert_eq!([Colour::Accent, Colour::Shade].map(|slot| pack.colour(slot)), [[255, 128, 0, 255], [0, 0, 0, 128]]);
    assert_eq!(pack.colour(Colour::Text), built_in("pocket").colour(Colour::Text));
    let [sheet, still] = [Picture::STONE, Picture::BACKDROP].map(|slot| pack.sheet(slot).0);
    assert_eq!((sheet.frame, sheet.frames), ([8, 4], 5));
    assert_eq!((sheet.timing, sheet.filter), (Timing::steady(5, 7.5), Filter::Pixel));
    assert_eq!((still.frame, still.frames, still.filter), ([8, 8], 1, Filter::Smooth));
    assert!(pack.sound(Sound::CLICK, 0).0 == clip(&fs::read(in_checkout("tests/fixtures/pack-v1/beep.wav")).unwrap()));
    assert_eq!(pack.remarks().lines(Outcome::Won, Mood::Annoyed, Catalogue::english()), ["Two."]);
    assert_eq!(pack.remarks().lines(Outcome::Lost, Mood::Furious, Catalogue::english()), ["Six.", "Seven."]);
}

#[test]
fn what_was_drawn_to_go_with_a_picture_gives_way_when_a_pack_changes_that_picture() {
    let pack = Workshop::new().open(in_checkout("tests/fixtures/pack-v1"));
    assert!(pack.sheet(Picture::room(Game::Skunk)).0 == pack.sheet(Picture::BACKDROP).0);
    assert!(
        pack.is_up_to_date_with(Picture::DIE_TUMBLE, Picture::DIE)
            && !pack.is_up_to_date_with(Picture::ROOM_RIVALS, Picture::BACKDROP)
    );
    assert!(!pack.is_up_to_date_with(Picture::RIVAL_FOX_GAZE, Picture::RIVAL_FOX));
}
