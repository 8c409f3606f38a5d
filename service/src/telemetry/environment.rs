//! The standard `OTEL_*` variables that the OpenTelemetry crates leave to the application.

use opentelemetry::KeyValue;
use opentelemetry_sdk::Resource;

pub struct Environment {
    pub exports_traces: bool,
    pub exports_metrics: bool,
    pub continues_traces: bool,
    names_the_service: bool,
}

/// An empty variable counts as unset, as the specification asks.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_ascii_lowercase()).filter(|value| !value.is_empty())
}

/// The items of a list, each of which must be one of `known`.
fn list(name: &str, known: &[&str]) -> Result<Option<Vec<String>>, String> {
    let Some(value) = variable(name) else { return Ok(None) };
    let items: Vec<String> = value.split(',').map(|item| item.trim().to_owned()).collect();
    match items.iter().find(|item| !known.contains(&item.as_str())) {
        Some(unknown) => Err(format!("{name}: {unknown:?} is not supported; use {}", known.join(" or "))),
        None => Ok(Some(items)),
    }
}

/// Whether a signal goes out by OTLP. Unlike the specification's default, that takes an endpoint or an explicit
/// exporter, so that a server with no settings contacts nothing.
fn exports(signal: &str, known: &[&str]) -> Result<bool, String> {
    let names = |setting| [format!("OTEL_EXPORTER_OTLP_{setting}"), format!("OTEL_EXPORTER_OTLP_{signal}_{setting}")];
    for name in names("PROTOCOL") {
        list(&name, &["grpc", "http/protobuf"])?;
    }
    let mut has_endpoint = false;
    for (name, url) in names("ENDPOINT").into_iter().filter_map(|name| variable(&name).map(|url| (name, url))) {
        has_endpoint = url.parse::<http::Uri>().is_ok_and(|url| matches!(url.scheme_str(), Some("http" | "https")));
        if !has_endpoint {
            return Err(format!("{name}: expected a URL such as http://localhost:4318"));
        }
    }
    let exporters = list(&format!("OTEL_{signal}_EXPORTER"), known)?;
    let is_disabled = variable("OTEL_SDK_DISABLED").is_some_and(|value| value == "true");
    Ok(!is_disabled && exporters.map_or(has_endpoint, |exporters| exporters.iter().any(|name| name == "otlp")))
}

impl Environment {
    /// What is said of this process with everything that it exports.
    pub fn resource(&self) -> Resource {
        let resource = Resource::builder().with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
        if self.names_the_service { resource } else { resource.with_service_name("arbiter") }.build()
    }

    pub fn read() -> Result<Self, String> {
        // Baggage is for calls made onward, and this service makes none.
        let propagators = list("OTEL_PROPAGATORS", &["tracecontext", "baggage", "none"])?;
        Ok(Self {
            exports_traces: exports("TRACES", &["otlp", "none"])?,
            exports_metrics: exports("METRICS", &["otlp", "prometheus", "none"])?,
            continues_traces: propagators.is_none_or(|names| names.iter().any(|name| name == "tracecontext")),
            names_the_service: variable("OTEL_SERVICE_NAME").is_some()
                || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|pairs| pairs.contains("service.name=")),
        })
    }
}
