//! What the backend of an app needs, on every wire.

use arbiter_e2e::{Server, assert_matches};
use arbiter_proto::{ROUTES, v1};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

const OCCUPIED_AFTER_E4: &str = "xxxxxxxx/xxxxxxxx/8/8/4x3/8/xxxx1xxx/xxxxxxxx";

fn game(fen: &str, moves: &str, mut more: Value) -> Value {
    (more["fen"], more["moves"]) = (fen.into(), moves.split_whitespace().collect());
    more
}

fn premoves(server: &Server, request: Value) -> Vec<String> {
    serde_json::from_value(server.call_everywhere("premoves", &request)["premoves"].take()).unwrap()
}

/// Each line in SAN.
fn lines(answer: &Value) -> Vec<String> {
    let san = |each: &Value| each["san"].as_str().unwrap().to_owned();
    let line = |line: &Value| Vec::from_iter(line["moves"].as_array().unwrap().iter().map(san)).join(" ");
    answer["lines"].as_array().unwrap_or_else(|| panic!("{answer}")).iter().map(line).collect()
}

#[test]
fn a_recapture_is_a_premove_only_where_a_piece_can_be_taken() {
    let server = Server::start();
    let black = premoves(&server, game("startpos", "e4 d5", json!({})));
    let has = |uci: &str| black.iter().any(|each| each == uci);
    assert!(has("d8d5") && !has("d8d4") && !has("e8e7") && !has("a7b6"), "{black:?}");
    assert_eq!(server.post("premoves", json!({"fen": "startpos"}))["player"], "COLOR_BLACK");
}

#[test]
fn a_move_that_ends_the_game_has_no_premove_after_it() {
    let server = Server::start();
    // White's only move is Kg1.
    let fen = |clock| format!("6k1/8/8/8/8/8/r7/7K w - - {clock} 90");
    assert!(!premoves(&server, json!({"fen": fen(148)})).is_empty());
    assert!(premoves(&server, json!({"fen": fen(149)})).is_empty());
    assert!(!premoves(&server, json!({"fen": fen(149), "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY"})).is_empty());
    // The position after it has stood twice.
    let repeating =
        |policy| game("6k1/8/8/8/8/8/r7/6K1 b - - 0 90", "Kh8 Kh1 Kg8 Kg1 Kh8 Kh1 Kg8", json!({"drawPolicy": policy}));
    assert!(premoves(&server, repeating("DRAW_POLICY_AUTOMATIC")).is_empty());
    assert!(!premoves(&server, repeating("DRAW_POLICY_FIDE")).is_empty());
    assert!(premoves(&server, game("startpos", "f3 e5 g4 Qh4", json!({}))).is_empty());
    // White moves again and again.
    assert!(premoves(&server, json!({"fen": "8/8/8/8/8/8/8/R7 w - - 0 1", "variant": "VARIANT_PRACTICE"})).is_empty());
}

#[test]
fn a_board_is_read_as_pieces_or_as_occupied_squares() {
    let server = Server::start();
    let find = |moves, seen| lines(&server.call_everywhere("find-moves", &game("startpos", moves, seen)));
    assert_eq!(find("", json!({"placement": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR"})), ["e4 e5"]);
    assert_eq!(
        find("", json!({"placement": " rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\n"})),
        ["e4"]
    );
    for placeholder in ["x", "X", "?", "*"] {
        assert_eq!(find("", json!({"placement": OCCUPIED_AFTER_E4.replace('x', placeholder)})), ["e4"]);
    }
    assert_eq!(find("e4", json!({"placement": OCCUPIED_AFTER_E4})), [""]);

    // The pawn has left e4, and only the pieces can tell what it took.
    let fork = json!({"fen": "4k3/8/8/3p1p2/4P3/8/8/4K3 w - - 0 1", "occupied": ["e1", "E8", "d5", "f5"]});
    assert_eq!(lines(&server.call_everywhere("find-moves", &fork)), ["exd5", "exf5"]);

    let swap = json!({"fen": "4k3/8/8/8/8/8/8/5KR1 w K - 0 1", "variant": "chess960", "occupied": ["f1", "g1", "e8"]});
    assert_eq!(lines(&server.post("find-moves", swap)), ["", "O-O"]);
    for placement in ["4k3/8/8/8/4N3/8/8/Q~3K3[]", "4k3/8/8/8/4N3/8/8/Q3K3/p"] {
        let drop =
            json!({"fen": "4k3/8/8/8/8/8/8/Q~3K3[N] w - - 0 9", "variant": "crazyhouse", "placement": placement});
        assert_eq!(lines(&server.post("find-moves", drop)), ["N@e4"]);
    }
}

#[test]
fn a_board_that_fits_no_move_is_told_what_to_put_back() {
    let server = Server::start();
    let find = |moves, placement| {
        server.call_everywhere("find-moves", &game("startpos", moves, json!({"placement": placement})))
    };
    assert_matches(
        &find("", "xxxxxxxx/xxxxxxxx/8/8/2x5/8/xxxxxxxx/xxxxx1xx"),
        &json!({
            "lines": [],
            "summary": "No legal move leads to this board, and no two moves in a row do.",
            "differences": [
                {"square": "f1", "expected": "B", "found": "", "message": "Put a white bishop on f1."},
                {"square": "c4", "expected": "", "found": "x", "message": "Take the piece off c4."},
            ],
            "illegalMove": {"cause": "PATH_BLOCKED", "field": "placement"},
        }),
    );
    assert_matches(
        &find("", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR"),
        &json!({
            "differences": [{"found": "K", "message": "Replace the piece on d1 with a white queen."}, {"found": "Q"}],
            "illegalMove": null,
        }),
    );
    assert_eq!(find("f3 e5 g4 Qh4", "startpos")["summary"], "The game is over. Black wins by checkmate.");
    let unpromoted = json!({"fen": "4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "placement": "P3k3/8/8/8/8/8/8/4K3"});
    assert_eq!(server.post("find-moves", unpromoted)["illegalMove"]["reason"], "PROMOTION_REQUIRED");
}

#[test]
fn a_board_that_cannot_be_read_is_refused_by_field() {
    let server = Server::start();
    for (seen, cause, field) in [
        (json!({}), "MISSING_FIELD", "placement"),
        (json!({"placement": "start", "occupied": ["e4"]}), "INVALID_VALUE", "occupied"),
        (json!({"occupied": ["e4", "e9"]}), "UNKNOWN_SQUARE", "occupied[1]"),
        (json!({"placement": " "}), "WRONG_RANK_COUNT", "placement"),
        (json!({"placement": "8/8/8/8/8/8/8/xxxxxxxz"}), "UNKNOWN_PIECE", "placement"),
        (json!({"placement": "x".repeat(2000)}), "FEN_TOO_LONG", "placement"),
    ] {
        let answer = server.call_everywhere("find-moves", &game("startpos", "", seen));
        assert_matches(&answer, &json!({"error": {"cause": cause, "field": field}}));
    }
    let short = server.post("find-moves", json!({"fen": "startpos", "placement": "8/8/8/8/8/8/8/xxx"}));
    assert!(short["error"]["message"].as_str().unwrap().contains("\"xxx\""), "{short}");
}

#[test]
fn the_opening_is_the_last_named_position_however_it_was_reached() {
    let server = Server::start();
    let asked = json!({"includeOpening": true});
    let opening = |moves, more| server.call_everywhere("game-status", &game("startpos", moves, more))["opening"].take();
    let ruy_lopez = |ply| json!({"eco": "C60", "name": "Ruy Lopez", "ply": ply});
    assert_eq!(opening("e4 e5 Nf3 Nc6 Bb5 h5 a3", asked.clone()), ruy_lopez(5));
    assert_eq!(opening("Nf3 Nc6 e3 e6 e4 e5 Bb5", asked.clone()), ruy_lopez(7));
    assert_eq!(opening("", asked.clone()), Value::Null);
    assert_eq!(opening("e4", json!({})), Value::Null);
    assert_eq!(opening("e4 c5", json!({"includeOpening": true, "variant": "VARIANT_THREE_CHECK"}))["eco"], "B20");
    assert_eq!(opening("e4 c5", json!({"includeOpening": true, "variant": "VARIANT_ATOMIC"})), Value::Null);

    for omit in [false, true] {
        let pgn = "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4) h5 *\n\n*";
        let games = server.call_everywhere("read-pgn", &json!({"pgn": pgn, "includeOpening": true, "omitPlies": omit}));
        assert_matches(&games, &json!([{"opening": ruy_lopez(5)}, {"opening": null}]));
        assert_eq!(games[0]["plies"].as_array().unwrap().len(), if omit { 0 } else { 6 });
    }

    let mut next = server.post("apply-move", game("startpos", "e4 e5 Nf3", json!({"move": "Nc6"})))["resume"].take();
    (next["move"], next["includeOpening"]) = ("Bb5".into(), true.into());
    assert_eq!(server.call_everywhere("apply-move", &next)["opening"], ruy_lopez(5));
}

#[test]
fn one_call_restores_a_game() {
    let server = Server::start();
    let played = server.post("apply-move", game("startpos", "e4 d5", json!({"move": "Bb5+", "includeReplies": true})));
    let everything = json!({"includeHistory": true, "includeReplies": true, "includePositionKey": true});
    let restored = server.call_everywhere("game-status", &game("startpos", "e4 d5 Bb5+", everything));
    for member in ["fen", "state", "replies", "resume"] {
        assert_eq!(restored[member], played[member], "{member}");
    }
    let ply = |side, number| json!({"side": side, "moveNumber": number});
    let plies = json!([ply("COLOR_WHITE", 1), ply("COLOR_BLACK", 1), ply("COLOR_WHITE", 2)]);
    assert_matches(&restored["history"]["plies"], &plies);
    assert_matches(&server.post("read-pgn", json!({"pgn": "1. e4 d5 2. Bb5+ *"}))[0]["plies"], &plies);
    assert_eq!(restored["lastMove"], played["move"]);
    assert_eq!(restored["positionKey"], "rnbqkbnr/ppp1pppp/8/1B1p4/4P3/8/PPPP1PPP/RNBQK1NR b KQkq -");
    assert_matches(&restored["state"], &json!({"checkedKing": "e8", "result": null}));
    assert_matches(&played, &json!({"opening": null, "material": null, "positionKey": null}));
}

#[test]
fn a_promoted_pawn_is_not_lost() {
    let server = Server::start();
    let moves = "e4 d5 exd5 c6 dxc6 Qd4 cxb7 Qg4 a3 Qxd1+ Kxd1 e6";
    let answer = server
        .call_everywhere("apply-move", &game("startpos", moves, json!({"move": "bxa8=Q", "includeMaterial": true})));
    let black = json!({"points": 22, "lost": ["PIECE_QUEEN", "PIECE_ROOK", "PIECE_PAWN", "PIECE_PAWN", "PIECE_PAWN"]});
    assert_eq!(
        answer["material"],
        json!({"white": {"points": 38, "lost": ["PIECE_QUEEN"]}, "black": black, "lostIsExact": true})
    );

    let from_fen = server.post("game-status", json!({"fen": answer["fen"], "includeMaterial": true}));
    assert_eq!(
        from_fen["material"],
        json!({"white": {"points": 38, "lost": ["PIECE_PAWN"]}, "black": black, "lostIsExact": false})
    );
}

#[test]
fn a_ruling_gives_one_state_to_store() {
    let server = Server::start();
    let rule = |moves, event| {
        server.call_everywhere("adjudicate", &game("startpos", moves, json!({"event": event, "player": "COLOR_WHITE"})))
    };
    let resigned = rule("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "EVENT_RESIGNATION");
    assert_matches(&resigned["state"], &json!({"gameOver": false, "drawClaims": [{}]}));
    assert_matches(
        &resigned["stateAfter"],
        &json!({
            "gameOver": true, "outcome": "OUTCOME_BLACK_WINS", "ending": "ENDING_RESIGNATION", "result": "0-1",
            "summary": "Black wins: White resigned.", "drawClaims": [],
        }),
    );
    for (moves, event) in [("e4 e5", "EVENT_DRAW_CLAIM"), ("f3 e5 g4 Qh4", "EVENT_TIMEOUT")] {
        let ruling = rule(moves, event);
        assert_eq!(ruling["stateAfter"], ruling["state"]);
    }
}

#[test]
fn us_chess_asks_for_a_forced_win() {
    let flag =
        |fen| json!({"fen": fen, "event": "EVENT_TIMEOUT", "player": "COLOR_BLACK", "mateTest": "MATE_TEST_US_CHESS"});
    let (forced, possible) = (flag("8/8/8/8/8/p7/2K5/k1N5 b - - 0 60"), flag("8/8/2k5/6r1/8/8/1N6/4K3 b - - 0 60"));
    let server = Server::start();
    assert_matches(
        &server.call_everywhere("adjudicate", &forced),
        &json!({"outcome": "OUTCOME_WHITE_WINS", "article": "14E2", "forcedMate": ["a3a2", "c1b3"], "helpmate": []}),
    );
    assert_matches(
        &server.post("adjudicate", possible.clone()),
        &json!({"outcome": "OUTCOME_DRAW", "article": "14E2"}),
    );
    let hasty = Server::with(&["--search-nodes", "10000"], &[]);
    assert_eq!(hasty.post("adjudicate", possible)["error"]["reason"], "UNDECIDED");
}

#[test]
fn a_batch_takes_every_call_that_has_one_answer() {
    let server = Server::start();
    let routes = ROUTES.iter().map(|route| (route.grpc_path.rsplit('/').next().unwrap(), route));
    let (mut calls, mut expected) = (Vec::new(), Vec::new());
    for (method, route) in routes.filter(|(method, _)| !matches!(*method, "Batch" | "Stream" | "ReadPgn")) {
        let request = match method {
            "ApplyMove" | "ExplainMove" => json!({"fen": "startpos", "move": "e4"}),
            "FindMoves" => json!({"fen": "startpos", "placement": OCCUPIED_AFTER_E4}),
            // This needs the long search.
            "Adjudicate" => {
                json!({"fen": "8/8/2k5/6p1/8/8/1B6/4K3 b - - 0 60", "event": "EVENT_TIMEOUT", "player": "COLOR_BLACK"})
            }
            "SolveMate" => json!({"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "maxMoves": 1}),
            "StartPosition" => json!({}),
            _ => json!({"fen": "startpos"}),
        };
        let name = heck::AsLowerCamelCase(method).to_string();
        let alone = server.call(arbiter_e2e::Wire::Grpc, route.rest_path.trim_start_matches("/v1/"), &request);
        expected.push(json!({&name: alone}));
        calls.push(json!({name: request}));
    }
    assert!(calls.len() >= 14);
    assert_eq!(server.call_everywhere("batch", &json!({"calls": calls}))["answers"], json!(expected));
}

#[test]
fn calls_within_a_batch_or_a_stream_are_counted_once_each() {
    let server = Server::start();
    let play = |text| json!({"applyMove": {"fen": "startpos", "move": text}});
    // This needs the long search, for which the batch is answered a second time.
    let flag = game(
        "8/8/2k5/6r1/8/8/1N6/4K3 b - - 0 60",
        "",
        json!({"event": "timeout", "player": "black", "mateTest": "us_chess"}),
    );
    server.post("batch", json!({"calls": [play("e5"), play("e5"), play("e4"), {"adjudicate": flag}, play("e5"), {}]}));
    let illegal = v1::ApplyMoveRequest { fen: "startpos".into(), r#move: "e5".into(), ..Default::default() };
    let request = v1::StreamRequest { call: Some(v1::Call { kind: Some(v1::call::Kind::ApplyMove(illegal)) }) };
    let answers = server.block_on(server.grpc().stream(stream::iter([request]))).unwrap().into_inner();
    assert_eq!(server.block_on(answers.count()), 1);

    let inner = |labels: &[&str]| server.metric("arbiter_inner_calls_total", labels);
    assert_eq!((inner(&["ApplyMove"]), inner(&["ApplyMove", "ILLEGAL_MOVE"])), (5.0, 4.0));
    assert_eq!((inner(&["Adjudicate"]), inner(&["_OTHER", "INVALID_REQUEST"])), (1.0, 1.0));
    assert_eq!(server.metric("arbiter_refusals_total", &["ILLEGAL_MOVE"]), 4.0);
}
