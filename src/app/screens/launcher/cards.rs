//! The launcher's cards. One press on a card continues its saved game, or starts one with the last options.

use egui::CornerRadius;

use crate::app::scene::Room;
use crate::app::turns::prelude::*;

struct Card {
    kind: Kind,
    variant: Variant,
    key: Option<Action>,
    status: Message,
    is_saved: bool,
    /// Whether pressing the card goes straight to the table, so that the set-up needs a button of its own.
    skips_setup: bool,
}

struct Response {
    is_pointed_at: bool,
    is_chosen: bool,
    wants_setup: bool,
}

pub(super) fn draw_cards(
    (mut interface, mut nav): (Interface, Nav),
    (mut begin, mut seeds): (MessageWriter<Begin>, ResMut<Seeds>),
    (mut preferences, mut room): (ResMut<Preferences>, ResMut<Room>),
    (games, storage, finished): (Res<Games>, Res<Storage>, Res<FinishedGames>),
) {
    let mut gui = interface.screen("cards");
    for (variant, digit) in Variant::all().zip(1..) {
        let (game, kind, saved) = (variant.game(), games.get(variant.game()), storage.saved(variant));
        // The digits after 6 belong to the launcher's buttons, so the seventh card has 0.
        let (key, status) = ((digit <= 7).then_some(Action::Digit(digit % 7)), status(kind, variant, saved, &finished));
        let skips_setup = saved.is_some() || finished.games_of(variant).next().is_some();
        let response =
            draw_card(&mut gui, &Card { kind, variant, key, status, is_saved: saved.is_some(), skips_setup });
        room.pointed_at = if response.is_pointed_at { Some(game) } else { room.pointed_at };
        if !response.is_chosen && !response.wants_setup {
            continue;
        }
        kind.select(variant, &mut preferences);
        let start = match saved {
            _ if response.wants_setup || !skips_setup => None,
            Some(saved) => Some(kind.resume(saved.clone())),
            None => kind.new_game(&preferences, seeds.draw()).ok(),
        };
        let is_new =
            !skips_setup && finished.games_of(game).next().is_none() && !preferences.lessons_offered.contains(&game);
        match start {
            Some(start) => drop(begin.write(start)),
            None if is_new => nav.open(Menu::OfferLesson(game)),
            None => nav.go(Screen::Setup(game)),
        }
    }
}

/// A card's status line: the saved game if there is one, or else the player's results at that game.
fn status(kind: Kind, variant: Variant, saved: Option<&Record>, records: &Records) -> Message {
    if let Some(saved) = saved {
        return say!("card-continue", standing = kind.standing(saved));
    }
    let (standing, played) = (records.standing(variant), records.games_of(variant).count());
    match kind.best_result(records) {
        Some(best) => best,
        None if standing.played > 0 => say!("card-won", won = standing.won, played = standing.played),
        None if played > 0 => say!("card-played", played),
        None => say!("card-new"),
    }
}

fn draw_card(gui: &mut Gui, card: &Card) -> Response {
    let (id, title, tagline) = (card.variant.name(), card.variant.title(), card.variant.tagline());
    let (place, label) = (gui.nodes.get(id), say!("card-spoken", title, tagline, status = card.status));
    let is_first = Variant::all().next() == Some(card.variant);
    let spot = gui.spot(place.rect, Control { key: card.key, first: is_first, ..Control::new(id, &label) });
    if spot.pointer.is_some() && gui.input.device == Device::Mouse {
        gui.focus_on(Some(id));
    }
    let is_pointed_at = spot.has_focus_ring || spot.pointer.is_some();
    let lit = gui.eased(id, f32::from(is_pointed_at), 0.14);
    let rect = place.rect.translate(vec2(0.0, -place.text * 0.2 * lit * gui.clock.motion()));
    gui.card(rect);
    let (radius, mut words) = (gui.rounding(rect) as u8, rect);
    let (picture, corners) = match rect.aspect_ratio() > 1.2 {
        true => {
            let width = (rect.width() * 0.56).min(rect.height() * 1.4);
            (words.cut_left(width), CornerRadius { nw: radius, sw: radius, ne: 0, se: 0 })
        }
        false => {
            let height = rect.height() - 4.2 * place.text.min(rect.height() / 7.5);
            (words.cut_top(height), CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 })
        }
    };
    gui.cover_picture(picture, corners, Picture::card_of(card.variant));
    draw_hopping_pieces(&gui.faded(lit), picture, card.kind.card_pieces(), lit);
    gui.faded(lit).outline(rect, gui.rounding(rect), 3.5, Colour::Accent);
    draw_words(gui, words.shrink2(vec2(0.45, 0.3) * place.text), place.text, card);

    let (setup_id, setup_label) = (format!("{id}_setup"), say!("card-set-up", game = title));
    let corner = egui::Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(48.0), picture.shrink(2.0));
    let wants_setup = card.skips_setup && gui.button(corner, Button::icon(&setup_id, Icon::Menu, setup_label));
    Response { is_pointed_at, is_chosen: gui.click_if_chosen(spot), wants_setup }
}

fn draw_words(gui: &Gui, mut room: Rect, size: f32, card: &Card) {
    let is_roomy = room.height() > 5.0 * size;
    let line = if is_roomy { 1.7 * size } else { room.height() * 0.3 };
    let (mut top, mut foot) = (room.cut_top(line), room.cut_bottom(line * if is_roomy { 1.0 } else { 0.8 }));
    card.key.into_iter().for_each(|key| gui.badge(if is_roomy { &mut foot } else { &mut top }, key, Colour::Muted));
    gui.silent_text(top, &card.variant.title(), TextStyle::title(size).left());
    let tagline = TextStyle::text(if is_roomy { size * 0.62 } else { 13.0 }).left().colour(Colour::Muted);
    let height = gui.measure(&card.variant.tagline(), tagline, room.width()).y;
    gui.silent_text(if is_roomy { room.cut_top(height) } else { room }, &card.variant.tagline(), tagline);
    let colour = if card.is_saved { Colour::Accent } else { Colour::Text };
    gui.silent_text(foot, &card.status, TextStyle::bold((size * 0.55).max(14.0)).left().colour(colour));
}

/// Makes the game's pieces hop across the picture of the focused or hovered card, one after another.
fn draw_hopping_pieces(painter: &Painter, picture: Rect, (piece, count): (Picture, u8), lit: f32) {
    const CROSSING_SECONDS: f64 = 2.2;
    let Some(now) = (lit > 0.0).then(|| painter.clock.idle_loop()).flatten() else { return };
    let painter = painter.faded(painter.clock.liveliness()).clipped(picture);
    let side = picture.size().min_elem() * 0.6 / f32::from(count).powf(0.7);
    for index in 0..count {
        let travel = (now / CROSSING_SECONDS - f64::from(index) * 0.45 / f64::from(count)).rem_euclid(1.0) as f32;
        let frame = match piece {
            // A die shows another face after each hop.
            Picture::DIE => Frame::Nth(usize::from(index) * 3 + (travel * 3.0) as usize),
            _ => Frame::Nth(index.into()),
        };
        let lift = hump((travel * 3.0).fract()) * 0.28 * picture.height();
        let centre =
            pos2(egui::lerp(picture.x_range().expand(side / 2.0), travel), picture.bottom() - side * 0.5 - lift);
        painter.picture(Rect::from_center_size(centre, Vec2::splat(side)), piece, frame);
    }
}
