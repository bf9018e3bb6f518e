//! Skunk's implementation of `GameKind`.

use super::authors_table::AuthorsTable;
use super::cues;
use super::policy::PolicyMap;
use crate::app::base::prelude::*;
use crate::app::pack::Frame;
use crate::app::table::{dice, final_scores, illustrated};
use crate::app::turns::{About, Begin, Cue, DuelOptions, Fortune, GameKind, LabTab, Lesson, Match, Names};
use crate::app::ui::Gui;
use pips_core::ai::Start;
use pips_core::rules::{RuleError, Skunk, Step, Strategy, Variant};
use pips_store::{Records, Settings};

pub(super) struct SkunkKind;

fn target(position: &Position) -> u32 {
    if let Position::Skunk(game) = position { game.target() } else { 0 }
}

impl GameKind for SkunkKind {
    fn game(&self) -> Game {
        Game::Skunk
    }

    fn scene(&self) -> SceneId {
        SceneId::Skunk
    }

    fn card(&self) -> Picture {
        Picture::CardSkunk
    }

    fn about(&self, _: Variant) -> About {
        About { tagline: say!("skunk-tagline"), summary: say!("skunk-summary"), credit: say!("skunk-credit") }
    }

    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        let plant = [(Picture::Plant, Frame::Share(1.0)), (Picture::Flowerpot, Frame::Nth(0))];
        illustrated(gui, &dice::faces(3, 5), say!("skunk-rule-roll"));
        illustrated(gui, &plant, say!("skunk-rule-pass"));
        illustrated(gui, &dice::faces(1, 4), say!("skunk-rule-one"));
        illustrated(gui, &dice::faces(1, 1), say!("skunk-rule-two"));
        illustrated(gui, &[(Picture::PropTrophy, Frame::Nth(0))], say!("skunk-rule-win"));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Skunk::at(100, [78, 70], 0, Seat::FIRST).map(Position::Skunk),
            script: vec![
                (say!("skunk-lesson-1"), "4-5"),
                (say!("skunk-lesson-2"), "6-3"),
                (say!("skunk-lesson-3"), "pass"),
                (say!("skunk-lesson-4"), "6-6"),
                (say!("skunk-lesson-5"), "1-4"),
                (say!("skunk-lesson-6"), "2-4"),
                (say!("skunk-lesson-7"), "pass"),
                (say!("skunk-lesson-8"), "1-1"),
            ],
            farewell: say!("skunk-lesson-end"),
        }
    }

    fn style(&self, rung: usize) -> String {
        say!("skunk-style", rung)
    }

    /// The original game gives its computer a name, which is kept whichever animal is the rival.
    fn computer_name(&self) -> Option<String> {
        Some(say!("skunk-computer"))
    }

    fn fortune(&self, happening: Happening) -> Option<Fortune> {
        match happening {
            Happening::Banked { seat, pot: 20.. } => Some(Fortune::Gain(seat)),
            Happening::Skunked { seat, pot: 1.. } | Happening::DoubleSkunked { seat, .. } => Some(Fortune::Loss(seat)),
            _ => None,
        }
    }

    fn music(&self) -> [Sound; 2] {
        [Sound::MusicSkunk, Sound::MusicSkunkEnd]
    }

    fn nears_end(&self, position: &Position) -> bool {
        Seat::all(2).any(|seat| position.score(seat) + 25 >= target(position))
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::DieTumble, 2)
    }

    fn thinking_seconds(&self) -> f32 {
        0.45
    }

    fn subtitle(&self, table: &Match) -> String {
        say!("skunk-subtitle", target = target(table.position()))
    }

    fn goal(&self, position: &Position) -> Option<String> {
        Some(say!("skunk-subtitle", target = target(position)))
    }

    fn cue(&self, happening: Happening, step: &Step, names: &Names) -> Cue {
        cues::cue(happening, step, names)
    }

    fn describe(&self, step: &Step, names: &Names) -> String {
        dice::describe(step, names)
    }

    fn draw_result_body(&self, gui: &mut Gui, table: &Match, names: &Names, _: &Records) -> Option<Menu> {
        final_scores(gui, table, names);
        None
    }

    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        let start = Position::Skunk(Skunk::new(target(record.start()))?);
        Record::new(start, record.players().to_vec(), seed).map(Begin::play)
    }

    fn draw_invitation(&self, gui: &mut Gui, settings: &mut Settings) {
        gui.choice("target", &say!("skunk-destination"), &mut settings.skunk.target, &Skunk::TARGETS, u32::to_string);
    }

    fn invitation(&self, settings: &Settings, seats: usize, seed: u64) -> Result<Record, RuleError> {
        Record::new(Skunk::new(settings.skunk.target)?.into(), vec![Player::human(""); seats], seed)
    }

    fn duels(&self) -> DuelOptions {
        let race = |target: u32| Some((target.to_string(), Start::From(Position::Skunk(Skunk::new(target).ok()?))));
        DuelOptions {
            starts: Skunk::TARGETS.into_iter().filter_map(race).collect(),
            usual_start: 1,
            start_label: say!("skunk-destination"),
            adjustable: vec![Strategy::Rolls(2), Strategy::Hold(20)],
        }
    }

    fn lab_tabs(&self) -> Vec<Box<dyn LabTab>> {
        vec![Box::new(AuthorsTable::default()), Box::new(PolicyMap::default())]
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        dice::matches_game_state(world, record)
    }
}
