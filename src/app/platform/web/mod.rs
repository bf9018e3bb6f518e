//! The game in a web page: what it does there in place of a disk, a window and a command line.

mod distant;
mod history;
mod inspect;
mod mirror;
mod packs;
mod page;
mod sound;
mod text;
mod words;

use bevy::a11y::ActionRequest;

use self::history::GoBack;
use self::packs::{Downloads, Revealed};
use self::page::PageEvent;
use crate::app::audio::Sounds;
use crate::app::base::prelude::*;
use crate::app::base::{AskForClipboard, CopyText, Pasted, SaveFile};
use crate::app::distant::OwnServer;
use crate::app::input::{Device, Input};
use crate::app::pack::{ActiveLanguage, InstalledLanguages, Pictures};
use crate::app::screens::{Importer, PickBackup, PickFiles, PickGames};
use crate::app::ui::Drawing;
use crate::launch::{Launch, Opening};
use pips_core::rules::Variant;
use pips_online::Address;
use pips_packs::DEFAULT_PACK;
use pips_packs::backup::{Backup, is_backup};
use pips_store::Speed;

/// A screen finds out in its first frames which pictures it needs.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    if page::is_touch_screen() {
        app.world_mut().resource_mut::<Input>().device = Device::Touch;
    }
    app.add_plugins((
        distant::plugin,
        history::plugin,
        inspect::plugin,
        mirror::plugin,
        packs::plugin,
        sound::plugin,
        text::plugin,
        words::plugin,
    ));
    app.add_systems(Update, (wait_while_unseen, read_news).chain().in_set(AppSystems::ReadPlatform));
    let write = (follow_fullscreen_setting, serve_clipboard, serve_files, vibrate);
    app.add_systems(Update, write.in_set(AppSystems::WritePlatform));
    // Some browsers prompt for persistent storage, so the request waits until there is a game to lose.
    app.add_systems(OnExit(Screen::Table), page::ask_to_persist.run_if(run_once));
    app.add_systems(PostUpdate, cover_until_ready.run_if(not(resource_exists::<Revealed>)));
    app.add_systems(Update, note_late_pictures.in_set(AppSystems::Progress).ambiguous_with(AppSystems::Progress));
    // The web build never quits, so an exit means that the renderer has failed.
    app.add_systems(Last, page::crash.run_if(on_message::<AppExit>));
}

fn vibrate(sounds: Res<Sounds>, input: Res<Input>, preferences: Res<Preferences>) {
    if let Some((strength, length)) = sounds.vibration(&preferences) {
        page::vibrate(strength, length.as_millis() as u32, matches!(input.device, Device::Pad(_)));
    }
}

/// The page's address stands in for the command line.
pub(super) fn with_page_options(launch: Launch) -> Launch {
    let game = || Some(Opening::Game(Variant::named(&page::option("game")?)?));
    let join = || page::link().map(Opening::Join);
    let study = || {
        // The options are decoded, and so may hold spaces, which would end a link.
        let pair = |name| Some(format!("{name}={}", page::option(name)?.replace(' ', ",")));
        let pairs = [Some(pair("study")?), pair("position"), pair("rules")];
        Some(Opening::Study(Vec::from_iter(pairs.into_iter().flatten()).join("&")))
    };
    Launch {
        opening: page::option("review")
            .map(Opening::Review)
            .or_else(join)
            .or_else(study)
            .or_else(game)
            .unwrap_or_default(),
        pack: page::option("pack"),
        language: page::option("language"),
        size: Some((page::canvas_width().max(1), page::canvas_height().max(1))),
        mute: page::option("mute").is_some(),
        speed: page::option("speed").and_then(|name| Speed::named(&name)),
        seed: page::option("seed").and_then(|seed| seed.parse().ok()),
        ..launch
    }
}

pub(super) fn browser_languages() -> Vec<String> {
    page::browser_languages()
}

fn serve_clipboard(
    mut copies: MessageReader<CopyText>,
    mut requests: MessageReader<AskForClipboard>,
    language: Res<ActiveLanguage>,
) {
    copies.read().for_each(|copy| page::copy_text(&language.say(&copy.text), &language.say(&copy.confirmation)));
    requests.read().for_each(|_| page::ask_for_clipboard());
}

fn serve_files(
    mut picks: MessageReader<PickBackup>,
    mut slots: MessageReader<PickFiles>,
    mut games: MessageReader<PickGames>,
    mut files: MessageReader<SaveFile>,
) {
    slots.read().for_each(|_| page::pick_files());
    // Phones offer no file at all when asked for an ending that they do not know, so any file may be chosen.
    games.read().for_each(|_| page::pick_files());
    picks.read().for_each(|_| page::pick_backup());
    files.read().for_each(|file| page::save_file(&file.name, &file.bytes));
}

/// The page's loading screen stays until the first screen has its pictures and words. No later screen brings it back.
fn cover_until_ready(
    mut commands: Commands,
    mut pictures: ResMut<Pictures>,
    downloads: Res<Downloads>,
    (preferences, languages): (Res<Preferences>, Res<InstalledLanguages>),
    screen: Res<State<Screen>>,
    clock: Res<Clock>,
    mut settled: Local<u8>,
) {
    let has_pack = downloads.suffice_for(*screen.get(), Menu::None) && downloads.include(&preferences.pack);
    let has_words = languages.awaited.is_none() || downloads.lacks_language;
    let is_ready = *screen.get() != Screen::Loading && has_pack && has_words && !pictures.is_loading();
    *settled = if is_ready { *settled + 1 } else { 0 };
    if is_ready {
        clock.keep_awake();
    }
    if *settled == FRAMES_TO_SETTLE {
        commands.insert_resource(Revealed);
        // Under the loading screen a long frame did no harm, and fewer frames were quicker.
        pictures.spreads_work = true;
        page::uncover();
    }
}

/// A screen whose pictures have yet to arrive works without them, and says that they are coming.
fn note_late_pictures(drawing: Drawing, downloads: Res<Downloads>, screen: Res<State<Screen>>, menu: Res<State<Menu>>) {
    if !downloads.suffice_for(*screen.get(), *menu.get()) {
        drawing.on_top("late_pictures").progress_note(&say!("pictures-coming"), None);
    }
}

/// Stops the table's clock in a hidden tab and under the loading screen. Frames still run there, and the computer would
/// play on unseen.
fn wait_while_unseen(mut clock: ResMut<Clock>, revealed: Option<Res<Revealed>>) {
    if page::is_hidden() || revealed.is_none() {
        clock.table_delta = 0.0;
    }
}

fn read_news(
    mut downloads: ResMut<Downloads>,
    mut game: Importer,
    mut pasted: MessageWriter<Pasted>,
    mut clicks: MessageWriter<ActionRequest>,
    mut backs: MessageWriter<GoBack>,
    mut own_server: ResMut<OwnServer>,
    clock: Res<Clock>,
) {
    while let Some(news) = page::next_news().or_else(|| downloads.next_news()) {
        clock.keep_awake();
        match news {
            PageEvent::Zip(id, zip) => add_zip(&mut game, &id, zip),
            PageEvent::Tables(zip) => {
                add_zip(&mut game, DEFAULT_PACK, zip);
                downloads.has_tables = true;
            }
            PageEvent::Picked(name, bytes) if game.takes_as_games(&name) => game.open_games(bytes),
            PageEvent::Picked(name, bytes) if game.is_in_workshop() && !is_backup(&bytes) => {
                game.offer_files(Ok(vec![(name, bytes)]))
            }
            PageEvent::Picked(name, zip) if !is_backup(&zip) => {
                let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).trim();
                let added = downloads.add_copy(&mut game.installed.library, stem, zip);
                game.use_pack(added);
            }
            PageEvent::Picked(name, zip) | PageEvent::Backup(name, zip) => {
                game.import(&name, Backup::read(&zip), |library, id, zip| downloads.add_copy(library, id, zip));
            }
            PageEvent::Language(code, zip) => {
                game.languages.library.add_zip(&code, zip);
                game.languages.reopen();
            }
            PageEvent::NoLanguage => downloads.lacks_language = true,
            PageEvent::Server => own_server.0 = Address::parse(&page::address()).ok(),
            PageEvent::Delivered => downloads.sources_awaited -= 1,
            PageEvent::Clicked(id) => drop(clicks.write_batch(mirror::click(&id))),
            PageEvent::Back => drop(backs.write(GoBack)),
            PageEvent::Fullscreen(on) => game.preferences.fullscreen = on,
            PageEvent::Pasted(text) => drop(pasted.write(Pasted(text))),
            PageEvent::Note(text) => game.toasts.note(text),
            PageEvent::Trouble(why) => game.toasts.warn(why),
        }
    }
}

fn add_zip(game: &mut Importer, id: &str, zip: Vec<u8>) {
    match game.installed.library.add_zip(id, zip) {
        Ok(()) => game.installed.reopen(),
        Err(why) => game.toasts.warn(why),
    }
}

fn follow_fullscreen_setting(mut preferences: ResMut<Preferences>, mut applied: Local<Option<bool>>) {
    let wanted = preferences.fullscreen;
    match *applied {
        // A page may not fill the screen unasked, so the setting does not outlast a visit.
        None if preferences.are_loaded() => (preferences.fullscreen, *applied) = (false, Some(false)),
        Some(before) if before != wanted => {
            page::set_fullscreen(wanted);
            *applied = Some(wanted);
        }
        _ => {}
    }
}
