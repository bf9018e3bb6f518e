//! The links that players send each other: an invitation, a turn, or a seat that moves to another device.
//!
//! What a link carries is in its fragment, which a browser sends to no server.

use std::fmt;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::entry::{Entry, Statement};
use super::keys::{Code, Hash, Secret, Signature};
use super::packed::{BASE32, to_bytes};
use pips_words::Message;

const JOIN: &str = "join=";
const FRAGMENT: &str = "pips=";
/// The first byte of a fragment.
const VERSION: u8 = 2;
/// Enough for a seat that moves with the whole of a long game by link.
const MOST_BYTES: usize = 1 << 20;
/// A mail that is forwarded may pass through several filters, each of which wraps its links.
const MOST_WRAPPINGS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The page that it opens. With none, it is a text to paste into the game.
    pub(crate) site: Option<Address>,
    pub(crate) code: Code,
    pub(crate) content: Content,
}

/// A stored format, like the entries that it holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Content {
    /// With no `server`, the site is the server. With no `secret`, the link can take no seat in a game of protocol 2.
    Invitation {
        server: Option<Address>,
        secret: Option<Secret>,
    },
    /// What the other side of a game by link has not yet acknowledged. Only the first link has a `secret`.
    Turn {
        secret: Option<Secret>,
        from: usize,
        entries: Vec<Entry>,
        statements: Vec<Statement>,
    },
    Seat(Box<MovedSeat>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MovedSeat {
    pub(crate) secret: Secret,
    pub(crate) invitation: Option<Secret>,
    pub(crate) server: Option<Address>,
    /// The number of entries and the last signature on the old device, so that a server cannot hide any of them.
    pub(crate) reached: (usize, Option<Signature>),
    /// The whole game, if there is no server to fetch it from.
    pub(crate) entries: Vec<Entry>,
    pub(crate) statements: Vec<Statement>,
}

impl Link {
    /// The first link in a text, which may be a whole message. A mail filter's wrapping is taken off, not visited.
    pub fn find(text: &str) -> Result<Self, Message> {
        if text.len() > MOST_BYTES {
            return Err(say!("link-too-long"));
        }
        let unwrap = |text: &String| Some(percent_decode_str(text).decode_utf8_lossy().into_owned());
        let forms = std::iter::successors(Some(text.to_owned()), unwrap).take(1 + MOST_WRAPPINGS);
        let mut found = forms.filter_map(|text| Self::read(&text));
        let first = found.next().unwrap_or_else(|| Err(say!("link-none")));
        first.or_else(|why| found.find(Result::is_ok).unwrap_or(Err(why)))
    }

    fn read(text: &str) -> Option<Result<Self, Message>> {
        let lower = text.to_ascii_lowercase();
        let join = lower.match_indices(JOIN).map(|(at, _)| at).find(|&at| lower[..at].ends_with(['?', '&', ';']));
        let fragment = lower.find(FRAGMENT);
        let start = join.into_iter().chain(fragment).min()?;
        if join.is_none() && ends_in_a_wrapper(&lower[..start]) {
            return None;
        }
        let site = address_before(&text[..start]);
        let read = match (fragment, join) {
            (Some(at), _) => read_fragment(&lower[at + FRAGMENT.len()..]),
            (None, at) => {
                let mut after =
                    lower[at? + JOIN.len()..].split(|mark: char| !mark.is_ascii_alphanumeric() && mark != '%');
                let code = after.next().and_then(Code::parse).ok_or_else(|| say!("link-cut-short"));
                code.map(|code| (code, Content::Invitation { server: None, secret: None }))
            }
        };
        Some(read.and_then(|(code, content)| match (content, site) {
            (Content::Invitation { server: None, .. }, Err(why)) => Err(why),
            (content, site) => Ok(Self { site: site.ok(), code, content }),
        }))
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn has_site(&self) -> bool {
        self.site.is_some()
    }

    /// Whether it carries a turn of a game by link.
    pub fn is_a_turn(&self) -> bool {
        matches!(self.content, Content::Turn { .. })
    }

    /// The server that the game is on, unless it is played by link.
    pub fn server(&self) -> Option<&Address> {
        match &self.content {
            Content::Invitation { server, .. } => server.as_ref().or(self.site.as_ref()),
            Content::Turn { .. } => None,
            Content::Seat(seat) => seat.server.as_ref(),
        }
    }

    /// Whether its site or its server means the device that it is opened on, and so is of no use to any other.
    pub fn is_for_this_device(&self) -> bool {
        self.site.iter().chain(self.server()).any(Address::is_this_device)
    }
}

/// Whether the last word has an encoded address among its parameters. Some filters leave a link's fragment outside it.
fn ends_in_a_wrapper(lower: &str) -> bool {
    let word = lower.rsplit(char::is_whitespace).next().unwrap_or_default();
    word.split_once('?').is_some_and(|(_, parameters)| parameters.contains("%2f") || parameters.contains("%25"))
}

/// The address that a text ends in, without its parameters. Of one address inside another, it is the inner one.
fn address_before(text: &str) -> Result<Address, Message> {
    let word = text.rsplit(|mark: char| !mark.is_ascii_graphic() || "<(\"'`".contains(mark)).next().unwrap_or_default();
    let lower = word.to_ascii_lowercase();
    let start = lower.rfind("http://").max(lower.rfind("https://"));
    let address =
        word[start.unwrap_or(0)..].trim_start_matches('*').split(['?', '&', '#', '*']).next().unwrap_or_default();
    // Without a scheme, only a word that goes on to parameters or a fragment is an address.
    Address::parse(if start.is_some() || word.contains(['?', '#']) { address } else { "" })
}

/// The bytes give their own length, so the lines may be broken and quoted, and other words may follow.
fn read_fragment(text: &str) -> Result<(Code, Content), Message> {
    let letters = text.bytes().filter(|letter| !letter.is_ascii_whitespace() && *letter != b'>');
    let letters = Vec::from_iter(letters.take_while(|letter| matches!(letter, b'a'..=b'z' | b'2'..=b'7')));
    let bytes = BASE32.decode(&letters[..letters.len() / 8 * 8]).unwrap_or_default();
    if bytes.first().is_some_and(|version| (VERSION + 1..8).contains(version)) {
        return Err(say!("link-newer"));
    }
    let read = postcard::take_from_bytes::<(u8, [u8; 12], Content)>(&bytes).ok();
    let whole = read.filter(|(_, rest)| rest.starts_with(&checksum(&bytes[..bytes.len() - rest.len()])));
    whole.map(|((_, code, content), _)| (Code(code), content)).ok_or_else(|| say!("link-cut-short"))
}

/// It tells damage from forgery, which signatures catch.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    Hash::of_bytes(bytes).start()
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.site, &self.content) {
            (Some(site), Content::Invitation { server: None, secret: None }) => {
                return write!(f, "{site}/?{JOIN}{}", self.code);
            }
            (Some(site), Content::Invitation { .. }) => write!(f, "{site}/?{JOIN}{}#", self.code)?,
            (Some(site), _) => write!(f, "{site}/#")?,
            (None, _) => {}
        }
        let mut bytes = to_bytes(&(VERSION, self.code.0, &self.content));
        bytes.extend(checksum(&bytes));
        // Five bytes make eight letters.
        bytes.resize(bytes.len().next_multiple_of(5), 0);
        write!(f, "{FRAGMENT}{}", BASE32.encode(&bytes))
    }
}
