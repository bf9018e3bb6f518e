//! The match: a record, and how much of it the table has shown.

use crate::app::base::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    /// The deal is on view, and the player has yet to say who starts.
    Dealt,
    Lesson,
    Puzzle,
    Review,
    Study,
}

#[derive(Component)]
pub(crate) struct Match {
    pub(crate) mode: Mode,
    record: Record,
    steps: Vec<Step>,
    /// How many steps the table has revealed. The record is ahead of this while dice are in the air.
    shown: usize,
    /// The seat whose move is being animated.
    performer: Option<Seat>,
    /// In a distant game, the seats that are not connected.
    pub(crate) away: Vec<Seat>,
    /// What the header says of a distant game in place of who is connected, such as that the server cannot be reached.
    pub(crate) notice: Option<Message>,
    /// The label of the header's button in a distant game, and the menu that it opens if it is enabled.
    pub(crate) distant_button: (Message, Option<Menu>),
    /// The player has chosen, and the move will not come at once.
    pub(crate) is_move_on_hold: bool,
    /// No more moves are accepted: a lesson is over, or a puzzle has been answered.
    pub(crate) is_halted: bool,
    /// The coach judges each decision of a person before it is played.
    pub(crate) is_coached: bool,
}

impl Match {
    pub(super) fn new(record: Record, mode: Mode) -> Self {
        let steps: Vec<Step> = record.steps().collect();
        let (away, notice, distant_button, is_move_on_hold, is_halted, is_coached) = default();
        Self {
            mode,
            record,
            shown: steps.len(),
            steps,
            performer: None,
            away,
            notice,
            distant_button,
            is_move_on_hold,
            is_halted,
            is_coached,
        }
    }

    /// Whether it is being played with friends at other devices.
    pub(crate) fn is_distant(&self) -> bool {
        self.mode == Mode::Play && self.record.has_friends()
    }

    pub(super) fn is_saved(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Dealt) && !self.is_distant()
    }

    /// Whether hints, winning chances and undo are allowed.
    pub(crate) fn allows_help(&self) -> bool {
        self.mode == Mode::Play && !self.is_distant() && self.game().is_in_turns()
    }

    /// Whether the next decision goes to the coach.
    pub(crate) fn awaits_coach(&self) -> bool {
        self.is_coached && self.record.position().turn().is_some_and(|seat| self.is_human(seat))
    }

    /// The winners in the position as shown. In `Mode::Play`, resignations count too.
    pub(crate) fn winners(&self) -> Option<Vec<Seat>> {
        let is_all_shown = self.mode == Mode::Play && self.shown == self.steps.len();
        if is_all_shown { self.record.winners() } else { self.position().winners() }
    }

    /// Takes the resignations and the ending of a record that has the same moves.
    pub(crate) fn end_like(&mut self, whole: &Record) {
        self.record.clone_from(whole);
    }

    pub(crate) fn resign(&mut self, seat: Seat) -> Result<(), RuleError> {
        self.record.resign(seat)
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> Game {
        self.record.game()
    }

    /// Every step of the record.
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that have been shown.
    pub(crate) fn history(&self) -> &[Step] {
        &self.steps[..self.shown]
    }

    /// The position as shown.
    pub(crate) fn position(&self) -> &Position {
        self.history().last().map_or(self.record.start(), |step| &step.after)
    }

    /// The seat whose move is being animated or, between moves, the seat to move.
    pub(crate) fn actor(&self) -> Option<Seat> {
        self.performer.or(self.position().turn().filter(|_| self.winners().is_none()))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.record.players().len())
    }

    pub(crate) fn is_human(&self, seat: Seat) -> bool {
        self.record.player(seat).is_human()
    }

    pub(crate) fn people(&self) -> usize {
        self.seats().filter(|&seat| self.is_human(seat)).count()
    }

    /// The first human's seat. Winning chances are given from its side.
    pub(crate) fn viewpoint(&self) -> Seat {
        self.record.viewpoint()
    }

    /// The human who may move now, if any.
    pub(crate) fn person_to_move(&self) -> Option<Seat> {
        let is_open =
            matches!(self.mode, Mode::Play | Mode::Lesson | Mode::Puzzle | Mode::Study) && !self.is_move_on_hold;
        self.awaited().filter(|&seat| self.is_human(seat) && is_open)
    }

    /// The seat whose turn the table announces.
    pub(crate) fn awaited(&self) -> Option<Seat> {
        self.actor().filter(|_| !self.is_halted)
    }

    /// Whether a place below the first is worth something, as at the cup's tables of three and four.
    pub(crate) fn scores_places(&self) -> bool {
        self.record.in_cup && self.seats().count() > 2
    }

    /// Whether passing now is certain to leave the mover with nothing.
    pub(super) fn pass_earns_nothing(&self, seat: Seat) -> bool {
        let position = self.position();
        let after_pass = position.score(seat) + position.pot();
        let is_last = self.seats().all(|other| other == seat || position.score(other) > after_pass);
        position.pass_loses() && (is_last || !self.scores_places())
    }

    pub(crate) fn is_performing(&self) -> bool {
        self.performer.is_some()
    }

    /// The steps shown so far in the current turn.
    pub(crate) fn turn_so_far(&self) -> &[Step] {
        let history = self.history();
        let last_of_another = history.iter().rposition(|step| Some(step.seat) != self.actor());
        &history[last_of_another.map_or(0, |last| last + 1)..]
    }

    /// Returns whether the record changed.
    pub(crate) fn mark_assisted(&mut self) -> bool {
        self.mode == Mode::Play
            && !self.is_distant()
            && !self.record.is_over()
            && !std::mem::replace(&mut self.record.assisted, true)
    }

    pub(super) fn play(&mut self, played: Move) -> Result<Step, RuleError> {
        let step = self.record.play(played)?;
        if self.record.is_over() && self.mode == Mode::Play {
            self.record.date_now();
        }
        self.steps.push(step);
        self.performer = Some(step.seat);
        Ok(step)
    }

    pub(super) fn reveal(&mut self) {
        self.shown = self.steps.len();
    }

    pub(super) fn end_performance(&mut self) {
        self.reveal();
        self.performer = None;
    }

    /// Keeps this many moves, and returns the rest.
    pub(super) fn rewind(&mut self, moves: usize) -> Vec<Move> {
        self.steps.truncate(moves);
        self.end_performance();
        self.record.rewind(moves)
    }
}
