//! TLS and mutual TLS, from files that are watched for changes.

use std::{error::Error, fmt::Display, path::Path, sync::Arc};

use arc_swap::ArcSwap;
use rustls::{
    RootCertStore, ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::{WebPkiClientVerifier, danger::ClientCertVerifier},
};
use tokio_rustls::TlsAcceptor;

use super::follow::follow;
use crate::settings::Settings;

#[allow(deprecated, reason = "it is deprecated only for its lack of post-quantum key exchange")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Lets the OTLP exporters speak TLS too.
pub fn share_provider() {
    provider().install_default().expect("no provider is installed yet");
}

pub struct Tls {
    config: ArcSwap<ServerConfig>,
}

impl Tls {
    /// TLS, if the settings ask for it, and the task that follows its files. A bad file stops the start.
    pub fn start(settings: &'static Settings) -> Result<Option<Arc<Self>>, String> {
        let Some(files) = Files::read(settings).transpose()? else { return Ok(None) };
        let tls = Arc::new(Self { config: ArcSwap::from_pointee(files.config()?) });
        let followed = tls.clone();
        let apply = move |found: &Option<Result<Files, String>>| match found.clone().map(|files| files?.config()) {
            Some(Ok(config)) => {
                followed.config.store(config.into());
                tracing::info!("TLS files loaded");
            }
            Some(Err(problem)) => tracing::error!(problem, "the TLS files cannot be used; the last good ones stay"),
            None => {}
        };
        tokio::spawn(follow(Some(Ok(files)), || Files::read(settings), apply));
        Ok(Some(tls))
    }

    /// For one handshake. Open connections keep the certificate that they began with.
    pub fn acceptor(&self) -> TlsAcceptor {
        self.config.load_full().into()
    }
}

#[derive(Clone, PartialEq)]
struct File {
    /// The flag and the path, for messages.
    name: String,
    pem: Vec<u8>,
}

impl File {
    fn read(flag: &str, path: &Path) -> Result<Self, String> {
        let name = format!("{flag} {}", path.display());
        let pem = std::fs::read(path).map_err(|problem| format!("{name}: {problem}"))?;
        Ok(Self { name, pem })
    }

    fn blame(&self, problem: impl Display) -> String {
        format!("{}: {problem}", self.name)
    }
}

#[derive(Clone, PartialEq)]
struct Files {
    cert: File,
    key: File,
    client_ca: Option<File>,
}

impl Files {
    fn read(settings: &Settings) -> Option<Result<Self, String>> {
        let (cert, key) = settings.tls_cert.as_ref().zip(settings.tls_key.as_ref())?;
        let read = || {
            let client_ca =
                settings.tls_client_ca.as_ref().map(|path| File::read("--tls-client-ca", path)).transpose()?;
            Ok(Self { cert: File::read("--tls-cert", cert)?, key: File::read("--tls-key", key)?, client_ca })
        };
        Some(read())
    }

    fn config(&self) -> Result<ServerConfig, String> {
        let Self { cert, key, client_ca } = self;
        let verifier = match client_ca {
            Some(file) => client_verifier(&file.pem).map_err(|problem| file.blame(problem))?,
            None => WebPkiClientVerifier::no_client_auth(),
        };
        let chain = certificates(&cert.pem).map_err(|problem| cert.blame(problem))?;
        let private = PrivateKeyDer::from_pem_slice(&key.pem).map_err(|problem| key.blame(problem))?;
        let config = ServerConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions()
            .map_err(|problem| problem.to_string())?;
        let config = config.with_client_cert_verifier(verifier).with_single_cert(chain, private);
        let mut config = config.map_err(|problem| key.blame(problem))?;
        config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
        Ok(config)
    }
}

fn certificates(pem: &[u8]) -> Result<Vec<CertificateDer<'static>>, Box<dyn Error>> {
    let found = CertificateDer::pem_slice_iter(pem).collect::<Result<Vec<_>, _>>()?;
    if found.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(found) }
}

fn client_verifier(pem: &[u8]) -> Result<Arc<dyn ClientCertVerifier>, Box<dyn Error>> {
    let mut authorities = RootCertStore::empty();
    certificates(pem)?.into_iter().try_for_each(|certificate| authorities.add(certificate))?;
    Ok(WebPkiClientVerifier::builder_with_provider(authorities.into(), provider().into()).build()?)
}
