//! A pack zipped for a friend.

use super::*;

fn names_in(zip: &[u8]) -> Vec<String> {
    let mut names = Vec::from_iter(zip::ZipArchive::new(Cursor::new(zip)).unwrap().file_names().map(str::to_owned));
    names.sort();
    names
}

#[test]
fn the_zip_of_a_new_pack_holds_only_what_was_changed_and_looks_the_same() {
    let workshop = Workshop::new();
    write_starter(&workshop.path("mine")).unwrap();
    let [width, height] = built_in("parlour").sheet(Picture::STONE).0.size;
    workshop.write("mine/sprites/stone.png", png(width, height, RED));
    let edit = |name: &str, old: &str, new: &str| {
        workshop.write(name, fs::read_to_string(workshop.path(name)).unwrap().replacen(old, new, 1));
    };
    edit("mine/scenes/skunk.ron", "(640, 41)", "(640, 44)");
    edit("mine/pack.ron", "sprites: {", "sprites: { // My own note.");
    edit("mine/pack.ron", "#ffbe4d", "#010203");
    workshop.write("mine/LICENCE", "Free to use.");
    workshop.write("mine/drafts/stone.psd", "Not for friends.");

    let mine = workshop.open(workshop.path("mine"));
    let zip = mine.share().unwrap();
    assert_eq!(names_in(&zip), ["LICENCE", "pack.ron", "scenes/skunk.ron", "sprites/stone.png"]);
    let theirs = workshop.open(workshop.write("theirs.zip", zip));
    assert_eq!((theirs.check(), stone(&theirs)), (vec![], RED));
    assert!(theirs.manifest_text().unwrap().contains("// My own note."));
    assert!(SceneId::all().iter().all(|&scene| theirs.scene(scene) == mine.scene(scene)));
    assert!(Colour::all().iter().all(|&colour| theirs.colour(colour) == mine.colour(colour)));
    assert_eq!(theirs.colour(Colour::Accent), [1, 2, 3, 255]);
}

#[test]
fn a_copied_picture_with_other_settings_is_a_change() {
    let pack = make(r#"sprites: {"stone": "s.png"}"#, &[("s.png", parlour_file("sprites/stone.png"))]);
    assert_eq!(names_in(&pack.share().unwrap()), ["pack.ron", "s.png"]);
}

#[test]
fn a_pack_that_would_arrive_incomplete_is_refused() {
    for (settings, words) in [(r#"sprites: {"stone": "gone.png"}"#, "gone.png"), (r#"sonds: {}"#, "sonds")] {
        assert!(make(settings, &[]).share().unwrap_err().english().contains(words));
    }
}
