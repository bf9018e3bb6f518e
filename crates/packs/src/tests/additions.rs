//! What a pack can add: sprites, backdrops, names and its author.

use super::*;

fn euclid_with(extra: &str) -> Vec<u8> {
    let scene = fs::read_to_string(in_checkout("scenes/euclid.ron")).unwrap();
    let ufo = r#"nodes: [(at: (50, 50), size: (40, 40), sprite: "ufo", flip: true),"#;
    scene.replacen("nodes: [", ufo, 1).replace("version: 1,", &format!("version: 1, {extra}")).into()
}

#[test]
fn a_scene_and_a_show_draw_the_packs_own_sprite() {
    let show = br#"(version: 1, seconds: 1, nodes: [(sprite: "ufo", size: (9, 9))])"#;
    let pack = make(
        r#"sprites: {"ufo": "u.png"}, scenes: {"euclid": "e.ron"}, shows: {"draw": "d.ron"}"#,
        &[("u.png", &png(4, 2, BLUE)), ("e.ron", &euclid_with(r#"backdrop: "ufo","#)), ("d.ron", show)],
    );
    let (scene, ufo) = (pack.scene(SceneId::table(Game::Euclid)).unwrap(), pack.added_sprites()[0]);
    assert_eq!((pack.check(), ufo.name(), pack.sheet(ufo).0.frame), (vec![], "ufo", [4, 2]));
    assert_eq!((scene.backdrop, scene.wide.nodes[0].sprite, scene.wide.nodes[0].flip), (Some(ufo), Some(ufo), true));
    assert!(pack.show(ShowKind::DRAW).unwrap().pictures().contains(&ufo));
}

#[test]
fn a_sprite_that_only_another_pack_adds_is_unknown() {
    make(r#"sprites: {"ufo": "u.png"}"#, &[("u.png", &png(4, 2, BLUE))]).check();
    let pack = make(r#"scenes: {"euclid": "e.ron"}"#, &[("e.ron", &euclid_with(""))]);
    assert!(pack.check()[0].message().english().contains(r#"no sprite is called "ufo""#));
}

#[test]
fn a_misspelt_slot_is_still_pointed_out() {
    let pack = make(r#"sprites: {"stoen": "u.png"}"#, &[("u.png", &png(4, 4, BLUE))]);
    assert_one(&pack.check(), Some(2), r#"Did you mean "stone"?"#);
}

#[test]
fn a_picture_with_its_own_words_takes_the_title_off_its_show() {
    let pack =
        make(r#"sprites: {"show_win": (file: "w.gif", lettering: false)}"#, &[("w.gif", &gif([4, 2], &[50; 2]))]);
    assert_eq!([ShowKind::WIN, ShowKind::DRAW].map(|kind| pack.show(kind).unwrap().has_title), [false, true]);
}

#[test]
fn a_pack_names_its_rivals_and_its_author() {
    let workshop = Workshop::new();
    let settings = r#"author: "Ada", license: "CC0", rivals: {"mouse": "Squeak", "fox": "", "owl": "Minerva the very much too long"}"#;
    let pack = workshop.open(workshop.pack("packs/mine", settings, &[]));
    let names = Vec::from_iter(Animal::all().iter().map(|&rival| pack.rival_name(rival)));
    assert_eq!(names, [Some("Squeak"), None, None, None, None]);
    assert_one(&pack.check(), Some(2), "20");
    let about = workshop.library().list().pop().unwrap().about.english();
    assert!(about.contains("Ada") && about.contains("CC0"), "{about}");
}
