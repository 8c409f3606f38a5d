//! Corners of HTTP, gRPC and proto3 JSON that stock clients rely on.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use arbiter_e2e::{Http2, Server, assert_matches};
use serde_json::{Value, json};

#[test]
fn head_over_http2_gives_the_length_and_no_body() {
    let server = Server::start();
    for path in ["/v1/legal-moves?fen=startpos", "/v1/board.svg?fen=startpos", "/healthz", "/openapi.json", "/nowhere"]
    {
        let get = server.http.get(server.url(path)).send().unwrap();
        server.block_on(async {
            let mut call = Http2::connect(&server).await.open("HEAD", path, &[]).await;
            call.finish();
            let head = call.answer().await;
            assert_eq!(
                (head.status(), &head.headers()["content-length"]),
                (get.status(), &get.headers()["content-length"])
            );
            assert!(head.body().is_end_stream(), "{path}");
        });
    }
}

/// The head of the next answer, in lower case. Its body is read too.
fn read_answer(socket: &mut BufReader<TcpStream>) -> String {
    let lines = socket.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let head: Vec<String> = lines.map(|line| line.to_lowercase()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    socket.read_exact(&mut vec![0; length.parse().unwrap()]).unwrap();
    head.join("\n")
}

#[test]
fn an_early_refusal_over_http1_says_whether_the_connection_closes() {
    let server = Server::start();
    let head = |path, framing| format!("POST {path} HTTP/1.1\r\nhost: x\r\n{framing}\r\n\r\n");
    for (request, closes) in [
        (head("/nowhere", "content-length: 2"), true),
        (head("/nowhere", "content-length: 2") + "{", true),
        (head("/nowhere", "transfer-encoding: chunked") + "1\r\n{\r\n", true),
        (head("/nowhere", "content-length: 2\r\nexpect: 100-continue"), true),
        (head("/v1/batch", "content-length: 9999999"), true),
        (head("/arbiter.v1.RulesService/Nothing", "content-type: application/grpc-web\r\ncontent-length: 5"), true),
        (head("/nowhere", "content-length: 2") + "{}", false),
        (head("/nowhere", "transfer-encoding: chunked") + "2\r\n{}\r\n0\r\n\r\n", false),
        (head("/v1/start-position", "transfer-encoding: chunked") + "2\r\n{}\r\n0\r\n\r\n", false),
    ] {
        let mut socket = BufReader::new(TcpStream::connect(&server.address).unwrap());
        socket.get_mut().write_all(request.as_bytes()).unwrap();
        assert_eq!(read_answer(&mut socket).contains("connection: close"), closes, "{request}");
        if !closes {
            socket.get_mut().write_all(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n").unwrap();
            assert!(read_answer(&mut socket).starts_with("http/1.1 200"), "{request}");
        }
    }
}

#[test]
fn a_grpc_web_stream_that_fails_after_its_headers_is_counted_as_failed() {
    let server = Server::start();
    let request = server.http.post(server.url("/arbiter.v1.RulesService/Stream"));
    let one_call_and_rubbish = &b"\0\0\0\0\x02\x0a\0\0\0\0\0\x01\xff"[..];
    let answer = request.header("content-type", "application/grpc-web").body(one_call_and_rubbish).send().unwrap();
    assert!(!answer.headers().contains_key("grpc-status"));
    assert!(answer.text().unwrap().contains("grpc-status:3"));
    let count = |labels| server.metric("rpc_server_call_duration_seconds_count", labels);
    assert_eq!((count(&[r#"status_code="INVALID_ARGUMENT""#]), count(&[])), (1.0, 1.0));
}

#[test]
fn a_refused_grpc_encoding_is_answered_with_those_that_are_accepted() {
    let server = Server::start();
    server.block_on(async {
        let mut call = Http2::connect(&server).await.open_grpc("GameStatus", &[("grpc-encoding", "zstd")]).await;
        assert_eq!(call.status().await.code(), tonic::Code::Unimplemented);
        assert_eq!(call.answer().await.headers()["grpc-accept-encoding"], "gzip,identity");
    });
}

#[test]
fn an_empty_string_is_no_number() {
    let server = Server::start();
    for blank in ["", " "] {
        let refusal = json!({"error": {"cause": "INVALID_VALUE", "field": "number"}});
        assert_matches(&server.post("start-position", json!({"number": blank})), &refusal);
    }
    let clocks = server.post("write-pgn", json!({"fen": "startpos", "moves": ["e4"], "clocksMs": [""]}));
    assert_eq!(clocks["error"]["field"], "clocksMs[0]");
}

#[test]
fn base64_may_be_wrapped_in_lines() {
    let server = Server::start();
    let expected = server.post("read-pgn", json!({"file": "MS4gZTQgZTUgKg=="}));
    assert_eq!(expected[0]["plyCount"], 2);
    for file in ["MS4gZTQg\nZTUgKg==\n", "MS4gZTQg\r\nZTUgKg==\r\n"] {
        assert_eq!(server.post("read-pgn", json!({"file": file})), expected);
    }
}

#[test]
fn openapi_requires_of_an_answer_what_is_always_written_and_of_a_request_no_more_than_it_needs() {
    let server = Server::start();
    let document: Value =
        serde_json::from_reader(server.http.get(server.url("/openapi.json")).send().unwrap()).unwrap();
    let schemas = &document["components"]["schemas"];
    let required = |name: &str| -> Vec<String> { serde_json::from_value(schemas[name]["required"].clone()).unwrap() };
    let members = |answer: &Value| {
        let mut names: Vec<String> = answer.as_object().unwrap().keys().cloned().collect();
        names.sort();
        names
    };
    let played = server.post("apply-move", json!({"fen": "startpos", "move": "e4"}));
    let refused = server.post("apply-move", json!({}));
    let mut unread = server.post("read-pgn", json!({"pgn": "[FEN \"nonsense\"] *"}))[0].clone();
    unread.as_object_mut().unwrap().retain(|name, _| !name.starts_with("error"));
    for (name, least) in [
        ("ApplyMoveResponse", &played),
        ("Move", &played["move"]),
        ("GameState", &played["state"]),
        ("ErrorDetail", &refused["error"]),
        ("ReadPgnResponse", &unread),
    ] {
        let mut required = required(name);
        required.sort();
        assert_eq!(required, members(least), "{name}");
    }
    assert_eq!(schemas["WritePgnRequest"]["properties"]["game"]["$ref"], "#/components/schemas/ReadPgnResponseInput");
    assert_eq!((required("ReadPgnResponseInput"), required("MoveInput")), (vec![], vec![]));
}

#[test]
fn the_address_for_every_interface_takes_ipv4_too() {
    let server = Server::with(&["--listen", "[::]:0"], &[]);
    let port = server.address.rsplit(':').next().unwrap();
    let has_ipv6 = std::net::TcpListener::bind("[::1]:0").is_ok();
    for host in ["127.0.0.1"].into_iter().chain(has_ipv6.then_some("[::1]")) {
        assert_eq!(server.http.get(format!("http://{host}:{port}/readyz")).send().unwrap().status(), 200);
    }
}
