//! What WritePgn makes of each field, in both forms of its request.

use arbiter_e2e::{Server, Wire, assert_matches};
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

#[test]
fn an_ending_that_the_board_denies_is_refused() {
    let server = Server::start();
    for form in [moves, game] {
        for ending in [
            "ENDING_INSUFFICIENT_MATERIAL",
            "ENDING_DEAD_POSITION",
            "ENDING_THREEFOLD_REPETITION",
            "ENDING_FIVEFOLD_REPETITION",
            "ENDING_FIFTY_MOVES",
            "ENDING_SEVENTY_FIVE_MOVES",
        ] {
            refuses(&server, with(form("startpos", "e4 e5"), json!({"ending": ending})), "ending");
        }
        let rook = |clock| format!("4k3/8/8/8/8/8/8/4K2R w - - {clock} 90");
        for (request, ending) in [
            (form("startpos", &"Nf3 Nf6 Ng1 Ng8 ".repeat(2)), "ENDING_THREEFOLD_REPETITION"),
            // The claim announced Ng8.
            (form("startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), "ENDING_THREEFOLD_REPETITION"),
            (form(&rook(30), ""), "ENDING_THREEFOLD_REPETITION"),
            (form(&rook(99), "Rh2"), "ENDING_FIFTY_MOVES"),
            (form("4k3/8/8/8/8/8/8/4KN2 w - - 0 1", ""), "ENDING_INSUFFICIENT_MATERIAL"),
            (form("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", ""), "ENDING_DEAD_POSITION"),
        ] {
            writes(&server, with(request, json!({"ending": ending})), "[Result \"1/2-1/2\"]");
        }
        refuses(&server, with(form(&rook(99), "Rh2"), json!({"ending": "ENDING_SEVENTY_FIVE_MOVES"})), "ending");
    }
    refuses(
        &server,
        with(moves(ROOK, ""), json!({"ending": "ENDING_TIMEOUT", "result": "OUTCOME_BLACK_WINS"})),
        "result",
    );
}

#[test]
fn only_history_may_win_a_drawn_game() {
    let server = Server::start();
    let dead = "4k3/8/8/8/8/8/8/4KN2 w - - 0 1";
    refuses(&server, with(moves(dead, "Ng3"), json!({"result": "OUTCOME_WHITE_WINS"})), "result");
    refuses(&server, with(moves(dead, "Ng3"), json!({"tags": [{"name": "Result", "value": "1-0"}]})), "tags");
    refuses(
        &server,
        with(moves("startpos", &"Nf3 Nf6 Ng1 Ng8 ".repeat(4)), json!({"result": "OUTCOME_BLACK_WINS"})),
        "result",
    );
    let read = server.post("read-pgn", json!({"pgn": format!("[FEN \"{dead}\"] 1. Ng3 1-0")}));
    writes(&server, json!({"game": read[0]}), "1. Ng3 1-0");
}

#[test]
fn results_dates_and_a_closing_comment_are_taken_as_people_write_them() {
    let server = Server::start();
    for result in ["1-0", "0-1", "1/2-1/2"] {
        let answer = server
            .post("write-pgn", with(moves("startpos", "e4"), json!({"result": result, "closingComment": "By }"})));
        assert!(answer["pgn"].as_str().unwrap().ends_with(&format!("1. e4 {{ By ) }} {result}\n\n")), "{answer}");
    }
    let dated = |date| with(moves("startpos", ""), json!({"tags": [{"name": "Date", "value": date}]}));
    for (given, written) in [
        ("2024-03-09", "2024.03.09"),
        ("2024-03-09T18:30:00Z", "2024.03.09"),
        ("2024/3/9", "2024.03.09"),
        ("2024-03", "2024.03.??"),
        ("09-03-2024", "09-03-2024"),
    ] {
        writes(&server, dated(given), &format!("[Date \"{written}\"]"));
    }
    refuses(&server, with(dated("2024-03-09"), json!({"strict": true})), "tags[0]");
}

#[test]
fn a_repeated_tag_is_written_once_and_said() {
    let server = Server::start();
    let tags = [("White", "A"), ("ECO", "B00"), ("white", "B"), ("ECO", "B00")]
        .map(|(name, value)| json!({"name": name, "value": value}));
    let request = with(moves("startpos", ""), json!({"tags": tags}));
    let answer = server.call_everywhere("write-pgn", &request);
    assert_matches(&answer, &json!({"repairs": [{"kind": "REPEATED_TAG", "field": "tags[2]"}, {"field": "tags[3]"}]}));
    assert!(
        answer["pgn"]
            .as_str()
            .unwrap()
            .ends_with("[White \"A\"]\n[Black \"?\"]\n[Result \"*\"]\n[ECO \"B00\"]\n\n*\n\n")
    );
    refuses(&server, with(request, json!({"strict": true})), "tags[2]");
}

#[test]
fn a_game_comes_back_through_the_wires_as_its_author_wrote_it() {
    let server = Server::start();
    for (result, text) in [
        ("*", "1. e4 ( 1. d4 ) { x } 1... e5 { [%eval 0.2] [%clk 0:05:00] } *"),
        ("*", "1. e4 { a } { [%clk 0:05:00] } 1... e5 { [%clk 0:05:00] b } *"),
        ("*", "1. e4 -- 2. d4 ( 2. -- e5 ) *"),
        ("0-0", "1. f3 e5 2. g4 Qh4# *"),
        ("1/2-0", "1. e4 *"),
        ("+/-", "1-0"),
    ] {
        let tag = format!("[Result \"{result}\"]\n\n");
        let read = server.call_everywhere("read-pgn", &json!({"pgn": format!("{tag}{text}"), "allowNullMoves": true}));
        writes(&server, json!({"game": read[0], "strict": true}), &format!("{tag}{text}\n"));
    }
    refuses(&server, moves("startpos", "e4 --"), "moves[1]");
    writes(&server, with(moves("startpos", "e4 0000 d4"), json!({"allowNullMoves": true})), "1. e4 -- 2. d4 *");
    refuses(&server, game("startpos", "e4 f6 Qh5+ --"), "game.plies[3].move");
}

#[test]
fn annotations_are_data_that_can_be_drawn_and_written() {
    let server = Server::start();
    let commands = "[%eval #-3,20] [%emt 0:00:07] [%csl Re4] [%cal Gg1f3]";
    let mut ply =
        server.call_everywhere("read-pgn", &json!({"pgn": format!("1. e4 {{{commands}}} *")}))[0]["plies"][0].take();
    let data = json!({"evaluation": {"mate": -3, "centipawns": null, "depth": 20}, "elapsedMs": 7000, "marks": ["e4:red"], "arrows": ["g1f3:green"]});
    assert_matches(&ply, &with(data, json!({"comments": [commands]})));
    let picture = server.call(
        Wire::Grpc,
        "board.svg",
        &json!({"fen": ply["fen"], "marks": ply["marks"], "arrows": ply["arrows"]}),
    );
    assert!(
        picture["description"].as_str().is_some_and(|words| words.contains("red") && words.contains("g1")),
        "{picture}"
    );

    ply["comments"] = json!([]);
    let of = |ply: &Value| json!({"game": {"startFen": "startpos", "plies": [ply]}});
    writes(&server, of(&ply), &format!("1. e4 {{ {commands} }} *"));
    refuses(&server, of(&with(ply.clone(), json!({"marks": ["e9"]}))), "game.plies[0].marks[0]");
    refuses(&server, of(&with(ply, json!({"evaluation": {}}))), "game.plies[0].evaluation");
}
