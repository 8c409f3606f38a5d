//! What a request asks for, and in which protocol.

use arbiter_api::{Cause, Error, METHODS, Method, excerpt};
use http::{Method as Verb, Request, header::CONTENT_TYPE};

use crate::{
    page::{self, Page},
    playground,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Rest,
    Grpc,
    GrpcWeb,
}

#[derive(Clone, Copy)]
pub enum Target {
    Call(&'static Method),
    Standard(Standard),
    Probe(Probe),
    Page(&'static Page),
    Unknown,
}

#[derive(Clone, Copy)]
pub enum Probe {
    Alive,
    Ready,
}

impl Probe {
    pub fn find(path: &str) -> Option<(&'static str, Self)> {
        [("/healthz", Self::Alive), ("/readyz", Self::Ready)].into_iter().find(|(known, _)| *known == path)
    }
}

/// The standard gRPC services that stand beside ours.
#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    Health,
    Reflection,
    /// Older tools ask only for v1alpha.
    ReflectionAlpha,
}

impl Standard {
    const PATHS: [(&str, Self); 4] = [
        ("/grpc.health.v1.Health/Check", Self::Health),
        ("/grpc.health.v1.Health/Watch", Self::Health),
        ("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo", Self::Reflection),
        ("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", Self::ReflectionAlpha),
    ];
}

#[derive(Clone, Copy)]
pub struct Endpoint {
    pub protocol: Protocol,
    pub target: Target,
    /// Our own copy of the path, or empty if it is unknown, so that no label is a caller's text.
    pub route: &'static str,
}

impl Endpoint {
    pub fn of<B>(request: &Request<B>, has_playground: bool) -> Self {
        let path = request.uri().path();
        let content_type = request.headers().get(CONTENT_TYPE).map_or(&b""[..], |value| value.as_bytes());
        let protocol = match content_type.strip_prefix(b"application/grpc") {
            Some(_) if request.method() != Verb::POST || path.starts_with("/v1/") => Protocol::Rest,
            Some(b"-web" | b"-web+proto" | b"-web-text" | b"-web-text+proto") => Protocol::GrpcWeb,
            Some(_) => Protocol::Grpc,
            None => Protocol::Rest,
        };
        let route_of =
            |method: &Method| if protocol == Protocol::Rest { method.route.rest_path } else { method.route.grpc_path };
        let found = match METHODS.iter().find(|method| route_of(method) == path && !path.is_empty()) {
            Some(method) => Some((route_of(method), Target::Call(method))),
            None if protocol == Protocol::Rest => Probe::find(path)
                .map(|(route, probe)| (route, Target::Probe(probe)))
                .or_else(|| find_page(path, has_playground).map(|page| (page.path, Target::Page(page)))),
            None => Standard::PATHS
                .into_iter()
                .find(|(known, _)| *known == path)
                .map(|(route, which)| (route, Target::Standard(which))),
        };
        let (route, target) = found.unwrap_or(("", Target::Unknown));
        Self { protocol, target, route }
    }

    pub fn method(&self) -> Option<&'static Method> {
        if let Target::Call(method) = self.target { Some(method) } else { None }
    }

    /// Probes are answered however busy the server is, and are kept out of the telemetry.
    pub fn is_probe(&self) -> bool {
        matches!(self.target, Target::Probe(_) | Target::Standard(Standard::Health))
    }
}

fn find_page(path: &str, has_playground: bool) -> Option<&'static Page> {
    playground::pages().filter(|_| has_playground).chain([&page::OPENAPI]).find(|page| page.path == path)
}

pub fn unknown_route(path: &str) -> Error {
    let calls: Vec<&str> =
        METHODS.iter().map(|method| method.route.rest_path).filter(|path| !path.is_empty()).collect();
    let message = format!(
        "Nothing is served at {:?}. The calls are those of arbiter.v1.RulesService, and over REST {}.",
        excerpt(path),
        calls.join(", ")
    );
    Error::new(Cause::UnknownRoute, message)
}
