//! One server span for each call, continuing the caller's trace.

use http::HeaderMap;
use opentelemetry::{
    Context,
    propagation::TextMapPropagator,
    trace::{SpanKind, Tracer, TracerProvider},
};
use opentelemetry_http::HeaderExtractor;
use opentelemetry_sdk::{
    Resource,
    propagation::TraceContextPropagator,
    trace::{SdkTracer, SdkTracerProvider, Span},
};

pub struct Spans {
    pub provider: SdkTracerProvider,
    tracer: SdkTracer,
}

impl Spans {
    /// Spans wait in a bounded queue for the exporter's thread, and are dropped when it is full.
    pub fn start(resource: Resource) -> Result<Self, String> {
        let exporter = opentelemetry_otlp::SpanExporter::builder().build();
        let exporter = exporter.map_err(|problem| format!("OTEL_EXPORTER_OTLP_*: {problem}"))?;
        let provider = SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(exporter).build();
        Ok(Self { tracer: provider.tracer("arbiter"), provider })
    }

    /// A bare span. Its name and attributes are added only if it turns out to be sampled.
    pub fn begin(&self, headers: Option<&HeaderMap>) -> Span {
        let parent = headers.map_or_else(Context::new, parent);
        self.tracer.build_with_context(self.tracer.span_builder("").with_kind(SpanKind::Server), &parent)
    }
}

/// The caller's W3C trace context.
pub fn parent(headers: &HeaderMap) -> Context {
    TraceContextPropagator::new().extract_with_context(&Context::new(), &HeaderExtractor(headers))
}
