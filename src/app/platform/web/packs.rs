//! Packs that are not in the program: most of the default one, the other built-in ones, and the player's own.

use async_channel::{Receiver, Sender};
use wasm_bindgen_futures::spawn_local;

use super::page::{self, PageEvent};
use crate::app::base::prelude::*;
use crate::app::pack::InstalledPacks;
use crate::app::screens::{PackChanged, PickPack, SupportsFileDrop};
use pips_packs::{DEFAULT_PACK, Library};
use pips_store::{forget_pack, keep_pack, kept_packs, read_pack};

pub(super) fn plugin(app: &mut App) {
    let (outbox, news) = async_channel::unbounded();
    spawn_local(read_kept_packs(outbox.clone()));
    // The two sources of packs are the site and the browser's database.
    app.insert_resource(Downloads { outbox, news, sources_awaited: 2, has_tables: false, lacks_language: false });
    app.insert_resource(SupportsFileDrop(true));
    let is_here = |downloads: Res<Downloads>, preferences: Res<Preferences>| downloads.include(&preferences.pack);
    app.configure_sets(Update, AppSystems::LoadPack.run_if(is_here));
    let systems = (start_downloads, page::pick_pack.run_if(on_message::<PickPack>), store_changed_packs);
    app.add_systems(Update, systems.chain().in_set(AppSystems::WritePlatform));
}

/// The loading screen has gone.
#[derive(Resource)]
pub(super) struct Revealed;

#[derive(Resource)]
pub(super) struct Downloads {
    outbox: Sender<PageEvent>,
    news: Receiver<PageEvent>,
    pub(super) sources_awaited: u8,
    /// Whether the pictures and sounds that crates/packs/tables.txt names have come.
    pub(super) has_tables: bool,
    /// The chosen language could not be fetched, so the game starts without it.
    pub(super) lacks_language: bool,
}

impl Downloads {
    pub(super) fn next_news(&self) -> Option<PageEvent> {
        self.news.try_recv().ok()
    }

    /// Whether `pack` can be opened yet. Any pack but the default may still be downloading, or extend one that is.
    pub(super) fn include(&self, pack: &str) -> bool {
        self.sources_awaited == 0 || pack == DEFAULT_PACK
    }

    pub(super) fn suffice_for(&self, screen: Screen, menu: Menu) -> bool {
        match menu {
            // These menus are mostly rivals' portraits, which come with the last download.
            Menu::Rivals | Menu::NewCup | Menu::Cup => self.sources_awaited == 0,
            _ => self.has_tables || matches!(screen, Screen::Loading | Screen::Launcher),
        }
    }

    /// Adds a player's zip, stores it for later visits, and returns its id. It never replaces another pack.
    pub(super) fn add_copy(&self, library: &mut Library, name: &str, zip: Vec<u8>) -> Result<String, Message> {
        library.add_copy(name, zip.clone()).map(|id| self.keep(id, zip))
    }

    fn keep(&self, id: String, zip: Vec<u8>) -> String {
        let name = id.clone();
        self.report_trouble(async move { keep_pack(&name, &zip).await.map_err(|why| say!("pack-not-kept", why)) });
        id
    }

    fn report_trouble(&self, work: impl Future<Output = Result<(), Message>> + 'static) {
        let outbox = self.outbox.clone();
        spawn_local(async move {
            if let Err(trouble) = work.await {
                outbox.try_send(PageEvent::Trouble(trouble)).ok();
            }
        });
    }
}

async fn read_kept_packs(outbox: Sender<PageEvent>) {
    for name in kept_packs().await {
        let news = read_pack(&name).await.map_or_else(PageEvent::Trouble, |zip| PageEvent::Zip(name, zip));
        outbox.try_send(news).ok();
    }
    outbox.try_send(PageEvent::Delivered).ok();
}

fn store_changed_packs(
    mut changes: MessageReader<PackChanged>,
    mut toasts: ResMut<Toasts>,
    installed: Res<InstalledPacks>,
    downloads: Res<Downloads>,
) {
    for id in changes.read().map(|PackChanged(id)| id.clone()) {
        match installed.library.whole_zip(&id) {
            Some(Ok(zip)) => drop(downloads.keep(id, zip)),
            Some(Err(why)) => toasts.warn(say!("pack-not-kept", why)),
            None => downloads.report_trouble(async move { forget_pack(&id).await }),
        }
    }
}

/// The packs wait until the first screen is up, so as not to compete for bandwidth, unless that screen needs them.
fn start_downloads(
    revealed: Option<Res<Revealed>>,
    (downloads, preferences, screen): (Res<Downloads>, Res<Preferences>, Res<State<Screen>>),
    mut started: Local<bool>,
) {
    let are_needed = preferences.pack != DEFAULT_PACK || !downloads.suffice_for(*screen.get(), Menu::None);
    if !*started && (revealed.is_some() || are_needed) {
        *started = true;
        page::download_packs();
    }
}
