//! `arbiter-server`: the rules of chess over gRPC, gRPC-Web and REST.
//!
//! A request goes straight down and back: `serve` accepts it, `stack` observes, admits and routes it, `wire` unwraps it,
//! `work` picks its thread, and `arbiter_api` answers it.

// Each module imports only from those in the groups above it.
mod health;
mod page;
mod settings;

mod capacity;
mod playground;

mod access;
mod endpoint;

mod caller;

mod work;

mod telemetry;
mod wire;

mod stack;

mod serve;

use std::process::ExitCode;

pub use crate::capacity::heap::Counting;
use crate::{
    access::Keys,
    capacity::Load,
    health::Health,
    settings::Settings,
    stack::{Admission, Router},
    telemetry::{Spans, Telemetry},
    wire::grpc::StandardServices,
    work::Scheduler,
};

/// Runs the server, with the process's flags and variables, until it is told to stop.
///
/// This thread accepts connections and keeps house. Calls are served by the workers of `serve`.
#[tokio::main(flavor = "current_thread")]
pub async fn main() -> ExitCode {
    match run(leak(Settings::read())).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

async fn run(settings: &'static Settings) -> Result<(), String> {
    access::tls::share_provider();
    let environment = telemetry::Environment::read()?;
    let spans = Spans::start(&environment)?;
    let _logs = telemetry::logs::start(settings, spans.as_ref());
    environment.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));

    let (load, health) = (leak(Load::new(settings)), leak(Health::default()));
    let telemetry = leak(Telemetry::start(settings, &environment, spans, load)?);
    let keys = Keys::load(settings, load)?.map(leak);
    if let Some(keys) = keys {
        tokio::spawn(keys.watch());
    }
    let admission = leak(Admission { keys, public_diagrams: settings.public_diagrams });
    let router = leak(Router {
        scheduler: leak(Scheduler::new(settings, telemetry.metrics.as_ref())?),
        standard: StandardServices::new(health),
        health,
        wire: wire::Options::new(settings, health),
    });
    let stack = stack::build(settings, telemetry, admission, router);

    serve::until_stopped(settings, stack, load, health, telemetry.metrics.as_ref()).await?;
    telemetry.flush().await;
    tracing::info!("stopped");
    Ok(())
}

/// Each part lives as long as the process, so calls hold plain references and count nothing.
fn leak<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}
