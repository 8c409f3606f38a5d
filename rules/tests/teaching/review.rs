//! The review of a game.

use arbiter_rules::{Budget, Cause, FindingCode::*, Habit, MAX_REVIEW_PLIES, Review};

use crate::{moves_of, opening};

fn review(moves: &str) -> Review {
    opening("").play_and_review(&moves_of(moves), Budget::default()).unwrap()
}

#[test]
fn scholars_mate_has_one_moment_and_a_move_that_stops_it() {
    let review = review("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
    let [moment] = &review.moments[..] else { panic!("{:?}", review.moments) };
    assert_eq!((moment.ply, moment.finding.code), (5, AllowsMate));
    let instead = review.plies[5].0.after(moment.better.played);
    assert!(instead.legal_moves().into_iter().all(|reply| !instead.after(reply).is_checkmate()));
    let verdicts: Vec<_> = review.habits.iter().map(|habit| habit.kept).collect();
    let (yes, no) = (Some(true), Some(false));
    assert_eq!(verdicts, [yes, no, None, yes, yes, yes, None, None, no, yes]);
    assert_eq!((review.habits[8].habit, &review.habits[8].broken[..]), (Habit::WatchThreats, &[5][..]));
    assert_eq!(review.habits[8].message, "Once, Black overlooked what the opponent could do.");
}

#[test]
fn a_queen_that_hangs_for_several_moves_is_one_moment_for_each_side() {
    let review = review("e4 Nf6 Qh5 a6 a3 b6 b3 c6");
    let told: Vec<_> = review.moments.iter().map(|moment| moment.finding.side).collect();
    assert_eq!((told.len(), told[0] == told[1]), (2, false), "{:?}", review.moments);
}

#[test]
fn a_sound_opening_keeps_every_habit() {
    let review = review("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6 O-O O-O");
    assert!(review.moments.is_empty() && review.habits.iter().all(|habit| habit.kept == Some(true)), "{review:?}");
    assert_eq!(review.habits[2].message, "White castled early, on move 6.");
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let moves = moves_of("Nf3").repeat(MAX_REVIEW_PLIES + 1);
    assert_eq!(opening("").play_and_review(&moves, Budget::default()).unwrap_err().cause, Cause::TooManyPlies);
}
