//! The load tool: one thread, ready-made requests, and HTTP written by hand, because it has to cost less than a server
//! that answers in a few microseconds.

mod http1;
mod http2;
mod socket;

use std::{
    collections::VecDeque,
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use bytes::Bytes;
use mio::{Events, Poll, Token};

use self::{http1::Http1, http2::Http2, socket::Socket};

/// A server that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(20);

/// Where to connect.
pub struct Target {
    pub address: SocketAddr,
    pub tls: Option<Arc<rustls::ClientConfig>>,
}

/// What is said on a connection.
pub enum Dialogue {
    /// Each request is a whole HTTP/1.1 message.
    Http1,
    /// Each request is a framed gRPC message, sent as a call with these headers.
    Unary(Vec<(&'static str, String)>),
    /// Each request is a framed gRPC message, sent on one long call with these headers.
    Stream(Vec<(&'static str, String)>),
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub connections: usize,
    /// Calls in flight on each, at most.
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Every request once.
    Once,
    /// A new call as soon as there is room for it.
    FlatOut(Duration),
    /// Calls fall due at even intervals, whether or not the server keeps up.
    Fixed { rate: f64, time: Duration },
}

/// A call in flight.
#[derive(Clone, Copy)]
struct Ticket {
    request: usize,
    due: Instant,
}

/// What the headers and trailers of an answer say.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub http: u16,
    pub grpc: Option<u8>,
    pub grpc_message: Vec<u8>,
    pub grpc_details: Vec<u8>,
}

impl Status {
    fn note(&mut self, name: &[u8], value: &[u8]) -> Result<()> {
        match name {
            b":status" => self.http = str::from_utf8(value)?.parse()?,
            b"grpc-status" => self.grpc = Some(str::from_utf8(value)?.parse()?),
            b"grpc-message" => self.grpc_message = value.into(),
            b"grpc-status-details-bin" => self.grpc_details = value.into(),
            _ => {}
        }
        Ok(())
    }
}

type Deliver<'a> = dyn FnMut(Ticket, &Status, &[u8]) -> Result<()> + 'a;

/// One side of a protocol, without the I/O.
trait Protocol {
    fn send(&mut self, ticket: Ticket, request: &Bytes, output: &mut Vec<u8>);

    /// Delivers the answers that `input` completes, and returns how much of it was used.
    fn receive(&mut self, input: &[u8], output: &mut Vec<u8>, deliver: &mut Deliver) -> Result<usize>;
}

#[derive(Default)]
pub struct Run {
    pub calls: usize,
    pub elapsed: Duration,
    /// At a fixed rate: from the moment when each call was due until its answer was in.
    pub latencies: Vec<Duration>,
    /// The part of each latency that passed before this tool saw that the call was due.
    pub lateness: Vec<Duration>,
}

pub struct Client {
    poll: Poll,
    connections: Vec<(Socket, Box<dyn Protocol>)>,
    /// A connection's index, once for each further call that it has room for.
    room: VecDeque<usize>,
    requests: Vec<Bytes>,
    next_request: usize,
}

impl Client {
    pub fn connect(target: &Target, dialogue: &Dialogue, shape: Shape, requests: Vec<Bytes>) -> Result<Self> {
        let poll = Poll::new()?;
        let connect = |index| {
            let mut socket = Socket::connect(target, poll.registry(), Token(index))?;
            let protocol: Box<dyn Protocol> = match dialogue {
                Dialogue::Http1 => Box::new(Http1::default()),
                Dialogue::Unary(headers) => Box::new(Http2::unary(headers, &mut socket.output)?),
                Dialogue::Stream(headers) => Box::new(Http2::stream(headers, &mut socket.output)?),
            };
            Ok((socket, protocol))
        };
        let connections = (0..shape.connections).map(connect).collect::<Result<_>>()?;
        let room = (0..shape.depth).flat_map(|_| 0..shape.connections).collect();
        Ok(Self { poll, connections, room, requests, next_request: 0 })
    }

    /// Sends the requests in turn, and shows `judge` every answer with the index of its request.
    pub fn run(&mut self, pace: Pace, mut judge: impl FnMut(usize, &Status, &[u8]) -> Result<()>) -> Result<Run> {
        let (mut events, mut scratch) = (Events::with_capacity(256), vec![0; 256 << 10]);
        let (mut readable, mut unflushed, mut run) = (VecDeque::new(), Vec::new(), Run::default());
        let start = Instant::now();
        let due_at = |call: usize| match pace {
            Pace::Fixed { rate, .. } => start + Duration::from_secs_f64(call as f64 / rate),
            _ => start,
        };
        let (mut total, is_paced) = match pace {
            Pace::Once => (self.requests.len().max(self.connections.len()), false),
            Pace::FlatOut(_) => (usize::MAX, false),
            Pace::Fixed { rate, time } => ((rate * time.as_secs_f64()).ceil() as usize, true),
        };
        if is_paced {
            run.latencies.reserve(total);
            run.lateness.reserve(total);
        }
        let (mut sent, mut last_heard) = (0, start);
        loop {
            let now = Instant::now();
            if matches!(pace, Pace::FlatOut(time) if sent > 0 && now - start >= time) {
                total = sent;
            }
            if run.calls == total {
                run.elapsed = now - start;
                return Ok(run);
            }
            ensure!(now - last_heard < PATIENCE, "the server has stopped answering");
            while is_paced && run.lateness.len() < total && due_at(run.lateness.len()) <= now {
                run.lateness.push(now - due_at(run.lateness.len()));
            }

            let due = if is_paced { run.lateness.len() } else { total };
            while sent < due
                && let Some(index) = self.room.pop_front()
            {
                let ((socket, protocol), request) = (&mut self.connections[index], self.next_request);
                protocol.send(Ticket { request, due: due_at(sent) }, &self.requests[request], &mut socket.output);
                unflushed.push(index);
                (sent, self.next_request) = (sent + 1, (request + 1) % self.requests.len());
            }
            for index in unflushed.drain(..) {
                self.connections[index].0.flush()?;
            }

            if readable.is_empty() {
                // epoll's timer counts whole milliseconds, so a fixed rate is kept by spinning.
                self.poll.poll(&mut events, Some(if is_paced { Duration::ZERO } else { PATIENCE }))?;
                readable.extend(events.iter().map(|event| event.token().0));
            }
            // One connection at a time, so that the server has new calls while the others are read.
            if let Some(index) = readable.pop_front() {
                let (socket, protocol) = &mut self.connections[index];
                socket.fill(&mut scratch)?;
                last_heard = Instant::now();
                let used = protocol.receive(&socket.input, &mut socket.output, &mut |ticket, status, body| {
                    run.calls += 1;
                    run.latencies.extend(is_paced.then(|| last_heard - ticket.due));
                    self.room.push_back(index);
                    judge(ticket.request, status, body)
                })?;
                socket.input.drain(..used);
                unflushed.push(index);
            }
        }
    }
}

/// The length of the gRPC frame at the start of `bytes`, with its five-byte prefix, if all of it is there.
pub fn grpc_frame_length(bytes: &[u8]) -> Option<usize> {
    let length = 5 + u32::from_be_bytes(*bytes.get(1..)?.first_chunk()?) as usize;
    (length <= bytes.len()).then_some(length)
}

#[cfg(test)]
mod tests {
    use std::{
        io::{Read, Write},
        net::TcpListener,
    };

    use super::*;

    #[test]
    fn calls_that_fall_due_during_a_stall_count_their_wait() -> Result<()> {
        const STALL: Duration = Duration::from_millis(200);
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let target = Target { address: listener.local_addr()?, tls: None };
        std::thread::spawn(move || -> Result<()> {
            let (mut stream, _) = listener.accept()?;
            for call in 0.. {
                stream.read_exact(&mut [0])?;
                std::thread::sleep(if call == 0 { STALL } else { Duration::ZERO });
                stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n")?;
            }
            Ok(())
        });
        let mut client =
            Client::connect(&target, &Dialogue::Http1, Shape { connections: 1, depth: 1 }, vec!["?".into()])?;
        let run = client.run(Pace::Fixed { rate: 100.0, time: STALL / 2 }, |_, _, _| Ok(()))?;
        assert_eq!(run.calls, 10);
        // A tool that started the clock on sending would see one slow call and nine quick ones.
        assert!(run.latencies.iter().all(|&latency| latency >= STALL / 2), "{:?}", run.latencies);
        Ok(())
    }
}
