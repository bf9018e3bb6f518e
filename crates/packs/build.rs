//! Gathers the packs, scenes and languages that are built into the program.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A page starts without the other packs, and without the files whose names begin like these. scripts/web zips them.
const LATER: &str = concat!(include_str!("tables.txt"), include_str!("later.txt"));

fn main() -> io::Result<()> {
    // `assets` and `scenes` are links, which `cargo package` turns into copies. Git on Windows may check them out as
    // plain files.
    let root = Path::new(if Path::new("assets").is_dir() { "." } else { "../.." });
    let embedded = &PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("embedded");
    if embedded.exists() {
        fs::remove_dir_all(embedded)?;
    }
    let web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let packs = if web { "assets/packs/parlour" } else { "assets/packs" };
    let comes_later = |name: &str| web && LATER.lines().any(|prefix| name.starts_with(prefix));
    fs::create_dir_all(embedded)?;
    for folder in [packs, "scenes"].map(Path::new) {
        let wanted = |name: &str| !name.starts_with('.') && (folder != packs || !comes_later(name));
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
        copy(&root.join(folder), &embedded.join(folder), &wanted)?;
    }
    // A page has only their names and the fonts for those, and fetches the rest of the one that is chosen.
    let languages = Path::new("assets/languages");
    println!("cargo::rerun-if-changed={}", root.join(languages).display());
    let wanted = |name: &str| match name.rsplit_once('.') {
        None | Some((_, "ron") | ("name", "ttf")) => true,
        Some((_, ending)) => !web && matches!(ending, "ftl" | "ttf"),
    };
    copy(&root.join(languages), &embedded.join(languages), &wanted)
}

fn copy(from: &Path, to: &Path, wanted: &impl Fn(&str) -> bool) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if wanted(&name.to_string_lossy()) {
            copy(&from.join(&name), &to.join(&name), wanted)?;
        }
    }
    Ok(())
}
