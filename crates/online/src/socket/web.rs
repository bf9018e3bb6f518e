//! A WebSocket, a timer and a background task in a browser.

use std::time::Duration;

use async_channel::Receiver;
use pips_words::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, WebSocket};

#[expect(clippy::unnecessary_wraps, reason = "on the desktop it can fail")]
pub(super) fn spawn(task: impl Future<Output = ()> + 'static) -> Result<(), Message> {
    spawn_local(task);
    Ok(())
}

pub(super) async fn sleep(time: Duration) {
    let timer = js_sys::Promise::new(&mut |resolve, _| {
        let milliseconds = time.as_millis() as i32;
        web_sys::window()
            .map(|page| page.set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds));
    });
    JsFuture::from(timer).await.ok();
}

pub(super) struct Socket {
    socket: WebSocket,
    /// Yields an empty string when the socket opens, and then each message. The channel closes when the socket does.
    events: Receiver<String>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Socket {
    /// The errors are generic, since a browser never says why a connection failed.
    pub(super) async fn open(url: &str) -> Result<Self, Message> {
        let socket = WebSocket::new(url).map_err(|_| say!("line-insecure"))?;
        let (sender, events) = async_channel::unbounded();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| match event.type_().as_str() {
            "close" => drop(sender.close()),
            _ => drop(sender.try_send(event.data().as_string().unwrap_or_default())),
        });
        Self::listen(&socket, Some(listener.as_ref().unchecked_ref()));
        let mut opening = Self { socket, events, _listener: listener };
        opening.receive().await.map(|_| opening).map_err(|_| say!("line-silent"))
    }

    fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
        socket.set_onopen(listener);
        socket.set_onmessage(listener);
        socket.set_onclose(listener);
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), Message> {
        self.socket.send_with_str(&text).map_err(|_| say!("line-closed"))
    }

    /// Cancel-safe: dropping the future loses no message.
    pub(super) async fn receive(&mut self) -> Result<String, Message> {
        self.events.recv().await.map_err(|_| say!("line-closed"))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        Self::listen(&self.socket, None);
        self.socket.close().ok();
    }
}
