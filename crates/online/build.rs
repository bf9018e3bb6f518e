//! Collects each language's words for the phones' page, as a Rust slice of codes and files.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `languages` is a link, which `cargo package` turns into a copy. Git on Windows may check it out as a plain file.
    let folder = if Path::new("languages").is_dir() { "languages" } else { "../../assets/languages" };
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for language in fs::read_dir(folder)? {
        let language = language?;
        let file = language.path().join("phone.ftl");
        if file.exists() {
            files.push((language.file_name().to_string_lossy().into_owned(), fs::read_to_string(file)?));
        }
    }
    files.sort();
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("phone_words.rs"), format!("&{files:?}"))
}
