//! A WebSocket, a timer and a background task on the desktop.

use std::sync::LazyLock;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Runtime};
pub(super) use tokio::time::sleep;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use pips_words::{Message, reason};

/// The limit on an incoming message. The longest is the first entry of a game of protocol 1, which holds all its moves.
const MAX_BYTES: usize = 128 << 10;
const MOST_REDIRECTS: usize = 3;
const BUFFER_BYTES: usize = 4 << 10;

/// One thread serves all of a player's online games. It starts when the first game connects.
static RUNTIME: LazyLock<std::io::Result<Runtime>> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(1).enable_all().build());

pub(super) fn spawn(task: impl Future<Output = ()> + Send + 'static) -> Result<(), Message> {
    RUNTIME.as_ref().map(|runtime| drop(runtime.spawn(task))).map_err(reason)
}

fn explain(error: Error) -> Message {
    match error {
        Error::Io(error) => say!("system-line-failed", why = reason(&error)),
        Error::Http(response) => match response.status().as_u16() {
            400 | 426 => say!("line-no-upgrade"),
            429 | 503 => say!("refusal-busy"),
            status => say!("line-no-server", status),
        },
        other => other.to_string().into(),
    }
}

/// Where a redirect leads. It may change the port and the path, and turn TLS on, but not go to another host.
fn redirected(from: &str, error: &Error) -> Option<String> {
    let Error::Http(response) = error else { return None };
    let location = response.headers().get("location").filter(|_| response.status().is_redirection())?.to_str().ok()?;
    let from = url::Url::parse(&from.replacen("ws", "http", 1)).ok()?;
    let to = from
        .join(location)
        .ok()
        .filter(|to| to.host() == from.host() && ["https", from.scheme()].contains(&to.scheme()))?;
    Some(to.as_str().replacen("http", "ws", 1))
}

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(super) async fn open(url: &str) -> Result<Self, Message> {
        let sizes = WebSocketConfig::default().max_message_size(Some(MAX_BYTES)).max_frame_size(Some(MAX_BYTES));
        let (mut url, mut redirects) = (url.to_owned(), 0..MOST_REDIRECTS);
        loop {
            match connect_async_with_config(&url, Some(sizes.read_buffer_size(BUFFER_BYTES)), true).await {
                Ok((stream, _)) => return Ok(Self(stream)),
                Err(error) => url = redirects.next().and(redirected(&url, &error)).ok_or_else(|| explain(error))?,
            }
        }
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), Message> {
        self.0.send(Frame::text(text)).await.map_err(explain)
    }

    /// Cancel-safe: dropping the future loses no message.
    pub(super) async fn receive(&mut self) -> Result<String, Message> {
        while let Some(Ok(message)) = self.0.next().await {
            if let Frame::Text(text) = message {
                return Ok(text.as_str().to_owned());
            }
        }
        Err(say!("line-closed"))
    }
}

#[cfg(test)]
mod tests {
    use tokio_tungstenite::tungstenite::http::Response;

    use super::*;

    #[test]
    fn a_redirect_may_turn_tls_on_but_not_off_and_stays_on_its_host() {
        for (from, location, to) in [
            ("ws://a.test/play", "https://a.test:8443/play", Some("wss://a.test:8443/play")),
            ("wss://a.test/play", "/pips/play", Some("wss://a.test/pips/play")),
            ("wss://a.test/play", "http://a.test/play", None),
            ("ws://a.test/play", "https://b.test/play", None),
        ] {
            let response = Response::builder().status(308).header("location", location).body(None).unwrap();
            assert_eq!(redirected(from, &Error::Http(response.into())).as_deref(), to);
        }
    }
}
