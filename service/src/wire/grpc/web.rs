//! gRPC-Web, by tonic-web.

use std::convert::Infallible;

use futures_util::FutureExt;
use tonic::body::Body;
use tower::{Layer, ServiceExt};

use crate::wire::{
    body::RequestBody,
    reply::{Reply, Response},
};

/// Lets `answer` serve a gRPC-Web request as if it were plain gRPC.
pub async fn over_web<F: Future<Output = Response>>(
    request: http::Request<RequestBody>,
    answer: impl FnOnce(http::Request<Body>) -> F,
) -> Response {
    let mut answer = Some(answer);
    let inner = tower::service_fn(|request| {
        let answer = answer.take().expect("the service is called once");
        answer(request).map(Ok::<_, Infallible>)
    });
    let Ok(response) = tonic_web::GrpcWebLayer::new().layer(inner).oneshot(request).await;
    response.map(Reply::from_tonic)
}
