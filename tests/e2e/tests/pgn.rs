//! ReadPgn and WritePgn through the wires.

use std::{io::Write, net::TcpStream};

use arbiter_e2e::{Server, Wire, assert_matches};
use arbiter_proto::v1::{ReadPgnRequest, ReadPgnResponse, read_pgn_request::Source};
use serde_json::{Value, json};

const PGN: &str = "application/x-chess-pgn";

/// Posts `file` as the raw body.
fn upload(server: &Server, query: &str, content_type: &str, file: impl Into<Vec<u8>>) -> Value {
    let request = server.http.post(server.url(&format!("/v1/read-pgn?{query}")));
    let response = request.header("content-type", content_type).body(file.into()).send().unwrap();
    serde_json::from_slice(&response.bytes().unwrap()).unwrap()
}

/// Reads with the stock gRPC client, which keeps to its own limits of size and nesting.
fn read(server: &Server, request: ReadPgnRequest) -> Vec<ReadPgnResponse> {
    server.block_on(async {
        let (mut stream, mut games) = (server.grpc().read_pgn(request).await.unwrap().into_inner(), Vec::new());
        while let Some(game) = stream.message().await.unwrap() {
            games.push(game);
        }
        games
    })
}

fn of_text(pgn: String) -> ReadPgnRequest {
    ReadPgnRequest { source: Some(Source::Pgn(pgn)), ..Default::default() }
}

#[test]
fn each_game_is_answered_good_or_bad() {
    let server = Server::start();
    let pgn = "[White \"Zoë\"]\n{intro} 1. e4! {[%clk 0:05:00] best} (1. d4 d4) nf6 1-0\n\n\
               1. e4 e5\n2. Ke3 0-1\n\n[Variant \"Bughouse\"] 1. e4 *\n1. f3 e5 2. g4 Qh4# 1-0";
    let after_e5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let expected = json!([
        {
            "line": 1, "tags": [{"name": "White", "value": "Zoë"}], "comments": ["intro"], "error": null,
            "result": "OUTCOME_WHITE_WINS", "state": {"outcome": "OUTCOME_ONGOING"}, "next": null,
            "plies": [
                {"nags": [1], "clockMs": 300_000, "comments": ["best"], "variations": [{"plies": [{"move": {"san": "d4"}}]}]},
                {"move": {"san": "Nf6"}, "clockMs": null},
            ],
            "repairs": [{"kind": "VARIATION_CUT_SHORT"}, {"kind": "LETTER_CASE"}],
        },
        {
            "line": 4, "plyCount": 2, "fen": after_e5, "errorPlace": {"line": 5, "ply": 3, "fen": after_e5},
            "error": {"reason": "ILLEGAL_MOVE", "cause": "NOT_HOW_IT_MOVES", "squares": ["e1", "e3"]},
        },
        {"error": {"reason": "INVALID_PGN", "cause": "UNSUPPORTED_VARIANT"}, "fen": "", "state": null},
        {"error": null, "remarks": [{"code": "RESULT_CONTRADICTS_BOARD", "line": 8, "ply": 4}]},
    ]);
    let mut games = server.call_everywhere("read-pgn", &json!({"pgn": pgn}));
    assert_matches(&games, &expected);

    for game in games.as_array_mut().unwrap() {
        (game["plies"], game["comments"]) = (json!([]), json!([]));
    }
    assert_eq!(server.call_everywhere("read-pgn", &json!({"pgn": pgn, "omitPlies": true})), games);
}

#[test]
fn the_body_may_be_the_file_with_options_in_the_query() {
    let server = Server::start();
    for content_type in [PGN, "application/vnd.chess-pgn", "text/plain", "application/x-www-form-urlencoded"] {
        let games = upload(&server, "notationLanguage=de", content_type, "{Eröffnung} 1. Sf3 *");
        assert_matches(&games, &json!([{"plies": [{"move": {"san": "Nf3", "localSan": "Sf3"}}], "error": null}]));
    }
    assert_eq!(upload(&server, "", PGN, ""), json!([]));
    assert_matches(
        &upload(&server, "strict=true", PGN, "1. nf3 *"),
        &json!([{"error": {"cause": "MOVE_NEEDS_REPAIR"}}]),
    );
    assert_matches(&upload(&server, "pgn=e4", PGN, "d4"), &json!({"error": {"cause": "REPEATED_FIELD"}}));
    assert_matches(&server.call_everywhere("read-pgn", &json!({})), &json!({"error": {"cause": "MISSING_FIELD"}}));
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn names_are_decoded_or_the_file_is_refused() {
    let server = Server::start();
    let latin = &b"[Event \"x\"]\r\n[White \"R\xe9ti\"]\r\n*"[..];
    let reti = json!([{"tags": [{}, {"value": "Réti"}]}]);
    assert_matches(&upload(&server, "encoding=windows-1252", PGN, latin), &reti);
    assert_matches(&upload(&server, "", &format!("{PGN}; charset=ISO-8859-1"), latin), &reti);
    assert_matches(&upload(&server, "", PGN, utf16("\u{feff}[Event \"x\"][White \"Réti\"]*")), &reti);

    let refusal = &upload(&server, "", PGN, latin)["error"];
    assert_matches(refusal, &json!({"reason": "INVALID_PGN", "cause": "UNDECODABLE_TEXT", "field": "encoding"}));
    let message = refusal["message"].as_str().unwrap();
    assert!(
        message.starts_with("Line 2 is not valid UTF-8 at byte offset 22") && message.contains("windows-1252"),
        "{message}"
    );
    assert_matches(&upload(&server, "encoding=klingon", PGN, latin), &json!({"error": {"field": "encoding"}}));
}

#[test]
fn a_file_sent_in_pieces_is_answered_as_if_whole() {
    let server = Server::start();
    let text = "[White \"é\"]\r\n\r\n1. e4 {ééé} e5 1-0 {é}\r\n\r\n[White \"b\"]\r\n\r\n1. e4\r\nKe7 *\r\n".repeat(6);
    let latin: Vec<u8> = text.chars().map(|character| character as u8).collect();
    for (file, encoding) in
        [(text.clone().into_bytes(), ""), (latin, "latin1"), (utf16(&format!("\u{feff}{text}")), "")]
    {
        let request = |bytes: &[u8], encoding: &str| ReadPgnRequest {
            source: Some(Source::File(bytes.to_vec())),
            encoding: encoding.into(),
            ..Default::default()
        };
        let whole = read(&server, request(&file, encoding));
        assert_eq!(whole.len(), 12);
        for size in 150..175 {
            let (mut games, mut rest, mut first_line, mut encoding) = (Vec::new(), &file[..], 1, encoding.to_owned());
            loop {
                let (piece, partial) = (&rest[..size.min(rest.len())], size < rest.len());
                games.extend(read(&server, ReadPgnRequest { partial, first_line, ..request(piece, &encoding) }));
                let Some(next) = games.last().unwrap().next.clone() else { break };
                (rest, first_line, encoding) = (&rest[next.offset as usize..], next.line, next.encoding);
            }
            games.iter_mut().for_each(|game| game.next = None);
            assert_eq!(games, whole, "in pieces of {size}");
        }
    }
    let too_short = server.call_everywhere("read-pgn", &json!({"pgn": "1. e4 e5 2. Nf", "partial": true}));
    assert_matches(&too_short, &json!({"error": {"reason": "LIMIT_EXCEEDED"}}));
}

#[test]
fn the_deepest_game_suits_stock_parsers_both_ways() {
    let server = Server::start();
    let pgn = format!("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] O-O {}{} *", "(O-O ".repeat(30), ")".repeat(30));
    assert_eq!(read(&server, of_text(pgn.clone()))[0].error, None);
    let game = &server.call_everywhere("read-pgn", &json!({"pgn": pgn}))[0];
    let written = server.call_everywhere("write-pgn", &json!({"game": game}));
    assert_eq!(written["pgn"].as_str().unwrap().matches('(').count(), 30);
}

#[test]
fn a_game_too_large_for_one_answer_fails_alone() {
    let server = Server::start();
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(5000);
    let games = read(&server, of_text(format!("{longest}*\n{longest}{{{}}} *\n1. e4 *", "x".repeat(3 << 20))));
    let verdicts: Vec<_> =
        games.iter().map(|game| (game.plies.len(), game.error.as_ref().map(|error| &*error.cause))).collect();
    assert_eq!(verdicts, [(20_000, None), (0, Some("ANSWER_TOO_LARGE")), (1, None)]);
}

#[test]
fn a_request_may_have_32_mib_and_no_more() {
    let server = Server::start();
    let mut file = b"1. e4 *\n%".to_vec();
    file.resize(32 << 20, b'x');
    assert_matches(&upload(&server, "", PGN, file), &json!([{"plyCount": 1}]));

    let mut socket = TcpStream::connect(&server.address).unwrap();
    write!(socket, "POST /v1/read-pgn HTTP/1.1\r\nhost: a\r\ncontent-length: {}\r\n\r\n", (32 << 20) + 1).unwrap();
    let mut status = [0; 12];
    std::io::Read::read_exact(&mut socket, &mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn moves_and_tags_are_written_in_export_format() {
    let server = Server::start();
    let tags = json!([{"name": "White", "value": "A\"]\n[Black \"B"}]);
    let request = json!({"fen": "startpos", "moves": ["f2f3", "e5", "g4", "qh4"], "tags": tags});
    let pgn = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\\\"] [Black \\\"B\"]\n\
               [Black \"?\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n";
    let expected = json!({"pgn": pgn, "repairs": [{"field": "moves[3]"}, {"field": "moves[3]"}]});
    assert_matches(&server.call_everywhere("write-pgn", &request), &expected);

    let resigned = server.post("write-pgn", json!({"fen": "startpos", "moves": ["e4"], "result": "white_wins"}));
    assert!(resigned["pgn"].as_str().unwrap().ends_with("1. e4 1-0\n\n"));
}

#[test]
fn what_cannot_be_written_is_refused_by_its_field() {
    let server = Server::start();
    let game = |plies: Value| json!({"game": {"startFen": "startpos", "plies": plies}});
    let e4 = json!({"uci": "e2e4"});
    let read = |request| json!({"game": server.call(Wire::Post, "read-pgn", &request)[0]});
    for (request, field) in [
        (json!({"fen": "startpos", "moves": ["e4", "e4"]}), "moves[1]"),
        (json!({"fen": "startpos", "tags": [{"name": "A \"b\"]", "value": ""}]}), "tags"),
        (json!({"fen": "startpos", "game": {}}), "game"),
        (
            game(json!([{"move": e4, "variations": [{"plies": [{"move": {"san": "e5"}}]}]}])),
            "game.plies[0].variations[0].plies[0].move.san",
        ),
        (game(json!([{"move": {"uci": "e2e4", "san": "d4"}}])), "game.plies[0].move"),
        (game(json!([{"move": e4, "nags": [256]}])), "game.plies[0].nags"),
        (read(json!({"pgn": "1. e4 e4 *"})), "game.error"),
        (read(json!({"pgn": "1. e4 *", "omitPlies": true})), "game.plies"),
    ] {
        assert_matches(&server.call_everywhere("write-pgn", &request), &json!({"error": {"field": field}}));
    }
}

#[test]
fn one_file_may_hold_games_of_every_kind() {
    let server = Server::start();
    let pgn = "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n1. e4 *\n\n\
               [Variant \"Atomic\"] 1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0";
    let games = server.call_everywhere("read-pgn", &json!({"pgn": pgn}));
    let expected = json!([
        {"variant": "VARIANT_CRAZYHOUSE", "plyCount": 5, "state": {"pockets": {"white": [], "black": ["PIECE_PAWN"]}}},
        {"variant": "VARIANT_STANDARD", "error": null},
        {"variant": "VARIANT_ATOMIC", "error": null, "remarks": [], "state": {"ending": "ENDING_KING_EXPLODED"}},
    ]);
    assert_matches(&games, &expected);
    let write = |request: Value| server.call_everywhere("write-pgn", &request);
    assert!(write(json!({"game": games[0]}))["pgn"].as_str().unwrap().contains("[Variant \"Crazyhouse\"]\n\n1. e4 d5"));

    let blast = |ending| json!({"fen": "startpos", "variant": "VARIANT_ATOMIC", "moves": ["Nf3", "a6", "Ne5", "a5", "Nxf7"], "ending": ending});
    assert!(write(blast("ENDING_KING_EXPLODED"))["pgn"].as_str().unwrap().ends_with("3. Nxf7# 1-0\n\n"));
    assert_matches(&write(blast("ENDING_CHECKMATE")), &json!({"error": {"field": "ending"}}));
    let untagged = server.post("read-pgn", json!({"pgn": "1. Kh3 *", "variant": "racing_kings"}));
    assert_matches(&untagged, &json!([{"error": null, "variant": "VARIANT_RACING_KINGS"}]));
}
