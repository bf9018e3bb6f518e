//! Gathers the words, packs, scenes and icon that are built into the program.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A page starts without the other packs, and without the files whose names begin like these. scripts/web zips them.
const LATER: &str = concat!(include_str!("web/tables.txt"), include_str!("web/later.txt"));

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    list_english_files(&out.join("english.rs"))?;
    if env::var_os("CARGO_FEATURE_PACKS").is_some() {
        gather_assets(&out.join("embedded"))?;
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_icon();
    }
    Ok(())
}

/// The program runs without one, and a type check on another system has no tool to make it.
fn add_windows_icon() {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon("packaging/icon.ico")
        .set("ProductName", "Pips & Pebbles")
        .set("FileDescription", "Pips & Pebbles");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}

/// Writes the name and the text of each Fluent file as a Rust slice.
fn list_english_files(list: &Path) -> io::Result<()> {
    let folder = "assets/languages/en";
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".ftl") && !name.starts_with('.') {
            files.push((name, fs::read_to_string(entry.path())?));
        }
    }
    files.sort();
    fs::write(list, format!("&{files:?}"))
}

fn gather_assets(embedded: &Path) -> io::Result<()> {
    if embedded.exists() {
        fs::remove_dir_all(embedded)?;
    }
    let web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let packs = if web { "assets/packs/parlour" } else { "assets/packs" };
    let comes_later = |name: &str| web && LATER.lines().any(|prefix| name.starts_with(prefix));
    fs::create_dir_all(embedded)?;
    for folder in [packs, "scenes"].map(Path::new) {
        let wanted = |name: &str| !name.starts_with('.') && (folder != packs || !comes_later(name));
        println!("cargo::rerun-if-changed={}", folder.display());
        if folder.exists() {
            copy(folder, &embedded.join(folder), &wanted)?;
        }
    }
    // A page has only their names, and fetches the rest of the one that is chosen.
    let languages = Path::new("assets/languages");
    println!("cargo::rerun-if-changed={}", languages.display());
    let wanted = |name: &str| match name.rsplit_once('.') {
        None | Some((_, "ron")) => true,
        Some((_, ending)) => !web && matches!(ending, "ftl" | "ttf"),
    };
    copy(languages, &embedded.join(languages), &wanted)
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
