//! Downloads the chosen language, and keeps the page's own text and title in that language.

use std::sync::{Arc, Mutex};

use super::page;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use crate::app::pack::{ActiveLanguage, InstalledLanguages};

pub(super) fn plugin(app: &mut App) {
    // News comes in a hidden tab too, where no frame runs, so its title is translated beforehand.
    let title = Arc::new(Mutex::new(String::new()));
    let (ready, mut games) = (title.clone(), app.world_mut().resource_mut::<DistantGames>());
    games.on_news(move |is_waiting| page::set_title(ready.lock().ok().filter(|_| is_waiting).as_deref().cloned()));
    let translate = move |language: Res<ActiveLanguage>| {
        title.lock().into_iter().for_each(|mut title| *title = language.say(&say!("title-your-turn")));
    };
    let systems =
        (download_language, (translate, set_language).run_if(resource_changed::<ActiveLanguage>), follow_title);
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

fn follow_title(window: Single<&Window>, language: Res<ActiveLanguage>, mut shown: Local<String>) {
    if *shown != window.title {
        shown.clone_from(&window.title);
        page::set_title(Some(shown.clone()).filter(|title| *title != language.say(&say!("app-title"))));
    }
}
