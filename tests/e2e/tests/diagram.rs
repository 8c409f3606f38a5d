//! RenderBoard, and the way the playground's files are served.

use std::io::Write;

use arbiter_e2e::{Server, Wire, assert_matches};
use reqwest::blocking::Response;
use serde_json::{Value, json};

fn get(server: &Server, path: &str) -> Response {
    server.http.get(server.url(path)).send().unwrap()
}

/// The description of the picture, which every wire must draw alike.
fn described(server: &Server, request: Value) -> String {
    let answer = server.call(Wire::Grpc, "board.svg", &request);
    for wire in [Wire::Get, Wire::Post, Wire::GrpcWeb] {
        assert_eq!(server.call(wire, "board.svg", &request)["svg"], answer["svg"], "{wire:?}");
    }
    answer["description"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
}

#[test]
fn any_placement_is_drawn() {
    let server = Server::start();
    assert_eq!(described(&server, json!({"fen": "8/8/8/8/8/8/8/8"})), "The board is empty.");
    assert_eq!(
        described(&server, json!({"fen": "P7/8/8/8/8/8/8/K6K w - - 0 1"})),
        "White: kings on a1 and h1; pawn on a8. Black: no pieces. White to move."
    );
}

#[test]
fn the_side_to_move_is_marked_beside_its_back_rank() {
    let server = Server::start();
    for (query, marker) in [
        ("fen=startpos", r##"cy="750" r="16" stroke-width="3" fill="#fff""##),
        ("fen=8/8/8/8/8/8/8/kk6_b", r##"cy="50" r="16" stroke-width="3" fill="#000""##),
        ("fen=startpos&moves=e4&orientation=black", r##"cy="750" r="16" stroke-width="3" fill="#000""##),
        ("fen=startpos&hideCoordinates=true", r#"viewBox="-44 -44 888 888""#),
    ] {
        let svg = |show| get(&server, &format!("/v1/board.svg?{query}&showTurn={show}")).text().unwrap();
        assert!(svg(true).contains(marker) && !svg(false).contains(marker), "{query}");
    }
}

#[test]
fn moves_bring_the_last_move_and_the_check_unless_hidden() {
    let server = Server::start();
    let mut request = json!({"fen": "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "moves": ["Ta8"], "notationLanguage": "de"});
    let pieces = "White: king on e1; rook on a8. Black: king on e8. Black to move.";
    let mut told = |field: &str, value: Value| {
        request[field] = value;
        described(&server, request.clone()).strip_prefix(pieces).unwrap().to_owned()
    };
    assert_eq!(told("strict", json!(false)), " The last move was from a1 to a8. The king on e8 is in check.");
    assert_eq!(told("hideCheck", json!(true)), " The last move was from a1 to a8.");
    assert_eq!(told("lastMove", json!("a2a8")), " The last move was from a2 to a8.");
    assert_eq!(told("hideLastMove", json!(true)), "");
    assert_eq!(told("square", json!("e8")), " The king on e8 can move to d7, e7 or f7.");
}

#[test]
fn a_lone_piece_moves_on_a_practice_board_and_none_moves_after_the_end() {
    let server = Server::start();
    let lone = json!({"fen": "8/8/8/8/8/8/8/N7 w", "variant": "VARIANT_PRACTICE", "square": "a1"});
    assert!(described(&server, lone).ends_with("The knight on a1 can move to c2 or b3."));
    let over = json!({"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 150 99", "square": "a1"});
    assert!(described(&server, over).ends_with("The rook on a1 cannot move now."));
}

#[test]
fn a_query_as_people_write_it_gives_an_image_that_can_be_cached() {
    let server = Server::start();
    let response = get(
        &server,
        "/v1/board.svg?fen=startpos&moves=e4,e5&orientation=black&theme=print&size=200&hideCoordinates=true\
         &marks=d4,f7:red&arrows=g1f3&title=%3Cscript%3EA+%26+B",
    );
    assert_eq!(response.headers()["content-type"], "image/svg+xml");
    assert!(response.headers()["cache-control"].to_str().unwrap().starts_with("public, max-age="));
    let svg = response.text().unwrap();
    for part in [
        r#"viewBox="0 0 800 800" width="200" height="200""#,
        "<title>&lt;script&gt;A &amp; B</title>",
        "White to move. Black is at the bottom. The last move was from e7 to e5. A black ring marks d4. A dashed ring marks f7. \
         A black arrow points from g1 to f3.</desc>",
    ] {
        assert!(svg.contains(part), "no {part} in {svg}");
    }
}

#[test]
fn bad_input_names_its_field_and_cause() {
    let server = Server::start();
    for (mut request, field, cause) in [
        (json!({"fen": ""}), "fen", "EMPTY_FEN"),
        (json!({"fen": "8/8/8"}), "fen", "WRONG_RANK_COUNT"),
        (json!({"fen": "8/".repeat(600)}), "fen", "FEN_TOO_LONG"),
        (json!({"fen": "start", "strict": true}), "fen", "FEN_NEEDS_REPAIR"),
        (json!({"fen": "8/8/8/8/8/8/8/N7 w", "square": "a1"}), "fen", "MISSING_KING"),
        (json!({"fen": "8/8/8/8/8/8/8/N7", "showTurn": true}), "fen", "MISSING_TURN"),
        (json!({"moves": ["e4", "f8c5"]}), "moves[1]", "PATH_BLOCKED"),
        (json!({"notationLanguage": "xx"}), "notationLanguage", "UNKNOWN_LANGUAGE"),
        (json!({"square": "z9"}), "square", "UNKNOWN_SQUARE"),
        (json!({"lastMove": "e4"}), "lastMove", "NOT_TWO_SQUARES"),
        (json!({"marks": ["e4", "e5:pink"]}), "marks[1]", "UNKNOWN_COLOR"),
        (json!({"arrows": ["e4e4"]}), "arrows[0]", "NOT_TWO_SQUARES"),
        (json!({"size": 63}), "size", "INVALID_VALUE"),
        (json!({"size": 4097}), "size", "INVALID_VALUE"),
        (json!({"arrows": vec!["e2e4"; 65]}), "arrows", "DIAGRAM_TOO_LARGE"),
        (json!({"title": "x".repeat(257)}), "title", "DIAGRAM_TOO_LARGE"),
    ] {
        request.as_object_mut().unwrap().entry("fen").or_insert("startpos".into());
        let answer = server.call_everywhere("board.svg", &request);
        assert_matches(&answer, &json!({"error": {"code": 400, "field": field, "cause": cause}}));
    }
    let largest = json!({"fen": "startpos", "size": 4096, "arrows": vec!["e2e4"; 64], "title": "x".repeat(256)});
    assert_eq!(described(&server, largest).matches("arrow").count(), 64);
}

#[test]
fn public_diagrams_open_that_one_route() {
    let mut keys = tempfile::NamedTempFile::new().unwrap();
    writeln!(keys, "a-key-for-the-diagram-tests").unwrap();
    for (public, status) in [("false", 401), ("true", 200)] {
        let variables = [("ARBITER_API_KEYS_FILE", keys.path().to_str().unwrap()), ("ARBITER_PUBLIC_DIAGRAMS", public)];
        let server = Server::with(&[], &variables);
        assert_eq!(get(&server, "/v1/board.svg?fen=startpos").status(), status);
        assert_eq!(get(&server, "/v1/legal-moves?fen=startpos").status(), 401);
        assert_eq!(server.call(Wire::Grpc, "board.svg", &json!({"fen": "startpos"}))["error"]["code"], 401);
        assert_eq!(get(&server, "/").status(), 200);
    }
}

/// The path from `folder` of each file in it, however deep.
fn names_within(folder: &std::path::Path) -> Vec<String> {
    let names_of = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        if !entry.path().is_dir() {
            return vec![name];
        }
        names_within(&entry.path()).iter().map(|inner| format!("{name}/{inner}")).collect()
    };
    std::fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(names_of).collect()
}

#[test]
fn each_file_of_the_playground_is_served_under_a_strict_policy_unless_switched_off() {
    let (on, off) = (Server::start(), Server::with(&["--no-playground"], &[]));
    let names = names_within(concat!(env!("CARGO_MANIFEST_DIR"), "/../../service/playground").as_ref()).into_iter();
    let assets = names.filter(|name| name.ends_with(".js") || name.ends_with(".css"));
    let pages = ["/", "/docs", "/playground/pieces.svg"].map(String::from);
    for path in assets.map(|name| format!("/playground/{name}")).chain(pages) {
        let response = get(&on, &path);
        assert_eq!(response.status(), 200, "{path}");
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(get(&off, &path).status(), 404, "{path}");
    }
    assert_eq!(get(&off, "/openapi.json").status(), 200);
}

#[test]
fn a_game_that_is_over_has_its_ending_told_and_nobody_to_move() {
    let server = Server::start();
    let fivefold = described(&server, json!({"fen": "startpos", "moves": (["Nf3", "Nf6", "Ng1", "Ng8"].repeat(4))}));
    assert!(fivefold.contains("come up five times") && !fivefold.contains("to move"), "{fivefold}");
    let mate = described(&server, json!({"fen": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"}));
    assert!(mate.contains("White wins by checkmate.") && !mate.contains("to move"), "{mate}");
}
