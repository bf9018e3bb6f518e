//! Pictures that follow the ones which a pack changes.

use super::*;

fn has_red(sheet: &Sheet) -> bool {
    sheet.pixels.as_chunks::<4>().0.iter().filter(|pixel| pixel[..3] == RED).count() > 2000
}

#[test]
fn red_dice_are_red_on_the_cards_and_in_the_air() {
    let pack = make(r#"extends: "pocket", sprites: {"die": "d.png"}"#, &[("d.png", &png(60, 10, RED))]);
    let cards = [Game::Skunk, Game::Dicegame, Game::Euclid].map(|game| has_red(&pack.sheet(Picture::card(game)).0));
    assert_eq!(cards, [true, true, false]);
    assert!(built_in("pocket").is_up_to_date_with(Picture::DIE_TUMBLE, Picture::DIE));
    assert!(!pack.is_up_to_date_with(Picture::DIE_TUMBLE, Picture::DIE));
}

#[test]
fn a_packs_own_card_and_tumble_are_kept() {
    let sprites = r#"sprites: {"die": "d.png", "card_skunk": "c.png", "die_tumble": (file: "d.png", frames: 6)}"#;
    let pack = make(sprites, &[("d.png", &png(60, 10, RED)), ("c.png", &png(23, 20, BLUE))]);
    assert_eq!(pack.sheet(Picture::card(Game::Skunk)).0.pixels[..3], BLUE);
    assert!(pack.is_up_to_date_with(Picture::DIE_TUMBLE, Picture::DIE));
}

#[test]
fn the_copies_in_a_new_pack_do_not_count_as_its_own() {
    let workshop = Workshop::new();
    write_starter(&workshop.path("mine")).unwrap();
    let card = |pack: &Pack| pack.sheet(Picture::card(Game::Euclid)).0;
    assert!(card(&workshop.open(workshop.path("mine"))) == card(&built_in("parlour")));
    let [width, height] = built_in("parlour").sheet(Picture::STONE).0.size;
    workshop.write("mine/sprites/stone.png", png(width, height, RED));
    assert!(has_red(&card(&workshop.open(workshop.path("mine")))));
}

#[test]
fn a_backdrop_takes_the_place_of_the_rooms() {
    let pack = make(r#"sprites: {"backdrop": "b.png"}"#, &[("b.png", &png(4, 4, BLUE))]);
    assert_eq!(pack.sheet(Picture::named("room_oware").unwrap()).0.pixels[..3], BLUE);
}
