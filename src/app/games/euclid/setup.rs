//! Euclid's set-up.

use super::deal::deal;
use crate::app::table::{SetupForm, choose_rival, name_fields, person};
use crate::app::turns::prelude::*;
use pips_core::rules::Euclid;
use pips_store::{Deal, EuclidOptions};

#[derive(Default)]
pub(super) struct Form {
    /// The text in the input fields for the two piles.
    typed: Option<[String; 2]>,
}

impl SetupForm for Form {
    const GAME: Game = Game::Euclid;

    fn draw(&mut self, gui: &mut Gui, settings: &mut Settings) -> bool {
        let options = &mut settings.euclid;
        let people = |&people: &usize| if people == 1 { say!("euclid-one-person") } else { say!("euclid-two-people") };
        gui.choice("people", &say!("euclid-players"), &mut options.people, &[1, 2], people);
        let ladder = Self::GAME.opponents().ladder;
        if options.people == 1 {
            let chosen = choose_rival(gui, Kind(&super::kind::EuclidKind), Some(options.skill), ladder);
            options.skill = chosen.unwrap_or(options.skill);
        } else {
            gui.choice("skill", &say!("euclid-piles-as-for"), &mut options.skill, ladder, |skill| {
                skill.title(Self::GAME)
            });
        }
        let deals = [Deal::Choose, Deal::Random, Deal::Typed];
        gui.choice("deal", &say!("euclid-deal"), &mut options.deal, &deals, |&deal| name_and_note(deal).0);
        gui.paragraph(&name_and_note(options.deal).1, TextStyle::SMALL);
        let is_valid = options.deal != Deal::Typed || self.draw_piles(gui, options);
        name_fields(gui, settings.names.iter_mut().take(options.people));
        if options.people == 1 {
            gui.gap(16.0);
            let (face, greeting) = greeting(options.skill);
            gui.quote((face, Frame::Looping), &greeting);
        }
        is_valid
    }
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let options = settings.euclid;
    let rival = if options.people == 2 { person(settings, 1) } else { Player::Computer(options.skill) };
    deal(vec![person(settings, 0), rival], options, seed)
}

impl Form {
    /// Returns whether both fields hold a valid pile size.
    fn draw_piles(&mut self, gui: &mut Gui, options: &mut EuclidOptions) -> bool {
        let typed = self.typed.get_or_insert_with(|| options.piles.map(|pile| pile.to_string()));
        let fields = [("first_pile", say!("euclid-first-pile")), ("second_pile", say!("euclid-second-pile"))];
        let (most, mut is_valid) = (Euclid::MAX_PILE, true);
        for (((id, label), text), pile) in fields.into_iter().zip(typed).zip(&mut options.piles) {
            if gui.field(id, &label, text, &say!("euclid-pile-hint", most), 4) {
                gui.focus_next();
            }
            match text.trim().parse().ok().filter(|stones| (1..=most).contains(stones)) {
                Some(stones) => *pile = stones,
                None => {
                    gui.paragraph(&say!("euclid-pile-range", most), TextStyle::SMALL.colour(Colour::Loss));
                    is_valid = false;
                }
            }
        }
        is_valid
    }
}

fn name_and_note(deal: Deal) -> (Message, Message) {
    match deal {
        Deal::Choose => (say!("euclid-deal-choose"), say!("euclid-deal-choose-note")),
        Deal::Random => (say!("euclid-deal-random"), say!("euclid-deal-random-note")),
        Deal::Typed => (say!("euclid-deal-typed"), say!("euclid-deal-typed-note")),
    }
}

fn greeting(skill: Strategy) -> (Picture, Message) {
    match skill {
        Euclid::EASY => (Picture::FACE_CALM, say!("euclid-greeting-easy")),
        Euclid::AVERAGE => (Picture::FACE_THINKING, say!("euclid-greeting-average")),
        Euclid::CHALLENGING => (Picture::FACE_ANNOYED, say!("euclid-greeting-challenging")),
        _ => (Picture::FACE_SMUG, say!("euclid-greeting-perfect")),
    }
}
