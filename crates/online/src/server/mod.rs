//! The server: a referee with a database, a WebSocket endpoint, the phones' relay, and optionally the web game's static files.

mod connections;
pub(super) mod database;
mod event_loop;
pub(super) mod limits;
pub(super) mod quotas;
pub(super) mod referee;
mod room;

use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::handler::HandlerWithoutStateExt;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{from_fn, map_response};
use axum::response::Response;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{self, Sender};
use tower_http::services::ServeDir;

pub(crate) use self::connections::Admitted;
use self::database::Database;
pub use self::database::ListedGame;
use self::event_loop::Event;
use self::quotas::Connections;
pub use self::quotas::Quotas;
use self::referee::Referee;
use super::Code;
use super::protocol::VERSION;

const DATABASE: &str = "server.sqlite";
const NO_SITE: &str = "This is a server for Pips & Pebbles. It has no game to play in a browser.\n\
    To join a game, paste the whole link into the desktop game: Friends, then Paste a link.\n";

/// A server that has bound its port. It accepts no connection until [`Self::run`] is called.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    referee: Referee,
    site: Option<PathBuf>,
    quotas: Quotas,
    /// Keeps a second server out of the data folder.
    _lock: fs::File,
}

impl Server {
    pub fn open(address: SocketAddr, data_dir: &Path, site: Option<&Path>, quotas: Quotas) -> Result<Self, String> {
        fs::create_dir_all(data_dir).map_err(|error| format!("cannot create {}: {error}", data_dir.display()))?;
        let site = site.map(|site| check_site(site, data_dir)).transpose()?;
        // On many systems the default limit of open files allows only about a thousand sockets.
        rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64).ok();
        let runtime = Runtime::new().map_err(|error| format!("cannot start the server: {error}"))?;
        let listener = runtime.block_on(TcpListener::bind(address));
        let listener = listener.map_err(|error| format!("cannot listen on {address}: {error}"))?;
        let _lock = lock(data_dir)?;
        let referee = Referee::new(Database::open(&data_dir.join(DATABASE))?, quotas.clone());
        Ok(Self { runtime, listener, referee, site, quotas, _lock })
    }

    /// The bound address. If port 0 was requested, it has the port that the system chose.
    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until the process is killed.
    /// That is safe at any moment, since each change is stored before it is answered.
    pub fn run(self) -> Result<(), String> {
        let Self { runtime, listener, referee, site, quotas, _lock } = self;
        let (event_loop, events) = mpsc::channel(event_loop::MOST_WAITING);
        runtime.spawn(connections::accept(listener, routes(event_loop.clone(), site), Connections::new(quotas)));
        runtime.spawn(async move {
            while event_loop.send(Event::Beat).await.is_ok() {
                tokio::time::sleep(limits::BEAT).await;
            }
        });
        event_loop::run(referee, events);
        Err("the server has stopped listening".into())
    }
}

/// Waits long enough for a server that was just stopped to release its lock.
fn lock(data_dir: &Path) -> Result<fs::File, String> {
    let path = data_dir.join("server.lock");
    let file = fs::File::create(&path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    let wait = |_: &_| std::thread::sleep(std::time::Duration::from_millis(20));
    let is_locked = (0..100).any(|_| file.try_lock().inspect_err(wait).is_ok());
    is_locked.then_some(file).ok_or_else(|| format!("another server is using {}", data_dir.join(DATABASE).display()))
}

fn existing_database(data_dir: &Path) -> Result<Database, String> {
    let path = data_dir.join(DATABASE);
    if path.exists() { Database::open(&path) } else { Err(format!("there is no {}", path.display())) }
}

/// The games in a server's database. The server may be running.
pub fn list_games(data_dir: &Path) -> Result<Vec<ListedGame>, String> {
    existing_database(data_dir)?.list().map_err(database::explain)
}

/// Removes a game for good. A running server tells its players at its next heartbeat.
pub fn remove_game(data_dir: &Path, code: Code) -> Result<(), String> {
    let was_there = existing_database(data_dir)?.remove(code).map_err(database::explain)?;
    was_there.then_some(()).ok_or_else(|| format!("there is no game {code}"))
}

fn check_site(site: &Path, data_dir: &Path) -> Result<PathBuf, String> {
    let whole = site.canonicalize().ok().filter(|site| site.join("index.html").is_file());
    let whole = whole.ok_or_else(|| format!("{} has no index.html: scripts/web builds the site", site.display()))?;
    if data_dir.canonicalize().is_ok_and(|data| data.starts_with(&whole)) {
        return Err(format!("the data folder is inside {}, where anyone could download it", site.display()));
    }
    Ok(whole)
}

fn routes(event_loop: Sender<Event>, site: Option<PathBuf>) -> Router {
    let missing = async || (StatusCode::NOT_FOUND, "There is no such file on this site.\n");
    // The web game fetches this, to learn whether its own site has a game server.
    let about = async || ([(header::CONTENT_TYPE, "application/json")], format!("{{\"protocol\":{VERSION}}}"));
    let routes = Router::new().route("/play", get(connections::upgrade)).route("/server.json", get(about));
    let routes = match site {
        Some(site) => routes.fallback_service(ServeDir::new(site).fallback(missing.into_service())),
        None => routes.route("/", get(NO_SITE)).fallback(missing),
    };
    with_phones(routes.with_state(event_loop))
}

/// Serves the phones' page and their relay, and nothing else.
pub(crate) async fn serve_phones(listener: TcpListener) {
    connections::accept(listener, with_phones(Router::new()), Connections::new(Quotas::default())).await;
}

/// Adds the phones' routes, and then the layers that every route needs.
fn with_phones(routes: Router) -> Router {
    routes
        .merge(crate::phones::relay::routes())
        .layer(from_fn(connections::count_visitor))
        .layer(map_response(add_headers))
}

async fn add_headers(mut response: Response) -> Response {
    // `no-referrer` keeps a link's code from leaking to other sites. `no-cache` makes browsers see a new release.
    for (name, value) in [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
