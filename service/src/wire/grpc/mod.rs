//! gRPC and gRPC-Web. tonic gives the statuses, the translation of gRPC-Web, health and reflection.

mod calls;
mod deadline;
mod message;
mod standard;
mod status;
mod web;

use arbiter_api::Error;
pub use calls::call;
use futures_util::{StreamExt, stream};
use hyper::body::Frame;
pub use standard::StandardServices;
pub use web::over_web;

use super::reply::{self, Frames, Reply, Response};

/// Gives a call's result its gRPC status: in the headers of a refusal, or else in the trailers.
#[inline]
pub fn with_status(result: Result<Response, Error>) -> Response {
    match result {
        Ok(response) => response.map(|reply| match reply {
            Reply::Whole(message) => Reply::ThenGrpcOk(Some(message)),
            Reply::Stream(frames) => Reply::Stream(with_trailers(frames)),
            complete => complete,
        }),
        Err(error) => status::of(&error).into_http(),
    }
}

fn with_trailers(frames: Frames) -> Frames {
    let framed = stream::unfold(Some(frames), async |frames| {
        let mut frames = frames?;
        let trailers = match frames.next().await {
            Some(Ok(frame)) if frame.is_data() => return Some((Ok(frame), Some(frames))),
            // The standard services write their own.
            Some(Ok(trailers)) => trailers,
            Some(Err(error)) => Frame::trailers(status::trailers(&error)),
            None => Frame::trailers(reply::grpc_ok()),
        };
        Some((Ok(trailers), None))
    });
    framed.boxed()
}
