//! The `tracing` subscriber. It writes log lines on standard error, and hands spans to OpenTelemetry.

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use super::spans::Spans;
use crate::settings::{LogFormat, Settings};

/// Lines are written by a thread of their own, and dropped if it falls behind, so that a stuck reader of the logs
/// stalls no call. Dropping the guard writes what is left.
pub fn start(settings: &Settings, spans: Option<&Spans>) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default().buffered_lines_limit(8192).finish(std::io::stderr());
    // Libraries stay at warnings: below that, the HTTP ones write out headers, and those hold keys.
    let filter = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), settings.log_level)
        .with_default(settings.log_level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(filter)).with(spans.map(Spans::layer)).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = ?panic.to_string(), "a call panicked")));
    guard
}
