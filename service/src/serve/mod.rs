//! Listens, hands connections to the workers, and drains them at shutdown.

mod admin;
mod connection;
mod link;
mod socket;
mod worker;

use std::{io, net::SocketAddr, time::Duration};

pub use link::Link;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};
use tonic_health::ServingStatus;
use worker::Workers;

use crate::app::App;

/// Serves until SIGTERM or Ctrl-C, and then until the calls in flight are done.
pub async fn until_stopped(app: &'static App) -> Result<(), String> {
    let settings = &app.settings;
    if let Err(problem) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%problem, "the limit on open files could not be raised");
    }
    let mut signals = Signals::new().map_err(|problem| format!("cannot watch for signals: {problem}"))?;
    let workers = Workers::start(app)?;
    let (listener, address) = bind("--listen", settings.listen)?;
    let admin = settings.metrics_listen.map(|address| bind("--metrics-listen", address)).transpose()?;
    let metrics = admin.map(|(listener, address)| {
        tokio::spawn(admin::serve(app, listener));
        tracing::field::display(address)
    });
    if let Some(keys) = &app.keys {
        tokio::spawn(keys.watch());
    }
    app.health.set(ServingStatus::Serving).await;
    let (version, scheme) = (env!("CARGO_PKG_VERSION"), settings.scheme());
    tracing::info!(%address, scheme, metrics, workers = settings.workers(), version, "listening");

    let stop = async {
        signals.next().await;
        // Load balancers need a moment to see this, and go on sending calls until they have.
        app.health.set(ServingStatus::NotServing).await;
        tracing::info!(delay = ?settings.drain_delay, "shutting down");
        timeout(settings.drain_delay, signals.next()).await.ok();
        app.health.stop_reporting().await;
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
        tracing::warn!(calls = app.load.calls.used(), "stopping with calls still in flight");
    }
    Ok(())
}

fn bind(flag: &str, address: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // The usual backlog of 128 is too short for a school that connects all at once.
        let listener = socket.listen(4096)?;
        listener.local_addr().map(|address| (listener, address))
    };
    listen().map_err(|problem| format!("{flag} {address}: {problem}"))
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(problem) if problem.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(problem) => {
                // Most likely there are no file descriptors left, and trying again at once would spin.
                tracing::warn!(%problem, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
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
