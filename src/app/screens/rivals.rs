//! The ladder of rivals at each game, with medals, results and a rating.

use crate::app::table::{Portrait, person};
use crate::app::turns::prelude::*;
use pips_core::ai::{new_game, worth_text};
use pips_core::rules::{RIVALS, Setup};
use pips_store::{Rivalry, errors_allowed};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Rivals, draw_rivals);
}

fn draw_rivals(
    mut interface: Interface,
    mut nav: Nav,
    mut tab: Local<usize>,
    (mut proposal, mut seeds): (ResMut<Proposal>, ResMut<Seeds>),
    (records, preferences): (Res<FinishedGames>, Res<Preferences>),
    games: Res<Games>,
) {
    let (variants, mut challenged) = (Vec::from_iter(Variant::in_turns()), None);
    let closed = interface.menu().room(Picture::ROOM_RIVALS, &say!("rivals-title"), 1160.0, |gui| {
        gui.tabs(&mut tab, &Vec::from_iter(variants.iter().map(|variant| variant.title())));
        let variant = variants[*tab];
        let (kind, ladder) = (games.get(variant.game()), records.ladder(variant));
        gui.paragraph(&rating(&records, variant), TextStyle::bold(17.0).left());
        if let Some(name) = kind.computer_name().filter(|_| kind.own_face(0).is_none()) {
            gui.paragraph(&say!("rivals-one-name", name, game = Variant::from(kind.game()).title()), TextStyle::SMALL);
        }
        let is_roomy = gui.width() > 850.0 * gui.look.size;
        let columns = if is_roomy { gui.row(440.0).columns(RIVALS, 12.0) } else { Vec::new() };
        let next = ladder.iter().rposition(|rivalry| rivalry.beaten_in.is_some()).map_or(0, |beaten| beaten + 1);
        for (rung, rivalry) in ladder.into_iter().enumerate() {
            let place = columns.get(rung).copied().unwrap_or_else(|| gui.row(176.0).shrink2(vec2(0.0, 4.0)));
            if draw_rival(gui, place, kind, rung, rivalry, rung == next) {
                challenged = Some((kind, variant, rung));
            }
        }
        gui.gap(12.0);
        gui.paragraph(&medal_terms(kind.game()), TextStyle::SMALL);
    });
    if let Some((kind, variant, rung)) = challenged {
        proposal.make(challenge(kind, variant, rung, (&records, &preferences), seeds.draw()));
    } else if closed {
        nav.back();
    }
}

/// A game against the rival on this rung.
pub(super) fn challenge(
    kind: Kind,
    variant: Variant,
    rung: usize,
    (records, settings): (&Records, &Settings),
    seed: u64,
) -> Option<Begin> {
    let game = kind.game();
    let mut players = vec![person(settings, 0), Player::Computer(game.opponents().rival(rung))];
    // The player alternates seats from game to game, but always starts against the top rival of a searched game, because
    // only the first seat can hope to beat perfect play.
    let must_start = rung + 1 == RIVALS && game.traits().is_searched;
    players.rotate_left(if must_start { 0 } else { records.ladder(variant)[rung].standing.played as usize % 2 });
    let setup = Setup { variant: (!variant.is_plain()).then_some(variant), ..game.ladder_setup() };
    new_game(game, setup, players, seed).ok().map(|record| kind.resume(record))
}

fn rating(records: &Records, variant: Variant) -> Message {
    let Some(rating) = records.rating(variant) else { return say!("rating-none") };
    match rating.change {
        None => say!("rating", points = rating.points),
        Some(0) => say!("rating-steady", points = rating.points),
        Some(up @ 1..) => say!("rating-up", points = rating.points, up),
        Some(down) => say!("rating-down", points = rating.points, down = -down),
    }
}

fn medal_terms(game: Game) -> Message {
    match game.traits().worth {
        Worth::Chance => say!("medal-terms-chance", most = worth_text(game, errors_allowed(game))),
        Worth::SureWin => say!("medal-terms-sure-win"),
        Worth::Beans | Worth::Points => say!("medal-terms-beans", most = errors_allowed(game)),
    }
}

/// Returns whether the player chose this rival.
fn draw_rival(gui: &mut Gui, place: Rect, kind: Kind, rung: usize, rivalry: Rivalry, is_next: bool) -> bool {
    let strategy = kind.game().opponents().rival(rung);
    let (name, strength, standing) =
        (kind.opponent_name(strategy, false), strategy.title(kind.game()), rivalry.standing);
    let style =
        if rivalry.is_met { kind.style(rung) } else { say!("rival-not-met", name = kind.rival_at(rung.max(1) - 1)) };
    let lost = standing.played - standing.won - standing.drawn;
    let results = say!("rival-results", played = standing.played, won = standing.won, lost);
    let medals = [(say!("medal-beaten"), rivalry.beaten_in), (say!("medal-well-played"), rivalry.well_played_in)];
    let earned = medals.iter().filter(|(_, game)| game.is_some()).map(|(title, _)| say!("medal-spoken", title));
    let label =
        [say!("card-spoken", title = kind.rival_at(rung), tagline = style, status = results)].into_iter().chain(earned);
    let (id, label) = (format!("rival_{rung}"), join(label, ". "));
    let spot = gui.spot(place, Control { enabled: rivalry.is_met, ..Control::new(&id, &label) });

    let is_lit = rivalry.is_met && (spot.has_focus_ring || spot.pointer.is_some());
    let card = place.translate(vec2(0.0, -5.0 * gui.eased(&id, f32::from(is_lit), 0.12) * gui.clock.motion()));
    gui.tile(card, spot, if is_next { Colour::Advice } else { Colour::Edge });

    let (mut room, is_upright) = (card.shrink(10.0), card.height() > card.width());
    let face = if is_upright { room.cut_top(room.height() * 0.38) } else { room.cut_left(room.height() * 0.55) };
    let Portrait { picture, frame } = Portrait::on_ladder(kind, rung, is_lit, gui.clock);
    gui.faded(if rivalry.is_met { 1.0 } else { 0.22 }).picture(face, picture, frame);
    let align = |style: TextStyle| if is_upright { style.centred() } else { style.left() };
    room.cut_left(if is_upright { 0.0 } else { 8.0 });
    let line = room.height() * if is_upright { 0.135 } else { 0.22 };
    let (mut top, under_name) = (room.cut_top(line), room.cut_top(line * 0.6));
    if rivalry.is_met {
        let mut foot = room.cut_bottom(line * if is_upright { 1.7 } else { 1.0 });
        let beside = if is_upright { room.cut_bottom(line * 0.6) } else { top.cut_right(top.width() * 0.5) };
        let small = if is_upright { TextStyle::SMALL.centred() } else { TextStyle::SMALL.right() };
        gui.silent_text(beside, &results, small);
        let first = if is_upright { foot.cut_top(foot.height() / 2.0) } else { foot.cut_left(foot.width() * 0.47) };
        for (mut cell, (title, game)) in [first, foot].into_iter().zip(medals) {
            let frame = Frame::Share(f32::from(game.is_some()));
            gui.picture(cell.cut_left(cell.height().min(28.0)), Picture::MEDAL, frame);
            let colour = if game.is_some() { Colour::Accent } else { Colour::Muted };
            gui.silent_text(cell.shrink2(vec2(3.0, 0.0)), &title, TextStyle::bold(13.0).left().colour(colour));
        }
    }
    let ink = if rivalry.is_met { Colour::Text } else { Colour::Muted };
    gui.silent_text(top, &name, align(TextStyle::title(23.0)).colour(ink));
    let accent = if rivalry.is_met { Colour::Accent } else { ink };
    gui.silent_text(under_name, &strength, align(TextStyle::bold(14.0)).colour(accent));
    gui.silent_text(room, &style, align(TextStyle::text(15.0)).colour(ink));
    gui.click_if_chosen(spot)
}
