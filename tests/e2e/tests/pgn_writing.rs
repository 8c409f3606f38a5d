//! What WritePgn makes of each field, in both forms of its request.

use arbiter_e2e::{Server, assert_matches};
use serde_json::{Value, json};

const ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w - - 0 1";
const MATE: &str = "f3 e5 g4 Qh4#";

fn with(mut request: Value, fields: Value) -> Value {
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

fn moves(fen: &str, moves: &str) -> Value {
    json!({"fen": fen, "moves": moves.split_whitespace().collect::<Vec<_>>()})
}

fn game(fen: &str, moves: &str) -> Value {
    let plies: Vec<_> = moves.split_whitespace().map(|san| json!({"move": {"san": san}})).collect();
    json!({"game": {"startFen": fen, "plies": plies}})
}

#[track_caller]
fn writes(server: &Server, request: Value, part: &str) {
    let answer = server.call_everywhere("write-pgn", &request);
    assert!(answer["pgn"].as_str().is_some_and(|pgn| pgn.contains(part)), "no {part:?} in {answer}");
}

#[track_caller]
fn refuses(server: &Server, request: Value, field: &str) {
    assert_matches(&server.call_everywhere("write-pgn", &request), &json!({"error": {"field": field}}));
}

#[test]
fn both_forms_honour_language_variant_and_ending() {
    let server = Server::start();
    for form in [moves, game] {
        let french = with(form(ROOK, "Rf1 Rd8 Th8+"), json!({"notationLanguage": "fr"}));
        writes(&server, french.clone(), "1. Kf1 Kd8 2. Rh8+ *");
        writes(&server, with(french, json!({"localLetters": true})), "1. Rf1 Rd8 2. Th8+ *");
        refuses(&server, with(form(ROOK, ""), json!({"localLetters": true})), "notationLanguage");
        writes(&server, with(form(ROOK, ""), json!({"variant": "VARIANT_CHESS960"})), "[Variant \"Chess960\"]");
        let agreed = with(form(ROOK, "Rf1"), json!({"ending": "ENDING_AGREEMENT"}));
        writes(&server, agreed, "[Termination \"normal\"]\n\n1. Rf1 1/2-1/2");

        let repaired = server.post("write-pgn", with(form(ROOK, "Re1-f1"), json!({"notationLanguage": "fr"})));
        assert!(repaired["repairs"][0]["message"].as_str().unwrap().ends_with("It was read as Rf1."), "{repaired}");
    }
}

#[test]
fn a_game_is_held_to_strict_variant_and_draw_policy() {
    let server = Server::start();
    refuses(&server, with(game("startpos", "nf3"), json!({"strict": true})), "game.plies[0].move.san");
    refuses(&server, with(game("start", ""), json!({"strict": true})), "game.startFen");
    let standard = json!({"startFen": "startpos", "variant": "VARIANT_STANDARD"});
    refuses(&server, json!({"game": standard, "variant": "VARIANT_CHESS960"}), "variant");

    let shuffled = |times| game("startpos", &"Nf3 Nf6 Ng1 Ng8 ".repeat(times));
    let automatic = json!({"drawPolicy": "DRAW_POLICY_AUTOMATIC"});
    writes(&server, with(shuffled(2), automatic.clone()), "Ng8 1/2-1/2");
    refuses(&server, with(shuffled(3), automatic), "game.plies[8].move");
    writes(&server, shuffled(6), "[Result \"*\"]");
}

#[test]
fn a_french_sheet_is_read_and_written_back() {
    let server = Server::start();
    let request = json!({"pgn": format!("[FEN \"{ROOK}\"] 1. Tf1 (1. Re1-f1) *"), "notationLanguage": "fr"});
    let read = server.post("read-pgn", request)[0].take();
    assert!(read["repairs"][0]["message"].as_str().unwrap().ends_with("It was read as Rf1."), "{read}");
    let request = json!({"game": read, "notationLanguage": "fr", "localLetters": true, "strict": true});
    writes(&server, request, "1. Tf1 ( 1. Rf1 ) *");
}

#[test]
fn the_board_gives_a_missing_result_and_refuses_a_false_one() {
    let server = Server::start();
    let read = |pgn: String| json!({"game": server.post("read-pgn", json!({"pgn": pgn}))[0]});
    for request in [game("startpos", MATE), read(MATE.into()), read(format!("[Result \"*\"] {MATE} *"))] {
        writes(&server, request, "Qh4# 0-1");
    }
    refuses(&server, read(format!("{MATE} 1-0")), "game.result");
    for board in [moves("startpos", MATE), moves("7k/8/5KQ1/8/8/8/8/8 b - - 0 60", "")] {
        refuses(&server, with(board.clone(), json!({"result": "OUTCOME_WHITE_WINS"})), "result");
        refuses(&server, with(board.clone(), json!({"result": "OUTCOME_ONGOING"})), "result");
        refuses(&server, with(board.clone(), json!({"tags": [{"name": "Result", "value": "1-0"}]})), "tags");
        refuses(&server, with(board, json!({"ending": "ENDING_TIMEOUT"})), "ending");
    }
}

#[test]
fn a_blitz_game_is_written_with_its_clocks_and_its_ruling() {
    let server = Server::start();
    let blitz = |fields| with(moves("startpos", "e4 e5"), fields);
    let ruling = server.post("adjudicate", blitz(json!({"event": "timeout", "player": "white"})));
    let ended = json!({"clocksMs": [179_000, 900], "ending": ruling["ending"], "result": ruling["outcome"]});
    let text = "[Termination \"time forfeit\"]\n\n1. e4 { [%clk 0:02:59] } 1... e5 { [%clk 0:00:00.9] } 0-1";
    writes(&server, blitz(ended), text);
    for (fields, field) in [
        (json!({"clocksMs": [1]}), "clocksMs"),
        (json!({"ending": "ENDING_RESIGNATION"}), "result"),
        (json!({"ending": "ENDING_CHECKMATE"}), "ending"),
        (json!({"ending": "ENDING_AGREEMENT", "result": "OUTCOME_WHITE_WINS"}), "ending"),
        (json!({"ending": "ENDING_AGREEMENT", "tags": [{"name": "Termination", "value": "abandoned"}]}), "ending"),
    ] {
        refuses(&server, blitz(fields), field);
    }
    refuses(&server, with(game("startpos", "e4"), json!({"clocksMs": [1]})), "game");
}
