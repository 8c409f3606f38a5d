//! What a request asks for, and on which wire.

use http::{Method as Verb, Request, header::CONTENT_TYPE};

use crate::{
    error::{Cause, Error, excerpt},
    pages::Page,
    settings::Settings,
    wire::{
        grpc::Standard,
        methods::{METHODS, Method, Shape},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wire {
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

#[derive(Clone, Copy)]
pub struct Endpoint {
    pub wire: Wire,
    pub target: Target,
    /// Our own copy of the path, or empty if it is unknown, so that no label is a caller's text.
    pub route: &'static str,
}

impl Endpoint {
    pub fn of<B>(request: &Request<B>, settings: &Settings) -> Self {
        let path = request.uri().path();
        let content_type = request.headers().get(CONTENT_TYPE).map_or(&b""[..], |value| value.as_bytes());
        let wire = match content_type.strip_prefix(b"application/grpc") {
            Some(_) if request.method() != Verb::POST || path.starts_with("/v1/") => Wire::Rest,
            Some(b"-web" | b"-web+proto" | b"-web-text" | b"-web-text+proto") => Wire::GrpcWeb,
            Some(_) => Wire::Grpc,
            None => Wire::Rest,
        };
        let route_of =
            |method: &Method| if wire == Wire::Rest { method.route.rest_path } else { method.route.grpc_path };
        let found = match METHODS.iter().find(|method| route_of(method) == path && !path.is_empty()) {
            Some(method) => Some((route_of(method), Target::Call(method))),
            None if wire == Wire::Rest => Probe::find(path)
                .map(|(route, probe)| (route, Target::Probe(probe)))
                .or_else(|| Page::find(path, settings).map(|page| (page.path, Target::Page(page)))),
            None => Standard::PATHS
                .into_iter()
                .find(|(known, _)| *known == path)
                .map(|(route, which)| (route, Target::Standard(which))),
        };
        let (route, target) = found.unwrap_or(("", Target::Unknown));
        Self { wire, target, route }
    }

    pub fn method(&self) -> Option<&'static Method> {
        if let Target::Call(method) = self.target { Some(method) } else { None }
    }

    /// Whether the answer goes on after its headers.
    pub fn is_streamed(&self) -> bool {
        match self.target {
            Target::Call(method) => method.shape != Shape::Unary,
            Target::Standard(service) => service != Standard::Health,
            _ => false,
        }
    }

    /// Probes are answered however busy the server is, and are kept out of the telemetry.
    pub fn is_probe(&self) -> bool {
        matches!(self.target, Target::Probe(_) | Target::Standard(Standard::Health))
    }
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
