//! The settings, and the keys that change them from anywhere.

use super::add_menu;
use crate::app::prelude::*;
use crate::app::table::name_fields;
use crate::store::{Settings, Speed};

const SPEEDS: [Speed; 3] = [Speed::Normal, Speed::Fast, Speed::Instant];

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Settings, draw_settings);
    app.add_systems(Update, follow_shortcuts.in_set(Beat::Leftovers));
}

fn draw_settings(mut gui: Gui, mut nav: Nav, mut storage: ResMut<Storage>) {
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let mut closed = false;
    storage.change(|settings| {
        closed = gui.menu().dialog("Settings", 900.0, |pen| {
            pen.start_on("Sound");
            pen.beside(|pen, side| {
                if side == 0 {
                    let mut audible = !settings.muted;
                    pen.switch("Sound", &mut audible);
                    settings.muted = !audible;
                    pen.slider("Effects", &mut settings.effects_volume, (0.0..=1.0, 0.05), percent);
                    pen.slider("Music", &mut settings.music_volume, (0.0..=1.0, 0.05), percent);
                    pen.choice("Speed", &mut settings.speed, &SPEEDS, |speed| format!("{speed:?}"));
                    pen.switch("Reduced motion", &mut settings.reduced_motion);
                    let (least, most) = Settings::INTERFACE_SIZES.into_inner();
                    let sizes: Vec<f32> = ((least * 10.0).round() as u8..=(most * 10.0).round() as u8)
                        .map(|n| f32::from(n) / 10.0)
                        .collect();
                    pen.choice("Interface size", &mut settings.interface_size, &sizes, |&size| percent(size));
                } else {
                    pen.switch("Fullscreen", &mut settings.fullscreen);
                    for (label, value, menu) in [("Pack", "Art and sound", Menu::Packs), ("Keys", "Change", Menu::Keys)]
                    {
                        if pen.entry(label, label, value) {
                            nav.open(menu);
                        }
                    }
                    name_fields(pen, settings.names.iter_mut());
                }
            });
        });
    });
    if closed {
        nav.back();
    }
}

fn follow_shortcuts(mut input: ResMut<Input>, mut storage: ResMut<Storage>, mut toasts: ResMut<Toasts>) {
    if input.take(Action::Sound) {
        storage.change(|settings| settings.muted = !settings.muted);
        toasts.note(if storage.settings().muted { "Sound off" } else { "Sound on" });
    } else if input.take(Action::Speed) {
        let next = SPEEDS.iter().position(|&speed| speed == storage.settings().speed).map_or(0, |index| index + 1);
        storage.change(|settings| settings.speed = SPEEDS[next % SPEEDS.len()]);
        toasts.note(format!("Speed: {:?}", storage.settings().speed));
    } else if input.take(Action::Fullscreen) {
        storage.change(|settings| settings.fullscreen = !settings.fullscreen);
    }
}
