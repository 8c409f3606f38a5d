//! A caller with a bad habit. The server may refuse it or cut it off at any point, so no failure here is an error.

use std::{any::Any, net::SocketAddr, time::Duration};

use bytes::Bytes;
use futures_util::{StreamExt, future::join_all, stream};
use h2::client::SendRequest;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{Instant, sleep, timeout_at},
};

pub struct Habit {
    pub about: &'static str,
    pub connections: usize,
    pub each: Conduct,
}

/// What is done on one connection, which then stays open.
pub enum Conduct {
    /// Writes these bytes, and reads the start of an answer or nothing.
    Http1 {
        bytes: Bytes,
        reads: bool,
    },
    Http2 {
        calls: usize,
        request: Request,
        pattern: Pattern,
    },
}

pub struct Request {
    pub path: &'static str,
    pub headers: Vec<(&'static str, String)>,
    pub body: Bytes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    /// One call after another. Each answer is read, and no request is ended.
    LeavesOpen,
    /// All calls at once. Each request ends a second after its body.
    EndsLate,
    /// All calls at once, and no answer is read.
    NeverReads,
    /// All calls at once, with each byte of the body in a frame of its own, and no request is ended.
    Dribbles,
    /// All calls at once, and again as each is answered, for so many seconds.
    Repeats(u64),
}

/// Whatever must not be dropped, or the server would be let off.
type Kept = Box<dyn Any>;

impl Habit {
    /// Returns when all has been sent, or `patience` has run out.
    pub async fn indulge(&self, address: SocketAddr, most_connections: usize, patience: Duration) -> Vec<Kept> {
        let deadline = Instant::now() + patience;
        let one = async |_| timeout_at(deadline, self.each.on_connection(address)).await.ok().flatten();
        let connections = stream::iter(0..self.connections.min(most_connections)).map(one).buffer_unordered(200);
        connections.filter_map(std::future::ready).collect().await
    }
}

impl Conduct {
    async fn on_connection(&self, address: SocketAddr) -> Option<Kept> {
        let mut socket = TcpStream::connect(address).await.ok()?;
        socket.set_nodelay(true).ok()?;
        match self {
            Self::Http1 { bytes, reads } => {
                socket.write_all(bytes).await.ok()?;
                if *reads {
                    socket.read_u8().await.ok()?;
                }
                Some(Box::new(socket))
            }
            Self::Http2 { calls, request, pattern } => {
                let (client, connection) = h2::client::handshake(socket).await.ok()?;
                tokio::spawn(connection);
                let calls = (0..*calls).map(|_| request.send(client.clone(), *pattern));
                let kept: Vec<_> = match pattern {
                    Pattern::LeavesOpen => stream::iter(calls).then(|call| call).collect().await,
                    _ => join_all(calls).await,
                };
                Some(Box::new((client, kept)))
            }
        }
    }
}

impl Request {
    async fn send(&self, mut client: SendRequest<Bytes>, pattern: Pattern) -> Option<Kept> {
        let start = Instant::now();
        loop {
            let head = http::Request::post(format!("http://bench{}", self.path));
            let head = self.headers.iter().fold(head, |head, (name, value)| head.header(*name, value));
            client = client.ready().await.ok()?;
            let (response, mut body) = client.send_request(head.body(()).ok()?, false).ok()?;
            if pattern == Pattern::Dribbles {
                (0..self.body.len()).try_for_each(|at| body.send_data(self.body.slice(at..=at), false)).ok()?;
                return Some(Box::new((response, body)));
            }
            body.send_data(self.body.clone(), matches!(pattern, Pattern::NeverReads | Pattern::Repeats(_))).ok()?;
            if pattern == Pattern::EndsLate {
                sleep(Duration::from_secs(1)).await;
                body.send_data(Bytes::new(), true).ok()?;
            }
            let mut answer = response.await.ok()?.into_body();
            // A stream does not end, so its one answer is read by its length.
            let mut left = None;
            while matches!(pattern, Pattern::LeavesOpen | Pattern::Repeats(_)) && left != Some(0) {
                let Some(Ok(data)) = answer.data().await else { break };
                answer.flow_control().release_capacity(data.len()).ok()?;
                if pattern == Pattern::LeavesOpen {
                    let declared = || Some(5 + u32::from_be_bytes(*data.get(1..)?.first_chunk()?) as usize);
                    left = Some(left.or_else(declared)?.saturating_sub(data.len()));
                }
            }
            if !matches!(pattern, Pattern::Repeats(seconds) if start.elapsed().as_secs() < seconds) {
                return Some(Box::new((answer, body)));
            }
        }
    }
}
