//! The real server, on loopback, and the programs that play on it.

use std::io::{BufRead, BufReader, Lines};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

/// A program that is ended when the test is done with it.
pub struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(arguments: &[&str]) -> Self {
        let program = env!("CARGO_BIN_EXE_pips-and-pebbles");
        let mut child = Command::new(program).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    pub fn json(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().expect("the program has ended").unwrap()).unwrap()
    }

    #[track_caller]
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// Returns the server with its address.
pub fn serve(data: &Path, port: u16, more: &[&str]) -> (Running, String) {
    let port = port.to_string();
    let mut server =
        Running::start(&[&["serve", "--port", &port, "--data-dir", data.to_str().unwrap()], more].concat());
    let address = server.lines.next().unwrap().unwrap().strip_prefix("Serving on ").unwrap().to_owned();
    (server, address)
}

/// Below those that the system hands out, so that no other test takes it while its server is down.
pub fn lasting_port() -> u16 {
    (20_000 + std::process::id() as u16 % 10_000..32_000)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}
