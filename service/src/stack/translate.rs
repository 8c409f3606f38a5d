//! The layer between the protocols and calls.

use std::convert::Infallible;

use futures_util::FutureExt;
use http_body_util::Either;

use super::call::{Call, Next};
use crate::{
    endpoint::Protocol,
    wire::{grpc, reply::Response, rest},
};

/// Gives a call's result the form that its protocol has for it.
#[inline]
pub async fn translate((): (), call: Box<Call>, mut next: impl Next) -> Result<Response, Infallible> {
    let (protocol, method) = (call.endpoint.protocol, call.endpoint.method());
    if protocol == Protocol::GrpcWeb {
        return Ok(Box::pin(translate_web(call, next)).await);
    }
    let result = next.call(call).await;
    Ok(match protocol {
        Protocol::Rest => result.unwrap_or_else(|error| rest::refuse(&error, method)),
        _ => grpc::with_status(result),
    })
}

async fn translate_web(call: Box<Call>, mut next: impl Next) -> Response {
    let Call { endpoint, head, body, caller } = *call;
    let answer = |request: http::Request<_>| {
        let (head, body) = request.into_parts();
        next.call(Box::new(Call { endpoint, head, body: Either::Right(body), caller })).map(grpc::with_status)
    };
    grpc::over_web(http::Request::from_parts(head, body), answer).await
}
