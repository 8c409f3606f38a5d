//! Restarting under load, and connections that grow old.
#![cfg(unix)]

use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use arbiter_e2e::{Server, error_detail, eventually};
use arbiter_proto::v1::{GameStatusRequest, StreamRequest};
use futures_util::{future::join_all, stream};
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};

fn request() -> GameStatusRequest {
    GameStatusRequest { fen: "startpos".into(), ..Default::default() }
}

#[test]
fn it_reports_not_ready_but_goes_on_serving_during_the_delay() {
    let server = Server::with(&["--drain-delay", "1m"], &[]);
    let status = |path| server.http.get(server.url(path)).send().unwrap().status();
    assert_eq!(status("/readyz"), 200);
    server.terminate();
    eventually("it is not ready", || status("/readyz") == 503);
    assert_eq!(status("/healthz"), 200);
    let health = server.block_on(HealthClient::new(server.channel.clone()).check(HealthCheckRequest::default()));
    assert_eq!(health.unwrap().get_ref().status(), ServingStatus::NotServing);
    assert!(server.block_on(server.grpc().game_status(request())).is_ok());
}

#[test]
fn a_call_in_flight_is_finished() {
    let mut server = Server::start();
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.write_all(b"POST /v1/game-status HTTP/1.1\r\nhost: x\r\ncontent-length: 15\r\n\r\n{\"fen\":").unwrap();
    eventually("the call is in flight", || server.metric("arbiter_calls_in_flight", &[]) == 1.0);
    server.terminate();
    eventually("the port is closed", || TcpStream::connect(&server.address).is_err());
    socket.write_all(b"\"start\"}").unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("White to move"), "{answer}");
    assert!(server.wait_for_exit().success());
}

#[test]
fn under_load_every_call_is_answered_or_never_taken() {
    let mut server = Server::with(&["--log-level", "debug"], &[]);
    let answered = AtomicUsize::new(0);
    let endings = std::thread::scope(|scope| {
        let over_grpc = scope.spawn(|| {
            server.block_on(join_all((0..16).map(|_| async {
                loop {
                    match server.grpc().game_status(request()).await {
                        Ok(_) => answered.fetch_add(1, Relaxed),
                        Err(status) => return status,
                    };
                }
            })))
        });
        let over_rest = [(); 4].map(|()| {
            scope.spawn(|| {
                loop {
                    match server
                        .http
                        .get(server.url("/v1/start-position"))
                        .send()
                        .and_then(|response| response.error_for_status()?.text())
                    {
                        Ok(_) => answered.fetch_add(1, Relaxed),
                        Err(error) => return error,
                    };
                }
            })
        });
        eventually("the load is under way", || answered.load(Relaxed) > 500);
        server.terminate();
        (over_grpc.join().unwrap(), over_rest.map(|thread| thread.join().unwrap()))
    });
    assert!(server.wait_for_exit().success());
    assert!(endings.1.iter().all(reqwest::Error::is_connect), "{:?}", endings.1);
    eventually("the log is whole", || server.logs().last().is_some_and(|line| line.contains("stopped")));
    let taken = server.logs().iter().filter(|line| line.contains(r#""message":"call""#)).count();
    assert_eq!(taken, answered.load(Relaxed), "{:?}", endings.0);
}

#[test]
fn an_idle_stream_is_told_to_retry_and_does_not_hold_up_the_exit() {
    let mut server = Server::with(&["--drain-timeout", "1h"], &[]);
    let mut answers = server.block_on(server.grpc().stream(stream::pending::<StreamRequest>())).unwrap().into_inner();
    server.terminate();
    let ending = error_detail(&server.block_on(answers.message()).unwrap_err());
    assert_eq!(
        (&ending.status[..], &ending.cause[..], ending.retry_after_ms),
        ("UNAVAILABLE", "SHUTTING_DOWN", Some(0))
    );
    assert!(server.wait_for_exit().success());
}

#[test]
fn a_call_that_never_ends_is_cut_at_the_deadline() {
    let mut server = Server::with(&["--drain-timeout", "300ms", "--body-timeout", "1h"], &[]);
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.write_all(b"POST /v1/game-status HTTP/1.1\r\nhost: x\r\ncontent-length: 15\r\n\r\n{").unwrap();
    eventually("the call is in flight", || server.metric("arbiter_calls_in_flight", &[]) == 1.0);
    server.terminate();
    assert!(server.wait_for_exit().success());
    eventually("the log says so", || server.logs().concat().contains("stopping with calls still in flight"));
}

#[test]
fn an_old_connection_is_asked_to_go() {
    let server = Server::with(&["--max-connection-age", "200ms"], &[]);
    eventually("HTTP/1 is told", || {
        let response = server.http.get(server.url("/v1/start-position")).send().unwrap().error_for_status().unwrap();
        let is_told = response.headers().get("connection").is_some_and(|value| value == "close");
        response.text().is_ok() && is_told
    });
    let ending = server.block_on(async {
        let socket = tokio::net::TcpStream::connect(&server.address).await.unwrap();
        let (_client, connection) = h2::client::handshake(socket).await.unwrap();
        tokio::time::timeout(std::time::Duration::from_secs(30), connection).await
    });
    assert!(matches!(ending, Ok(Ok(()))), "{ending:?}");
}

#[test]
fn a_health_watcher_is_told_and_does_not_hold_up_the_exit() {
    let mut server = Server::with(&["--drain-timeout", "1h"], &[]);
    let watch = server.block_on(HealthClient::new(server.channel.clone()).watch(HealthCheckRequest::default()));
    let mut statuses = watch.unwrap().into_inner();
    assert_eq!(server.block_on(statuses.message()).unwrap().unwrap().status(), ServingStatus::Serving);
    server.terminate();
    assert_eq!(server.block_on(statuses.message()).unwrap().unwrap().status(), ServingStatus::NotServing);
    assert!(server.wait_for_exit().success());
}
