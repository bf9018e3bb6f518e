//! The player's distant games, and their files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::base::prelude::*;
use crate::app::turns::{Begin, Mode, Source, list};
use pips_online::{Address, Client, Code, Membership, Session, Stage};

/// Each game holds a connection, and a server limits the connections from one address.
const MOST_GAMES: usize = 20;

/// The server that the page came from, if it came from one.
#[derive(Resource, Default)]
pub(crate) struct OwnServer(pub(crate) Option<Address>);

#[derive(Resource, Default)]
pub(crate) struct DistantGames {
    pub(super) games: BTreeMap<Code, DistantGame>,
    /// The game that the lobby shows.
    pub(crate) in_lobby: Option<Code>,
    pub(super) turns: Arc<WaitingGames>,
    forgotten: Vec<Code>,
}

/// The games in which it is the player's turn. The connections update it, since no frame runs in a hidden tab.
#[derive(Default)]
pub(super) struct WaitingGames {
    waiting: Mutex<BTreeSet<Code>>,
    listener: Option<Box<dyn Fn(bool) + Send + Sync>>,
}

#[derive(Deref)]
pub(crate) struct DistantGame {
    /// A snapshot of the client's session, updated at most once a frame.
    #[deref]
    pub(super) session: Session,
    pub(super) client: Client,
    pub(super) has_changed: Arc<AtomicBool>,
    /// The membership as it was last saved.
    kept: Option<Membership>,
    is_recorded: bool,
    /// The player has seen the game end. Its file is then deleted, and it stays in memory only for a rematch.
    pub(super) is_seen: bool,
    pub(super) wants_rematch: bool,
    pub(crate) on_end: Option<fn(&Session)>,
}

impl WaitingGames {
    pub(super) fn note(&self, code: Code, is_waiting: bool) {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if is_waiting {
            waiting.insert(code)
        } else {
            waiting.remove(&code)
        };
        self.listener.iter().for_each(|listener| listener(!waiting.is_empty()));
    }
}

impl DistantGames {
    /// Sets the callback that is told, outside any frame, whether some game waits for the player. Call it before any
    /// game connects.
    pub(crate) fn on_news(&mut self, listener: impl Fn(bool) + Send + Sync + 'static) {
        self.turns = Arc::new(WaitingGames { listener: Some(Box::new(listener)), ..default() });
    }

    pub(crate) fn get(&self, code: Code) -> Option<&DistantGame> {
        self.games.get(&code)
    }

    pub(crate) fn get_mut(&mut self, code: Code) -> Option<&mut DistantGame> {
        self.games.get_mut(&code)
    }

    /// The games to list: those whose end is unseen or that offer a rematch, with those on the player's turn first.
    pub(crate) fn listed(&self) -> Vec<&DistantGame> {
        let mut listed = Vec::from_iter(self.games.values().filter(|game| !game.is_seen || game.is_rematch_offered()));
        listed.sort_by_key(|game| !game.is_own_turn());
        listed
    }

    /// Connects to the game, and opens its lobby. A player who is already in the game keeps their seat.
    pub(crate) fn enter(&mut self, membership: Result<Membership, Message>, nav: &mut Nav) -> Result<(), Message> {
        let (membership, before) = (membership?, self.games.len());
        let code = membership.link().code;
        if !self.games.contains_key(&code) {
            self.games.retain(|_, game| !game.is_seen || before < MOST_GAMES);
            if self.games.len() >= MOST_GAMES {
                return Err(say!("friends-too-many", most = MOST_GAMES));
            }
            self.connect(membership, None);
        }
        self.open_lobby(code, nav);
        Ok(())
    }

    pub(crate) fn open_lobby(&mut self, code: Code, nav: &mut Nav) {
        self.in_lobby = Some(code);
        nav.go(Screen::Launcher);
        nav.open(Menu::Lobby);
    }

    pub(crate) fn forget(&mut self, code: Code) {
        self.forgotten.extend(self.games.remove(&code).and_then(|game| game.kept).map(|_| code));
        self.turns.note(code, false);
    }

    fn connect(&mut self, membership: Membership, kept: Option<Membership>) {
        let (code, has_changed, turns) = (membership.link().code, Arc::new(AtomicBool::new(true)), self.turns.clone());
        let (session, changed) = (Session::new(membership.clone()), has_changed.clone());
        let client = Client::start(membership, move |session| {
            changed.store(true, Ordering::Relaxed);
            turns.note(code, session.is_own_turn());
        });
        let (is_recorded, is_seen, wants_rematch, on_end) = default();
        self.games.insert(
            code,
            DistantGame { session, client, has_changed, kept, is_recorded, is_seen, wants_rematch, on_end },
        );
    }
}

impl DistantGame {
    pub(crate) fn code(&self) -> Code {
        self.membership().link().code
    }

    pub(crate) fn act<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        self.has_changed.store(true, Ordering::Relaxed);
        self.client.act(change)
    }

    /// Takes up the rematch that is on offer, or else offers this one.
    pub(crate) fn ask_for_rematch(&mut self, start: &Record) -> Result<(), Message> {
        self.wants_rematch = true;
        self.act(|session| session.offer_rematch(start))
    }

    pub(crate) fn name_of(&self, seat: Seat) -> Message {
        self.record().map_or_else(|| seat.title(), |record| record.player(seat).name_at(seat))
    }

    /// "Skunk with Bo".
    pub(crate) fn title(&self) -> Message {
        let Some(record) = self.record() else { return say!("lobby-title-unknown") };
        let (game, others) =
            (record.variant().title(), Seat::all(record.players().len()).filter(|&seat| Some(seat) != self.seat()));
        match Vec::from_iter(others.filter(|&seat| self.is_taken(seat))) {
            others if others.is_empty() => say!("lobby-title", game),
            others => say!("friends-game", game, names = list(others.into_iter().map(|seat| self.name_of(seat)))),
        }
    }

    /// Whose turn it is, or why it is nobody's.
    pub(crate) fn status(&self) -> Message {
        match (self.stage(), self.record().and_then(|record| record.position().turn())) {
            (Stage::Playing, Some(_)) if self.is_own_turn() => say!("plate-your-turn"),
            (Stage::Playing, Some(seat)) if Some(seat) != self.seat() => say!("whose-turn", who = self.name_of(seat)),
            (Stage::Playing | Stage::Connecting, _) => say!("friends-state-connecting"),
            (Stage::Gathering, _) => say!("friends-state-gathering"),
            (Stage::Over, _) if self.is_seen => say!("result-rematch"),
            (Stage::Over, _) => say!("friends-state-over"),
            (Stage::CalledOff | Stage::Stopped, _) => say!("friends-state-stopped"),
        }
    }

    /// The table, once every seat is taken. It opens a few moves back, to show what the player has missed.
    pub(crate) fn begin(&self) -> Option<Begin> {
        const MOST_SHOWN: usize = 6;
        let whole = self.record().filter(|_| matches!(self.stage(), Stage::Playing | Stage::Over))?;
        let movers = Vec::from_iter(whole.steps().map(|step| Some(step.seat)));
        let missed = movers.iter().rev().take(MOST_SHOWN).take_while(|&&mover| mover != self.seat()).count();
        let mut record = whole.clone().without_resignations();
        record.rewind(movers.len() - if self.is_seen { 0 } else { missed });
        Some(Begin { record, mode: Mode::Play, source: Source::Distant(self.code()) })
    }
}

pub(super) fn load(mut games: ResMut<DistantGames>, mut storage: ResMut<Storage>) {
    for (name, bytes) in storage.take_distant() {
        match Membership::read(&bytes) {
            Ok(membership) if games.get(membership.link().code).is_some() => {}
            Ok(membership) => games.connect(membership.clone(), Some(membership)),
            Err(why) => storage.set_distant_aside(name, why),
        }
    }
}

/// A game goes into the records as soon as it is over, and its file stays until the player has seen that.
pub(super) fn keep(mut games: ResMut<DistantGames>, mut storage: ResMut<Storage>) {
    games.forgotten.drain(..).for_each(|code| storage.forget_distant(&code.to_string()));
    for (code, game) in &mut games.games {
        if let Some(record) =
            game.record().filter(|_| game.stage() == Stage::Over && game.seat().is_some() && !game.is_recorded)
        {
            let mut finished = record.clone();
            finished.date_now();
            storage.save(&finished);
            game.is_recorded = true;
        }
        let is_watched = game.seat().is_none() && game.stage() != Stage::Connecting;
        let due = Some(game.session.membership()).filter(|_| !game.is_seen && !is_watched);
        if due != game.kept.as_ref() {
            match due {
                Some(membership) => storage.keep_distant(&code.to_string(), membership.write()),
                None => storage.forget_distant(&code.to_string()),
            }
            game.kept = due.cloned();
        }
    }
}
