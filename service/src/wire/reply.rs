//! An answer's body, in any protocol.

use std::{
    mem,
    pin::Pin,
    task::{Context, Poll},
};

use arbiter_api::Error;
use bytes::Bytes;
use futures_util::{FutureExt, Stream, StreamExt, TryStreamExt, stream, stream::BoxStream};
use http::{HeaderMap, HeaderName, HeaderValue, header::CONTENT_TYPE};
use hyper::body::{Body, Frame, SizeHint};

pub type Response = http::Response<Reply>;

pub type Frames = BoxStream<'static, Result<Frame<Bytes>, Error>>;

#[derive(Default)]
pub enum Reply {
    #[default]
    Empty,
    Whole(Bytes),
    /// An answer that goes on after its headers.
    Stream(Frames),
    /// These bytes, if any are left, and then gRPC's trailers for success.
    ThenGrpcOk(Option<Bytes>),
}

impl Reply {
    pub fn stream(pieces: impl Stream<Item = Result<Vec<u8>, Error>> + Send + 'static) -> Self {
        Self::Stream(pieces.map_ok(|piece| Frame::data(piece.into())).boxed())
    }

    /// Puts a stream's frames through `wrap`. Any other reply stays as it is.
    #[inline]
    pub fn wrap_stream(&mut self, wrap: impl FnOnce(Frames) -> Frames) {
        if let Self::Stream(frames) = self {
            *frames = wrap(mem::replace(frames, stream::empty().boxed()));
        }
    }

    /// The frames of a body that tonic has made.
    pub fn from_tonic(body: tonic::body::Body) -> Self {
        if body.is_end_stream() {
            return Self::Empty;
        }
        let failed = |status: tonic::Status| Error::new(arbiter_api::Cause::Panic, status.message());
        Self::Stream(http_body_util::BodyStream::new(body).map_err(failed).boxed())
    }
}

/// `frames`, ended by the error that `stop` gives if that comes first.
pub fn until(mut frames: Frames, stop: impl Future<Output = Error> + Send + 'static) -> Frames {
    let mut stop = stop.boxed().fuse();
    let limited = stream::poll_fn(move |cx| match stop.poll_unpin(cx) {
        Poll::Ready(error) => Poll::Ready(Some(Err(error))),
        Poll::Pending => frames.poll_next_unpin(cx),
    });
    limited.boxed()
}

/// A response with its whole body at hand.
#[inline]
pub fn whole(content_type: HeaderValue, body: impl Into<Bytes>) -> Response {
    with_type(content_type, Reply::Whole(body.into()))
}

#[inline]
pub fn with_type(content_type: HeaderValue, body: Reply) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, content_type);
    response
}

pub fn grpc_ok() -> HeaderMap {
    let mut trailers = HeaderMap::with_capacity(1);
    trailers.insert(const { HeaderName::from_static("grpc-status") }, const { HeaderValue::from_static("0") });
    trailers
}

impl Body for Reply {
    type Data = Bytes;
    type Error = Error;

    #[inline]
    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Error>>> {
        let last = match &mut *self {
            Self::Empty => return Poll::Ready(None),
            Self::Stream(frames) => return frames.poll_next_unpin(cx),
            Self::ThenGrpcOk(data @ Some(_)) => return Poll::Ready(data.take().map(Frame::data).map(Ok)),
            Self::ThenGrpcOk(None) => Frame::trailers(grpc_ok()),
            Self::Whole(data) => Frame::data(mem::take(data)),
        };
        *self = Self::Empty;
        Poll::Ready(Some(Ok(last)))
    }

    fn is_end_stream(&self) -> bool {
        matches!(self, Self::Empty)
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Empty => SizeHint::with_exact(0),
            Self::Whole(data) => SizeHint::with_exact(data.len() as u64),
            Self::Stream(_) | Self::ThenGrpcOk(_) => SizeHint::default(),
        }
    }
}
