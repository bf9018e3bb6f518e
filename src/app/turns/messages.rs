//! The messages that control the match, and those that it sends to the table.

use crate::app::turns::prelude::*;
use pips_online::Code;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().add_message::<Choose>().add_message::<Rewind>().add_message::<Restore>();
    app.add_message::<Happened>().add_message::<PositionReset>().add_message::<Amend>();
}

/// Starts a match, and opens its table.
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
    /// Somebody else played the game and shared it.
    Shared,
    /// A server keeps it, and makes its moves.
    Distant(Code),
    /// A lesson, with the launcher's menu to return to afterwards.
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

/// A request to play a move.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Choose {
    /// A person's press, which may still be rejected or need confirming.
    Pressed(Choice),
    /// The computer's choice, or a person's that has passed the checks.
    Decided(Choice),
    /// From a lesson, a review or a server, with its dice.
    Scripted(Move),
}

/// Undo, redo or a jump in a review: goes to the position after this many moves.
#[derive(Message, Clone, Copy)]
pub(crate) struct Rewind(pub(crate) usize);

/// Send it with a [`Rewind`], to replace the moves of the game on the table.
#[derive(Message)]
pub(crate) struct Restore(pub(crate) Vec<Move>);

/// Replaces the record of the match that is being played, with no animation. It is for a game in which all choose at
/// once, whose players may come and go.
#[derive(Message)]
pub(crate) struct Amend(pub(crate) Record);

/// A step of the move is being shown now.
#[derive(Message, Deref)]
pub(crate) struct Happened(pub(super) Happening);

/// The position has changed without an animated move: a new match, an undo or a jump in a review.
#[derive(Message)]
pub(crate) struct PositionReset;
