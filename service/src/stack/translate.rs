//! The layer between HTTP and calls.

use std::convert::Infallible;

use futures_util::FutureExt;
use http_body_util::Either;

use super::call::{Call, Inbound, Next};
use crate::{
    access::Caller,
    endpoint::{Endpoint, Protocol},
    wire::{grpc, reply::Response, rest},
};

/// Finds what `request` asks for, and gives the result the form that its protocol has for it.
pub async fn translate(
    has_playground: bool,
    request: http::Request<Inbound>,
    mut next: impl Next,
) -> Result<Response, Infallible> {
    let endpoint = Endpoint::of(&request, has_playground);
    let (head, Inbound { body, peer }) = request.into_parts();
    let call = move |head, body| next.call(Box::new(Call { endpoint, head, body, peer, caller: Caller::default() }));
    if endpoint.protocol == Protocol::GrpcWeb {
        let answer = |request: http::Request<_>| {
            let (head, body) = request.into_parts();
            call(head, Either::Right(body)).map(grpc::with_status)
        };
        return Ok(Box::pin(grpc::over_web(http::Request::from_parts(head, body), answer)).await);
    }
    let result = call(head, Either::Left(body)).await;
    Ok(match endpoint.protocol {
        Protocol::Rest => result.unwrap_or_else(|error| rest::refuse(&error, endpoint.method())),
        _ => grpc::with_status(result),
    })
}
