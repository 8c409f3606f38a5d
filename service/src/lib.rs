//! `arbiter-server`: the rules of chess over gRPC, gRPC-Web and REST.
//!
//! A request goes straight down and back: `serve` accepts it, `path` observes and admits it, `wire` decodes it, `work`
//! picks its thread, and `api` asks the rules.

mod access;
mod app;
mod error;
mod load;
mod pages;
mod path;
mod playground;
mod serve;
mod settings;
mod telemetry;
mod wire;
mod work;

use std::process::ExitCode;

use arbiter_api as api;

use crate::{app::App, settings::Settings};

/// Runs the server, with the process's flags and variables, until it is told to stop.
///
/// This thread accepts connections and keeps house. Calls are served by the workers of `serve`.
#[tokio::main(flavor = "current_thread")]
pub async fn main() -> ExitCode {
    let settings = Settings::read();
    let _logs = telemetry::logs::start(&settings);
    match run(settings).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

async fn run(settings: Settings) -> Result<(), String> {
    access::tls::share_provider();
    let app = App::start(settings)?;
    serve::until_stopped(app).await?;
    app.telemetry.flush().await;
    tracing::info!("stopped");
    Ok(())
}
