//! Serves the phones' page, and passes messages between each host and its phones.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{Instant, interval, sleep, sleep_until, timeout};

use super::messages::{Greeting, Request, Token, View, room_of};
use crate::Code;
use crate::server::{Admitted, limits};

const MAX_MESSAGE_BYTES: usize = 1 << 10;
const MOST_UNSENT: usize = 512;
const BEAT: Duration = Duration::from_secs(4);
/// A phone's next message is not read sooner, so that no phone can crowd out the others.
const PHONE_PAUSE: Duration = Duration::from_millis(100);
const POLICY: &str =
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self' ws: wss:";

/// Each language's code and its `phone.ftl`, as `build.rs` found them.
const WORDS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/phone_words.rs"));
pub(super) const SCRIPT: &str = include_str!("page.js");
pub(super) static PAGE: LazyLock<String> = LazyLock::new(|| {
    let messages = |file: &'static str| BTreeMap::from_iter(file.lines().filter_map(|line| line.split_once(" = ")));
    let words = BTreeMap::from_iter(WORDS.iter().map(|&(code, file)| (code, messages(file))));
    let words = serde_json::to_string(&words).expect("the words are plain text").replace('<', "\\u003c");
    include_str!("page.html").replace("\"WORDS\"", &words)
});

/// A room, and one of its phones or else its host.
type Member = (Code, Option<Token>);

/// The way to each member's latest connection.
#[derive(Clone, Default)]
struct Members(Arc<Mutex<HashMap<Member, Sender<String>>>>);

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/phone", get(async || ([(CONTENT_SECURITY_POLICY, POLICY)], Html(PAGE.as_str()))))
        .route("/phone/page.js", get(async || ([(CONTENT_TYPE, "text/javascript")], SCRIPT)))
        .route("/phone/line", get(upgrade))
        .layer(Extension(Members::default()))
}

async fn upgrade(
    Extension(members): Extension<Members>,
    Extension(admitted): Extension<Arc<Admitted>>,
    request: WebSocketUpgrade,
) -> Response {
    let request = request.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    request.read_buffer_size(4 << 10).on_upgrade(async move |mut socket| {
        let Some(member) = greeting(&mut socket).await else { return };
        let (sender, mut unsent) = mpsc::channel(MOST_UNSENT);
        members.lock().insert(member, sender);
        carry(member, &mut socket, &mut unsent, &members).await;
        drop((unsent, admitted));
        members.lock().retain(|_, sender| !sender.is_closed());
    })
}

async fn greeting(socket: &mut WebSocket) -> Option<Member> {
    let first = timeout(limits::TIME_TO_GREET, socket.recv()).await.ok()??.ok()?;
    Some(match serde_json::from_str(first.to_text().ok()?).ok()? {
        Greeting::Host(secret) => (room_of(secret), None),
        Greeting::Phone { room, token } => (room, Some(token)),
    })
}

/// Runs until the connection ends, breaks the protocol, or is replaced by a newer one of the same member.
async fn carry(member: Member, socket: &mut WebSocket, unsent: &mut Receiver<String>, members: &Members) -> Option<()> {
    let (is_host, mut beats, mut deadline) = (member.1.is_none(), interval(BEAT), Instant::now() + limits::SILENCE);
    loop {
        let outgoing = tokio::select! {
            text = unsent.recv() => vec![Message::text(text?)],
            // A browser hides pings from its page, so the host gets an empty text as well.
            _ = beats.tick(), if is_host => vec![Message::text(""), Message::Ping(Default::default())],
            () = sleep_until(deadline) => return None,
            heard = socket.recv() => {
                deadline = Instant::now() + limits::SILENCE;
                if let Message::Text(text) = heard?.ok()? {
                    members.pass_on(member, &text)?;
                }
                if !is_host {
                    sleep(PHONE_PAUSE).await;
                }
                continue;
            }
        };
        for message in outgoing {
            timeout(limits::SILENCE, socket.send(message)).await.ok()?.ok()?;
        }
    }
}

impl Members {
    fn lock(&self) -> MutexGuard<'_, HashMap<Member, Sender<String>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The relay itself says which phone a request is from, so no phone can speak for another. `None` for bad text.
    fn pass_on(&self, (room, phone): Member, text: &str) -> Option<()> {
        let (to, text) = match phone {
            Some(token) => (None, serde_json::to_string(&(token, serde_json::from_str::<Request>(text).ok()?))),
            None => serde_json::from_str::<(Token, View)>(text)
                .map(|(token, view)| (Some(token), serde_json::to_string(&view)))
                .ok()?,
        };
        if let Some(sender) = self.lock().get(&(room, to)) {
            sender.try_send(text.ok()?).ok();
        }
        Some(())
    }
}
