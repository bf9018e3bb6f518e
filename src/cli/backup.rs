//! `export` and `import`.

use std::path::Path;

use super::{Failure, output};
use pips_packs::backup::{self, Backup};
use pips_packs::{Languages, Library};
use pips_store::{Notice, Store, write_whole};

/// Waits for the store to finish its work, prints its problems as warnings, and returns all its notices.
fn settle(store: &mut Store) -> Vec<Notice> {
    store.flush();
    let notices = store.poll();
    for notice in &notices {
        if let Notice::Problem(problem) = notice {
            output::warn(&problem.english());
        }
    }
    notices
}

pub(super) fn export(file: &Path, data_dir: &Path, with_seats: bool) -> Result<String, Failure> {
    if !data_dir.is_dir() {
        return Err(format!("there is no data in {}", data_dir.display()).into());
    }
    if file.symlink_metadata().is_ok() {
        return Err(format!("cannot write {}: it exists already", file.display()).into());
    }
    let mut store = Store::in_folder(data_dir.into());
    settle(&mut store);
    let seats = if with_seats { 0 } else { store.take_distant().len() };
    store.export(with_seats);
    let exported = |notice| if let Notice::Exported(files) = notice { Some(files) } else { None };
    let files = settle(&mut store).into_iter().find_map(exported).ok_or("the data could not be read")??;
    let written = backup::write(files, &Library::new(Some(data_dir)), &Languages::new(Some(data_dir)))?;
    write_whole(file, &written.zip).map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    written.left_out.iter().for_each(|why| output::warn(&why.english()));
    let note = format!("\nYour seats in distant games ({seats}) are not in it. --with-seats adds them.");
    Ok(format!("Wrote {}{}", file.display(), if seats > 0 { &note } else { "" }))
}

pub(super) fn import(file: &Path, data_dir: &Path) -> Result<String, Failure> {
    let backup = Backup::read_file(file).and_then(|bytes| Backup::read(&bytes));
    let backup = backup.map_err(|why| format!("cannot import {}: {}", file.display(), why.english()))?;
    let mut store = Store::in_folder(data_dir.into());
    settle(&mut store);
    let (mut library, languages) = (Library::new(Some(data_dir)), Languages::new(Some(data_dir)));
    let refusals = backup.merge_into(&mut store, (&mut library, &languages), Library::add_copy);
    refusals.iter().for_each(|why| output::warn(&why.english()));
    let imported = |notice| if let Notice::Imported(imported) = notice { Some(*imported) } else { None };
    let imported = settle(&mut store).into_iter().find_map(imported).ok_or("the data could not be written")?;
    let report = backup::describe(&imported);
    if imported.is_whole { Ok(report.english()) } else { Err(report.into()) }
}
