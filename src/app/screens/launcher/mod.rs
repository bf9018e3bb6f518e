//! The launcher: a card for each game, a line for distant games that are waiting, and everything else in a few groups.

mod cards;
mod groups;

use crate::app::distant::DistantGames;
use crate::app::turns::prelude::*;

/// The narrowest button for a distant game.
const LEAST_WIDTH: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Launcher), |mut scene: ResMut<CurrentScene>| scene.open(SceneId::LAUNCHER));
    add_screen(app, Screen::Launcher, (draw_heading, cards::draw_cards, groups::draw_buttons).chain());
    for menu in [Menu::Contests, Menu::Learn, Menu::Options] {
        add_menu(app, menu, groups::draw_group);
    }
}

/// Draws the title, and the subtitle or else a button for each distant game that fits.
fn draw_heading(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut distant: ResMut<DistantGames>,
) {
    let (mut gui, listed, mut picked) = (interface.screen("heading"), distant.listed(), None);
    draw_title(&gui);
    if listed.is_empty() {
        gui.text_at("subtitle", &say!("launcher-subtitle"), TextStyle::text, Colour::Muted);
        return;
    }
    let place = gui.nodes.rect("subtitle");
    let mut row = Rect::from_center_size(place.center(), vec2(place.width(), 48.0));
    let shown = listed.len().min(((row.width() / LEAST_WIDTH) as usize).max(1));
    let more = say!("launcher-more-games", count = listed.len() - shown);
    if shown < listed.len() && gui.button(row.cut_right(56.0).shrink2(vec2(3.0, 0.0)), Button::quiet("more", more)) {
        nav.open(Menu::Friends);
    }
    for (game, cell) in listed.iter().zip(row.columns(shown, 8.0)) {
        let (id, label) = (game.code().record_id().to_string(), join([game.title(), game.status()], " · "));
        picked = gui.button(cell, Button::quiet(&id, label).bright(game.is_own_turn())).then(|| game.code()).or(picked);
    }
    picked.into_iter().for_each(|code| super::friends::open_game(code, &mut distant, &mut nav, &mut begin));
}

/// Draws the title word by word, so that the ampersand can have the accent colour.
fn draw_title(painter: &Painter) {
    let (place, title) = (painter.nodes.get("title"), painter.say(&say!("app-title")));
    let width = |size: f32, text: &str| painter.measure(text, TextStyle::title(size), f32::INFINITY).x;
    let wanted = place.text / painter.look.size;
    let size = wanted * (place.rect.width() / width(wanted, &title)).min(1.0);
    let left = place.rect.center().x - width(size, &title) / 2.0;
    // Each word is right-aligned to the width of the title up to that word, which keeps the font's own spacing.
    let mut so_far = String::new();
    for word in title.split_inclusive(' ') {
        so_far += word;
        let room = Rect::from_x_y_ranges(left - 10.0..=left + width(size, so_far.trim_end()), place.rect.y_range());
        let colour = if word.starts_with('&') { Colour::Accent } else { Colour::Text };
        painter.silent_text(room, word.trim_end(), TextStyle::title(size).right().colour(colour));
    }
    painter.describe(place.rect, &title);
}
