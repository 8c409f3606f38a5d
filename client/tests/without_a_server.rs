//! What the client and the command do before any server answers. The rest is tested end to end.
#![cfg(feature = "command")]

use std::process::Command;

use arbiter_client::{Client, Error};
use tokio::net::TcpSocket;

/// Runs the command against a port that is ours, and on which nothing listens.
fn arbiter(arguments: &[&str]) -> (Option<i32>, String, String) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arbiter"));
    command.env_clear().env("ARBITER_SERVER", socket.local_addr().unwrap().to_string());
    let output = command.args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_missing_server_gets_a_plain_message() {
    let (code, out, err) = arbiter(&["moves"]);
    assert_eq!((code, out.as_str()), (Some(3), ""));
    assert!(err.starts_with("No Arbiter server answers at http://127.0.0.1:"), "{err}");
    assert!(err.contains("refused") && err.contains("Start one with arbiter-server"), "{err}");

    let (code, out, err) = arbiter(&["moves", "--json"]);
    assert_eq!((code, err.as_str()), (Some(3), ""));
    assert!(out.contains(r#""reason":"UNREACHABLE""#), "{out}");
}

#[test]
fn a_failed_health_check_exits_with_one() {
    assert_eq!(arbiter(&["health"]).0, Some(1));
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    for (arguments, expected) in [
        (&["move"][..], "Give a move"),
        (&["moves", "4k3/8/8/8/8/8/8/4K3", "w", "-", "-"], "Put the FEN in quotes"),
        (&["moves", "--ca", "absent.pem"], "absent.pem"),
        (&["moves", "--variant", "bughouse"], "chess960"),
    ] {
        let (code, _, err) = arbiter(arguments);
        assert!(code == Some(2) && err.contains(expected), "{arguments:?}: {err}");
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let (code, script, _) = arbiter(&["completions", shell]);
        assert!(code == Some(0) && script.contains("validate") && script.contains("claims-only"), "{shell}");
    }
}

/// Building a client makes no connection.
#[tokio::test]
async fn addresses_are_checked_when_the_client_is_built() {
    for good in ["localhost:1", " http://127.0.0.1:1/ ", "[::1]:1", "http://[::1]", "localhost:1, localhost:2,"] {
        assert!(Client::new(good).is_ok(), "{good}");
    }
    for bad in ["", "ftp://localhost", "localhost:99999", "localhost:x", ":1", "http://localhost/v1", "me@localhost:1"]
    {
        assert!(matches!(Client::new(bad), Err(Error::Settings(_))), "{bad}");
    }
    let in_the_clear = Client::builder("http://localhost:1").tls_server_name("localhost").build();
    assert!(in_the_clear.unwrap_err().to_string().contains("https://"));
}

#[test]
fn outside_a_runtime_building_is_an_error() {
    assert!(Client::new("localhost:1").unwrap_err().to_string().contains("Tokio"));
}
