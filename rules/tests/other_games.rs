//! The seven other games: what each refuses, how each ends, and how its FEN is read.

use arbiter_rules::{
    AnyRules, Budget, Cause, Color, DrawPolicy, Event, Game, Language, MateTest, Outcome, Position, Repair,
    diagram::Diagram, games::*,
};

fn rules(name: &str) -> AnyRules {
    AnyRules::ALL.into_iter().find(|rules| format!("{rules:?}").starts_with(name)).expect(name)
}

fn game(name: &str, fen: &str, moves: &str) -> Game<AnyRules> {
    let mut game = Game::from_reading(&Position::read_fen(fen, rules(name)).unwrap(), DrawPolicy::Fide);
    for text in moves.split_whitespace() {
        game.propose(text, Language::ENGLISH).expect(text).play();
    }
    game
}

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.trim().lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().expect(line))
}

const REFUSALS: &str = "
Antichess   | startpos | e4 d5 | Nf3 | CAPTURE_REQUIRED g1 f3 e4 | In antichess you must capture when you can, and the pawn on e4 can.
Antichess   | r3k3/8/8/8/8/8/8/4K2R w - - 0 1 | | O-O | NO_CASTLING | There is no castling in this game.
Antichess   | 8/P7/8/8/8/8/8/7k w - - 0 1 | | a8 | NO_PROMOTION_PIECE a7 a8 | The pawn on a7 reaches the far side on a8. Choose a queen, a rook, a bishop, a knight or a king.
Atomic      | 7k/8/8/8/8/8/4p3/4K3 w - - 0 1 | | Kxe2 | KING_CANNOT_CAPTURE e1 e2 | The king on e1 cannot capture: in atomic chess it would blow itself up.
Atomic      | 7k/8/8/8/8/8/R3p3/4K3 w - - 0 1 | | Rxe2 | EXPLODES_OWN_KING a2 e2 e1 | The rook on a2 cannot capture on e2: the explosion would take your own king on e1.
Atomic      | startpos | Nf3 a6 Ng5 a5 Nxf7 | a4 | KING_EXPLODED | The game is over. White wins: the other king has been blown up.
Crazyhouse  | startpos | | N@f3 | NOT_IN_POCKET f3 | White has no knight in the pocket to drop.
Crazyhouse  | 7k/8/8/8/8/8/8/K7[P] w - - 0 1 | | @a8 | PAWN_DROP_ON_BACK_RANK a8 | A pawn cannot be dropped on a8: it may never stand on the first or the last rank.
Crazyhouse  | 7k/8/8/8/8/8/8/K7[Q] w - - 0 1 | | Q@h8 | DROP_ON_OCCUPIED_SQUARE h8 | A piece can be dropped only on an empty square, and the king on h8 is in the way.
Crazyhouse  | r6k/8/8/8/8/8/8/K7[Q] w - - 0 1 | | Q@c2 | CHECK_NOT_ANSWERED c2 a8 a1 | The king on a1 would still be in check from the rook on a8. Your move must get the king out of check.
Horde       | 4k3/8/8/8/8/P7/8/8 w - - 0 1 | | a5 | PAWN_ALREADY_MOVED a3 a5 | The pawn on a3 cannot move two squares: a pawn may do that only from its own side's first two ranks.
RacingKings | startpos | | Nc3 | CHECK_FORBIDDEN e2 c3 a2 | The knight on e2 cannot go to c3: the king on a2 would be in check, and no check may be given in a race.
Orthodox    | startpos | | N@f3 | NOT_A_MOVE | \"N@f3\" drops a piece on the board, which only crazyhouse allows.
";

#[test]
fn a_refusal_says_why_in_the_terms_of_its_game() {
    for [name, fen, moves, attempt, verdict, sentence] in rows(REFUSALS) {
        let error = game(name, fen, moves).position().read_move(attempt).unwrap_err();
        let squares: String = error.squares.iter().map(|(square, _)| format!(" {square}")).collect();
        assert_eq!((&*format!("{}{squares}", error.cause), &*error.to_string()), (verdict, sentence));
    }
}

const ENDINGS: &str = "
Antichess     | 8/8/8/8/8/8/p7/R7 w - - 0 1 | Rxa2 | ALL_PIECES_LOST | Black wins by giving away every piece.
Antichess     | 8/8/p7/8/P7/8/8/8 w - - 0 1 | a5 | NO_MOVES_LEFT | Black wins by having no move left.
Antichess     | b7/8/8/8/8/8/8/B7 w - - 0 1 | | INSUFFICIENT_MATERIAL | It is a draw: with the pieces that are left, neither side can win.
Antichess     | b7/8/8/7p/7P/8/8/B7 w - - 0 1 | | INSUFFICIENT_MATERIAL | It is a draw: with the pieces that are left, neither side can win.
Atomic        | 7k/8/p7/P7/8/8/8/7K w - - 0 1 | | INSUFFICIENT_MATERIAL | It is a draw: with the pieces that are left, neither side can win.
Horde         | r3k3/8/8/8/8/8/P7/8 b - - 0 1 | Rxa2 | HORDE_CAPTURED | Black wins by capturing the whole horde.
KingOfTheHill | 7k/8/8/8/8/4K3/8/8 w - - 0 1 | Ke4 | KING_OF_THE_HILL | White wins: the king has reached the centre of the board.
ThreeCheck    | 7k/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 | Ra8 | THREE_CHECKS | White wins by giving three checks.
ThreeCheck    | 7k/6pp/8/8/8/8/8/R3K3 w - - 1+3 0 1 | Ra8 | CHECKMATE | White wins by checkmate.
RacingKings   | 8/7K/8/k7/8/8/8/8 w - - 0 1 | Kh8 | RACE_WON | White wins the race: the king has reached the last rank.
RacingKings   | 8/k6K/8/8/8/8/8/8 w - - 0 1 | Kh8 Ka8 | RACE_DRAWN | It is a draw: both kings have reached the last rank.
";

#[test]
fn each_ending_has_its_name_and_its_sentence() {
    for [name, fen, moves, ending, sentence] in rows(ENDINGS) {
        let state = game(name, fen, moves).state();
        assert_eq!((state.ending.expect(fen).name(), &*state.summary().to_string()), (ending, sentence));
        if let Some(last) = moves.split_whitespace().last() {
            let before = *game(name, fen, &moves[..moves.len() - last.len()]).position();
            let san = before.notate(before.read_move(last).unwrap()).san;
            assert_eq!(san.as_str().ends_with('#'), state.outcome() != Outcome::Draw, "{san} in {fen}");
        }
    }
}

const FENS: &str = "
Crazyhouse | 4k3/1Q~6/8/8/8/8/8/4K3/pNq b - - 0 1 | 4k3/1Q~6/8/8/8/8/8/4K3[Nqp] b - - 0 1 |
Crazyhouse | 4k3/8/8/8/8/8/8/4K3 [PQ] b - - 0 1 | 4k3/8/8/8/8/8/8/4K3[QP] b - - 0 1 | WHITE_SPACE
Crazyhouse | 4k3/8/8/8/8/8/8/4K3 b - - 0 1 | 4k3/8/8/8/8/8/8/4K3[] b - - 0 1 | MISSING_POCKETS
Crazyhouse | 4k3/8/8/8/8/8/8/4K3[K] b - - 0 1 | INVALID_POCKETS |
Crazyhouse | 4k3/8/8/8/8/8/P~7/4K3[] b - - 0 1 | INVALID_POCKETS |
ThreeCheck | 4k3/8/8/8/8/8/8/R3K3 b - - 4 9 +2+0 | 4k3/8/8/8/8/8/8/R3K3 b - - 1+3 4 9 |
ThreeCheck | 4k3/8/8/8/8/8/8/R3K3+b+-+-+1%2B3+4+9 | 4k3/8/8/8/8/8/8/R3K3 b - - 1+3 4 9 | WHITE_SPACE
ThreeCheck | 4k3/8/8/8/8/8/8/R3K3 b - - 4 9 | 4k3/8/8/8/8/8/8/R3K3 b - - 3+3 4 9 | MISSING_CHECKS
ThreeCheck | 4k3/8/8/8/8/8/8/R3K3 b - - 4+3 4 9 | INVALID_CHECKS |
Antichess  | r3k3/8/8/8/8/8/8/KK6 w q - 0 1 | r3k3/8/8/8/8/8/8/KK6 w - - 0 1 | CASTLING_NOT_PLAYED
Horde      | 4k3/8/8/8/8/8/8/4K3 w - - 0 1 | EXTRA_KING |
Horde      | 4k3/8/8/8/8/8/8/p6P w - - 0 1 | PAWN_ON_BACK_RANK |
RacingKings | 8/8/8/8/8/P7/k6K/8 w - - 0 1 | IMPOSSIBLE_IN_VARIANT |
";

#[test]
fn fens_are_read_as_python_chess_and_lichess_write_them() {
    for [name, fen, expected, repairs] in rows(FENS) {
        let found = match Position::read_fen(fen, rules(name)) {
            Ok(read) => (read.value.to_string(), read.repairs.iter().map(|each: Repair| each.to_string()).collect()),
            Err(error) => (error.cause.to_string(), String::new()),
        };
        assert_eq!(found, (expected.into(), repairs.into()), "{fen}");
    }
}

#[test]
fn the_longest_fen_fits() {
    let ranks = ["Q~Q~Q~Q~Q~Q~Q~Q~"; 4].join("/");
    let fen = format!("kq~q~q~q~q~q~q~/{}/{ranks}[] b - - 4294967295 4294967295", ["q~q~q~q~q~q~q~q~"; 3].join("/"));
    let fen = fen.replace("Q~[", "K[");
    assert_eq!(Position::read_fen(&fen, Crazyhouse::default()).unwrap().value.to_string(), fen);
    let overfull = Position::read_fen(&fen.replace("[]", "[p]"), Crazyhouse::default());
    assert_eq!(overfull.unwrap_err().cause, Cause::InvalidPockets);
}

#[test]
fn in_crazyhouse_a_position_returns_across_captures_and_fifty_moves_draw_nothing() {
    let start = "r6k/r5pp/8/8/8/8/R5PP/R6K[] w - - 0 1";
    let played = game("Crazyhouse", start, "Rxa7 Rxa7 R@a2 R@a8");
    assert_eq!((played.resume_fen().as_str(), played.resume().1.len()), (start, 4));
    assert_eq!((played.state().occurrences, played.state().history_complete), (2, true));

    let state = game("Crazyhouse", "7k/8/8/8/8/8/8/K7[] w - - 200 150", "").state();
    assert_eq!((state.ending, state.draw_claims, state.history_complete), (None, Vec::new(), false));
}

#[test]
fn a_long_game_of_crazyhouse_counts_repetitions_all_the_way_back() {
    let start = Position::read_fen("k7/8/8/8/8/8/8/7K[] w - - 0 1", Crazyhouse::default()).unwrap().value;
    let (mut random, mut seen) = (fastrand::Rng::with_seed(3), vec![start]);
    let mut game = Game::new(start, DrawPolicy::ClaimsOnly);
    for _ in 0..1500 {
        game.play(random.choice(game.position().legal_moves().to_vec()).unwrap());
        seen.push(*game.position());
        assert_eq!(game.state().occurrences as usize, seen.iter().filter(|each| each.repeats(game.position())).count());
    }
}

#[test]
fn a_flag_fall_is_ruled_by_the_game_and_cites_no_article() {
    let rule = |name, event| {
        let mut game = game(name, "7k/8/8/8/8/8/8/KR6 w - - 0 1", "");
        let ruling = game.adjudicate(event, MateTest::Fide, Budget::default()).unwrap();
        assert_eq!((ruling.article, ruling.helpmate), ("", Vec::new()));
        ruling.outcome
    };
    assert_eq!(rule("KingOfTheHill", Event::Timeout(Color::White)), Outcome::Win(Color::Black));
    assert_eq!(rule("ThreeCheck", Event::Timeout(Color::White)), Outcome::Draw);
    assert_eq!(rule("ThreeCheck", Event::Resignation(Color::White)), Outcome::Win(Color::Black));
}

#[test]
fn a_drop_is_read_in_uci_whatever_the_language() {
    let position = Position::read_fen("7k/8/8/8/8/8/8/K7[RBN] w - - 0 1", Crazyhouse::default()).unwrap().value;
    for language in Language::all() {
        for drop in position.legal_moves() {
            for text in [drop.to_string(), language.localize(position.notate(drop).san)] {
                assert_eq!(position.read_move_in(&text, language).unwrap().strict(), Ok(drop), "{text} in {language}");
            }
        }
    }
}

#[test]
fn a_diagram_tells_of_pockets_and_checks_and_lights_no_king_that_is_safe() {
    let described = |name, fen| Diagram::of(game(name, fen, "").position()).draw().description;
    let pockets = described("Crazyhouse", "7k/8/8/8/8/8/8/K7[QPP] w - - 0 1");
    assert!(pockets.contains("White's pocket: 1 queen and 2 pawns. Black's pocket is empty."), "{pockets}");
    let checks = described("ThreeCheck", "7k/8/8/8/8/8/8/KR6 w - - 1+3 0 1");
    assert!(checks.contains("White needs 1 more check to win. Black needs 3 more checks to win."), "{checks}");
    assert!(!described("Antichess", "r6k/8/8/8/8/8/8/K7 w - - 0 1").contains("check"));
    assert!(described("KingOfTheHill", "r6k/8/8/8/8/8/8/K7 w - - 0 1").contains("in check"));
}
