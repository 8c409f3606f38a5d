//! How the command reaches a server.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use arbiter_client::Client;
use clap::Args;
use http::HeaderValue;

use crate::output::Failure;

/// Few enough that a missing server is reported within half a second.
const RETRIES: u32 = 5;

// The variables of the TLS files are not the server's own, since both programs may run in one container.
#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct Connection {
    /// The server, or several with commas between them
    #[arg(long, global = true, env = "ARBITER_SERVER", value_name = "URL", default_value = "http://127.0.0.1:8080")]
    server: String,

    /// The API key. Other users of a machine can see a flag, so prefer the variable
    #[arg(long, global = true, env = "ARBITER_API_KEY", value_name = "KEY", hide_env_values = true)]
    api_key: Option<String>,

    /// How long a call may take, retries included
    #[arg(long, global = true, env = "ARBITER_TIMEOUT", value_name = "DURATION", default_value = "10s")]
    #[arg(value_parser = humantime::parse_duration)]
    pub timeout: Duration,

    /// The language of the sentences, such as es or zh, and of the piece letters unless --notation-language is given
    #[arg(long, global = true, value_name = "TAG", help_heading = "Options")]
    language: Option<String>,

    /// Trust these PEM authorities, in place of the system's
    #[arg(long, global = true, env = "ARBITER_CA", value_name = "FILE")]
    ca: Option<PathBuf>,

    /// The PEM certificate for mutual TLS
    #[arg(long, global = true, env = "ARBITER_CLIENT_CERT", value_name = "FILE")]
    client_cert: Option<PathBuf>,

    /// Its PEM private key, unless that is in the same file
    #[arg(long, global = true, env = "ARBITER_CLIENT_KEY", value_name = "FILE")]
    client_key: Option<PathBuf>,

    /// The name on the server's certificate, if it is not the host of --server
    #[arg(long, global = true, env = "ARBITER_SERVER_NAME", value_name = "NAME")]
    server_name: Option<String>,
}

impl Connection {
    pub fn client(&self) -> Result<Client, Failure> {
        let mut builder = Client::builder(&self.server).timeout(self.timeout).retries(RETRIES);
        if let Some(key) = self.api_key.as_ref().filter(|key| !key.is_empty()) {
            builder = builder.api_key(key);
        }
        if let Some(tag) = &self.language {
            builder = builder.language(tag);
        }
        if let Some(file) = &self.ca {
            builder = builder.tls_ca(read(file)?);
        }
        builder = match (&self.client_cert, &self.client_key) {
            (Some(cert), key) => builder.tls_identity(read(cert)?, read(key.as_ref().unwrap_or(cert))?),
            (None, Some(_)) => return Err(Failure::Usage("--client-key needs --client-cert.".into())),
            (None, None) => builder,
        };
        if let Some(name) = &self.server_name {
            builder = builder.tls_server_name(name);
        }
        // This is how OpenTelemetry passes a trace on to a child process.
        for (variable, header) in [("TRACEPARENT", "traceparent"), ("TRACESTATE", "tracestate")] {
            if let Some(value) = std::env::var(variable).ok().and_then(|value| HeaderValue::try_from(value).ok()) {
                builder = builder.headers(move |headers| drop(headers.insert(header, value.clone())));
            }
        }
        Ok(builder.build()?)
    }
}

fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    std::fs::read(file).map_err(|problem| Failure::file(file, &problem))
}
