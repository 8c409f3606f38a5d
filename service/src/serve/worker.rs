//! One thread for each core, each with a runtime of its own.
//!
//! A call takes a few microseconds, less than it costs to wake another thread for it. So a connection stays on one
//! thread, and only large work leaves it; see `work`.

use std::{net::SocketAddr, rc::Rc, sync::Arc};

use tokio::{
    net::TcpStream,
    sync::{mpsc, watch},
};

use super::connection::{Accepted, Server};
use crate::{access::tls, capacity::Gauge, settings::Settings, stack::Stack};

/// Connections past the cap that are still taken, briefly, to be told to retry or to have a probe answered.
const SURPLUS_CONNECTIONS: usize = 256;

pub struct Workers {
    open: &'static Gauge,
    cap: usize,
    /// Each worker's inbox, and a value of which each of its connections holds a copy.
    inboxes: Vec<(mpsc::UnboundedSender<Accepted>, Arc<()>)>,
    draining: watch::Sender<bool>,
}

impl Workers {
    pub fn start(settings: &'static Settings, stack: impl Stack, open: &'static Gauge) -> Result<Self, String> {
        let tls = tls::acceptor(settings)?;
        let start_one = |index| {
            let (inbox, mut connections) = mpsc::unbounded_channel();
            let (stack, tls) = (stack.clone(), tls.clone());
            std::thread::Builder::new().name(format!("worker-{index}")).spawn(move || {
                let runtime =
                    tokio::runtime::Builder::new_current_thread().enable_all().build_local(Default::default());
                runtime.expect("a runtime can be started").block_on(async {
                    let server = Rc::new(Server::new(settings, stack, tls));
                    while let Some(accepted) = connections.recv().await {
                        tokio::task::spawn_local(server.clone().serve(accepted));
                    }
                });
            })?;
            Ok((inbox, Arc::new(())))
        };
        let inboxes = (0..settings.workers()).map(start_one).collect::<std::io::Result<_>>();
        let inboxes = inboxes.map_err(|problem| format!("--workers: {problem}"))?;
        Ok(Self { open, cap: settings.max_connections.get(), inboxes, draining: watch::Sender::new(false) })
    }

    /// Gives the connection to the worker that has the fewest.
    pub fn hand_over(&self, (stream, address): (TcpStream, SocketAddr)) {
        let (open, cap) = (self.open, self.cap);
        let Some((inbox, share)) = self.inboxes.iter().min_by_key(|(_, share)| Arc::strong_count(share)) else {
            return;
        };
        if open.used() < cap.saturating_add(SURPLUS_CONNECTIONS)
            && let Ok(stream) = stream.set_nodelay(true).and_then(|()| stream.into_std())
        {
            let (is_surplus, draining) = (open.used() >= cap, self.draining.subscribe());
            inbox.send(Accepted { stream, address, is_surplus, draining, counted: (open.hold(1), share.clone()) }).ok();
        }
    }

    /// Asks every connection to finish, and waits until all have.
    pub async fn drain(&self) {
        self.draining.send_replace(true);
        self.draining.closed().await;
    }
}
