//! Opens the pack again when one of its files is saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::active::{ActivePack, InstalledPacks, open_chosen_pack};
use crate::app::base::prelude::*;

/// An editor saves in several steps, so the files must have been left alone for this long.
const QUIET_SECONDS: f64 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watch>();
    let systems = (reopen_after_changes.before(open_chosen_pack), watch_pack.after(open_chosen_pack));
    app.add_systems(Update, systems.in_set(AppSystems::LoadPack));
}

#[derive(Resource, Default)]
struct Watch {
    watcher: Option<RecommendedWatcher>,
    changed: Arc<AtomicBool>,
    changed_at: Option<f64>,
}

fn reopen_after_changes(mut watch: ResMut<Watch>, mut installed: ResMut<InstalledPacks>, clock: Res<Clock>) {
    if watch.changed.swap(false, Ordering::Relaxed) {
        watch.changed_at = Some(clock.now);
    }
    if watch.changed_at.is_some() {
        clock.keep_awake();
    }
    if watch.changed_at.take_if(|at| clock.now - *at > QUIET_SECONDS).is_some() {
        installed.reopen();
    }
}

fn watch_pack(
    mut watch: ResMut<Watch>,
    mut toasts: ResMut<Toasts>,
    pack: Res<ActivePack>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    if !pack.is_changed() {
        return;
    }
    let (changed, event_loop) = (Arc::clone(&watch.changed), event_loop.map(|event_loop| (*event_loop).clone()));
    let on_change = move || {
        changed.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &event_loop {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
    };
    match start_watching(pack.watch(), on_change) {
        Ok(watcher) => watch.watcher = Some(watcher),
        Err(why) => toasts.warn(say!("pack-not-watched", why = why.to_string())),
    }
}

fn start_watching(
    files: crate::packs::Watch,
    on_change: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let ours = files.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Our own reading is reported too.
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
