//! The launcher: a card for each registered game.

use egui::CornerRadius;

use crate::app::distant::{DistantGame, DistantGames};
use crate::app::turns::prelude::*;
use pips_store::today;

/// The maximum number of online games that get a button under the title.
const MOST_DISTANT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Launcher), |mut scene: ResMut<CurrentScene>| scene.open(SceneId::LAUNCHER));
    add_screen(app, Screen::Launcher, (draw_subtitle, draw_cards, draw_modes, draw_menus).chain());
}

struct Card {
    kind: Kind,
    variant: Variant,
    key: Option<Action>,
    status: Message,
    is_saved: bool,
}

/// Draws the subtitle or, if the player has online games, buttons for them. A phone has room only to name the first.
fn draw_subtitle(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut distant: ResMut<DistantGames>,
) {
    let (mut gui, listed, mut picked) = (interface.screen("subtitle"), distant.listed(), None);
    let line = |game: &DistantGame| join([game.title(), game.status()], " · ");
    match listed.first() {
        None => {
            let subtitle = say!("launcher-subtitle", games = Game::ALL.len());
            gui.text_at("subtitle", &subtitle, TextStyle::text, Colour::Muted);
        }
        Some(first) if gui.canvas.tall => drop(gui.text_at("subtitle", &line(first), TextStyle::bold, Colour::Accent)),
        Some(_) => {
            let count = listed.len().min(MOST_DISTANT);
            let centre = gui.nodes.rect("subtitle").center() + vec2(0.0, 8.0);
            let row = Rect::from_center_size(centre, vec2(400.0 * count as f32, 48.0));
            for (game, cell) in listed.iter().zip(row.columns(count, 12.0)) {
                let id = game.code().record_id().to_string();
                picked = gui.button(cell, Button::quiet(&id, line(game))).then(|| game.code()).or(picked);
            }
        }
    }
    picked.into_iter().for_each(|code| super::friends::open_game(code, &mut distant, &mut nav, &mut begin));
}

fn draw_cards(
    mut interface: Interface,
    mut nav: Nav,
    games: Res<Games>,
    storage: Res<Storage>,
    finished: Res<FinishedGames>,
    preferences: Res<Preferences>,
) {
    let mut gui = interface.screen("cards");
    draw_title(&gui);
    for (kind, digit) in games.all().zip(1..) {
        let (game, saves) = (kind.game(), storage.saves_of(kind.game()));
        let variant = if let [only] = saves[..] { only.variant() } else { kind.variant(&preferences) };
        let (key, status) = ((digit <= 9).then_some(Action::Digit(digit)), status(kind, variant, &saves, &finished));
        let place = gui.nodes.get(game.name());
        if !draw_card(&mut gui, place, &Card { kind, variant, key, status, is_saved: !saves.is_empty() }) {
            continue;
        }
        let is_new = finished.games_of(game).next().is_none() && !preferences.lessons_offered.contains(&game);
        match saves.first() {
            Some(_) => nav.open(Menu::Resume(game)),
            None if is_new => nav.open(Menu::OfferLesson(game)),
            None => nav.go(Screen::Setup(game)),
        }
    }
}

/// Draws the buttons for the modes that cover all the games: rivals, the cup, puzzles and online play.
fn draw_modes(mut interface: Interface, mut nav: Nav, storage: Res<Storage>, distant: Res<DistantGames>) {
    let mut gui = interface.screen("modes");
    let count = distant.listed().iter().filter(|game| game.is_own_turn()).count();
    let (cup, days) = (super::cup::first_menu(&storage), storage.progress().streak(today()));
    let puzzles = match days {
        _ if !gui.canvas.tall => say!("launcher-puzzles-wide", days),
        0 => say!("launcher-puzzles"),
        _ => say!("launcher-puzzles-streak", days),
    };
    let friends = if count > 0 { say!("launcher-friends-waiting", count) } else { say!("friends-title") };
    let buttons = [
        ("rivals", say!("rivals-title"), "R", Menu::Rivals),
        ("cup", if cup == Menu::Cup { say!("launcher-cup-continue") } else { say!("launcher-cup") }, "C", cup),
        ("puzzles", puzzles, "D", Menu::Puzzles),
        ("friends", friends, "O", Menu::Friends),
    ];
    for (node, label, key, menu) in buttons {
        let button = Button::new(node, label).key(Action::Letter(key)).bright(menu == Menu::Friends && count > 0);
        if gui.placed_button(button) {
            nav.open(menu);
        }
    }
}

fn draw_menus(mut interface: Interface, mut nav: Nav) {
    let mut gui = interface.screen("launcher");
    let menus = [
        ("records", say!("records-title"), "E", Menu::Records),
        ("lab", say!("lab-title"), "L", Menu::Lab),
        ("packs", say!("packs-title"), "P", Menu::Packs),
        ("settings", say!("settings-title"), "G", Menu::Settings),
        ("about", say!("about-title"), "A", Menu::About),
    ];
    for (node, label, key, menu) in menus {
        if gui.placed_button(Button::quiet(node, label).key(Action::Letter(key))) {
            nav.open(menu);
        }
    }
    if gui.take(Action::Pause) || gui.take(Action::Back) {
        nav.open(if cfg!(target_family = "wasm") { Menu::Settings } else { Menu::ConfirmQuit });
    }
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

/// A card's status line: the saved game if there is one, or else the player's results at that game.
fn status(kind: Kind, variant: Variant, saves: &[&Record], records: &Records) -> Message {
    match saves {
        [] => {}
        [only] => return say!("card-continue", standing = kind.standing(only)),
        _ => return say!("card-continue-several", count = saves.len()),
    }
    let standing = records.standing(variant);
    let played = records.games_of(variant).count();
    match kind.best_result(records) {
        Some(best) => best,
        None if standing.played > 0 => say!("card-won", won = standing.won, played = standing.played),
        None if played > 0 => say!("card-played", played),
        None => say!("card-new"),
    }
}

/// Returns whether the player chose this card.
fn draw_card(gui: &mut Gui, place: Place, card: &Card) -> bool {
    let (id, title, tagline) = (card.kind.game().name(), card.variant.title(), card.kind.tagline());
    let label = say!("card-spoken", title, tagline, status = card.status);
    let control = Control { key: card.key, first: card.kind.game() == Game::ALL[0], ..Control::new(id, &label) };
    let spot = gui.spot(place.rect, control);
    if spot.pointer.is_some() && gui.input.device == Device::Mouse {
        gui.focus_on(Some(id));
    }
    let lit = gui.eased(id, f32::from(spot.has_focus_ring || spot.pointer.is_some()), 0.14);
    let rect = place.rect.translate(vec2(0.0, -place.text * 0.35 * lit * gui.clock.motion()));
    gui.card(rect);

    let (radius, mut words) = (gui.rounding(rect) as u8, rect);
    let (picture, corners) = match rect.width() > rect.height() {
        true => (words.cut_left(rect.width() * 0.35), CornerRadius { nw: radius, sw: radius, ne: 0, se: 0 }),
        false => (words.cut_top(rect.height() * 0.63), CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 }),
    };
    gui.cover_picture(picture, corners, card.kind.card());
    draw_hopping_pieces(&gui.faded(lit), picture, card.kind.card_pieces(), lit);
    gui.faded(lit).outline(rect, gui.rounding(rect), 3.5, Colour::Accent);

    let words = words.shrink2(vec2(place.text * 0.6, place.text * 0.36));
    let lesser = TextStyle::text((place.text * 0.49).max(13.5)).left().colour(Colour::Muted);
    // A long tagline wraps to a second line, which takes height from the title and the status.
    let (words, [top, bottom]) = match gui.least_width(&tagline, lesser) < words.width() {
        true => (words, [0.42, 0.66]),
        false => (words.expand2(vec2(0.0, place.text * 0.2)), [0.31, 0.75]),
    };
    gui.silent_text(words.part([0.0, 1.0], [0.0, top]), &title, TextStyle::title(place.text).left());
    gui.silent_text(words.part([0.0, 1.0], [top, bottom]), &tagline, lesser);
    let mut foot = words.part([0.0, 1.0], [bottom, 1.0]);
    card.key.into_iter().for_each(|key| gui.badge(&mut foot, key, Colour::Muted));
    let colour = if card.is_saved { Colour::Accent } else { Colour::Text };
    gui.silent_text(foot, &card.status, TextStyle::bold((place.text * 0.5).max(14.0)).left().colour(colour));
    gui.click_if_chosen(spot)
}

/// Makes the game's pieces hop across the picture of the focused or hovered card, one after another.
fn draw_hopping_pieces(painter: &Painter, picture: Rect, (piece, count): (Picture, u8), lit: f32) {
    const CROSSING_SECONDS: f64 = 2.2;
    let Some(now) = (lit > 0.0).then(|| painter.clock.idle_loop()).flatten() else { return };
    let painter = painter.faded(painter.clock.liveliness()).clipped(picture);
    let side = picture.height() * 0.6 / f32::from(count).powf(0.7);
    for index in 0..count {
        let travel = (now / CROSSING_SECONDS - f64::from(index) * 0.45 / f64::from(count)).rem_euclid(1.0) as f32;
        let frame = match piece {
            Picture::DIE_TUMBLE => Frame::Share((travel * 0.8 + f32::from(index) * 0.5).fract()),
            _ => Frame::Nth(index.into()),
        };
        let lift = hump((travel * 3.0).fract()) * 0.28 * picture.height();
        let centre =
            pos2(egui::lerp(picture.x_range().expand(side / 2.0), travel), picture.bottom() - side * 0.5 - lift);
        painter.picture(Rect::from_center_size(centre, Vec2::splat(side)), piece, frame);
    }
}
