//! The path of a request: observe, admit, then gRPC, gRPC-Web or REST.

mod endpoint;
mod outgoing;

use std::rc::Rc;

pub use endpoint::{Endpoint, Probe, Target, Wire};
use http::{Method as Verb, Request, StatusCode};
use hyper::body::Incoming;
pub use outgoing::Outgoing;

use crate::{
    access::Caller,
    app::App,
    error::{Cause, Error},
    load::Hold,
    serve::Link,
    telemetry::Observation,
    wire::{
        grpc,
        reply::{self, Reply, Response},
        rest,
    },
};

pub async fn handle(app: &'static App, link: Rc<Link>, request: Request<Incoming>) -> http::Response<Outgoing> {
    link.call_started(request.version());
    let endpoint = Endpoint::of(&request, &app.settings);
    // Observing comes before admitting, so that refusals are counted; and admitting before the body is read, so that
    // a refusal costs little.
    let mut observation = Observation::start(app, endpoint, &request, link.peer);
    let (caller, in_flight) = match admit(app, &link, endpoint, &request) {
        Ok((caller, in_flight)) => (Ok(caller), in_flight),
        Err(refusal) => (Err(refusal), None),
    };
    let mut response = match endpoint.wire {
        Wire::Rest => answer_rest(app, endpoint, caller, request).await.unwrap_or_else(|error| {
            observation.refused(&error);
            rest::refuse(&error, endpoint.method())
        }),
        Wire::Grpc | Wire::GrpcWeb => {
            let request = request.map(tonic::body::Body::new);
            let answer = async |request| {
                answer_grpc(app, endpoint, caller, request).await.unwrap_or_else(|error| {
                    observation.refused(&error);
                    grpc::detailed(&error).into_http()
                })
            };
            let response = match endpoint.wire {
                Wire::GrpcWeb => Box::pin(grpc::over_web(request, answer)).await,
                _ => answer(request).await,
            };
            response.map(Reply::Frames)
        }
    };
    link.call_answered(response.headers_mut());
    Outgoing::wrap(response, app, link, observation, in_flight)
}

/// Checks that there is room for the call, and then its key.
fn admit<B>(
    app: &'static App,
    link: &Link,
    endpoint: Endpoint,
    request: &Request<B>,
) -> Result<(Caller, Option<Hold>), Error> {
    if endpoint.is_probe() {
        return Ok((Caller::default(), None));
    }
    if link.is_surplus {
        return Err(crate::error::overloaded(Cause::ConnectionsFull));
    }
    let in_flight = app.load.calls.admit()?;
    let is_public_diagram = endpoint.method().is_some_and(|method| method.route.response_body.is_some())
        && app.settings.public_diagrams
        && matches!(*request.method(), Verb::GET | Verb::HEAD);
    let caller = match &app.keys {
        Some(keys) if endpoint.method().is_some() && !is_public_diagram => keys.identify(request.headers())?,
        _ => Caller::default(),
    };
    Ok((caller, Some(in_flight)))
}

async fn answer_grpc(
    app: &'static App,
    endpoint: Endpoint,
    caller: Result<Caller, Error>,
    request: grpc::Request,
) -> Result<grpc::Response, Error> {
    match (caller?, endpoint.target) {
        (caller, Target::Call(method)) => grpc::call(app, method, caller, request).await,
        (_, Target::Standard(service)) => Ok(Box::pin(service.call(app, request)).await),
        _ => Err(endpoint::unknown_route(request.uri().path())),
    }
}

async fn answer_rest(
    app: &'static App,
    endpoint: Endpoint,
    caller: Result<Caller, Error>,
    request: Request<Incoming>,
) -> Result<Response, Error> {
    match (caller?, endpoint.target) {
        (caller, Target::Call(method)) if let Some(answer) = method.rest => {
            answer(rest::Input { app, method, caller, request }).await
        }
        (_, Target::Probe(_) | Target::Page(_)) if !matches!(*request.method(), Verb::GET | Verb::HEAD) => {
            Err(Error::new(Cause::MethodNotAllowed, format!("{} takes only GET and HEAD.", endpoint.route)))
        }
        (_, Target::Probe(probe)) => Ok(answer_probe(app, probe)),
        (_, Target::Page(page)) => Ok(page.respond()),
        _ => Err(endpoint::unknown_route(request.uri().path())),
    }
}

pub fn answer_probe(app: &App, probe: Probe) -> Response {
    let is_well = matches!(probe, Probe::Alive) || app.health.is_ready();
    let mut response = reply::whole("text/plain", if is_well { "ok\n" } else { "shutting down\n" });
    *response.status_mut() = if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    response
}
