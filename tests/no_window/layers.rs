//! Imports in `src` point one way, and no shared code names a game. docs/contributors/architecture.md has the picture.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pips_core::rules::Game;

/// Each may use only those before it.
const CRATE: [&str; 4] = ["launch", "large_endgame", "cli", "app"];
const APP: [&str; 16] = [
    "base",
    "pack",
    "input",
    "audio",
    "animation",
    "scene",
    "ui",
    "shows",
    "turns",
    "distant",
    "table",
    "tutor",
    "games",
    "screens",
    "platform",
    "driver",
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file's module path, with its code up to its tests.
fn sources(folder: &Path) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let inside = path.strip_prefix(src()).unwrap().with_extension("");
            let module = inside.iter().map(|part| part.display().to_string()).filter(|part| part != "mod").collect();
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
            found.push((module, code.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

/// The whole paths of what a module's code reaches through `crate::` and `super::`.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..start].ends_with(in_path) {
            continue;
        }
        let rest = &code[start..];
        let (stem, after) = rest.split_at(rest.find(|letter| !in_path(letter)).unwrap_or(rest.len()));
        let members = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
        for member in members.split(',').map(str::trim).filter(|member| members.is_empty() || !member.is_empty()) {
            let mut path = module.to_vec();
            for part in format!("{stem}{member}").split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    name => path.push(name.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

fn breaks_the_order(from: &[String], to: &[String]) -> bool {
    let rank = |order: &[&str], name: &String| order.iter().position(|layer| layer == name);
    let goes_down = |order: &[&str], level: usize| match (from.get(level), to.get(level)) {
        (Some(from), Some(to)) => rank(order, from).is_some() && rank(order, to) > rank(order, from),
        _ => false,
    };
    let are_both_in =
        |folder: &[&str]| [from, to].iter().all(|path| path.len() > folder.len() && path[..folder.len()] == *folder);
    goes_down(&CRATE, 0)
        || (are_both_in(&["app"]) && goes_down(&APP, 1))
        || (are_both_in(&["app", "games"]) && from[2] != to[2])
}

#[test]
fn every_folder_has_its_place_in_the_order() {
    let modules: Vec<Vec<String>> = sources(&src()).into_iter().map(|(module, _)| module).collect();
    let top: BTreeSet<&str> = modules.iter().map(|module| module[0].as_str()).collect();
    assert_eq!(top, CRATE.into_iter().chain(["lib", "main"]).collect());
    let in_app = modules.iter().filter(|module| module[0] == "app").filter_map(|module| module.get(1));
    assert_eq!(in_app.map(String::as_str).collect::<BTreeSet<_>>(), APP.into());
}

#[test]
fn imports_point_one_way() {
    let mut faults = Vec::new();
    for (module, code) in sources(&src()) {
        let backwards = imports(&module, &code).into_iter().filter(|import| breaks_the_order(&module, import));
        faults.extend(backwards.map(|import| format!("{} uses {}", module.join("::"), import.join("::"))));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let faults = |module: &str, code: &str| {
        let module: Vec<String> = module.split("::").map(String::from).collect();
        imports(&module, code).iter().filter(|import| breaks_the_order(&module, import)).count()
    };
    assert_eq!(faults("app::ui::gui", "use crate::app::{input::Input,\n turns::Match};"), 1);
    assert_eq!(faults("app::ui::gui", "let x = super::super::table::plate();"), 1);
    assert_eq!(faults("app::ui", "use super::screens::*;"), 1);
    assert_eq!(faults("app::games::skunk::table", "use crate::app::games::euclid::Layout;"), 1);
    assert_eq!(faults("cli::play", "use crate::app::run;"), 1);
    assert_eq!(faults("app::ui::gui", "use super::focus::Focus; use crate::launch::{Launch, Opening};"), 0);
}

#[test]
fn shared_code_of_the_app_names_no_game() {
    let games = Game::ALL.map(Game::name);
    assert!(games.len() >= 4);
    for (module, code) in sources(&src().join("app")) {
        let code = code.replace("rem_euclid", "").to_lowercase();
        let named = games.iter().find(|game| code.contains(*game));
        assert!(named.is_none() || module[1] == "games", "{} names {named:?}", module.join("::"));
    }
}
