//! The calls about a game, on every wire.

use arbiter_e2e::{Server, Wire, assert_matches};
use arbiter_oracles::{RecordedGame, random_game, random_start, real_games, recorded_games};
use arbiter_rules::{Position, Variant};
use serde_json::{Value, json};

fn check(call: &str, scenarios: &[(Value, Value)]) {
    let server = Server::start();
    for (request, expected) in scenarios {
        assert_matches(&server.call_everywhere(call, request), expected);
    }
}

fn error(reason: &str, cause: &str, field: &str) -> Value {
    json!({"error": {"reason": reason, "cause": cause, "field": field}})
}

#[test]
fn legal_moves() {
    let knight =
        json!({"uci": "g1f3", "san": "Nf3", "from": "g1", "to": "f3", "piece": "PIECE_KNIGHT", "localSan": "Sf3"});
    check(
        "legal-moves",
        &[
            (
                json!({"fen": "startpos", "square": "G1", "notationLanguage": "de"}),
                json!({"legalMoves": [knight, {"uci": "g1h3"}]}),
            ),
            (json!({"fen": "startpos", "square": "e7"}), json!({"legalMoves": [], "state": {"gameOver": false}})),
            (
                json!({"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 150 200"}),
                json!({"legalMoves": [], "state": {"ending": "ENDING_SEVENTY_FIVE_MOVES", "outcome": "OUTCOME_DRAW"}}),
            ),
            (json!({"fen": "startpos", "square": "z9"}), error("INVALID_REQUEST", "UNKNOWN_SQUARE", "square")),
            (
                json!({"fen": "startpos", "notationLanguage": "xx"}),
                error("INVALID_REQUEST", "UNKNOWN_LANGUAGE", "notationLanguage"),
            ),
            (json!({}), error("INVALID_FEN", "EMPTY_FEN", "fen")),
        ],
    );
}

#[test]
fn apply_move() {
    let pinned = json!({"error": {
        "code": 400, "status": "INVALID_ARGUMENT", "reason": "ILLEGAL_MOVE", "cause": "PIECE_PINNED", "field": "move",
        "squares": ["c6", "b5", "e8"], "pieces": ["n", "B", "k"], "candidates": [],
    }});
    let mate = ["f3", "e5", "g4", "Qh4#"];
    check(
        "apply-move",
        &[
            (
                json!({"fen": "startpos", "moves": ["e4", "e5", "Nf3", "Nc6", "Bb5", "d6", "d4"], "move": "Nxd4"}),
                pinned,
            ),
            (
                json!({"fen": "startpos", "moves": ["e4", "f6"], "move": "Qh5+", "includeReplies": true, "strict": true}),
                json!({"replies": {"legalMoves": [{"san": "g6"}]}, "state": {"checkers": ["h5"]}, "repairs": []}),
            ),
            (
                json!({"fen": "start", "moves": ["e4", "nf6", "nc3"], "move": "e7-e5"}),
                json!({"repairs": [
                    {"field": "fen", "kind": "START_ALIAS"},
                    {"field": "moves[1]", "kind": "LETTER_CASE", "message": "A letter is in the wrong case. It was read as Nf6."},
                    {"field": "move", "kind": "LONG_ALGEBRAIC"},
                ]}),
            ),
            (json!({"fen": "start", "move": "e4", "strict": true}), error("INVALID_FEN", "FEN_NEEDS_REPAIR", "fen")),
            (
                json!({"fen": "startpos", "move": "E4", "strict": true}),
                error("UNREADABLE_MOVE", "MOVE_NEEDS_REPAIR", "move"),
            ),
            (json!({"fen": "startpos"}), error("UNREADABLE_MOVE", "NOT_A_MOVE", "move")),
            (
                json!({"fen": "startpos", "move": "e4", "player": "COLOR_BLACK"}),
                error("ILLEGAL_MOVE", "NOT_YOUR_TURN", "player"),
            ),
            (
                json!({"fen": "startpos", "moves": mate, "move": "a6", "player": "COLOR_BLACK"}),
                json!({"error": {"reason": "GAME_OVER", "cause": "CHECKMATE", "status": "FAILED_PRECONDITION"}}),
            ),
        ],
    );
}

#[test]
fn game_status() {
    let plies = json!([
        {"move": {"uci": "e2e4"}, "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
        {"move": {"san": "d5"}},
        {"move": {"san": "exd5", "captured": "PIECE_PAWN"}},
    ]);
    check(
        "game-status",
        &[
            (
                json!({"fen": "startpos", "moves": ["e4", "d7d5", "exd5"], "includeHistory": true}),
                json!({"history": {"plies": plies}}),
            ),
            (
                json!({"fen": "startpos"}),
                json!({"history": null, "state": {"summary": "White to move.", "ending": null}}),
            ),
        ],
    );
}

#[test]
fn validate_fen() {
    let problems = json!([
        {"reason": "INVALID_FEN", "cause": "INVALID_TURN", "part": "TURN"},
        {"reason": "ILLEGAL_POSITION", "cause": "PAWN_ON_BACK_RANK", "part": "PLACEMENT", "squares": ["a8"], "pieces": ["P"]},
    ]);
    check(
        "validate-fen",
        &[
            (
                json!({"fen": "P3k3/8/8/8/8/8/8/4K3 x - - 0 1"}),
                json!({"valid": false, "fen": "", "problems": problems}),
            ),
            (
                json!({"fen": "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -"}),
                json!({"valid": true, "remarks": [{"code": "TOO_MANY_PAWNS"}], "repairs": [{"kind": "MISSING_COUNTERS"}]}),
            ),
            (
                json!({"fen": "start", "strict": true}),
                json!({"valid": false, "problems": [{"cause": "FEN_NEEDS_REPAIR"}]}),
            ),
            (json!({"fen": "8".repeat(1025)}), error("LIMIT_EXCEEDED", "FEN_TOO_LONG", "fen")),
        ],
    );
}

#[test]
fn start_position() {
    let first = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    check(
        "start-position",
        &[
            (json!({}), json!({"variant": "VARIANT_STANDARD", "number": 518})),
            (json!({"number": 0}), json!({"fen": first, "variant": "VARIANT_CHESS960", "number": 0})),
            (json!({"number": 960}), error("INVALID_REQUEST", "UNKNOWN_START_POSITION", "number")),
            (json!({"variant": "VARIANT_CHESS960"}), error("INVALID_REQUEST", "MISSING_FIELD", "number")),
            (json!({"variant": "VARIANT_STANDARD", "number": 3}), error("INVALID_REQUEST", "INVALID_VALUE", "number")),
        ],
    );
}

/// Plays a game move by move through `resume`, and checks each answer against the game sent whole.
fn replay(server: &Server, wire: Wire, game: &RecordedGame, variant: &str) {
    let start = json!({"fen": game.fen.as_deref().unwrap_or("startpos"), "variant": variant, "drawPolicy": "DRAW_POLICY_CLAIMS_ONLY"});
    let (mut request, mut answers) = (start.clone(), Vec::new());
    for text in &game.moves {
        request["move"] = text.as_str().into();
        let answer = server.call(wire, "apply-move", &request);
        assert_eq!(answer["error"], Value::Null, "{request}");
        request = answer["resume"].clone();
        answers.push(answer);
    }
    request = start;
    (request["moves"], request["includeHistory"]) = (game.moves.clone().into(), true.into());
    let whole = server.call(wire, "game-status", &request);
    let plies: Vec<Value> =
        answers.iter().map(|answer| json!({"move": answer["move"], "fen": answer["fen"]})).collect();
    assert_matches(&whole["history"]["plies"], &plies.into());
    assert!(answers.last().is_none_or(|last| last["state"] == whole["state"]));
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn real_games_are_played_move_by_move() {
    let server = Server::start();
    let every: usize = std::env::var("ARBITER_EVERY_GAME").map_or(80, |every| every.parse().unwrap());
    for (games, variant) in
        [(real_games(), "VARIANT_STANDARD"), (recorded_games("pgn/chess960/chess960.pgn"), "VARIANT_CHESS960")]
    {
        assert!(games.len() > 50);
        for game in games.iter().step_by(every) {
            replay(&server, Wire::Grpc, game, variant);
            replay(&server, Wire::Post, game, variant);
        }
    }
}

#[test]
fn every_wire_lists_the_same_moves_as_the_rules() {
    let (server, mut random) = (Server::start(), fastrand::Rng::with_seed(1));
    for _ in 0..4 {
        let start: Position = random_start(&mut random);
        let variant = if start.variant() == Variant::Chess960 { "VARIANT_CHESS960" } else { "VARIANT_STANDARD" };
        for (position, _) in random_game(&mut random, start, 150).into_iter().step_by(5) {
            let mut moves = Vec::new();
            position
                .legal_moves()
                .for_each_notated(|each| moves.push(json!({"uci": each.played.to_string(), "san": each.san.as_str()})));
            let answer =
                server.call_everywhere("legal-moves", &json!({"fen": position.to_string(), "variant": variant}));
            assert_matches(&answer, &json!({"fen": position.to_string(), "legalMoves": moves}));
        }
    }
}
