//! A study's file: its OGN text, with a version and a date.

use serde::{Deserialize, Serialize};

use super::{VERSION, from_ron, to_ron};
use crate::SavedStudy;
use pips_core::rules::GameList;
use pips_words::Message;

/// Room for the largest game that a file can hold, even if every letter of it has to be escaped.
pub(crate) const MAX_BYTES: usize = 128 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StudyFile {
    version: u32,
    date: u64,
    ogn: String,
}

pub(crate) fn write(study: &SavedStudy) -> String {
    to_ron(&StudyFile { version: VERSION, date: study.date, ogn: study.ogn.clone() })
}

/// The study has no name, since that is the file's.
pub(crate) fn read(bytes: &[u8]) -> Result<SavedStudy, Message> {
    let StudyFile { date, ogn, .. } = from_ron(bytes, MAX_BYTES)?;
    let heading = GameList::whole(&ogn)?.headings().next().cloned().ok_or_else(|| say!("file-empty"))?;
    Ok(SavedStudy { name: String::new(), date, heading, ogn })
}

pub(crate) fn dated_now(name: String, ogn: String) -> SavedStudy {
    let heading = GameList::whole(&ogn).ok().and_then(|list| list.headings().next().cloned()).unwrap_or_default();
    SavedStudy { name, date: jiff::Timestamp::now().as_second().max(0).cast_unsigned(), heading, ogn }
}
