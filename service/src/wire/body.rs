//! A request's body, held to its limits of size and time.

use std::{
    fmt::Display,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::{Bytes, BytesMut};
use http_body_util::BodyExt;
use hyper::body::{Body, Frame, SizeHint};
use tokio::time::{Instant, Sleep};

use crate::{
    app::App,
    error::{Cause, Error},
    load::{Hold, LARGE_BYTES},
};

/// Each second's worth of this many bytes earns a body another second.
const SLOWEST_BYTES_A_SECOND: f64 = 65536.0;

pub struct LimitedBody<B> {
    inner: B,
    app: &'static App,
    max_bytes: usize,
    received: usize,
    held: Hold,
    /// Set when the body first keeps us waiting, which most never do.
    timer: Option<(Instant, Pin<Box<Sleep>>)>,
    /// Given for a stream of gRPC messages. The limits then apply to each message, and not to the pauses between.
    messages: Option<Framing>,
}

impl<B: Body<Data = Bytes, Error: Display> + Unpin> LimitedBody<B> {
    pub fn new(inner: B, app: &'static App, max_bytes: usize) -> Self {
        Self { inner, app, max_bytes, received: 0, held: app.load.buffered.hold(0), timer: None, messages: None }
    }

    pub fn for_each_message(mut self) -> Self {
        self.messages = Some(Framing::default());
        self
    }

    /// The whole body, and its share of the buffers, to be kept for as long as the bytes are.
    pub async fn read_all(mut self) -> Result<(Bytes, Hold), Error> {
        let declared = usize::try_from(self.size_hint().lower()).unwrap_or(usize::MAX);
        let mut whole = BytesMut::new();
        if declared > self.max_bytes {
            return Err(Error::too_large(self.max_bytes));
        }
        while let Some(frame) = self.frame().await {
            let Ok(data) = frame?.into_data() else { continue };
            if whole.is_empty() && self.is_end_stream() {
                return Ok((data, self.held));
            }
            whole.reserve(declared.saturating_sub(whole.len()));
            whole.extend_from_slice(&data);
        }
        Ok((whole.freeze(), self.held))
    }

    fn count(&mut self, data: &[u8]) -> Result<(), Error> {
        match self.messages.as_mut().and_then(|messages| messages.after_last_end(data)) {
            Some(rest) => (self.received, self.timer, self.held) = (rest, None, self.app.load.buffered.hold(0)),
            None => self.received += data.len(),
        }
        if self.received > self.max_bytes {
            return Err(Error::too_large(self.max_bytes));
        }
        if self.received > LARGE_BYTES {
            self.app.load.buffered.require_room()?;
            self.held.grow_to(self.received);
        }
        Ok(())
    }

    fn poll_timeout(&mut self, cx: &mut Context<'_>) -> Poll<Error> {
        let allowed =
            self.app.settings.body_timeout + Duration::from_secs_f64(self.received as f64 / SLOWEST_BYTES_A_SECOND);
        let (start, timer) = self.timer.get_or_insert_with(|| (Instant::now(), Box::pin(tokio::time::sleep(allowed))));
        timer.as_mut().reset(*start + allowed);
        ready!(timer.as_mut().poll(cx));
        Poll::Ready(Error::new(Cause::SlowRequest, "The request's body took too long to arrive."))
    }
}

impl<B: Body<Data = Bytes, Error: Display> + Unpin> Body for LimitedBody<B> {
    type Data = Bytes;
    type Error = Error;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Error>>> {
        Poll::Ready(match Pin::new(&mut self.inner).poll_frame(cx) {
            Poll::Ready(Some(Ok(frame))) => Some(self.count(frame.data_ref().map_or(&[], |data| data)).map(|()| frame)),
            Poll::Ready(Some(Err(problem))) => {
                Some(Err(Error::new(Cause::MalformedMessage, format!("The request's body broke off: {problem}."))))
            }
            Poll::Ready(None) => None,
            Poll::Pending if self.messages.is_some() && self.received == 0 => return Poll::Pending,
            Poll::Pending => Some(Err(ready!(self.poll_timeout(cx)))),
        })
    }

    fn is_end_stream(&self) -> bool {
        self.inner.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.inner.size_hint()
    }
}

/// Follows where gRPC messages end. Each is a flag byte, a four-byte length, and that many bytes.
#[derive(Default)]
struct Framing {
    prefix_bytes_seen: u8,
    bytes_to_come: u32,
}

impl Framing {
    /// How much of `data` follows the last message that ends within it, if any does.
    fn after_last_end(&mut self, mut data: &[u8]) -> Option<usize> {
        let mut rest = None;
        while let Some(&byte) = data.first() {
            let mut taken = 1;
            if self.prefix_bytes_seen < 5 {
                // The flag byte is shifted out at the top.
                self.bytes_to_come = self.bytes_to_come << 8 | u32::from(byte);
                self.prefix_bytes_seen += 1;
            } else {
                taken = data.len().min(self.bytes_to_come as usize);
                self.bytes_to_come -= taken as u32;
            }
            data = &data[taken..];
            if (self.prefix_bytes_seen, self.bytes_to_come) == (5, 0) {
                (*self, rest) = (Self::default(), Some(data.len()));
            }
        }
        rest
    }
}
