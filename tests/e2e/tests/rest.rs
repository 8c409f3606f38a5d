//! What only REST has: forgiving JSON, queries, HTTP's own errors, caching, gzip and CORS.

use std::io::Read;

use arbiter_e2e::{Server, assert_matches};
use reqwest::{Method, blocking::Response};
use serde_json::{Value, json};

fn body(response: Response) -> Value {
    serde_json::from_reader(response).unwrap()
}

fn send(server: &Server, path: &str, text: &str) -> Value {
    body(
        server
            .http
            .post(server.url(path))
            .header("content-type", "application/x-www-form-urlencoded")
            .body(text.to_owned())
            .send()
            .unwrap(),
    )
}

#[test]
fn other_spellings_give_the_same_answer() {
    let server = Server::start();
    let clean = json!({"fen": "startpos", "moves": ["e4", "e5"], "variant": "VARIANT_CHESS960", "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY", "move": "Nf3"});
    let expected = server.post("apply-move", clean);
    assert_eq!(expected["move"]["uci"], "g1f3");
    for text in [
        r#"{"fen": "startpos", "moves": ["e4", "e5"], "variant": "chess960", "draw_policy": "claims_only", "move": "Nf3"}"#,
        "\u{feff}{\"FEN\":\"startpos\",\r\n\"moves\":[\"e4\",\"e5\"],\"variant\":2,\"DrawPolicy\":\"Claims-Only\",\"mov\\u0065\":\"Nf3\",\"strict\":null}\n",
    ] {
        assert_eq!(send(&server, "/v1/apply-move", text), expected, "{text}");
    }
    for moves in ["moves=e4,e5", "moves=e4&moves=e5"] {
        let url = server
            .url(&format!("/v1/apply-move?fen=startpos&{moves}&variant=Chess960&draw_policy=claims_only&move=Nf3"));
        assert_eq!(body(server.http.get(url).send().unwrap()), expected);
    }
}

#[test]
fn a_malformed_request_is_refused_by_field_and_cause() {
    let server = Server::start();
    let deep = format!("{{\"moves\": {}", "[".repeat(10_000));
    for (call, text, cause, field) in [
        ("game-status", "{\"fen\": ", "MALFORMED_JSON", ""),
        ("game-status", "{} {}", "MALFORMED_JSON", ""),
        ("game-status", "[1]", "MALFORMED_JSON", ""),
        ("game-status", r#"{"fenn": "startpos"}"#, "UNKNOWN_FIELD", "fenn"),
        ("game-status", r#"{"fen": "a", "fen": "b"}"#, "REPEATED_FIELD", "fen"),
        ("game-status", r#"{"fen": 7}"#, "INVALID_VALUE", "fen"),
        ("game-status", r#"{"moves": "e4"}"#, "INVALID_VALUE", "moves"),
        ("game-status", r#"{"moves": ["e4", null]}"#, "INVALID_VALUE", "moves[1]"),
        ("game-status", &deep, "INVALID_VALUE", "moves[0]"),
        ("game-status", r#"{"variant": "bughouse"}"#, "INVALID_VALUE", "variant"),
        ("game-status", r#"{"strict": "perhaps"}"#, "INVALID_VALUE", "strict"),
        ("start-position", r#"{"number": -1}"#, "INVALID_VALUE", "number"),
        ("batch", r#"{"calls": [{}, {"legalMoves": {"x": 1}}]}"#, "UNKNOWN_FIELD", "calls[1].legalMoves.x"),
        ("batch", r#"{"calls": [{"legalMoves": {}, "applyMove": {}}]}"#, "REPEATED_FIELD", "calls[0].applyMove"),
    ] {
        let expected = json!({"error": {"code": 400, "reason": "INVALID_REQUEST", "cause": cause, "field": field}});
        assert_matches(&send(&server, &format!("/v1/{call}"), text), &expected);
    }
}

#[test]
fn unknown_routes_and_methods_get_the_same_kind_of_error() {
    let server = Server::start();
    assert_matches(&send(&server, "/v1/best-move", "{}"), &json!({"error": {"code": 404, "cause": "UNKNOWN_ROUTE"}}));
    let response = server.http.get(server.url("/v1/batch")).send().unwrap();
    assert_eq!(response.headers()["allow"], "POST");
    assert_matches(&body(response), &json!({"error": {"code": 405, "cause": "METHOD_NOT_ALLOWED"}}));
}

#[test]
fn only_a_successful_get_may_be_cached() {
    let server = Server::start();
    let policy = |method, query| {
        let response = server.http.request(method, server.url(&format!("/v1/game-status?{query}"))).send().unwrap();
        response.headers().get("cache-control").map(|value| value.to_str().unwrap().to_owned())
    };
    assert_eq!(policy(Method::GET, "fen=startpos").as_deref(), Some("public, max-age=86400"));
    assert_eq!(policy(Method::HEAD, "fen=startpos").as_deref(), Some("public, max-age=86400"));
    assert_eq!(policy(Method::GET, "fen=nonsense"), None);
    assert_eq!(policy(Method::POST, "fen=startpos"), None);
}

#[test]
fn only_large_answers_are_compressed() {
    let server = Server::start();
    let batch = |calls: usize, accepted| {
        let request = json!({"calls": vec![json!({"legalMoves": {"fen": "startpos"}}); calls]}).to_string();
        server.http.post(server.url("/v1/batch")).header("accept-encoding", accepted).body(request).send().unwrap()
    };
    assert!(!batch(1, "gzip").headers().contains_key("content-encoding"));
    assert!(!batch(100, "br, gzip;q=0").headers().contains_key("content-encoding"));
    let (compressed, mut text) = (batch(100, "br, GZIP;q=0.5"), String::new());
    assert_eq!(compressed.headers()["content-encoding"], "gzip");
    flate2::read::GzDecoder::new(compressed).read_to_string(&mut text).unwrap();
    assert_eq!(text, batch(100, "identity").text().unwrap());
}

#[test]
fn cors_is_open_only_to_listed_origins() {
    let allowed = |server: &Server, method, origin| {
        let request = server.http.request(method, server.url("/v1/game-status")).header("origin", origin);
        let response = request.header("access-control-request-method", "POST").send().unwrap();
        response.headers().get("access-control-allow-origin").is_some_and(|value| value == origin)
    };
    let server = Server::with(&["--cors-origins", "https://School.example/, http://localhost:3000"], &[]);
    assert!(allowed(&server, Method::OPTIONS, "https://school.example"));
    assert!(allowed(&server, Method::POST, "http://localhost:3000"));
    assert!(!allowed(&server, Method::OPTIONS, "https://other.example"));
    assert!(!allowed(&Server::start(), Method::POST, "https://school.example"));
}

#[test]
fn the_openapi_document_has_every_route() {
    let server = Server::start();
    let document = body(server.http.get(server.url("/openapi.json")).send().unwrap());
    for route in arbiter_proto::ROUTES.iter().filter(|route| !route.rest_path.is_empty()) {
        let operations = &document["paths"][route.rest_path];
        assert_eq!((operations["get"].is_object(), operations["post"].is_object()), (route.get, route.post));
    }
    assert_eq!(document["components"]["schemas"]["Move"]["properties"]["from"]["type"], "string");
}
