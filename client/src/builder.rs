//! The settings of a client.

use std::{sync::Arc, time::Duration};

use http::{HeaderMap, HeaderValue, Uri};
use tonic::transport::{Certificate, ClientTlsConfig, Identity};

use crate::{
    Client, Error,
    client::HeaderHook,
    replicas::{Replicas, Target},
};

/// The settings of a [`Client`].
///
/// ```no_run
/// # use std::time::Duration;
/// # fn example() -> Result<(), Box<dyn std::error::Error>> {
/// let client = arbiter_client::Client::builder("https://a.example.org:8080, https://b.example.org:8080")
///     .api_key(std::env::var("ARBITER_API_KEY")?)
///     .tls_ca(std::fs::read("ca.pem")?)
///     .timeout(Duration::from_secs(2))
///     .build()?;
/// # Ok(())
/// # }
/// ```
#[must_use]
pub struct Builder {
    addresses: String,
    api_key: Option<String>,
    authority: Option<Certificate>,
    identity: Option<Identity>,
    server_name: Option<String>,
    hooks: Vec<HeaderHook>,
    timeout: Duration,
    retries: u32,
    language: String,
    connections: usize,
    resolve_every: Option<Duration>,
}

impl Builder {
    pub(crate) fn new(addresses: &str) -> Self {
        Self {
            addresses: addresses.into(),
            api_key: None,
            authority: None,
            identity: None,
            server_name: None,
            hooks: Vec::new(),
            timeout: Duration::from_secs(10),
            retries: 10,
            language: String::new(),
            connections: 1,
            resolve_every: None,
        }
    }

    /// The key to send with each call.
    pub fn api_key(self, key: impl Into<String>) -> Self {
        Self { api_key: Some(key.into()), ..self }
    }

    /// How long a call may take, retries included; in a stream, each answer. 10 seconds unless given.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// How often a call is tried again. 10 unless given: the first at once, then after pauses that double from 25 ms
    /// to a second. A wait that the server asks for is added.
    pub fn retries(self, retries: u32) -> Self {
        Self { retries, ..self }
    }

    /// The language of the sentences, as a BCP 47 tag such as "es", for each request that names none itself.
    pub fn language(self, tag: impl Into<String>) -> Self {
        Self { language: tag.into(), ..self }
    }

    /// Connections to each address; 1 unless given. A server gives a connection one core, and a TCP proxy gives it
    /// one replica, so a busy caller needs several.
    pub fn connections(self, count: usize) -> Self {
        Self { connections: count.max(1), ..self }
    }

    /// Looks the host names up at this interval, and balances over all their addresses, as a headless Kubernetes
    /// Service needs. Otherwise a name stands for one server.
    pub fn resolve_every(self, interval: Duration) -> Self {
        Self { resolve_every: Some(interval), ..self }
    }

    /// Trusts the authorities in this PEM, in place of the system's.
    pub fn tls_ca(self, pem: impl AsRef<[u8]>) -> Self {
        Self { authority: Some(Certificate::from_pem(pem)), ..self }
    }

    /// The PEM certificate chain and private key to show a server that requires mutual TLS.
    pub fn tls_identity(self, certificate: impl AsRef<[u8]>, key: impl AsRef<[u8]>) -> Self {
        Self { identity: Some(Identity::from_pem(certificate, key)), ..self }
    }

    /// The name that the server's certificate must have, in place of the address's host.
    pub fn tls_server_name(self, name: impl Into<String>) -> Self {
        Self { server_name: Some(name.into()), ..self }
    }

    /// Runs `hook` on the headers of each attempt, in the caller's task: to add a `traceparent` or a proxy's token.
    pub fn headers(mut self, hook: impl Fn(&mut HeaderMap) + Send + Sync + 'static) -> Self {
        self.hooks.push(Arc::new(hook));
        self
    }

    /// Builds the client, which must be done within a Tokio runtime. It connects when it is first called.
    pub fn build(mut self) -> Result<Client, Error> {
        if tokio::runtime::Handle::try_current().is_err() {
            return Err(Error::Settings("The client must be built within a Tokio runtime.".into()));
        }
        let addresses = self.addresses.split([',', ' ', '\t', '\r', '\n']).filter(|address| !address.is_empty());
        let targets = addresses.map(|address| self.target(address)).collect::<Result<Vec<_>, _>>()?;
        if targets.is_empty() {
            return Err(Error::Settings("No server address is given.".into()));
        }
        if let Some(key) = self.api_key.take() {
            let unusable = |_| Error::Settings("The API key has a character that no key can have.".into());
            let mut key = HeaderValue::from_str(key.trim()).map_err(unusable)?;
            key.set_sensitive(true);
            self = self.headers(move |headers| drop(headers.insert("x-api-key", key.clone())));
        }
        let replicas = Replicas::new(targets, self.resolve_every)?;
        Ok(Client {
            replicas,
            hooks: self.hooks.into(),
            timeout: self.timeout,
            retries: self.retries,
            language: self.language.into(),
        })
    }

    /// An address with no scheme uses TLS if there is any setting for it.
    fn target(&self, address: &str) -> Result<Target, Error> {
        let wants_tls = self.authority.is_some() || self.identity.is_some() || self.server_name.is_some();
        let scheme = match (address.contains("://"), wants_tls) {
            (true, _) => "",
            (false, true) => "https://",
            (false, false) => "http://",
        };
        let uri = format!("{scheme}{address}").parse().ok().filter(is_server).ok_or_else(|| {
            Error::Settings(format!("{address:?} is not a server's address, such as http://127.0.0.1:8080."))
        })?;
        let tls = (uri.scheme_str() == Some("https")).then(|| self.tls(&uri));
        if wants_tls && tls.is_none() {
            return Err(Error::Settings(format!("TLS is set up, but {address} would not use it. Write https://.")));
        }
        Ok(Target { uri, tls, connections: self.connections })
    }

    fn tls(&self, uri: &Uri) -> ClientTlsConfig {
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let tls = ClientTlsConfig::new().domain_name(self.server_name.as_deref().unwrap_or(host));
        let tls = match self.authority.clone() {
            Some(authority) => tls.ca_certificate(authority),
            None => tls.with_native_roots(),
        };
        self.identity.clone().into_iter().fold(tls, ClientTlsConfig::identity)
    }
}

/// A scheme, a host, perhaps a port, and no more. `Uri` itself reads a bad port as none.
fn is_server(uri: &Uri) -> bool {
    let (Some("http" | "https"), Some(authority)) = (uri.scheme_str(), uri.authority()) else { return false };
    let is_plain = !authority.as_str().contains('@') && (authority.port().is_some() || authority == authority.host());
    is_plain && !authority.host().is_empty() && uri.path_and_query().is_none_or(|rest| rest == "/")
}
