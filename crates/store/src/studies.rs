//! Stores the player's studies, one file for each: the methods of `Store`, and the worker's part.

use std::collections::BTreeMap;

use super::Store;
use super::file_system::FileSystem;
use super::files::{Failed, Files};
use super::formats::study::{self, MAX_BYTES};
use super::worker::Request;
use pips_core::rules::{Heading, fresh_seed};

const STUDIES: &str = "studies";

#[derive(Clone, Debug, PartialEq)]
pub struct SavedStudy {
    /// The name of its file, without the folder and the ending.
    pub name: String,
    /// When it last changed, in seconds since 1970.
    pub date: u64,
    pub heading: Heading,
    pub ogn: String,
}

pub(super) enum StudyRequest {
    /// `before` is the text that this one replaces, or is empty for a new study.
    Save {
        name: String,
        before: String,
        ogn: String,
    },
    Delete(String),
    List,
}

/// A name that no study has yet.
pub fn new_study_name() -> String {
    fresh_seed().to_string()
}

fn path(name: &str) -> String {
    format!("{STUDIES}/{name}.ron")
}

/// The study's name, if this is the file of one.
pub(super) fn name_in(path: &str) -> Option<&str> {
    let name = path.strip_prefix(STUDIES)?.strip_prefix('/')?.strip_suffix(".ron")?;
    (!name.starts_with('.') && !name.contains(['/', '\\', ':'])).then_some(name)
}

impl Store {
    /// `before` is the text that the study was opened or last saved with. If another running copy has changed the study
    /// since, its version is kept as a study of its own.
    pub fn save_study(&mut self, name: &str, before: String, ogn: String) {
        self.send(Request::Study(StudyRequest::Save { name: name.into(), before, ogn }));
    }

    pub fn delete_study(&mut self, name: &str) {
        self.studies.iter_mut().for_each(|studies| studies.retain(|study| study.name != name));
        self.send(Request::Study(StudyRequest::Delete(name.into())));
    }

    /// Starts to read the studies, for [`Self::studies`].
    pub fn look_for_studies(&mut self) {
        self.studies = None;
        self.send(Request::Study(StudyRequest::List));
    }

    /// The studies, latest first, once they have been read.
    pub fn studies(&self) -> Option<&[SavedStudy]> {
        self.studies.as_deref()
    }
}

#[derive(Default)]
pub(super) struct Studies {
    /// By name: the text that the file should still hold, and the study that is yet to be written.
    pending: BTreeMap<String, (String, SavedStudy)>,
}

impl Studies {
    pub(super) async fn serve<S: FileSystem>(&mut self, files: &mut Files<S>, request: StudyRequest) {
        match request {
            StudyRequest::Save { name, before, ogn } => {
                let before = self.pending.remove(&name).map_or(before, |(earliest, _)| earliest);
                self.pending.insert(name.clone(), (before, study::dated_now(name, ogn)));
            }
            StudyRequest::Delete(name) => {
                self.pending.remove(&name);
                if let Ok(Some(_)) = files.inspect(&path(&name), MAX_BYTES, study::read).await {
                    files.remove(&path(&name)).await.ok();
                }
            }
            StudyRequest::List => {
                let studies = self.all(files).await;
                files.report(super::worker::Report::Studies(studies));
            }
        }
    }

    pub(super) async fn write_pending<S: FileSystem>(&mut self, files: &mut Files<S>) {
        for (name, (before, saved)) in std::mem::take(&mut self.pending) {
            if write(files, &before, &saved).await.is_err() {
                self.pending.insert(name, (before, saved));
            }
        }
    }

    /// Every study, latest first. It includes those that could not be written.
    async fn all<S: FileSystem>(&self, files: &mut Files<S>) -> Vec<SavedStudy> {
        let mut all = Vec::from_iter(self.pending.values().map(|(_, saved)| saved.clone()));
        for path in files.system.list(STUDIES).await.unwrap_or_default() {
            let Some(name) = name_in(&path).filter(|&name| !self.pending.contains_key(name)) else { continue };
            let found = files.load(&path, MAX_BYTES, study::read).await.ok().flatten();
            all.extend(found.map(|found| SavedStudy { name: name.into(), ..found }));
        }
        all.sort_by(|a, b| (b.date, &b.name).cmp(&(a.date, &a.name)));
        all
    }

    pub(super) async fn export<S: FileSystem>(&self, files: &mut Files<S>) -> Vec<(String, Vec<u8>)> {
        self.all(files).await.iter().map(|saved| (path(&saved.name), study::write(saved).into_bytes())).collect()
    }

    /// Adds each study that this device does not have word for word, and returns how many that was.
    pub(super) async fn import<S: FileSystem>(
        &self,
        files: &mut Files<S>,
        theirs: &[SavedStudy],
    ) -> Result<usize, Failed> {
        let (here, mut added) = (self.all(files).await, 0);
        for saved in theirs.iter().filter(|saved| here.iter().all(|own| own.ogn != saved.ogn)) {
            files.write(&path(&new_study_name()), &study::write(saved)).await?;
            added += 1;
        }
        Ok(added)
    }
}

async fn write<S: FileSystem>(files: &mut Files<S>, before: &str, saved: &SavedStudy) -> Result<(), Failed> {
    let found = files.inspect(&path(&saved.name), MAX_BYTES, study::read).await?;
    if found.is_some_and(|found| found.ogn != before && found.ogn != saved.ogn) {
        files.rename(&path(&saved.name), &path(&new_study_name())).await?;
    }
    files.write(&path(&saved.name), &study::write(saved)).await
}
