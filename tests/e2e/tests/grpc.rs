//! What only gRPC has, through the generated client: Stream, deadlines, compression, health and reflection.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use arbiter_e2e::{Http2, Server, Wire, error_detail, grpc_message, gzipped_grpc_message};
use arbiter_proto::v1::{self, answer, call};
use futures_util::{StreamExt, TryStreamExt, stream};
use prost::Message;
use tonic::codec::CompressionEncoding::Gzip;
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};
use tonic_reflection::pb::v1 as reflection;

const GAME_STATUS: &str = "/arbiter.v1.RulesService/GameStatus";

fn legal_moves(fen: &str, moves: Vec<String>) -> v1::Call {
    v1::Call {
        kind: Some(call::Kind::LegalMoves(v1::LegalMovesRequest {
            fen: fen.into(),
            moves,
            draw_policy: 3,
            ..Default::default()
        })),
    }
}

#[test]
fn a_stream_answers_in_order_and_a_bad_call_fails_alone() {
    let server = Server::start();
    // Some are long enough to leave the connection's thread, and must not be overtaken.
    let lengths = [0, 4000, 1, 2, 3000, 3];
    let shuffle = |plies| ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle().take(plies).map(String::from).collect();
    let mut calls: Vec<_> = lengths.iter().map(|&plies| Some(legal_moves("startpos", shuffle(plies)))).collect();
    calls.splice(2..2, [Some(legal_moves("nonsense", vec![])), None]);
    let requests = stream::iter(calls).map(|call| v1::StreamRequest { call });
    let answers: Vec<_> =
        server.block_on(async { server.grpc().stream(requests).await?.into_inner().try_collect().await }).unwrap();
    let gist = answers.into_iter().map(|response| match response.answer.unwrap().kind.unwrap() {
        answer::Kind::LegalMoves(answer) => answer.state.unwrap().halfmove_clock.to_string(),
        answer::Kind::Error(error) => error.cause,
        other => panic!("{other:?}"),
    });
    assert_eq!(gist.collect::<Vec<_>>(), ["0", "4000", "WRONG_RANK_COUNT", "MISSING_FIELD", "1", "2", "3000", "3"]);
}

#[test]
fn a_caller_who_never_reads_a_stream_is_stopped_from_writing() {
    let server = Server::start();
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    let requests = stream::repeat_with(move || {
        counter.fetch_add(1, Relaxed);
        v1::StreamRequest { call: Some(legal_moves("startpos", vec![" ".repeat(30) + "e4"; 1])) }
    });
    let answers = server.block_on(server.grpc().stream(requests.take(1_000_000))).unwrap();
    let mut last = 0;
    arbiter_e2e::eventually("the writer is held back", || {
        std::thread::sleep(std::time::Duration::from_millis(500));
        std::mem::replace(&mut last, sent.load(Relaxed)) == last
    });
    assert!(last < 100_000, "{last} requests went out");
    assert_eq!(server.post("game-status", serde_json::json!({"fen": "startpos"}))["state"]["occurrences"], 1);
    assert_eq!(
        server.block_on(answers.into_inner().take(5000).filter(|each| std::future::ready(each.is_ok())).count()),
        5000
    );
}

#[test]
fn a_message_that_cannot_be_used_gets_our_error() {
    let server = Server::start();
    let unknown_variant = v1::GameStatusRequest { fen: "startpos".into(), variant: 99, ..Default::default() };
    for wire in [Wire::Grpc, Wire::GrpcWeb] {
        for (path, message, cause) in [
            (GAME_STATUS, &b"\xff\xff\xff"[..], "MALFORMED_MESSAGE"),
            (GAME_STATUS, b"\x0a\x02\xc3\x28", "MALFORMED_MESSAGE"),
            (GAME_STATUS, &unknown_variant.encode_to_vec(), "INVALID_VALUE"),
            ("/arbiter.v1.RulesService/BestMove", b"", "UNKNOWN_ROUTE"),
        ] {
            assert_eq!(error_detail(&server.send_grpc(wire, path, message).1).cause, cause);
        }
    }
}

#[test]
fn a_call_takes_exactly_one_whole_message_however_it_is_cut_into_frames() {
    let server = Server::start();
    let message = b"\x0a\x05start";
    let (plain, zipped) = (grpc_message(message), gzipped_grpc_message(message));
    let cause = |frames: &[&[u8]], encoding| {
        let status = server.block_on(async {
            let mut call = Http2::connect(&server).await.open_grpc("GameStatus", &[("grpc-encoding", encoding)]).await;
            frames.iter().for_each(|frame| call.send(frame.to_vec()));
            call.finish();
            call.status().await
        });
        if status.code() == tonic::Code::Ok { "OK".into() } else { error_detail(&status).cause }
    };
    let mut understated = zipped.clone();
    understated[zipped.len() - 4] -= 1;
    assert_eq!(cause(&plain.chunks(1).collect::<Vec<_>>(), "identity"), "OK");
    assert_eq!(cause(&zipped.chunks(3).collect::<Vec<_>>(), "gzip"), "OK");
    assert_eq!(cause(&[&plain], "gzip"), "OK");
    assert_eq!(cause(&[&plain], "snappy"), "UNSUPPORTED_ENCODING");
    assert_eq!(cause(&[&gzipped_grpc_message(&vec![0; 2 << 20])], "gzip"), "REQUEST_TOO_LARGE");
    for frames in [&[][..], &[&plain[..3]], &[&plain[..7]], &[&plain[..], &plain], &[&zipped]] {
        assert_eq!(cause(frames, "identity"), "MALFORMED_MESSAGE", "{frames:?}");
    }
    for bad in [&understated[..], b"\x01\0\0\0\x05plain", b"\x01\0\0\0\0"] {
        assert_eq!(cause(&[bad], "gzip"), "MALFORMED_MESSAGE", "{bad:?}");
    }
}

#[test]
fn the_callers_deadline_ends_a_call_and_a_stream() {
    let mut server = Server::start();
    server.headers.insert("grpc-timeout", "1n".parse().unwrap());
    assert_eq!(
        error_detail(&server.send_grpc(Wire::GrpcWeb, GAME_STATUS, b"\x0a\x05start").1).cause,
        "DEADLINE_PASSED"
    );

    // tonic's client has a timer of its own, so this goes without it.
    let ending = server.block_on(async {
        let mut call = Http2::connect(&server).await.open_grpc("Stream", &[("grpc-timeout", "300m")]).await;
        call.status().await
    });
    assert_eq!(error_detail(&ending).cause, "DEADLINE_PASSED");
}

#[test]
fn answers_are_compressed_only_for_a_caller_who_compresses() {
    let server = Server::start();
    let request = v1::BatchRequest { calls: vec![legal_moves("startpos", vec![]); 200] };
    let plain = server.block_on(server.grpc().accept_compressed(Gzip).batch(request.clone())).unwrap();
    let compressed =
        server.block_on(server.grpc().accept_compressed(Gzip).send_compressed(Gzip).batch(request)).unwrap();
    assert!(plain.metadata().get("grpc-encoding").is_none());
    assert_eq!(compressed.metadata().get("grpc-encoding").unwrap(), "gzip");
    assert_eq!(plain.into_inner(), compressed.into_inner());
}

#[test]
fn health_and_reflection_know_the_service() {
    let server = Server::start();
    let mut health = HealthClient::new(server.channel.clone());
    for service in ["", "arbiter.v1.RulesService"] {
        let answer = server.block_on(health.check(HealthCheckRequest { service: service.into() })).unwrap();
        assert_eq!(answer.get_ref().status(), ServingStatus::Serving);
    }
    let message_request = Some(reflection::server_reflection_request::MessageRequest::ListServices(String::new()));
    let request = reflection::ServerReflectionRequest { host: String::new(), message_request }.encode_to_vec();
    for version in ["v1", "v1alpha"] {
        let path = format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo");
        let answer =
            reflection::ServerReflectionResponse::decode(server.send_grpc(Wire::Grpc, &path, &request).0.remove(0));
        assert!(format!("{answer:?}").contains("arbiter.v1.RulesService"));
    }
}
