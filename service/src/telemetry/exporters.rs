//! The OTLP exporters. By themselves they read no certificate variable, and over gRPC they trust no authority.

use std::error::Error;

use opentelemetry_otlp::{
    MetricExporter, Protocol, SpanExporter, WithExportConfig, WithHttpConfig, WithTonicConfig,
    tonic_types::transport::{Certificate, ClientTlsConfig, Identity},
};
use reqwest::blocking::Client;

use super::environment::Collector;

/// The two builders have the same methods, and no trait in common.
macro_rules! exporter {
    ($name:ident: $exporter:ident) => {
        pub fn $name(collector: &Collector) -> Result<$exporter, String> {
            let builder = $exporter::builder();
            let built = if collector.is_grpc {
                let builder = builder.with_tonic().with_protocol(Protocol::Grpc);
                if collector.is_https { builder.with_tls_config(grpc_tls(collector)) } else { builder }.build()
            } else {
                let client = http_client(collector).map_err(|problem| blame(&problem))?;
                builder.with_http().with_protocol(Protocol::HttpBinary).with_http_client(client).build()
            };
            built.map_err(|problem| blame(&problem))
        }
    };
}

exporter!(for_spans: SpanExporter);
exporter!(for_metrics: MetricExporter);

fn blame(problem: &dyn Error) -> String {
    format!("OTEL_EXPORTER_OTLP_*: {}", problem.source().unwrap_or(problem))
}

fn grpc_tls(collector: &Collector) -> ClientTlsConfig {
    let tls = match &collector.authorities {
        Some(pem) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(pem)),
        None => ClientTlsConfig::new().with_native_roots(),
    };
    match &collector.identity {
        Some((chain, key)) => tls.identity(Identity::from_pem(chain, key)),
        None => tls,
    }
}

fn http_client(collector: &Collector) -> reqwest::Result<Client> {
    let mut builder = Client::builder().timeout(collector.timeout);
    if let Some(pem) = &collector.authorities {
        builder = builder.tls_certs_only(reqwest::Certificate::from_pem_bundle(pem)?);
    }
    if let Some((chain, key)) = &collector.identity {
        builder = builder.identity(reqwest::Identity::from_pem(&[chain, &b"\n"[..], key].concat())?);
    }
    // A blocking client cannot be built within a runtime.
    std::thread::spawn(|| builder.build()).join().expect("building a client does not panic")
}
