//! Oware's entry in the registry.

use crate::app::table::{illustrated, mancala};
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
        illustrated(gui, &[(Picture::HOLE, Frame::Nth(0))], say!("oware-rule-sow"));
        illustrated(gui, &[0, 1, 2].map(|variety| (Picture::BEAN, Frame::Nth(variety))), say!("oware-rule-capture"));
        illustrated(gui, &[(Picture::PROP_SCALES, Frame::Nth(0))], say!("oware-rule-mercy"));
        illustrated(gui, &[(Picture::PROP_TROPHY, Frame::Nth(0))], say!("oware-rule-win"));
        gui.paragraph(&say!("oware-rule-endings"), TextStyle::text(15.0).left().colour(Colour::Muted));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Oware::at([4, 1, 4, 3, 0, 2, 0, 1, 2, 4, 3, 3], [10, 11], Seat::FIRST).map(Position::Oware),
            script: vec![(say!("oware-lesson-1"), "4"), (say!("oware-lesson-2"), "5"), (say!("oware-lesson-3"), "6")],
            farewell: say!("oware-lesson-end"),
        }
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
