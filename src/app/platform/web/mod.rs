//! The game in a web page: what it does there in place of a disk, a window and a command line.

mod inspect;
mod packs;
mod page;
mod sound;

use self::packs::{Deliveries, Revealed};
use self::page::News;
use crate::app::base::prelude::*;
use crate::app::base::{AskForClipboard, CopyText, Pasted};
use crate::app::input::{Device, Input, TouchField};
use crate::app::pack::{InstalledPacks, Pictures};
use crate::launch::{Launch, Opening};
use crate::rules::Variant;
use crate::store::Speed;

/// A screen finds out in its first frames which pictures it needs.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    let mut input = app.world_mut().resource_mut::<Input>();
    input.touch_keyboard = Some(type_by_touch);
    if page::is_touch_screen() {
        input.device = Device::Touch;
    }
    app.add_plugins((inspect::plugin, packs::plugin, sound::plugin));
    app.add_systems(Update, (wait_while_hidden, read_news).chain().in_set(AppSystems::ReadPlatform));
    app.add_systems(Update, (follow_fullscreen_setting, serve_clipboard).in_set(AppSystems::WritePlatform));
    app.add_systems(PostUpdate, reveal_when_ready.run_if(not(resource_exists::<Revealed>)));
    // Nothing on the web quits, so this is the renderer giving up.
    app.add_systems(Last, page::crash.run_if(on_message::<AppExit>));
}

/// The page's address stands in for the command line.
pub(super) fn with_page_options(launch: Launch) -> Launch {
    let game = || Some(Opening::Game(Variant::named(&page::option("game")?)?.game()));
    Launch {
        opening: page::option("review").map(Opening::Review).or_else(game).unwrap_or_default(),
        pack: page::option("pack"),
        size: Some((page::canvas_width().max(1), page::canvas_height().max(1))),
        mute: page::option("mute").is_some(),
        speed: page::option("speed").and_then(|name| Speed::named(&name)),
        seed: page::option("seed").and_then(|seed| seed.parse().ok()),
        ..launch
    }
}

/// Has a tapped text field edited in a field of the page, which brings up a phone's keyboard.
fn type_by_touch(TouchField { id, label, text, hint, limit, tapped }: TouchField) {
    if tapped {
        page::open_field(id, label, text, hint, limit);
    }
    if let Some(typed) = page::take_typed(id) {
        *text = typed.chars().take(limit).collect();
    }
}

fn serve_clipboard(mut copies: MessageReader<CopyText>, mut requests: MessageReader<AskForClipboard>) {
    copies.read().for_each(|copy| page::copy_text(&copy.text, &copy.confirmation));
    requests.read().for_each(|_| page::ask_for_clipboard());
}

fn reveal_when_ready(
    mut commands: Commands,
    pictures: Res<Pictures>,
    deliveries: Res<Deliveries>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    clock: Res<Clock>,
    mut settled: Local<u8>,
) {
    let is_ready = *screen.get() != Screen::Loading && deliveries.include(&preferences.pack) && !pictures.is_loading();
    *settled = if is_ready { *settled + 1 } else { 0 };
    if is_ready {
        clock.keep_awake();
    }
    if *settled == FRAMES_TO_SETTLE {
        commands.insert_resource(Revealed);
        page::reveal();
    }
}

/// A hidden tab still gets a frame now and then, in which the computer would play on unseen.
fn wait_while_hidden(mut clock: ResMut<Clock>) {
    if page::is_hidden() {
        clock.table_delta = 0.0;
    }
}

fn read_news(
    mut deliveries: ResMut<Deliveries>,
    mut installed: ResMut<InstalledPacks>,
    mut preferences: ResMut<Preferences>,
    mut toasts: ResMut<Toasts>,
    mut pasted: MessageWriter<Pasted>,
    clock: Res<Clock>,
) {
    while let Some(news) = page::next_news().or_else(|| deliveries.next_news()) {
        clock.keep_awake();
        match news {
            News::Zip(id, zip) => match installed.library.add_zip(&id, zip) {
                Ok(()) => installed.reopen(),
                Err(why) => toasts.warn(why),
            },
            News::Picked(name, zip) => match deliveries.install(&name, zip, &mut installed) {
                Ok(id) => {
                    toasts.note(say!("pack-installed", id));
                    preferences.pack = id;
                }
                Err(why) => toasts.warn(why),
            },
            News::Delivered => deliveries.sources_awaited -= 1,
            News::Fullscreen(on) => preferences.fullscreen = on,
            News::Pasted(text) => drop(pasted.write(Pasted(text))),
            News::Note(text) => toasts.note(text),
            News::Trouble(why) => toasts.warn(why),
        }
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
