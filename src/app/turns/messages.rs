//! What is asked of the match, and what it tells the table.

use super::state::Mode;
use crate::app::base::prelude::*;
use pips_online::Code;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().add_message::<Choose>().add_message::<Rewind>().add_message::<Restore>();
    app.add_message::<Happened>().add_message::<PositionReset>();
}

/// Lays a match on the table.
#[derive(Message, Clone)]
pub(crate) struct Begin {
    pub(crate) record: Record,
    pub(crate) mode: Mode,
    pub(crate) source: Source,
}

/// Where the match's record came from.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Table,
    Cup,
    Records,
    /// Somebody sent it, and it is theirs.
    Shared,
    /// A server keeps it, and makes its moves.
    Distant(Code),
    /// A lesson, with the launcher's menu that leads back to where it was asked for.
    Lesson(Menu),
}

impl Source {
    pub(crate) fn code(self) -> Option<Code> {
        if let Self::Distant(code) = self { Some(code) } else { None }
    }
}

impl Begin {
    pub(crate) fn new(record: Record, mode: Mode) -> Self {
        Self { record, mode, source: Source::Table }
    }

    pub(crate) fn play(record: Record) -> Self {
        Self::new(record, Mode::Play)
    }

    pub(crate) fn review(record: Record, source: Source) -> Self {
        Self { record, mode: Mode::Review, source }
    }
}

/// A move that somebody wants.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Choose {
    /// From a person, who may be stopped or asked first.
    Pressed(Choice),
    /// From the computer, or from a person who has been let through.
    Decided(Choice),
    /// From a lesson, a review or a server, with its dice.
    Scripted(Move),
}

/// Undo, redo or a leap in a review: goes to the position after this many moves.
#[derive(Message, Clone, Copy)]
pub(crate) struct Rewind(pub(crate) usize);

/// Sent with a [`Rewind`], brings back a game's own moves after others were tried on its table.
#[derive(Message)]
pub(crate) struct Restore(pub(crate) Vec<Move>);

/// A step of the move is being shown now.
#[derive(Message, Clone, Copy)]
pub(crate) struct Happened(pub(crate) Happening);

/// The table has a new position with no move to show for it: a new match, an undo, a leap in a review.
#[derive(Message)]
pub(crate) struct PositionReset;
