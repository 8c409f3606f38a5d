//! Replicas come and go, and the client's callers see no error.

use std::{
    process::{Command, Stdio},
    time::Duration,
};

use arbiter_client::{Client, Error, Position, v1::GameStatusRequest};
use arbiter_e2e::{Server, eventually};
use futures_util::{StreamExt, stream};
use tokio::net::{TcpListener, TcpStream};

fn calls(server: &Server) -> f64 {
    server.metric_so_far("rpc_server_call_duration_seconds_count", &["RulesService"]).unwrap_or(0.0)
}

fn addresses(servers: &[Server]) -> String {
    servers.iter().map(|server| server.address.as_str()).collect::<Vec<_>>().join(",")
}

/// A port that accepts connections and never answers, as a frozen process does.
fn frozen() -> (std::net::TcpListener, String) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Hands connections round with no health checks, so that a dead replica keeps getting its share.
fn tcp_proxy(servers: &[Server]) -> String {
    let backends: Vec<String> = servers.iter().map(|server| server.address.clone()).collect();
    servers[0].block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        tokio::spawn(async move {
            for backend in backends.into_iter().cycle() {
                let (mut near, _) = listener.accept().await.unwrap();
                tokio::spawn(async move {
                    let mut far = TcpStream::connect(backend).await?;
                    near.set_nodelay(true).and(far.set_nodelay(true))?;
                    tokio::io::copy_bidirectional(&mut near, &mut far).await
                });
            }
        });
        address
    })
}

/// Runs the load program, does `meanwhile`, and checks that it saw no error.
fn under_load(addresses: &str, meanwhile: impl FnOnce()) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_players"));
    let mut players = command.args([addresses, "20", "3"]).stdout(Stdio::piped()).spawn().unwrap();
    meanwhile();
    assert!(players.try_wait().unwrap().is_none(), "the load was over too soon to show anything");
    let output = players.wait_with_output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && report.contains(" errors=0 "), "{report}");
}

fn kill_one_of_three(address_of: fn(&[Server]) -> String) {
    let mut servers = vec![Server::start(), Server::start(), Server::start()];
    under_load(&address_of(&servers), || {
        eventually("every replica has calls", || servers.iter().all(|server| calls(server) > 5.0));
        servers.pop();
    });
}

#[test]
fn a_replica_killed_outright_fails_no_call() {
    kill_one_of_three(addresses);
}

#[test]
fn a_replica_killed_behind_a_tcp_proxy_fails_no_call() {
    kill_one_of_three(tcp_proxy);
}

#[test]
fn connections_that_age_fail_no_call() {
    let server = Server::with(&["--max-connection-age", "100ms"], &[]);
    under_load(&server.address, || {});
}

#[test]
fn the_load_program_fails_when_callers_see_errors() {
    let folder = tempfile::tempdir().unwrap();
    let keys = folder.path().join("keys");
    std::fs::write(&keys, "a-key-that-the-players-lack").unwrap();
    let server = Server::with(&["--api-keys-file", keys.to_str().unwrap()], &[]);
    let output = Command::new(env!("CARGO_BIN_EXE_players")).args([&server.address, "1", "1"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_replica_that_comes_back_gets_calls_again() {
    let mut servers = vec![Server::start(), Server::start()];
    let client = servers[0].block_on(async { Client::new(&addresses(&servers)).unwrap() });
    let mut leaving = servers.pop().unwrap();
    let call = || drop(servers[0].block_on(client.game_status("startpos")).unwrap());
    (0..4).for_each(|_| call());
    leaving.terminate();
    leaving.wait_for_exit();
    (0..4).for_each(|_| call());

    let back = Server::with(&["--listen", &leaving.address], &[]);
    eventually("it has calls", || {
        call();
        calls(&back) > 0.0
    });
}

#[test]
fn a_stream_goes_on_when_its_replicas_are_killed() {
    let mut servers = vec![Server::start(), Server::start(), Server::start()];
    let (proxy, survivor) = (tcp_proxy(&servers), servers.pop().unwrap());
    let client = survivor.block_on(async { Client::new(&proxy).unwrap() });
    let fens = (1..=3000).map(|number| format!("4k3/8/8/8/8/8/4P3/4K3 w - - 0 {number}"));
    let mut results = client.stream(stream::iter(fens.clone()).map(|fen| GameStatusRequest::from(Position::from(fen))));
    for (index, fen) in fens.enumerate() {
        assert_eq!(survivor.block_on(results.next()).unwrap().unwrap().fen, fen);
        if index % 1000 == 100 && !servers.is_empty() {
            servers.remove(0);
        }
    }
}

#[test]
fn a_frozen_replica_is_left_within_the_deadline_and_then_avoided() {
    let (server, (_listener, frozen)) = (Server::start(), frozen());
    server.block_on(async {
        let client = Client::builder(&format!("{frozen},{}", server.address)).connections(4).build().unwrap();
        for _ in 0..20 {
            client.game_status("startpos").await.unwrap();
        }
    });
}

#[tokio::test]
async fn a_call_ends_at_its_deadline() {
    let ((_listener, frozen), allowed) = (frozen(), Duration::from_millis(100));
    let client = Client::new(&frozen).unwrap().with_timeout(allowed);
    assert!(matches!(client.legal_moves("startpos").await, Err(Error::TimedOut(given)) if given == allowed));
}

#[test]
fn a_name_is_resolved_to_its_addresses() {
    let mut server = Server::start();
    // To the resolver this is 127.0.0.1 and nothing else, whereas "localhost" may also be ::1.
    let by_name = server.address.replace("127.0.0.1", "127.1");
    let builder = Client::builder(&by_name).resolve_every(Duration::from_millis(20)).retries(1);
    let client = server.block_on(async { builder.build().unwrap() });
    server.block_on(client.with_timeout(Duration::MAX).game_status("startpos")).unwrap();
    server.terminate();
    server.wait_for_exit();
    eventually("an error names an address in place of the name", || {
        let error = server.block_on(client.game_status("startpos")).unwrap_err();
        matches!(error, Error::Unreachable { address, .. } if address == server.url(""))
    });
}
