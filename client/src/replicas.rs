//! Balancing: calls go round the connections, and pass over an address that has failed until it is well again.

use std::{
    net::SocketAddr,
    sync::{
        Arc, PoisonError, RwLock, Weak,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use http::Uri;
use tokio::time::{sleep, timeout};
use tonic::{
    Status,
    client::Grpc,
    transport::{Channel, ClientTlsConfig, Endpoint},
};
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};

use crate::{Error, error::root_cause};

/// For a connection, a ping or a health check. A call to a machine that has vanished fails over after two of these.
const PATIENCE: Duration = Duration::from_secs(3);

const PROBE_INTERVAL: Duration = Duration::from_millis(500);

/// One connection, which tonic makes again whenever it is needed and gone.
pub(crate) struct Replica {
    pub address: String,
    channel: Channel,
    /// Shared by the connections to one address.
    is_avoided: Arc<AtomicBool>,
}

impl Replica {
    pub async fn ready(&self) -> Result<Grpc<Channel>, Status> {
        let mut grpc = Grpc::new(self.channel.clone());
        grpc.ready().await.map_err(|problem| Status::from_error(problem.into()))?;
        Ok(grpc)
    }

    pub async fn is_serving(&self) -> Result<bool, Status> {
        let answer = HealthClient::new(self.channel.clone()).check(HealthCheckRequest::default()).await?;
        Ok(answer.get_ref().status() == ServingStatus::Serving)
    }

    /// Health checks find out when it is back, so that no caller's call has to.
    pub fn avoid_until_healthy(self: &Arc<Self>) {
        if self.is_avoided.swap(true, Relaxed) {
            return;
        }
        let watched = Arc::downgrade(self);
        tokio::spawn(async move {
            while let Some(replica) = watched.upgrade() {
                if let Ok(Ok(true)) = timeout(PATIENCE, replica.is_serving()).await {
                    return replica.is_avoided.store(false, Relaxed);
                }
                sleep(PROBE_INTERVAL).await;
            }
        });
    }
}

/// An address as the user gave it.
pub(crate) struct Target {
    pub uri: Uri,
    pub tls: Option<ClientTlsConfig>,
    pub connections: usize,
}

impl Target {
    /// The connections to `place`, which is the target's own URI or one that its name resolved to.
    fn connect(&self, place: &Uri) -> Result<Vec<Arc<Replica>>, Error> {
        let mut endpoint = Endpoint::from(place.clone())
            .origin(self.uri.clone())
            .connect_timeout(PATIENCE)
            .http2_keep_alive_interval(PATIENCE)
            .keep_alive_timeout(PATIENCE);
        if let Some(tls) = &self.tls {
            let unusable = |problem| Error::Settings(format!("TLS cannot be set up: {}.", root_cause(&problem)));
            endpoint = endpoint.tls_config(tls.clone().timeout(PATIENCE)).map_err(unusable)?;
        }
        let is_avoided = Arc::<AtomicBool>::default();
        let replica =
            |_| Replica { address: name(place), channel: endpoint.connect_lazy(), is_avoided: is_avoided.clone() };
        Ok((0..self.connections).map(replica).map(Arc::new).collect())
    }

    async fn resolve(&self) -> Option<Vec<Uri>> {
        let (scheme, usual_port) = if self.tls.is_some() { ("https", 443) } else { ("http", 80) };
        let host = format!("{}:{}", self.uri.host()?, self.uri.port_u16().unwrap_or(usual_port));
        let found = tokio::net::lookup_host(host).await.ok()?;
        found.map(|address: SocketAddr| format!("{scheme}://{address}").parse().ok()).collect()
    }
}

fn name(uri: &Uri) -> String {
    uri.to_string().trim_end_matches('/').into()
}

pub(crate) struct Replicas {
    /// Never empty.
    all: RwLock<Vec<Arc<Replica>>>,
    turn: AtomicUsize,
}

impl Replicas {
    pub fn new(targets: Vec<Target>, resolve_every: Option<Duration>) -> Result<Arc<Self>, Error> {
        let all = targets.iter().map(|target| target.connect(&target.uri)).collect::<Result<Vec<_>, _>>()?.concat();
        // Many short-lived clients would otherwise all begin with the first address.
        let replicas = Arc::new(Self { turn: fastrand::usize(..all.len()).into(), all: all.into() });
        if let Some(interval) = resolve_every {
            tokio::spawn(follow_names(Arc::downgrade(&replicas), targets, interval));
        }
        Ok(replicas)
    }

    /// The next in turn of those that are well or, if none is, of all.
    pub fn pick(&self) -> Arc<Replica> {
        let (all, turn) = (self.all.read().unwrap_or_else(PoisonError::into_inner), self.turn.fetch_add(1, Relaxed));
        let well = || all.iter().filter(|replica| !replica.is_avoided.load(Relaxed));
        let chosen = turn.checked_rem(well().count()).and_then(|index| well().nth(index));
        chosen.unwrap_or(&all[turn % all.len()]).clone()
    }

    /// An address that stays keeps its connections. Calls in flight to one that goes are left to finish.
    fn replace(&self, places: &[(&Target, Uri)]) {
        let mut all = self.all.write().unwrap_or_else(PoisonError::into_inner);
        let mut next = Vec::new();
        for (target, place) in places {
            let address = name(place);
            let kept: Vec<_> = all.iter().filter(|old| old.address == address).take(target.connections).collect();
            match kept[..] {
                [] => next.extend(target.connect(place).unwrap_or_default()),
                _ => next.extend(kept.into_iter().cloned()),
            }
        }
        if !next.is_empty() {
            *all = next;
        }
    }
}

/// A name that fails to resolve keeps the addresses that it had.
async fn follow_names(replicas: Weak<Replicas>, targets: Vec<Target>, interval: Duration) {
    let mut known: Vec<Vec<Uri>> = targets.iter().map(|target| vec![target.uri.clone()]).collect();
    loop {
        let mut places = Vec::new();
        for (target, known) in targets.iter().zip(&mut known) {
            if let Some(found) = target.resolve().await {
                *known = found;
            }
            places.extend(known.iter().map(|place| (target, place.clone())));
        }
        match replicas.upgrade() {
            Some(replicas) => replicas.replace(&places),
            None => return,
        }
        sleep(interval).await;
    }
}
