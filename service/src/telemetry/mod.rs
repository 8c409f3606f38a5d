//! Metrics, traces and logs. With no `OTEL_*` variable set, nothing is exported and no span is made.

mod environment;
mod exporters;
mod labels;
pub mod logs;
mod metrics;
mod observation;
mod spans;

use std::{net::SocketAddr, time::Duration};

pub use environment::Environment;
use http::request::Parts;
use labels::Labels;
pub use metrics::Metrics;
pub use observation::Observation;
pub use spans::Spans;

use crate::{capacity::Load, endpoint::Endpoint, settings::Settings};

/// How long a dead collector may delay the exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Telemetry {
    pub metrics: Option<Metrics>,
    spans: Option<Spans>,
    scheme: &'static str,
}

impl Telemetry {
    pub fn start(
        settings: &Settings,
        environment: &Environment,
        spans: Option<Spans>,
        load: &'static Load,
    ) -> Result<Self, String> {
        let wants_metrics = settings.metrics_listen.is_some() || environment.metrics.is_some();
        let metrics = wants_metrics.then(|| Metrics::start(environment, load)).transpose()?;
        Ok(Self { metrics, spans, scheme: settings.scheme() })
    }

    /// Starts to observe a call.
    #[inline]
    pub fn observe(&'static self, endpoint: &Endpoint, head: &Parts, peer: SocketAddr) -> Observation {
        let labels = Labels::new(endpoint, &head.method, self.scheme);
        Observation::start(labels, head, peer, self.metrics.as_ref(), self.spans.as_ref())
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
