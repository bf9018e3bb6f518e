//! Skunk's three menus: who plays, how well, and how far.

use crate::app::games::person;
use crate::app::prelude::*;
use crate::app::stage::{Staging, clear_stage};
use crate::app::table::setup_header;
use crate::app::turns::{Begin, Proposal, Seeds};
use crate::packs::Stage;
use crate::rules::{RuleError, Skunk, Strategy};
use crate::store::{Seating, Settings};

const SEATINGS: [Seating; 3] = [Seating::ComputerFirst, Seating::ComputerSecond, Seating::TwoPeople];
const SKILLS: [Strategy; 3] = [Strategy::Easy, Strategy::Average, Strategy::Challenging];

pub(super) fn plugin(app: &mut App) {
    let screen = Screen::Setup(Game::Skunk);
    app.add_systems(
        OnEnter(screen),
        (|mut staging: ResMut<Staging>| *staging = Staging::of(Stage::MenuPlayers)).after(clear_stage),
    );
    app.add_systems(Update, draw_menu.in_set(Beat::Screens).run_if(in_state(screen)));
}

struct Question {
    title: &'static str,
    answers: [(&'static str, &'static str); 3],
    remembered: Option<usize>,
}

fn question(stage: Stage, settings: &Settings) -> Question {
    let options = settings.skunk;
    match stage {
        Stage::MenuPlayers => Question {
            title: "Who plays?",
            answers: [
                ("HP goes first", "You get the last word"),
                ("HP goes second", "You throw the first dice"),
                ("Two players", "Take turns at one table"),
            ],
            remembered: SEATINGS.iter().position(|&seating| seating == options.seating),
        },
        Stage::MenuSkill => Question {
            title: "How good is HP?",
            answers: [
                ("Terribly easy", "Rolls five times, come what may"),
                ("Average", "Rolls three times, then passes"),
                ("Challenging", "Never makes a mistake"),
            ],
            remembered: SKILLS.iter().position(|&skill| skill == options.skill),
        },
        _ => Question {
            title: "How far?",
            answers: [
                ("To 100", "A quick sniff"),
                ("To 200", "The classic distance"),
                ("To 300", "Time for two disasters"),
            ],
            remembered: Skunk::TARGETS.iter().position(|&target| target == options.target),
        },
    }
}

fn draw_menu(
    mut gui: Gui,
    mut nav: Nav,
    mut staging: ResMut<Staging>,
    mut storage: ResMut<Storage>,
    (mut proposal, mut seeds): (ResMut<Proposal>, ResMut<Seeds>),
) {
    let Some(stage) = staging.stage else { return };
    let Question { title, answers, remembered } = question(stage, storage.settings());
    let mut pen = gui.screen(title);
    let header = pen.places.rect("header");
    let back = setup_header(&mut pen, &mut nav, header, Game::Skunk);
    pen.text_at("title", title, Type::title, Colour::Text);
    let mut answer = None;
    for (index, (label, note)) in answers.into_iter().enumerate() {
        let (number, usual) = (index as u8 + 1, index == remembered.unwrap_or(1));
        let button = Button::new(label).key(Action::Digit(number)).bright(usual).first(usual);
        answer = answer.or(pen.button_at(&format!("answer_{number}"), button).then_some(index));
        pen.text_at(&format!("note_{number}"), note, Type::text, Colour::Muted);
    }

    if let Some(index) = answer {
        storage.change(|settings| match stage {
            Stage::MenuPlayers => settings.skunk.seating = SEATINGS[index],
            Stage::MenuSkill => settings.skunk.skill = SKILLS[index],
            _ => settings.skunk.target = Skunk::TARGETS[index],
        });
    }
    let with_hp = storage.settings().skunk.seating != Seating::TwoPeople;
    match (stage, answer.is_some(), back) {
        (_, false, false) => {}
        (Stage::MenuPlayers, false, true) => nav.go(Screen::Launcher),
        (Stage::MenuPlayers, true, _) | (Stage::MenuTarget, false, true) if with_hp => {
            *staging = Staging::of(Stage::MenuSkill)
        }
        (_, false, true) => *staging = Staging::of(Stage::MenuPlayers),
        (Stage::MenuTarget, true, _) => proposal.make(new_game(storage.settings(), seeds.draw()).ok()),
        (_, true, _) => *staging = Staging::of(Stage::MenuTarget),
    }
}

fn new_game(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let (options, you) = (settings.skunk, person(settings, 0));
    let players = match options.seating {
        Seating::ComputerFirst => vec![Player::Computer(options.skill), you],
        Seating::ComputerSecond => vec![you, Player::Computer(options.skill)],
        Seating::TwoPeople => vec![you, person(settings, 1)],
    };
    Record::new(Position::Skunk(Skunk::new(options.target)?), players, seed).map(Begin::play)
}
