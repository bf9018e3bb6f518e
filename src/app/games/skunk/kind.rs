//! Skunk's entry in the registry.

use super::authors_table::AuthorsTable;
use super::cues;
use super::policy::PolicyMap;
use crate::app::table::{dice, illustrated};
use crate::app::turns::prelude::*;
use crate::app::turns::{DuelOptions, Fortune, GameKind, GameResults, GameSetup, GameTable, GameTutor, LabTab, Lesson};
use pips_core::ai::Start;
use pips_core::rules::{DiceEvent, Skunk, SkunkEvent};

pub(super) struct SkunkKind;

fn target(position: &Position) -> u32 {
    if let Position::Skunk(game) = position { game.target() } else { 0 }
}

impl GameKind for SkunkKind {
    fn game(&self) -> Game {
        Game::Skunk
    }
}

impl GameTable for SkunkKind {
    /// The original game gives its computer a name, which is kept whichever animal is the rival.
    fn computer_name(&self) -> Option<Message> {
        Some(say!("skunk-computer"))
    }

    fn fortune(&self, happening: &Happening) -> Option<Fortune> {
        match (happening.get(), happening.get()) {
            (Some(DiceEvent::Banked { seat, pot: 20.. }), _) => Some(Fortune::Gain(seat)),
            (_, Some(SkunkEvent::Skunked { seat, pot: 1.. } | SkunkEvent::DoubleSkunked { seat, .. })) => {
                Some(Fortune::Loss(seat))
            }
            _ => None,
        }
    }

    fn nears_end(&self, position: &Position) -> bool {
        position.scores().into_iter().any(|score| score + 25 >= target(position))
    }

    fn stakes(&self, position: &Position) -> f32 {
        cues::STAKES.stakes(position.pot()) + if self.nears_end(position) { 0.25 } else { 0.0 }
    }

    /// One roll can give the mover a winning pot, and the other player is within a good turn of the target.
    fn is_deciding(&self, Step { seat, before, .. }: &Step) -> bool {
        let (other, own) = (before.score(seat.other()), before.score(*seat) + before.pot());
        other + 25 >= target(before) && (own + 1..=own + 12).contains(&target(before).max(other + 1))
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::DIE, 2)
    }

    fn thinking_seconds(&self) -> f32 {
        0.45
    }

    fn subtitle(&self, position: &Position, _: Message) -> Message {
        say!("skunk-subtitle", target = target(position))
    }

    fn goal(&self, position: &Position) -> Option<Message> {
        Some(say!("skunk-subtitle", target = target(position)))
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        cues::cue(happening, step, names)
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        dice::matches_game_state(world, record)
    }
}

impl GameTutor for SkunkKind {
    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        let plant = [(Picture::PLANT, Frame::Share(1.0)), (Picture::FLOWERPOT, Frame::Nth(0))];
        illustrated(gui, &dice::faces(3, 5), say!("skunk-rule-roll"));
        illustrated(gui, &plant, say!("skunk-rule-pass"));
        illustrated(gui, &dice::faces(1, 4), say!("skunk-rule-one"));
        illustrated(gui, &dice::faces(1, 1), say!("skunk-rule-two"));
        illustrated(gui, &[(Picture::PROP_TROPHY, Frame::Nth(0))], say!("skunk-rule-win"));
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

    fn describe(&self, step: &Step, names: &Names) -> Message {
        dice::describe(step, names)
    }

    fn duels(&self) -> DuelOptions {
        let race = |target: u32| Some(((&target).into(), Start::From(Position::Skunk(Skunk::new(target).ok()?))));
        DuelOptions {
            starts: Skunk::TARGETS.into_iter().filter_map(race).collect(),
            usual_start: 1,
            start_label: say!("skunk-destination"),
            adjustable: vec![Skunk::ROLLS.with(2), Skunk::HOLD.with(20)],
        }
    }

    fn lab_tabs(&self) -> Vec<Box<dyn LabTab>> {
        vec![Box::new(AuthorsTable::default()), Box::new(PolicyMap::default())]
    }
}

impl GameSetup for SkunkKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        super::menus::from_settings(settings, seed)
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
}

impl GameResults for SkunkKind {}
