//! The player's distant games, and the ways into one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::game::DistantGame;
use crate::app::base::prelude::*;
use pips_online::{Address, Code, Link, Membership, Session, now};
use pips_store::{MOST_DISTANT_GAMES, SeatFiles};

/// A game whose end the player has seen is kept for this long, so that an offer of a rematch can still arrive.
const KEPT_FOR_REMATCH: Duration = Duration::from_secs(14 * 24 * 3600);
const MOST_FINISHED: usize = 5;

/// The server that the page came from, if it came from one.
#[derive(Resource, Default)]
pub(crate) struct OwnServer(pub(crate) Option<Address>);

impl OwnServer {
    /// The server to use: the one in the settings or, if that is blank, this one.
    pub(crate) fn or_chosen(&self, settings: &Settings) -> Option<Address> {
        if settings.server.is_empty() { self.0.clone() } else { Address::parse(&settings.server).ok() }
    }
}

#[derive(Resource)]
pub(crate) struct DistantGames {
    pub(super) games: BTreeMap<Code, DistantGame>,
    /// The game that the lobby or the table shows.
    pub(crate) current: Option<Code>,
    /// The page that the game runs in, which the player's links then open.
    pub(crate) site: Option<Address>,
    /// The new server that a link has named for the current game, until its form has opened.
    pub(crate) proposed_server: Option<Address>,
    pub(super) turns: Arc<WaitingGames>,
    pub(super) files: SeatFiles,
}

/// The games in which it is the player's turn. The connections update it, since no frame runs in a hidden tab.
#[derive(Default)]
pub(super) struct WaitingGames {
    waiting: Mutex<BTreeSet<Code>>,
    listener: Option<Box<dyn Fn(bool) + Send + Sync>>,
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
    pub(super) fn new(files: SeatFiles) -> Self {
        Self { games: BTreeMap::new(), current: None, site: None, proposed_server: None, turns: default(), files }
    }

    /// Sets the callback that is told, outside any frame, whether some game waits for the player. Call it before any
    /// game connects.
    pub(crate) fn on_news(&mut self, listener: impl Fn(bool) + Send + Sync + 'static) {
        self.turns = Arc::new(WaitingGames { listener: Some(Box::new(listener)), ..default() });
    }

    pub(crate) fn get(&self, code: Code) -> Option<&DistantGame> {
        self.games.get(&code)
    }

    pub(crate) fn current(&self) -> Option<&DistantGame> {
        self.games.get(&self.current?)
    }

    pub(crate) fn current_mut(&mut self) -> Option<&mut DistantGame> {
        self.games.get_mut(&self.current?)
    }

    /// The games to list: those whose end is unseen or that offer a rematch, with those on the player's turn first.
    pub(crate) fn listed(&self) -> Vec<&DistantGame> {
        let is_listed = |game: &&DistantGame| game.seen_since().is_none() || game.is_rematch_offered();
        let mut listed = Vec::from_iter(self.games.values().filter(is_listed));
        listed.sort_by_key(|game| !game.is_own_turn());
        listed
    }

    /// Starts a game that this player has made or been given, and opens its lobby.
    pub(crate) fn enter(&mut self, membership: Membership, nav: &mut Nav) -> Result<(), Message> {
        let code = membership.code();
        if !self.get(code).is_some_and(|game| game.has_joined()) {
            self.make_room()?;
            self.start(Session::with_file(membership, now()));
        }
        self.open_lobby(code, nav);
        Ok(())
    }

    /// Takes in any link, and opens its game. Returns whether the link was a turn that had been taken in before.
    pub(crate) fn open_link(&mut self, link: &Link, nav: &mut Nav) -> Result<bool, Message> {
        let is_news = match self.games.get_mut(&link.code()).filter(|game| game.has_joined()) {
            Some(game) => game.act(|session| session.take_link(link))?,
            None => {
                let mut session = Session::with_file(Membership::for_link(link)?, now());
                session.take_link(link)?;
                self.make_room()?;
                self.start(session);
                true
            }
        };
        self.open_lobby(link.code(), nav);
        self.proposed_server = self.current().and_then(|game| game.new_server_in(link));
        if self.proposed_server.is_some() {
            nav.open(Menu::ChangeServer);
        }
        Ok(link.is_a_turn() && !is_news)
    }

    pub(crate) fn open_lobby(&mut self, code: Code, nav: &mut Nav) {
        self.current = Some(code);
        nav.go(Screen::Launcher);
        nav.open(Menu::Lobby);
    }

    /// Somebody who only looks at a game removes no file, since another tab may have joined it.
    pub(crate) fn forget(&mut self, code: Code) {
        if self.games.remove(&code).is_some_and(|game| game.has_joined()) {
            self.files.remove(&code.to_string());
        }
        self.turns.note(code, false);
    }

    pub(super) fn start(&mut self, mut session: Session) {
        // A page at localhost is of no use to a friend, who can open the server's own instead.
        if let Some(site) = self.site.clone().filter(|site| !site.is_this_device() || session.server().is_none()) {
            session.set_site(site);
        }
        self.games.insert(session.code(), DistantGame::start(session, self.files.clone(), self.turns.clone()));
    }

    /// Forgets finished games that are old, and the oldest of those beyond `most`.
    pub(super) fn forget_finished(&mut self, most: usize) {
        let mut finished =
            Vec::from_iter(self.games.iter().filter_map(|(&code, game)| Some((game.seen_since()?, code))));
        finished.sort_by(|one, other| other.cmp(one));
        for (rank, (since, code)) in finished.into_iter().enumerate() {
            if rank >= most.min(MOST_FINISHED) || since + KEPT_FOR_REMATCH < now() {
                self.forget(code);
            }
        }
    }

    fn make_room(&mut self) -> Result<(), Message> {
        let unfinished = self.games.values().filter(|game| game.seen_since().is_none()).count();
        let room = MOST_DISTANT_GAMES.checked_sub(unfinished + 1);
        room.map(|room| self.forget_finished(room)).ok_or_else(|| say!("friends-too-many", most = MOST_DISTANT_GAMES))
    }
}
