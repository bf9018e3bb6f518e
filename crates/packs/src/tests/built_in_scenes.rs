//! The built-in scenes, and replacing them from a pack or a checkout.

use super::scenes::{VERSION_1, read};
use super::*;

pub(super) fn built_in_text(scene_id: SceneId) -> &'static str {
    str::from_utf8(embedded::file(&Scene::path(scene_id)).expect("the scene is built in")).unwrap()
}

/// Awarchi's scene with its first node moved to `(1, 2)`.
fn moved_text() -> String {
    let text = built_in_text(SceneId::table(Game::Awarchi));
    let start = text.find("nodes:").unwrap();
    let start = start + text[start..].find("at: (").unwrap();
    format!("{}at: (1, 2{}", &text[..start], &text[start + text[start..].find(')').unwrap()..])
}

#[test]
fn every_built_in_scene_reads() {
    for &scene_id in SceneId::all() {
        let scene = read(built_in_text(scene_id)).unwrap_or_else(|problems| panic!("{scene_id:?}: {problems:#?}"));
        assert!(!scene.wide.nodes.is_empty() && !scene.tall.nodes.is_empty(), "{scene_id:?}");
    }
}

#[test]
fn a_pack_replaces_one_scene_and_a_bad_one_is_reported() {
    let replace = |text: &str| make(r#"scenes: {"awarchi": "a.ron"}"#, &[("a.ron", text.as_bytes())]);
    let pack = replace(&moved_text());
    assert_eq!(pack.scene(SceneId::table(Game::Awarchi)).unwrap().wide.nodes[0].at, [1.0, 2.0]);
    assert_eq!(pack.scene(SceneId::table(Game::Skunk)), Ok(Scene::built_in(SceneId::table(Game::Skunk))));

    let pack = replace(VERSION_1);
    assert!(pack.scene(SceneId::table(Game::Awarchi)).unwrap_err().what.english().contains("no node called"));
    assert!(pack.check().iter().all(|problem| problem.file.ends_with("a.ron")) && pack.check().len() > 1);
}

#[test]
fn an_older_scene_may_lack_an_optional_node() {
    let launcher = built_in_text(SceneId::LAUNCHER);
    let with_fifth = |setting: &str| {
        let node = format!(r#"nodes: [(name: "fifth", at: (0, 0), size: (9, 9), {setting}),"#);
        read(&launcher.replace("nodes: [", &node)).unwrap()
    };
    assert!(Scene::read("old.ron", launcher.as_bytes(), &with_fifth("optional: true"), &[]).is_ok());
    assert!(Scene::read("old.ron", launcher.as_bytes(), &with_fifth(""), &[]).is_err());
}

#[test]
fn a_scene_saved_in_a_checkout_is_noticed_and_read() {
    let workshop = Workshop::new();
    let mut library = workshop.library();
    library.checkouts.push(workshop.path(""));
    let pack = library.open("parlour");
    let (watch, text) = (pack.watch(), moved_text());

    let saved = workshop.write("scenes/awarchi.ron", &text.as_bytes()[..text.len() / 2]).canonicalize().unwrap();
    assert!(watch.concerns(saved.parent().unwrap()) && pack.scene(SceneId::table(Game::Awarchi)).is_err());

    workshop.write("scenes/awarchi.ron", &text);
    assert!(pack.watch().folders.contains(saved.parent().unwrap()) && pack.watch().concerns(&saved));
    assert_eq!(pack.scene(SceneId::table(Game::Awarchi)).unwrap().wide.nodes[0].at, [1.0, 2.0]);
}

#[test]
fn the_lines_that_a_new_pack_suggests_work() {
    let workshop = Workshop::new();
    write_starter(&workshop.path("mine")).unwrap();
    let text = fs::read_to_string(workshop.path("mine/pack.ron")).unwrap();
    let text = text.replace(r#"// "click":"#, r#""click":"#);
    let pack = workshop.make("", &[("pack.ron", text.as_bytes()), ("sounds/click.wav", &wav(8000, 1, 8, 80))]);
    assert!(pack.sound(Sound::CLICK, 0) == (clip(&wav(8000, 1, 8, 80)), vec![]));
    let awarchi = SceneId::table(Game::Awarchi);
    assert_eq!(pack.layers[0].scene(awarchi), Some(Ok(Scene::built_in(awarchi))));
}
