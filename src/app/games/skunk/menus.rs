//! Skunk's three set-up menus: the players, the computer's skill, and the target score.

use crate::app::table::{Portrait, names_button, person, setup_header};
use crate::app::turns::prelude::*;
use pips_core::rules::Skunk;
use pips_packs::Slot;
use pips_store::Seating;

const SEATINGS: [Seating; 3] = [Seating::ComputerFirst, Seating::ComputerSecond, Seating::TwoPeople];
const SKILLS: [Strategy; 3] = [Skunk::EASY, Skunk::AVERAGE, Skunk::CHALLENGING];

pub(super) fn plugin(app: &mut App) {
    let screen = Screen::Setup(Game::Skunk);
    app.add_systems(OnEnter(screen), |mut scene: ResMut<CurrentScene>| scene.open(SceneId::MENU_PLAYERS));
    add_screen(app, screen, draw_menu);
}

struct Question {
    title: Message,
    /// Each answer's label, and the note shown under it.
    answers: [(Message, Message); 3],
    remembered: Option<usize>,
}

/// The menus in order. A game between two people skips the skill menu.
fn menus(settings: &Settings) -> &'static [SceneId] {
    match settings.skunk.seating {
        Seating::TwoPeople => &[SceneId::MENU_PLAYERS, SceneId::MENU_TARGET],
        _ => &[SceneId::MENU_PLAYERS, SceneId::MENU_SKILL, SceneId::MENU_TARGET],
    }
}

fn question(menu: SceneId, settings: &Settings) -> Question {
    let options = settings.skunk;
    match menu {
        SceneId::MENU_PLAYERS => Question {
            title: say!("skunk-menu-players"),
            answers: [
                (say!("skunk-hp-first"), say!("skunk-hp-first-note")),
                (say!("skunk-hp-second"), say!("skunk-hp-second-note")),
                (say!("skunk-two-players"), say!("skunk-two-players-note")),
            ],
            remembered: SEATINGS.iter().position(|&seating| seating == options.seating),
        },
        SceneId::MENU_SKILL => Question {
            title: say!("skunk-menu-skill"),
            answers: [
                (SKILLS[0].title(Game::Skunk), say!("skunk-easy-note")),
                (SKILLS[1].title(Game::Skunk), say!("skunk-average-note")),
                (SKILLS[2].title(Game::Skunk), say!("skunk-challenging-note")),
            ],
            remembered: SKILLS.iter().position(|&skill| skill == options.skill),
        },
        _ => {
            let [short, usual, long] = Skunk::TARGETS.map(|target| say!("skunk-to-target", target));
            Question {
                title: say!("skunk-menu-target"),
                answers: [
                    (short, say!("skunk-short-note")),
                    (usual, say!("skunk-usual-note")),
                    (long, say!("skunk-long-note")),
                ],
                remembered: Skunk::TARGETS.iter().position(|&target| target == options.target),
            }
        }
    }
}

fn remember(menu: SceneId, answer: usize, settings: &mut Settings) {
    match menu {
        SceneId::MENU_PLAYERS => settings.skunk.seating = SEATINGS[answer],
        SceneId::MENU_SKILL => settings.skunk.skill = SKILLS[answer],
        _ => settings.skunk.target = Skunk::TARGETS[answer],
    }
}

fn draw_menu(
    mut interface: Interface,
    mut nav: Nav,
    mut scene: ResMut<CurrentScene>,
    mut preferences: ResMut<Preferences>,
    mut proposal: ResMut<Proposal>,
    mut seeds: ResMut<Seeds>,
) {
    let Some(menu) = scene.id() else { return };
    let mut gui = interface.screen(menu.name());
    let mut header = gui.nodes.rect("header");
    names_button(&mut gui, &mut nav, &mut header);
    let goes_back = setup_header(&mut gui, &mut nav, header, Game::Skunk.into());
    let answer = ask(&mut gui, question(menu, &preferences));
    if menu == SceneId::MENU_SKILL {
        draw_faces(&gui);
    }
    if let Some(answer) = answer {
        remember(menu, answer, &mut preferences);
        match menus(&preferences).iter().skip_while(|&&earlier| earlier != menu).nth(1) {
            Some(&next) => scene.open(next),
            None => proposal.make(from_settings(&preferences, seeds.draw()).ok()),
        }
    } else if goes_back {
        match menus(&preferences).iter().take_while(|&&earlier| earlier != menu).last() {
            Some(&previous) => scene.open(previous),
            None => nav.go(Screen::Launcher),
        }
    }
}

/// Shows who plays at each skill, at the end of its button.
fn draw_faces(gui: &Gui) {
    for (skill, number) in SKILLS.into_iter().zip(1..) {
        let (id, rung) = (format!("answer_{number}"), Game::Skunk.opponents().rung(skill).unwrap_or(0));
        let (button, Portrait { picture, frame }) = (gui.nodes.rect(&id), Portrait::of_animal(rung, false, gui.clock));
        let side = button.height() * if gui.canvas.tall { 1.0 } else { 1.25 };
        let foot = match gui.canvas.tall {
            true => button.right_bottom() - vec2(0.5 * side + 52.0, 6.0),
            false => button.center_top(),
        };
        gui.picture(egui::Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(side)), picture, frame);
    }
}

/// Returns the index of the answer given.
fn ask(gui: &mut Gui, question: Question) -> Option<usize> {
    gui.text_at("title", &question.title, TextStyle::title, Colour::Text);
    let mut answer = None;
    for (index, (label, note)) in question.answers.into_iter().enumerate() {
        let (number, usual) = (index as u8 + 1, index == question.remembered.unwrap_or(1));
        let id = format!("answer_{number}");
        let button = Button::new(&id, label).key(Action::Digit(number)).bright(usual).first(usual);
        answer = answer.or(gui.placed_button(button).then_some(index));
        gui.text_at(&format!("note_{number}"), &note, TextStyle::text, Colour::Muted);
    }
    answer
}

pub(super) fn from_settings(settings: &Settings, seed: u64) -> Result<Begin, RuleError> {
    let (options, you) = (settings.skunk, person(settings, 0));
    let players = match options.seating {
        Seating::ComputerFirst => vec![Player::Computer(options.skill), you],
        Seating::ComputerSecond => vec![you, Player::Computer(options.skill)],
        Seating::TwoPeople => vec![you, person(settings, 1)],
    };
    Record::new(Position::Skunk(Skunk::new(options.target)?), players, seed).map(Begin::play)
}
