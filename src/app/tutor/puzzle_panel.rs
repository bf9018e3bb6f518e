//! The panel over a puzzle: the question, the verdict, and the buttons for what to do next.

use super::panel::draw_strip;
use super::puzzle::{PendingAction, Puzzle, Solving, Stage};
use crate::app::table::Advice;
use crate::app::turns::prelude::*;
use pips_store::{date_text, weekday_number};

/// The text that was last read aloud. This component is on the match entity.
#[derive(Component)]
pub(super) struct Spoken(Message);

pub(super) fn draw(
    mut commands: Commands,
    (mut interface, mut nav): (Interface, Nav),
    mut solving: ResMut<Solving>,
    (mut advice, mut speech): (ResMut<Advice>, ResMut<Speech>),
    (mut begin, mut puzzles): (MessageWriter<Begin>, MessageWriter<Puzzle>),
    table: Single<(Entity, &mut Match, &Kind, Option<&Spoken>)>,
    storage: Res<Storage>,
) {
    let (entity, mut table, kind, spoken) = table.into_inner();
    if table.mode != Mode::Puzzle {
        return;
    }
    let next = next_puzzle(solving.puzzle, &storage);
    let again = || Button::new("again", say!("puzzle-again")).key(Action::Redo);
    let explain = |label| Button::quiet("explain", label).key(Action::Hint);
    let onward = || Button::primary("onward", if next.is_some() { say!("puzzle-next") } else { say!("about-done") });
    let (line, edge, buttons) = match &solving.stage {
        Stage::Open => {
            let can_ask = table.person_to_move().is_some() && !table.is_performing();
            let show_me = explain(say!("puzzle-show-me")).enabled(can_ask);
            (question(&solving, &table, &storage), Colour::Accent, [None, Some(show_me)])
        }
        Stage::Wrong(cost) => {
            (cost.clone(), Colour::Loss, [Some(explain(say!("puzzle-explain"))), Some(again().bright(true))])
        }
        Stage::Explained(_, reason) => (reason.clone(), Colour::Advice, [None, Some(again().bright(true))]),
        Stage::Solved(reason) => {
            (say!("puzzle-solved", reason), Colour::Advice, [Some(again()), Some(onward().key(Action::Space))])
        }
    };
    advice.scripted = match solving.stage {
        Stage::Open => None,
        Stage::Explained(best, _) => Some(Some(best)),
        Stage::Wrong(_) | Stage::Solved(_) => Some(None),
    };

    table.is_halted = advice.scripted == Some(None);
    let title = table.position().variant().title();
    let heading = kind.goal(table.position()).map_or(title.clone(), |goal| join([title, goal], " · "));
    let mut gui = interface.screen("puzzle");
    if gui.is_active() && spoken.is_none_or(|spoken| spoken.0 != line) {
        speech.say(&line);
        commands.entity(entity).insert(Spoken(line.clone()));
        gui.focus_on(match solving.stage {
            Stage::Open | Stage::Explained(..) => None,
            Stage::Wrong(_) => Some("again"),
            Stage::Solved(_) => Some("onward"),
        });
    }
    let (corner, [rules_place, places @ ..]) = draw_strip::<3>(&gui, Some(&heading), &line, edge);
    let leaves = gui.button(corner, Button::icon("leave", Icon::Left, say!("puzzle-leave")).key(Action::Back));
    // The study board would give the answer away.
    if table.game().is_mancala() && matches!(solving.stage, Stage::Explained(..) | Stage::Solved(_)) {
        if gui.button(rules_place, Button::quiet("study", say!("study-title"))) {
            commands.write_message(super::OpenStudy::Game(table.record().clone().into(), 0));
        }
    } else if gui.button(rules_place, Button::quiet("rules", say!("open-rules")).key(Action::Help)) {
        nav.open(Menu::Rules(table.game()));
    }
    let mut chosen = None;
    for (place, button) in places.into_iter().zip(buttons).filter_map(|(place, button)| Some((place, button?))) {
        let id = button.id();
        chosen = gui.button(place, button).then_some(id).or(chosen);
    }
    match (chosen, next) {
        (Some("explain"), _) => solving.pending_action = Some(PendingAction::Explain),
        (Some("again"), _) => drop(begin.write_batch(solving.start_over())),
        (Some(_), Some(next)) => drop(puzzles.write(next)),
        _ if leaves || chosen.is_some() => {
            nav.go(Screen::Launcher);
            nav.open(Menu::Puzzles);
        }
        _ => {}
    }
}

fn question(solving: &Solving, table: &Match, storage: &Storage) -> Message {
    let has_dice = table.game().has_dice();
    match solving.puzzle {
        _ if !table.history().is_empty() => say!("puzzle-go-on"),
        Puzzle::Daily(date, _) if has_dice => say!("puzzle-daily-dice", weekday = weekday_number(date)),
        Puzzle::Daily(date, _) => say!("puzzle-daily-line", weekday = weekday_number(date)),
        Puzzle::Mistake(id) => {
            let date = storage.progress().mistake(id).map(|own| date_text(own.date)).unwrap_or_default();
            say!("puzzle-mistake", date)
        }
    }
}

/// Another unsolved puzzle of the same kind: a daily puzzle of the same date, or another mistake.
fn next_puzzle(current: Puzzle, storage: &Storage) -> Option<Puzzle> {
    let progress = storage.progress();
    let open: Vec<Puzzle> = match current {
        Puzzle::Daily(date, _) => {
            let unsolved = Variant::in_turns().filter(|&variant| !progress.attempts(date, variant).solved);
            unsolved.map(|variant| Puzzle::Daily(date, variant)).collect()
        }
        Puzzle::Mistake(_) => progress.mistakes().into_iter().map(Puzzle::Mistake).collect(),
    };
    open.into_iter().find(|&puzzle| puzzle != current)
}
