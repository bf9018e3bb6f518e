//! Accepts connections within the limits, and carries each WebSocket's messages to the referee and back.

use std::collections::HashMap;
use std::error::Error;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use axum::{Extension, Router};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::mpsc::{self, Sender};
use tokio::time::{Instant, interval_at, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::event_loop::Event;
use super::limits;
use super::referee::ConnectionId;
use crate::protocol::{MAX_MESSAGE_BYTES, Refusal};

const MOST_UNSENT: usize = 128;
/// The delay before a socket is closed. Closing one with unread bytes resets it, and the client could lose a refusal.
const LINGER: Duration = Duration::from_millis(500);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\nThe server has too many connections.\n";

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// A guard that counts a connection against the limits until it is dropped.
pub(super) struct Admitted {
    id: ConnectionId,
    from: IpAddr,
    counts: Counts,
}

impl Admitted {
    fn new(id: ConnectionId, from: IpAddr, counts: &Counts) -> Option<Self> {
        let mut open = counts.lock().unwrap_or_else(PoisonError::into_inner);
        let has_too_many = !from.is_loopback() && open.get(&from) >= Some(&limits::CONNECTIONS_AN_ADDRESS);
        if has_too_many || open.values().sum::<usize>() >= limits::CONNECTIONS {
            return None;
        }
        *open.entry(from).or_default() += 1;
        Some(Self { id, from, counts: counts.clone() })
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        let mut open = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if *open.entry(self.from).and_modify(|count| *count -= 1).or_default() == 0 {
            open.remove(&self.from);
        }
    }
}

/// The accept loop. axum's own has neither a connection limit nor a timeout.
pub(super) async fn accept(listener: TcpListener, routes: Router) {
    let counts = Counts::default();
    for id in 0.. {
        let Ok((stream, from)) = listener.accept().await else {
            // The process is probably out of file descriptors, so wait for some connections to close.
            sleep(LINGER).await;
            continue;
        };
        let Some(admitted) = Admitted::new(id, from.ip().to_canonical(), &counts).map(Arc::new) else {
            stream.into_std().and_then(|mut stream| std::io::Write::write(&mut stream, BUSY)).ok();
            continue;
        };
        stream.set_nodelay(true).ok();
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(admitted.clone());
            routes.call(request)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits::TIME_TO_GREET);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

pub(super) async fn upgrade(
    State(event_loop): State<Sender<Event>>,
    Extension(admitted): Extension<Arc<Admitted>>,
    request: WebSocketUpgrade,
) -> Response {
    let request = request.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    request.read_buffer_size(MAX_MESSAGE_BYTES).on_upgrade(async move |mut socket| {
        carry(admitted.id, &mut socket, &event_loop).await;
        event_loop.send(Event::Left(admitted.id)).await.ok();
        timeout(LINGER, socket.send(Message::Close(None))).await.ok();
        sleep(LINGER).await;
    })
}

/// Relays messages between a socket and the referee's thread, until either side closes or the client times out.
async fn carry(id: ConnectionId, socket: &mut WebSocket, event_loop: &Sender<Event>) -> Option<()> {
    let (line, mut answers) = mpsc::channel(MOST_UNSENT);
    event_loop.send(Event::Arrived(id, line)).await.ok()?;
    let mut pings = interval_at(Instant::now() + limits::BEAT, limits::BEAT);
    let (mut deadline, mut is_readable) = (Instant::now() + limits::TIME_TO_GREET, true);
    loop {
        let outgoing = tokio::select! {
            answer = answers.recv() => Message::text(answer?),
            _ = pings.tick() => Message::Ping(Default::default()),
            () = sleep_until(deadline) => return None,
            heard = socket.recv(), if is_readable => {
                deadline = Instant::now() + limits::SILENCE;
                let said = match heard? {
                    Ok(Message::Text(text)) => Ok(text.as_str().to_owned()),
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                    Ok(Message::Close(_)) => return None,
                    Err(error) if is_oversized(&error) => Err(Refusal::Oversized),
                    Ok(Message::Binary(_)) | Err(_) => Err(Refusal::Malformed),
                };
                is_readable = said.is_ok();
                event_loop.send(Event::Said(id, said)).await.ok()?;
                continue;
            }
        };
        timeout(limits::SILENCE, socket.send(outgoing)).await.ok()?.ok()?;
    }
}

fn is_oversized(error: &axum::Error) -> bool {
    matches!(error.source().and_then(|cause| cause.downcast_ref()), Some(tungstenite::Error::Capacity(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn connections_are_limited_by_address_and_in_all() {
        let counts = Counts::default();
        let admit_all = |from: [u8; 4]| Vec::from_iter(std::iter::from_fn(|| Admitted::new(0, from.into(), &counts)));
        let (neighbour, proxy) = (admit_all([192, 0, 2, 1]), admit_all([127, 0, 0, 1]));
        assert_eq!((neighbour.len(), proxy.len(), admit_all([192, 0, 2, 2]).len()), (64, 4096 - 64, 0));
        drop((neighbour, proxy));
        assert!(counts.lock().unwrap().is_empty());
    }
}
