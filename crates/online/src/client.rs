//! Keeps a session saved and connected from a background task, since a browser runs no frames in a hidden tab.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future::{or, zip};
use web_time::{SystemTime, UNIX_EPOCH};

use super::Session;
use super::session::Next;
use super::socket::{Socket, sleep, spawn};
use pips_store::{SeatFiles, Swap};
use pips_words::Message;

const TICK: Duration = Duration::from_secs(1);
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LAST_RETRY: Duration = Duration::from_secs(5);

/// The task ends when this is dropped.
pub struct Client(Arc<Shared>);

struct Shared {
    session: Mutex<Session>,
    /// Wakes the half of the task that talks to the server.
    network: Alarm,
    /// Wakes the half that saves.
    disk: Alarm,
    on_news: Box<dyn Fn(&Session) + Send + Sync>,
}

struct Alarm(Sender<()>, Receiver<()>);

/// The time since 1970.
pub fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

fn lock(session: &Mutex<Session>) -> MutexGuard<'_, Session> {
    let mut session = session.lock().unwrap_or_else(PoisonError::into_inner);
    session.now = now();
    session
}

/// Brings a session's file up to date. Returns false if it cannot be written.
pub async fn keep(session: &Mutex<Session>, files: &SeatFiles) -> bool {
    loop {
        let Some(draft) = lock(session).draft() else { return true };
        let (game, text) = (draft.membership.code.to_string(), draft.membership.write());
        let swap = files.swap(&game, draft.expected, text.clone()).await;
        let mut session = lock(session);
        match swap {
            Swap::Done => session.note_file(text.into_bytes(), draft.membership),
            Swap::Found(None) => session.note_no_file(),
            Swap::Found(Some(bytes)) => match session.take_file(bytes) {
                Ok(()) => {}
                Err(why) => {
                    files.set_aside(&game, why);
                    session.note_failed_write();
                    return false;
                }
            },
            Swap::Failed => {
                session.note_failed_write();
                return false;
            }
        }
    }
}

impl Alarm {
    fn new() -> Self {
        let (sender, receiver) = async_channel::bounded(1);
        Self(sender, receiver)
    }

    fn ring(&self) {
        self.0.try_send(()).ok();
    }

    async fn rung(&self) {
        self.1.recv().await.ok();
    }

    fn is_off(&self) -> bool {
        self.0.is_closed()
    }
}

impl Client {
    /// `on_news` is called whenever the server or the file may have changed the session.
    pub fn start(
        session: Session,
        files: Option<SeatFiles>,
        on_news: impl Fn(&Session) + Send + Sync + 'static,
    ) -> Self {
        let (session, on_news) = (Mutex::new(session), Box::new(on_news));
        let shared = Arc::new(Shared { session, network: Alarm::new(), disk: Alarm::new(), on_news });
        let task = shared.clone();
        if let Err(why) = spawn(async move { zip(task.stay_connected(), task.stay_saved(files)).await.0 }) {
            lock(&shared.session).closed(why);
        }
        Self(shared)
    }

    pub fn session(&self) -> impl std::ops::Deref<Target = Session> + '_ {
        lock(&self.0.session)
    }

    /// Changes the session, then wakes the background task to save it and to send what follows.
    pub fn act<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = change(&mut lock(&self.0.session));
        self.0.disk.ring();
        self.0.network.ring();
        outcome
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.0.disk.0.close();
        self.0.network.0.close();
    }
}

impl Shared {
    async fn stay_saved(&self, files: Option<SeatFiles>) {
        let Some(files) = files else { return };
        while !self.disk.is_off() {
            let is_due = !lock(&self.session).is_kept();
            let is_kept = keep(&self.session, &files).await;
            if is_due {
                (self.on_news)(&lock(&self.session));
                self.network.ring();
            }
            if is_kept { self.disk.rung().await } else { sleep(LAST_RETRY).await }
        }
    }

    async fn stay_connected(&self) {
        let mut retry = FIRST_RETRY;
        while !self.network.is_off() {
            let Some(url) = lock(&self.session).socket_url() else {
                self.network.rung().await;
                continue;
            };
            let give_up = async {
                sleep(TIME_TO_CONNECT).await;
                Err(say!("line-silent"))
            };
            let why = match or(Socket::open(&url), give_up).await {
                Ok(socket) => self.talk(socket, &url).await,
                Err(why) => why,
            };
            retry = if lock(&self.session).is_current() { FIRST_RETRY } else { LAST_RETRY.min(retry * 2) };
            self.change(|session| session.closed(why));
            or(self.network.rung(), sleep(retry)).await;
        }
    }

    /// Sends and receives messages until the connection ends, and returns why it ended.
    async fn talk(&self, mut socket: Socket, url: &str) -> Message {
        lock(&self.session).opened();
        while !self.network.is_off() && lock(&self.session).socket_url().as_deref() == Some(url) {
            let next = lock(&self.session).next();
            let heard = match next {
                Next::HangUp => Err(say!("line-silent")),
                Next::Send(text) => socket.send(text).await.map(|()| None),
                Next::Wait => {
                    let nothing = async {
                        or(self.network.rung(), sleep(TICK)).await;
                        Ok(None)
                    };
                    or(async { socket.receive().await.map(Some) }, nothing).await
                }
            };
            match heard {
                Ok(Some(text)) => self.change(|session| session.hear(&text)),
                Ok(None) => {}
                Err(why) => return why,
            }
        }
        say!("line-closed")
    }

    fn change(&self, change: impl FnOnce(&mut Session)) {
        let mut session = lock(&self.session);
        change(&mut session);
        (self.on_news)(&session);
        self.disk.ring();
    }
}
