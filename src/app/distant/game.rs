//! One distant game as the app sees it, and the words that describe it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::games::WaitingGames;
use crate::app::turns::list;
use crate::app::turns::prelude::*;
use crate::launch::OnEnd;
use pips_online::{Client, Link, Session, Stage, TurnLimit, now};
use pips_store::SeatFiles;

/// A watcher who comes late is shown only this many of the moves that they have missed.
const MOST_REPLAYED_TO_WATCHER: usize = 6;
/// Enough for the player's own planned turn and a turn of everybody else.
const MOST_REPLAYED: usize = 60;

#[derive(Deref)]
pub(crate) struct DistantGame {
    /// A copy of the client's session, which is renewed at most once a frame and after each change from the app.
    #[deref]
    pub(super) session: Session,
    pub(super) client: Client,
    pub(super) has_changed: Arc<AtomicBool>,
    pub(super) is_recorded: bool,
    /// The name of an imported file, which is removed once the game's own has all that it held.
    pub(super) imported_file: Option<String>,
    /// The last turn's link that the table has put before the player.
    pub(super) offered: Option<Link>,
    pub(super) wants_rematch: bool,
    pub(crate) on_end: OnEnd,
}

/// A length of time in its largest unit, such as "3 days".
pub(crate) fn duration_text(seconds: u64) -> Message {
    let [minute, hour, day] = [TurnLimit::MINUTE, TurnLimit::HOUR, TurnLimit::DAY].map(u64::from);
    match seconds.next_multiple_of(minute) {
        seconds if seconds + hour > day => say!("time-days", count = (seconds + hour) / day),
        seconds if seconds >= hour => say!("time-hours", count = seconds / hour),
        seconds => say!("time-minutes", count = seconds / minute),
    }
}

impl DistantGame {
    pub(super) fn start(session: Session, files: SeatFiles, turns: Arc<WaitingGames>) -> Self {
        let has_changed = Arc::new(AtomicBool::new(true));
        let changed = has_changed.clone();
        let client = Client::start(session.clone(), Some(files), move |session| {
            changed.store(true, Ordering::Relaxed);
            turns.note(session.code(), session.is_own_turn());
        });
        let (is_recorded, (imported_file, offered, wants_rematch, on_end)) =
            (session.seen_since().is_some(), default());
        Self { session, client, has_changed, is_recorded, imported_file, offered, wants_rematch, on_end }
    }

    pub(crate) fn act<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        self.has_changed.store(true, Ordering::Relaxed);
        self.client.act(|session| {
            let outcome = change(session);
            self.session.clone_from(session);
            outcome
        })
    }

    /// Takes up the rematch that is on offer, or else offers this one.
    pub(crate) fn ask_for_rematch(&mut self, start: &Record) {
        self.wants_rematch = true;
        self.act(|session| session.offer_rematch(start));
    }

    pub(crate) fn is_by_link(&self) -> bool {
        self.server().is_none()
    }

    pub(crate) fn name_of(&self, seat: Seat) -> Message {
        self.record().map_or_else(|| seat.title(), |record| record.player(seat).name_at(seat))
    }

    /// The other players who have a seat.
    pub(crate) fn friends(&self) -> Vec<Message> {
        let others = Seat::all(Seat::MAX_IN_TURNS).filter(|&seat| Some(seat) != self.seat() && self.is_taken(seat));
        others.map(|seat| self.name_of(seat)).collect()
    }

    /// "Skunk with Bo".
    pub(crate) fn title(&self) -> Message {
        match (self.record().map(|record| record.variant().title()), self.friends()) {
            (None, _) => say!("lobby-title-unknown"),
            (Some(game), friends) if friends.is_empty() || self.stage() == Stage::Invited => say!("lobby-title", game),
            (Some(game), friends) => say!("friends-game", game, names = list(friends.into_iter())),
        }
    }

    /// Whose turn it is, or why it is nobody's.
    pub(crate) fn status(&self) -> Message {
        match (self.stage(), self.awaited()) {
            (Stage::Playing, _) if self.is_own_turn() => say!("plate-your-turn"),
            (Stage::Playing, _) if self.may_claim(now()) => say!("friends-state-late"),
            (Stage::Playing, Some(seat)) if Some(seat) != self.seat() => {
                say!("friends-state-waiting", name = self.name_of(seat))
            }
            (Stage::Playing | Stage::Connecting, _) => say!("friends-state-connecting"),
            (Stage::Invited, _) => say!("lobby-title-unknown"),
            (Stage::Gathering, _) => say!("friends-state-gathering"),
            (Stage::Over, _) if self.seen_since().is_some() => say!("result-rematch"),
            (Stage::Over, _) => say!("friends-state-over"),
            (Stage::CalledOff | Stage::Stopped, _) => say!("friends-state-stopped"),
            (Stage::Moved, _) => say!("friends-state-moved"),
            (Stage::Paused, _) => say!("friends-state-imported"),
        }
    }

    /// The table, once the game has begun. It opens where the player last saw it, and then plays what they have missed.
    pub(crate) fn begin(&self) -> Option<Begin> {
        let whole = self.record().filter(|_| matches!(self.stage(), Stage::Playing | Stage::Over))?;
        let most = if self.seat().is_some() { MOST_REPLAYED } else { MOST_REPLAYED_TO_WATCHER };
        let mut record = whole.clone().without_resignations();
        record.rewind(self.shown().max(whole.moves().len().saturating_sub(most)));
        Some(Begin { record, mode: Mode::Play, source: Source::Distant(self.code()) })
    }
}
