//! Sentences in other languages, through every call that has any.

use arbiter_e2e::Server;
use arbiter_rules::Locale;
use serde_json::{Value, json};

const SENTENCES: [&str; 4] = ["message", "summary", "words", "description"];

/// Fails unless the two differ in every sentence and in nothing else. Returns the number of sentences.
fn compare(english: &Value, other: &Value, name: &str) -> usize {
    match (english, other) {
        (Value::Object(members), _) => members.iter().map(|(name, value)| compare(value, &other[name], name)).sum(),
        (Value::Array(items), Value::Array(others)) => {
            assert_eq!(items.len(), others.len(), "{name}");
            items.iter().zip(others).map(|(item, other)| compare(item, other, name)).sum()
        }
        (_, Value::String(words)) if SENTENCES.contains(&name) || name == "svg" => {
            assert_ne!(english, other);
            let is_english = |word: &str| matches!(word, "the" | "White" | "Black" | "cannot" | "king" | "and");
            assert!(name == "svg" || !words.split(|c: char| !c.is_alphabetic()).any(is_english), "{words}");
            1
        }
        _ => {
            assert_eq!(english, other, "{name}");
            0
        }
    }
}

#[test]
fn every_sentence_is_translated_and_nothing_else_changes() {
    let server = Server::start();
    let calls = [
        ("legal-moves", json!({"fen": "start", "moves": ["e4", "nf6"]})),
        ("apply-move", json!({"fen": "startpos", "move": "Bc4"})),
        ("apply-move", json!({"fen": "startpos", "variant": "antichess", "moves": ["e4", "d5"], "move": "a3"})),
        ("validate-fen", json!({"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1"})),
        ("adjudicate", json!({"fen": "startpos", "event": "resignation", "player": "white"})),
        ("explain-position", json!({"fen": "startpos", "moves": ["e4", "Nf6", "Qh5"], "square": "h5"})),
        ("explain-move", json!({"fen": "startpos", "moves": ["f3", "e5"], "move": "g4"})),
        ("solve-mate", json!({"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"})),
        ("review-game", json!({"pgn": "1. f3 e5 2. g4 Qh4#"})),
        ("find-moves", json!({"fen": "startpos", "placement": "rnbqkbnr/pppppppp/8/8/2B5/8/PPPPPPPP/RNBQK1NR"})),
        ("read-pgn", json!({"pgn": "1. e4 nf6 2. Ke3 *"})),
        ("write-pgn", json!({"fen": "startpos", "moves": ["nf3"]})),
        ("board.svg", json!({"fen": "startpos", "marks": ["e4"]})),
    ];
    for (call, mut request) in calls {
        let english = server.post(call, request.clone());
        for locale in Locale::all().skip(1) {
            request["language"] = locale.tag().into();
            assert!(compare(&english, &server.post(call, request.clone()), "") > 0, "{call}");
        }
    }
}

#[test]
fn an_answer_says_which_language_it_got() {
    let server = Server::start();
    let told = |tag| server.call_everywhere("game-status", &json!({"fen": "startpos", "language": tag}));
    for (asked, got) in [("pt-BR", json!("pt")), ("ZH_hans", json!("zh")), ("tlh", json!("en")), ("", Value::Null)] {
        assert_eq!(told(asked)["language"], got);
    }
    let refused = json!({"fen": "startpos", "move": "Bc4", "language": "es"});
    let batch = server.post("batch", json!({"calls": [{"applyMove": refused}]}));
    assert_eq!(batch["answers"][0]["error"], server.call_everywhere("apply-move", &refused)["error"]);
    assert_eq!(batch["answers"][0]["error"]["language"], "es");
}
