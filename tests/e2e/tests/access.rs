//! Keys, quotas and TLS.

use std::fs;

use arbiter_e2e::{Http2, Server, Wire, assert_matches, error_detail, eventually, grpc_message};
use arbiter_proto::v1::{StartPositionRequest, rules_service_client::RulesServiceClient};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use serde_json::{Value, json};
use tempfile::TempDir;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Identity};

const FIRST: &str = "first-key-0123456789";
const SECOND: &str = "second-key-0123456789";

fn write(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

fn use_key(server: &mut Server, key: &str) {
    server.headers.insert("x-api-key", key.parse().unwrap());
}

fn cause(server: &Server) -> Value {
    server.call(Wire::Grpc, "start-position", &json!({}))["error"]["cause"].clone()
}

#[test]
fn only_a_listed_key_opens_the_door_and_no_key_is_logged() {
    let folder = TempDir::new().unwrap();
    let file = write(&folder, "keys", &format!("\u{feff}# Our keys\r\n\r\n  {FIRST}  # the app\r\n{SECOND}"));
    let mut server = Server::with(&["--api-keys-file", &file, "--log-level", "trace"], &[]);
    let refused = |cause| json!({"error": {"code": 401, "reason": "UNAUTHENTICATED", "cause": cause}});
    assert_matches(&server.call_everywhere("start-position", &json!({})), &refused("MISSING_KEY"));
    assert_eq!(server.http.get(server.url("/healthz")).send().unwrap().status(), 200);
    server.headers.insert("authorization", format!("bearer {FIRST}").parse().unwrap());
    assert_eq!(server.call_everywhere("start-position", &json!({}))["number"], 518);
    for (key, is_listed) in [(SECOND, true), (&FIRST[1..], false), ("", false)] {
        use_key(&mut server, key);
        let expected = if is_listed { json!({"number": 518}) } else { refused("UNKNOWN_KEY") };
        assert_matches(&server.call_everywhere("start-position", &json!({})), &expected);
    }
    let cached = server.http.get(server.url("/v1/start-position")).bearer_auth(FIRST).send().unwrap();
    assert!(cached.headers()["cache-control"].to_str().unwrap().starts_with("private"));
    eventually("the calls are logged", || server.logs().len() > 20);
    assert!(!server.logs().concat().contains("0123456789"));
}

#[test]
fn the_key_file_is_followed_and_a_bad_one_never_opens_the_door() {
    let folder = TempDir::new().unwrap();
    let file = write(&folder, "keys", "# none yet\n");
    assert!(!Server::command().args(["--api-keys-file", &file]).output().unwrap().status.success());

    write(&folder, "keys", FIRST);
    let mut server = Server::with(&["--api-keys-file", &file], &[]);
    write(&folder, "keys", SECOND);
    use_key(&mut server, FIRST);
    eventually("the first key is revoked", || cause(&server) == "UNKNOWN_KEY");

    write(&folder, "keys", &format!("{FIRST}\nnot a key"));
    eventually("the fault is logged", || server.logs().concat().contains("line 2 is not a key"));
    assert_eq!(cause(&server), "UNKNOWN_KEY");
    use_key(&mut server, SECOND);
    assert_eq!(cause(&server), Value::Null);

    write(&folder, "keys", "");
    eventually("every key is revoked", || cause(&server) == "UNKNOWN_KEY");
}

#[test]
fn a_stream_is_closed_when_its_key_is_revoked() {
    let folder = TempDir::new().unwrap();
    let server = Server::with(&["--api-keys-file", &write(&folder, "keys", &format!("{FIRST}\n{SECOND}"))], &[]);
    server.block_on(async {
        let connection = Http2::connect(&server).await;
        let mut revoked = connection.open_grpc("Stream", &[("x-api-key", FIRST)]).await;
        let mut kept = connection.open_grpc("Stream", &[("x-api-key", SECOND)]).await;
        assert!(!revoked.answer().await.headers().contains_key("grpc-status"));
        write(&folder, "keys", SECOND);
        assert_eq!(error_detail(&revoked.status().await).cause, "UNKNOWN_KEY");
        kept.send(grpc_message(b""));
        kept.finish();
        assert_eq!(kept.status().await.code(), tonic::Code::Ok);
    });
}

#[test]
fn a_quota_is_charged_by_work_and_for_each_key_alone() {
    let folder = TempDir::new().unwrap();
    let file = write(&folder, "keys", &format!("{FIRST}\n{SECOND}\n"));
    let mut server = Server::with(&["--api-keys-file", &file, "--quota", "1", "--quota-burst", "300"], &[]);
    let batch = json!({"calls": vec![json!({"gameStatus": {"fen": "startpos"}}); 200]});
    use_key(&mut server, FIRST);
    assert!(server.post("batch", batch.clone())["answers"].is_array());
    for wire in [Wire::Grpc, Wire::Post] {
        let refusal = server.call(wire, "batch", &batch);
        assert_matches(
            &refusal,
            &json!({"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "reason": "QUOTA_EXCEEDED"}}),
        );
        assert!(refusal["error"]["retryAfterMs"].as_u64().unwrap() > 30_000);
    }
    let response = server.http.post(server.url("/v1/batch")).bearer_auth(FIRST).body(batch.to_string()).send().unwrap();
    assert!(response.headers()["retry-after"].to_str().unwrap().parse::<u32>().unwrap() > 30);
    assert_eq!(cause(&server), Value::Null);
    use_key(&mut server, SECOND);
    assert!(server.post("batch", batch)["answers"].is_array());
}

struct Authority(CertifiedIssuer<'static, KeyPair>);

impl Authority {
    fn new() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }

    /// A certificate for 127.0.0.1, and its key.
    fn issue(&self) -> (String, String) {
        let key = KeyPair::generate().unwrap();
        let certificate = CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &self.0).unwrap();
        (certificate.pem(), key.serialize_pem())
    }
}

#[test]
fn the_tls_files_are_followed_and_a_pair_that_does_not_match_changes_nothing() {
    let (folder, old, new) = (TempDir::new().unwrap(), Authority::new(), Authority::new());
    let (certificate, key) = old.issue();
    let server = Server::with(
        &["--tls-cert", &write(&folder, "cert", &certificate), "--tls-key", &write(&folder, "key", &key)],
        &[],
    );
    let is_signed_by = |authority: &Authority| {
        let trusted = [reqwest::Certificate::from_pem(authority.0.pem().as_bytes()).unwrap()];
        let https = reqwest::blocking::Client::builder().no_proxy().tls_certs_only(trusted).build().unwrap();
        https.get(format!("https://{}/healthz", server.address)).send().is_ok()
    };
    let (certificate, key) = new.issue();
    write(&folder, "cert", &certificate);
    eventually("the fault is logged", || server.logs().concat().contains("the last good ones stay"));
    assert!(is_signed_by(&old));
    write(&folder, "key", &key);
    eventually("the new certificate is served", || is_signed_by(&new));
    assert!(!is_signed_by(&old));
}

#[test]
fn tls_serves_both_wires_and_mutual_tls_turns_strangers_away() {
    let (folder, authority) = (TempDir::new().unwrap(), Authority::new());
    let (certificate, key) = authority.issue();
    let (certificate, key) = (write(&folder, "cert", &certificate), write(&folder, "key", &key));
    let is_served = |server: &Server, identity: Option<(String, String)>| {
        let mut tls = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(authority.0.pem()));
        if let Some((certificate, key)) = identity {
            tls = tls.identity(Identity::from_pem(certificate, key));
        }
        let endpoint = Endpoint::from_shared(format!("https://{}", server.address)).unwrap().tls_config(tls).unwrap();
        server.block_on(async {
            RulesServiceClient::new(endpoint.connect_lazy())
                .start_position(StartPositionRequest::default())
                .await
                .is_ok()
        })
    };

    let server = Server::with(&["--tls-cert", &certificate, "--tls-key", &key], &[]);
    assert!(is_served(&server, None));
    let trusted = [reqwest::Certificate::from_pem(authority.0.pem().as_bytes()).unwrap()];
    let https = reqwest::blocking::Client::builder().no_proxy().tls_certs_only(trusted).build().unwrap();
    assert_eq!(https.get(format!("https://{}/v1/start-position", server.address)).send().unwrap().status(), 200);
    assert!(server.http.get(server.url("/healthz")).send().is_err());

    let clients = write(&folder, "ca", &authority.0.pem());
    let server = Server::with(&["--tls-cert", &certificate, "--tls-key", &key, "--tls-client-ca", &clients], &[]);
    assert!(is_served(&server, Some(authority.issue())));
    assert!(!is_served(&server, None));
    assert!(!is_served(&server, Some(Authority::new().issue())));
    assert_eq!(server.http.get(format!("http://{}/readyz", server.metrics_address)).send().unwrap().status(), 200);
}
