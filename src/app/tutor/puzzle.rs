//! A puzzle on the real table: each choice is judged before it is played, and the other side defends perfectly.

use jiff::civil::Date;

use crate::app::base::task_requests::{Analyse, MakePuzzle};
use crate::app::turns::StopAfter;
use crate::app::turns::prelude::*;
use pips_core::ai::{Analysis, explain};
use pips_core::rules::RIVALS;
use pips_store::{MistakeId, today};

#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum Puzzle {
    Daily(Date, Variant),
    /// A position in which the player made a mistake in one of their own games, to be tried again.
    Mistake(MistakeId),
}

/// The state of the current puzzle. It remains after the player leaves the puzzle.
#[derive(Resource)]
pub(super) struct Solving {
    pub(super) puzzle: Puzzle,
    pub(super) start: Position,
    pub(super) stage: Stage,
    /// The player's latest action, which is held until the analysis is ready.
    pub(super) pending_action: Option<PendingAction>,
    has_missed: bool,
    analysis: Option<(Position, Job<Analysis>)>,
    /// The explanation of why the first move was right, which is shown once the puzzle is solved.
    lesson: Option<Message>,
}

pub(super) enum Stage {
    Open,
    /// The player chose wrongly. The text says what the choice would cost, without giving away the answer.
    Wrong(Message),
    Explained(Choice, Message),
    Solved(Message),
}

#[derive(Clone, Copy)]
pub(super) enum PendingAction {
    Play(Choice),
    Explain,
}

impl Solving {
    fn new(puzzle: Puzzle, start: Position) -> Self {
        let stage = Stage::Open;
        Self { puzzle, start, stage, pending_action: None, has_missed: false, analysis: None, lesson: None }
    }

    pub(super) fn start_over(&mut self) -> Option<Begin> {
        *self = Self { has_missed: self.has_missed, ..Self::new(self.puzzle, self.start) };
        let defender = Player::Computer(self.start.game().opponents().rival(RIVALS - 1));
        let player = |seat| if self.start.turn() == Some(seat) { Player::human("") } else { defender.clone() };
        let record = Record::new(self.start, Seat::all(self.start.seats()).map(player).collect(), 0).ok()?;
        Some(Begin::new(record, Mode::Puzzle))
    }

    /// Whether the puzzle is played until the game is decided. A dice puzzle ends after one choice, since the rest is
    /// luck, and so does a retried mistake.
    pub(super) fn is_played_out(&self) -> bool {
        matches!(self.puzzle, Puzzle::Daily(..)) && !self.start.game().has_dice()
    }

    fn note(&mut self, storage: &mut Storage, is_solved: bool) {
        // A mistake counts as corrected only if it is solved at the first try. Otherwise it is offered again later.
        let (puzzle, is_first_try) = (self.puzzle, !self.has_missed);
        storage.update_progress(|progress| match puzzle {
            Puzzle::Daily(date, variant) => progress.note_attempt(date, variant, is_solved, today()),
            Puzzle::Mistake(id) if is_first_try => progress.note_retry(id, is_solved),
            Puzzle::Mistake(_) => {}
        });
        self.has_missed |= !is_solved;
    }

    fn is_right(&self, analysis: &Analysis, choice: Choice) -> bool {
        let still_wins = self.is_played_out() && analysis.value_of(choice).is_some_and(|worth| worth > 0.0);
        still_wins || analysis.best().contains(&choice)
    }
}

pub(super) fn open(
    mut commands: Commands,
    mut requests: MessageReader<Puzzle>,
    mut making: Local<Option<(Puzzle, Job<Position>)>>,
    storage: Res<Storage>,
    menu: Res<State<Menu>>,
    clock: Res<Clock>,
) {
    let mut ready = None;
    match requests.read().last().copied() {
        Some(daily @ Puzzle::Daily(date, variant)) => {
            *making = Some((daily, Job::new(MakePuzzle { variant: variant.name().into(), date })));
        }
        Some(own @ Puzzle::Mistake(id)) => {
            ready = storage.progress().mistake(id).map(|mistake| (own, mistake.position))
        }
        // The player left the menu, so stop generating the puzzle.
        None if menu.is_changed() => *making = None,
        None => {}
    }
    making.iter_mut().for_each(|(_, job)| job.poll(&clock));
    let made =
        making.take_if(|(_, job)| job.answer().is_some()).and_then(|(puzzle, job)| Some((puzzle, *job.answer()?)));
    if let Some((puzzle, start)) = ready.or(made) {
        let mut solving = Solving::new(puzzle, start);
        solving.start_over().into_iter().for_each(|begin| _ = commands.write_message(begin));
        commands.insert_resource(solving);
        clock.keep_awake();
    }
}

pub(super) fn judge(
    mut commands: Commands,
    mut presses: MessageReader<Choose>,
    mut solving: ResMut<Solving>,
    (mut storage, mut sounds): (ResMut<Storage>, ResMut<Sounds>),
    table: Single<(Entity, &Match), Without<Show>>,
    clock: Res<Clock>,
) {
    let ((entity, table), solving) = (*table, &mut *solving);
    let pressed =
        presses.read().find_map(|press| if let Choose::Pressed(choice) = press { Some(*choice) } else { None });
    if table.mode != Mode::Puzzle || table.is_performing() || matches!(solving.stage, Stage::Solved(_)) {
        return;
    }
    let position = *table.position();
    let is_won = solving.lesson.is_some() && (!solving.is_played_out() || is_decided(&position));
    if is_won {
        solving.note(&mut storage, true);
        solving.stage = Stage::Solved(solving.lesson.take().unwrap_or_default());
        let caption = say!("show-solved-caption", misses = u8::from(solving.has_missed));
        commands.entity(entity).insert((Show::new(ShowKind::SOLVED, say!("show-solved"), caption), StopAfter(0)));
        return;
    }
    if !table.actor().is_some_and(|seat| table.is_human(seat)) {
        return;
    }
    solving.analysis.take_if(|(analysed, _)| *analysed != position);
    let (_, job) = solving.analysis.get_or_insert_with(|| (position, Job::new(Analyse { position, depth: None })));
    job.poll(&clock);
    solving.pending_action = solving.pending_action.or(pressed.map(PendingAction::Play));
    let Some(analysis) = job.answer().cloned() else { return };
    let (Some(pending_action), Some(best)) = (solving.pending_action.take(), analysis.favourite()) else { return };
    let reason = explain(&position, &analysis);
    clock.keep_awake();
    solving.stage = match pending_action {
        PendingAction::Play(choice) if analysis.value_of(choice).is_none() => return,
        PendingAction::Play(choice) if solving.is_right(&analysis, choice) => {
            solving.lesson.get_or_insert(reason);
            if solving.is_played_out() {
                commands.write_message(Choose::Decided(choice));
            }
            Stage::Open
        }
        PendingAction::Play(choice) => {
            solving.note(&mut storage, false);
            sounds.play(Sound::BUST);
            cost(&position, &analysis, choice)
                .map_or_else(|| Stage::Explained(best, say!("puzzle-wrong-dice", reason)), Stage::Wrong)
        }
        PendingAction::Explain => {
            if matches!(solving.stage, Stage::Open) {
                solving.note(&mut storage, false);
            }
            sounds.play(Sound::HINT);
            Stage::Explained(best, say!("puzzle-answer", reason))
        }
    };
}

/// Whether the game is over, or the beans left on the board are too few to change the winner.
fn is_decided(position: &Position) -> bool {
    let lead = position.score(Seat::FIRST).abs_diff(position.score(Seat::SECOND));
    let is_out_of_reach = position.beans_in_play().is_some_and(|beans| lead > beans.into());
    position.turn().is_none() || is_out_of_reach
}

/// Describes what a wrong choice would cost. Returns `None` in dice games, which have only two choices, so that knowing
/// the wrong one gives away the answer.
fn cost(position: &Position, analysis: &Analysis, choice: Choice) -> Option<Message> {
    let (worth, best) = (analysis.value_of(choice)?, analysis.value()?);
    match position.game().traits().worth {
        Worth::Chance | Worth::Points => None,
        Worth::SureWin => Some(say!("puzzle-wrong-loses")),
        Worth::Beans if !analysis.exact => Some(say!("puzzle-wrong-unmeasured", hole = choice.to_string())),
        Worth::Beans if best > 0.0 && worth <= 0.0 => {
            Some(say!("puzzle-wrong-margin", hole = choice.to_string(), beans = worth.abs()))
        }
        Worth::Beans => Some(say!("puzzle-wrong-beans", hole = choice.to_string(), beans = best - worth)),
    }
}
