//! One `tracing` span for each sampled call, exported by OpenTelemetry as a server span of the caller's trace.

use std::net::SocketAddr;

use arbiter_api::excerpt;
use http::{HeaderMap, Version, request::Parts};
use opentelemetry::{
    Context, TraceId,
    propagation::TextMapPropagator,
    trace::{SpanKind, TraceContextExt, TracerProvider},
};
use opentelemetry_http::HeaderExtractor;
use opentelemetry_sdk::{
    propagation::TraceContextPropagator,
    trace::{Config, Sampler, SamplingDecision, SdkTracerProvider, ShouldSample},
};
use tracing::{Level, Span, Subscriber, field};
use tracing_opentelemetry::OpenTelemetrySpanExt;
use tracing_subscriber::{Layer, filter::Targets, registry::LookupSpan};

use super::{environment::Environment, exporters, labels::Labels};

pub struct Spans {
    pub provider: SdkTracerProvider,
    /// That of `OTEL_TRACES_SAMPLER`. It is asked before a span is made, so that a call it turns down pays for none.
    sampler: Box<dyn ShouldSample>,
    continues_traces: bool,
}

impl Spans {
    /// None unless traces are exported. Spans wait in a bounded queue for the exporter's thread, and are dropped when
    /// it is full.
    pub fn start(environment: &Environment) -> Result<Option<Self>, String> {
        let Some(collector) = &environment.traces else { return Ok(None) };
        let provider = SdkTracerProvider::builder()
            .with_resource(environment.resource())
            .with_sampler(Sampler::AlwaysOn)
            .with_batch_exporter(exporters::for_spans(collector)?)
            .build();
        Ok(Some(Self { provider, sampler: Config::default().sampler, continues_traces: environment.continues_traces }))
    }

    /// The part of the subscriber that exports our spans, with whatever is logged within them at `info` or above.
    pub(super) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        tracing_opentelemetry::layer()
            .with_tracer(self.provider.tracer("arbiter"))
            .with_location(false)
            .with_target(false)
            .with_threads(false)
            .with_tracked_inactivity(false)
            .with_context_activation(false)
            .with_filter(Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO))
    }

    /// The call's span and the id of its trace, if it is sampled. The query is left out: it holds a caller's game.
    pub(super) fn begin(&self, labels: &Labels, head: &Parts, peer: SocketAddr) -> Option<(Span, TraceId)> {
        let parent = if self.continues_traces { parent(&head.headers) } else { Context::new() };
        if !self.is_sampled(&parent) {
            return None;
        }
        let name = labels.span_name();
        let span = tracing::info_span!("call", otel.name = name, otel.kind = "server", trace_id = field::Empty);
        span.set_parent(parent).ok()?;
        let trace_id = span.context().span().span_context().trace_id();
        // Every line that is logged within the span shows this.
        span.record("trace_id", field::display(trace_id));
        span.set_attribute("network.peer.address", peer.ip().to_canonical().to_string());
        span.set_attribute("network.peer.port", i64::from(peer.port()));
        if labels.verb.is_some() {
            let version = match head.version {
                Version::HTTP_2 => "2",
                Version::HTTP_10 => "1.0",
                _ => "1.1",
            };
            span.set_attribute("network.protocol.version", version);
            span.set_attribute("url.path", excerpt(head.uri.path()).to_owned());
        }
        Some((span, trace_id))
    }

    fn is_sampled(&self, parent: &Context) -> bool {
        // A trace that starts here ends here too, so no other service has to come to the same decision by its id.
        let trace_id =
            if parent.has_active_span() { parent.span().span_context().trace_id() } else { fastrand::u128(..).into() };
        let result = self.sampler.should_sample(Some(parent), trace_id, "", &SpanKind::Server, &[], &[]);
        result.decision == SamplingDecision::RecordAndSample
    }
}

/// The caller's W3C trace context.
pub fn parent(headers: &HeaderMap) -> Context {
    TraceContextPropagator::new().extract_with_context(&Context::new(), &HeaderExtractor(headers))
}
