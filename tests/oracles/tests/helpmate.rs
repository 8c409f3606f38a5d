//! The search for a mate and the quick test, held against labels, chasolver, exhaustive walks and real games.
//! Set `ARBITER_HELPMATE_ROUNDS` to multiply the random positions. The benchmark asks the labelled sets in full.

use std::collections::HashSet;

use arbiter_oracles::{mates, questions, random_blocked, random_game, random_neighbour, random_start, real_games};
use arbiter_rules::{Budget, Color, Mate, Position, Variant};
use chasolver::Winnability;
use fastrand::Rng;

fn rounds(default: usize) -> usize {
    default * std::env::var("ARBITER_HELPMATE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Returns the share of every `nth` question that is decided.
fn ask_labelled(file: &str, nth: usize, budget: Budget) -> f64 {
    let (mut asked, mut decided) = (0.0, 0.0);
    for question in questions(file).into_iter().step_by(nth) {
        for question in [question, question.mirrored(), question.with_colours_swapped()] {
            let answer = question.position.find_mate(question.winner, budget);
            assert!(!question.refutes(&answer), "{question:?}: {answer:?}");
            asked += 1.0;
            decided += f64::from(answer != Mate::Undecided);
        }
    }
    decided / asked
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn final_positions_of_real_games_are_all_decided() {
    assert_eq!(ask_labelled("lichess.txt", 41, Budget::default()), 1.0);
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn most_hard_positions_are_decided_on_a_small_budget() {
    let share = ask_labelled("positions.txt", 7, Budget::of(200_000));
    assert!(share > 0.94, "{share}");
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn no_position_labelled_live_is_called_dead() {
    for question in questions("positions.txt").into_iter().filter(|question| question.can_mate) {
        for question in [question, question.mirrored(), question.with_colours_swapped()] {
            assert!(!question.position.is_plainly_dead(), "{question:?}");
        }
    }
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn a_game_that_ended_in_mate_was_never_dead() {
    let mut mated = 0;
    for game in real_games().into_iter().filter(|game| game.moves.last().is_some_and(|last| last.ends_with('#'))) {
        let winner = if game.moves.len() % 2 == 1 { Color::White } else { Color::Black };
        let mut position = Position::start(Variant::Standard);
        for played in game.moves {
            position.play(position.read_move(&played).unwrap());
            assert!(!position.is_plainly_dead(), "{position}");
            assert!(matches!(position.find_mate(winner, Budget::default()), Mate::Possible(_)), "{position}");
        }
        mated += 1;
    }
    assert!(mated > 100, "only {mated} games ended in mate");
}

#[test]
fn mating_lines_replay_in_standard_chess_and_chess960() {
    let mut random = Rng::with_seed(1);
    for _ in 0..rounds(20) {
        let start = random_start(&mut random);
        for (position, _) in random_game(&mut random, start, 120).into_iter().step_by(5) {
            for winner in Color::ALL {
                match position.find_mate(winner, Budget::default()) {
                    Mate::Possible(line) => assert!(mates(&position, winner, &line), "{position}: {line:?}"),
                    Mate::Impossible => assert_ne!(walk(&position, winner), Some(true), "{position}"),
                    Mate::Undecided => panic!("{position} is undecided for {winner}"),
                }
            }
        }
    }
}

/// Whether `winner` can mate, by trying every line with no cleverness at all; unless there are too many positions.
fn walk(start: &Position, winner: Color) -> Option<bool> {
    let key =
        |position: &Position| (*position.board(), position.turn(), position.castling_rooks(), position.en_passant());
    let (mut seen, mut queue) = (HashSet::from([key(start)]), std::collections::VecDeque::from([*start]));
    while let Some(position) = queue.pop_front() {
        if position.turn() != winner && position.is_checkmate() {
            return Some(true);
        }
        let next = position.legal_moves().to_vec().into_iter().map(|each| position.after(each));
        queue.extend(next.filter(|next| seen.insert(key(next))));
        if seen.len() > 1500 {
            return None;
        }
    }
    Some(false)
}

/// Holds each answer on `positions` against the others. Returns how many proofs a finished walk confirmed.
fn cross_examine(positions: impl Iterator<Item = Position>) -> usize {
    let mut confirmed = 0;
    for position in positions {
        for (winner, colour) in Color::ALL.into_iter().zip(chess::ALL_COLORS) {
            let (answer, dead) = (position.find_mate(winner, Budget::of(20_000)), position.is_plainly_dead());
            if let Mate::Possible(line) = &answer {
                assert!(!dead && mates(&position, winner, line), "{position}: {line:?}");
            } else if dead || answer == Mate::Impossible {
                let walked = walk(&position, winner);
                assert_ne!(walked, Some(true), "{winner} can mate in {position}");
                confirmed += usize::from(walked.is_some());
                let board: chess::Board = position.to_string().parse().unwrap();
                let found = matches!(chasolver::winnability(&board, colour), Some(Winnability::Winnable { .. }));
                assert!(!found, "chasolver finds a mate for {winner} in {position}");
            }
        }
    }
    confirmed
}

#[test]
fn proofs_on_random_blocked_positions_hold() {
    let mut random = Rng::with_seed(2);
    let confirmed = cross_examine((0..rounds(1000)).map(|_| random_blocked(&mut random)));
    assert!(confirmed > 20, "only {confirmed} proofs were confirmed");
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs ARBITER_TEST_DATA")]
fn proofs_next_to_the_hard_positions_hold() {
    let mut random = Rng::with_seed(3);
    let hopeless: Vec<_> = questions("positions.txt").into_iter().filter(|question| !question.can_mate).collect();
    let neighbour = |_| random_neighbour(&hopeless[random.usize(..hopeless.len())].position, &mut random);
    let confirmed = cross_examine((0..rounds(200)).map(neighbour));
    assert!(confirmed > 10, "only {confirmed} proofs were confirmed");
}
