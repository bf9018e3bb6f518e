//! Packs that are not in the program: the other built-in ones, and the player's own.

use async_channel::{Receiver, Sender};
use wasm_bindgen_futures::spawn_local;

use super::page::{self, News};
use crate::app::base::prelude::*;
use crate::app::pack::InstalledPacks;
use crate::app::screens::{PickPack, TakesDrops};
use crate::packs::{BUILT_IN, DEFAULT_PACK};
use crate::store::{keep_pack, kept_packs, read_pack};

pub(super) fn plugin(app: &mut App) {
    let (outbox, news) = async_channel::unbounded();
    spawn_local(read_kept_packs(outbox.clone()));
    // The site and the browser's database.
    app.insert_resource(Deliveries { outbox, news, sources_awaited: 2 }).insert_resource(TakesDrops(true));
    let is_here = |deliveries: Res<Deliveries>, preferences: Res<Preferences>| deliveries.include(&preferences.pack);
    app.configure_sets(Update, AppSystems::LoadPack.run_if(is_here));
    let systems = (start_downloads, page::pick_pack.run_if(on_message::<PickPack>));
    app.add_systems(Update, systems.in_set(AppSystems::WritePlatform));
}

/// The loading screen has gone.
#[derive(Resource)]
pub(super) struct Revealed;

#[derive(Resource)]
pub(super) struct Deliveries {
    outbox: Sender<News>,
    news: Receiver<News>,
    pub(super) sources_awaited: u8,
}

impl Deliveries {
    pub(super) fn next_news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Any pack but the default may still be on its way, or extend one that is.
    pub(super) fn include(&self, pack: &str) -> bool {
        self.sources_awaited == 0 || pack == DEFAULT_PACK
    }

    /// Adds a player's zip, keeps it for later visits in place of any of its name, and returns its id.
    pub(super) fn install(
        &self,
        file_name: &str,
        zip: Vec<u8>,
        installed: &mut InstalledPacks,
    ) -> Result<String, String> {
        let id = pack_id(file_name);
        installed.library.add_zip(&id, zip.clone())?;
        installed.reopen();
        let (name, outbox) = (id.clone(), self.outbox.clone());
        spawn_local(async move {
            if let Err(why) = keep_pack(&name, &zip).await {
                outbox.try_send(News::Trouble(say!("pack-not-kept", why))).ok();
            }
        });
        Ok(id)
    }
}

/// The file's name without its ending. It is never the id of a built-in pack, which the zip would be mixed into.
fn pack_id(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).trim();
    match stem {
        "" => "pack".into(),
        _ if BUILT_IN.iter().any(|id| id.eq_ignore_ascii_case(stem)) => format!("{stem}-2"),
        _ => stem.into(),
    }
}

async fn read_kept_packs(outbox: Sender<News>) {
    for name in kept_packs().await {
        let news = read_pack(&name).await.map_or_else(News::Trouble, |zip| News::Zip(name, zip));
        outbox.try_send(news).ok();
    }
    outbox.try_send(News::Delivered).ok();
}

/// The launcher does not share the line with them, unless it needs one of them.
fn start_downloads(revealed: Option<Res<Revealed>>, preferences: Res<Preferences>, mut started: Local<bool>) {
    if !*started && (revealed.is_some() || preferences.pack != DEFAULT_PACK) {
        *started = true;
        page::download_packs();
    }
}
