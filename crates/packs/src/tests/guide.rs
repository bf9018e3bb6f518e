//! Keeps docs/packs/packs.md and docs/packs/scenes.md true.

use std::collections::BTreeSet;

use super::*;
use crate::manifest::{SETTINGS, SPRITE_SETTINGS};
use crate::scene::NODE_SETTINGS;
use crate::{ShowKind, timeline_reader};

fn page(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap().replace("\r\n", "\n")
}

/// The cells of the table under `heading`, without the table's own head.
fn table(page: &str, heading: &str) -> Vec<Vec<String>> {
    let (_, section) = page.split_once(&format!("# {heading}\n")).unwrap_or_else(|| panic!("no {heading}"));
    let rows = section.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    rows.skip(2).map(|row| row.trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect()).collect()
}

fn first_column(page: &str, heading: &str) -> Vec<String> {
    table(page, heading).iter().map(|row| row[0].replace('`', "")).collect()
}

fn first_ron_example(page: &str) -> &str {
    page.split_once("```ron\n").unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_guide_lists_every_slot_and_no_other() {
    fn rows<S: Slot>() -> Vec<Vec<String>> {
        S::all().iter().map(|slot| vec![format!("`{}`", slot.name()), slot.purpose().to_owned()]).collect()
    }
    let guide = page("docs/packs/packs.md");
    assert_eq!(table(&guide, "Sprite slots"), rows::<Picture>());
    assert_eq!(table(&guide, "Sound slots"), rows::<Sound>());
    assert_eq!(table(&guide, "Font slots"), rows::<Font>());
    assert_eq!(table(&guide, "Colour slots"), rows::<Colour>());
    assert_eq!(table(&guide, "Scene slots"), rows::<SceneId>());
    assert_eq!(table(&guide, "Show slots"), rows::<ShowKind>());
}

#[test]
fn the_guides_list_every_setting() {
    assert_eq!(first_column(&page("docs/packs/packs.md"), "pack.ron")[1..], SETTINGS);
    assert_eq!(first_column(&page("docs/packs/packs.md"), "Sprite sheets"), SPRITE_SETTINGS);
    assert_eq!(first_column(&page("docs/packs/scenes.md"), "Nodes"), NODE_SETTINGS);
    assert_eq!(first_column(&page("docs/packs/scenes.md"), "A show's settings")[1..], timeline_reader::SETTINGS);
    assert_eq!(first_column(&page("docs/packs/scenes.md"), "A show's nodes"), timeline_reader::NODE_SETTINGS);
    assert_eq!(first_column(&page("docs/packs/scenes.md"), "Keys"), timeline_reader::KEY_SETTINGS);
    assert_eq!(first_column(&page("docs/packs/scenes.md"), "Sprays"), crate::spray::SETTINGS);
    let eases = pips_words::one_of(&timeline_reader::EASES).english();
    assert!(page("docs/packs/scenes.md").replace('`', "").contains(&eases));
}

#[test]
fn the_guide_states_the_limits() {
    let stated: Vec<_> = table(&page("docs/packs/packs.md"), "Limits").into_iter().map(|row| row[1].clone()).collect();
    let enforced = [
        format!("{} MB", limits::MEGABYTES),
        limits::FILES.to_string(),
        limits::FOLDER_DEPTH.to_string(),
        format!("{} megapixels", limits::MEGAPIXELS),
        format!("{} kB", limits::RON_KILOBYTES),
        format!("{} kB", limits::JSON_KILOBYTES),
        limits::BRACKET_DEPTH.to_string(),
        limits::CHAIN.to_string(),
        format!("{} pixels", limits::SIDE),
        limits::FRAMES.to_string(),
        format!("{} s", limits::EFFECT_SECONDS),
        format!("{} s", limits::MUSIC_SECONDS),
        format!("{} Hz", limits::SAMPLE_RATE),
        limits::TAKES.to_string(),
        format!("{} characters", limits::REMARK_CHARACTERS),
        format!("{} s", limits::SHOW_SECONDS),
        limits::PARTICLES.to_string(),
        limits::NODES.to_string(),
        limits::NODE_DEPTH.to_string(),
    ];
    assert_eq!(stated, enforced);
}

#[test]
fn the_worked_example_turns_only_the_stones_and_their_card_into_q() {
    assert_eq!(first_ron_example(&page("docs/packs/packs.md")), page("docs/examples/letter-q/pack.ron"));
    let (pack, textmode) = (Workshop::new().open(in_checkout("docs/examples/letter-q")), built_in("textmode"));
    assert_eq!(pack.check(), []);
    let q = image::open(in_checkout("docs/examples/letter-q/q.png")).unwrap().into_rgba8().into_raw();
    for &slot in Picture::all() {
        let sheet = pack.sheet(slot).0;
        match slot {
            Picture::STONE | Picture::OTHER_STONE => assert!(sheet.pixels == q && sheet.filter == Filter::Pixel),
            _ if slot == Picture::card(Game::Euclid) => assert!(sheet != textmode.sheet(slot).0),
            _ => assert!(sheet == textmode.sheet(slot).0, "{slot:?}"),
        }
    }
}

#[test]
fn the_example_scene_reads() {
    let guide = page("docs/packs/scenes.md");
    Scene::read("docs/packs/scenes.md", first_ron_example(&guide).as_bytes(), &Scene::default(), &[]).unwrap();
}

#[test]
fn the_guide_lists_each_scenes_named_nodes() {
    fn names(nodes: &[Node]) -> BTreeSet<String> {
        let own = nodes.iter().filter(|node| !node.name.is_empty()).map(|node| node.name.clone());
        own.chain(nodes.iter().flat_map(|node| names(&node.children))).collect()
    }
    let guide = page("docs/packs/scenes.md");
    for &scene_id in SceneId::all() {
        let headings = match scene_id.name() {
            page @ ("launcher" | "setup") => vec![page],
            menu if menu.starts_with("menu_") => vec!["menu_players, menu_skill and menu_target"],
            "awarchi" | "oware" => vec!["Every table", "awarchi and oware"],
            table => vec!["Every table", table],
        };
        let cells: Vec<_> = headings.into_iter().flat_map(|heading| first_column(&guide, heading)).collect();
        let mut listed: BTreeSet<_> = cells.iter().flat_map(|cell| cell.split(", ")).map(str::to_owned).collect();
        listed.retain(|node| (scene_id.name(), node.as_str()) != ("party", "chances"));
        let Scene { wide, tall, .. } = Scene::built_in(scene_id);
        let wide_only: Vec<_> = names(&wide.nodes).symmetric_difference(&names(&tall.nodes)).cloned().collect();
        assert_eq!(wide_only, if scene_id == SceneId::SETUP { &["card", "summary", "tagline"][..] } else { &[] });
        let placed = names(&wide.nodes).iter().map(|name| name.replace(char::is_numeric, "N")).collect();
        assert_eq!(listed, placed, "{scene_id:?}");
    }
}
