//! Adjudicate on every wire, and what its long searches do to the server.

use std::time::Duration;

use arbiter_e2e::{Server, assert_matches, eventually};
use arbiter_proto::v1::{AdjudicateRequest, Color, Event};
use serde_json::{Value, json};
use tonic::Code;

/// No budget is enough to settle whether White can mate here.
const ENDLESS: &str = "2B1B3/1B1B3B/5k2/2b5/2B5/2p1p1p1/2PpP1P1/1B1K3n b - - 0 1";
/// White cannot mate here either. That takes a long search, but one that ends.
const HARD: &str = "k7/8/8/8/2B5/2p1p1p1/2PpP1P1/1B1K3n b - - 0 1";
const WITHOUT_LIMIT: [&str; 4] = ["--workers", "1", "--search-nodes", "1000000000000"];

fn black_flag_falls(fen: &str) -> Value {
    json!({"fen": fen, "event": "EVENT_TIMEOUT", "player": "COLOR_BLACK"})
}

fn endless_request() -> AdjudicateRequest {
    let (event, player) = (Event::Timeout.into(), Color::Black.into());
    AdjudicateRequest { fen: ENDLESS.into(), event, player, ..Default::default() }
}

#[test]
fn each_event_gets_its_ruling() {
    let server = Server::start();
    let nearly_threefold = ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"];
    let last_queen = "kQ6/8/8/7p/8/8/8/5K2 b - - 0 1";
    for (request, expected) in [
        (
            black_flag_falls(last_queen),
            json!({"outcome": "OUTCOME_DRAW", "ending": "ENDING_TIMEOUT", "article": "6.9", "helpmate": [],
                   "state": {"gameOver": false}}),
        ),
        (
            json!({"fen": last_queen, "event": "EVENT_RESIGNATION", "player": "COLOR_BLACK", "mateTest": "MATE_TEST_MATERIAL"}),
            json!({"outcome": "OUTCOME_WHITE_WINS", "ending": "ENDING_RESIGNATION", "article": "5.1.2", "helpmate": []}),
        ),
        (
            json!({"fen": "startpos", "moves": nearly_threefold, "event": "EVENT_DRAW_CLAIM", "move": "ng8"}),
            json!({"outcome": "OUTCOME_DRAW", "ending": "ENDING_THREEFOLD_REPETITION", "article": "9.2",
                   "repairs": [{"field": "move"}], "state": {"occurrences": 3}}),
        ),
        (
            json!({"fen": "startpos", "event": "EVENT_DRAW_CLAIM", "move": "e4"}),
            json!({"outcome": "OUTCOME_ONGOING", "ending": null,
                   "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"}),
        ),
        (
            json!({"fen": "startpos", "moves": ["e4", "e5"], "event": "EVENT_DRAW_AGREEMENT"}),
            json!({"outcome": "OUTCOME_DRAW", "ending": "ENDING_AGREEMENT", "article": "5.2.3"}),
        ),
        (
            json!({"fen": "startpos", "moves": ["f3", "e5", "g4", "Qh4"], "event": "EVENT_DRAW_CLAIM", "move": "a3"}),
            json!({"outcome": "OUTCOME_BLACK_WINS", "ending": "ENDING_CHECKMATE", "article": "5.1.1"}),
        ),
    ] {
        assert_matches(&server.call_everywhere("adjudicate", &request), &expected);
    }
}

#[test]
fn a_refusal_names_its_field() {
    let (server, claim) = (Server::start(), "EVENT_DRAW_CLAIM");
    for (request, reason, field) in [
        (json!({"fen": "startpos"}), "INVALID_REQUEST", "event"),
        (json!({"fen": "startpos", "event": "EVENT_TIMEOUT"}), "INVALID_REQUEST", "player"),
        (json!({"fen": "startpos", "event": "EVENT_DRAW_AGREEMENT", "move": "e4"}), "INVALID_REQUEST", "move"),
        (json!({"fen": "startpos", "event": claim, "move": "e5"}), "ILLEGAL_MOVE", "move"),
        (json!({"fen": "startpos", "event": claim, "move": "e5", "player": "COLOR_BLACK"}), "ILLEGAL_MOVE", "player"),
        (json!({"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 20 60", "event": claim}), "HISTORY_REQUIRED", "moves"),
    ] {
        let expected = json!({"error": {"reason": reason, "field": field}});
        assert_matches(&server.call_everywhere("adjudicate", &request), &expected);
    }
}

#[test]
fn the_helpmate_replays_to_checkmate() {
    let server = Server::start();
    for (fen, variant) in [
        ("8/8/2k5/6p1/8/8/1B6/4K3 w - - 0 1", "VARIANT_STANDARD"),
        // White's only move is to castle.
        ("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB w G - 0 1", "VARIANT_CHESS960"),
    ] {
        let mut request = black_flag_falls(fen);
        request["variant"] = variant.into();
        let ruling = server.call_everywhere("adjudicate", &request);
        let end = server.post("game-status", json!({"fen": fen, "variant": variant, "moves": ruling["helpmate"]}));
        assert_matches(&end, &json!({"state": {"ending": "ENDING_CHECKMATE", "outcome": "OUTCOME_WHITE_WINS"}}));
    }
}

#[test]
fn the_budget_is_a_setting() {
    let mut request = black_flag_falls(HARD);
    assert_eq!(Server::start().call_everywhere("adjudicate", &request)["outcome"], "OUTCOME_DRAW");
    let frugal = Server::with(&[], &[("ARBITER_SEARCH_NODES", "5000")]);
    let undecided = json!({"error": {"reason": "UNDECIDED", "status": "FAILED_PRECONDITION", "field": "mateTest"}});
    assert_matches(&frugal.call_everywhere("adjudicate", &request), &undecided);
    request["mateTest"] = "MATE_TEST_MATERIAL".into();
    assert_eq!(frugal.call_everywhere("adjudicate", &request)["outcome"], "OUTCOME_WHITE_WINS");
}

#[test]
fn a_flood_of_hard_positions_leaves_ordinary_calls_answered() {
    let server = Server::with(&WITHOUT_LIMIT, &[]);
    let start_call = |_| {
        let mut client = server.grpc();
        tokio::spawn(async move { client.adjudicate(endless_request()).await })
    };
    let flood: Vec<_> = server.block_on(async { (0..40).map(start_call).collect() });
    // Of the places for one search and sixteen that wait, one caller gets three quarters.
    let unanswered = || flood.iter().filter(|call| !call.is_finished()).count();
    eventually("the rest are turned away", || unanswered() == 12);

    assert_eq!(server.call_everywhere("apply-move", &json!({"fen": "startpos", "move": "e4"}))["move"]["uci"], "e2e4");
    assert_eq!(server.call_everywhere("adjudicate", &black_flag_falls("startpos"))["outcome"], "OUTCOME_WHITE_WINS");
    let batch = json!({"calls": vec![json!({"gameStatus": {"fen": "startpos"}}); 100]});
    assert_eq!(server.post("batch", batch)["answers"][99]["gameStatus"]["state"]["turn"], "COLOR_WHITE");

    assert_eq!(unanswered(), 12);
    let other = server.http.post(server.url("/v1/adjudicate")).body(black_flag_falls(HARD).to_string());
    assert!(other.timeout(Duration::from_millis(300)).send().unwrap_err().is_timeout(), "another's search is queued");
    for call in flood.into_iter().filter(|call| call.is_finished()) {
        assert_eq!(server.block_on(call).unwrap().unwrap_err().code(), Code::Unavailable);
    }
}

/// The server has one thread for searches, so the second is answered only if the first has stopped.
#[test]
fn a_search_stops_when_its_caller_leaves() {
    let server = Server::with(&WITHOUT_LIMIT, &[]);
    let ask = |fen, patience| {
        server.http.post(server.url("/v1/adjudicate")).body(black_flag_falls(fen).to_string()).timeout(patience).send()
    };
    let (moment, long_enough) = (Duration::from_millis(300), Duration::from_secs(15));

    assert!(ask(ENDLESS, moment).unwrap_err().is_timeout());
    assert!(ask(HARD, long_enough).unwrap().status().is_success());

    let given_up =
        server.block_on(async { tokio::time::timeout(moment, server.grpc().adjudicate(endless_request())).await });
    assert!(given_up.is_err());
    assert!(ask(HARD, long_enough).unwrap().status().is_success());
}

#[test]
fn a_key_with_a_small_burst_can_still_pay_for_a_long_search() {
    let keys = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&keys, "key-0123456789abcdef").unwrap();
    let mut server = Server::with(&["--api-keys-file", keys.path().to_str().unwrap(), "--quota", "1"], &[]);
    server.headers.insert("x-api-key", "key-0123456789abcdef".parse().unwrap());
    assert_eq!(server.post("adjudicate", black_flag_falls(HARD))["ending"], "ENDING_TIMEOUT");
    assert_eq!(server.post("adjudicate", black_flag_falls(HARD))["error"]["reason"], "QUOTA_EXCEEDED");
}

#[test]
fn a_claim_that_is_turned_down_tells_how_to_go_on() {
    let server = Server::start();
    let mut claim = json!({"fen": "startpos", "moves": ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"], "event": "EVENT_DRAW_CLAIM"});
    assert!(server.post("adjudicate", claim.clone())["summary"].as_str().unwrap().ends_with("if it announced Ng8."));
    claim["move"] = "Nh5".into();
    let ruling = server.call_everywhere("adjudicate", &claim);
    assert_matches(&ruling, &json!({"outcome": "OUTCOME_ONGOING", "move": {"uci": "f6h5"}}));
    assert_eq!(server.post("game-status", ruling["resume"].clone())["state"], ruling["state"]);
}
