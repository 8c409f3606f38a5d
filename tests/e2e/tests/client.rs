//! The Rust client against the real server: games, errors, batches and streams.

use arbiter_client::{
    Client, Error, Position, Reason,
    v1::{self, Color, Ending, Variant, answer, call},
};
use arbiter_e2e::Server;
use futures_util::{StreamExt, stream};

const SHUFFLE: [&str; 4] = ["Nf3", "Nf6", "Ng1", "Ng8"];

fn with_client(test: impl AsyncFnOnce(Client)) -> Server {
    let server = Server::start();
    server.block_on(async { test(Client::new(&server.address).unwrap()).await });
    server
}

/// A call whose answer shows its number.
fn numbered(number: u32) -> v1::GameStatusRequest {
    Position::from(format!("4k3/8/8/8/8/8/4P3/4K3 w - - 0 {number}")).into()
}

fn number_of(answer: &v1::GameStatusResponse) -> u32 {
    answer.state.as_ref().unwrap().fullmove_number
}

fn too_large() -> v1::GameStatusRequest {
    Position::from("x".repeat(2 << 20)).into()
}

#[test]
fn a_refusal_has_its_reason_cause_and_squares_and_leaves_the_game_as_it_was() {
    with_client(async |client| {
        let mut game = client.game(Position::start().with_moves(["e4", "e5", "Nf3", "Nc6", "Bb5", "d6", "d4"])).await;
        let game = game.as_mut().unwrap();
        let Err(Error::Refused(refusal)) = game.play("Nxd4").await else { panic!("the knight is pinned") };
        assert_eq!((refusal.reason(), refusal.cause.as_str()), (Reason::IllegalMove, "PIECE_PINNED"));
        assert_eq!(refusal.squares, ["c6", "b5", "e8"]);

        let out_of_turn = game.play_as(Color::White, "exd4").await.unwrap_err();
        assert_eq!(out_of_turn.refusal().unwrap().cause, "NOT_YOUR_TURN");
        assert_eq!(game.play_as(Color::Black, "e5d4").await.unwrap().san, "exd4");
        assert_eq!(game.moves().len(), 8);
    });
}

#[test]
fn repetition_just_works_and_survives_take_backs_and_storage() {
    with_client(async |client| {
        let mut game = client.game("startpos").await.unwrap();
        for text in ["e4", "e5"].into_iter().chain(SHUFFLE.repeat(4)) {
            game.play(text).await.unwrap();
        }
        assert_eq!(game.state().ending(), Ending::FivefoldRepetition);
        assert_eq!((game.position().moves.len(), game.record().moves.len()), (16, 18));
        assert_eq!(game.play("d4").await.unwrap_err().refusal().unwrap().reason(), Reason::GameOver);

        assert_eq!(game.take_back().await.unwrap().unwrap().san, "Ng8");
        assert_eq!((game.state().game_over, game.state().occurrences), (false, 4));
        let mut stored = client.game(game.record()).await.unwrap();
        assert_eq!((stored.moves(), stored.legal_moves()), (game.moves(), game.legal_moves()));
        stored.play("Ng8").await.unwrap();
        assert!(stored.state().game_over);
    });
}

#[test]
fn a_game_keeps_its_variant_and_language() {
    with_client(async |client| {
        let start = Position { notation_language: "de".into(), ..client.chess960(0).await.unwrap().into() };
        let mut game = client.game(start).await.unwrap();
        assert_eq!(game.take_back().await.unwrap(), None);
        for text in ["Sf3", "Sf6", "b3", "b6", "Le5"] {
            game.play(text).await.unwrap();
        }
        assert_eq!((game.moves()[4].san.as_str(), game.position().variant), ("Be5", Variant::Chess960));
        assert!(client.validate_fen(game.fen(), Variant::Chess960).await.unwrap().valid);
    });
}

#[test]
fn a_batch_is_split_by_count_and_a_bad_call_fails_alone() {
    let server = with_client(async |client| {
        let calls = (1..=600).map(|number| if number == 300 { Position::from("?").into() } else { numbered(number) });
        let answers = client.batch(calls).await.unwrap();
        let numbers: Vec<u32> = answers.iter().flatten().map(number_of).collect();
        assert_eq!(numbers, (1..=600).filter(|number| *number != 300).collect::<Vec<_>>());
        assert_eq!(answers[299].as_ref().unwrap_err().reason(), Reason::InvalidFen);
        assert!(client.batch(Vec::<call::Kind>::new()).await.unwrap().is_empty());
    });
    assert_eq!(server.metric("rpc_server_call_duration_seconds_count", &["Batch"]), 3.0);
}

#[test]
fn a_batch_is_split_by_the_size_of_its_calls_and_of_their_answers() {
    with_client(async |client| {
        let long = Position { draw_policy: v1::DrawPolicy::ClaimsOnly, ..Position::start() };
        let long = long.with_moves(SHUFFLE.repeat(250));
        let answers = client.batch(vec![v1::GameStatusRequest::from(long.clone()); 256]).await.unwrap();
        assert_eq!(answers.iter().flatten().count(), 256);

        let with_history = v1::GameStatusRequest { include_history: true, ..long.into() };
        let answers = client.batch(vec![with_history; 60]).await.unwrap();
        assert_eq!(answers.iter().flatten().count(), 60);
        assert!(answers.iter().flatten().map(prost::Message::encoded_len).sum::<usize>() > 4 << 20);

        let answers = client.batch([numbered(1), too_large(), numbered(3)]).await.unwrap();
        assert_eq!(answers.iter().flatten().map(number_of).collect::<Vec<_>>(), [1, 3]);
        assert_eq!(answers[1].as_ref().unwrap_err().reason(), Reason::LimitExceeded);
    });
}

#[test]
fn a_batch_can_mix_kinds() {
    with_client(async |client| {
        let calls = [call::Kind::LegalMoves(Position::start().into()), call::Kind::GameStatus(numbered(1))];
        let answers = client.batch(calls).await.unwrap();
        assert!(matches!(answers[..], [Ok(answer::Kind::LegalMoves(_)), Ok(answer::Kind::GameStatus(_))]));
    });
}

#[test]
fn a_stream_gives_one_result_for_each_call_in_order() {
    with_client(async |client| {
        let calls = (1..=1000).map(|number| if number == 500 { too_large() } else { numbered(number) });
        let results: Vec<_> = client.stream(stream::iter(calls)).collect().await;
        let numbers: Vec<u32> = results.iter().flatten().map(number_of).collect();
        assert_eq!(numbers, (1..=1000).filter(|number| *number != 500).collect::<Vec<_>>());
        assert_eq!(results[499].as_ref().unwrap_err().refusal().unwrap().reason(), Reason::LimitExceeded);
    });
}

#[test]
fn a_stream_answers_a_call_before_the_next_is_made() {
    with_client(async |client| {
        let (calls, mut queue) = tokio::sync::mpsc::unbounded_channel();
        let mut results = client.stream(stream::poll_fn(move |cx| queue.poll_recv(cx)));
        for number in 1..=3 {
            calls.send(numbered(number)).unwrap();
            assert_eq!(number_of(&results.next().await.unwrap().unwrap()), number);
        }
        drop(calls);
        assert!(results.next().await.is_none());
    });
}
