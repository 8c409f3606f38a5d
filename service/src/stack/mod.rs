//! The way of a request: one stack of tower layers, and the router beneath them.

mod admit;
mod call;
mod conform;
mod middleware;
mod observe;
mod router;
mod translate;

use std::convert::Infallible;

pub use admit::Admission;
use call::Call;
use middleware::middleware;
pub use router::{Router, answer_probe};
use tower::{Service, ServiceBuilder};

use crate::{
    access::cors,
    settings::Settings,
    telemetry::Telemetry,
    wire::{body::Inbound, reply::Response},
};

/// The whole stack, of which each worker thread has a copy. It is always ready: what it has no room for, it refuses.
pub trait Stack:
    Service<http::Request<Inbound>, Response = Response, Error = Infallible, Future: 'static> + Clone + Send + 'static
{
}

impl<S> Stack for S where
    S: Service<http::Request<Inbound>, Response = Response, Error = Infallible, Future: 'static>
        + Clone
        + Send
        + 'static
{
}

pub fn build(
    settings: &Settings,
    telemetry: &'static Telemetry,
    admission: &'static Admission,
    router: &'static Router,
) -> impl Stack + use<> {
    let has_playground = !settings.no_playground;
    ServiceBuilder::new()
        // Outermost, so that a browser may read refusals too, and a preflight needs no key.
        .option_layer(cors::layer(settings))
        // Finds the endpoint.
        .map_request(move |request| Call::new(request, has_playground))
        // The future below is large, and a box is quicker to move.
        .map_future(Box::pin)
        // HEAD, and requests that are answered before they have been read.
        .layer(middleware((), conform::conform))
        // Below here gRPC-Web is plain gRPC, and a failure is an `Error`, whatever the protocol.
        .layer(middleware((), translate::translate))
        // Metrics, the span and the log line. Above admission, so that refusals are counted.
        .layer(middleware(telemetry, observe::observe))
        // Room for the call, and its key. No body has been read yet, so a refusal costs little.
        .layer(middleware(admission, admit::admit))
        .service_fn(|call| router.route(call))
}
