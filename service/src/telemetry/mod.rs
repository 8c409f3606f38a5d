//! Metrics, traces and logs. With no `OTEL_*` variable set, nothing is exported and no span is made.

mod environment;
pub mod logs;
mod metrics;
mod observation;
mod spans;

use std::time::Duration;

use environment::Environment;
pub use metrics::Metrics;
pub use observation::Observation;
use opentelemetry::KeyValue;
use opentelemetry_sdk::Resource;
use spans::Spans;

use crate::{load::Load, settings::Settings};

/// How long a dead collector may delay the exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Telemetry {
    pub metrics: Option<Metrics>,
    spans: Option<Spans>,
    continues_traces: bool,
}

impl Telemetry {
    pub fn start(settings: &Settings, load: &'static Load) -> Result<Self, String> {
        let environment = Environment::read()?;
        let mut resource =
            Resource::builder().with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
        if !environment.names_the_service {
            resource = resource.with_service_name("arbiter");
        }
        let resource = resource.build();
        let wants_metrics = settings.metrics_listen.is_some() || environment.exports_metrics;
        Ok(Self {
            metrics: wants_metrics.then(|| Metrics::start(&environment, resource.clone(), load)).transpose()?,
            spans: environment.exports_traces.then(|| Spans::start(resource)).transpose()?,
            continues_traces: environment.continues_traces,
        })
    }

    /// Exports what is left. The SDK blocks while it does, and its gRPC exporter needs this thread's runtime to go on.
    pub async fn flush(&'static self) {
        let (done, mut all_done) = tokio::sync::mpsc::channel::<()>(1);
        let spans =
            self.spans.as_ref().map(|spans| Box::new(|| spans.provider.shutdown()) as Box<dyn FnOnce() -> _ + Send>);
        let metrics = self.metrics.as_ref().map(|metrics| Box::new(|| metrics.provider.shutdown()) as _);
        for shutdown in spans.into_iter().chain(metrics) {
            let done = done.clone();
            std::thread::spawn(move || {
                if let Err(problem) = shutdown() {
                    tracing::warn!(%problem, "some telemetry was not exported");
                }
                drop(done);
            });
        }
        drop(done);
        if tokio::time::timeout(FLUSH_TIMEOUT, all_done.recv()).await.is_err() {
            tracing::warn!("the collector did not take the last telemetry in time");
        }
    }
}
