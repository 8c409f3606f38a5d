//! A request's body, held to its limits of size and time.

use std::{
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use arbiter_api::{Cause, Error};
use bytes::Bytes;
use http_body_util::Either;
use hyper::body::{Body, Incoming};
use tokio::time::{Instant, Sleep};

use super::options::Options;
use crate::capacity::{Hold, LARGE_BYTES};

/// Each second's worth of this many bytes earns a body another second.
const SLOWEST_BYTES_A_SECOND: f64 = 65536.0;

/// A body as hyper gives it, or as it comes out of gRPC-Web's translation.
pub type RequestBody = Either<Incoming, tonic::body::Body>;

pub struct BodyReader {
    body: RequestBody,
    options: &'static Options,
    /// What has arrived and has not yet been asked for.
    unread: Bytes,
    /// The bytes that have arrived since the clock was reset.
    received: usize,
    /// Set when the body first keeps us waiting, which most never do.
    clock: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl BodyReader {
    /// Takes `body`, and leaves an empty one.
    #[inline]
    pub fn new(body: &mut RequestBody, options: &'static Options) -> Self {
        let body = std::mem::replace(body, Either::Right(Default::default()));
        Self { body, options, unread: Bytes::new(), received: 0, clock: None }
    }

    /// Waits for as long as it takes, and tells whether more has come. The time limit starts afresh from there.
    pub async fn wait_for_more(&mut self) -> Result<bool, Error> {
        (self.received, self.clock) = (0, None);
        poll_fn(|cx| self.poll_arrival(cx)).await
    }

    /// Whether more comes, within the time limit.
    #[inline]
    pub fn has_more(&mut self) -> impl Future<Output = Result<bool, Error>> {
        poll_fn(|cx| match self.poll_arrival(cx) {
            Poll::Pending => self.poll_timeout(cx).map(Err),
            ready => ready,
        })
    }

    /// The rest of the body, and its share of the buffers, to be kept for as long as the bytes are.
    #[inline]
    pub async fn read_to_end(&mut self, max_bytes: usize) -> Result<(Bytes, Hold), Error> {
        let declared = self.body.size_hint().exact().map(|length| usize::try_from(length).unwrap_or(usize::MAX));
        if declared.is_none_or(|length| length <= max_bytes) {
            let read = self.read_up_to(declared.unwrap_or(max_bytes), declared.unwrap_or(0)).await?;
            if !self.has_more().await? {
                return Ok(read);
            }
        }
        Err(Error::too_large(max_bytes))
    }

    /// The next `limit` bytes, or fewer if the body ends first. Room is made at once for the bytes `expected`.
    #[inline]
    pub async fn read_up_to(&mut self, limit: usize, expected: usize) -> Result<(Bytes, Hold), Error> {
        let (mut whole, mut held) = (Vec::new(), self.options.buffered.hold(0));
        while whole.len() < limit && self.has_more().await? {
            let piece = self.unread.split_to(self.unread.len().min(limit - whole.len()));
            let length = whole.len() + piece.len();
            if length > LARGE_BYTES {
                self.options.buffered.require_room()?;
                held.grow_to(length);
            }
            if piece.len() == limit {
                return Ok((piece, held));
            }
            whole.reserve(expected.saturating_sub(whole.len()));
            whole.extend_from_slice(&piece);
        }
        Ok((whole.into(), held))
    }

    /// Ready once there is something unread, or with `false` at the end.
    #[inline]
    fn poll_arrival(&mut self, cx: &mut Context<'_>) -> Poll<Result<bool, Error>> {
        while self.unread.is_empty() {
            // Even an empty slice would keep the buffer that it came from.
            self.unread = Bytes::new();
            if self.body.is_end_stream() {
                return Poll::Ready(Ok(false));
            }
            let Some(frame) = ready!(Pin::new(&mut self.body).poll_frame(cx)) else { return Poll::Ready(Ok(false)) };
            let broke_off = |why| Error::new(Cause::MalformedMessage, format!("The request's body broke off: {why}."));
            self.unread = frame.map_err(broke_off)?.into_data().unwrap_or_default();
            self.received += self.unread.len();
        }
        Poll::Ready(Ok(true))
    }

    fn poll_timeout(&mut self, cx: &mut Context<'_>) -> Poll<Error> {
        let allowed =
            self.options.body_timeout + Duration::from_secs_f64(self.received as f64 / SLOWEST_BYTES_A_SECOND);
        let (start, timer) = self.clock.get_or_insert_with(|| (Instant::now(), Box::pin(tokio::time::sleep(allowed))));
        timer.as_mut().reset(*start + allowed);
        ready!(timer.as_mut().poll(cx));
        Poll::Ready(Error::new(Cause::SlowRequest, "The request's body took too long to arrive."))
    }
}
