//! Party Skunk's entry in the registry.

use super::{cues, podium, setup};
use crate::app::table::{dice, illustrated};
use crate::app::turns::prelude::*;
use crate::app::turns::{DuelOptions, GameKind, GameResults, GameSetup, GameTable, GameTutor, Lesson, ResultPanel};
use pips_core::ai::Start;
use pips_core::rules::Party;

pub(super) struct PartyKind;

fn round(position: &Position) -> u8 {
    Party::of(position).map_or(0, |game| game.round())
}

impl GameKind for PartyKind {
    fn game(&self) -> Game {
        Game::Party
    }
}

impl GameTable for PartyKind {
    /// A computer is called by its rule, so that a class can see how each rule fares.
    fn opponent_name(&self, strategy: Strategy, _: bool) -> Message {
        strategy.title(Game::Party)
    }

    fn opponent_with_strength(&self, strategy: Strategy, in_cup: bool) -> Message {
        self.opponent_name(strategy, in_cup)
    }

    fn nears_end(&self, position: &Position) -> bool {
        usize::from(round(position)) == Party::ROUNDS.len()
    }

    fn stakes(&self, position: &Position) -> f32 {
        cues::STAKES.stakes(position.pot())
    }

    /// In the last round, one who stands could take the lead with this roll.
    fn is_deciding(&self, Step { before, played, .. }: &Step) -> bool {
        let (best, game) = (before.scores().into_iter().max().unwrap_or(0), Party::of(before));
        let is_close = |seat| (best.saturating_sub(11)..=best).contains(&(before.score(seat) + before.pot()));
        played.roll().is_some()
            && before.pot() > 0
            && self.nears_end(before)
            && game.is_some_and(|game| game.standing().any(is_close))
    }

    fn score_node(&self, _: Seat) -> String {
        "guests".into()
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::DIE, 2)
    }

    fn thinking_seconds(&self) -> f32 {
        0.0
    }

    fn subtitle(&self, position: &Position, _: Message) -> Message {
        say!("players-counted", count = position.seats())
    }

    fn standing(&self, record: &Record) -> Message {
        say!("party-round", round = round(record.position()))
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        cues::cue(happening, step, names)
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        dice::matches_game_state(world, record)
    }
}

impl GameTutor for PartyKind {
    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        illustrated(gui, &dice::faces(3, 5), say!("party-rule-roll"));
        illustrated(gui, &[0, 2].map(|pose| (Picture::PARTY_GUEST, Frame::Nth(pose))), say!("party-rule-sit"));
        illustrated(gui, &dice::faces(1, 4), say!("party-rule-one"));
        illustrated(gui, &dice::faces(1, 1), say!("party-rule-two"));
        illustrated(gui, &[(Picture::PROP_TROPHY, Frame::Nth(0))], say!("party-rule-win"));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Party::at(4, &[20, 34], 0, &[Seat::FIRST, Seat::SECOND], false).map(Position::from),
            script: vec![
                (say!("party-lesson-1"), "4-5"),
                (say!("party-lesson-2"), "6-3"),
                (say!("party-lesson-3"), "sit:1"),
                (say!("party-lesson-4"), "1-4"),
                (say!("party-lesson-5"), "6-6"),
                (say!("party-lesson-6"), "sit:1"),
                (say!("party-lesson-7"), "1-1"),
            ],
            farewell: say!("party-lesson-end"),
        }
    }

    fn describe(&self, step: &Step, names: &Names) -> Message {
        cues::describe(step, names)
    }

    fn duels(&self) -> DuelOptions {
        let starts = Start::of(Game::Party, &default()).into_iter().map(|start| (Message::default(), start)).collect();
        DuelOptions { starts, adjustable: vec![Party::HOLD.with(20), Party::ROLLS.with(2)], ..default() }
    }
}

impl GameSetup for PartyKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        setup::from_settings(settings, seed)
    }

    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        let has_safe_start = Party::of(record.start()).is_some_and(|game| game.has_safe_start());
        let players = record.players().to_vec();
        Record::new(Party::new(players.len(), has_safe_start)?.into(), players, seed).map(Begin::play)
    }
}

impl GameResults for PartyKind {
    fn final_caption(&self, position: &Position) -> Message {
        say!("party-points", points = position.scores().into_iter().max().unwrap_or(0))
    }

    fn closing(&self) -> ResultPanel {
        ResultPanel { width: 860.0, is_long: true, new_game: say!("result-new-game"), table_label: None }
    }

    fn draw_result_body(&self, gui: &mut Gui, table: &Match, names: &Names, _: &Records) -> Option<Menu> {
        podium::draw(gui, table, names);
        gui.buttons([Button::new("lesson", say!("party-open-lesson"))]).map(|_| Menu::ScoreCard)
    }
}
