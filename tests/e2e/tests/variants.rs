//! The other games, on every wire.

use arbiter_e2e::{Server, assert_matches};
use serde_json::json;

#[test]
fn answers_carry_what_a_board_needs() {
    let server = Server::start();
    let play = |variant, moves: &[&str], last| {
        let request = json!({"fen": "startpos", "variant": variant, "moves": moves, "move": last});
        server.call_everywhere("apply-move", &request)
    };
    assert_matches(
        &play("VARIANT_CRAZYHOUSE", &["e4", "d5", "exd5", "Qxd5"], "@e4"),
        &json!({
            "move": {"uci": "P@e4", "san": "@e4", "from": "", "to": "e4", "dropped": "PIECE_PAWN"},
            "state": {"pockets": {"white": [], "black": ["PIECE_PAWN"]}},
            "resume": {"moves": ["e2e4", "d7d5", "e4d5", "d8d5", "P@e4"], "variant": "VARIANT_CRAZYHOUSE"},
        }),
    );
    assert_matches(
        &play("VARIANT_ATOMIC", &["Nf3", "a6", "Ng5", "a5"], "Nxf7"),
        &json!({
            "move": {"san": "Nxf7#", "givesMate": false, "explosion": {"squares": ["f7", "e8", "f8", "g8"]}},
            "state": {"outcome": "OUTCOME_WHITE_WINS", "ending": "ENDING_KING_EXPLODED", "pockets": null},
        }),
    );
    assert_matches(
        &play("VARIANT_THREE_CHECK", &["e4", "d5"], "Bb5+"),
        &json!({"state": {"checksLeft": {"white": 2, "black": 3}}}),
    );
    assert_matches(
        &play("VARIANT_ANTICHESS", &["e4", "d5"], "Nf3"),
        &json!({"error": {"cause": "CAPTURE_REQUIRED", "candidates": ["e4d5"]}}),
    );
}

#[test]
fn every_game_has_its_own_set_up_in_every_call() {
    let server = Server::start();
    let games = [
        "VARIANT_CRAZYHOUSE",
        "VARIANT_ATOMIC",
        "VARIANT_ANTICHESS",
        "VARIANT_HORDE",
        "VARIANT_KING_OF_THE_HILL",
        "VARIANT_THREE_CHECK",
        "VARIANT_RACING_KINGS",
    ];
    for (variant, moves) in games.into_iter().zip([20, 20, 20, 8, 20, 20, 21]) {
        let fen = &server.call_everywhere("start-position", &json!({"variant": variant}))["fen"];
        let game = json!({"fen": "startpos", "variant": variant});
        assert_eq!(server.post("legal-moves", game.clone())["legalMoves"].as_array().unwrap().len(), moves);
        for call in ["game-status", "validate-fen"] {
            assert_eq!(&server.call_everywhere(call, &game)["fen"], fen, "{call} of {variant}");
        }
        let flag = json!({"fen": fen, "variant": variant, "event": "timeout", "player": "white", "strict": true});
        assert_matches(&server.post("adjudicate", flag), &json!({"outcome": "OUTCOME_BLACK_WINS", "article": ""}));
    }
}

#[test]
fn the_explain_calls_say_only_what_holds_in_that_game() {
    let server = Server::start();
    // In orthodox chess this hangs the bishop.
    let offer = json!({"fen": "startpos", "variant": "VARIANT_ANTICHESS", "moves": ["e3", "b6"], "move": "Ba6"});
    assert_matches(&server.call_everywhere("explain-move", &offer), &json!({"findings": [], "trade": null}));
    let mate = json!({"fen": "7k/6pp/8/8/8/8/8/K7[R] w - - 0 1", "variant": "VARIANT_CRAZYHOUSE", "move": "R@a8"});
    assert_matches(
        &server.post("explain-move", mate),
        &json!({"words": "White drops a rook on a8, checkmate.", "findings": [{"code": "GIVES_MATE"}]}),
    );
    let game = json!({"fen": "startpos", "variant": "VARIANT_HORDE"});
    assert_matches(&server.post("explain-position", game.clone()), &json!({"findings": [], "material": null}));
    assert_eq!(server.post("solve-mate", game)["error"]["cause"], "ORTHODOX_ONLY");
}
