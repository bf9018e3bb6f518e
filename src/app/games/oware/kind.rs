//! Oware's entry in the registry.

use crate::app::table::mancala;
use crate::app::turns::prelude::*;
use crate::app::turns::{Fortune, GameKind, GameResults, GameSetup, GameTable, GameTutor, Lesson};
use pips_core::rules::{MancalaEvent, Oware, OwareEvent, Pit};

pub(super) struct OwareKind;

impl GameKind for OwareKind {
    fn game(&self) -> Game {
        Game::Oware
    }
}

impl GameTable for OwareKind {
    fn fortune(&self, happening: &Happening) -> Option<Fortune> {
        match (happening.get(), happening.get()) {
            (Some(MancalaEvent::Captured { seat, .. }), _) => Some(Fortune::Gain(seat)),
            (_, Some(OwareEvent::GrandSlam(seat))) => Some(Fortune::Loss(seat)),
            _ => None,
        }
    }

    fn nears_end(&self, position: &Position) -> bool {
        mancala::share_at_home(position) >= 0.65
    }

    fn stakes(&self, position: &Position) -> f32 {
        mancala::stakes(position)
    }

    fn is_deciding(&self, step: &Step) -> bool {
        mancala::is_deciding(step)
    }

    fn score_node(&self, seat: Seat) -> String {
        mancala::node_name(Pit::home(seat))
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::BEAN, 3)
    }

    fn thinking_seconds(&self) -> f32 {
        0.5
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        super::cues::cue(happening, step, names)
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        mancala::matches_game_state(world, record.position())
    }
}

impl GameTutor for OwareKind {
    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        let mut rule = |example, text| mancala::illustrated_move::<Oware>(gui, Game::Oware.into(), example, text);
        rule(([2, 0, 1, 4, 2, 0, 3, 3, 0, 1, 2, 1], 4), say!("oware-rule-sow"));
        rule(([1, 3, 0, 2, 0, 3, 4, 1, 2, 0, 3, 1], 6), say!("oware-rule-capture"));
        rule(([1, 0, 2, 0, 0, 2, 1, 2, 0, 0, 0, 0], 6), say!("oware-rule-mercy"));
        rule(([0, 1, 0, 0, 0, 2, 1, 2, 0, 0, 1, 0], 6), say!("oware-rule-win"));
        gui.paragraph(&say!("oware-rule-endings"), TextStyle::text(15.0).left().colour(Colour::Muted));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        super::lessons::first()
    }

    fn strategy_lessons(&self, _: Variant) -> Vec<(Message, Lesson)> {
        super::lessons::strategy()
    }

    fn describe(&self, step: &Step, names: &Names) -> Message {
        mancala::describe(step, names)
    }
}

impl GameSetup for OwareKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        super::setup::from_settings(settings, seed)
    }
}

impl GameResults for OwareKind {}
