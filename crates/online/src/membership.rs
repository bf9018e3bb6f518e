//! What a player's device stores about an online game, in order to rejoin it.

use serde::{Deserialize, Serialize};

use super::keys::{Code, Salt, Token, random};
use super::link::{Address, Link};
use super::table::GameState;
use pips_core::rules::{Player, Record, Seat};
use pips_store::{read_versioned, share, write_versioned};
use pips_words::Message;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    version: u32,
    pub(super) server: Address,
    pub(super) code: Code,
    pub(super) token: Token,
    pub(super) salt: Salt,
    pub(super) name: String,
    pub(super) wish: Option<Seat>,
    /// The inviter's starting game, as shared text. It is kept until the server has created the game.
    pub(super) start: Option<String>,
    pub(super) seat: Option<Seat>,
    /// The latest state received from the server. A later state that contradicts it is treated as cheating.
    pub(super) table: Option<GameState>,
    /// A choice that the server has yet to play, with the number of its move.
    pub(super) choice: Option<(usize, String)>,
    pub(super) resigns: bool,
    #[serde(skip)]
    pub(super) only_looks: bool,
}

impl Membership {
    pub fn joining(Link { server, code }: Link, name: &str) -> Result<Self, Message> {
        Ok(Self {
            version: VERSION,
            server,
            code,
            token: Token(random()?),
            salt: Salt(random()?),
            name: Player::clean_name(name),
            wish: None,
            start: None,
            seat: None,
            table: None,
            choice: None,
            resigns: false,
            only_looks: false,
        })
    }

    /// For learning which game a link leads to, without taking a seat.
    pub fn only_looking(self) -> Self {
        Self { only_looks: true, ..self }
    }

    /// The membership that creates a new game. The players and the seed of `start` are not sent.
    pub fn inviting(server: Address, start: &Record, name: &str) -> Result<Self, Message> {
        let joining = Self::joining(Link { server, code: Code(random()?) }, name)?;
        Ok(Self { start: Some(start_text(start)), ..joining })
    }

    pub fn link(&self) -> Link {
        Link { server: self.server.clone(), code: self.code }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        read_versioned(bytes)
    }

    pub fn write(&self) -> String {
        write_versioned(self)
    }
}

pub(super) fn start_text(start: &Record) -> String {
    share::to_text(&start.clone().played_by(|_| Player::human("")))
}
