//! The calls that a teaching site makes, on every wire.

use arbiter_e2e::{Server, assert_matches};
use arbiter_rules::FindingCode;
use serde_json::{Value, json};
use strum::VariantArray;

fn codes(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|each| each["code"].as_str().unwrap()).collect()
}

#[test]
fn a_position_is_explained() {
    let request = json!({"fen": "start", "moves": ["e4", "Nf6", "Qh5", "a6"], "square": "h5"});
    let answer = Server::start().call_everywhere("explain-position", &request);
    let expected = json!({
        "code": "PIECE_IN_DANGER", "message": "White's queen on h5 can be taken by Black's knight on f6.",
        "side": "COLOR_WHITE", "warning": true,
        "squares": ["h5", "f6"], "pieces": ["Q", "n"], "moves": ["f6h5"], "points": 9,
    });
    assert_eq!(answer["findings"][0], expected);
    assert_matches(
        &answer,
        &json!({
            "material": {"white": 39, "black": 39}, "state": {"turn": "COLOR_WHITE"}, "repairs": [{"field": "fen"}],
        }),
    );
    assert!(codes(&answer["findings"]).contains(&"SQUARE_ATTACKERS"));
    let answer = Server::start().post("explain-position", json!({"fen": "startpos", "square": "e1"}));
    let castling = answer["findings"].as_array().unwrap().iter().find(|each| each["code"] == "CANNOT_CASTLE");
    assert_matches(castling.unwrap(), &json!({"cause": "CASTLING_BLOCKED", "wing": "kingside", "points": null}));
}

#[test]
fn a_move_is_explained_in_words_figurines_and_local_letters() {
    let server = Server::start();
    let request =
        json!({"fen": "startpos", "moves": ["e4", "e5", "Dh5", "Sc6"], "move": "Dxf7+", "notationLanguage": "de"});
    let answer = server.call_everywhere("explain-move", &request);
    assert_matches(
        &answer,
        &json!({
            "words": "White queen from h5 takes the pawn on f7, check.", "figurineSan": "♕xf7+",
            "move": {"san": "Qxf7+", "localSan": "Dxf7+"},
            "trade": {"gained": 1, "lost": 9, "net": -8, "moves": ["h5f7", "e8f7"]},
            "findings": [{"code": "GIVES_PIECE_AWAY", "warning": true, "points": 8}, {"code": "GIVES_CHECK", "warning": false}],
        }),
    );
    let applied = server.post("apply-move", request);
    for member in ["fen", "state", "move", "repairs"] {
        assert_eq!(answer[member], applied[member], "{member}");
    }
    let quiet = server.call_everywhere("explain-move", &json!({"fen": "startpos", "move": "a3"}));
    assert_matches(&quiet, &json!({"findings": [], "trade": null}));
}

#[test]
fn a_mate_problem_is_solved_and_a_try_refuted() {
    let server = Server::start();
    let request = json!({"fen": "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "move": "Rxa7+"});
    let answer = server.call_everywhere("solve-mate", &request);
    let attempt = json!({"solves": false, "refutation": "b8a7", "mateIn": null, "move": {"uci": "a1a7"}});
    assert_matches(&answer, &json!({"mateIn": 2, "keyMoves": ["a1a6"], "attempt": attempt}));
    let none = server.call_everywhere("solve-mate", &json!({"fen": "startpos", "maxMoves": 3}));
    assert_matches(
        &none,
        &json!({"mateIn": null, "keyMoves": [], "summary": "White cannot force checkmate in 3 moves."}),
    );
    let refusal = server.call_everywhere("solve-mate", &json!({"fen": "startpos", "maxMoves": 21}));
    assert_matches(&refusal, &json!({"error": {"cause": "MATE_TOO_LONG", "field": "maxMoves"}}));
}

#[test]
fn a_mate_past_the_budget_is_undecided() {
    let server = Server::with(&["--search-nodes", "200000"], &[]);
    let answer = server.call_everywhere("solve-mate", &json!({"fen": "startpos", "maxMoves": 20}));
    assert_matches(&answer, &json!({"error": {"reason": "UNDECIDED", "field": "maxMoves"}}));
}

#[test]
fn a_game_is_reviewed_from_moves_or_pgn_as_explain_move_would() {
    let (server, moves) = (Server::start(), ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6", "Ng5", "Qxg5"]);
    let answer = server.call_everywhere("review-game", &json!({"fen": "startpos", "moves": moves}));
    let moment = json!({"ply": 9, "moveNumber": 5, "move": {"san": "Ng5"}, "finding": {"code": "GIVES_PIECE_AWAY"}});
    assert_matches(&answer, &json!({"moments": [moment]}));
    assert_matches(&answer["habits"][4], &json!({"habit": "KEEP_PIECES_SAFE", "kept": false, "broken": [9]}));
    for (ply, text) in moves.iter().enumerate() {
        let alone = server.post("explain-move", json!({"fen": "startpos", "moves": moves[..ply], "move": text}));
        assert_eq!(answer["plies"][ply]["findings"], alone["findings"], "{text}");
    }
    assert_eq!(codes(&answer["plies"][7]["findings"])[0], "EVEN_TRADE");
    let pgn = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Ng5 (5. O-O) Qxg5 *";
    assert_eq!(server.call_everywhere("review-game", &json!({"pgn": pgn})), answer);
}

#[test]
fn a_review_takes_one_legal_game_of_bounded_length() {
    let (server, shuffle) = (Server::start(), ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(251));
    for (request, cause, field) in [
        (json!({"pgn": "1. e4 *", "fen": "startpos"}), "REPEATED_FIELD", "pgn"),
        (json!({"pgn": "1. e4 *\n\n1. d4 *"}), "INVALID_VALUE", "pgn"),
        (json!({"pgn": "1. e4 e5 2. Ke3 *"}), "NOT_HOW_IT_MOVES", "pgn"),
        (
            json!({"fen": "startpos", "moves": shuffle, "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY"}),
            "TOO_MANY_PLIES",
            "moves",
        ),
    ] {
        let answer = server.call_everywhere("review-game", &request);
        assert_matches(&answer, &json!({"error": {"cause": cause, "field": field}}));
    }
}

#[test]
fn bad_input_is_refused_as_the_other_calls_refuse_it() {
    let server = Server::start();
    for request in [
        json!({"fen": "startpos", "move": "Bc4"}),
        json!({"fen": "startpos"}),
        json!({"fen": "startpos", "move": "nf3", "strict": true}),
        json!({"fen": "startpos", "moves": ["f3", "e5", "g4", "Qh4"], "move": "a3"}),
        json!({"fen": "8/8/8/8/8/8/8/N7 w - - 0 1", "move": "Nb3"}),
    ] {
        let answer = server.call_everywhere("explain-move", &request);
        assert!(answer["error"].is_object(), "{request}");
        assert_eq!(answer, server.post("apply-move", request));
    }
    for request in [json!({}), json!({"fen": "startpos", "square": "z9"}), json!({"fen": "startpos", "moves": ["e5"]})]
    {
        let answer = server.call_everywhere("explain-position", &request);
        assert!(answer["error"].is_object(), "{request}");
        assert_eq!(answer, server.post("legal-moves", request));
    }
}

#[test]
fn set_up_mistakes_are_named_whether_or_not_the_fen_is_valid() {
    let server = Server::start();
    for (placement, rights, valid, code) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR", "KQ", false, "KING_AND_QUEEN_SWAPPED"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR", "KQkq", true, "KING_AND_QUEEN_SWAPPED"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR", "-", true, "KING_AND_QUEEN_SWAPPED"),
        ("rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "KQkq", true, "KNIGHT_AND_BISHOP_SWAPPED"),
        ("RP4pr/NP4pn/BP4pb/QP4pq/KP4pk/BP4pb/NP4pn/RP4pr", "-", false, "BOARD_TURNED"),
    ] {
        let fen = format!("{placement} w {rights} - 0 1");
        let answer = server.call_everywhere("validate-fen", &json!({"fen": fen}));
        assert_matches(&answer, &json!({"valid": valid, "remarks": [{"code": code}]}));
        let shuffled = server.post("validate-fen", json!({"fen": fen, "variant": "chess960"}));
        assert!(!codes(&shuffled["remarks"]).contains(&code), "{fen}");
    }
}

#[test]
fn a_lesson_is_played_to_its_end_with_resume() {
    let server = Server::start();
    let mut game = json!({"fen": "8/8/8/p7/P7/8/8/7R w - - 0 1", "variant": "VARIANT_PRACTICE"});
    for (text, told) in [
        ("Rh2", &["TURN_KEPT"][..]),
        ("Rh5", &["TURN_KEPT"]),
        ("Rxa5", &["NO_PIECES_LEFT", "WINS_MATERIAL"]),
        ("Ra8", &[]),
    ] {
        assert_matches(
            &server.call_everywhere("game-status", &game),
            &json!({"state": {"turn": "COLOR_WHITE", "gameOver": false}}),
        );
        let legal = server.call_everywhere("legal-moves", &game);
        assert!(legal["legalMoves"].as_array().unwrap().iter().any(|each| each["san"] == text));
        game["move"] = text.into();
        assert_eq!(codes(&server.call_everywhere("explain-move", &game)["findings"]), told);
        game = server.call_everywhere("apply-move", &game)["resume"].take();
    }
    let answer = server.call_everywhere("explain-position", &game);
    assert_eq!(codes(&answer["findings"]), ["MATERIAL"]);
    assert_eq!(answer["material"], json!({"white": 6, "black": 0}));
}

#[test]
fn a_lone_piece_lesson_opens_with_how_the_piece_moves() {
    let request = json!({"fen": "8/8/8/8/3B4/8/8/8 w", "variant": "VARIANT_PRACTICE", "square": "d4"});
    assert_eq!(codes(&Server::start().post("explain-position", request)["findings"])[0], "PIECE_MOVES");
}

#[test]
fn the_manual_lists_every_code_in_order_and_marks_the_warnings() {
    let (_, table) = include_str!("../../../docs/teaching.md").split_once("## Finding codes").unwrap();
    let rows = table.lines().filter_map(|row| row.strip_prefix("| `")?.split_once("` |"));
    let listed: Vec<(&str, bool)> = rows.map(|(code, rest)| (code, rest.contains("! |"))).collect();
    let all: Vec<(&str, bool)> = FindingCode::VARIANTS.iter().map(|code| (code.into(), code.is_warning())).collect();
    assert_eq!(listed, all);
}
