//! The table of calls, and tonic's service trait, both generated from the proto by build/calls.rs.

use arbiter_proto::{ROUTES, Route};
use futures_util::future::LocalBoxFuture;

use super::{
    grpc::{Answers, Handlers},
    pb,
    reply::Response,
    rest,
};
use crate::{
    api::{Answer, Request},
    error::Error,
};

pub struct Method {
    pub route: &'static Route,
    pub shape: Shape,
    pub max_bytes: usize,
    pub rest: Option<RestHandler>,
}

type RestHandler = fn(rest::Input) -> LocalBoxFuture<'static, Result<Response, Error>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Unary,
    /// One request, many answers.
    Streamed,
    /// Requests and answers for as long as the caller likes.
    Duplex,
}

include!(concat!(env!("OUT_DIR"), "/calls.rs"));
