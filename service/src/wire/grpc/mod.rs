//! gRPC and gRPC-Web, by tonic.

mod deadline;
mod handlers;
mod standard;
mod status;

use std::convert::Infallible;

use futures_util::FutureExt;
pub use handlers::{Answers, Handlers};
use http::HeaderMap;
use http_body_util::BodyExt;
pub use standard::{Health, Standard};
pub use status::{detailed, error_in};
use tonic::{Status, body::Body, codec::CompressionEncoding::Gzip};
use tower::{Layer, Service, ServiceExt};

use super::{
    body::LimitedBody,
    methods::{Method, Shape},
    pb::rules_service_server::RulesServiceServer,
};
use crate::{access::Caller, app::App, error::Error};

pub type Request = http::Request<Body>;
pub type Response = http::Response<Body>;

/// Holds a request's body to its limits: those of each message, if it `is_duplex` and so may go on for ever.
fn limited(app: &'static App, request: Request, max_bytes: usize, is_duplex: bool) -> Request {
    const PREFIX_BYTES: usize = 5;
    request.map(|body| {
        let body = LimitedBody::new(body, app, max_bytes + PREFIX_BYTES);
        Body::new(if is_duplex { body.for_each_message() } else { body }.map_err(status::carrying))
    })
}

/// Answers a call of the rules service.
pub async fn call(app: &'static App, method: &Method, caller: Caller, mut request: Request) -> Result<Response, Error> {
    let mut service =
        RulesServiceServer::new(Handlers(app)).accept_compressed(Gzip).max_decoding_message_size(method.max_bytes);
    if method.shape == Shape::Unary && sends_gzip(request.headers()) {
        service = service.send_compressed(Gzip);
    }
    if caller.has_key() {
        request.extensions_mut().insert(caller);
    }
    let deadline = deadline::of(request.headers());
    let answer = service.call(limited(app, request, method.max_bytes, method.shape == Shape::Duplex));
    let Ok(response) = match deadline {
        None => answer.await,
        Some(deadline) => {
            // The timer is coarse, and is not looked at if the answer is ready.
            let answer = Box::pin(tokio::time::timeout_at(deadline, answer)).await.ok();
            answer.filter(|_| tokio::time::Instant::now() < deadline).ok_or_else(deadline::passed)?
        }
    };
    match response.extensions().get::<Status>() {
        Some(status) => Err(status::explain(status, method.max_bytes)),
        None => Ok(response),
    }
}

/// Lets `answer` serve a gRPC-Web request as if it were plain gRPC.
pub async fn over_web<F: Future<Output = Response>>(request: Request, answer: impl FnOnce(Request) -> F) -> Response {
    let mut answer = Some(answer);
    let inner = tower::service_fn(|request| {
        let answer = answer.take().expect("the service is called once");
        answer(request).map(Ok::<_, Infallible>)
    });
    let Ok(response) = tonic_web::GrpcWebLayer::new().layer(inner).oneshot(request).await;
    response
}

/// Most gRPC clients offer gzip unasked, and it costs several times what the call does. So answers are compressed only
/// for a caller who compresses the request.
fn sends_gzip(headers: &HeaderMap) -> bool {
    headers.get("grpc-encoding").is_some_and(|encoding| encoding == "gzip")
}
