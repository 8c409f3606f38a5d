//! Keys, quotas, TLS and traces, through the client and the command.

use std::{path::Path, process::Command, time::Duration};

use arbiter_client::{Client, Error, Position, Reason, v1::GameStatusRequest};
use arbiter_e2e::{Server, binary, eventually};
use futures_util::{StreamExt, stream};
use opentelemetry::{
    Context,
    trace::{FutureExt, SpanContext, TraceContextExt, TraceFlags},
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};

const KEY: &str = "a-key-for-the-tests";

fn write(folder: &Path, name: &str, text: &str) -> String {
    std::fs::write(folder.join(name), text).unwrap();
    folder.join(name).to_str().unwrap().into()
}

fn arbiter(arguments: &[&str], variables: &[(&str, &str)]) -> Option<i32> {
    let mut command = Command::new(binary("arbiter"));
    command.env_clear().envs(variables.iter().copied()).args(arguments).output().unwrap().status.code()
}

fn reason<T>(result: Result<T, Error>) -> Option<Reason> {
    Some(result.err()?.refusal()?.reason())
}

#[test]
fn a_key_is_sent_and_a_wrong_one_is_not_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::with(&["--api-keys-file", &write(folder.path(), "keys", KEY)], &[]);
    server.block_on(async {
        let with_key = |key: &str| Client::builder(&server.address).api_key(key).build().unwrap();
        with_key(&format!("{KEY}\n")).game_status("startpos").await.unwrap();
        assert_eq!(reason(with_key("wrong").game_status("startpos").await), Some(Reason::Unauthenticated));
    });
    assert_eq!(server.metric("rpc_server_call_duration_seconds_count", &["GameStatus"]), 2.0);
    assert_eq!(arbiter(&["status", "--server", &server.address], &[("ARBITER_API_KEY", KEY)]), Some(0));
    assert_eq!(arbiter(&["status", "--server", &server.address], &[]), Some(3));
}

#[test]
fn a_spent_quota_is_waited_out_for_as_long_as_the_server_says() {
    let folder = tempfile::tempdir().unwrap();
    let keys = write(folder.path(), "keys", KEY);
    let server = Server::with(&["--api-keys-file", &keys, "--quota", "2", "--quota-burst", "1"], &[]);
    server.block_on(async {
        // The only retry would come at once, and fail, but for the server's hint.
        let client = Client::builder(&server.address).api_key(KEY).retries(1).build().unwrap();
        for _ in 0..3 {
            client.game_status("startpos").await.unwrap();
        }
        let calls = stream::repeat(GameStatusRequest::from(Position::start())).take(3);
        let patient = Client::builder(&server.address).api_key(KEY).build().unwrap();
        let answered: Vec<bool> = patient.stream(calls).map(|result| result.is_ok()).collect().await;
        assert_eq!(answered, [true; 3]);

        let hasty = client.with_timeout(Duration::from_millis(200));
        let (first, second) = tokio::join!(hasty.game_status("startpos"), hasty.game_status("startpos"));
        assert_eq!(reason(first.and(second)), Some(Reason::QuotaExceeded));

        let file = patient.with_timeout(Duration::from_millis(400)).read_pgn_file(&b"1. e4 *"[..], Default::default());
        assert_eq!(file.map(|game| game.unwrap().ply_count).collect::<Vec<_>>().await, [1]);
    });
}

#[test]
fn mutual_tls_works_and_the_health_check_can_do_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let cert = CertificateParams::new(["rules.test".to_owned()]).unwrap().signed_by(&key, &authority).unwrap();
    let [ca_file, cert_file, key_file] = [("ca", authority.pem()), ("cert", cert.pem()), ("key", key.serialize_pem())]
        .map(|(name, pem)| write(folder.path(), name, &pem));
    let server = Server::with(&["--tls-cert", &cert_file, "--tls-key", &key_file, "--tls-client-ca", &ca_file], &[]);

    server.block_on(async {
        let trusting = || Client::builder(&server.address).tls_ca(authority.pem()).retries(0);
        let known = || trusting().tls_identity(cert.pem(), key.serialize_pem());
        known().tls_server_name("rules.test").build().unwrap().game_status("startpos").await.unwrap();
        let wrong_name = known().build().unwrap().game_status("startpos").await.unwrap_err();
        assert!(wrong_name.to_string().contains("not valid for name"), "{wrong_name}");
        let stranger = trusting().tls_server_name("rules.test").build().unwrap().game_status("startpos").await;
        assert!(matches!(stranger, Err(Error::Unreachable { .. })), "{stranger:?}");
    });

    let address = [("ARBITER_SERVER", server.address.as_str())];
    let tls = ["--ca", &ca_file, "--client-cert", &cert_file, "--client-key", &key_file, "--server-name", "rules.test"];
    assert_eq!(arbiter(&[&["health"], &tls[..]].concat(), &address), Some(0));
    assert_eq!(arbiter(&["health"], &address), Some(1));
    assert_eq!(arbiter(&["health", "--probe", &server.metrics_address], &address), Some(0));
}

#[test]
fn a_draining_server_is_not_healthy() {
    let server = Server::with(&["--drain-delay", "1m"], &[]);
    let address = [("ARBITER_SERVER", server.address.as_str())];
    assert_eq!(arbiter(&["health"], &address), Some(0));
    server.terminate();
    eventually("the check fails", || arbiter(&["health"], &address) == Some(1));
    assert_eq!(arbiter(&["health", "--probe", &format!("http://{}", server.metrics_address)], &address), Some(1));
    assert_eq!(arbiter(&["status"], &address), Some(0));
}

#[test]
fn the_callers_trace_reaches_the_server() {
    let server = Server::with(&["--log-level", "debug"], &[]);
    let is_logged = |trace: u128| server.logs().iter().any(|line| line.contains(&format!("{trace:032x}")));

    opentelemetry::global::set_text_map_propagator(opentelemetry_sdk::propagation::TraceContextPropagator::new());
    let span = SpanContext::new(0xc1.into(), 1.into(), TraceFlags::SAMPLED, false, Default::default());
    let call = async { Client::new(&server.address).unwrap().game_status("startpos").await.unwrap() };
    server.block_on(call.with_context(Context::new().with_remote_span_context(span)));
    eventually("the client's trace is logged", || is_logged(0xc1));

    let parent = format!("00-{:032x}-{:016x}-01", 0xc2, 1);
    arbiter(&["status", "--server", &server.address], &[("TRACEPARENT", &parent)]);
    eventually("the command's trace is logged", || is_logged(0xc2));
}
