//! An ordinary caller, who makes one move after another and notes how long each takes.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

const MOVE: &[u8] = b"GET /v1/apply-move?fen=startpos&move=e4 HTTP/1.1\r\nhost: bench\r\n\r\n";

pub struct Bystander {
    stop: mpsc::Sender<()>,
    thread: JoinHandle<(Vec<Duration>, usize)>,
}

impl Bystander {
    /// It connects before anyone else does, and so has a connection on each of two workers.
    pub fn start(address: SocketAddr) -> Self {
        thread::sleep(Duration::from_millis(50));
        let (mut sockets, (stop, stopped)) = ([(); 2].map(|()| TcpStream::connect(address).ok()), mpsc::channel());
        let thread = thread::spawn(move || {
            let (mut waits, mut failures) = (Vec::new(), 0);
            while stopped.recv_timeout(Duration::from_millis(5)) == Err(RecvTimeoutError::Timeout) {
                sockets.swap(0, 1);
                let start = Instant::now();
                let socket = sockets[0].take().map_or_else(|| TcpStream::connect(address), Ok);
                sockets[0] = socket.ok().filter(|socket| make_move(socket).is_ok());
                if sockets[0].is_some() { waits.push(start.elapsed()) } else { failures += 1 }
            }
            (waits, failures)
        });
        Self { stop, thread }
    }

    /// How long each answer took, and how many moves got none.
    pub fn stop(self) -> (Vec<Duration>, usize) {
        drop(self.stop);
        self.thread.join().expect("it does not panic")
    }
}

fn make_move(mut socket: &TcpStream) -> Result<()> {
    socket.set_read_timeout(Some(Duration::from_secs(30)))?;
    socket.write_all(MOVE)?;
    let (mut answer, mut piece) = (Vec::new(), [0; 4096]);
    while !answer.ends_with(b"}}") {
        let length = socket.read(&mut piece)?;
        ensure!(length > 0, "the connection was closed");
        answer.extend_from_slice(&piece[..length]);
    }
    ensure!(String::from_utf8_lossy(&answer).contains(r#""uci":"e2e4""#), "the move was refused");
    Ok(())
}
