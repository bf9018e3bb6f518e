//! Euclid's entry in the registry.

use super::{deal, help};

use crate::app::turns::prelude::*;
use crate::app::turns::{GameKind, GameResults, GameSetup, GameTable, GameTutor, Lesson};
use pips_core::rules::{Euclid, EuclidEvent, RIVALS};

/// The face on each rung of the ladder.
const FACES: [Picture; RIVALS] =
    [Picture::FACE_FURIOUS, Picture::FACE_ANNOYED, Picture::FACE_CALM, Picture::FACE_THINKING, Picture::FACE_SMUG];

pub(super) struct EuclidKind;

/// The sizes of the larger pile and the smaller pile, in that order.
fn piles(position: &Position) -> (u16, u16) {
    if let Position::Euclid(game) = position { (game.larger(), game.smaller()) } else { (0, 0) }
}

impl GameKind for EuclidKind {
    fn game(&self) -> Game {
        Game::Euclid
    }
}

impl GameTable for EuclidKind {
    /// In Euclid the rivals are the computer's own faces, not the animals.
    fn own_face(&self, rung: usize) -> Option<Picture> {
        Some(FACES[rung])
    }

    fn computer_name(&self) -> Option<Message> {
        Some(say!("seat-computer"))
    }

    fn nears_end(&self, position: &Position) -> bool {
        piles(position).0 <= 8
    }

    fn stakes(&self, position: &Position) -> f32 {
        0.7 - f32::from(piles(position).0) / 20.0
    }

    fn is_deciding(&self, step: &Step) -> bool {
        step.after.turn().is_none()
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::STONE, 4)
    }

    fn thinking_seconds(&self) -> f32 {
        1.1
    }

    fn standing(&self, record: &Record) -> Message {
        let (larger, smaller) = piles(record.position());
        say!("euclid-standing", larger, smaller)
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        let (who, (larger, smaller)) = (names.who(step.seat), piles(&step.after));
        let Some(event) = happening.get() else { return Cue::default() };
        match event {
            EuclidEvent::Took { stones, .. } => {
                Cue::timed("took").at("larger").news(say!("euclid-took", who, stones, larger, smaller))
            }
            EuclidEvent::Forced(seat) if names.is_you(seat) => {
                Cue::timed("forced").news(say!("euclid-forced-you", name = who))
            }
            EuclidEvent::Forced(seat) => {
                Cue::timed("forced").news(say!("euclid-forced-other", who, other = names.of(seat)))
            }
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        matches!(record.position(), Position::Euclid(game) if super::stones::count(world) == game.piles())
    }
}

impl GameTutor for EuclidKind {
    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        help::draw(gui);
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Euclid::new([17, 5], Seat::FIRST).map(Position::Euclid),
            script: vec![
                (say!("euclid-lesson-1"), "2"),
                (say!("euclid-lesson-2"), "1"),
                (say!("euclid-lesson-3"), "1"),
                (say!("euclid-lesson-4"), "1"),
                (say!("euclid-lesson-5"), "2"),
            ],
            farewell: say!("euclid-lesson-end"),
        }
    }

    fn describe(&self, step: &Step, names: &Names) -> Message {
        let (who, (_, smaller)) = (names.who(step.seat), piles(&step.before));
        say!("euclid-review-took", who, multiple = step.played.to_string(), smaller)
    }
}

impl GameSetup for EuclidKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        super::setup::from_settings(settings, seed)
    }

    fn resume(&self, record: Record) -> Begin {
        deal::resume(record)
    }

    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        deal::again(record, seed)
    }
}

impl GameResults for EuclidKind {
    fn final_caption(&self, _: &Position) -> Message {
        say!("euclid-last-stone")
    }

    fn draw_result_body(&self, gui: &mut Gui, table: &Match, _: &Names, _: &Records) -> Option<Menu> {
        let (larger, smaller) = piles(table.record().start());
        gui.paragraph(&say!("euclid-began-at", larger, smaller), TextStyle::BODY.centred().colour(Colour::Muted));
        None
    }
}
