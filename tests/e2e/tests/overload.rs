//! No caller can take all of anything, whatever it sends or leaves unread. The benchmark has the same at full size.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use arbiter_e2e::{
    Http2, OpenCall, Server, Wire, assert_matches, error_detail, eventually, grpc_message, gzipped_grpc_message,
};
use arbiter_proto::v1::{self, call::Kind, read_pgn_request::Source};
use prost::Message;
use serde_json::json;

const MIB: f64 = (1 << 20) as f64;

fn held(server: &Server) -> f64 {
    server.metric("arbiter_held_bytes", &[])
}

fn in_flight(server: &Server) -> f64 {
    server.metric("arbiter_calls_in_flight", &[])
}

fn is_served(server: &Server) -> bool {
    server.call_everywhere("apply-move", &json!({"fen": "startpos", "move": "e4"}))["move"]["uci"] == "e2e4"
}

/// Starts `count` calls on one new connection, and reads no answer's body.
fn start_calls(
    server: &Server,
    count: usize,
    path: &str,
    headers: &[(&str, &str)],
    body: &[u8],
    ends: bool,
) -> Vec<OpenCall> {
    server.block_on(async {
        let (connection, mut calls) = (Http2::connect(server).await, Vec::new());
        for _ in 0..count {
            let call = calls.push_mut(connection.open("POST", path, headers).await);
            call.send(body.to_vec());
            if ends {
                call.finish();
            }
        }
        calls
    })
}

/// How many of the REST `calls` were refused for lack of room. All must have an answer coming.
fn refused(server: &Server, calls: &mut [OpenCall]) -> usize {
    calls.iter_mut().map(|call| server.block_on(call.answer()).status()).filter(|&status| status == 503).count()
}

fn long_game() -> v1::GameStatusRequest {
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(20_000).map(String::from).collect();
    v1::GameStatusRequest { fen: "startpos".into(), moves, draw_policy: 3, include_history: true, ..Default::default() }
}

#[test]
fn an_idle_stream_keeps_nothing_of_its_last_call() {
    let server = Server::start();
    let request = v1::StreamRequest { call: Some(v1::Call { kind: Some(Kind::GameStatus(long_game())) }) };
    let _streams = server.block_on(async {
        let (connection, mut streams) = (Http2::connect(&server).await, Vec::new());
        for _ in 0..4 {
            let stream = streams.push_mut(connection.open_grpc("Stream", &[]).await);
            stream.send(grpc_message(&request.encode_to_vec()));
            assert!(stream.message().await.len() > 1_000_000);
        }
        streams
    });
    eventually("the answers are freed", || held(&server) < 0.2 * MIB);
    assert_eq!(in_flight(&server), 4.0);
}

#[test]
fn a_gzipped_request_is_not_inflated_while_it_waits() {
    let server = Server::start();
    let file = v1::ReadPgnRequest { source: Some(Source::Pgn(" ".repeat(8 << 20))), ..Default::default() };
    let headers = [("content-type", "application/grpc"), ("grpc-encoding", "gzip")];
    let message = gzipped_grpc_message(&file.encode_to_vec());
    let mut calls = start_calls(&server, 14, "/arbiter.v1.RulesService/ReadPgn", &headers, &message, false);
    eventually("all have arrived", || in_flight(&server) == 14.0 && held(&server) > 14.0 * message.len() as f64);
    assert!(held(&server) < MIB);
    calls[0].finish();
    assert_eq!(server.block_on(calls[0].status()).code(), tonic::Code::Ok);
}

#[test]
fn a_request_of_countless_empty_parts_is_refused_before_they_are_made() {
    let server = Server::start();
    let cause = |path, message: Vec<u8>| error_detail(&server.send_grpc(Wire::Grpc, path, &message).1).cause;
    let batch = |count| v1::BatchRequest { calls: vec![v1::Call::default(); count] }.encode_to_vec();
    assert_eq!(cause("/arbiter.v1.RulesService/Batch", batch(100_000)), "TOO_MANY_CALLS");
    assert_eq!(cause("/arbiter.v1.RulesService/Batch", batch(100_001)), "REQUEST_TOO_LARGE");
    let nested = json!({"game": {"plies": [{"variations": vec![json!({}); 100_000]}]}});
    for wire in [Wire::Grpc, Wire::Post] {
        assert_matches(&server.call(wire, "write-pgn", &nested), &json!({"error": {"cause": "REQUEST_TOO_LARGE"}}));
    }
}

#[test]
fn an_idle_http1_connection_keeps_no_large_buffer() {
    let server = Server::start();
    let body = r#"{"fen": "startpos"}"#.to_owned() + &" ".repeat(200_000 - 19);
    let request = format!("POST /v1/game-status HTTP/1.1\r\nhost: x\r\ncontent-length: 200000\r\n\r\n{body}");
    let call = |_| {
        let (mut socket, mut status) = (TcpStream::connect(&server.address).unwrap(), [0; 12]);
        socket.write_all(request.as_bytes()).and_then(|()| socket.read_exact(&mut status)).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        socket
    };
    let sockets: Vec<_> = (0..20).map(call).collect();
    eventually("the buffers have shrunk", || (1e3..36e3).contains(&(held(&server) / 20.0)));
    drop(sockets);
    eventually("nothing is counted for a closed connection", || held(&server) == 0.0);
}

#[test]
fn a_connection_is_not_charged_for_calls_that_are_over() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let collector = format!("http://{}", silent.local_addr().unwrap());
    let server = Server::with(&["--log-level", "debug"], &[("OTEL_EXPORTER_OTLP_ENDPOINT", &collector)]);
    let batch = json!({"calls": vec![json!({"gameStatus": {"fen": "startpos"}}); 20]});
    let held_after = |rounds| {
        for _ in 0..rounds {
            assert!(is_served(&server));
            assert!(server.call_everywhere("batch", &batch)["answers"].is_array());
            assert!(server.call_everywhere("read-pgn", &json!({"pgn": format!("{:3000}", "1. e4 *")})).is_array());
        }
        held(&server)
    };
    let (early, late) = (held_after(20), held_after(200));
    assert!(late < early + 40e3, "{early} bytes became {late}");
}

#[test]
fn past_the_cap_on_memory_the_heaviest_connections_are_cut_and_no_other() {
    let server = Server::with(&["--max-held-mib", "2"], &[]);
    let mut light = start_calls(&server, 1, "/v1/game-status", &[], b"{", false);
    // Each of these answers is too small to be claimed.
    let _unread: Vec<_> =
        (0..12).map(|_| start_calls(&server, 100, "/v1/legal-moves", &[], br#"{"fen": "start"}"#, true)).collect();
    eventually("most are cut", || server.metric("arbiter_connections_cut_total", &[]) >= 6.0);
    eventually("the rest fit", || held(&server) <= 2.0 * MIB);
    assert!(is_served(&server));
    light[0].send(r#""fen": "start"}"#);
    light[0].finish();
    assert_eq!(server.block_on(light[0].answer()).status(), 200);
}

#[test]
fn the_waiting_calls_of_a_connection_that_is_cut_are_freed() {
    let server = Server::with(&["--max-held-mib", "2"], &[]);
    let unfinished: Vec<_> = (0..12).map(|_| start_calls(&server, 100, "/v1/game-status", &[], b"{", false)).collect();
    eventually("some are cut", || server.metric("arbiter_connections_cut_total", &[]) >= 1.0);
    drop(unfinished);
    eventually("no call is left", || in_flight(&server) == 0.0);
}

#[test]
fn the_compressor_of_an_unread_answer_is_claimed() {
    let server = Server::with(&["--max-buffered-mib", "4"], &[]);
    let games = "1. e4 e5 2. Nf3 Nc6 *\n".repeat(2000);
    let mut calls = server.block_on(async {
        let (connection, mut calls) = (Http2::with_window(&server, 1).await, Vec::new());
        for _ in 0..20 {
            let call = calls.push_mut(connection.open("POST", "/v1/read-pgn", &[("accept-encoding", "gzip")]).await);
            call.send(games.clone());
            call.finish();
            call.answer().await;
        }
        calls
    });
    assert!((12..20).contains(&refused(&server, &mut calls)));
    assert!(held(&server) < 4.0 * MIB);
}

#[test]
fn one_connection_cannot_take_all_the_call_slots() {
    let server = Server::with(&["--max-calls", "8"], &[]);
    let mut calls = start_calls(&server, 10, "/v1/game-status", &[], b"{", false);
    assert_eq!((refused(&server, &mut calls[6..]), in_flight(&server)), (4, 6.0));
    assert!(is_served(&server));
}

#[test]
fn one_key_cannot_take_all_the_call_slots_or_the_buffers_with_many_connections() {
    let keys = tempfile::NamedTempFile::new().unwrap();
    let (sloppy, other) = ("sloppy-key-0123456789", "other-key-0123456789");
    std::fs::write(&keys, format!("{sloppy}\n{other}")).unwrap();
    let file = keys.path().to_str().unwrap();
    let upload = json!({"pgn": "1. e4 *\n".repeat(2000)});
    for (limit, length, most) in [(["--max-calls", "8"], "100", 6.0), (["--max-buffered-mib", "1"], "200000", 3.0)] {
        let mut server = Server::with(&[&["--api-keys-file", file][..], &limit].concat(), &[]);
        let headers = [("x-api-key", sloppy), ("content-length", length)];
        let _calls: Vec<_> =
            (0..10).map(|_| start_calls(&server, 1, "/v1/game-status", &headers, b"{", false)).collect();
        eventually("the rest are refused", || {
            server.metric_so_far("arbiter_refusals_total", &["OVERLOADED"]) == Some(10.0 - most)
        });
        assert_eq!(in_flight(&server), most);
        server.headers.insert("x-api-key", other.parse().unwrap());
        assert_eq!(server.post("read-pgn", upload.clone())[1999]["plyCount"], 1);
    }
}

/// With one worker, the move can be answered before the flood is over only if the flood gives way to it.
#[test]
fn a_move_overtakes_a_flood_of_work_on_another_connection() {
    let server = Server::with(&["--workers", "1"], &[]);
    assert!(is_served(&server));
    let batch = gzipped_grpc_message(&v1::BatchRequest { calls: vec![v1::Call::default(); 16_000] }.encode_to_vec());
    let headers = [("content-type", "application/grpc"), ("grpc-encoding", "gzip")];
    let mut flood = start_calls(&server, 120, "/arbiter.v1.RulesService/Batch", &headers, &batch, false);
    eventually("all have arrived", || in_flight(&server) == 120.0);
    flood.iter_mut().for_each(OpenCall::finish);
    server.block_on(flood[0].answer());
    assert_eq!(server.post("apply-move", json!({"fen": "startpos", "move": "e4"}))["move"]["uci"], "e2e4");
    assert!(in_flight(&server) > 0.0 || !cfg!(debug_assertions), "the move waited for the whole flood");
    for call in &mut flood {
        assert_eq!(error_detail(&server.block_on(call.status())).cause, "TOO_MANY_CALLS");
    }
}

#[test]
#[cfg(unix)]
fn connections_are_capped_to_fit_the_limit_on_open_files() {
    let server = Server::start_within_file_limit(128);
    let warning = server.logs().into_iter().find(|line| line.contains("open files")).unwrap();
    let cap = serde_json::from_str::<serde_json::Value>(&warning).unwrap()["max_connections"].as_u64().unwrap();
    let _open: Vec<_> = (0..cap).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert_eq!(server.post("start-position", json!({}))["error"]["cause"], "CONNECTIONS_FULL");
    let _flood: Vec<_> = (0..200).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert!(server.metric("arbiter_connections", &[]) >= cap as f64);
    assert!(!server.logs().concat().contains("cannot accept"));
}
