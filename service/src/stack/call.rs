//! What the layers hand to each other.

use arbiter_api::Error;
use http::request::Parts;
use http_body_util::Either;
use tower::Service;

use crate::{
    caller::Caller,
    endpoint::Endpoint,
    wire::{
        body::{Inbound, RequestBody},
        reply::Response,
    },
};

/// A request whose endpoint is known. It is passed in a box, which is quicker to move.
pub struct Call {
    pub endpoint: Endpoint,
    pub head: Parts,
    pub body: RequestBody,
    /// It has no key until the call has been admitted.
    pub caller: Caller,
}

impl Call {
    #[inline]
    pub fn new(request: http::Request<Inbound>, has_playground: bool) -> Box<Self> {
        let endpoint = Endpoint::of(&request, has_playground);
        let caller = Caller { peer: request.body().peer.clone(), key: None };
        let (head, body) = request.into_parts();
        Box::new(Self { endpoint, head, body: Either::Left(body), caller })
    }
}

/// The rest of the stack, as a layer sees it. Like the whole, it is always ready.
pub trait Next: Service<Box<Call>, Response = Response, Error = Error> {}

impl<S: Service<Box<Call>, Response = Response, Error = Error>> Next for S {}
