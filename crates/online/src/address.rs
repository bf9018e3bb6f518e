//! The address of a server or of a site.

use std::fmt;

use serde::{Deserialize, Serialize};
use url::{Host, Position, Url};

use pips_words::Message;

/// So that a link still fits a QR code that a phone can read.
const MAX_ADDRESS: usize = 200;

/// Begins with `http://` or `https://`, and does not end with a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address(String);

impl Address {
    /// Reads an address as people type it. With no scheme it is plain `http`, as on a home network.
    pub fn parse(typed: &str) -> Result<Self, Message> {
        let typed = typed.trim();
        let whole = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
        let address = Url::parse(&whole).ok().as_ref().and_then(Self::of);
        address.ok_or_else(|| say!("address-unreadable"))
    }

    fn of(url: &Url) -> Option<Self> {
        let scheme = match url.scheme() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return None,
        };
        let place =
            url[Position::BeforeHost..Position::AfterPath].trim_end_matches("/index.html").trim_end_matches('/');
        let has_login = !url.username().is_empty() || url.password().is_some();
        (!has_login && url.port() != Some(0) && place.len() <= MAX_ADDRESS).then(|| Self(format!("{scheme}://{place}")))
    }

    pub(super) fn socket_url(&self) -> String {
        self.socket_url_of("play")
    }

    pub(super) fn socket_url_of(&self, path: &str) -> String {
        format!("{}/{path}", self.0.replacen("http", "ws", 1))
    }

    /// Whether it means the device that it is typed on, and so is of no use to any other.
    pub fn is_this_device(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(numbers)) => numbers.is_loopback() || numbers.is_unspecified(),
            Some(Host::Ipv6(numbers)) => numbers.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        })
    }
}

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).map_err(|why| why.english())
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, socket) in [
            (" 192.168.1.20:8080 ", "ws://192.168.1.20:8080/play"),
            ("HTTPS://Games.Example.org/", "wss://games.example.org/play"),
            ("wss://example.org/Pips/index.html?x=1", "wss://example.org/Pips/play"),
            ("http://[::1]:9", "ws://[::1]:9/play"),
            ("[::1]", "ws://[::1]/play"),
            ("a/<b>", "ws://a/%3Cb%3E/play"),
        ] {
            assert_eq!(Address::parse(typed).unwrap().socket_url(), socket);
        }
        for bad in ["", "ftp://a", "a b", "me:secret@a", "a:0", "a:99999", "http://", &"a".repeat(201)] {
            assert!(Address::parse(bad).unwrap_err().english().contains("is written like"), "{bad}");
        }
    }
}
