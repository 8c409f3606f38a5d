//! A socket that never blocks, plain or under TLS, with its buffers.

use std::io::{ErrorKind::WouldBlock, Read, Write};

use anyhow::{Result, bail};
use mio::{Interest, Registry, Token, net::TcpStream};
use rustls::{ClientConnection, StreamOwned};

use super::Target;

trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

pub struct Socket {
    stream: Box<dyn Stream>,
    is_plain: bool,
    pub input: Vec<u8>,
    pub output: Vec<u8>,
}

impl Socket {
    pub fn connect(target: &Target, registry: &Registry, token: Token) -> Result<Self> {
        let mut tcp = std::net::TcpStream::connect(target.address)?;
        tcp.set_nodelay(true)?;
        tcp.set_read_timeout(Some(super::PATIENCE))?;
        let start_tls = |config| ClientConnection::new(config, target.address.ip().into());
        let mut tls = target.tls.clone().map(start_tls).transpose()?;
        while let Some(tls) = tls.as_mut().filter(|tls| tls.is_handshaking()) {
            tls.complete_io(&mut tcp)?;
        }
        tcp.set_nonblocking(true)?;
        let mut tcp = TcpStream::from_std(tcp);
        registry.register(&mut tcp, token, Interest::READABLE | Interest::WRITABLE)?;
        let stream: Box<dyn Stream> = match tls {
            Some(tls) => Box::new(StreamOwned::new(tls, tcp)),
            None => Box::new(tcp),
        };
        Ok(Self { stream, is_plain: target.tls.is_none(), input: Vec::new(), output: Vec::new() })
    }

    /// Adds all that has arrived to `input`.
    pub fn fill(&mut self, scratch: &mut [u8]) -> Result<()> {
        loop {
            match self.stream.read(scratch) {
                Ok(0) => bail!("the server closed the connection"),
                Ok(count) => {
                    self.input.extend_from_slice(&scratch[..count]);
                    // A short read has emptied a TCP socket (see epoll(7)), which saves a system call.
                    if self.is_plain && count < scratch.len() {
                        return Ok(());
                    }
                }
                Err(problem) if problem.kind() == WouldBlock => return Ok(()),
                Err(problem) => return Err(problem.into()),
            }
        }
    }

    /// Sends as much of `output` as the socket takes. An event comes when it will take more.
    pub fn flush(&mut self) -> Result<()> {
        let mut send = || {
            while !self.output.is_empty() {
                let count = self.stream.write(&self.output)?;
                self.output.drain(..count);
            }
            self.stream.flush()
        };
        match send() {
            Err(problem) if problem.kind() != WouldBlock => Err(problem.into()),
            _ => Ok(()),
        }
    }
}
