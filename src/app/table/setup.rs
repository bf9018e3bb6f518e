//! The page on which a game is set up. `scenes/setup.ron` lays it out.

use super::header::title_bar;
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Names, draw_names);
}

/// The form with one game's options, on the set-up page.
pub(crate) trait SetupForm: Default + Send + 'static {
    const GAME: Game;

    /// Draws the form, which edits the saved settings. Returns whether they are valid for starting a game.
    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool;

    /// The menu that was asked for in the last `draw`.
    fn wanted_menu(&self) -> Option<Menu> {
        None
    }
}

pub(crate) fn add_setup_page<F: SetupForm>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup(F::GAME)), |mut scene: ResMut<CurrentScene>| scene.open(SceneId::SETUP));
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
    let (mut gui, kind) = (interface.screen("setup"), games.get(F::GAME));
    let variant = kind.variant(&preferences);
    let header = gui.nodes.rect("header");
    if setup_header(&mut gui, &mut nav, header, variant) {
        nav.go(Screen::Launcher);
    }
    if !gui.canvas.tall {
        draw_card(&gui, variant);
    }
    let (room, mut is_valid) = (gui.nodes.rect("form"), true);
    gui.scrolling(room, false, |gui| {
        // On a phone the picture scrolls away with the form.
        if gui.canvas.tall {
            let banner = Rect::from_min_size(gui.row(0.0).min, vec2(gui.width(), gui.nodes.rect("picture").height()));
            gui.cover_picture(banner, gui.rounding(banner).into(), Picture::card_of(variant));
            gui.outline(banner, gui.rounding(banner), gui.look.theme.outline, Colour::Edge);
            gui.gap(banner.height() + 12.0);
        }
        is_valid = form.draw(gui, &mut preferences);
    });
    form.wanted_menu().into_iter().for_each(|menu| nav.open(menu));
    match gui.placed_button(Button::primary("start", say!("setup-start")).key(Action::Enter)) {
        true if is_valid => proposal.make(kind.new_game(&preferences, seeds.draw()).ok()),
        true => gui.sounds.play(Sound::REFUSE),
        false => {}
    }
}

fn draw_card(painter: &Painter, variant: Variant) {
    let card = painter.nodes.rect("card");
    painter.card(card);
    let rounding = painter.rounding(card) as u8;
    let corners = egui::CornerRadius { nw: rounding, ne: rounding, sw: 0, se: 0 };
    painter.cover_picture(painter.nodes.rect("picture"), corners, Picture::card_of(variant));
    painter.text_at("tagline", &variant.tagline(), TextStyle::title, Colour::Text);
    painter.text_at("summary", &variant.summary(), TextStyle::text, Colour::Muted);
}

/// The game's name, with Rules at the right. Returns whether the player wants to go back.
pub(crate) fn setup_header(gui: &mut Gui, nav: &mut Nav, mut room: Rect, variant: Variant) -> bool {
    let rules = room.cut_right(header_button_width(gui, &say!("open-rules")));
    let back = Button::icon("back", Icon::Left, say!("go-back")).key(Action::Back);
    let back = title_bar(gui, room, [&variant.title(), &say!("setup-subtitle")], back);
    if gui.button(rules, Button::quiet("help", say!("open-rules")).key(Action::Help)) {
        nav.open(Menu::Rules(variant.game()));
    }
    back
}

fn header_button_width(painter: &Painter, label: &Message) -> f32 {
    if painter.canvas.tall { painter.least_width(label, TextStyle::bold(16.0)).max(44.0) + 24.0 } else { 108.0 }
}

/// Draws a button that opens the dialog for two players' names, for set-up pages that have no form. The button's space
/// is cut from the right of `header`.
pub(crate) fn names_button(gui: &mut Gui, nav: &mut Nav, header: &mut Rect) {
    let place = header.cut_right(header_button_width(gui, &say!("setup-names")));
    header.cut_right(8.0);
    if gui.button(place, Button::quiet("names", say!("setup-names"))) {
        nav.open(Menu::Names);
    }
}

fn draw_names(mut interface: Interface, mut nav: Nav, mut preferences: ResMut<Preferences>) {
    let mut is_done = false;
    let closed = interface.menu().dialog(&say!("setup-names"), 560.0, |gui| {
        gui.start_on("name_1");
        gui.paragraph(&say!("setup-names-note"), TextStyle::SMALL);
        name_fields(gui, preferences.names.iter_mut().take(2));
        is_done = gui.buttons([Button::new("done", say!("about-done")).bright(true)]).is_some();
    });
    if closed || is_done {
        nav.back();
    }
}

/// A field for each name, from player 1's on.
pub(crate) fn name_fields<'a>(gui: &mut Gui, names: impl ExactSizeIterator<Item = &'a mut String>) {
    let is_alone = names.len() == 1;
    for (seat, name) in Seat::all(Seat::MAX).zip(names) {
        let label = if is_alone { say!("setup-your-name") } else { seat.title() };
        if gui.field(&format!("name_{seat}"), &label, name, &say!("name-hint"), Player::MAX_NAME) {
            gui.focus_next();
        }
        if !gui.look.can_draw(name) {
            let note = say!("name-partly-drawn");
            gui.paragraph(&note, TextStyle::SMALL.colour(Colour::Loss));
        }
    }
}

/// The human player whose name has this index among the saved names.
pub(crate) fn person(settings: &Settings, index: usize) -> Player {
    Player::human(&settings.names[index])
}
