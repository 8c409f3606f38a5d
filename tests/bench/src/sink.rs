//! An OTLP/HTTP receiver that counts spans and keeps none. A server that drops its spans would otherwise look cheap.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use prost::Message;

/// `ExportTraceServiceRequest`, as far as the number of spans.
#[derive(Message)]
struct Export {
    #[prost(message, repeated, tag = 1)]
    resources: Vec<ResourceSpans>,
}

#[derive(Message)]
struct ResourceSpans {
    #[prost(message, repeated, tag = 2)]
    scopes: Vec<ScopeSpans>,
}

#[derive(Message)]
struct ScopeSpans {
    #[prost(bytes = "bytes", repeated, tag = 2)]
    spans: Vec<bytes::Bytes>,
}

pub struct Sink {
    pub address: SocketAddr,
    spans: Arc<AtomicUsize>,
}

impl Sink {
    /// The longest that the server is to hold a span back.
    pub const EXPORT_DELAY: Duration = Duration::from_millis(250);

    pub fn start() -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let sink = Self { address: listener.local_addr()?, spans: Arc::default() };
        let spans = sink.spans.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut stream = BufReader::new(stream);
                while let Ok(count) = receive(&mut stream) {
                    spans.fetch_add(count, Relaxed);
                }
            }
        });
        Ok(sink)
    }

    /// Waits for the last export.
    pub fn spans(&self) -> usize {
        std::thread::sleep(Self::EXPORT_DELAY * 3 / 2);
        self.spans.load(Relaxed)
    }
}

fn receive(stream: &mut BufReader<TcpStream>) -> Result<usize> {
    let head = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let length =
        head.filter_map(|line| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()).last();
    let mut body = vec![0; length.context("the connection is closed")?];
    stream.read_exact(&mut body)?;
    stream
        .get_mut()
        .write_all(b"HTTP/1.1 200 OK\r\ncontent-type: application/x-protobuf\r\ncontent-length: 0\r\n\r\n")?;
    let export = Export::decode(bytes::Bytes::from(body))?;
    Ok(export.resources.iter().flat_map(|resource| &resource.scopes).map(|scope| scope.spans.len()).sum())
}
