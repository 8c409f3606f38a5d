//! TLS and mutual TLS.

use std::{error::Error, path::Path, sync::Arc};

use rustls::{
    RootCertStore, ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::{WebPkiClientVerifier, danger::ClientCertVerifier},
};
use tokio_rustls::TlsAcceptor;

use crate::settings::Settings;

#[allow(deprecated, reason = "it is deprecated only for its lack of post-quantum key exchange")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Lets the OTLP exporters speak TLS too.
pub fn share_provider() {
    provider().install_default().expect("no provider is installed yet");
}

pub fn acceptor(settings: &Settings) -> Result<Option<TlsAcceptor>, String> {
    let (Some(cert), Some(key)) = (&settings.tls_cert, &settings.tls_key) else { return Ok(None) };
    let blame = |flag: &str, file: &Path, problem: &dyn Error| format!("{flag} {}: {problem}", file.display());
    let verifier = match &settings.tls_client_ca {
        Some(file) => client_verifier(file).map_err(|problem| blame("--tls-client-ca", file, &*problem))?,
        None => WebPkiClientVerifier::no_client_auth(),
    };
    let chain = certificates(cert).map_err(|problem| blame("--tls-cert", cert, &*problem))?;
    let private = PrivateKeyDer::from_pem_file(key).map_err(|problem| blame("--tls-key", key, &problem))?;
    let config = ServerConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions()
        .map_err(|problem| problem.to_string())?;
    let config = config.with_client_cert_verifier(verifier).with_single_cert(chain, private);
    let mut config = config.map_err(|problem| blame("--tls-key", key, &problem))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Some(Arc::new(config).into()))
}

fn certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>, Box<dyn Error>> {
    let found = CertificateDer::pem_file_iter(file)?.collect::<Result<Vec<_>, _>>()?;
    if found.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(found) }
}

fn client_verifier(file: &Path) -> Result<Arc<dyn ClientCertVerifier>, Box<dyn Error>> {
    let mut authorities = RootCertStore::empty();
    certificates(file)?.into_iter().try_for_each(|certificate| authorities.add(certificate))?;
    Ok(WebPkiClientVerifier::builder_with_provider(authorities.into(), provider().into()).build()?)
}
