//! A socket that gathers an HTTP/2 connection's writes.
//!
//! h2 flushes after every frame longer than a kibibyte, which most move lists are, and the system call costs more than
//! the answer. Here its flushes only buffer, and the connection's task sends everything once it has nothing more to do.

use std::{
    cell::RefCell,
    io::{self, IoSlice},
    pin::Pin,
    rc::Rc,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::{Buf, BytesMut};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf},
    time::timeout,
};

use super::activity::{Activity, Phase};
use crate::caller::Peer;

/// With this much gathered, a write waits for the socket.
const GATHER_BYTES: usize = 64 << 10;

/// The most that one read gives. hyper doubles an HTTP/1 connection's buffer whenever a read fills it, and keeps it
/// while the connection is idle. With this it stops at 16 KiB.
const READ_BYTES: u64 = (16 << 10) - 1;

/// A caller that has been silent for this long has finished sending.
const LINGER_PAUSE: Duration = Duration::from_millis(500);

pub trait Stream: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

/// hyper holds one copy, and the connection's task another.
#[derive(Clone)]
pub struct Socket {
    shared: Rc<RefCell<Gathering>>,
    activity: Rc<Activity>,
    peer: Arc<Peer>,
}

struct Gathering {
    stream: Box<dyn Stream>,
    unsent: BytesMut,
}

impl Gathering {
    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(cx, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                sent => self.unsent.advance(sent),
            }
        }
        // An idle connection keeps no buffer.
        self.unsent = BytesMut::new();
        Pin::new(&mut self.stream).poll_flush(cx)
    }
}

impl Socket {
    pub fn new(stream: Box<dyn Stream>, activity: Rc<Activity>, peer: Arc<Peer>) -> Self {
        Self { shared: Rc::new(RefCell::new(Gathering { stream, unsent: BytesMut::new() })), activity, peer }
    }

    /// Sends what has been gathered.
    pub fn poll_send(&self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.shared.borrow_mut().poll_send(cx)
    }

    /// Discards what the caller is still sending, until it stops. To close on unread bytes would reset the connection,
    /// and a caller who sent too much would never read the answer that says so.
    pub async fn linger(&self) {
        let mut discarded = vec![0; 8192];
        let mut read = |cx: &mut Context<'_>| {
            let mut buffer = ReadBuf::new(&mut discarded);
            Pin::new(&mut self.shared.borrow_mut().stream).poll_read(cx, &mut buffer).map_ok(|()| buffer.filled().len())
        };
        while let Ok(Ok(1..)) = timeout(LINGER_PAUSE, std::future::poll_fn(&mut read)).await {}
    }

    fn defers_flushes(&self) -> bool {
        self.activity.phase() == Phase::Http2
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        if self.peer.turn.is_over() {
            // No waker is needed: the connection polls hyper again when its next turn begins.
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut (&mut self.shared.borrow_mut().stream).take(READ_BYTES)).poll_read(cx, buffer))?;
        let count = buffer.filled().len() - before;
        self.activity.bytes_read(count);
        self.peer.turn.spend(0, count);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let shared = &mut *self.shared.borrow_mut();
        let length: usize = slices.iter().map(|slice| slice.len()).sum();
        if shared.unsent.len() + length > GATHER_BYTES {
            ready!(shared.poll_send(cx))?;
            if length > GATHER_BYTES {
                let sent = ready!(Pin::new(&mut shared.stream).poll_write_vectored(cx, slices))?;
                self.activity.bytes_written(sent);
                return Poll::Ready(Ok(sent));
            }
        }
        self.activity.bytes_written(length);
        // An HTTP/1 head and body are joined too: the kernel takes one buffer faster than two.
        if shared.unsent.is_empty() {
            shared.unsent.reserve(if self.defers_flushes() { GATHER_BYTES / 2 } else { length });
        }
        slices.iter().for_each(|slice| shared.unsent.extend_from_slice(slice));
        Poll::Ready(Ok(length))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.defers_flushes() { Poll::Ready(Ok(())) } else { self.poll_send(cx) }
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_send(cx))?;
        Pin::new(&mut self.shared.borrow_mut().stream).poll_shutdown(cx)
    }
}
