//! A request's body, held to its limits of size and time.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::{Arc, OnceLock},
    task::{Context, Poll, ready},
    time::Duration,
};

use arbiter_api::{Cause, Error};
use bytes::Bytes;
use http_body_util::Either;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use tokio::time::{Instant, Sleep};

use super::options::Options;
use crate::{
    caller::{Caller, Claim, Peer},
    capacity::{LARGE_BYTES, Resource},
};

/// Each second's worth of this many bytes earns a body another second.
const SLOWEST_BYTES_A_SECOND: f64 = 65536.0;

/// A request's body, and where it comes from. As an extension of the request, that would cost three allocations.
pub struct Inbound {
    /// None once it has ended.
    body: Option<Incoming>,
    pub peer: Arc<Peer>,
    leftover: Option<Leftover>,
}

impl Inbound {
    pub fn new(body: Incoming, peer: Arc<Peer>) -> Self {
        Self { body: Some(body), peer, leftover: None }
    }

    /// Where the rest of the body is put, if this is dropped before its end.
    #[inline]
    pub fn when_left_unread(&mut self) -> Leftover {
        self.leftover.insert(Arc::default()).clone()
    }
}

pub type Leftover = Arc<OnceLock<Incoming>>;

impl Body for Inbound {
    type Data = Bytes;
    type Error = hyper::Error;

    #[inline]
    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(cx));
        if frame.is_none() {
            self.body = None;
        }
        Poll::Ready(frame)
    }

    #[inline]
    fn is_end_stream(&self) -> bool {
        self.body.as_ref().is_none_or(Incoming::is_end_stream)
    }

    #[inline]
    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map_or(SizeHint::with_exact(0), Incoming::size_hint)
    }
}

impl Drop for Inbound {
    #[inline]
    fn drop(&mut self) {
        if let Some(leftover) = self.leftover.take()
            && let Some(body) = self.body.take_if(|body| !body.is_end_stream())
        {
            leftover.set(body).ok();
        }
    }
}

/// A body as hyper gives it, or as it comes out of gRPC-Web's translation.
pub type RequestBody = Either<Inbound, tonic::body::Body>;

pub struct BodyReader {
    body: RequestBody,
    caller: Caller,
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
    pub fn new(body: &mut RequestBody, caller: Caller, options: &'static Options) -> Self {
        let body = std::mem::replace(body, Either::Right(Default::default()));
        Self { body, caller, options, unread: Bytes::new(), received: 0, clock: None }
    }

    /// Waits for as long as it takes, and tells whether more has come. The time limit starts afresh from there.
    /// When the server begins to drain, the wait ends with an error that asks for a retry.
    pub async fn wait_for_more(&mut self) -> Result<bool, Error> {
        (self.received, self.clock) = (0, None);
        let health = self.options.health;
        tokio::select! {
            biased;
            has_more = poll_fn(|cx| self.poll_arrival(cx)) => has_more,
            () = health.until_draining() => {
                let message = "This server is shutting down. Open the stream again, and resend what has no answer.";
                Err(Error::new(Cause::ShuttingDown, message).retry_after(Duration::ZERO))
            }
        }
    }

    /// Whether more comes, within the time limit.
    #[inline]
    pub fn has_more(&mut self) -> impl Future<Output = Result<bool, Error>> {
        poll_fn(|cx| match self.poll_arrival(cx) {
            Poll::Pending => self.poll_timeout(cx).map(Err),
            ready => ready,
        })
    }

    /// The rest of the body, and for a large one its claim on the buffers, to be kept for as long as the bytes are.
    #[inline]
    pub async fn read_to_end(&mut self, max_bytes: usize) -> Result<(Bytes, Option<Claim>), Error> {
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
    pub async fn read_up_to(&mut self, limit: usize, expected: usize) -> Result<(Bytes, Option<Claim>), Error> {
        let (mut whole, mut claim) = (Vec::new(), None);
        while whole.len() < limit && self.has_more().await? {
            let piece = self.unread.split_to(self.unread.len().min(limit - whole.len()));
            let needed = expected.max(whole.len() + piece.len());
            if needed > whole.capacity() {
                let room = needed.max(2 * whole.capacity()).min(limit);
                if room > LARGE_BYTES {
                    // The old claim must not stand in the way of the one that replaces it.
                    drop(claim.take());
                    claim = Some(self.caller.claim(Resource::RequestBytes, room)?);
                }
                if piece.len() == limit {
                    return Ok((piece, claim));
                }
                whole.reserve_exact(room - whole.len());
            }
            whole.extend_from_slice(&piece);
        }
        Ok((whole.into(), claim))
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
