//! An answer's body, on any wire.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use http::{HeaderValue, header::CONTENT_TYPE};
use hyper::body::{Body, Frame, SizeHint};
use tonic::Status;

use crate::load::{Gauge, Hold, LARGE_BYTES};

pub type Response = http::Response<Reply>;

#[derive(Default)]
pub enum Reply {
    #[default]
    Empty,
    Whole(Bytes),
    /// What tonic encodes, and streamed JSON.
    Frames(tonic::body::Body),
}

/// A response with its whole body at hand.
pub fn whole(content_type: &'static str, body: impl Into<Bytes>) -> Response {
    with_type(content_type, Reply::Whole(body.into()))
}

pub fn with_type(content_type: &'static str, body: Reply) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

/// Counts a large `data` as buffered until it is dropped. HTTP/2 takes a frame whole and keeps it for as long as the
/// caller does not read, long after the body that gave it has ended.
pub fn counted(data: Bytes, buffered: &'static Gauge) -> Bytes {
    struct Counted(Bytes, #[expect(dead_code, reason = "it acts when dropped")] Hold);

    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    let length = data.len();
    if length > LARGE_BYTES { Bytes::from_owner(Counted(data, buffered.hold(length))) } else { data }
}

impl Body for Reply {
    type Data = Bytes;
    type Error = Status;

    #[inline]
    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        Poll::Ready(match &mut *self {
            Self::Empty => None,
            Self::Whole(data) => {
                let frame = Frame::data(std::mem::take(data));
                *self = Self::Empty;
                Some(Ok(frame))
            }
            Self::Frames(frames) => ready!(Pin::new(frames).poll_frame(cx)),
        })
    }

    fn is_end_stream(&self) -> bool {
        match self {
            Self::Empty => true,
            Self::Whole(_) => false,
            Self::Frames(frames) => frames.is_end_stream(),
        }
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Empty => SizeHint::with_exact(0),
            Self::Whole(data) => SizeHint::with_exact(data.len() as u64),
            Self::Frames(frames) => frames.size_hint(),
        }
    }
}
