//! A request's body, held to its limits of size and time.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::{Bytes, BytesMut};
use http_body_util::BodyExt;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use tokio::time::{Instant, Sleep};

use crate::{
    app::App,
    error::{Cause, Error},
    load::{Hold, LARGE_BYTES},
};

/// Each second's worth of this many bytes earns a body another second.
const SLOWEST_BYTES_A_SECOND: f64 = 65536.0;

pub struct LimitedBody {
    inner: Incoming,
    app: &'static App,
    max_bytes: usize,
    received: usize,
    held: Hold,
    /// Set when the body first keeps us waiting, which most never do.
    timer: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl LimitedBody {
    pub fn new(inner: Incoming, app: &'static App, max_bytes: usize) -> Self {
        Self { inner, app, max_bytes, received: 0, held: app.load.buffered.hold(0), timer: None }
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

    fn count(&mut self, bytes: usize) -> Result<(), Error> {
        self.received += bytes;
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

impl Body for LimitedBody {
    type Data = Bytes;
    type Error = Error;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Error>>> {
        Poll::Ready(match Pin::new(&mut self.inner).poll_frame(cx) {
            Poll::Ready(Some(Ok(frame))) => Some(self.count(frame.data_ref().map_or(0, Bytes::len)).map(|()| frame)),
            Poll::Ready(Some(Err(problem))) => {
                Some(Err(Error::new(Cause::MalformedMessage, format!("The request's body broke off: {problem}."))))
            }
            Poll::Ready(None) => None,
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
