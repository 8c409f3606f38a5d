//! One call as the telemetry sees it, named by OpenTelemetry's semantic conventions.

use std::{net::SocketAddr, time::Instant};

use http::{Method as Verb, Request, Version};
use opentelemetry::{
    KeyValue, TraceId,
    trace::{Span as _, Status, TraceContextExt},
};
use opentelemetry_sdk::trace::Span;
use tracing::Level;

use super::spans;
use crate::{
    app::App,
    error::{Cause, Error},
    path::{Endpoint, Wire},
};

/// What tells one kind of call from another. All of it is our own text.
#[derive(Clone, Copy)]
pub struct Labels {
    route: &'static str,
    /// The HTTP method, for REST.
    pub verb: Option<&'static str>,
    scheme: &'static str,
    status: arbiter_api::Status,
    pub reason: &'static str,
}

impl Labels {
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

    fn span_name(&self) -> String {
        match self.verb {
            Some(verb) => {
                format!("{} {}", if verb == "_OTHER" { "HTTP" } else { verb }, self.route).trim_end().to_owned()
            }
            None if self.route.is_empty() => "grpc".to_owned(),
            None => self.rpc_method().to_owned(),
        }
    }
}

/// It reports when it is dropped, so a call that the caller abandons is reported too.
pub struct Observation {
    app: &'static App,
    /// None where there is nothing to report.
    start: Option<Instant>,
    labels: Labels,
    is_streamed: bool,
    /// None until the call has ended.
    ending: Option<Result<(), Error>>,
    span: Option<Box<Span>>,
    trace_id: TraceId,
}

impl Observation {
    #[inline]
    pub fn start<B>(app: &'static App, endpoint: Endpoint, request: &Request<B>, peer: SocketAddr) -> Self {
        let verb = (endpoint.wire == Wire::Rest).then(|| known_verb(request.method()));
        let labels = Labels {
            route: endpoint.route,
            verb,
            scheme: app.settings.scheme(),
            status: arbiter_api::Status::OK,
            reason: "",
        };
        let is_streamed = endpoint.is_streamed();
        let mut this =
            Self { app, start: None, labels, is_streamed, ending: None, span: None, trace_id: TraceId::INVALID };
        if endpoint.is_probe() {
            return this;
        }
        this.start = Some(Instant::now());
        if let Some(spans) = &app.telemetry.spans {
            let span = spans.begin(app.telemetry.continues_traces.then(|| request.headers()));
            this.trace_id = span.span_context().trace_id();
            this.span = span.is_recording().then(|| Box::new(with_request(span, &labels, request, peer)));
        } else if tracing::enabled!(Level::DEBUG) && app.telemetry.continues_traces {
            this.trace_id = spans::parent(request.headers()).span().span_context().trace_id();
        }
        this
    }

    /// Whether the answer goes on after its headers.
    pub fn is_streamed(&self) -> bool {
        self.is_streamed && self.ending.is_none()
    }

    pub fn refused(&mut self, error: &Error) {
        self.ending.get_or_insert_with(|| Err(error.clone()));
    }

    pub fn answered(&mut self) {
        self.ending.get_or_insert(Ok(()));
    }

    fn log(&self, error: Option<&Error>, seconds: f64) {
        let Labels { route, verb, status, reason, .. } = self.labels;
        macro_rules! line {
            ($level:expr) => {
                tracing::event!(
                    $level,
                    route,
                    method = verb,
                    status = status.grpc.name(),
                    reason = error.map(|_| reason),
                    cause = error.map(Error::cause),
                    micros = (seconds * 1e6) as u64,
                    trace_id = (self.trace_id != TraceId::INVALID).then(|| tracing::field::display(self.trace_id)),
                    "call"
                )
            };
        }
        // Overload is left to the metrics: a line for each refusal would add to it.
        if status == Cause::Panic.status() { line!(Level::ERROR) } else { line!(Level::DEBUG) }
    }
}

impl Drop for Observation {
    fn drop(&mut self) {
        let Some(start) = self.start else { return };
        let seconds = start.elapsed().as_secs_f64();
        let error = self.ending.take().unwrap_or_else(|| Err(Error::new(Cause::CallerLeft, "The caller left."))).err();
        if let Some(error) = &error {
            (self.labels.status, self.labels.reason) = (error.status(), error.reason().name());
        }
        if let Some(metrics) = &self.app.telemetry.metrics {
            metrics.record(&self.labels, seconds);
        }
        self.log(error.as_ref(), seconds);
        let Some(mut span) = self.span.take() else { return };
        span.set_attributes(self.labels.attributes());
        if let Some(error) = error {
            span.set_attribute(KeyValue::new("arbiter.error.reason", self.labels.reason));
            span.set_attribute(KeyValue::new("arbiter.error.cause", error.cause()));
            if self.labels.status.is_server_error() {
                span.set_status(Status::error(error.to_string()));
            }
        }
    }
}

/// The query is left out: it holds a caller's game.
fn with_request<B>(mut span: Span, labels: &Labels, request: &Request<B>, peer: SocketAddr) -> Span {
    span.update_name(labels.span_name());
    span.set_attribute(KeyValue::new("network.peer.address", peer.ip().to_string()));
    span.set_attribute(KeyValue::new("network.peer.port", i64::from(peer.port())));
    if labels.verb.is_some() {
        let version = match request.version() {
            Version::HTTP_2 => "2",
            Version::HTTP_10 => "1.0",
            _ => "1.1",
        };
        span.set_attribute(KeyValue::new("network.protocol.version", version));
        span.set_attribute(KeyValue::new("url.path", crate::error::excerpt(request.uri().path()).to_owned()));
    }
    span
}

fn known_verb(verb: &Verb) -> &'static str {
    const KNOWN: [&str; 9] = ["POST", "GET", "HEAD", "OPTIONS", "PUT", "DELETE", "PATCH", "CONNECT", "TRACE"];
    KNOWN.into_iter().find(|known| *known == verb.as_str()).unwrap_or("_OTHER")
}
