//! Downloads the chosen language, and keeps the page's own text and title in that language.

use super::page;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use crate::app::pack::{ActiveLanguage, InstalledLanguages};

pub(super) fn plugin(app: &mut App) {
    let mut games = app.world_mut().resource_mut::<DistantGames>();
    games.on_news(|is_waiting| page::set_title(is_waiting.then(|| say!("title-your-turn"))));
    let systems = (download_language, set_language.run_if(resource_changed::<ActiveLanguage>), follow_title);
    app.add_systems(Update, systems.chain().in_set(AppSystems::WritePlatform));
}

fn download_language(installed: Res<InstalledLanguages>, mut asked: Local<Vec<String>>) {
    if let Some(code) = installed.awaited.as_ref().filter(|code| !asked.contains(code)) {
        page::download_language(code);
        asked.push(code.clone());
    }
}

fn set_language(language: Res<ActiveLanguage>, installed: Res<InstalledLanguages>, preferences: Res<Preferences>) {
    if preferences.are_loaded() && installed.awaited.is_none() {
        page::set_language(&language.code, &preferences.language);
    }
}

fn follow_title(window: Single<&Window>, mut shown: Local<String>) {
    if *shown != window.title {
        shown.clone_from(&window.title);
        page::set_title(Some(shown.clone()).filter(|title| *title != say!("app-title")));
    }
}
