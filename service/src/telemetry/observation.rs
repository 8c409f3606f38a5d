//! One call as the telemetry sees it: a duration, a log line and, if it is sampled, a span.

use std::{net::SocketAddr, time::Instant};

use arbiter_api::{Cause, Error, Reason};
use http::request::Parts;
use opentelemetry::{TraceId, trace::TraceContextExt};
use tracing::{Level, Span};
use tracing_opentelemetry::OpenTelemetrySpanExt;

use super::{
    labels::Labels,
    metrics::Metrics,
    spans::{self, Spans},
};
use crate::capacity::heap::unmeasured;

/// It reports when it is dropped, so a call that the caller abandons is reported too.
pub struct Observation {
    start: Instant,
    labels: Labels,
    metrics: Option<&'static Metrics>,
    span: Span,
    trace_id: TraceId,
    is_reported: bool,
}

impl Observation {
    #[inline]
    pub(super) fn start(
        labels: Labels,
        head: &Parts,
        peer: SocketAddr,
        metrics: Option<&'static Metrics>,
        spans: Option<&Spans>,
    ) -> Self {
        let start = Instant::now();
        let (span, trace_id) = match spans.and_then(|spans| unmeasured(|| spans.begin(&labels, head, peer))) {
            Some(sampled) => sampled,
            None if tracing::enabled!(Level::DEBUG) => {
                (Span::none(), spans::parent(&head.headers).span().span_context().trace_id())
            }
            None => (Span::none(), TraceId::INVALID),
        };
        Self { start, labels, metrics, span, trace_id, is_reported: false }
    }

    /// The span within which the call is to run. It is a disabled one unless the call is sampled.
    #[inline]
    pub fn span(&self) -> &Span {
        &self.span
    }

    /// Reports the call as answered, or as refused with `error`.
    #[inline]
    pub fn finish(mut self, error: Option<&Error>) {
        self.report(error);
    }

    /// Spans, log lines and metrics outlive the call, and are not its connection's to answer for.
    fn report(&mut self, error: Option<&Error>) {
        unmeasured(|| self.record(error));
    }

    fn record(&mut self, error: Option<&Error>) {
        self.is_reported = true;
        let seconds = self.start.elapsed().as_secs_f64();
        if let Some(error) = error {
            (self.labels.status, self.labels.reason) = (error.status(), Some(error.reason()));
        }
        if let Some(metrics) = self.metrics {
            metrics.record(&self.labels, seconds);
        }
        self.log(error, seconds);
        if !self.span.is_none() {
            self.describe_in_span(error);
            self.span = Span::none();
        }
    }

    fn log(&self, error: Option<&Error>, seconds: f64) {
        let Labels { route, verb, status, reason, .. } = self.labels;
        macro_rules! line {
            ($level:expr) => {
                tracing::event!(
                    parent: None,
                    $level,
                    route,
                    method = verb,
                    status = status.grpc.name(),
                    reason = reason.map(Reason::name),
                    cause = error.map(Error::cause),
                    micros = (seconds * 1e6) as u64,
                    trace_id = (self.trace_id != TraceId::INVALID).then(|| tracing::field::display(self.trace_id)),
                    "call"
                )
            };
        }
        // Overload is left to the metrics: a line for each refusal would add to it.
        if reason == Some(Reason::Internal) { line!(Level::ERROR) } else { line!(Level::DEBUG) }
    }

    fn describe_in_span(&self, error: Option<&Error>) {
        for attribute in self.labels.attributes() {
            self.span.set_attribute(attribute.key, attribute.value);
        }
        let Some(error) = error else { return };
        self.span.set_attribute("arbiter.error.reason", error.reason().name());
        self.span.set_attribute("arbiter.error.cause", error.cause());
        if error.status().is_server_error() {
            self.span.set_status(opentelemetry::trace::Status::error(error.to_string()));
        }
    }
}

impl Drop for Observation {
    #[inline]
    fn drop(&mut self) {
        if !self.is_reported {
            self.report(Some(&Error::new(Cause::CallerLeft, "The caller left.")));
        }
    }
}
