//! Every setting is a flag and an `ARBITER_*` variable. OpenTelemetry export takes the standard `OTEL_*` variables.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    time::Duration,
};

use clap::{
    ArgAction, CommandFactory, Parser, ValueEnum,
    builder::BoolishValueParser,
    error::{ContextKind, ContextValue},
};
use http::{HeaderValue, Uri};
use tracing::level_filters::LevelFilter;

/// The rules of chess over gRPC, gRPC-Web and REST.
#[derive(Debug, Parser)]
#[command(name = "arbiter-server", version, after_help = "Durations are written like 500ms, 10s or 2m.")]
pub struct Settings {
    /// The address for every protocol
    #[arg(long, env = "ARBITER_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    pub listen: SocketAddr,

    /// Threads that serve connections [default: the cores that the process may use]
    #[arg(long, env = "ARBITER_WORKERS", value_name = "COUNT")]
    workers: Option<NonZeroUsize>,

    /// Gzip answers of at least this size, for callers that ask for it
    #[arg(long, env = "ARBITER_GZIP_MIN_BYTES", value_name = "BYTES", default_value = "32768")]
    pub gzip_min_bytes: usize,

    /// The address for /metrics and the health probes, or "off"
    #[arg(help_heading = "Telemetry")]
    #[arg(long, env = "ARBITER_METRICS_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:9464")]
    #[arg(value_parser = address_or_off)]
    pub metrics_listen: AddressOrOff,

    /// How log lines are written
    #[arg(help_heading = "Telemetry")]
    #[arg(long, env = "ARBITER_LOG_FORMAT", value_name = "FORMAT", default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,

    /// off, error, warn, info, or debug for a line about every call
    #[arg(help_heading = "Telemetry")]
    #[arg(long, env = "ARBITER_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: LevelFilter,

    /// Open connections; more are told to retry
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_CONNECTIONS", value_name = "COUNT", default_value = "10000")]
    pub max_connections: NonZeroUsize,

    /// Calls at once on one HTTP/2 connection
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_STREAMS", value_name = "COUNT", default_value = "128")]
    pub max_streams: NonZeroU32,

    /// Calls in flight, open streams included; more are told to retry
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_CALLS", value_name = "COUNT", default_value = "8192")]
    pub max_calls: NonZeroUsize,

    /// Memory for large requests and unread large answers; past it, large calls are told to retry
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_BUFFERED_MIB", value_name = "MIB", default_value = "128")]
    pub max_buffered_mib: NonZeroUsize,

    /// Memory for all that connections hold; past it, the heaviest are cut [default: 28 KiB for each connection, and at least 144 more than the buffers]
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_HELD_MIB", value_name = "MIB")]
    max_held_mib: Option<NonZeroUsize>,

    /// The work that one search for a mate may do; the default is about half a second and 64 MiB
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_SEARCH_NODES", value_name = "COUNT", default_value_t = arbiter_api::Limits::DEFAULT_SEARCH_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub search_nodes: u64,

    /// Time to finish a handshake or send a request's headers
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_HEADER_TIMEOUT", value_name = "DURATION", default_value = "10s", value_parser = span)]
    pub header_timeout: Duration,

    /// Time to send a request's body, plus a second for each 64 KiB that arrives
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_BODY_TIMEOUT", value_name = "DURATION", default_value = "10s", value_parser = span)]
    pub body_timeout: Duration,

    /// Close a connection on which no call has started or moved on for this long
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_IDLE_TIMEOUT", value_name = "DURATION", default_value = "2m", value_parser = span)]
    pub idle_timeout: Duration,

    /// Ask callers to reconnect after this long, give or take a tenth, so that new replicas get traffic
    #[arg(help_heading = "Limits")]
    #[arg(long, env = "ARBITER_MAX_CONNECTION_AGE", value_name = "DURATION", default_value = "5m", value_parser = span)]
    pub max_connection_age: Duration,

    /// After SIGTERM, go on serving for this long while reporting not ready
    #[arg(help_heading = "Shutdown")]
    #[arg(long, env = "ARBITER_DRAIN_DELAY", value_name = "DURATION", default_value = "0s", value_parser = duration)]
    pub drain_delay: Duration,

    /// Then give calls in flight this long to finish
    #[arg(help_heading = "Shutdown")]
    #[arg(long, env = "ARBITER_DRAIN_TIMEOUT", value_name = "DURATION", default_value = "15s", value_parser = duration)]
    pub drain_timeout: Duration,

    /// Require one of the API keys in this file, one on each line. Changes are picked up as it runs
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_API_KEYS_FILE", value_name = "FILE")]
    pub api_keys_file: Option<PathBuf>,

    /// Units of work a second for each key on this replica; an ordinary call is one unit
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_QUOTA", value_name = "UNITS", requires = "api_keys_file")]
    pub quota: Option<NonZeroU32>,

    /// Units that a key may spend at once [default: ten seconds' worth, and at least 1000]
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_QUOTA_BURST", value_name = "UNITS", requires = "quota")]
    pub quota_burst: Option<NonZeroU32>,

    /// Serve GET /v1/board.svg without a key, so that it works in an <img>
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_PUBLIC_DIAGRAMS", action = ArgAction::SetTrue, value_parser = BoolishValueParser::new())]
    pub public_diagrams: bool,

    /// Serve neither the playground at / nor the API docs at /docs
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_NO_PLAYGROUND", action = ArgAction::SetTrue, value_parser = BoolishValueParser::new())]
    pub no_playground: bool,

    /// Serve TLS with this PEM certificate chain. Changes to the TLS files are picked up as it runs
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,

    /// The PEM private key of the certificate
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,

    /// Require a client certificate signed by one of these PEM authorities
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_TLS_CLIENT_CA", value_name = "FILE", requires = "tls_cert")]
    pub tls_client_ca: Option<PathBuf>,

    /// Origins whose pages may call, comma-separated, or * for any
    #[arg(help_heading = "Access")]
    #[arg(long, env = "ARBITER_CORS_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<HeaderValue>,
}

/// An alias, because to clap a plain `Option` means a flag that may be left out.
type AddressOrOff = Option<SocketAddr>;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    /// Reads the flags and variables, or exits with a message. clap names only the flag, even for a bad variable.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|mut problem| {
            let command = Self::command();
            if let Some(ContextValue::String(shown)) = problem.get(ContextKind::InvalidArg)
                && let Some(flag) = shown.trim_start_matches('-').split(' ').next()
                && let Some(variable) =
                    command.get_arguments().find(|each| each.get_long() == Some(flag)).and_then(|each| each.get_env())
            {
                let both = format!("--{flag} or {}", variable.display());
                problem.insert(ContextKind::InvalidArg, ContextValue::String(both));
            }
            problem.exit()
        })
    }

    /// The standard library's count heeds CPU affinity and a container's CPU limit.
    pub fn workers(&self) -> usize {
        self.workers.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// The default has room for every connection when idle, or else for full buffers and some thousands of connections.
    pub fn max_held_bytes(&self) -> usize {
        let usual =
            (self.max_connections.get().saturating_mul(28) >> 10).max(self.max_buffered_mib.get().saturating_add(144));
        self.max_held_mib.map_or(usual, NonZeroUsize::get).saturating_mul(1 << 20)
    }

    pub fn scheme(&self) -> &'static str {
        if self.tls_cert.is_some() { "https" } else { "http" }
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.trim().to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "expected a host and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080".into())
}

fn address_or_off(text: &str) -> Result<Option<SocketAddr>, String> {
    if text.trim().eq_ignore_ascii_case("off") { Ok(None) } else { address(text).map(Some) }
}

fn duration(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text.trim()) {
        Ok(duration) if duration.as_secs() <= 365 * 24 * 3600 => Ok(duration),
        Ok(_) => Err("expected at most a year".into()),
        Err(problem) => Err(problem.to_string()),
    }
}

/// A duration that cannot be zero.
fn span(text: &str) -> Result<Duration, String> {
    Some(duration(text)?).filter(|span| !span.is_zero()).ok_or_else(|| "expected more than zero".into())
}

/// An origin as browsers send it: in lower case, with no trailing slash and no default port.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|rest| rest == "/");
    if text != "*" && (text.contains('*') || !text.parse().is_ok_and(is_origin)) {
        return Err("expected an origin such as https://example.org, or *".into());
    }
    let default_port = if text.starts_with("https:") { ":443" } else { ":80" };
    text.strip_suffix(default_port).unwrap_or(&text).parse::<HeaderValue>().map_err(|problem| problem.to_string())
}
