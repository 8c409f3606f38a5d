//! The layer for two rules of HTTP that hyper leaves to its user.

use std::{
    convert::Infallible,
    future::poll_fn,
    pin::Pin,
    sync::{Arc, OnceLock},
    task::Poll,
};

use http::{HeaderValue, Method as Verb, Version, header};
use http_body_util::Either;
use hyper::body::{Body, Incoming};
use tower::Service;

use super::call::Call;
use crate::wire::reply::{Reply, Response};

/// An answer to HEAD has no body (RFC 9110, 9.3.2), which hyper sees to only in HTTP/1. And an HTTP/1 connection whose
/// request has not been read to its end is closed, which the answer must say (RFC 9112, 9.6).
#[inline]
pub async fn conform(
    (): (),
    mut call: Box<Call>,
    mut next: impl Service<Box<Call>, Response = Response, Error = Infallible>,
) -> Result<Response, Infallible> {
    let (is_http2, is_head) = (call.head.version == Version::HTTP_2, call.head.method == Verb::HEAD);
    let leftover = match &mut call.body {
        Either::Left(body) if !is_http2 && !body.is_end_stream() => Some(body.when_left_unread()),
        _ => None,
    };
    // To read such a body would be to ask for it.
    let waits_to_be_asked = leftover.is_some() && call.head.headers.contains_key(header::EXPECT);
    let mut response = next.call(call).await?;
    if let Some(body) = leftover.and_then(Arc::into_inner).and_then(OnceLock::into_inner)
        && (waits_to_be_asked || !has_arrived(body).await)
    {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    if is_http2 && is_head {
        if let Some(length) = response.body().size_hint().exact() {
            response.headers_mut().insert(header::CONTENT_LENGTH, length.into());
        }
        *response.body_mut() = Reply::Empty;
    }
    Ok(response)
}

/// Discards what has come of `body`, and tells whether that is all of it. Most refused requests are small and have
/// come whole, and their connections can be kept.
fn has_arrived(mut body: Incoming) -> impl Future<Output = bool> {
    // hyper hands over a piece each time that it is given control.
    let mut tries = 0..4;
    poll_fn(move |cx| {
        loop {
            return match Pin::new(&mut body).poll_frame(cx) {
                Poll::Ready(Some(Ok(_))) => continue,
                Poll::Ready(end) => Poll::Ready(end.is_none()),
                Poll::Pending if tries.next().is_none() => Poll::Ready(false),
                Poll::Pending => {
                    cx.waker().wake_by_ref();
                    Poll::Pending
                }
            };
        }
    })
}
