//! Who a visitor is, also behind a proxy, and how much of the server one visitor may take.

use std::collections::HashMap;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use super::limits;

/// What each visitor may have.
#[derive(Clone, Debug)]
pub struct Quotas {
    pub connections: usize,
    /// Games that it has created, and that have a free seat.
    pub unfilled_games: usize,
    /// Games of any stage that it has created, since one visitor can fill every seat.
    pub games: usize,
    /// The reverse proxies besides loopback whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
}

/// An IPv4 address or an IPv6 /64, since one household gets at least that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Visitor(IpAddr);

/// The open connections: under `None` all of them, and under each visitor its own.
pub(super) struct Connections {
    quotas: Quotas,
    counts: Mutex<HashMap<Option<Visitor>, usize>>,
}

/// Holds a place in some counts until it is dropped.
pub(super) struct Counted(Arc<Connections>, Vec<Option<Visitor>>);

impl Default for Quotas {
    fn default() -> Self {
        Self { connections: 128, unfilled_games: 50, games: 1000, proxies: Vec::new() }
    }
}

impl From<IpAddr> for Visitor {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            four => four,
        })
    }
}

impl fmt::Display for Visitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if self.0.is_ipv6() { "/64" } else { "" })
    }
}

impl Connections {
    pub(super) fn new(quotas: Quotas) -> Arc<Self> {
        Arc::new(Self { quotas, counts: Mutex::default() })
    }

    fn is_proxy(&self, peer: IpAddr) -> bool {
        peer.is_loopback() || self.quotas.proxies.iter().any(|proxy| proxy.to_canonical() == peer)
    }

    /// Counts a new TCP connection. A proxy's is not charged to anybody until its request says whose it is.
    pub(super) fn admit_peer(self: &Arc<Self>, peer: IpAddr) -> Option<Counted> {
        self.count(if self.is_proxy(peer) { vec![None] } else { vec![None, Some(peer.into())] })
    }

    /// Counts a request. Only the last address of `forwarded` is the proxy's own word: a visitor can write the rest.
    pub(super) fn admit_visitor(self: &Arc<Self>, peer: IpAddr, forwarded: Option<&str>) -> Option<(Visitor, Counted)> {
        let last = forwarded.filter(|_| self.is_proxy(peer)).and_then(|list| list.rsplit(',').next()).map(str::trim);
        let named =
            last.and_then(|last| last.parse().ok().or(last.parse::<SocketAddr>().ok().map(|with_port| with_port.ip())));
        let visitor = named.unwrap_or(peer).into();
        Some((visitor, self.count(Vec::from_iter(self.is_proxy(peer).then_some(Some(visitor))))?))
    }

    fn count(self: &Arc<Self>, keys: Vec<Option<Visitor>>) -> Option<Counted> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let limit = |key: &Option<Visitor>| if key.is_some() { self.quotas.connections } else { limits::CONNECTIONS };
        if keys.iter().any(|key| counts.get(key).copied().unwrap_or(0) >= limit(key)) {
            return None;
        }
        keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
        Some(Counted(self.clone(), keys))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.counts.lock().unwrap_or_else(PoisonError::into_inner);
        for key in &self.1 {
            if *counts.entry(*key).and_modify(|count| *count -= 1).or_default() == 0 {
                counts.remove(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connections() -> Arc<Connections> {
        Connections::new(Quotas { connections: 3, proxies: vec![[10, 0, 0, 1].into()], ..Quotas::default() })
    }

    /// Opens WebSockets until one is refused. The visitor writes a new address into each header.
    fn fill(connections: &Arc<Connections>, peer: &str, last: Option<&str>) -> Vec<(Counted, (Visitor, Counted))> {
        let peer = peer.parse().unwrap();
        let open = |number| {
            let header = last.map(|last| format!("198.51.100.{number}, {last}"));
            Some((connections.admit_peer(peer)?, connections.admit_visitor(peer, header.as_deref())?))
        };
        (0..10).map_while(open).collect()
    }

    #[test]
    fn each_visitor_has_a_quota_whether_it_comes_directly_or_through_a_proxy() {
        let (connections, mut held) = (connections(), Vec::new());
        for (peer, last, admitted) in [
            ("192.0.2.1", None, 3),
            ("192.0.2.1", Some("192.0.2.9"), 0),
            ("127.0.0.1", Some("192.0.2.1"), 0),
            ("127.0.0.1", Some("192.0.2.2"), 3),
            ("10.0.0.1", Some("192.0.2.2:4711"), 0),
            ("10.0.0.1", Some("2001:db8::1"), 3),
            ("2001:db8::2", None, 0),
            ("2001:db8:0:1::2", None, 3),
            ("127.0.0.1", None, 3),
        ] {
            held.push(fill(&connections, peer, last));
            assert_eq!(held[held.len() - 1].len(), admitted, "{peer} {last:?}");
        }
        drop(held);
        assert!(connections.counts.lock().unwrap().is_empty());
    }

    #[test]
    fn even_a_proxy_stays_within_the_limit_of_the_whole_server() {
        let connections = connections();
        let open = Vec::from_iter(std::iter::from_fn(|| connections.admit_peer([127, 0, 0, 1].into())));
        assert_eq!(open.len(), limits::CONNECTIONS);
    }
}
