//! The client, and the way of one call.

use std::{fmt, sync::Arc, time::Duration};

use http::{HeaderMap, uri::PathAndQuery};
use tonic::{Request, metadata::MetadataMap};
use tonic_prost::ProstCodec;

use crate::{Builder, Call, Error, attempts::Attempts, replicas::Replicas};

pub(crate) type HeaderHook = Arc<dyn Fn(&mut HeaderMap) + Send + Sync>;

/// Calls one server or several. Clones are cheap and share their connections, so build one for the whole program.
///
/// The same request always gets the same answer, so every call is tried again if its connection breaks or the server
/// is busy, on another replica if there is one.
#[derive(Clone)]
pub struct Client {
    pub(crate) replicas: Arc<Replicas>,
    pub(crate) hooks: Arc<[HeaderHook]>,
    pub(crate) timeout: Duration,
    pub(crate) retries: u32,
    pub(crate) language: Arc<str>,
}

impl Client {
    /// A client with the default settings. See [`Client::builder`] for `addresses`, and [`Builder::build`].
    pub fn new(addresses: &str) -> Result<Self, Error> {
        Self::builder(addresses).build()
    }

    /// Starts a client for one address, or several with commas between them: `https://rules.example.org` or
    /// `10.0.0.1:8080, 10.0.0.2:8080`.
    pub fn builder(addresses: &str) -> Builder {
        Builder::new(addresses)
    }

    /// A client on the same connections whose calls may take this long, retries included.
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { timeout, ..self.clone() }
    }

    /// A client on the same connections whose sentences come in this language: one for each player, say.
    pub fn with_language(&self, tag: &str) -> Self {
        Self { language: tag.into(), ..self.clone() }
    }

    /// Sends any request that has one answer.
    ///
    /// ```no_run
    /// # use arbiter_client::{Client, Error, Position, v1::LegalMovesRequest};
    /// # async fn example(client: Client) -> Result<(), Error> {
    /// let knight = client.call(LegalMovesRequest { square: "g1".into(), ..Position::start().into() }).await?;
    /// assert_eq!(knight.legal_moves.len(), 2);
    /// # Ok(())
    /// # }
    /// ```
    pub async fn call<C: Call>(&self, mut call: C) -> Result<C::Answer, Error> {
        call.default_language(&self.language);
        let mut attempts = Attempts::new(self);
        loop {
            let (replica, mut request) = (self.replicas.pick(), self.request(call.clone()));
            request.set_timeout(attempts.time_left());
            let attempt = async {
                let path = PathAndQuery::from_static(C::PATH);
                replica.ready().await?.unary(request, path, ProstCodec::default()).await
            };
            if let Some(response) = attempts.make(&replica, attempt).await? {
                return Ok(response.into_inner());
            }
        }
    }

    /// Whether a server is taking calls, by the gRPC health protocol. One that is shutting down is not.
    pub async fn is_ready(&self) -> Result<bool, Error> {
        let mut attempts = Attempts::new(self);
        loop {
            let replica = self.replicas.pick();
            if let Some(is_ready) = attempts.make(&replica, replica.is_serving()).await? {
                return Ok(is_ready);
            }
        }
    }

    pub(crate) fn request<T>(&self, message: T) -> Request<T> {
        let mut headers = HeaderMap::new();
        #[cfg(feature = "opentelemetry")]
        opentelemetry::global::get_text_map_propagator(|propagator| {
            propagator.inject(&mut opentelemetry_http::HeaderInjector(&mut headers));
        });
        self.hooks.iter().for_each(|hook| hook(&mut headers));
        Request::from_parts(MetadataMap::from_headers(headers), Default::default(), message)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("timeout", &self.timeout).field("retries", &self.retries).finish_non_exhaustive()
    }
}
