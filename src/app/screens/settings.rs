//! The settings, and the keys that change them from anywhere.

use crate::app::table::name_fields;
use crate::app::turns::prelude::*;
use pips_store::Speed;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Settings, draw_settings);
    app.add_systems(Update, follow_shortcuts.in_set(AppSystems::GlobalKeys));
}

fn draw_settings(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    language: Res<ActiveLanguage>,
) {
    let closed = interface.menu().dialog(&say!("settings-title"), 900.0, |gui| {
        gui.start_on("sound");
        gui.beside(|gui, side| match side {
            0 => {
                // The language comes first, so that somebody who cannot read the current language can find it.
                if gui.entry("language", &say!("language-title"), &language.name) {
                    nav.open(Menu::Language);
                }
                draw_sound_and_picture(gui, &mut preferences);
            }
            _ => draw_players_and_menus(gui, &mut preferences, &mut nav),
        });
    });
    if closed {
        nav.back();
    }
}

fn draw_sound_and_picture(gui: &mut Gui, settings: &mut Settings) {
    let percent = |share: f32| pips_words::percentage(share.into(), 0);
    settings.muted ^= gui.switch("sound", &say!("settings-sound"), &mut !settings.muted);
    gui.slider("effects", &say!("settings-effects"), &mut settings.effects_volume, (0.0..=1.0, 0.05), percent);
    gui.slider("music", &say!("settings-music"), &mut settings.music_volume, (0.0..=1.0, 0.05), percent);
    gui.choice("speed", &say!("settings-speed"), &mut settings.speed, &Speed::ALL, |speed| speed.title());
    gui.switch("motion", &say!("settings-reduced-motion"), &mut settings.reduced_motion);
    let (least, most) = Settings::INTERFACE_SIZES.into_inner();
    let tenths = (least * 10.0).round() as u8..=(most * 10.0).round() as u8;
    let sizes: Vec<f32> = tenths.map(|tenths| f32::from(tenths) / 10.0).collect();
    gui.choice("size", &say!("settings-interface-size"), &mut settings.interface_size, &sizes, |&size| percent(size));
    gui.switch("fullscreen", &say!("settings-fullscreen"), &mut settings.fullscreen);
}

fn draw_players_and_menus(gui: &mut Gui, settings: &mut Settings, nav: &mut Nav) {
    gui.switch("vibration", &say!("settings-vibration"), &mut settings.vibration);
    gui.switch("coach", &say!("settings-coach"), &mut settings.coach);
    gui.switch("remarks", &say!("settings-remarks"), &mut settings.remarks);
    if gui.entry("pack", &say!("settings-pack"), &say!("settings-pack-note")) {
        nav.open(Menu::Packs);
    }
    if gui.entry("keys", &say!("keys-title"), &say!("settings-keys-note")) {
        nav.open(Menu::Keys);
    }
    if gui.entry("data", &say!("data-title"), &say!("settings-data-note")) {
        nav.open(Menu::Data);
    }
    name_fields(gui, settings.names.iter_mut());
}

fn follow_shortcuts(mut input: ResMut<Input>, mut preferences: ResMut<Preferences>, mut toasts: ResMut<Toasts>) {
    if input.take(Action::Sound) {
        preferences.muted ^= true;
        toasts.note(if preferences.muted { say!("sound-off") } else { say!("sound-on") });
    } else if input.take(Action::Speed) {
        let next = Speed::ALL.iter().position(|&speed| speed == preferences.speed).map_or(0, |index| index + 1);
        preferences.speed = Speed::ALL[next % Speed::ALL.len()];
        toasts.note(say!("speed-now", speed = preferences.speed.title()));
    } else if input.take(Action::Fullscreen) {
        preferences.fullscreen ^= true;
    }
}
