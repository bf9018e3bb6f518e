//! The page on which a game is set up. `scenes/setup.ron` lays it out.

use super::header::title_bar;
use crate::app::base::add_screen;
use crate::app::base::prelude::*;
use crate::app::input::Action;
use crate::app::scene::CurrentScene;
use crate::app::turns::{About, Begin, Games, Proposal, Seeds};
use crate::app::ui::{Button, Icon, Interface, Painter, Pen, TextStyle};
use crate::rules::{RuleError, Variant};
use crate::store::Settings;

/// A game's part of the page.
pub(crate) trait SetupForm: Default + Send + 'static {
    const GAME: Game;

    /// Edits the remembered options, and says whether they make a game.
    fn draw(&mut self, pen: &mut Pen, settings: &mut Settings) -> bool;

    fn new_game(settings: &Settings, seed: u64) -> Result<Begin, RuleError>;
}

pub(crate) fn add_setup_page<F: SetupForm>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup(F::GAME)), |mut scene: ResMut<CurrentScene>| scene.open(SceneId::Setup));
    add_screen(app, Screen::Setup(F::GAME), draw_page::<F>);
}

fn draw_page<F: SetupForm>(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    mut proposal: ResMut<Proposal>,
    mut seeds: ResMut<Seeds>,
    games: Res<Games>,
    mut form: Local<F>,
) {
    let (mut pen, kind) = (interface.screen("setup"), games.get(F::GAME));
    let variant = kind.variant(&preferences);
    if setup_header(&mut pen, &mut nav, variant) {
        nav.go(Screen::Launcher);
    }
    if !pen.canvas.tall {
        draw_card(&pen, kind.card(), &kind.about(variant));
    }
    let (room, mut is_sound) = (pen.nodes.rect("form"), true);
    pen.scrolling(room, false, |pen| {
        // On a phone the picture scrolls away with the form.
        if pen.canvas.tall {
            let banner = Rect::from_min_size(pen.row(0.0).min, vec2(pen.width(), pen.nodes.rect("picture").height()));
            pen.cover_picture(banner, pen.rounding(banner).into(), kind.card());
            pen.outline(banner, pen.rounding(banner), pen.look.theme.outline, Colour::Edge);
            pen.gap(banner.height() + 12.0);
        }
        is_sound = form.draw(pen, &mut preferences);
    });
    match pen.placed_button(Button::primary("start", say!("setup-start")).key(Action::Enter)) {
        true if is_sound => proposal.make(F::new_game(&preferences, seeds.draw()).ok()),
        true => pen.sounds.play(Sound::Refuse),
        false => {}
    }
}

fn draw_card(painter: &Painter, picture: Picture, about: &About) {
    let card = painter.nodes.rect("card");
    painter.card(card);
    let rounding = painter.rounding(card) as u8;
    let corners = egui::CornerRadius { nw: rounding, ne: rounding, sw: 0, se: 0 };
    painter.cover_picture(painter.nodes.rect("picture"), corners, picture);
    painter.text_at("tagline", &about.tagline, TextStyle::title, Colour::Text);
    painter.text_at("summary", &about.summary, TextStyle::text, Colour::Muted);
}

/// The game's name, with Rules at the right. Returns whether the player wants to go back.
pub(crate) fn setup_header(pen: &mut Pen, nav: &mut Nav, variant: Variant) -> bool {
    let mut room = pen.nodes.rect("header");
    let rules = room.cut_right(if pen.canvas.tall { 62.0 } else { 108.0 });
    let back = Button::icon("back", Icon::Left, say!("go-back")).key(Action::Back);
    let back = title_bar(pen, room, [&variant.title(), &say!("setup-subtitle")], back);
    if pen.button(rules, Button::quiet("help", say!("open-rules")).key(Action::Help)) {
        nav.open(Menu::Rules(variant.game()));
    }
    back
}

/// A field for each name, from player 1's on.
pub(crate) fn name_fields<'a>(pen: &mut Pen, names: impl Iterator<Item = &'a mut String>) {
    for (seat, name) in Seat::all(Seat::MAX).zip(names) {
        if pen.field(&format!("name_{seat}"), &seat.title(), name, &say!("name-hint"), Player::MAX_NAME) {
            pen.focus_next();
        }
        if !pen.look.can_draw(name) {
            let note = say!("name-partly-drawn");
            pen.paragraph(&note, TextStyle::SMALL.colour(Colour::Loss));
        }
    }
}

/// The person with this index among the remembered names.
pub(crate) fn person(settings: &Settings, index: usize) -> Player {
    Player::human(&settings.names[index])
}
