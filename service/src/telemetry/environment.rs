//! The standard `OTEL_*` variables that the OpenTelemetry crates leave to the application.

use std::time::Duration;

use opentelemetry::KeyValue;
use opentelemetry_sdk::Resource;

pub struct Environment {
    /// Each is given if that signal goes out by OTLP.
    pub traces: Option<Collector>,
    pub metrics: Option<Collector>,
    pub continues_traces: bool,
    /// To be logged once there is a log.
    pub warnings: Vec<String>,
    names_the_service: bool,
}

/// How to reach the collector of one signal.
pub struct Collector {
    pub is_grpc: bool,
    pub is_https: bool,
    pub timeout: Duration,
    /// PEM: the authorities to trust in place of the system's.
    pub authorities: Option<Vec<u8>>,
    /// PEM: our own certificate chain, and its key.
    pub identity: Option<(Vec<u8>, Vec<u8>)>,
}

/// An empty variable counts as unset, as the specification asks.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// The names of an exporter's setting. The one for the signal wins.
fn names(signal: &str, setting: &str) -> [String; 2] {
    [format!("OTEL_EXPORTER_OTLP_{signal}_{setting}"), format!("OTEL_EXPORTER_OTLP_{setting}")]
}

/// The name that is set, and its value.
fn setting(signal: &str, setting: &str) -> Option<(String, String)> {
    names(signal, setting).into_iter().find_map(|name| variable(&name).map(|value| (name, value)))
}

fn file(signal: &str, name: &str) -> Result<Option<Vec<u8>>, String> {
    let read = |(name, path)| std::fs::read(&path).map_err(|problem| format!("{name}: {path}: {problem}"));
    setting(signal, name).map(read).transpose()
}

impl Environment {
    pub fn read() -> Result<Self, String> {
        let names_the_service = variable("OTEL_SERVICE_NAME").is_some()
            || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|pairs| pairs.contains("service.name="));
        let mut this =
            Self { traces: None, metrics: None, continues_traces: true, warnings: Vec::new(), names_the_service };
        // Baggage is for calls made onward, and this service makes none.
        if let Some(propagators) = this.choices("OTEL_PROPAGATORS", &["tracecontext", "baggage", "none"]) {
            this.continues_traces = propagators.contains(&"tracecontext");
        }
        this.traces = this.collector("TRACES", &["otlp", "none"])?;
        this.metrics = this.collector("METRICS", &["otlp", "prometheus", "none"])?;
        Ok(this)
    }

    /// What is said of this process with everything that it exports.
    pub fn resource(&self) -> Resource {
        let resource = Resource::builder().with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
        if self.names_the_service { resource } else { resource.with_service_name("arbiter") }.build()
    }

    /// The `known` items of a list, if it has any. The specification says to warn of any other, and to go on.
    fn choices(&mut self, name: &str, known: &[&'static str]) -> Option<Vec<&'static str>> {
        let mut chosen = Vec::new();
        for item in variable(name)?.split(',').map(str::trim) {
            let warning = format!("{name}: {item:?} is not supported, and is ignored; use {}", known.join(" or "));
            match known.iter().find(|known| known.eq_ignore_ascii_case(item)) {
                Some(&known) => chosen.push(known),
                None if self.warnings.contains(&warning) => {}
                None => self.warnings.push(warning),
            }
        }
        (!chosen.is_empty()).then_some(chosen)
    }

    /// Unlike the specification's default, export takes an endpoint or an explicit exporter, so that a server with no
    /// settings contacts nothing.
    fn collector(&mut self, signal: &str, exporters: &[&'static str]) -> Result<Option<Collector>, String> {
        let protocol = names(signal, "PROTOCOL").iter().find_map(|name| self.choices(name, &["grpc", "http/protobuf"]));
        let is_https = |(name, url): (String, String)| match url
            .to_ascii_lowercase()
            .parse::<http::Uri>()
            .as_ref()
            .map(http::Uri::scheme_str)
        {
            Ok(Some(scheme @ ("http" | "https"))) => Ok(scheme == "https"),
            _ => Err(format!("{name}: expected a URL such as http://localhost:4318")),
        };
        let is_https = setting(signal, "ENDPOINT").map(is_https).transpose()?;
        let chosen = self.choices(&format!("OTEL_{signal}_EXPORTER"), exporters);
        let is_disabled = variable("OTEL_SDK_DISABLED").is_some_and(|value| value.eq_ignore_ascii_case("true"));
        if is_disabled || !chosen.map_or(is_https.is_some(), |chosen| chosen.contains(&"otlp")) {
            return Ok(None);
        }
        let identity = match (file(signal, "CLIENT_CERTIFICATE")?, file(signal, "CLIENT_KEY")?) {
            (Some(_), None) | (None, Some(_)) => {
                return Err(
                    "OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and OTEL_EXPORTER_OTLP_CLIENT_KEY go together".into()
                );
            }
            (chain, key) => chain.zip(key),
        };
        let milliseconds = setting(signal, "TIMEOUT").and_then(|(_, value)| value.parse().ok());
        Ok(Some(Collector {
            is_grpc: protocol.is_some_and(|protocol| protocol == ["grpc"]),
            is_https: is_https == Some(true),
            timeout: milliseconds.map_or(opentelemetry_otlp::OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT, Duration::from_millis),
            authorities: file(signal, "CERTIFICATE")?,
            identity,
        }))
    }
}
