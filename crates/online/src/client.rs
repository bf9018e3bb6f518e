//! Keeps a session connected from a background task, since a browser runs no frames in a hidden tab.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future::or;
use web_time::Instant;

use super::session::Next;
use super::socket::{Socket, sleep, spawn};
use super::{Membership, Session};
use pips_words::Message;

const TICK: Duration = Duration::from_secs(1);
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LAST_RETRY: Duration = Duration::from_secs(5);

/// The connection ends when this is dropped.
pub struct Client {
    session: Arc<Mutex<Session>>,
    nudges: Sender<()>,
}

struct Task<F> {
    session: Arc<Mutex<Session>>,
    nudges: Receiver<()>,
    on_news: F,
    began: Instant,
}

fn lock(session: &Mutex<Session>) -> MutexGuard<'_, Session> {
    session.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Client {
    /// `on_news` is called whenever the server may have changed the session.
    pub fn start(membership: Membership, on_news: impl Fn(&Session) + Send + Sync + 'static) -> Self {
        let session = Arc::new(Mutex::new(Session::new(membership)));
        let (nudge, nudges) = async_channel::bounded(1);
        let task = Task { session: session.clone(), nudges, on_news, began: Instant::now() };
        if let Err(why) = spawn(task.run()) {
            lock(&session).closed(why);
        }
        Self { session, nudges: nudge }
    }

    pub fn session(&self) -> impl std::ops::Deref<Target = Session> + '_ {
        lock(&self.session)
    }

    /// Changes the session, then wakes the background task to send any resulting message.
    pub fn act<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = change(&mut lock(&self.session));
        self.nudges.try_send(()).ok();
        outcome
    }

    pub fn take_events(&self) -> Vec<super::SessionEvent> {
        lock(&self.session).take_events()
    }
}

impl<F: Fn(&Session)> Task<F> {
    async fn run(self) {
        let url = lock(&self.session).membership().server.socket_url();
        let mut retry = FIRST_RETRY;
        while !self.nudges.is_closed() && lock(&self.session).why_stopped().is_none() {
            let give_up = async {
                sleep(TIME_TO_CONNECT).await;
                Err(say!("line-silent"))
            };
            let why = match or(Socket::open(&url), give_up).await {
                Ok(socket) => self.talk(socket).await,
                Err(why) => why,
            };
            retry = if lock(&self.session).is_current() { FIRST_RETRY } else { LAST_RETRY.min(retry * 2) };
            self.change(|session| session.closed(why));
            self.nudged_or(retry).await;
        }
    }

    /// Sends and receives messages until the connection ends, and returns why it ended.
    async fn talk(&self, mut socket: Socket) -> Message {
        lock(&self.session).opened(self.began.elapsed());
        while !self.nudges.is_closed() {
            let next = lock(&self.session).next(self.began.elapsed());
            let heard = match next {
                Next::HangUp => Err(say!("line-silent")),
                Next::Send(text) => socket.send(text).await.map(|()| None),
                Next::Wait => {
                    let nothing = async {
                        self.nudged_or(TICK).await;
                        Ok(None)
                    };
                    or(async { socket.receive().await.map(Some) }, nothing).await
                }
            };
            match heard {
                Ok(Some(text)) => self.change(|session| session.hear(&text, self.began.elapsed())),
                Ok(None) => {}
                Err(why) => return why,
            }
        }
        say!("line-closed")
    }

    async fn nudged_or(&self, time: Duration) {
        or(async { self.nudges.recv().await.unwrap_or_default() }, sleep(time)).await;
    }

    fn change(&self, change: impl FnOnce(&mut Session)) {
        let mut session = lock(&self.session);
        change(&mut session);
        (self.on_news)(&session);
    }
}
