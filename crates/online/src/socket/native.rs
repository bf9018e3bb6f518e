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

/// The limit on an incoming message. The longest game that a server allows fits, and so does its file in the store.
const MAX_BYTES: usize = 60 << 10;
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
        other => other.to_string().into(),
    }
}

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(super) async fn open(url: &str) -> Result<Self, Message> {
        let sizes = WebSocketConfig::default().max_message_size(Some(MAX_BYTES)).max_frame_size(Some(MAX_BYTES));
        let opened = connect_async_with_config(url, Some(sizes.read_buffer_size(BUFFER_BYTES)), true).await;
        opened.map(|(stream, _)| Self(stream)).map_err(explain)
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
