//! Spans at an OTLP receiver, metrics, and log lines.
#![cfg(unix)]

use std::{
    convert::Infallible,
    net::TcpListener,
    sync::{Arc, Mutex},
};

use arbiter_e2e::{Server, Wire, eventually};
use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    server::conn::auto,
};
use opentelemetry_proto::tonic::{
    collector::trace::v1::ExportTraceServiceRequest,
    trace::v1::{Span, span::SpanKind},
};
use prost::Message;
use serde_json::{Value, json};

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const PARENT: &str = "00f067aa0ba902b7";

/// Takes OTLP over gRPC and over HTTP, and keeps each message with its path.
struct Receiver {
    url: String,
    received: Arc<Mutex<Vec<(String, Bytes)>>>,
    _runtime: tokio::runtime::Runtime,
}

impl Receiver {
    fn start() -> Self {
        let (runtime, received) = (tokio::runtime::Runtime::new().unwrap(), Arc::new(Mutex::new(Vec::new())));
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (url, kept) = (format!("http://{}", listener.local_addr().unwrap()), received.clone());
        let service = service_fn(move |request: http::Request<Incoming>| {
            let kept = kept.clone();
            async move {
                let path = request.uri().path().to_lowercase();
                let prefix = if path.starts_with("/v1/") { 0 } else { 5 };
                let message = request.collect().await.unwrap().to_bytes().slice(prefix..);
                kept.lock().unwrap().push((path, message));
                let ok = http::HeaderMap::from_iter([("grpc-status".parse().unwrap(), 0.into())]);
                let body = Full::new(Bytes::from(vec![0; prefix])).with_trailers(async { Some(Ok(ok)) });
                Ok::<_, Infallible>(http::Response::new(body))
            }
        });
        runtime.spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(
                    auto::Builder::new(TokioExecutor::new())
                        .serve_connection(TokioIo::new(socket), service.clone())
                        .into_owned(),
                );
            }
        });
        Self { url, received, _runtime: runtime }
    }

    fn messages(&self, signal: &str) -> Vec<Bytes> {
        self.received
            .lock()
            .unwrap()
            .iter()
            .filter(|(path, _)| path.contains(signal))
            .map(|(_, body)| body.clone())
            .collect()
    }

    fn spans(&self) -> Vec<Span> {
        let requests = self.messages("trace").into_iter().map(|body| ExportTraceServiceRequest::decode(body).unwrap());
        requests
            .flat_map(|each| each.resource_spans)
            .flat_map(|each| each.scope_spans)
            .flat_map(|each| each.spans)
            .collect()
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn attribute(span: &Span, key: &str) -> String {
    format!("{:?}", span.attributes.iter().find(|each| each.key == key).map(|each| &each.value))
}

fn traced(mut server: Server, flags: &str) -> Server {
    server.headers.insert("traceparent", format!("00-{TRACE}-{PARENT}-{flags}").parse().unwrap());
    server
}

fn illegal_move() -> Value {
    json!({"fen": "startpos", "move": "e5"})
}

fn stop(mut server: Server) {
    server.terminate();
    assert!(server.wait_for_exit().success());
}

#[test]
fn each_call_is_one_span_of_the_callers_trace_flushed_at_shutdown() {
    for protocol in ["grpc", "http/protobuf"] {
        let receiver = Receiver::start();
        let variables = [("OTEL_EXPORTER_OTLP_ENDPOINT", &receiver.url[..]), ("OTEL_EXPORTER_OTLP_PROTOCOL", protocol)];
        let server = traced(Server::with(&[], &variables), "01");
        server.call_everywhere("apply-move", &illegal_move());
        server.http.get(server.url("/healthz")).send().unwrap();
        stop(server);

        let spans = receiver.spans();
        let mut names: Vec<&str> = spans.iter().map(|span| &span.name[..]).collect();
        names.sort_unstable();
        let grpc = "arbiter.v1.RulesService/ApplyMove";
        assert_eq!(names, ["GET /v1/apply-move", "POST /v1/apply-move", grpc, grpc], "{protocol}");
        for span in &spans {
            assert_eq!(
                (hex(&span.trace_id), hex(&span.parent_span_id), span.kind()),
                (TRACE.into(), PARENT.into(), SpanKind::Server)
            );
            assert!(attribute(span, "arbiter.error.reason").contains("ILLEGAL_MOVE"));
            let (key, value) = if span.name == grpc {
                ("rpc.response.status_code", "INVALID_ARGUMENT")
            } else {
                ("http.response.status_code", "400")
            };
            assert!(attribute(span, key).contains(value));
            assert!(span.status.as_ref().is_none_or(|status| status.code == 0), "an illegal move is no server error");
        }
        assert!(String::from_utf8_lossy(&receiver.messages("metrics").concat()).contains("rpc.server.call.duration"));
    }
}

#[test]
fn the_standard_variables_and_the_callers_flag_turn_spans_off() {
    for (variable, flags) in [
        (("OTEL_SDK_DISABLED", "true"), "01"),
        (("OTEL_TRACES_EXPORTER", "none"), "01"),
        (("OTEL_TRACES_SAMPLER", "always_off"), "01"),
        (("OTEL_PROPAGATORS", "tracecontext"), "00"),
    ] {
        let receiver = Receiver::start();
        let server = traced(Server::with(&[], &[("OTEL_EXPORTER_OTLP_ENDPOINT", &receiver.url), variable]), flags);
        server.post("apply-move", illegal_move());
        stop(server);
        assert_eq!(receiver.spans(), [], "{variable:?}");
    }
}

#[test]
fn an_unknown_choice_in_a_standard_variable_is_warned_of_and_ignored() {
    for (name, value, unknown) in [
        ("OTEL_PROPAGATORS", "tracecontext,baggage,b3", "b3"),
        ("OTEL_PROPAGATORS", "jaeger", "jaeger"),
        ("OTEL_TRACES_EXPORTER", "zipkin,otlp", "zipkin"),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "smoke", "smoke"),
    ] {
        let receiver = Receiver::start();
        let server = traced(Server::with(&[], &[("OTEL_EXPORTER_OTLP_ENDPOINT", &receiver.url), (name, value)]), "01");
        assert!(server.logs().iter().any(|line| ["WARN", name, unknown].iter().all(|word| line.contains(word))));
        server.post("apply-move", illegal_move());
        stop(server);
        assert_eq!(receiver.spans().iter().map(|span| hex(&span.trace_id)).collect::<Vec<_>>(), [TRACE], "{value}");
    }
}

#[test]
fn a_share_of_calls_is_sampled() {
    let receiver = Receiver::start();
    let sampler = [("OTEL_TRACES_SAMPLER", "parentbased_traceidratio"), ("OTEL_TRACES_SAMPLER_ARG", "0.25")];
    let server = Server::with(&[], &[&sampler[..], &[("OTEL_EXPORTER_OTLP_ENDPOINT", &receiver.url)]].concat());
    (0..400).for_each(|_| _ = server.post("start-position", json!({})));
    stop(server);
    assert!((40..180).contains(&receiver.spans().len()), "{}", receiver.spans().len());
}

#[test]
fn a_collector_that_never_answers_costs_no_call_and_does_not_block_the_exit() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let server = Server::with(&[], &[("OTEL_EXPORTER_OTLP_ENDPOINT", &url), ("OTEL_BSP_MAX_QUEUE_SIZE", "16")]);
    for _ in 0..200 {
        assert_eq!(server.post("start-position", json!({}))["number"], 518);
    }
    stop(server);
}

#[test]
fn metrics_count_calls_and_refusals_under_labels_of_our_own() {
    let server = Server::start();
    server.call_everywhere("apply-move", &illegal_move());
    server.call(Wire::Grpc, "game-status", &json!({"fen": "startpos"}));
    server.http.request("SECRET".parse().unwrap(), server.url("/secret?secret")).send().unwrap();
    server.send_grpc(Wire::Grpc, "/secret.Service/Secret", b"");

    let rpc = |labels: &[&str]| server.metric("rpc_server_call_duration_seconds_count", labels);
    assert_eq!(rpc(&[r#"rpc_method="arbiter.v1.RulesService/ApplyMove""#, r#"status_code="INVALID_ARGUMENT""#]), 2.0);
    assert_eq!((rpc(&[r#"status_code="OK""#]), rpc(&[r#"rpc_method="_OTHER""#])), (1.0, 1.0));
    assert_eq!(server.metric("http_server_request_duration_seconds_count", &[r#"http_route="/v1/apply-move""#]), 2.0);
    assert_eq!(server.metric("arbiter_refusals_total", &[r#"reason="ILLEGAL_MOVE""#]), 4.0);
    assert_eq!((server.metric("arbiter_calls_in_flight", &[]), server.metric("arbiter_build_info", &[])), (0.0, 1.0));
    assert!(server.metric("arbiter_connections", &[]) >= 2.0);
    let metrics = server.metrics();
    assert!(metrics.contains(r#"le="0.0000025""#));
    assert!(!metrics.to_lowercase().contains("secret") && !metrics.contains("error_type"), "{metrics}");
}

#[test]
fn a_calls_log_line_has_its_trace_id() {
    let server = traced(Server::with(&["--log-level", "debug"], &[]), "01");
    server.post("apply-move", illegal_move());
    eventually("the call is logged", || server.logs().len() == 2);
    let line: Value = serde_json::from_str(&server.logs()[1]).unwrap();
    arbiter_e2e::assert_matches(
        &line,
        &json!({"route": "/v1/apply-move", "reason": "ILLEGAL_MOVE", "trace_id": TRACE}),
    );
}

#[test]
fn a_streamed_answer_is_counted_as_answered_on_every_wire() {
    let server = Server::start();
    server.call_everywhere("read-pgn", &json!({"pgn": "1. e4 *"}));
    assert_eq!(server.metric("rpc_server_call_duration_seconds_count", &[r#"status_code="OK""#]), 2.0);
    assert_eq!(server.metric("http_server_request_duration_seconds_count", &[r#"status_code="200""#]), 1.0);
}
