//! The stated limits, and callers who are slow, stalled or too many.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use arbiter_e2e::{Http2, Server, Wire, assert_matches, eventually};
use serde_json::{Value, json};

fn shuffle(plies: usize) -> Value {
    let moves: Vec<&str> = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(plies).collect();
    json!({"fen": "startpos", "moves": moves, "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY"})
}

fn over(cause: &str, field: &str) -> Value {
    json!({"error": {"reason": "LIMIT_EXCEEDED", "cause": cause, "field": field}})
}

fn connect(server: &Server, first_words: &str) -> TcpStream {
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    socket.write_all(first_words.as_bytes()).unwrap();
    socket
}

/// All that the server says before it closes the connection.
fn until_closed(mut socket: TcpStream) -> String {
    let mut bytes = Vec::new();
    socket.read_to_end(&mut bytes).expect("the server closes the connection");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn is_served(server: &Server) -> bool {
    server.post("game-status", json!({"fen": "startpos"}))["state"].is_object()
}

const HALF_A_BODY: &str = "POST /v1/game-status HTTP/1.1\r\nhost: x\r\ncontent-length: 100\r\n\r\n{\"fen\"";

#[test]
fn each_limit_is_reached_but_not_passed() {
    let server = Server::start();
    let batch = |calls| json!({"calls": vec![json!({"gameStatus": {"fen": "startpos"}}); calls]});
    for wire in [Wire::Grpc, Wire::Post] {
        let call = |call, request| server.call(wire, call, &request);
        assert_eq!(call("game-status", shuffle(20_000))["state"]["occurrences"], 5001);
        assert_matches(&call("game-status", shuffle(20_001)), &over("TOO_MANY_PLIES", "moves"));
        assert_eq!(call("batch", batch(256))["answers"].as_array().unwrap().len(), 256);
        assert_matches(&call("batch", batch(257)), &over("TOO_MANY_CALLS", "calls"));
        assert_eq!(
            call("apply-move", json!({"fen": format!("{:1024}", "startpos"), "move": format!("{:32}", "e4")}))["move"]
                ["uci"],
            "e2e4"
        );
        assert_matches(
            &call("apply-move", json!({"fen": format!("{:1025}", "startpos")})),
            &over("FEN_TOO_LONG", "fen"),
        );
        assert_matches(
            &call("apply-move", json!({"fen": "startpos", "move": format!("{:33}", "e4")})),
            &over("MOVE_TOO_LONG", "move"),
        );
    }
}

#[test]
fn an_oversized_request_gets_its_refusal_even_if_it_is_sent_whole() {
    let server = Server::start();
    for wire in [Wire::Grpc, Wire::GrpcWeb, Wire::Post] {
        for mebibytes in [1, 8] {
            let answer = server.call(wire, "game-status", &json!({"fen": "8".repeat(mebibytes << 20)}));
            assert_matches(&answer, &over("REQUEST_TOO_LARGE", ""));
        }
    }
    let mut socket = connect(&server, "POST /v1/game-status HTTP/1.1\r\nhost: x\r\ncontent-length: 9999999999\r\n\r\n");
    let mut status = [0; 12];
    socket.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn in_a_batch_a_bad_call_and_one_whose_answer_does_not_fit_fail_alone() {
    let server = Server::start();
    let mut long = shuffle(20_000);
    long["includeHistory"] = true.into();
    let (long, short) = (json!({"gameStatus": long}), json!({"legalMoves": {"fen": "startpos"}}));
    let calls = json!({"calls": [{"applyMove": {"fen": "startpos", "move": "e5"}}, long, long, long, short, {}]});
    let expected = json!({"answers": [
        {"error": {"reason": "ILLEGAL_MOVE"}}, {"gameStatus": {}}, {"gameStatus": {}}, over("ANSWER_TOO_LARGE", ""),
        {"legalMoves": {}}, {"error": {"cause": "MISSING_FIELD"}},
    ]});
    assert_matches(&server.post("batch", calls), &expected);
}

#[test]
fn stalled_callers_are_cut_off_while_others_are_served() {
    let server = Server::with(&["--header-timeout", "300ms", "--body-timeout", "300ms", "--idle-timeout", "2s"], &[]);
    let silent = connect(&server, "");
    let half_a_head = connect(&server, "POST /v1/game-status HTTP/1.1\r\nhos");
    let half_a_body = connect(&server, HALF_A_BODY);
    let idle = connect(&server, "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n");
    let idle_http2 = connect(&server, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0");
    assert!(is_served(&server));
    assert_eq!((until_closed(silent), until_closed(half_a_head)), (String::new(), String::new()));
    assert!(until_closed(half_a_body).contains("SLOW_REQUEST"));
    assert!(until_closed(idle).starts_with("HTTP/1.1 200"));
    const GOAWAY: &str = "\0\0\x08\x07";
    assert!(until_closed(idle_http2).contains(GOAWAY));
}

#[test]
fn a_resting_connection_outlives_the_header_timeout() {
    let server = Server::with(&["--header-timeout", "200ms"], &[]);
    let mut socket = connect(&server, "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n");
    std::thread::sleep(Duration::from_secs(1));
    socket.write_all(b"GET /readyz HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n").unwrap();
    assert_eq!(until_closed(socket).matches("HTTP/1.1 200").count(), 2);
}

#[test]
fn past_the_cap_on_calls_it_refuses_with_a_hint_and_still_answers_probes() {
    let server = Server::with(&["--max-calls", "2"], &[]);
    let stalled = [connect(&server, HALF_A_BODY), connect(&server, HALF_A_BODY)];
    eventually("both are in flight", || server.metric("arbiter_calls_in_flight", &[]) == 2.0);
    let refusal = json!({"error": {"code": 503, "status": "UNAVAILABLE", "reason": "OVERLOADED", "retryAfterMs": 250}});
    assert_matches(&server.call_everywhere("game-status", &json!({"fen": "startpos"})), &refusal);
    assert_eq!(server.http.get(server.url("/v1/start-position")).send().unwrap().headers()["retry-after"], "1");
    assert_eq!(server.http.get(server.url("/readyz")).send().unwrap().status(), 200);
    assert_eq!(server.send_grpc(Wire::Grpc, "/grpc.health.v1.Health/Check", b"").1.code(), tonic::Code::Ok);
    drop(stalled);
    eventually("abandoned calls give their places back", || is_served(&server));
}

#[test]
fn past_the_cap_on_connections_it_refuses_calls_and_still_answers_probes() {
    let server = Server::with(&["--max-connections", "1"], &[]);
    let only = connect(&server, "");
    assert!(
        until_closed(connect(&server, "GET /v1/start-position HTTP/1.1\r\nhost: x\r\n\r\n"))
            .contains("CONNECTIONS_FULL")
    );
    assert!(until_closed(connect(&server, "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n")).starts_with("HTTP/1.1 200"));
    drop(only);
    eventually("there is room again", || is_served(&server));
}

#[test]
fn answers_that_nobody_reads_stop_large_calls_and_not_small_ones() {
    let server = Server::with(&["--max-buffered-mib", "1"], &[]);
    let batch = json!({"calls": vec![json!({"legalMoves": {"fen": "startpos"}}); 256]});
    let leave_unread = || {
        server.block_on(async {
            let mut call = Http2::connect(&server).await.open("POST", "/v1/batch", &[]).await;
            call.send(batch.to_string());
            call.finish();
            assert_eq!(call.answer().await.status(), 200);
            call
        })
    };
    let unread = [leave_unread(), leave_unread()];
    assert_eq!(server.post("batch", batch.clone())["error"]["cause"], "BUFFERS_FULL");
    let crowded = json!({"fen": "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -"});
    assert_eq!(server.post("legal-moves", crowded)["error"]["cause"], "BUFFERS_FULL");
    let upload = json!({"pgn": "1. e4 *\n".repeat(2000)});
    for wire in [Wire::Post, Wire::Grpc, Wire::GrpcWeb] {
        assert_eq!(server.call(wire, "read-pgn", &upload)["error"]["cause"], "BUFFERS_FULL", "{wire:?}");
    }
    assert!(is_served(&server));
    drop(unread);
    eventually("the memory is given back", || server.metric("arbiter_buffered_bytes", &[]) == 0.0);
    assert!(server.post("batch", batch)["answers"].is_array());
}

#[test]
fn a_stream_may_pause_between_messages_but_not_within_one() {
    let server = Server::with(&["--body-timeout", "200ms"], &[]);
    let trailers = server.block_on(async {
        let socket = tokio::net::TcpStream::connect(&server.address).await.unwrap();
        let (mut client, connection) = h2::client::handshake(socket).await.unwrap();
        tokio::spawn(connection);
        let request = http::Request::post(server.url("/arbiter.v1.RulesService/Stream"))
            .header("content-type", "application/grpc");
        let (response, mut requests) = client.send_request(request.body(()).unwrap(), false).unwrap();
        let mut answers = response.await.unwrap().into_body();
        for _ in 0..2 {
            requests.send_data(b"\0\0\0\0\x02\x0a\0"[..].into(), false).unwrap();
            assert!(answers.data().await.unwrap().is_ok());
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        requests.send_data(b"\0\0\0\0\x02\x0a"[..].into(), false).unwrap();
        answers.trailers().await.unwrap().unwrap()
    });
    assert_eq!(arbiter_e2e::error_detail(&tonic::Status::from_header_map(&trailers).unwrap()).cause, "SLOW_REQUEST");
    eventually("it is counted", || server.metric_so_far("arbiter_refusals_total", &["DEADLINE_EXCEEDED"]) == Some(1.0));
}
