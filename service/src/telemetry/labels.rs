//! The attributes of a call, named by OpenTelemetry's semantic conventions.

use arbiter_api::{Reason, Status};
use http::Method as Verb;
use opentelemetry::KeyValue;

use crate::endpoint::{Endpoint, Protocol};

/// What tells one kind of call from another. All of it is our own text.
#[derive(Clone, Copy)]
pub struct Labels {
    pub route: &'static str,
    /// The HTTP method, for REST.
    pub verb: Option<&'static str>,
    scheme: &'static str,
    pub status: Status,
    /// Given for a refusal.
    pub reason: Option<Reason>,
}

impl Labels {
    /// Those of a call that is answered.
    #[inline]
    pub fn new(endpoint: &Endpoint, verb: &Verb, scheme: &'static str) -> Self {
        let verb = (endpoint.protocol == Protocol::Rest).then(|| known_verb(verb));
        Self { route: endpoint.route, verb, scheme, status: Status::OK, reason: None }
    }

    /// Whether the two give the same attributes. The same text at two addresses just takes a second binding.
    #[inline]
    pub fn same_as(&self, other: &Self) -> bool {
        std::ptr::eq(self.route, other.route) && (self.status, self.verb) == (other.status, other.verb)
    }

    fn rpc_method(&self) -> &'static str {
        self.route.strip_prefix('/').unwrap_or("_OTHER")
    }

    pub fn attributes(&self) -> Vec<KeyValue> {
        let Self { route, verb, scheme, status, .. } = *self;
        let mut attributes = match verb {
            Some(verb) => vec![
                KeyValue::new("http.request.method", verb),
                KeyValue::new("url.scheme", scheme),
                KeyValue::new("http.response.status_code", i64::from(status.http)),
            ],
            None => vec![
                KeyValue::new("rpc.system.name", "grpc"),
                KeyValue::new("rpc.method", self.rpc_method()),
                KeyValue::new("rpc.response.status_code", status.grpc.name()),
            ],
        };
        if verb.is_some() && !route.is_empty() {
            attributes.push(KeyValue::new("http.route", route));
        }
        if status.is_server_error() {
            let kind = if verb.is_some() { status.http.to_string() } else { status.grpc.name().to_owned() };
            attributes.push(KeyValue::new("error.type", kind));
        }
        attributes
    }

    pub fn span_name(&self) -> String {
        match self.verb {
            Some(verb) => {
                format!("{} {}", if verb == "_OTHER" { "HTTP" } else { verb }, self.route).trim_end().to_owned()
            }
            None if self.route.is_empty() => "grpc".to_owned(),
            None => self.rpc_method().to_owned(),
        }
    }
}

fn known_verb(verb: &Verb) -> &'static str {
    const KNOWN: [&str; 9] = ["POST", "GET", "HEAD", "OPTIONS", "PUT", "DELETE", "PATCH", "CONNECT", "TRACE"];
    KNOWN.into_iter().find(|known| *known == verb.as_str()).unwrap_or("_OTHER")
}
