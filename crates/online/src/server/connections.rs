//! Accepts connections within the limits, and carries each WebSocket's messages to the referee and back.

use std::error::Error;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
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
use super::quotas::{Connections, Counted, Visitor};
use super::referee::ConnectionId;
use crate::protocol::{MAX_MESSAGE_BYTES, Refusal};

const MOST_UNSENT: usize = 128;
/// The delay before a socket is closed. Closing one with unread bytes resets it, and the client could lose a refusal.
const LINGER: Duration = Duration::from_millis(500);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\nThe server has too many connections.\n";

const NO_UPGRADE: &str = "This address takes WebSockets. A proxy must pass on the Upgrade and Connection headers.\n";

/// A TCP connection, which counts against the limits until it is dropped.
pub(crate) struct Admitted {
    id: ConnectionId,
    peer: IpAddr,
    connections: Arc<Connections>,
    _counted: Counted,
    /// A proxy's connection counts for the visitor of its latest request.
    counted_for_visitor: Mutex<Option<Counted>>,
}

/// The accept loop. axum's own has neither a connection limit nor a timeout.
pub(super) async fn accept(listener: TcpListener, routes: Router, connections: Arc<Connections>) {
    for id in 0.. {
        let Ok((stream, from)) = listener.accept().await else {
            // The process is probably out of file descriptors, so wait for some connections to close.
            sleep(LINGER).await;
            continue;
        };
        let peer = from.ip().to_canonical();
        let Some(_counted) = connections.admit_peer(peer) else {
            stream.into_std().and_then(|mut stream| std::io::Write::write(&mut stream, BUSY)).ok();
            continue;
        };
        let admitted = Arc::new(Admitted {
            id,
            peer,
            connections: connections.clone(),
            _counted,
            counted_for_visitor: Mutex::default(),
        });
        stream.set_nodelay(true).ok();
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            // nginx sends `//play` if its `location` lacks the slash that its `proxy_pass` ends in.
            let path = request.uri().path_and_query().map_or("", |path| path.as_str()).trim_start_matches('/');
            *request.uri_mut() = format!("/{path}").parse().unwrap_or_default();
            request.extensions_mut().insert(admitted.clone());
            routes.call(request)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits::TIME_TO_GREET);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

/// Every request counts, since a download that is never read holds a connection as well as a WebSocket does.
pub(super) async fn count_visitor(
    Extension(admitted): Extension<Arc<Admitted>>,
    mut request: Request,
    next: Next,
) -> Response {
    let Some(visitor) = admitted.count_for(&request) else {
        return (StatusCode::SERVICE_UNAVAILABLE, "Your address has too many connections.\n").into_response();
    };
    request.extensions_mut().insert(visitor);
    next.run(request).await
}

impl Admitted {
    fn count_for(&self, request: &Request) -> Option<Visitor> {
        let forwarded = request.headers().get_all("x-forwarded-for").iter().next_back();
        let mut counted = self.counted_for_visitor.lock().unwrap_or_else(PoisonError::into_inner);
        *counted = None;
        let (visitor, place) =
            self.connections.admit_visitor(self.peer, forwarded.and_then(|header| header.to_str().ok()))?;
        *counted = Some(place);
        Some(visitor)
    }
}

pub(super) async fn upgrade(
    State(event_loop): State<Sender<Event>>,
    Extension(admitted): Extension<Arc<Admitted>>,
    Extension(visitor): Extension<Visitor>,
    request: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(request) = request else { return (StatusCode::UPGRADE_REQUIRED, NO_UPGRADE).into_response() };
    let request = request.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    request.read_buffer_size(4 << 10).on_upgrade(async move |mut socket| {
        carry(admitted.id, visitor, &mut socket, &event_loop).await;
        event_loop.send(Event::Left(admitted.id)).await.ok();
        timeout(LINGER, socket.send(Message::Close(None))).await.ok();
        sleep(LINGER).await;
        drop(admitted);
    })
}

/// Relays messages between a socket and the referee's thread, until either side closes or the client times out.
async fn carry(id: ConnectionId, visitor: Visitor, socket: &mut WebSocket, event_loop: &Sender<Event>) -> Option<()> {
    let (line, mut answers) = mpsc::channel(MOST_UNSENT);
    event_loop.send(Event::Arrived(id, visitor, line)).await.ok()?;
    let mut pings = interval_at(Instant::now() + limits::BEAT, limits::BEAT);
    let (mut deadline, mut has_spoken, mut is_readable) = (Instant::now() + limits::TIME_TO_GREET, false, true);
    loop {
        let outgoing = tokio::select! {
            answer = answers.recv() => Message::text(answer?),
            _ = pings.tick() => Message::Ping(Default::default()),
            () = sleep_until(deadline) => return None,
            heard = socket.recv(), if is_readable => {
                // A ping is no first message, or pings alone could hold a connection for ever.
                has_spoken |= matches!(heard, Some(Ok(Message::Text(_))));
                deadline = if has_spoken { Instant::now() + limits::SILENCE } else { deadline };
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
