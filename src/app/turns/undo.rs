//! Undo, redo, and jumps in a review.

use super::messages::{PositionReset, Restore, Rewind};
use crate::app::shows::Upcoming;
use crate::app::turns::prelude::*;

/// The moves that redo would bring back, the next one last.
#[derive(Component, Default)]
pub(crate) struct Undone(Vec<Move>);

impl Match {
    /// How many moves to keep, to be back at a person's last choice.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        let allowed = self.allows_help() && self.game().traits().allows_undo && !self.record().is_over();
        self.steps().iter().rposition(|step| self.is_human(step.seat)).filter(|_| allowed)
    }
}

impl Undone {
    /// The number of moves after a redo, which restores a person's move and the computers' replies to it.
    pub(crate) fn redo_point(&self, table: &Match) -> Option<usize> {
        let mut position = *table.record().position();
        let mut moves = self.0.iter().rev();
        position.play(*moves.next()?, |_| {}).ok()?;
        let answers = moves.take_while(|&&answer| {
            position.turn().is_some_and(|seat| !table.is_human(seat)) && position.play(answer, |_| {}).is_ok()
        });
        Some(table.steps().len() + 1 + answers.count())
    }

    /// Updates the redo stack after a move. Any move but the next one on the stack clears it.
    pub(super) fn follow(&mut self, played: Move) {
        if self.0.pop() != Some(played) {
            self.0.clear();
        }
    }
}

pub(super) fn rewind(
    mut commands: Commands,
    mut requests: MessageReader<Rewind>,
    mut restores: MessageReader<Restore>,
    mut resets: MessageWriter<PositionReset>,
    mut storage: ResMut<Storage>,
    table: Single<(Entity, &mut Match, &mut Undone)>,
    (mut phase, clock): (ResMut<NextState<Phase>>, Res<Clock>),
) {
    let Some(&Rewind(moves)) = requests.read().last() else { return };
    let (entity, mut table, mut undone) = table.into_inner();
    commands.entity(entity).remove::<(Performance, Show, Upcoming)>().insert(News::default());
    table.mark_assisted();
    if let Some(Restore(own)) = restores.read().last() {
        table.rewind(0);
        undone.0 = own.iter().rev().copied().collect();
    }
    undone.0.extend(table.rewind(moves).into_iter().rev());
    while table.steps().len() < moves
        && let Some(next) = undone.0.pop()
        && table.play(next).is_ok()
    {}
    table.end_performance();
    if table.is_saved() {
        storage.save(table.record());
    }
    resets.write(PositionReset);
    // Setting a phase enters it anew even if it is the current one, so a computer starts to think again.
    phase.set(Phase::due(&table));
    clock.keep_awake();
}
