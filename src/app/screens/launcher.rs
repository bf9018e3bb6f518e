//! The launcher: a card for each game.

use egui::CornerRadius;

use crate::app::games;
use crate::app::input::Device;
use crate::app::prelude::*;
use crate::app::stage::Staging;
use crate::app::ui::Control;
use crate::packs::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Launcher), |mut staging: ResMut<Staging>| *staging = Staging::of(Stage::Launcher));
    app.add_systems(Update, draw_launcher.in_set(Beat::Screens).run_if(in_state(Screen::Launcher)));
}

fn draw_launcher(mut gui: Gui, mut nav: Nav, storage: Res<Storage>) {
    let mut pen = gui.screen("launcher");
    draw_title(&mut pen);
    pen.text_at("subtitle", "Four small games of nerve and counting", Type::text, Colour::Muted);
    for (game, number) in Game::ALL.into_iter().zip(1..) {
        if !draw_card(&mut pen, game, number, &storage) {
            continue;
        }
        let is_new = storage.records().games().iter().all(|played| played.game != game);
        match storage.saved(game) {
            Some(_) => nav.open(Menu::Resume(game)),
            None if is_new && !storage.settings().lessons_offered.contains(&game) => nav.open(Menu::OfferLesson(game)),
            None => nav.go(Screen::Setup(game)),
        }
    }
    let menus = [
        ("records", "Records", Menu::Records),
        ("lab", "Strategy lab", Menu::Lab),
        ("packs", "Packs", Menu::Packs),
        ("settings", "Settings", Menu::Settings),
        ("about", "About", Menu::About),
    ];
    for ((place, label, menu), number) in menus.into_iter().zip(5..) {
        if pen.button_at(place, Button::quiet(label).key(Action::Digit(number))) {
            nav.open(menu);
        }
    }
    if pen.take(Action::Pause) || pen.take(Action::Back) {
        nav.open(if cfg!(target_family = "wasm") { Menu::Settings } else { Menu::ConfirmQuit });
    }
}

fn draw_title(pen: &mut Pen) {
    let place = pen.places.get("title");
    let words = [("Pips ", Colour::Text), ("& ", Colour::Accent), ("Pebbles", Colour::Text)];
    let width = |size: f32, word: &str| pen.measure(word, Type::title(size), f32::INFINITY).x;
    let wanted = place.text / pen.look.size;
    let size = wanted * (place.rect.width() / width(wanted, "Pips & Pebbles")).min(1.0);
    let left = place.rect.center().x - width(size, "Pips & Pebbles") / 2.0;
    // Each word ends where the title up to it does, so the spaces are the font's own.
    let mut so_far = String::new();
    for (word, colour) in words {
        so_far += word;
        let room = Rect::from_x_y_ranges(left - 10.0..=left + width(size, so_far.trim_end()), place.rect.y_range());
        pen.unread_text(room, word.trim_end(), Type::title(size).right().colour(colour));
    }
    pen.describe(place.rect, "Pips & Pebbles");
}

/// What a card says of the player's history with its game.
fn status(game: Game, storage: &Storage) -> String {
    let (records, standing) = (storage.records(), storage.records().standing(game));
    match storage.saved(game).map(Record::position) {
        Some(position) => format!("Continue · {}", standing_text(position)),
        None => match records.high_scores().first().filter(|_| game == Game::Dicegame) {
            Some(best) => format!("Best score {}", best.score),
            None if standing.played > 0 => format!("Won {} of {}", standing.won, standing.played),
            None => match records.games().iter().filter(|played| played.game == game).count() {
                0 => "New".into(),
                played => format!("Played {played}"),
            },
        },
    }
}

/// A position in a few words.
pub(super) fn standing_text(position: &Position) -> String {
    match position {
        Position::Euclid(game) => format!("{} and {}", game.larger(), game.smaller()),
        Position::Dicegame(game) => format!("round {}", game.round()),
        _ => format!("{} to {}", position.score(Seat::FIRST), position.score(Seat::SECOND)),
    }
}

fn draw_card(pen: &mut Pen, game: Game, number: u8, storage: &Storage) -> bool {
    let (about, status, place) = (games::about(game), status(game, storage), pen.places.get(game.name()));
    let label = format!("{}. {} {status}", game.title(), about.tagline);
    let control =
        Control { id: game.name(), key: Some(Action::Digit(number)), first: number == 1, ..Control::new(&label) };
    let spot = pen.spot(place.rect, control);
    if spot.pointer.is_some() && pen.input.device == Device::Mouse {
        pen.focus_on(Some(game.name()));
    }
    let lit = pen.eased(game.name(), f32::from(spot.ringed || spot.pointer.is_some()), 0.14);
    let rect = place.rect.translate(vec2(0.0, -place.text * 0.35 * lit * pen.pace.motion()));
    pen.card(rect);

    let (radius, mut words) = (pen.rounding(rect) as u8, rect);
    let (picture, corners) = match rect.width() > rect.height() {
        true => (words.cut_left(rect.width() * 0.35), CornerRadius { nw: radius, sw: radius, ne: 0, se: 0 }),
        false => (words.cut_top(rect.height() * 0.63), CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 }),
    };
    pen.cover_picture(picture, corners, about.card);
    pen.faded(lit, |pen| pen.outline(rect, pen.rounding(rect), 3.5, Colour::Accent));

    let words = words.shrink2(vec2(place.text * 0.6, place.text * 0.36));
    pen.unread_text(words.part([0.0, 1.0], [0.0, 0.42]), game.title(), Type::title(place.text).left());
    let tagline = Type::text((place.text * 0.49).max(13.5)).left().colour(Colour::Muted);
    pen.unread_text(words.part([0.0, 1.0], [0.42, 0.66]), about.tagline, tagline);
    let mut foot = words.part([0.0, 1.0], [0.66, 1.0]);
    pen.badge(&mut foot, Action::Digit(number), Colour::Muted);
    let colour = if storage.saved(game).is_some() { Colour::Accent } else { Colour::Text };
    pen.unread_text(foot, &status, Type::bold((place.text * 0.5).max(14.0)).left().colour(colour));
    if spot.chosen {
        pen.sounds.play(Sound::Click);
    }
    spot.chosen
}
