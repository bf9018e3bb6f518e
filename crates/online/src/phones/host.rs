//! The host's connection to a relay.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future::or;

use super::Guests;
use super::messages::{Greeting, Request, Token, room_of};
use crate::Address;
use crate::keys::Secret;
use crate::socket::{Socket, sleep, spawn};
use pips_core::rules::{Party, Player};
use pips_words::Message;

/// A relay says something every few seconds, so a connection that is silent for this long is broken.
const SILENCE: Duration = Duration::from_secs(12);
const RETRY: Duration = Duration::from_secs(1);
const MOST_WAITING: usize = 1024;

/// A party that phones can join, until this is dropped.
pub struct Host {
    pub guests: Guests,
    link: String,
    /// Whether the link has an address such as `localhost`, which no phone can open.
    pub is_only_here: bool,
    trouble: Option<Message>,
    events: Receiver<Event>,
    views: Sender<String>,
    #[cfg(not(target_family = "wasm"))]
    _own_relay: Option<super::local::LocalRelay>,
}

enum Event {
    Connected,
    Broken(Message),
    Heard(Token, Request),
}

impl Host {
    /// Starts a relay of its own, which phones on the same network can reach.
    #[cfg(not(target_family = "wasm"))]
    pub fn on_this_network() -> Result<Self, Message> {
        let relay = super::local::LocalRelay::start()?;
        let host = Self::through(&relay.address)?;
        Ok(Self { _own_relay: Some(relay), ..host })
    }

    /// Uses the relay at this address, such as a game server's.
    pub fn through(relay: &Address) -> Result<Self, Message> {
        let secret = Secret::random()?;
        let ((to_game, events), (views, from_game)) =
            (async_channel::bounded(MOST_WAITING), async_channel::bounded(MOST_WAITING));
        spawn(stay_connected(relay.socket_url_of("phone/line"), secret, to_game, from_game))?;
        Ok(Self {
            guests: Guests::default(),
            link: format!("{relay}/phone#{}", room_of(secret)),
            is_only_here: relay.is_this_device(),
            trouble: Some(say!("phones-connecting")),
            events,
            views,
            #[cfg(not(target_family = "wasm"))]
            _own_relay: None,
        })
    }

    /// The address of the phones' page.
    pub fn link(&self) -> &str {
        &self.link
    }

    /// Why phones cannot reach the host just now.
    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    /// Takes in what the phones have sent.
    pub fn listen(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            match event {
                Event::Connected => self.trouble = None,
                Event::Broken(why) => self.trouble = Some(why),
                Event::Heard(token, request) => self.guests.hear(token, request),
            }
        }
    }

    /// Brings the phones up to date with the position that the room sees.
    pub fn show(&mut self, game: &Party, players: &[Player]) {
        for addressed in self.guests.news(game, players) {
            self.views.try_send(serde_json::to_string(&addressed).expect("a view is plain data")).ok();
        }
    }
}

async fn stay_connected(url: String, secret: Secret, events: Sender<Event>, views: Receiver<String>) {
    while !events.is_closed() {
        let Err(why) = talk(&url, secret, &events, &views).await;
        events.send(Event::Broken(why)).await.ok();
        sleep(RETRY).await;
    }
}

async fn silence<T>() -> Result<T, Message> {
    sleep(SILENCE).await;
    Err(say!("line-silent"))
}

async fn talk(
    url: &str,
    secret: Secret,
    events: &Sender<Event>,
    views: &Receiver<String>,
) -> Result<std::convert::Infallible, Message> {
    enum Next {
        Send(String),
        Heard(String),
    }
    let mut socket = or(Socket::open(url), silence()).await?;
    socket.send(serde_json::to_string(&Greeting::Host(secret)).expect("a greeting is plain data")).await?;
    // Views that waited for the connection are out of date, and each phone will ask again.
    while views.try_recv().is_ok() {}
    loop {
        let view = async { views.recv().await.map(Next::Send).map_err(|_| say!("line-closed")) };
        match or(view, or(async { socket.receive().await.map(Next::Heard) }, silence())).await? {
            Next::Send(view) => socket.send(view).await?,
            Next::Heard(text) => {
                let event = serde_json::from_str(&text)
                    .map_or(Event::Connected, |(token, request)| Event::Heard(token, request));
                events.send(event).await.ok();
            }
        }
    }
}
