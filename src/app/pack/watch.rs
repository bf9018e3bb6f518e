//! Opens the pack or the language again when one of its files is saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::active::{ActivePack, InstalledPacks, open_chosen_pack};
use super::language::{ActiveLanguage, InstalledLanguages, open_chosen_language};
use crate::app::base::prelude::*;

/// An editor saves in several steps, so the files must have been left alone for this long.
const QUIET_SECONDS: f64 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Watch::<ActivePack>::new(|pack| pack.watch()));
    let systems = (reopen_pack.before(open_chosen_pack), watch_files::<ActivePack>.after(open_chosen_pack));
    app.add_systems(Update, systems.in_set(AppSystems::LoadPack));

    app.insert_resource(Watch::<ActiveLanguage>::new(|language| language.watch()));
    let systems =
        (reopen_language.before(open_chosen_language), watch_files::<ActiveLanguage>.after(open_chosen_language));
    app.add_systems(Update, systems.in_set(AppSystems::LoadLanguage));
}

#[derive(Resource)]
struct Watch<Open: Resource> {
    files_of: fn(&Open) -> pips_packs::Watch,
    watcher: Option<RecommendedWatcher>,
    changed: Arc<AtomicBool>,
    changed_at: Option<f64>,
}

impl<Open: Resource> Watch<Open> {
    fn new(files_of: fn(&Open) -> pips_packs::Watch) -> Self {
        Self { files_of, watcher: None, changed: Arc::default(), changed_at: None }
    }

    fn take_change(&mut self, clock: &Clock) -> bool {
        if self.changed.swap(false, Ordering::Relaxed) {
            self.changed_at = Some(clock.now);
        }
        if self.changed_at.is_some() {
            clock.keep_awake();
        }
        self.changed_at.take_if(|at| clock.now - *at > QUIET_SECONDS).is_some()
    }
}

fn reopen_pack(mut watch: ResMut<Watch<ActivePack>>, mut installed: ResMut<InstalledPacks>, clock: Res<Clock>) {
    if watch.take_change(&clock) {
        installed.reopen();
    }
}

fn reopen_language(
    mut watch: ResMut<Watch<ActiveLanguage>>,
    mut installed: ResMut<InstalledLanguages>,
    clock: Res<Clock>,
) {
    if watch.take_change(&clock) {
        installed.reopen();
    }
}

fn watch_files<Open: Resource>(
    mut watch: ResMut<Watch<Open>>,
    mut toasts: ResMut<Toasts>,
    open: Res<Open>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    if !open.is_changed() {
        return;
    }
    let (changed, event_loop) = (Arc::clone(&watch.changed), event_loop.map(|event_loop| (*event_loop).clone()));
    let on_change = move || {
        changed.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &event_loop {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
    };
    match start_watching((watch.files_of)(&open), on_change) {
        Ok(watcher) => watch.watcher = Some(watcher),
        Err(why) => toasts.warn(say!("pack-not-watched", why = why.to_string())),
    }
}

fn start_watching(
    files: pips_packs::Watch,
    on_change: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let ours = files.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The game's own reads raise events too, so those are ignored.
        let change = event.ok().filter(|event| !matches!(event.kind, EventKind::Access(_)));
        if change.is_some_and(|change| change.paths.iter().any(|path| ours.concerns(path))) {
            on_change();
        }
    })?;
    for folder in &files.folders {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for tree in &files.trees {
        watcher.watch(tree, RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}
