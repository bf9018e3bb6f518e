//! The workshop's edits.

use super::*;
use crate::workshop::{Detail, Edit, NodeChange, SpriteChange};
use pips_words::Message;

const STONE: AnySlot = AnySlot::Sprite(Picture::STONE);

fn mine(library: &Library) -> Pack {
    library.open("mine")
}

fn edit(library: &mut Library, propose: impl FnOnce(&Pack) -> Result<Edit, Message>) -> Edit {
    let pack = mine(library);
    let edit = propose(&pack).unwrap();
    library.apply(&pack, &edit).unwrap();
    assert_eq!(mine(library).check(), []);
    edit
}

fn file(name: &str, bytes: Vec<u8>) -> (String, Vec<u8>) {
    (name.into(), bytes)
}

#[test]
fn a_pack_is_started_changed_and_changed_back_on_the_disk_and_in_memory() {
    let workshop = Workshop::new();
    for mut library in [workshop.library(), Library::new(None)] {
        assert_eq!(library.start_pack(" mine ", &built_in("pocket")).unwrap(), "mine");
        let (before, pocket) = (mine(&library).manifest_text().unwrap(), stone(&built_in("pocket")));
        let red = edit(&mut library, |pack| pack.replace(STONE, &[file("My Stone.PNG", png(4, 4, RED))]));
        let blue = edit(&mut library, |pack| pack.replace(STONE, &[file("b.png", png(4, 4, BLUE))]));
        assert_eq!(stone(&mine(&library)), BLUE);
        edit(&mut library, |_| Ok(blue.reversed()));
        assert_eq!(stone(&mine(&library)), RED);
        let restored = edit(&mut library, |pack| pack.restore(STONE));
        assert_eq!(stone(&mine(&library)), pocket);
        edit(&mut library, |_| Ok(restored.reversed()));
        edit(&mut library, |_| Ok(red.reversed()));
        assert_eq!((mine(&library).manifest_text().unwrap(), stone(&mine(&library))), (before, pocket));
    }
}

#[test]
fn a_persons_comments_and_layout_stay() {
    let workshop = Workshop::new();
    let settings = "// Mine.\ncolours: { /* warm */ \"accent\" : \"#f00\" /* no comma */ },\nname:\"Old\" // its name";
    workshop.pack("packs/mine", settings, &[]);
    let mut library = workshop.library();
    edit(&mut library, |pack| pack.set_colour(Colour::Accent, [0, 0, 255, 255]));
    edit(&mut library, |pack| pack.set_colour(Colour::Text, [1, 2, 3, 255]));
    edit(&mut library, |pack| pack.set_detail(Detail::Author, "A \"quoted\" \\ name, Zoë)"));
    let text = mine(&library).manifest_text().unwrap();
    for kept in ["// Mine.", "/* warm */ \"accent\" : \"#0000ff\"", "/* no comma */", "name:\"Old\", // its name"] {
        assert!(text.contains(kept), "{text}");
    }
    assert_eq!(mine(&library).detail(Detail::Author), "A \"quoted\" \\ name, Zoë)");
    assert_eq!(mine(&library).colour(Colour::Text), [1, 2, 3, 255]);
}

#[test]
fn moving_a_node_changes_only_its_line() {
    let workshop = Workshop::new();
    let (mut library, skunk) = (workshop.library(), SceneId::table(Game::Skunk));
    library.start_pack("mine", &built_in("parlour")).unwrap();
    let change = NodeChange { is_tall: true, path: vec![6, 4], at: [-3.0, 4.0], size: [50.0, 60.0], flip: true };
    edit(&mut library, |pack| pack.change_node(skunk, &change));
    let [old, new] = [in_checkout("scenes/skunk.ron"), workshop.path("packs/mine/scenes/skunk.ron")]
        .map(|path| fs::read_to_string(path).unwrap());
    let changed = Vec::from_iter(old.lines().zip(new.lines()).filter(|(old, new)| old != new).map(|it| it.1.trim()));
    assert_eq!(changed, [r#"(name: "skunk", at: (-3, 4), size: (50, 60), flip: true),"#]);
}

#[test]
fn strips_animations_and_loose_frames_all_become_frames() {
    let mut library = Library::new(None);
    library.start_pack("mine", &built_in("parlour")).unwrap();
    let frames = |library: &Library| mine(library).sheet(Picture::STONE).0.frames;
    for (files, count) in [
        (vec![file("a.gif", gif([4, 4], &[50; 5]))], 5),
        (vec![file("1.png", png(4, 4, RED)), file("2.png", png(4, 4, BLUE))], 2),
        (vec![file("strip.png", png(12, 4, RED))], 3),
    ] {
        edit(&mut library, |pack| pack.replace(STONE, &files));
        assert_eq!(frames(&library), count);
    }
    edit(&mut library, |pack| pack.change_sprite(Picture::STONE, SpriteChange::Grid([6, 2])));
    assert_eq!(frames(&library), 12);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let mut library = Library::new(None);
    library.start_pack("mine", &built_in("parlour")).unwrap();
    for (slot, bytes, words) in [
        (STONE, b"RIFF\x10\0\0\0WEBPVP8 ".to_vec(), "WebP"),
        (STONE, png(5000, 1, RED), "4096"),
        (AnySlot::Sound(Sound::CLICK), png(4, 4, RED), "WAV"),
    ] {
        let why = mine(&library).replace(slot, &[file("a.png", bytes)]).err().unwrap().english();
        assert!(why.contains(words), "{why}");
    }
    assert!(built_in("parlour").set_detail(Detail::Name, "Mine").is_err());
}

#[test]
fn nothing_that_a_person_made_is_lost() {
    let workshop = Workshop::new();
    workshop.pack("packs/mine", r#"sprites: {"stone": "s.png"}"#, &[("s.png", &png(4, 4, RED))]);
    let mut library = workshop.library();
    let blue = edit(&mut library, |pack| pack.replace(STONE, &[file("b.png", png(4, 4, BLUE))]));
    assert_eq!(fs::read(workshop.path("packs/mine/.replaced/s.png")).unwrap(), png(4, 4, RED));

    workshop.write("packs/mine/sprites/stone.png", png(8, 8, BLUE));
    let pack = mine(&library);
    assert!(library.apply(&pack, &blue.reversed()).unwrap_err().english().contains("changed outside the workshop"));

    library.remove(&pack).unwrap();
    assert!(!mine(&library).was_found());
    assert_eq!(fs::read(workshop.path("aside/packs/mine/mine/sprites/stone.png")).unwrap(), png(8, 8, BLUE));
}

#[test]
fn a_name_is_only_a_name() {
    let workshop = Workshop::new();
    let mut library = workshop.library();
    for name in ["../up", "parlour", "CON", "..", "a\"b"] {
        let id = library.start_pack(name, &built_in("parlour")).unwrap();
        let pack = library.open(&id);
        assert_eq!((pack.name(), pack.path().and_then(Path::parent)), (name, Some(&*workshop.path("packs"))));
    }
}

#[test]
fn comments_inside_a_replaced_entry_and_the_way_that_other_lines_were_typed_stay() {
    let workshop = Workshop::new();
    let note = "// “Mine”, from C:\\art\\stone.psd\r\n";
    let entry = "\"stone\": (file: \"a//s.png\", // drawn by Ada\r\n/* slow */ fps: 4),\r\n";
    workshop.write("packs/mine/pack.ron", format!("(version: 1,\r\n{note}sprites: {{\r\n{entry}}})\r\n"));
    workshop.write("packs/mine/a/s.png", png(4, 4, RED));
    let mut library = workshop.library();
    edit(&mut library, |pack| pack.replace(STONE, &[file("b.png", png(4, 4, BLUE))]));
    let entry = "// drawn by Ada\r\n/* slow */\r\n\"stone\": (file: \"sprites/stone.png\", fps: 4),\r\n";
    let text = fs::read_to_string(workshop.path("packs/mine/pack.ron")).unwrap();
    assert_eq!(text, format!("(version: 1,\r\n{note}sprites: {{\r\n{entry}}})\r\n"));
}

#[test]
fn a_file_whose_name_differs_only_in_letter_case_is_replaced() {
    let workshop = Workshop::new();
    let files: [File; 1] = [("sprites/Stone.PNG", &png(4, 4, RED))];
    workshop.pack("packs/mine", r#"sprites: {"stone": "sprites/Stone.PNG"}"#, &files);
    let mut library = workshop.library();
    edit(&mut library, |pack| pack.replace(STONE, &[file("b.png", png(4, 4, BLUE))]));
    assert_eq!(stone(&mine(&library)), BLUE);
}

#[test]
fn an_aseprite_sheet_that_is_painted_over_keeps_its_frames() {
    let workshop = Workshop::new();
    let (picture, json) = super::aseprite::strip(4, r#"{"name": "roll", "from": 1, "to": 3, "direction": "forward"}"#);
    let files: [File; 2] = [("a.png", &picture), ("a.json", json.as_bytes())];
    workshop.pack("packs/mine", r#"sprites: {"stone": (file: "a.png", tag: "roll")}"#, &files);
    let mut library = workshop.library();
    edit(&mut library, |pack| pack.replace(STONE, &[file("b.png", png(16, 4, BLUE))]));
    assert_eq!((stone(&mine(&library)), mine(&library).sheet(Picture::STONE).0.frames), (BLUE, 3));
}

#[test]
fn an_added_sprite_is_removed_only_once_nothing_draws_it_and_can_be_shared_until_then() {
    let workshop = Workshop::new();
    let show = br#"(version: 1, seconds: 1, nodes: [(sprite: "ufo", size: (9, 9))])"#;
    let files: [File; 2] = [("u.png", &png(4, 4, RED)), ("d.ron", show)];
    workshop.pack("packs/mine", r#"sprites: {"ufo": "u.png"}, shows: {"draw": "d.ron"}"#, &files);
    let mut library = workshop.library();
    let pack = mine(&library);
    let ufo = AnySlot::Sprite(pack.added_sprites()[0]);
    assert!(pack.restore(ufo).err().unwrap().english().contains("draws “ufo”"));
    library.apply(&pack, &pack.restore(AnySlot::Show(ShowKind::DRAW)).unwrap()).unwrap();
    assert!(mine(&library).share().is_ok() && mine(&library).check().len() == 1);
    edit(&mut library, |pack| pack.restore(ufo));
}
