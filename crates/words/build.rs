//! Writes the name and the text of each English Fluent file as a Rust slice.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `english` is a link, which `cargo package` turns into a copy. Git on Windows may check it out as a plain file.
    let folder = if Path::new("english").is_dir() { "english" } else { "../../assets/languages/en" };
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
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("english.rs"), format!("&{files:?}"))
}
