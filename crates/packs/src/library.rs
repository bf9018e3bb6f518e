//! Where packs are found, and how one is stacked on those that it extends.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::files::Files;
use super::layer::Layer;
use super::manifest::{MANIFEST, NameAndLine};
use super::pack::Pack;
use super::problem::{Fault, OrReport, Problem};
use super::remarks::Remarks;

use super::scene::Scene;
use super::slots::{SceneId, ShowKind, Slot};
use super::text::{fold, is_junk_file};
use super::timeline::Timeline;
use super::{embedded, limits};
use pips_words::Message;

/// The pack that every other pack falls back to.
pub const DEFAULT_PACK: &str = "parlour";
/// The built-in packs, in the order in which the pack picker lists them.
pub const BUILT_IN: [&str; 4] = [DEFAULT_PACK, "pocket", "textmode", "high-contrast"];

#[derive(Clone)]
pub struct Library {
    /// The folder of installed packs.
    pub(super) folder: Option<PathBuf>,
    /// Folders whose `assets/packs` and `scenes`, if they have them, are read before the embedded copies.
    pub(super) checkouts: Vec<PathBuf>,
    pub(super) in_memory: BTreeMap<String, Files>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub about: Message,
}

/// A pack that has been found but not yet read.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) id: String,
    /// The pack's folder or zip. A built-in pack has a path only if a source checkout was found.
    pub(super) path: Option<PathBuf>,
    /// Its files, if they are embedded or were added in memory.
    held: Option<Files>,
}

impl Source {
    fn on_disk(id: String, path: PathBuf) -> Self {
        Self { id, path: Some(path), held: None }
    }

    pub(super) fn files(&self) -> Option<Result<Files, Fault>> {
        self.path.as_deref().map(Files::open).or_else(|| self.held.clone().map(Ok))
    }

    /// Reads the pack's copy on the disk and then its copy in memory, skipping one that is absent or unreadable.
    fn layers(&self, problems: &mut Vec<Problem>) -> Vec<Layer> {
        let on_disk = self.path.as_deref().and_then(|path| open_files(path).or_report(problems));
        let built_in = BUILT_IN.contains(&self.id.as_str());
        let copies = on_disk.into_iter().chain(self.held.clone());
        copies.filter_map(|files| Layer::read(files, built_in, problems).or_report(problems)).collect()
    }
}

pub(super) fn open_files(path: &Path) -> Result<Files, Problem> {
    Files::open(path).map_err(|fault| fault.about(say!("subject-pack")).at(path.display().to_string(), None))
}

/// The absolute path of the pack that `path` refers to. A path to a pack.ron means its folder.
pub(super) fn pack_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)) && !path.is_dir();
    path.parent().filter(|_| is_manifest).unwrap_or(&path).components().collect()
}

/// A folder's name, or a zip's name without its extension.
pub(super) fn short_name(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn checkouts() -> Vec<PathBuf> {
    let mut checkouts = Vec::new();
    if cfg!(not(target_family = "wasm")) {
        let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(PathBuf::from);
        checkouts.extend(env::current_dir().into_iter().chain(built_from));
        checkouts.dedup();
    }
    checkouts
}

impl Library {
    /// The built-in packs, and the folders and zips in `packs` under `data_dir`.
    pub fn new(data_dir: Option<&Path>) -> Self {
        Self { folder: data_dir.map(|folder| folder.join("packs")), checkouts: checkouts(), in_memory: BTreeMap::new() }
    }

    /// Adds a zipped pack in memory; the caller must reopen the pack to see the change. If `id` is a built-in pack that
    /// is partly loaded, the zip adds to its files and needs no pack.ron.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn add_zip(&mut self, id: &str, bytes: Vec<u8>) -> Result<(), Message> {
        let files = super::archive::entries(bytes).and_then(|entries| match self.built_in_files(id) {
            Some(here) => Ok(here.with(entries)),
            None => Files::new(id.to_owned(), entries),
        });
        let files = files.map_err(|fault| fault.about(say!("subject-pack")).at(id, None).message())?;
        Layer::read(files.clone(), false, &mut Vec::new()).map_err(|problem| problem.message())?;
        self.in_memory.insert(id.to_owned(), files);
        Ok(())
    }

    /// Lists the packs, built-in ones first. An unreadable pack is listed too, with the reason as its `about`.
    pub fn list(&self) -> Vec<Listing> {
        let listing = |source: Source| {
            let mut problems = Vec::new();
            let (name, about) = match source.layers(&mut problems).into_iter().next() {
                Some(layer) => (layer.manifest.name.clone(), layer.manifest.summary()),
                None => (
                    None,
                    problems.last().map(|last| say!("problem-broken-pack", problem = last.what)).unwrap_or_default(),
                ),
            };
            Listing { name: name.unwrap_or_else(|| source.id.clone()), about, id: source.id }
        };
        self.sources().into_iter().map(listing).collect()
    }

    /// Opens the pack with this id, or else at this path. Invalid parts fall back to the layer below, and are listed in
    /// `problems`.
    pub fn open(&self, name_or_path: &str) -> Pack {
        let shows = ShowKind::all().iter().map(|&kind| Timeline::path(kind));
        let files: Vec<String> = SceneId::all().iter().map(|&scene_id| Scene::path(scene_id)).chain(shows).collect();
        let scenes = self.checkouts.iter().flat_map(|root| files.iter().map(|file| root.join(file)));
        let mut stack = Stack {
            library: self,
            sources: self.sources(),
            chain: Vec::new(),
            layers: Vec::new(),
            problems: Vec::new(),
            watched: scenes.collect(),
        };
        let source = stack.find_by_name_or_path(name_or_path);
        let id = source.as_ref().map_or(name_or_path, |source| &source.id).to_owned();
        let (found, path) = (source.is_ok(), source.as_ref().ok().and_then(|source| source.path.clone()));
        let mut next = source.or_report(&mut stack.problems).and_then(|source| stack.push(source));
        let name = stack.layers.first().and_then(|layer| layer.manifest.name.clone());
        while let Some(source) = next {
            next = stack.push(source);
        }
        if !stack.chain.iter().any(|id| id == DEFAULT_PACK)
            && let Ok(default) = stack.find(DEFAULT_PACK)
        {
            stack.push(default);
        }

        let Stack { mut layers, mut problems, watched, .. } = stack;
        let mut added = BTreeSet::new();
        for layer in layers.iter_mut().rev() {
            added.extend(layer.manifest.added_sprites());
            layer.added = added.iter().copied().collect();
        }
        problems.extend(layers.iter().flat_map(|layer| layer.misspelt_sprites(&layers)));
        let remarks = layers.iter().filter_map(|layer| layer.remarks(&mut problems)).reduce(Remarks::over);
        let name = name.unwrap_or_else(|| short_name(id.as_ref()));
        Pack {
            id,
            name,
            found,
            path,
            origins: Default::default(),
            layers,
            remarks: remarks.unwrap_or_default(),
            problems,
            checkouts: self.checkouts.clone(),
            watched,
        }
    }

    /// Every pack in the library, each with an id of its own.
    pub(super) fn sources(&self) -> Vec<Source> {
        let mut sources: Vec<_> = BUILT_IN.into_iter().filter_map(|id| self.built_in(id)).collect();
        let added = self.in_memory.iter().filter(|(id, _)| !BUILT_IN.contains(&id.as_str()));
        sources.extend(added.map(|(id, files)| Source { id: id.clone(), path: None, held: Some(files.clone()) }));

        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let mut paths: Vec<_> = entries
            .filter(|entry| !is_junk_file(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .filter(|path| path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")))
            .collect();
        paths.sort();
        for path in paths {
            let name = short_name(&path);
            let taken = BUILT_IN.contains(&name.as_str()) || sources.iter().any(|source| source.id == name);
            sources.push(Source::on_disk(if taken { pack_path(&path).display().to_string() } else { name }, path));
        }
        sources
    }

    fn built_in_files(&self, id: &str) -> Option<Files> {
        BUILT_IN.contains(&id).then(|| self.in_memory.get(id).cloned().or_else(|| embedded::pack(id)))?
    }

    fn built_in(&self, id: &str) -> Option<Source> {
        let held = self.built_in_files(id)?;
        let mut on_disk = self.checkouts.iter().map(|root| root.join(embedded::PACKS).join(id));
        Some(Source { id: id.to_owned(), path: on_disk.find(|path| path.is_dir()), held: Some(held) })
    }
}

/// A pack being opened.
struct Stack<'a> {
    library: &'a Library,
    sources: Vec<Source>,
    /// The ids of the packs so far.
    chain: Vec<String>,
    layers: Vec<Layer>,
    problems: Vec<Problem>,
    watched: Vec<PathBuf>,
}

impl Stack<'_> {
    fn find(&mut self, name: &str) -> Result<Source, Fault> {
        let exact = self.sources.iter().find(|source| source.id == name);
        if let Some(source) = exact.or_else(|| self.sources.iter().find(|source| fold(&source.id) == fold(name))) {
            return Ok(source.clone());
        }
        // Watch the paths where the pack would appear, in case it is installed later.
        if let Some(folder) =
            self.library.folder.as_ref().filter(|_| !name.contains(['/', '\\']) && !is_junk_file(name))
        {
            self.watched.extend([folder.join(name), folder.join(format!("{name}.zip"))]);
        }
        Err(Fault::unknown("pack", name, self.sources.iter().map(|source| source.id.as_str())))
    }

    fn find_by_name_or_path(&mut self, name_or_path: &str) -> Result<Source, Problem> {
        self.find(name_or_path).or_else(|unknown| {
            let path = pack_path(name_or_path.as_ref());
            if let Ok(real) = path.canonicalize() {
                let is_here = |other: &PathBuf| other.canonicalize().is_ok_and(|other| other == real);
                let installed = self.sources.iter().find(|source| source.path.as_ref().is_some_and(is_here));
                return Ok(installed.cloned().unwrap_or_else(|| Source::on_disk(path.display().to_string(), path)));
            }
            self.watched.push(path);
            let no_path = Fault::new(say!("problem-no-such-path"), say!("fix-check-path"));
            let is_path = cfg!(not(target_family = "wasm")) && name_or_path.contains(['/', '\\']);
            Err(if is_path { no_path } else { unknown }.at(name_or_path, None))
        })
    }

    /// Adds a pack at the bottom of the stack, and returns the pack that it extends.
    fn push(&mut self, source: Source) -> Option<Source> {
        let top = self.layers.len();
        let layers = source.layers(&mut self.problems).into_iter();
        self.layers.extend(layers.filter_map(|layer| layer.within_pixel_limit().or_report(&mut self.problems)));
        self.watched.extend(source.path);
        self.chain.push(source.id);

        let extends = self.layers.get(top)?.manifest.extends.clone()?;
        self.parent(&extends).map_err(|fault| self.layers[top].problem(&extends, fault)).or_report(&mut self.problems)
    }

    /// Only a pack in the library can be extended: a path would let a pack read outside itself.
    fn parent(&mut self, extends: &NameAndLine) -> Result<Source, Fault> {
        let parent = self.find(extends.name.trim())?;
        let fix = || say!("fix-extend-another", name = format!("{DEFAULT_PACK:?}"));
        if self.chain.contains(&parent.id) {
            let what = say!("problem-extends-loop", chain = format!("{} → {}", self.chain.join(" → "), parent.id));
            return Err(Fault::new(what, fix()));
        }
        if self.chain.len() >= limits::CHAIN && parent.id != DEFAULT_PACK {
            return Err(Fault::new(say!("problem-extends-too-long", most = limits::CHAIN), fix()));
        }
        Ok(parent)
    }
}
