//! Whole files through the client: cut into pieces, and across a broken connection.

use arbiter_client::{
    Client, Error,
    v1::{ReadPgnRequest, ReadPgnResponse, read_pgn_request::Source},
};
use arbiter_e2e::Server;
use futures_util::{StreamExt, TryStreamExt};

/// About 1 KiB a game, mostly letters of several bytes, so that cuts fall within them. Every seventh game is bad.
fn games(count: usize) -> String {
    let game = |number: usize| {
        let last = if number.is_multiple_of(7) { "Ke3" } else { "Nf3" };
        format!("[Round \"{number}\"]\r\n\r\n1. e4 {{{}}} e5\r\n2. {last} *\r\n\r\n", "♞é".repeat(200))
    };
    (1..=count).map(game).collect()
}

fn verdicts() -> ReadPgnRequest {
    ReadPgnRequest { omit_plies: true, ..Default::default() }
}

/// Checks that `file` gives the same in pieces as it does whole, and returns the number of games.
fn same_in_pieces(server: &Server, file: Vec<u8>) -> usize {
    server.block_on(async {
        let client = Client::new(&server.address).unwrap();
        let in_pieces: Vec<ReadPgnResponse> = client.read_pgn_file(&file[..], verdicts()).try_collect().await.unwrap();
        let whole = client.read_pgn(ReadPgnRequest { source: Some(Source::File(file)), ..verdicts() });
        assert!(in_pieces == whole.try_collect::<Vec<_>>().await.unwrap());
        in_pieces.len()
    })
}

#[test]
fn a_file_in_pieces_reads_as_it_does_whole() {
    let (server, text) = (Server::start(), games(3000));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(same_in_pieces(&server, text.into()), 3000);
    assert!(server.metric("rpc_server_call_duration_seconds_count", &["ReadPgn"]) >= 4.0);
    assert_eq!(same_in_pieces(&server, utf16), 3000);
    assert_eq!(same_in_pieces(&server, Vec::new()), 0);
}

#[test]
fn a_piece_grows_for_a_long_game_and_may_end_with_the_file() {
    let server = Server::start();
    let long = format!("{}1. d4 {{{}}} *\n\n{}", games(2), "x".repeat(3 << 19), games(2));
    assert_eq!(same_in_pieces(&server, long.into()), 5);

    let mut exact = games(2).into_bytes();
    exact.resize(1 << 20, b'\n');
    assert_eq!(same_in_pieces(&server, exact), 2);
}

#[test]
fn reading_goes_on_from_the_same_game_when_its_replica_is_killed() {
    let mut servers = vec![Server::start(), Server::start()];
    let (runtime, addresses) = (tokio::runtime::Runtime::new().unwrap(), servers.iter().map(|each| &*each.address));
    let client = runtime.block_on(async { Client::new(&addresses.collect::<Vec<_>>().join(",")).unwrap() });
    // The answers are far more than the connection holds, so most are unsent when the replica dies.
    let request = ReadPgnRequest { source: Some(Source::Pgn(games(8000))), ..Default::default() };
    let mut rounds = client.read_pgn(request).map_ok(|game| game.tags[0].value.parse::<usize>().unwrap());
    assert_eq!(runtime.block_on(rounds.next()).unwrap().unwrap(), 1);

    servers.retain(|server| server.metric("arbiter_calls_in_flight", &[]) == 0.0);
    assert_eq!(servers.len(), 1);
    let rest: Result<Vec<usize>, Error> = runtime.block_on(rounds.try_collect());
    assert!(rest.unwrap().into_iter().eq(2..=8000));
}

#[test]
fn a_written_game_reads_back() {
    let server = Server::start();
    server.block_on(async {
        let client = Client::new(&server.address).unwrap();
        let mut game = client.game(client.chess960(0).await.unwrap()).await.unwrap();
        for text in ["e4", "e5", "Nf3"] {
            game.play(text).await.unwrap();
        }
        let pgn = client.write_pgn(game.record(), &[("White", "Anna")]).await.unwrap();
        let read = client.read_pgn_file(pgn.as_bytes(), verdicts()).next().await.unwrap().unwrap();
        assert_eq!((read.fen.as_str(), read.ply_count), (game.fen(), 3));
        assert!(read.tags.iter().any(|tag| tag.value == "Anna"));
    });
}
