//! One thread for each core, each with a runtime of its own.
//!
//! A call takes a few microseconds, less than it costs to wake another thread for it. So a connection stays on one
//! thread, and only large work leaves it; see `work`.

use std::{
    future::poll_fn,
    net::SocketAddr,
    rc::Rc,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use tokio::{
    net::TcpStream,
    sync::{mpsc, watch},
};

use super::{connection::Server, open_files::ConnectionCaps};
use crate::{access::tls::Tls, caller::Peer, capacity::Load, settings::Settings, stack::Stack};

/// A connection's place among the server's, which it gives back however it ends.
struct Place {
    peer: Arc<Peer>,
    /// Turns true at shutdown. The drain is over when every copy has been dropped.
    draining: watch::Receiver<bool>,
    _of_worker: Arc<()>,
}

impl Drop for Place {
    fn drop(&mut self) {
        self.peer.load.connections.fetch_sub(1, Relaxed);
        self.peer.load.memory.close(&self.peer.account);
    }
}

type Accepted = (std::net::TcpStream, Place);

pub struct Workers {
    load: &'static Load,
    caps: ConnectionCaps,
    /// Each worker's inbox, and a value of which each of its connections holds a copy.
    inboxes: Vec<(mpsc::UnboundedSender<Accepted>, Arc<()>)>,
    draining: watch::Sender<bool>,
}

impl Workers {
    pub fn start(
        settings: &'static Settings,
        stack: impl Stack,
        load: &'static Load,
        caps: ConnectionCaps,
    ) -> Result<Self, String> {
        let tls = Tls::start(settings)?;
        let start_one = |index| {
            let (inbox, connections) = mpsc::unbounded_channel();
            let (stack, tls) = (stack.clone(), tls.clone());
            std::thread::Builder::new().name(format!("worker-{index}")).spawn(move || {
                let runtime =
                    tokio::runtime::Builder::new_current_thread().enable_all().build_local(Default::default());
                runtime
                    .expect("a runtime can be started")
                    .block_on(work(Server::new(settings, stack, tls), connections));
            })?;
            Ok((inbox, Arc::new(())))
        };
        let inboxes = (0..settings.workers()).map(start_one).collect::<std::io::Result<_>>();
        let inboxes = inboxes.map_err(|problem| format!("--workers: {problem}"))?;
        Ok(Self { load, caps, inboxes, draining: watch::Sender::new(false) })
    }

    /// Gives the connection to the worker that has the fewest.
    pub fn hand_over(&self, (stream, address): (TcpStream, SocketAddr)) {
        let open = self.load.connections.load(Relaxed);
        if open < self.caps.served.saturating_add(self.caps.spare)
            && let Some((inbox, count)) = self.inboxes.iter().min_by_key(|(_, count)| Arc::strong_count(count))
            && let Ok(stream) = stream.set_nodelay(true).and_then(|()| stream.into_std())
        {
            self.load.connections.fetch_add(1, Relaxed);
            let peer = Arc::new(Peer::new(address, open >= self.caps.served, self.load));
            inbox.send((stream, Place { peer, draining: self.draining.subscribe(), _of_worker: count.clone() })).ok();
        }
    }

    /// Asks every connection to finish, and waits until all have.
    pub async fn drain(&self) {
        self.draining.send_replace(true);
        self.draining.closed().await;
    }
}

/// Gives each connection a task, and charges it for all that the task allocates.
async fn work(server: Server<impl Stack>, mut connections: mpsc::UnboundedReceiver<Accepted>) {
    let server = Rc::new(server);
    while let Some((stream, place)) = connections.recv().await {
        let (server, memory, account) = (server.clone(), &place.peer.load.memory, place.peer.account.clone());
        let task = tokio::task::spawn_local(async move {
            let Place { peer, draining, .. } = &place;
            let mut connection = peer.charge_memory(|| Box::pin(server.serve(stream, peer, draining.clone())));
            poll_fn(|cx| peer.charge_memory(|| connection.as_mut().poll(cx))).await;
        });
        memory.open(account, task.abort_handle());
    }
}
