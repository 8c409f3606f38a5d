//! The bottom of the stack: hands each call to what serves its endpoint.

use arbiter_api::{Cause, Error};
use http::{HeaderValue, Method as Verb, StatusCode, header};

use super::call::Call;
use crate::{
    endpoint::{self, Probe, Protocol, Target},
    health::Health,
    page::{Page, URI_LIST},
    playground,
    wire::{
        Options,
        grpc::{self, StandardServices},
        reply::{self, Response},
        rest,
    },
    work::Scheduler,
};

pub struct Router {
    pub scheduler: &'static Scheduler,
    pub standard: StandardServices,
    pub health: &'static Health,
    pub wire: Options,
}

impl Router {
    #[inline]
    pub async fn route(&'static self, mut call: Box<Call>) -> Result<Response, Error> {
        let Call { endpoint, head, body, caller } = &mut *call;
        match endpoint.target {
            Target::Call(method) if endpoint.protocol == Protocol::Rest => {
                rest::call(method, head, body, caller, self.scheduler, &self.wire).await
            }
            Target::Call(method) => grpc::call(method, &head.headers, body, caller, self.scheduler, &self.wire).await,
            Target::Standard(which) => {
                Box::pin(self.standard.call(which, call.head, call.body, &call.caller, &self.wire)).await
            }
            Target::Probe(_) | Target::Page(_) if !matches!(head.method, Verb::GET | Verb::HEAD) => {
                Err(Error::new(Cause::MethodNotAllowed, format!("{} takes only GET and HEAD.", endpoint.route)))
            }
            Target::Probe(probe) => Ok(answer_probe(probe, self.health)),
            Target::Page(page) => Ok(answer_page(page)),
            Target::Unknown => Err(endpoint::unknown_route(head.uri.path())),
        }
    }
}

pub fn answer_probe(probe: Probe, health: &Health) -> Response {
    let is_well = matches!(probe, Probe::Alive) || health.is_ready();
    let mut response =
        reply::whole(HeaderValue::from_static("text/plain"), if is_well { "ok\n" } else { "shutting down\n" });
    *response.status_mut() = if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    response
}

fn answer_page(page: &Page) -> Response {
    let mut response = reply::whole(HeaderValue::from_static(page.content_type), page.body);
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, playground::CONTENT_SECURITY_POLICY);
    if page.content_type == URI_LIST {
        *response.status_mut() = StatusCode::PERMANENT_REDIRECT;
        response.headers_mut().insert(header::LOCATION, HeaderValue::from_static(page.body));
    }
    response
}
