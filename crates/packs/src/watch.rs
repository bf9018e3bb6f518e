//! Which folders to watch for the sake of a pack or a language, and which changes in them matter.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::pack::Pack;
use super::text::is_junk_file;

/// The paths to watch. They depend on what exists on the disk, so build a new `Watch` each time the pack is opened.
#[derive(Clone, Debug)]
pub struct Watch {
    /// The pack folders, to watch recursively.
    pub trees: BTreeSet<PathBuf>,
    /// The folders to watch non-recursively. A file is watched through its folder, because editors save by replacing
    /// it. A missing path is watched through its nearest existing ancestor.
    pub folders: BTreeSet<PathBuf>,
    wanted: Vec<PathBuf>,
}

impl Pack {
    pub fn watch(&self) -> Watch {
        Watch::over(&self.watched)
    }
}

impl Watch {
    pub(super) fn over(paths: &[PathBuf]) -> Self {
        let wanted: Vec<_> = paths.iter().filter_map(|path| real_path(path)).collect();
        let trees: BTreeSet<_> = wanted.iter().filter(|path| path.is_dir()).cloned().collect();
        let holders = wanted.iter().filter_map(|path| path.ancestors().skip(1).find(|folder| folder.is_dir()));
        let folders = holders.filter(|folder| !trees.iter().any(|tree| folder.starts_with(tree)));
        Self { folders: folders.map(Path::to_owned).collect(), trees, wanted }
    }

    /// Whether to open the pack again, now that this path in a watched folder was written, made, moved or removed.
    pub fn concerns(&self, changed: &Path) -> bool {
        let is_watched_folder = self.folders.contains(changed);
        self.wanted.iter().any(|wanted| match changed.strip_prefix(wanted) {
            Ok(inside) => !inside.iter().any(|part| is_junk_file(&part.to_string_lossy())),
            // Some systems report a folder for a change to anything in it.
            Err(_) => wanted.starts_with(changed) && !(is_watched_folder && changed.is_dir()),
        })
    }
}

/// Resolves symbolic links, since file events use resolved paths. It works even if the path does not exist yet.
fn real_path(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors().find_map(|there| {
        let mut real = there.canonicalize().ok()?;
        real.extend(path.strip_prefix(there).ok()?);
        Some(real)
    })
}
