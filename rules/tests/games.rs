//! The rules that need history.

use arbiter_rules::{Cause, DrawPolicy, DrawPolicy::*, Ending, Game, Language, Position, Variant};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn play(fen: &str, moves: &str, policy: DrawPolicy) -> Game {
    let mut game = Game::from_reading(&Position::read_fen(fen, Variant::Standard).unwrap(), policy);
    for text in moves.split_whitespace() {
        game.play(game.read_move(text, Language::ENGLISH).unwrap().value);
    }
    game
}

fn claims(game: &Game) -> Vec<(Ending, String)> {
    game.state().draw_claims.into_iter().map(|claim| (claim.ending, format!("{:?}", claim.moves))).collect()
}

#[test]
fn the_policy_decides_what_a_repetition_does() {
    for (policy, cycles, ending) in [
        (Fide, 3, None),
        (Fide, 4, Some(Ending::FivefoldRepetition)),
        (Automatic, 1, None),
        (Automatic, 2, Some(Ending::ThreefoldRepetition)),
        (ClaimsOnly, 100, None),
    ] {
        let game = play("startpos", &SHUFFLE.repeat(cycles), policy);
        assert_eq!((game.ending(), game.state().occurrences), (ending, cycles as u32 + 1), "{policy:?}");
        assert_eq!(game.read_move("e4", Language::ENGLISH).is_ok(), ending.is_none());
    }
}

#[test]
fn the_policy_decides_what_the_clock_does() {
    for (policy, clock, ending) in [
        (Fide, 149, None),
        (Fide, 150, Some(Ending::SeventyFiveMoves)),
        (Automatic, 99, None),
        (Automatic, 100, Some(Ending::FiftyMoves)),
        (ClaimsOnly, u32::MAX, None),
    ] {
        assert_eq!(play(&format!("4k3/8/8/8/8/8/8/R3K3 w - - {clock} 200"), "", policy).ending(), ending);
    }
}

#[test]
fn a_repetition_is_claimed_with_the_move_or_after_it() {
    let almost = format!("{SHUFFLE} Nf3 Nf6 Ng1");
    assert_eq!(claims(&play("startpos", &almost, Fide)), [(Ending::ThreefoldRepetition, "[f6g8]".into())]);
    assert_eq!(claims(&play("startpos", &SHUFFLE.repeat(2), Fide)), [(Ending::ThreefoldRepetition, "[]".into())]);
}

#[test]
fn fifty_moves_cannot_be_announced_with_a_pawn_move_a_capture_or_a_mate() {
    let game = play("k7/2K5/8/8/8/8/Pp6/1R6 w - - 99 80", "", Fide);
    let [(Ending::FiftyMoves, moves)] = &claims(&game)[..] else { panic!("one claim") };
    assert!(moves.contains("b1c1") && !moves.contains("a2a3") && !moves.contains("b1b2"));
    assert!(!claims(&play("k7/2K5/8/8/8/8/8/1R6 w - - 99 80", "", Fide))[0].1.contains("b1a1"));
}

#[test]
fn losing_a_castling_right_or_an_en_passant_capture_makes_another_position() {
    assert_eq!(play("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Kd8 Rh1 Ke8", Fide).state().occurrences, 1);
    assert_eq!(play("4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", "e4 Kd8 Kd1 Ke8 Ke1", Fide).state().occurrences, 1);
    // Here the capture was never legal, so it was the same position.
    assert_eq!(play("3k4/8/8/8/3p4/8/4P3/3RK3 w - - 0 1", "e4 Kc8 Kf1 Kd8 Ke1", Fide).state().occurrences, 2);
}

#[test]
fn mate_outranks_the_counts_and_stops_play() {
    let game = play("k7/2K5/8/8/8/8/8/1R6 w - - 149 200", "Ra1", Fide);
    assert_eq!(game.read_move("Kb8", Language::ENGLISH).unwrap_err().cause, Cause::Checkmate);
}

#[test]
fn a_dead_position_outranks_the_counts_and_lets_play_go_on() {
    let game = play("4k3/8/8/8/8/8/8/4K3 w - - 0 1", &"Kd1 Kd8 Ke1 Ke8 ".repeat(50), Fide);
    assert_eq!((game.ending(), game.state().occurrences), (Some(Ending::InsufficientMaterial), 51));
}

#[test]
fn history_is_complete_only_when_it_is_known_to_be() {
    for (fen, moves, expected) in [
        ("startpos", "Nf3", true),
        ("4k3/8/8/8/8/8/P7/4K3 w - - 5 9", "Kd1", false),
        ("4k3/8/8/8/8/8/P7/4K3 w - -", "Kd1", false),
        ("4k3/8/8/8/8/8/P7/4K3 w - - 5 9", "a3 Kd8", true),
    ] {
        assert_eq!(play(fen, moves, Fide).state().history_complete, expected, "{fen} {moves}");
    }
}

#[test]
fn a_fen_with_no_counters_resumes_without_them() {
    for fen in ["4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 w - - fmvn 40;"] {
        assert_eq!(play(fen, "Ra2", Fide).resume_fen(), fen);
    }
}
