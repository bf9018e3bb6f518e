//! The game in a web page: what it does there in place of a disk, a window and a command line.

mod inspect;
mod packs;
mod page;
mod sound;

pub(super) use page::{ask_for_clipboard, take_clipboard};
pub(super) use sound::decode_sound;

use self::packs::Deliveries;
use self::page::News;
use super::input::Device;
use super::prelude::*;
use super::stage::Art;
use super::wardrobe::Wardrobe;
use crate::launch::Launch;
use crate::store::Speed;

/// A screen finds out in its first frames which pictures it needs.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    if page::is_touch_screen() {
        app.world_mut().resource_mut::<Input>().device = Device::Touch;
    }
    app.add_plugins((inspect::plugin, packs::plugin, sound::plugin));
    app.add_systems(Update, (wait_while_hidden, read_news).in_set(Beat::Sense).after(super::pace::tick));
    app.add_systems(Update, follow_fullscreen_setting.in_set(Beat::Finish));
    app.add_systems(PostUpdate, reveal_when_ready.run_if(not(resource_exists::<Revealed>)));
    // Nothing on the web quits, so this is the renderer giving up.
    app.add_systems(Last, page::crash.run_if(on_message::<AppExit>));
}

/// The page's address stands in for the command line.
pub(super) fn with_page_options(launch: Launch) -> Launch {
    let speeds = [("normal", Speed::Normal), ("fast", Speed::Fast), ("instant", Speed::Instant)];
    let speed = page::option("speed").and_then(|name| speeds.into_iter().find(|(known, _)| *known == name));
    Launch {
        pack: page::option("pack"),
        size: Some((page::canvas_width().max(1), page::canvas_height().max(1))),
        mute: page::option("mute").is_some(),
        speed: speed.map(|(_, speed)| speed),
        seed: page::option("seed").and_then(|seed| seed.parse().ok()),
        ..launch
    }
}

/// Has a tapped text field edited in a field of the page, which brings up a phone's keyboard.
pub(super) fn type_by_touch(label: &str, text: &mut String, hint: &str, limit: usize, tapped: bool) {
    if tapped {
        page::open_field(label, text, hint, limit);
    }
    if let Some(typed) = page::take_typed(label) {
        *text = typed.chars().take(limit).collect();
    }
}

/// The loading screen has gone.
#[derive(Resource)]
struct Revealed;

fn reveal_when_ready(
    mut commands: Commands,
    (art, deliveries, storage): (Res<Art>, Res<Deliveries>, Res<Storage>),
    (screen, pace): (Res<State<Screen>>, Res<Pace>),
    mut settled: Local<u8>,
) {
    let is_ready = *screen.get() != Screen::Loading && deliveries.allow_dressing(&storage) && !art.is_loading();
    *settled = if is_ready { *settled + 1 } else { 0 };
    if is_ready {
        pace.stir();
    }
    if *settled == FRAMES_TO_SETTLE {
        commands.insert_resource(Revealed);
        page::reveal();
    }
}

/// A hidden tab still gets a frame now and then, in which the computer would play on unseen.
fn wait_while_hidden(mut pace: ResMut<Pace>) {
    if page::is_hidden() {
        pace.game = 0.0;
    }
}

fn read_news(
    (mut deliveries, mut wardrobe): (ResMut<Deliveries>, ResMut<Wardrobe>),
    (mut storage, mut toasts, pace): (ResMut<Storage>, ResMut<Toasts>, Res<Pace>),
) {
    while let Some(news) = page::next_news().or_else(|| deliveries.next_news()) {
        pace.stir();
        let outcome = match news {
            News::Zip(id, zip) => wardrobe.shelf.add_zip(&id, zip).map(|()| wardrobe.reopen()),
            News::Picked(name, zip) => deliveries.install(&name, zip, &mut wardrobe).map(|id| {
                toasts.note(format!("The pack {id} is installed."));
                storage.change(|settings| settings.pack = id);
            }),
            News::Delivered => {
                deliveries.sources_awaited -= 1;
                Ok(())
            }
            News::Fullscreen(on) => {
                storage.change(|settings| settings.fullscreen = on);
                Ok(())
            }
            News::Trouble(why) => Err(why),
        };
        outcome.unwrap_or_else(|why| toasts.warn(why));
    }
}

fn follow_fullscreen_setting(mut storage: ResMut<Storage>, mut applied: Local<Option<bool>>) {
    let wanted = storage.settings().fullscreen;
    match *applied {
        // A page may not fill the screen unasked, so the setting does not outlast a visit.
        None if storage.is_loaded() => {
            storage.change(|settings| settings.fullscreen = false);
            *applied = Some(false);
        }
        Some(before) if before != wanted => {
            page::set_fullscreen(wanted);
            *applied = Some(wanted);
        }
        _ => {}
    }
}
