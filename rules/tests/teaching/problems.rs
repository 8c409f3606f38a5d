//! Mate problems.

use arbiter_rules::{Budget, Cause, DrawPolicy, Game, MateSolution, Move, Variant};

use crate::{drawn_fen, fen};

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn solve(game: &Game, moves: u32, tried: &str) -> MateSolution {
    game.solve_mate(moves, game.position().read_move(tried).ok(), Budget::default()).unwrap()
}

fn uci(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_shortest_mate_is_found_with_every_key() {
    let solution = solve(&fen(MORPHY), 3, "");
    assert_eq!((solution.mate_in, uci(&solution.key_moves)), (Some(2), "a1a6".into()));
    assert_eq!(solution.summary, "White can force checkmate in 2 moves, starting by moving the rook on a1 to a6.");
    let mut position = *fen(MORPHY).position();
    solution.line.iter().for_each(|&each| position.try_play(each).unwrap());
    assert!(solution.line.len() == 3 && position.is_checkmate());
    assert_eq!(uci(&solve(&fen("7k/8/6K1/8/8/8/8/RR6 w - - 0 1"), 3, "").key_moves), "a1a8 b1b8");
}

#[test]
fn that_there_is_no_mate_is_proved() {
    let solution = solve(&fen(MORPHY), 1, "");
    assert_eq!((solution.mate_in, solution.line), (None, vec![]));
    assert_eq!(solution.summary, "White cannot force checkmate in 1 move.");
    assert_eq!(solve(&fen("startpos"), 3, "").mate_in, None);
}

#[test]
fn a_try_works_is_slow_is_refuted_or_stalemates() {
    let attempt = |position, moves, tried| solve(&fen(position), moves, tried).attempt.unwrap();
    assert_eq!(attempt(MORPHY, 2, "Ra6").mate_in, Some(2));
    let refuted = attempt(MORPHY, 2, "Rxa7");
    assert_eq!((refuted.mate_in, uci(&refuted.line)), (None, "a1a7 b8a7".into()));
    let why = "This move does not force checkmate in 2 moves. Black can defend by taking the rook on a7 with the bishop on b8.";
    assert_eq!(refuted.summary, why);
    let queen = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
    let slow = "This move works: it forces checkmate in 2 moves, counting this one. There is a quicker way, in 1 move.";
    assert_eq!(attempt(queen, 3, "Qg2").summary, slow);
    let stalemate = attempt(queen, 3, "Qg6");
    assert!(stalemate.refutation.is_none() && stalemate.summary.to_string().contains("stalemate"));
}

#[test]
fn a_count_that_ends_the_game_first_is_a_defence() {
    let position = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 99 80".parse().unwrap();
    assert_eq!(solve(&Game::new(position, DrawPolicy::Automatic), 2, "").mate_in, None);
    assert_eq!(solve(&Game::new(position, DrawPolicy::Fide), 2, "").mate_in, Some(2));
}

#[test]
fn two_rooks_without_a_king_climb_the_ladder() {
    assert_eq!(solve(&drawn_fen("4k3/8/8/8/8/8/8/R6R w - - 0 1", Variant::Practice), 3, "").mate_in, Some(2));
}

#[test]
fn too_much_is_refused() {
    let cause = |moves, nodes| fen("startpos").solve_mate(moves, None, Budget::of(nodes)).unwrap_err().cause;
    assert_eq!(
        [cause(0, 1000), cause(21, 1000), cause(20, 1000)],
        [Cause::MateTooLong, Cause::MateTooLong, Cause::SearchBudgetSpent]
    );
}
