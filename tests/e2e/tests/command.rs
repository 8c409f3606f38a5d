//! The `arbiter` command against the real server.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use arbiter_e2e::{Server, binary};
use serde_json::{Value, json};

struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn arbiter(server: &Server, arguments: &[&str]) -> Ran {
    typing(server, arguments, "")
}

fn typing(server: &Server, arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(binary("arbiter"));
    command.env_clear().env("ARBITER_SERVER", &server.address).args(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

#[test]
fn moves_are_listed_one_on_each_line() {
    let server = Server::start();
    assert_eq!(arbiter(&server, &["moves"]).out.lines().count(), 20);
    assert_eq!(arbiter(&server, &["moves", "e4", "--square", "g8"]).out, "Nf6\nNh6\n");
    assert_eq!(arbiter(&server, &["moves", "--square", "g1", "--uci"]).out, "g1f3\ng1h3\n");
    assert_eq!(arbiter(&server, &["moves", "--square", "g1", "--language", "de"]).out, "Sf3\nSh3\n");
}

#[test]
fn a_move_prints_only_the_fen_on_standard_output() {
    let ran = arbiter(&Server::start(), &["move", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=Q"]);
    assert_eq!((ran.code, ran.out.as_str()), (0, "Q3k3/8/8/8/8/8/8/4K3 b - - 0 1\n"));
    assert!(ran.err.contains("a8=Q+"), "{}", ran.err);
}

#[test]
fn moves_are_read_as_people_write_them() {
    let server = Server::start();
    let clean = arbiter(&server, &["status", "e4", "a6", "e5", "d5", "exd6"]);
    assert_eq!(clean.code, 0);
    for written in ["1. e4 a6 2.e5 2... d5 3. exd6 e.p.", "e2e4,a7a6, e4e5,d7d5,e5d6"] {
        assert_eq!(arbiter(&server, &["status", "startpos", written]).out, clean.out, "{written}");
    }
}

#[test]
fn an_illegal_move_exits_with_one_and_says_which_and_why() {
    let server = Server::start();
    let why = server.post("apply-move", json!({"fen": "startpos", "move": "Ke2"}))["error"]["message"].clone();
    let ran = arbiter(&server, &["move", "Ke2"]);
    assert_eq!((ran.code, ran.out.as_str(), json!(ran.err.trim())), (1, "", why));
    assert!(arbiter(&server, &["status", "e4", "e4", "d4"]).err.starts_with("Ply 2: "));
}

#[test]
fn validate_takes_a_fen_without_quotes() {
    let server = Server::start();
    let good = arbiter(&server, &["validate", "4k3/8/8/8/8/8/8/4K3", "w", "-", "-"]);
    assert_eq!((good.code, good.out.as_str()), (0, "valid: 4k3/8/8/8/8/8/8/4K3 w - - 0 1\n"));
    let bad = arbiter(&server, &["validate", "8/8/8/8/8/8/8/4K3 w - - 0 1"]);
    assert!(bad.code == 1 && bad.out.starts_with("problem: ") && bad.out.contains("king"), "{}", bad.out);
}

#[test]
fn json_is_what_rest_gives() {
    let server = Server::start();
    for (arguments, call, request) in [
        (&["moves", "e4"][..], "legal-moves", json!({"fen": "startpos", "moves": ["e4"]})),
        (&["move", "e4"], "apply-move", json!({"fen": "startpos", "move": "e4"})),
        (&["move", "e5"], "apply-move", json!({"fen": "startpos", "move": "e5"})),
        (&["status"], "game-status", json!({"fen": "startpos"})),
        (&["validate", "8/8"], "validate-fen", json!({"fen": "8/8"})),
        (&["start", "7"], "start-position", json!({"number": 7})),
    ] {
        let printed: Value = serde_json::from_str(&arbiter(&server, &[arguments, &["--json"]].concat()).out).unwrap();
        assert_eq!(printed, server.post(call, request), "{arguments:?}");
    }
}

#[test]
fn a_game_shows_the_board_and_marks_the_squares_of_a_refusal() {
    let server = Server::start();
    let ran = typing(&server, &["play"], "f3\ne5\nBc4\nd4\nundo\ng4\r\n\nQh4\nflip\n");
    assert!(ran.out.contains("2  P  P  P  P [P] .  P  P\n1  R  N  B  Q  K [B] N  R\n"), "{}", ran.out);
    assert!(ran.out.contains("4 [q] P  .  .  .  .  .  .\n"), "{}", ran.out);
    assert!(ran.out.lines().last().unwrap().starts_with("Qh4#: "), "{}", ran.out);
    assert_eq!((ran.code, typing(&server, &["play"], "1. e4 e5\nquit\nKe3\n").code), (1, 0));
}
