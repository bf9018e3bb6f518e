//! A relay inside the desktop game. It serves the phones' page, and nothing else.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use crate::Address;
use pips_words::{Message, reason};

/// A firewall can be opened for this port. If it is in use, the system picks another.
const USUAL_PORT: u16 = 8642;
/// Reserved for examples, so that no network has it as a neighbour.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(198, 51, 100, 1), 9);

/// It stops listening, and closes every connection, when it is dropped.
pub(super) struct LocalRelay {
    pub(super) address: Address,
    _runtime: Runtime,
}

impl LocalRelay {
    pub(super) fn start() -> Result<Self, Message> {
        // Connecting a UDP socket sends nothing. It only makes the system choose the address that it would send from.
        let own = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).and_then(|socket| {
            socket.connect(ELSEWHERE)?;
            socket.local_addr()
        });
        Self::on(own.map_err(|_| say!("phones-no-network"))?.ip())
    }

    /// Listens only on this address, and so not on the computer's other networks.
    pub(super) fn on(own: IpAddr) -> Result<Self, Message> {
        let failed = |error: std::io::Error| say!("phones-cannot-listen", why = reason(&error));
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().map_err(failed)?;
        let ports = [USUAL_PORT, 0].map(|port| SocketAddr::new(own, port));
        let listener = runtime.block_on(TcpListener::bind(&ports[..])).map_err(failed)?;
        let address = Address::parse(&listener.local_addr().map_err(failed)?.to_string())?;
        runtime.spawn(crate::server::serve_phones(listener));
        Ok(Self { address, _runtime: runtime })
    }
}
