//! The instruments, read by Prometheus and, if asked, exported by OTLP.

use std::{cell::RefCell, sync::atomic::Ordering::Relaxed};

use arbiter_api::InnerCall;
use opentelemetry::{
    KeyValue,
    metrics::{BoundCounter, BoundHistogram, Counter, Histogram, MeterProvider},
};
use opentelemetry_sdk::metrics::SdkMeterProvider;
use prometheus::{Registry, TextEncoder};

use super::{environment::Environment, exporters, labels::Labels};
use crate::capacity::{Load, Resource};

/// In seconds. The conventions' own start at 5 ms, a thousand times an ordinary call.
const BUCKETS: [f64; 20] = [
    1e-6, 2.5e-6, 5e-6, 1e-5, 2.5e-5, 5e-5, 1e-4, 2.5e-4, 5e-4, 1e-3, 2.5e-3, 5e-3, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0,
    2.5, 10.0,
];

pub struct Metrics {
    pub(super) provider: SdkMeterProvider,
    registry: Registry,
    rpc_duration: Histogram<f64>,
    http_duration: Histogram<f64>,
    refusals: Counter<u64>,
    inner_calls: Counter<u64>,
}

thread_local! {
    /// Looking attributes up costs more than a small call does, so each set is bound once. There are few sets.
    static BOUND: RefCell<Vec<(Labels, BoundHistogram<f64>)>> = const { RefCell::new(Vec::new()) };
    static BOUND_INNER: RefCell<Vec<(InnerCall, BoundCounter<u64>)>> = const { RefCell::new(Vec::new()) };
}

impl Metrics {
    pub(super) fn start(environment: &Environment, load: &'static Load) -> Result<Self, String> {
        let registry = Registry::new();
        #[cfg(target_os = "linux")]
        registry
            .register(Box::new(prometheus::process_collector::ProcessCollector::for_self()))
            .map_err(|problem| problem.to_string())?;
        let reader = opentelemetry_prometheus::exporter().with_registry(registry.clone()).scope_info_enabled(false);
        let reader = reader.build().map_err(|problem| problem.to_string())?;
        let mut provider = SdkMeterProvider::builder().with_resource(environment.resource()).with_reader(reader);
        if let Some(collector) = &environment.metrics {
            provider = provider.with_periodic_exporter(exporters::for_metrics(collector)?);
        }
        let provider = provider.build();

        let meter = provider.meter("arbiter");
        let gauge = |name, unit, description, read: fn(&Load) -> u64| {
            let instrument = meter.u64_observable_gauge(name).with_unit(unit).with_description(description);
            instrument.with_callback(move |seen| seen.observe(read(load), &[])).build();
        };
        gauge("arbiter.calls.in_flight", "{call}", "Calls being received, answered or streamed.", |load| {
            load.used(Resource::Call) as u64
        });
        gauge("arbiter.connections", "{connection}", "Open connections.", |load| load.connections.load(Relaxed) as u64);
        gauge("arbiter.buffered", "By", "Large requests, and large answers not yet read.", |load| {
            load.used(Resource::RequestBytes) as u64
        });
        gauge("arbiter.held", "By", "All that connections and their calls hold.", |load| load.memory.held());
        meter
            .u64_observable_counter("arbiter.connections.cut")
            .with_description("Connections cut to keep within the cap on memory.")
            .with_callback(|seen| seen.observe(load.memory.cuts(), &[]))
            .build();
        meter
            .u64_observable_gauge("arbiter.build.info")
            .with_description("Always 1; the label gives the version.")
            .with_callback(|seen| seen.observe(1, &[KeyValue::new("version", env!("CARGO_PKG_VERSION"))]))
            .build();
        let duration = |name, description| {
            meter
                .f64_histogram(name)
                .with_unit("s")
                .with_description(description)
                .with_boundaries(BUCKETS.into())
                .build()
        };
        Ok(Self {
            rpc_duration: duration("rpc.server.call.duration", "Duration of gRPC and gRPC-Web calls."),
            http_duration: duration("http.server.request.duration", "Duration of REST requests."),
            refusals: meter.u64_counter("arbiter.refusals").with_description("Calls refused, by reason.").build(),
            inner_calls: meter
                .u64_counter("arbiter.inner_calls")
                .with_description("Calls within batches and streams.")
                .build(),
            provider,
            registry,
        })
    }

    #[inline]
    pub(super) fn record(&self, labels: &Labels, seconds: f64) {
        BOUND.with_borrow_mut(|bound| match bound.iter().find(|(known, _)| known.same_as(labels)) {
            Some((_, histogram)) => histogram.record(seconds),
            None => {
                let histogram = if labels.verb.is_some() { &self.http_duration } else { &self.rpc_duration };
                bound.push_mut((*labels, histogram.bind(&labels.attributes()))).1.record(seconds);
            }
        });
        if let Some(reason) = labels.reason {
            self.refusals.add(1, &[KeyValue::new("reason", reason.name())]);
        }
    }

    /// Counts so many calls within a batch or a stream.
    pub fn record_inner(&self, call: InnerCall, count: usize) {
        let (count, reason) = (count as u64, call.refusal.map(|reason| KeyValue::new("reason", reason.name())));
        BOUND_INNER.with_borrow_mut(|bound| match bound.iter().find(|(known, _)| *known == call) {
            Some((_, counter)) => counter.add(count),
            None => {
                let method = KeyValue::new("method", call.method.unwrap_or("_OTHER"));
                let attributes = Vec::from_iter([method].into_iter().chain(reason.clone()));
                bound.push_mut((call, self.inner_calls.bind(&attributes))).1.add(count);
            }
        });
        if let Some(reason) = reason {
            self.refusals.add(count, &[reason]);
        }
    }

    /// Everything, in Prometheus's text format.
    pub fn scrape(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
