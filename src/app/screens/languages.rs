//! The language picker.

use crate::app::pack::InstalledLanguages;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AvailableLanguages>().add_systems(OnEnter(Menu::Language), list_languages);
    add_menu(app, Menu::Language, (list_languages.run_if(resource_changed::<ActiveLanguage>), draw_languages).chain());
}

/// Each language's code, and its name in that language.
#[derive(Resource, Default)]
struct AvailableLanguages(Vec<(String, String)>);

fn list_languages(mut on_offer: ResMut<AvailableLanguages>, installed: Res<InstalledLanguages>) {
    on_offer.0 =
        installed.library.codes().into_iter().map(|code| (code.clone(), installed.library.name(&code))).collect();
}

fn draw_languages(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    on_offer: Res<AvailableLanguages>,
    (installed, language): (Res<InstalledLanguages>, Res<ActiveLanguage>),
) {
    let chosen = installed.awaited.as_ref().unwrap_or(&language.code);
    let closed = interface.menu().dialog(&say!("language-title"), 560.0, |gui| {
        for pair in on_offer.0.chunks(2) {
            let row = gui.row(50.0);
            for ((code, name), cell) in pair.iter().zip(row.columns(2, 10.0)) {
                let id = format!("/{code}");
                if gui.button(cell, Button::new(&id, name.into()).bright(code == chosen).first(code == chosen)) {
                    preferences.language.clone_from(code);
                }
            }
            gui.gap(10.0);
        }
        let mut follows = preferences.language.is_empty();
        if gui.switch("system", &say!("language-of-system"), &mut follows) {
            preferences.language = if follows { String::new() } else { chosen.clone() };
        }
        gui.paragraph(&say!("language-note"), TextStyle::SMALL);
    });
    if closed {
        nav.back();
    }
}
