//! What the window is asked to open, and how.

use std::path::PathBuf;

use pips_core::rules::{Record, Variant};
use pips_online::{Link, Membership, Session};
use pips_store::Speed;

/// Each option holds for this run only, and leaves the remembered settings as they are.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window reads it"))]
pub(crate) struct Launch {
    pub(crate) opening: Opening,
    /// A pack's name or path.
    pub(crate) pack: Option<String>,
    /// A language's code.
    pub(crate) language: Option<String>,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no folders"))]
    pub(crate) data_dir: Option<PathBuf>,
    /// The window's width and height.
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) mute: bool,
    pub(crate) speed: Option<Speed>,
    /// Decides the dice and deals of new games.
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window reads it"))]
pub(crate) enum Opening {
    #[default]
    Launcher,
    /// The game's save if it has one, else its menus. A variant has no menus of its own, and gets a new table.
    Game(Variant),
    /// A new game, straight at the table.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a command asks for it"))]
    Table(Box<Record>),
    /// The review of the game in this shared text.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a link asks for it"))]
    Review(String),
    /// The study board, with the link, the position or the games in this text. Without any, the list of studies.
    Study(String),
    /// Whatever this link to a distant game leads to.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a link asks for it"))]
    Join(String),
    /// A distant game that has just been made.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a command asks for it"))]
    Hosting { membership: Box<Membership>, on_end: OnEnd },
    /// A link's game, in which the player takes a free seat if a name is given.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a command asks for it"))]
    Joining { link: Box<Link>, name: Option<String>, on_end: OnEnd },
}

/// What to call when a distant game is over.
pub(crate) type OnEnd = Option<fn(&Session)>;

/// Runs the game until its window closes.
#[cfg(not(target_family = "wasm"))]
pub(crate) type OpenWindow = fn(Launch) -> Result<(), String>;
