//! `pack list`, `pack new`, `pack check` and `pack zip`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Failure, output};
use pips_packs::{Library, Pack, Problem, write_starter};
use pips_words::{join, reason};

#[derive(clap::Subcommand)]
pub(super) enum PackCommand {
    /// List the built-in and installed packs
    List,
    /// Write a working pack to start from, with pictures to paint over
    New {
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Report every problem in a pack, with its file, its line and a likely fix
    Check {
        /// A pack's folder, its zip, or its name in `pack list`
        pack: String,
    },
    /// Zip a pack for a friend, with only what differs from the pack that it extends
    Zip {
        /// A pack's folder, or its name in `pack list`
        dir: String,
        /// The zip to write
        file: PathBuf,
    },
}

pub(super) fn run(command: PackCommand, data_dir: &Path) -> Result<ExitCode, Failure> {
    let library = Library::new(Some(data_dir));
    let (report, status) = match command {
        PackCommand::List => (list(&library, data_dir), ExitCode::SUCCESS),
        PackCommand::New { dir } => (new(&dir)?, ExitCode::SUCCESS),
        PackCommand::Check { pack } => check(&library, &pack)?,
        PackCommand::Zip { dir, file } => (zip(&open(&library, &dir)?, &file)?, ExitCode::SUCCESS),
    };
    output::print(&report).map(|()| status)
}

fn list(library: &Library, data_dir: &Path) -> String {
    let packs = library.list();
    let ids = packs.iter().map(|pack| pack.id.chars().count()).max().unwrap_or(0);
    let names = packs.iter().map(|pack| pack.name.chars().count()).max().unwrap_or(0);
    let rows = packs.iter().map(|pack| format!("{:ids$}  {:names$}  {}", pack.id, pack.name, pack.about.english()));
    let table: String = rows.map(|row| row.trim_end().to_owned() + "\n").collect();
    format!("{table}\nTo add a pack, put its folder or zip in {}", data_dir.join("packs").display())
}

fn new(folder: &Path) -> Result<String, String> {
    write_starter(folder)?;
    let folder = folder.display();
    Ok(format!(
        "Wrote a pack in {folder}. Play with it:\n\n    pips-and-pebbles --pack \"{folder}\"\n\n\
         Then paint over a picture or edit pack.ron: the game shows each change as you save it."
    ))
}

fn open(library: &Library, name_or_path: &str) -> Result<Pack, String> {
    // A path that exists takes priority over an installed pack of the same name.
    let path = Path::new(name_or_path).canonicalize().ok().map(|path| path.display().to_string());
    let pack = library.open(path.as_deref().unwrap_or(name_or_path));
    if !pack.was_found() {
        return Err(join(pack.problems().iter().map(Problem::message), "\n").english());
    }
    Ok(pack)
}

fn zip(pack: &Pack, file: &Path) -> Result<String, String> {
    let name = file.display();
    if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Err(format!("{name} does not end in .zip; name the zip to write, after the pack"));
    }
    if file.canonicalize().is_ok_and(|file| pack.path().and_then(|path| path.canonicalize().ok()) == Some(file)) {
        return Err(format!("{name} is the pack itself; choose another name for the new zip"));
    }
    let bytes = pack.share().map_err(|why| why.english())?;
    pips_store::write_whole(file, &bytes)
        .map_err(|error| format!("cannot write {name}: {}", reason(&error).english()))?;
    Ok(format!("Wrote {name}, {} kB.", bytes.len().div_ceil(1000)))
}

fn check(library: &Library, name_or_path: &str) -> Result<(String, ExitCode), String> {
    let pack = open(library, name_or_path)?;
    let problems = pack.check();
    let lines: String = problems.iter().map(|problem| problem.message().english() + "\n").collect();
    let (count, status) = match problems.len() {
        0 => ("no problems".to_owned(), ExitCode::SUCCESS),
        1 => ("1 problem".to_owned(), ExitCode::FAILURE),
        many => (format!("{many} problems"), ExitCode::FAILURE),
    };
    Ok((format!("{lines}{} has {count}.", pack.name()), status))
}
