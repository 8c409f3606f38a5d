//! What the layers hand to each other.

use std::{net::SocketAddr, sync::Arc};

use arbiter_api::Error;
use http::request::Parts;
use http_body_util::Either;
use hyper::body::Incoming;
use tower::Service;

use crate::{
    access::Caller,
    endpoint::Endpoint,
    wire::{body::RequestBody, reply::Response},
};

/// The other end of a connection.
pub struct Peer {
    pub address: SocketAddr,
    /// Whether it came past the cap on connections.
    pub is_surplus: bool,
}

/// A request's body, and where it comes from. As an extension of the request, that would cost three allocations.
pub struct Inbound {
    pub body: Incoming,
    pub peer: Arc<Peer>,
}

/// A request whose endpoint is known. It is passed in a box, which is quicker to move.
pub struct Call {
    pub endpoint: Endpoint,
    pub head: Parts,
    pub body: RequestBody,
    pub peer: Arc<Peer>,
    /// Anyone, until the call has been admitted.
    pub caller: Caller,
}

impl Call {
    #[inline]
    pub fn new(request: http::Request<Inbound>, has_playground: bool) -> Box<Self> {
        let endpoint = Endpoint::of(&request, has_playground);
        let (head, Inbound { body, peer }) = request.into_parts();
        Box::new(Self { endpoint, head, body: Either::Left(body), peer, caller: Caller::default() })
    }
}

/// The rest of the stack, as a layer sees it. Like the whole, it is always ready.
pub trait Next: Service<Box<Call>, Response = Response, Error = Error> {}

impl<S: Service<Box<Call>, Response = Response, Error = Error>> Next for S {}
