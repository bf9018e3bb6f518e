//! Awarchi's entry in the registry.

use super::lessons;
use super::setup::{new_game, variant_of};

use crate::app::table::mancala::{self, node_name};
use crate::app::turns::prelude::*;
use crate::app::turns::{Fortune, GameKind, GameResults, GameSetup, GameTable, GameTutor, Lesson};
use pips_core::rules::{Awarchi, AwarchiEvent, HouseRules, MancalaEvent, Pit};

pub(super) struct AwarchiKind;

fn is_kalah(variant: Variant) -> bool {
    !variant.is_plain()
}

impl GameKind for AwarchiKind {
    fn game(&self) -> Game {
        Game::Awarchi
    }
}

impl GameTable for AwarchiKind {
    fn fortune(&self, happening: &Happening) -> Option<Fortune> {
        if let Some(MancalaEvent::Captured { seat, beans: 4.., .. }) = happening.get() {
            Some(Fortune::Gain(seat))
        } else {
            None
        }
    }

    fn nears_end(&self, position: &Position) -> bool {
        mancala::share_at_home(position) >= 2.0 / 3.0
    }

    fn stakes(&self, position: &Position) -> f32 {
        mancala::stakes(position)
    }

    fn is_deciding(&self, step: &Step) -> bool {
        mancala::is_deciding(step)
    }

    fn score_node(&self, seat: Seat) -> String {
        node_name(Pit::home(seat))
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::BEAN, 5)
    }

    fn thinking_seconds(&self) -> f32 {
        0.6
    }

    fn subtitle(&self, position: &Position, opponents: Message) -> Message {
        let Position::Awarchi(game) = position else { return Message::default() };
        match game.house_rules() {
            HouseRules::AWARCHI | HouseRules::KALAH => opponents,
            _ => say!("awarchi-house-rules-subtitle", opponents),
        }
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        let who = names.who(step.seat);
        match (happening.get(), happening.get()) {
            (Some(MancalaEvent::Captured { seat, landed, beans }), _) => {
                let cue = Cue::timed("captured").at(node_name(landed));
                cue.news(say!("awarchi-captured", who, beans)).then(mancala::capture_show(seat, beans, names))
            }
            (_, Some(AwarchiEvent::ExtraMove(_))) => Cue::timed("extra_move").news(say!("awarchi-extra-move", who)),
            (_, Some(AwarchiEvent::RowEmptied(seat))) => {
                Cue::timed("row_emptied").news(say!("mancala-row-emptied", who = names.who(seat)))
            }
            (_, Some(AwarchiEvent::MoveLimit(_))) => Cue::timed("move_limit").news(say!("awarchi-move-limit")),
            _ => mancala::cue(happening, step, names),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        mancala::matches_game_state(world, record.position())
    }
}

impl GameTutor for AwarchiKind {
    fn draw_rules(&self, gui: &mut Gui, variant: Variant) {
        let [sowing, capture, ending] = match is_kalah(variant) {
            true => [say!("kalah-rule-sow"), say!("kalah-rule-capture"), say!("kalah-rule-win")],
            false => [say!("awarchi-rule-sow"), say!("awarchi-rule-capture"), say!("awarchi-rule-win")],
        };
        let mut rule = |example, text| mancala::illustrated_move::<Awarchi>(gui, variant, example, text);
        rule(([2, 0, 1, 2, 4, 1, 3, 2, 0, 1, 2, 1], 5), sowing);
        rule(([1, 2, 0, 3, 1, 0, 2, 0, 3, 1, 2, 1], 4), say!("awarchi-rule-again"));
        rule(([1, 2, 1, 0, 2, 0, 1, 0, 4, 2, 0, 3], 2), capture);
        rule(([0, 0, 0, 0, 0, 2, 1, 0, 2, 0, 0, 1], 6), ending);
        let differences = say!("awarchi-and-kalah");
        gui.paragraph(&differences, TextStyle::text(15.0).left().colour(Colour::Muted));
    }

    fn lesson(&self, variant: Variant) -> Lesson {
        lessons::first(is_kalah(variant))
    }

    fn strategy_lessons(&self, variant: Variant) -> Vec<(Message, Lesson)> {
        if is_kalah(variant) { lessons::kalah_strategy() } else { lessons::awarchi_strategy() }
    }

    fn describe(&self, step: &Step, names: &Names) -> Message {
        mancala::describe(step, names)
    }
}

impl GameSetup for AwarchiKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        super::setup::from_settings(settings, seed)
    }

    fn select(&self, variant: Variant, Settings { awarchi: options, .. }: &mut Settings) {
        if variant_of(options.rules) != variant {
            let usual = if is_kalah(variant) { HouseRules::KALAH } else { HouseRules::AWARCHI };
            let rules = Some(options.other_rules).filter(|&rules| variant_of(rules) == variant).unwrap_or(usual);
            options.other_rules = std::mem::replace(&mut options.rules, rules);
        }
    }

    fn variant(&self, settings: &Settings) -> Variant {
        variant_of(settings.awarchi.rules)
    }

    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        let Position::Awarchi(start) = record.start() else { return Err(RuleError::new("this is not a mancala")) };
        // A custom board can hold any number of beans, so the rematch uses a standard opening with about as many.
        let beans = Pit::all().map(|pit| start.beans(pit)).sum::<u8>() / 12;
        let with = |beans| new_game(start.house_rules(), beans, record.players().to_vec(), seed);
        // Perfect is allowed in the endgame of a board whose opening is too large for it, so fall back to 3 beans a
        // pit.
        with(beans.clamp(3, 6)).or_else(|_| with(3))
    }

    fn draw_invitation(&self, gui: &mut Gui, settings: &mut Settings) {
        super::setup::choose_board(gui, settings);
    }

    fn invitation(&self, settings: &Settings, seats: usize, seed: u64) -> Result<Record, RuleError> {
        let options = settings.awarchi;
        new_game(options.rules, options.beans, vec![Player::human(""); seats], seed).map(|begin| begin.record)
    }
}

impl GameResults for AwarchiKind {}
