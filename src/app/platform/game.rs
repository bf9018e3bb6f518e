//! Puts the layers together.

use crate::app::base::prelude::*;
use crate::app::{animation, audio, base, distant, games, input, pack, scene, screens, shows, table, turns, tutor, ui};
use crate::launch::Launch;

/// Everything but the window, the renderer and the sound device, so that tests run the same game.
pub(crate) fn add_game(app: &mut App, launch: Launch, system_languages: Vec<String>) {
    let data_folder = base::data_folder(&launch).ok();
    let languages = pack::InstalledLanguages::new(data_folder.as_deref(), system_languages);
    app.insert_resource(pack::ActiveLanguage::new(languages.library.open(pips_packs::ENGLISH)))
        .insert_resource(languages);
    base::add_to(app, &launch);
    app.insert_resource(pack::InstalledPacks::new(data_folder.as_deref()));
    app.insert_resource(turns::Seeds(launch.seed));
    app.insert_resource(screens::FirstScreen(launch.opening));
    app.add_plugins((pack::plugin, input::plugin, audio::plugin, animation::plugin, scene::plugin, ui::plugin));
    app.add_plugins((shows::plugin, turns::plugin, distant::plugin, table::plugin, tutor::plugin));
    app.add_plugins((games::plugin, screens::plugin));
    base::run_on_one_thread(app);
}
