//! The sloppy callers.

use std::io::Write;

use arbiter_proto::v1::{self, call::Kind, read_pgn_request::Source};
use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use prost::Message;
use serde_json::json;

use super::sloppy::{
    Conduct, Habit,
    Pattern::{self, *},
    Request,
};

const GAME: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 {The closed Spanish.} 1-0\n\n";

/// The search for White's mate here spends its whole budget.
const UNDECIDED: &str = "2B1B3/1B1B3B/5k2/2b5/2B5/2p1p1p1/2PpP1P1/1B1K3n b - - 0 1";

pub fn all() -> Vec<Habit> {
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(20_000).map(String::from).collect();
    let draw_policy = v1::DrawPolicy::ClaimsOnly.into();
    let longest = v1::GameStatusRequest {
        fen: "startpos".into(),
        moves,
        draw_policy,
        include_history: true,
        ..Default::default()
    };
    let in_stream = v1::StreamRequest { call: Some(v1::Call { kind: Some(Kind::GameStatus(longest)) }) };
    let games = |bytes: usize| GAME.repeat(bytes / GAME.len());
    let file = v1::ReadPgnRequest { source: Some(Source::Pgn(games(31 << 20))), ..Default::default() };
    let empty_calls = |count| v1::BatchRequest { calls: vec![v1::Call::default(); count] };
    let game = v1::ReadPgnResponse { plies: vec![v1::Ply::default(); 99_000], ..Default::default() };
    let empty_plies = v1::WritePgnRequest { game: Some(game), ..Default::default() };
    let start = || json!({"fen": "startpos"}).to_string();
    let padded = start() + &" ".repeat(200_000);
    let post =
        format!("POST /v1/game-status HTTP/1.1\r\nhost: bench\r\ncontent-length: {}\r\n\r\n{padded}", padded.len());
    let endless_head = format!("GET /v1/game-status HTTP/1.1\r\ncookie: {}", "a".repeat(120_000));
    let flag_fall = json!({"fen": UNDECIDED, "event": "timeout", "player": "black"}).to_string();
    let mut many_headers = rest("/v1/game-status", " ");
    many_headers.headers = vec![("cookie", "a=b".into()); 1000];

    let http1 = |about, connections, text: String, reads| Habit {
        about,
        connections,
        each: Conduct::Http1 { bytes: text.into(), reads },
    };
    vec![
        http2(
            "400 Streams idle after one call of 20,000 plies each",
            4,
            100,
            grpc("/arbiter.v1.RulesService/Stream", &in_stream),
            LeavesOpen,
        ),
        http2(
            "14 gzipped ReadPgn of 31 MiB, ended late",
            1,
            14,
            gzipped("/arbiter.v1.RulesService/ReadPgn", &file),
            EndsLate,
        ),
        http2(
            "14 gzipped batches of 500,000 empty calls, ended late",
            1,
            14,
            gzipped(BATCH, &empty_calls(500_000)),
            EndsLate,
        ),
        http1("4,000 HTTP/1 connections idle after a body of 200 KB", 4000, post, true),
        http2(
            "1,200 HTTP/2 connections with 100 unread answers each",
            1200,
            100,
            rest("/v1/legal-moves", start()),
            NeverReads,
        ),
        http2("3,000 gzipped ReadPgn answers unread", 30, 100, rest("/v1/read-pgn", games(40_000)), NeverReads),
        http2(
            "256 large WritePgn calls queued",
            8,
            32,
            grpc("/arbiter.v1.RulesService/WritePgn", &empty_plies),
            NeverReads,
        ),
        http2("Gzipped batches of empty calls, 60 at a time", 1, 60, gzipped(BATCH, &empty_calls(500_000)), Repeats(3)),
        http2(
            "The same, each just small enough for its connection's thread",
            1,
            128,
            gzipped(BATCH, &empty_calls(16_000)),
            Repeats(3),
        ),
        http2(
            "200 connections with 128 small calls always in flight",
            200,
            128,
            rest("/v1/game-status", start()),
            Repeats(3),
        ),
        http2("9,900 idle HTTP/2 connections", 9900, 1, rest("/v1/game-status", start()), Repeats(0)),
        http1("4,000 requests whose headers never end", 4000, endless_head, false),
        http2("2,000 unfinished requests of 1,000 headers each", 20, 100, many_headers, Dribbles),
        http2("Bodies sent a byte to a frame", 8, 16, rest("/v1/game-status", " ".repeat(5000)), Dribbles),
        http2(
            "8 PGN files of 31 MiB, with their answers unread",
            8,
            1,
            rest("/v1/read-pgn", json!({"pgn": games(30 << 20)}).to_string()),
            NeverReads,
        ),
        http2("Mate searches that spend their whole budget", 2, 4, rest("/v1/adjudicate", flag_fall), Repeats(3)),
    ]
}

const BATCH: &str = "/arbiter.v1.RulesService/Batch";

fn http2(about: &'static str, connections: usize, calls: usize, request: Request, pattern: Pattern) -> Habit {
    Habit { about, connections, each: Conduct::Http2 { calls, request, pattern } }
}

fn rest(path: &'static str, body: impl Into<Bytes>) -> Request {
    Request { path, headers: vec![("accept-encoding", "gzip".into())], body: body.into() }
}

fn grpc(path: &'static str, message: &impl Message) -> Request {
    framed(path, "identity", message.encode_to_vec())
}

fn gzipped(path: &'static str, message: &impl Message) -> Request {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    framed(path, "gzip", gzip.write_all(&message.encode_to_vec()).and_then(|()| gzip.finish()).expect("a Vec takes it"))
}

fn framed(path: &'static str, encoding: &str, message: Vec<u8>) -> Request {
    let body = [&[u8::from(encoding == "gzip")][..], &(message.len() as u32).to_be_bytes(), &message].concat();
    let headers = vec![("content-type", "application/grpc".into()), ("grpc-encoding", encoding.into())];
    Request { path, headers, body: body.into() }
}
