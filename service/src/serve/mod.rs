//! Listens, hands connections to the workers, and drains them at shutdown.

mod activity;
mod admin;
mod connection;
mod listener;
mod open_files;
mod socket;
mod watchdog;
mod worker;

use std::io;

use listener::{accept, bind};
use open_files::ConnectionCaps;
use tokio::{net::TcpStream, time::timeout};
use tonic_health::ServingStatus;
use worker::Workers;

use crate::{
    capacity::{Load, Resource},
    health::Health,
    settings::Settings,
    stack::Stack,
    telemetry::Metrics,
};

/// Serves until SIGTERM or Ctrl-C, and then until the calls in flight are done.
pub async fn until_stopped(
    settings: &'static Settings,
    stack: impl Stack,
    load: &'static Load,
    health: &'static Health,
    metrics: Option<&'static Metrics>,
) -> Result<(), String> {
    let caps = ConnectionCaps::fit(settings);
    let mut signals = Signals::new().map_err(|problem| format!("cannot watch for signals: {problem}"))?;
    let workers = Workers::start(settings, stack, load, caps)?;
    let (listener, address) = bind("--listen", settings.listen)?;
    let admin = settings.metrics_listen.map(|address| bind("--metrics-listen", address)).transpose()?;
    let metrics = admin.map(|(listener, address)| {
        tokio::spawn(admin::serve(listener, caps.spare, settings.header_timeout, health, metrics));
        tracing::field::display(address)
    });
    health.set(ServingStatus::Serving).await;
    let (version, scheme) = (env!("CARGO_PKG_VERSION"), settings.scheme());
    tracing::info!(%address, scheme, metrics, workers = settings.workers(), version, "listening");

    let stop = async {
        signals.next().await;
        // Load balancers need a moment to see this, and go on sending calls until they have.
        health.set(ServingStatus::NotServing).await;
        tracing::info!(delay = ?settings.drain_delay, "shutting down");
        timeout(settings.drain_delay, signals.next()).await.ok();
        health.begin_drain().await;
    };
    let accepting = async {
        loop {
            workers.hand_over(accept(&listener).await);
        }
    };
    tokio::select! {
        () = stop => {}
        () = accepting => {}
    }
    // The kernel has accepted connections that we have not yet seen. Closing the listener would reset them.
    if let Ok(listener) = listener.into_std() {
        while let Ok((stream, peer)) = listener.accept() {
            if let Ok(stream) = stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)) {
                workers.hand_over((stream, peer));
            }
        }
    }
    let finished = tokio::select! {
        drained = timeout(settings.drain_timeout, workers.drain()) => drained.is_ok(),
        () = signals.next() => false,
    };
    if !finished {
        tracing::warn!(calls = load.used(Resource::Call), "stopping with calls still in flight");
    }
    Ok(())
}

struct Signals {
    #[cfg(unix)]
    terminate: tokio::signal::unix::Signal,
}

impl Signals {
    fn new() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?,
        })
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        let terminate = self.terminate.recv();
        #[cfg(not(unix))]
        let terminate = std::future::pending::<()>();
        tokio::select! {
            _ = terminate => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    }
}
