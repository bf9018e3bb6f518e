//! Euclid's set-up, and the three kinds of deal.

use crate::ai::euclid;
use crate::app::games::person;
use crate::app::prelude::*;
use crate::app::table::Setup;
use crate::app::turns::{Begin, Mode};
use crate::rules::{Euclid, RuleError, Strategy};
use crate::store::{Deal, EuclidOptions, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_setup.in_set(Beat::Screens).run_if(in_state(Screen::Setup(Game::Euclid))));
}

pub(super) fn deal(players: Vec<Player>, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let options = settings.euclid;
    let level = players.iter().find_map(Player::strategy).unwrap_or(options.skill);
    let piles = match options.deal {
        Deal::Choose => euclid::deal(level, seed),
        Deal::Random => euclid::random_deal(seed),
        Deal::Typed => options.piles,
    };
    let mut record = Record::new(Position::Euclid(Euclid::new(piles, Seat::FIRST)?), players, seed)?;
    record.counts &= options.deal != Deal::Typed;
    let asks = options.deal != Deal::Random && record.players().iter().any(Player::is_human);
    Ok(Begin { record, mode: if asks { Mode::Dealt } else { Mode::Play } })
}

fn draw_setup(mut setup: Setup, mut typed: Local<Option<[String; 2]>>) {
    let form = |pen: &mut Pen, settings: &mut Settings| {
        let options = &mut settings.euclid;
        let typed = typed.get_or_insert_with(|| options.piles.map(|pile| pile.to_string()));
        draw_options(pen, options, typed)
    };
    setup.draw(Game::Euclid, form, |settings, seed| {
        let options = settings.euclid;
        let rival = if options.people == 2 { person(settings, 1) } else { Player::Computer(options.skill) };
        deal(vec![person(settings, 0), rival], settings, seed)
    });
}

/// Returns whether the options make a game.
fn draw_options(pen: &mut Pen, options: &mut EuclidOptions, typed: &mut [String; 2]) -> bool {
    pen.choice("Players", &mut options.people, &[1, 2], |&people| {
        if people == 1 { "One person" } else { "Two people" }.into()
    });
    let label = if options.people == 1 { "Computer" } else { "Piles as for" };
    pen.choice(label, &mut options.skill, &Strategy::ladder(Game::Euclid), |skill| skill.title(Game::Euclid));
    let words = |deal: &Deal| match deal {
        Deal::Choose => {
            ("See it, then choose", "You see the piles and then say who starts, so no game is lost from the deal.")
        }
        Deal::Random => ("Random", "Any piles up to 99, and you start, whoever they favour."),
        Deal::Typed => ("Typed piles", "Piles of your own, up to 999. Such a game stays out of the records."),
    };
    pen.choice("Deal", &mut options.deal, &[Deal::Choose, Deal::Random, Deal::Typed], |deal| words(deal).0.into());
    pen.paragraph(words(&options.deal).1, Type::SMALL);
    let is_sound = options.deal != Deal::Typed || draw_piles(pen, options, typed);
    if options.people == 1 {
        pen.gap(16.0);
        let (face, greeting) = greeting(options.skill);
        pen.quote(face, greeting);
    }
    is_sound
}

fn greeting(skill: Strategy) -> (Picture, &'static str) {
    match skill {
        Strategy::Easy => (Picture::FaceCalm, "I mostly go by the look of the piles."),
        Strategy::Average => (Picture::FaceThinking, "I can see three moves ahead. After that, I guess."),
        Strategy::Challenging => (Picture::FaceAnnoyed, "I rarely slip, and I would rather not discuss it."),
        _ => (Picture::FaceSmug, "One mistake is all that I need. Take your time."),
    }
}

/// Returns whether both fields hold a pile.
fn draw_piles(pen: &mut Pen, options: &mut EuclidOptions, typed: &mut [String; 2]) -> bool {
    let mut is_sound = true;
    for ((label, text), pile) in ["First pile", "Second pile"].into_iter().zip(typed).zip(&mut options.piles) {
        if pen.field(label, text, "1 to 999", 4) {
            pen.focus_next();
        }
        match text.trim().parse().ok().filter(|stones| (1..=Euclid::MAX_PILE).contains(stones)) {
            Some(stones) => *pile = stones,
            None => {
                pen.paragraph("A pile holds 1 to 999 stones.", Type::SMALL.colour(Colour::Loss));
                is_sound = false;
            }
        }
    }
    is_sound
}
