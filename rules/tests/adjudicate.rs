//! Rulings on flag falls, resignations, claims and agreements.

use arbiter_rules::{
    Budget, Cause,
    Color::{self, Black, White},
    DrawPolicy, Ending, Error, Event, Game, Ground, Language, MateTest,
    Outcome::{Draw, Ongoing, Win},
    Position, Ruling, Variant,
};

/// Both knights go out and back, so that the position returns.
const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";
const KNIGHTS: &str = "4k1n1/p7/8/8/8/8/P7/4K1N1 w - -";
/// Dead, but only the full search sees it: whatever Black plays, White is stalemated.
const HIDDEN_DEAD: &str = "k7/p7/8/8/8/6p1/6Pp/7K b - - 0 1";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::from_reading(&Position::read_fen(fen, Variant::Standard).unwrap(), DrawPolicy::Fide);
    for text in moves.split_whitespace() {
        game.play(game.read_move(text, Language::ENGLISH).unwrap().value);
    }
    game
}

fn rule(fen: &str, moves: &str, event: Event) -> Ruling {
    game(fen, moves).adjudicate(event, MateTest::Fide, Budget::default()).unwrap()
}

fn claim(game: &mut Game, player: Color, announced: &str) -> Result<Ruling, Error> {
    let announced = (!announced.is_empty()).then(|| game.position().read_move(announced).unwrap());
    game.adjudicate(Event::DrawClaim { player, announced }, MateTest::Fide, Budget::default())
}

fn claimed_ground(fen: &str, moves: &str, announced: &str) -> Result<Option<Ground>, Cause> {
    let mut game = game(fen, moves);
    let player = game.position().turn();
    claim(&mut game, player, announced).map(|ruling| ruling.ground).map_err(|error| error.cause)
}

#[test]
fn a_fallen_flag_loses_and_the_proof_is_given() {
    let ruling = rule("startpos", "e4", Event::Timeout(Black));
    assert_eq!((ruling.outcome, ruling.ground, ruling.article), (Win(White), Some(Ground::Timeout), "6.9"));
    assert_eq!(ruling.summary, "White wins: Black ran out of time.");
    let line: Vec<String> = ruling.helpmate.iter().map(ToString::to_string).collect();
    let end = game("startpos", &format!("e4 {}", line.join(" ")));
    assert_eq!(end.ending(), Some(Ending::Checkmate { winner: White }));
}

#[test]
fn resigning_to_a_bare_king_is_a_draw() {
    let ruling = rule("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "", Event::Resignation(White));
    assert_eq!((ruling.outcome, ruling.ground, ruling.article), (Draw, Some(Ground::Resignation), "5.1.2"));
    assert_eq!(ruling.summary, "It is a draw: White resigned, but Black does not have the pieces to give checkmate.");
}

#[test]
fn the_two_tests_differ_where_the_last_piece_must_be_taken() {
    let mut game = game("kQ6/8/8/7p/8/8/8/5K2 b - - 0 1", "");
    let mut rule = |test| game.adjudicate(Event::Timeout(Black), test, Budget::default()).unwrap();
    assert_eq!(rule(MateTest::Fide).outcome, Draw);
    let by_material = rule(MateTest::Material);
    assert_eq!((by_material.outcome, by_material.helpmate), (Win(White), Vec::new()));
}

#[test]
fn a_game_that_the_board_has_ended_keeps_its_result() {
    let claim = Event::DrawClaim { player: White, announced: None };
    for event in [Event::Timeout(Black), Event::Resignation(Black), claim, Event::Agreement] {
        let mate = rule("startpos", "f3 e5 g4 Qh4#", event);
        assert_eq!((mate.outcome, mate.article), (Win(Black), "5.1.1"));
        let fivefold = rule("startpos", &THERE_AND_BACK.repeat(4), event);
        assert_eq!((fivefold.outcome, fivefold.article), (Draw, "9.6.1"));
    }
}

#[test]
fn lack_of_material_saves_nobody_on_a_practice_board() {
    let position = Position::read_fen("8/8/8/8/8/8/7p/N7 b - - 0 1", Variant::Practice).unwrap().value;
    let ruling = Game::new(position, DrawPolicy::Fide).adjudicate(Event::Timeout(Black), MateTest::Fide, Budget::of(0));
    assert_eq!(ruling.unwrap().outcome, Win(White));
}

#[test]
fn an_unfinished_search_is_a_refusal_that_names_the_way_out() {
    let mut game = game("startpos", "");
    let refusal = game.adjudicate(Event::Timeout(White), MateTest::Fide, Budget::of(1)).unwrap_err();
    assert_eq!(refusal.cause, Cause::SearchBudgetSpent);
    assert!(refusal.message.to_string().contains("MATE_TEST_MATERIAL"));
    assert_eq!(game.adjudicate(Event::Timeout(White), MateTest::Material, Budget::of(1)).unwrap().outcome, Win(Black));
}

#[test]
fn a_draw_can_be_agreed_once_each_player_has_moved() {
    for (fen, moves, outcome) in [
        ("startpos", "", Ongoing),
        ("startpos", "e4", Ongoing),
        ("startpos", "e4 Nf6", Draw),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "", Ongoing),
        (KNIGHTS, "", Draw),
    ] {
        let ruling = rule(fen, moves, Event::Agreement);
        assert_eq!((ruling.outcome, ruling.article), (outcome, "5.2.3"), "{fen} {moves}");
    }
}

#[test]
fn threefold_repetition_is_claimed_as_it_stands_or_with_a_move() {
    let threefold = Ok(Some(Ground::Board(Ending::ThreefoldRepetition)));
    assert_eq!(claimed_ground("startpos", &THERE_AND_BACK.repeat(2), ""), threefold);
    assert_eq!(claimed_ground("startpos", &THERE_AND_BACK.repeat(2), "e4"), threefold);
    let nearly = format!("{THERE_AND_BACK} Nf3 Nf6 Ng1");
    assert_eq!(claimed_ground("startpos", &nearly, "Ng8"), threefold);
    assert_eq!(claimed_ground("startpos", &nearly, ""), Ok(None));
}

#[test]
fn fifty_moves_are_claimed_as_they_stand_or_with_a_quiet_move() {
    let (fifty, nearly) = (Ok(Some(Ground::Board(Ending::FiftyMoves))), format!("{KNIGHTS} 99 80"));
    assert_eq!(claimed_ground(&format!("{KNIGHTS} 100 80"), "", ""), fifty);
    assert_eq!(claimed_ground(&nearly, "", "Nf3"), fifty);
    assert_ne!(claimed_ground(&nearly, "", "a3"), fifty);
}

#[test]
fn an_announced_move_that_mates_wins() {
    let mate = Ground::Board(Ending::Checkmate { winner: White });
    assert_eq!(claimed_ground("k7/8/1K6/8/8/8/8/7R w - - 99 80", "", "Rh8"), Ok(Some(mate)));
}

#[test]
fn a_wrong_claim_is_explained_and_its_move_is_played() {
    let mut game = game("startpos", THERE_AND_BACK);
    let ruling = claim(&mut game, White, "Nf3").unwrap();
    assert_eq!((ruling.outcome, ruling.article, game.position().turn()), (Ongoing, "9.5.3", Black));
    assert!(
        ruling.summary.to_string().contains("only twice") && ruling.summary.to_string().contains("only 2 of 50"),
        "{}",
        ruling.summary
    );
}

#[test]
fn only_the_player_to_move_may_claim_by_a_count() {
    let mut game = game("startpos", &THERE_AND_BACK.repeat(2));
    assert_eq!(claim(&mut game, Black, "").unwrap().outcome, Ongoing);
    assert_eq!(claim(&mut game, Black, "e4").unwrap_err().cause, Cause::NotYourTurn);
}

#[test]
fn either_player_may_claim_a_dead_position_that_the_quick_test_misses() {
    for player in Color::ALL {
        let mut game = game(HIDDEN_DEAD, "");
        assert_eq!(game.ending(), None);
        assert_eq!(claim(&mut game, player, "").unwrap().ground, Some(Ground::Board(Ending::DeadPosition)));
    }
}

#[test]
fn history_is_asked_for_only_where_it_could_make_the_claim_good() {
    for (counters, moves, could) in [
        ("", "", true),
        ("", "a3", false),
        ("7 30", "", false),
        ("8 30", "", true),
        ("3 30", THERE_AND_BACK, false),
        ("4 30", THERE_AND_BACK, true),
        ("6 30", "Nf3", false),
        ("7 30", "Nf3", true),
    ] {
        let expected = if could { Err(Cause::HistoryMissing) } else { Ok(None) };
        assert_eq!(claimed_ground(&format!("{KNIGHTS} {counters}"), moves, ""), expected, "{counters} {moves}");
    }
    // Every earlier position had a castling right that this one has lost.
    assert_eq!(claimed_ground("4k3/8/8/8/8/8/8/4K2R w K - 40 30", "Rh2", ""), Ok(None));
}

#[test]
fn a_claim_that_is_refused_leaves_the_game_as_it_was() {
    let mut game = game("4k3/8/8/8/8/8/8/R3K3 w - - 40 60", "");
    let before = *game.position();
    assert_eq!(claim(&mut game, White, "Ra2").unwrap_err().cause, Cause::HistoryMissing);
    assert_eq!((*game.position(), game.resume().1.len()), (before, 0));
}

#[test]
fn fifty_moves_can_be_announced_with_a_move_that_would_stalemate() {
    let fen = "k7/p1P5/P7/8/8/8/8/7K w - - 99 80";
    let claims = game(fen, "").state().draw_claims;
    assert_eq!((claims[0].ending, claims[0].moves.len()), (Ending::FiftyMoves, 3));
    for announced in &claims[0].moves {
        assert_eq!(claimed_ground(fen, "", &announced.to_string()), Ok(Some(Ground::Board(Ending::Stalemate))));
    }
}
