//! Dicegame's entry in the registry.

use super::{closing, setup};

use crate::app::table::dice::{self, PotThresholds};
use crate::app::table::illustrated;
use crate::app::turns::prelude::*;
use crate::app::turns::{Fortune, GameKind, GameResults, GameSetup, GameTable, GameTutor, Lesson, ResultPanel};
use pips_core::rules::{DiceEvent, Dicegame, DicegameEvent};

const STAKES: PotThresholds = PotThresholds { heartbeat_from: 50, big_bank: 75 };

pub(super) struct DicegameKind;

fn round(position: &Position) -> u8 {
    if let Position::Dicegame(game) = position { game.round() } else { 0 }
}

impl GameKind for DicegameKind {
    fn game(&self) -> Game {
        Game::Dicegame
    }
}

impl GameTable for DicegameKind {
    fn fortune(&self, happening: &Happening) -> Option<Fortune> {
        match (happening.get(), happening.get()) {
            (Some(DiceEvent::Banked { seat, pot: 35.. }), _) => Some(Fortune::Gain(seat)),
            (_, Some(DicegameEvent::Busted { seat, .. })) => Some(Fortune::Loss(seat)),
            _ => None,
        }
    }

    fn nears_end(&self, position: &Position) -> bool {
        round(position) + 1 >= Dicegame::ROUNDS
    }

    fn stakes(&self, position: &Position) -> f32 {
        STAKES.stakes(position.pot()) + if round(position) == Dicegame::ROUNDS { 0.25 } else { 0.0 }
    }

    /// One roll can give the lead to the mover, in the last round.
    fn is_deciding(&self, Step { seat, before, .. }: &Step) -> bool {
        let Position::Dicegame(game) = before else { return false };
        let own = game.score(*seat) + before.pot();
        game.round() == Dicegame::ROUNDS
            && before.point().is_some()
            && (own..own + 12).contains(&game.best_rival(*seat))
    }

    fn score_node(&self, _: Seat) -> String {
        "card".into()
    }

    fn card_pieces(&self) -> (Picture, u8) {
        (Picture::PROP_CHIP, 5)
    }

    fn thinking_seconds(&self) -> f32 {
        0.35
    }

    fn subtitle(&self, position: &Position, opponents: Message) -> Message {
        say!("dicegame-subtitle", round = round(position), rounds = Dicegame::ROUNDS, opponents)
    }

    fn standing(&self, record: &Record) -> Message {
        say!("dicegame-standing", round = round(record.position()))
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        let who = names.who(step.seat);
        let Some(event) = happening.get() else { return STAKES.cue(happening, step, names) };
        match event {
            DicegameEvent::PointSet(point) => Cue::default().news(say!("dicegame-point-is", point)),
            DicegameEvent::Busted { pot, .. } => {
                let show = Show::new(ShowKind::BUST, say!("show-bust"), dice::lost_pot(&who, pot))
                    .with_stakes(pot, STAKES.big_bank);
                Cue::timed("struck_out").at("card").news(say!("dicegame-busted", who, pot)).after(show)
            }
            DicegameEvent::RoundBegan(Dicegame::ROUNDS) => {
                let lead = step.after.scores().into_iter().max().unwrap_or(0);
                let caption = say!("show-last-round-caption", lead);
                Cue::default().then(Show::new(ShowKind::ANNOUNCEMENT, say!("show-last-round"), caption))
            }
            DicegameEvent::RoundBegan(_) => Cue::default(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool {
        dice::matches_game_state(world, record)
    }
}

impl GameTutor for DicegameKind {
    fn draw_rules(&self, gui: &mut Gui, _: Variant) {
        setup::draw_rules_of_a_turn(gui);
        illustrated(gui, &dice::faces(3, 4), say!("dicegame-rule-odds"));
        illustrated(gui, &[(Picture::PROP_TROPHY, Frame::Nth(0))], say!("dicegame-rule-win"));
    }

    fn lesson(&self, _: Variant) -> Lesson {
        Lesson {
            start: Dicegame::new(2).map(Position::Dicegame),
            script: vec![
                (say!("dicegame-lesson-1"), "2-2"),
                (say!("dicegame-lesson-2"), "5-6"),
                (say!("dicegame-lesson-3"), "6-4"),
                (say!("dicegame-lesson-4"), "pass"),
                (say!("dicegame-lesson-5"), "3-4"),
                (say!("dicegame-lesson-6"), "6-1"),
            ],
            farewell: say!("dicegame-lesson-end"),
        }
    }

    fn describe(&self, step: &Step, names: &Names) -> Message {
        dice::describe(step, names)
    }
}

impl GameSetup for DicegameKind {
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
        super::setup::from_settings(settings, seed)
    }
}

impl GameResults for DicegameKind {
    fn closing(&self) -> ResultPanel {
        ResultPanel {
            width: 980.0,
            is_long: true,
            new_game: say!("dicegame-new-players"),
            table_label: Some(say!("dicegame-see-card")),
        }
    }

    fn draw_result_body(&self, gui: &mut Gui, table: &Match, names: &Names, records: &Records) -> Option<Menu> {
        closing::draw(gui, table, names, records)
    }

    fn best_result(&self, records: &Records) -> Option<Message> {
        records.personal_best(Game::Dicegame).map(|score| say!("dicegame-best-score", score))
    }

    fn draw_records(&self, gui: &mut Gui, records: &Records) {
        gui.heading(&say!("dicegame-high-scores"));
        closing::list_high_scores(gui, records, usize::MAX, None);
    }
}
