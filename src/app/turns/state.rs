//! The match: a record, and how much of it the table has shown.

use super::OnTable;
use crate::app::prelude::*;
use crate::rules::{RuleError, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Mode {
    /// The only mode that is saved.
    Play,
    /// The deal is on view, and the player has yet to say who starts.
    Dealt,
    Lesson,
    Review,
}

#[derive(Component)]
#[require(OnTable)]
pub(in crate::app) struct Match {
    pub(in crate::app) mode: Mode,
    /// Computers that are being watched stop once this many moves have been made.
    pub(in crate::app) held_at: Option<usize>,
    /// The last thing worth saying about the move on show.
    pub(in crate::app) news: Option<String>,
    record: Record,
    names: Vec<String>,
    steps: Vec<Step>,
    /// How many steps the table has let out. The record is ahead while dice are in the air.
    shown: usize,
    /// The moves that redo would bring back, the next one last.
    undone: Vec<Move>,
    /// The seat whose move is being performed.
    performer: Option<Seat>,
}

impl Match {
    pub(super) fn new(record: Record, mode: Mode, names: Vec<String>) -> Self {
        let steps: Vec<Step> = record.steps().collect();
        Self {
            mode,
            held_at: None,
            news: None,
            record,
            names,
            shown: steps.len(),
            steps,
            undone: Vec::new(),
            performer: None,
        }
    }

    pub(in crate::app) fn record(&self) -> &Record {
        &self.record
    }

    pub(in crate::app) fn game(&self) -> Game {
        self.record.game()
    }

    /// The steps that have been shown.
    pub(in crate::app) fn history(&self) -> &[Step] {
        &self.steps[..self.shown]
    }

    /// The position as shown.
    pub(in crate::app) fn position(&self) -> &Position {
        self.history().last().map_or(self.record.start(), |step| &step.after)
    }

    /// The seat that the table's attention is on.
    pub(in crate::app) fn actor(&self) -> Option<Seat> {
        self.performer.or(self.position().turn())
    }

    pub(in crate::app) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.names.len())
    }

    pub(in crate::app) fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(in crate::app) fn is_human(&self, seat: Seat) -> bool {
        self.record.player(seat).is_human()
    }

    pub(in crate::app) fn people(&self) -> usize {
        self.seats().filter(|&seat| self.is_human(seat)).count()
    }

    /// Whether the game speaks to this seat as "you".
    pub(in crate::app) fn is_you(&self, seat: Seat) -> bool {
        self.is_human(seat) && self.people() == 1
    }

    /// The first person's seat, from which chances are told.
    pub(in crate::app) fn viewpoint(&self) -> Seat {
        self.seats().find(|&seat| self.is_human(seat)).unwrap_or(Seat::FIRST)
    }

    /// The seat as the subject of a sentence.
    pub(in crate::app) fn subject(&self, seat: Seat) -> &str {
        if self.is_you(seat) { "You" } else { self.name(seat) }
    }

    pub(in crate::app) fn whose(&self, seat: Seat) -> String {
        if self.is_you(seat) { "your".into() } else { format!("{}'s", self.name(seat)) }
    }

    pub(in crate::app) fn whose_turn(&self, seat: Seat) -> String {
        if self.is_you(seat) { "Your turn".into() } else { self.whose(seat) + " turn" }
    }

    /// The person whom the controls are for.
    pub(in crate::app) fn person_to_move(&self) -> Option<Seat> {
        self.actor().filter(|&seat| self.is_human(seat) && matches!(self.mode, Mode::Play | Mode::Lesson))
    }

    pub(in crate::app) fn is_held(&self) -> bool {
        self.held_at.is_some_and(|moves| self.steps.len() >= moves)
    }

    pub(in crate::app) fn is_performing(&self) -> bool {
        self.performer.is_some()
    }

    /// The steps of the turn in hand.
    pub(in crate::app) fn turn_so_far(&self) -> &[Step] {
        let history = self.history();
        &history[history.iter().rposition(|step| Some(step.seat) != self.actor()).map_or(0, |last| last + 1)..]
    }

    /// How many moves to keep, to be back at a person's last choice. Dice cannot be taken back.
    pub(in crate::app) fn undo_point(&self) -> Option<usize> {
        let allowed = self.mode == Mode::Play && !self.game().has_dice() && !self.record.is_over();
        self.steps.iter().rposition(|step| self.is_human(step.seat)).filter(|_| allowed)
    }

    /// How many moves there are once a person's undone choice and the answers to it are back.
    pub(in crate::app) fn redo_point(&self) -> Option<usize> {
        let mut position = *self.record.position();
        let mut moves = self.undone.iter().rev();
        position.play(*moves.next()?, |_| {}).ok()?;
        let answers = moves.take_while(|&&answer| {
            position.turn().is_some_and(|seat| !self.is_human(seat)) && position.play(answer, |_| {}).is_ok()
        });
        Some(self.steps.len() + 1 + answers.count())
    }

    pub(in crate::app) fn next_undone(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// Returns whether the record changed.
    pub(in crate::app) fn mark_assisted(&mut self) -> bool {
        self.mode == Mode::Play && !self.record.is_over() && !std::mem::replace(&mut self.record.assisted, true)
    }

    pub(super) fn play(&mut self, played: Move) -> Result<Step, RuleError> {
        let step = self.record.play(played)?;
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
        if self.record.is_over() && self.mode == Mode::Play {
            self.record.date_now();
        }
        self.steps.push(step);
        (self.performer, self.news) = (Some(step.seat), None);
        Ok(step)
    }

    pub(super) fn reveal(&mut self) {
        self.shown = self.steps.len();
    }

    pub(super) fn end_performance(&mut self) {
        self.reveal();
        self.performer = None;
    }

    /// Goes back, or forward through undone moves, until the record has this many.
    pub(super) fn travel(&mut self, moves: usize) {
        self.undone.extend(self.record.rewind(moves).into_iter().rev());
        self.steps.truncate(moves);
        while self.steps.len() < moves
            && let Some(next) = self.next_undone()
            && self.play(next).is_ok()
        {}
        self.news = None;
        self.end_performance();
    }
}
