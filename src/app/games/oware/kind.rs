//! Oware's implementation of `GameKind`.

use crate::app::base::prelude::*;
use crate::app::pack::Frame;
use crate::app::table::{final_scores, illustrated, mancala, opponents};
use crate::app::turns::{About, Begin, Cue, Fortune, GameKind, Lesson, Match, Names};
use crate::app::ui::{Gui, TextStyle};
use pips_core::rules::{Oware, RuleError, Step, Variant};
use pips_store::Records;

pub(super) struct OwareKind;

impl GameKind for OwareKind {
    fn game(&self) -> Game {
        Game::Oware
    }

    fn scene(&self) -> SceneId {
        SceneId::Oware
    }

    fn card(&self) -> Picture {
        Picture::CardOware
    }

    fn about(&self, _: Variant) -> About {
        About { tagline: say!("oware-tagline"), summary: say!("oware-summary"), credit: say!("oware-credit") }
    }

    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        illustrated(gui, &[(Picture::Hole, Frame::Nth(0))], say!("oware-rule-sow"));
        illustrated(gui, &[0, 1, 2].map(|variety| (Picture::Bean, Frame::Nth(variety))), say!("oware-rule-capture"));
        illustrated(gui, &[(Picture::PropScales, Frame::Nth(0))], say!("oware-rule-mercy"));
        illustrated(gui, &[(Picture::PropTrophy, Frame::Nth(0))], say!("oware-rule-win"));
        gui.paragraph(&say!("oware-rule-endings"), TextStyle::text(15.0).left().colour(Colour::Muted));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Oware::at([4, 1, 4, 3, 0, 2, 0, 1, 2, 4, 3, 3], [10, 11], Seat::FIRST).map(Position::Oware),
            script: vec![(say!("oware-lesson-1"), "4"), (say!("oware-lesson-2"), "5"), (say!("oware-lesson-3"), "6")],
            farewell: say!("oware-lesson-end"),
        }
    }

    fn style(&self, rung: usize) -> String {
        say!("oware-style", rung)
    }

    fn fortune(&self, happening: Happening) -> Option<Fortune> {
        match happening {
            Happening::Captured { seat, .. } => Some(Fortune::Gain(seat)),
            Happening::GrandSlam(seat) => Some(Fortune::Loss(seat)),
            _ => None,
        }
    }

    fn music(&self) -> [Sound; 2] {
        [Sound::MusicOware, Sound::MusicOwareEnd]
    }

    fn nears_end(&self, position: &Position) -> bool {
        mancala::share_at_home(position) >= 0.65
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::Bean, 3)
    }

    fn thinking_seconds(&self) -> f32 {
        0.5
    }

    fn subtitle(&self, table: &Match) -> String {
        opponents(self, table)
    }

    fn cue(&self, happening: Happening, step: &Step, names: &Names) -> Cue {
        super::cues::cue(happening, step, names)
    }

    fn describe(&self, step: &Step, names: &Names) -> String {
        mancala::describe(step, names)
    }

    fn draw_result_body(&self, gui: &mut Gui, table: &Match, names: &Names, _: &Records) -> Option<Menu> {
        final_scores(gui, table, names);
        None
    }

    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        super::setup::new_game(record.players().to_vec(), seed)
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        mancala::matches_game_state(world, record.position())
    }
}
