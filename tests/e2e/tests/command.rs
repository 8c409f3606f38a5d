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
    let ran = typing(&server, &["play"], "f3\ne7 e5\nBc4\nd4\nundo\ng4\r\n\nQh4\nflip\n");
    assert!(ran.out.contains("2  P  P  P  P [P] .  P  P\n1  R  N  B  Q  K [B] N  R\n"), "{}", ran.out);
    assert!(ran.out.contains("4 [q] P  .  .  .  .  .  .\n"), "{}", ran.out);
    assert!(ran.out.lines().last().unwrap().starts_with("Qh4#: "), "{}", ran.out);
    assert_eq!((ran.code, typing(&server, &["play"], "1. e4 e5\nquit\nKe3\n").code), (1, 0));
}

#[test]
fn a_game_can_end_by_a_claim_or_a_resignation() {
    let server = Server::start();
    let early = "claim Nf3\nNf6 Ng1 Ng8 Nf3 Nf6 Ng1\n";
    let ran = typing(&server, &["play"], &format!("{early}claim Ng8\ne4\npgn\n"));
    assert!(ran.out.contains("The game is over.") && ran.out.contains("4. Ng1 Ng8 1/2-1/2\n"), "{}", ran.out);
    let ran = typing(&server, &["play"], "e4\nresign\nundo\ne5\nresign\npgn\n");
    assert!(ran.out.contains("1. e4 e5 0-1\n"), "{}", ran.out);
}

#[test]
fn a_ruling_has_its_result_and_article() {
    let (server, lone_king) = (Server::start(), "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1");
    let ran = arbiter(&server, &["adjudicate", "timeout", "--player", "white", lone_king]);
    assert!(ran.code == 0 && ran.out.starts_with("1/2-1/2 ") && ran.out.contains("article 6.9"), "{}", ran.out);
    let ran = arbiter(&server, &["adjudicate", "timeout", "--player", "black", lone_king]);
    assert!(ran.out.starts_with("1-0 ") && ran.out.contains("A possible mate: "), "{}", ran.out);
    assert_eq!(arbiter(&server, &["adjudicate", "claim", "e4"]).code, 1);
    assert_eq!(arbiter(&server, &["adjudicate", "timeout"]).code, 2);
}

#[test]
fn warnings_stand_out_in_an_explanation() {
    let server = Server::start();
    let position = arbiter(&server, &["explain", "e4 e5 Qh5 Nf6"]).out;
    assert!(position.contains("! White's queen on h5 can be taken by Black's knight on f6.\n"), "{position}");
    let blunder = arbiter(&server, &["explain", "f3 e5", "--move", "g4"]).out;
    assert!(blunder.lines().nth(1).is_some_and(|line| line.starts_with("! ") && line.contains("mate")), "{blunder}");
}

#[test]
fn a_mate_is_solved_and_a_game_reviewed() {
    let (server, problem) = (Server::start(), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    assert!(arbiter(&server, &["mate", problem]).out.contains("Key moves: a1a6\n"));
    let wrong = arbiter(&server, &["mate", problem, "--max-moves", "2", "--move", "Rxa7"]).out;
    assert!(wrong.contains("Black can defend") && !wrong.contains("a6"), "{wrong}");
    let review = arbiter(&server, &["review", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"]).out;
    assert!(review.starts_with("3... Nf6? White can now give checkmate"), "{review}");
}

#[test]
fn a_board_is_drawn_in_text_or_as_a_picture() {
    let server = Server::start();
    let text = arbiter(&server, &["board", "e4", "--orientation", "black", "--square", "g8"]).out;
    assert!(text.starts_with("1  R  N  B  K  Q") && text.contains("6 [.] . [.] ."), "{text}");
    let picture = server.post("board.svg", json!({"fen": "startpos", "arrows": ["g1f3"]}))["svg"].clone();
    assert_eq!(arbiter(&server, &["board", "--svg", "--arrow", "g1f3"]).out.trim(), picture.as_str().unwrap().trim());
}

#[test]
fn each_fault_of_a_file_has_its_line() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let [bad, latin, absent] = ["bad", "latin", "absent"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&bad, "1. e4 e5\n2. Ke3 *\n\n1. d4\nnf6 *\n\n1. f3 e5 2. g4 Qh4# 1-0\n").unwrap();
    std::fs::write(&latin, b"\n[White \"R\xe9ti\"]\n1. Nf3 *\n").unwrap();

    let ran = arbiter(&server, &["pgn", "check", &bad, &latin]);
    let starts = [":2: error: ", ":5: note: ", ":7: warning: ", ": 3 games, 8 plies, 1 error"];
    let starts = starts.map(|start| format!("{bad}{start}")).into_iter().chain([format!("{latin}:2: error: ")]);
    assert_eq!((ran.code, ran.out.lines().count()), (1, 5), "{}", ran.out);
    assert!(ran.out.lines().zip(starts).all(|(line, start)| line.starts_with(&start)), "{}", ran.out);

    assert_eq!(arbiter(&server, &["pgn", "check", &latin, "--encoding", "windows-1252"]).code, 0);
    let ran = arbiter(&server, &["pgn", "check", "--quiet", &absent, &bad]);
    assert!(ran.code == 2 && ran.err.starts_with(&absent) && ran.out.lines().count() == 1, "{}", ran.out);
}

#[test]
fn what_is_written_passes_the_check() {
    let server = Server::start();
    let pgn =
        arbiter(&server, &["pgn", "write", "e2e4", "e7e5", "--tag", "White=Menchik, Vera", "--result", "1-0"]).out;
    assert!(pgn.contains("[White \"Menchik, Vera\"]\n") && pgn.ends_with("1. e4 e5 1-0\n\n"), "{pgn}");
    let ran = typing(&server, &["pgn", "check", "--strict", "-"], &pgn.repeat(2));
    assert_eq!((ran.code, ran.out.as_str()), (0, "-: 2 games, 4 plies, 0 errors\n"));
    let empty = arbiter(&server, &["pgn", "check", "-"]);
    assert_eq!((empty.code, empty.out.as_str()), (1, "-:1: error: The file holds no games.\n"));
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let ran = typing(&Server::start(), &["pgn", "check", "-"], "[Variant \"\x1b[2J\"]\n1. e4 *\n\n1. e4 \x1b[2J *");
    assert!(ran.code == 1 && !ran.out.contains('\x1b'), "{:?}", ran.out);
}

#[test]
fn a_choice_may_be_spelt_as_the_api_spells_it() {
    let server = Server::start();
    for policy in ["claims-only", "claims_only", "CLAIMS_ONLY"] {
        let ran = arbiter(&server, &["moves", "--draw-policy", policy, "4k3/8/8/8/8/8/8/R3K3 w - - 150 200"]);
        assert_eq!(ran.out.lines().count(), 15, "{policy}: {}", ran.err);
    }
}
