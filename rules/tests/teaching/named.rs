//! Tactics with names, and claims that a look at one square would get wrong.

use arbiter_rules::{Budget, ExplainOptions, FindingCode::*};

use crate::{codes, fen, line, look, not_told, opening, play, play_after, told};

const FORK: &str = "r3k3/pp6/8/1N6/8/8/PP6/4K3";

#[test]
fn a_fork_is_offered_named_missed_and_allowed() {
    let game = fen(&format!("{FORK} w - - 0 30"));
    let idea = "starting by moving the knight on b5 to c7. The trick is a fork: one piece attacks two at once.";
    let findings = look(&game);
    let chance = told(&findings[..1], Tactic, "Nb5 c7", &format!("White can win 5 points, {idea}"));
    assert_eq!((chance.cause, chance.moves.len(), chance.moves[2].to_string()), (Some("FORK"), 3, "c7a8".into()));
    let fork =
        "This is a fork: White's knight on c7 attacks Black's rook on a8 and Black's king on e8 at the same time.";
    assert_eq!(told(&play(&game, "Nc7").findings[..1], Fork, "Nc7 ra8 ke8", fork).points, Some(5));
    told(&play(&game, "Nc3").findings, MissesTactic, "Nb5 c7", &format!("White could have won 5 points, {idea}"));
    let findings = play(&fen(&format!("{FORK} b - - 0 30")), "b6").findings;
    told(&findings, AllowsTactic, "Nb5 c7", &format!("White can now win 5 points, {idea}"));
}

#[test]
fn a_fork_by_a_piece_that_is_simply_taken_is_none() {
    let game = fen("rb2k3/pp6/8/1N6/8/8/PP6/4K3 w - - 0 30");
    assert_eq!(codes(&play(&game, "Nc7").findings), [GivesPieceAway, GivesCheck]);
    not_told(&look(&game), Tactic);
}

#[test]
fn each_tactic_has_its_name() {
    for (position, text, code, squares, message) in [
        (
            "8/8/8/q3k3/8/8/6P1/6KR w - - 0 30",
            "Rh5",
            Skewer,
            "Rh5 ke5 qa5",
            "This is a skewer: White's rook on h5 attacks Black's king on e5, and the queen on a5 stands behind it.",
        ),
        (
            "6k1/5ppp/8/3q4/8/3B4/5PPP/3R2K1 w - - 0 30",
            "Bxh7",
            DiscoveredAttack,
            "Rd1 qd5 Bh7",
            "This is a discovered attack: the move opens the way for White's rook on d1 to attack Black's queen on d5.",
        ),
        (
            "4k3/pp6/8/4q3/8/8/PP6/R4K2 w - - 0 30",
            "Re1",
            PinsPiece,
            "Re1 qe5 ke8",
            "This is a pin: Black's queen on e5 is stuck between White's rook on e1 and Black's king on e8.",
        ),
        (
            "r5k1/2p2ppp/p2p4/1pp5/8/1B6/PPP2PPP/6K1 b - - 0 30",
            "c4",
            TrapsPiece,
            "pc4 Bb3",
            "White's bishop on b3 is trapped: Black's pawn on c4 attacks it, and it has no safe square to go to.",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 30",
            "Ra8",
            BackRankMate,
            "kg8 Ra8",
            "This is a back-rank mate: Black's king on g8 is shut in behind its own pieces.",
        ),
        (
            "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 30",
            "Nf7",
            SmotheredMate,
            "kh8 Nf7",
            "This is a smothered mate: Black's king on h8 has its own pieces all around it, and a knight jumps over them.",
        ),
    ] {
        told(&play(&fen(position), text).findings, code, squares, message);
    }
}

#[test]
fn a_pin_to_the_king_is_named_though_it_wins_nothing() {
    let findings = play(&opening("d4 Nf6 c4 e6 Nc3"), "Bb4").findings;
    let message = "This is a pin: White's knight on c3 is stuck between Black's bishop on b4 and White's king on e1.";
    assert_eq!(told(&findings, PinsPiece, "bb4 Nc3 Ke1", message).points, None);
}

#[test]
fn a_sacrifice_that_mates_is_praised_and_not_blamed() {
    let game = fen("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 30");
    let message = "White can force checkmate in 2 moves, starting by moving the queen on d5 to g8. \
                   It ends in a smothered mate by a knight, with the king's own pieces all around it.";
    assert_eq!(line(told(&look(&game)[..1], ForcedMate, "Qd5 g8 kh8", message)), "d5g8 f8g8 h6f7");
    let findings = play(&game, "Qg8").findings;
    assert_eq!(codes(&findings), [ForcesMate, Sacrifice, GivesCheck]);
    told(&findings, ForcesMate, "Qg8 kh8", "Whatever Black does now, White can give checkmate on the next move.");
    assert_eq!(play(&game, "Qd1").findings[0].code, MissesTactic);
}

#[test]
fn a_mate_that_needs_the_defender_to_move_is_seen() {
    let game = fen("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    assert_eq!((look(&game)[0].code, look(&game)[0].moves[0].to_string()), (ForcedMate, "a1a6".into()));
    assert_eq!(codes(&play(&game, "Ra6").findings), [ForcesMate, Sacrifice]);
}

#[test]
fn a_poisoned_pawn_is_not_offered() {
    // After Nxe4, Qa4+ forks the king and the knight.
    let game = opening("e4 c5 Nf3 d6 c3 Nf6 Be2");
    not_told(&look(&game), PieceCanBeWon);
    let findings = play(&game, "Nxe4").findings;
    assert_eq!((codes(&findings), findings[0].cause), (vec![AllowsTactic], Some("FORK")));
}

#[test]
fn threats_are_made_and_stopped() {
    let mate = "White now threatens to give checkmate by taking the pawn on f7 with the queen on h5.";
    told(&play(&opening("e4 e5 Qh5 Nc6"), "Bc4").findings, ThreatensMate, "Qh5 pf7 ke8", mate);
    let stops = "This stops White from giving checkmate by taking the pawn on f7 with the queen on h5.";
    let findings = play(&opening("e4 e5 Qh5 Nc6 Bc4"), "g6").findings;
    told(&findings, StopsThreat, "ke8 Qh5", stops);
    told(&findings, ThreatensPiece, "Qh5 pg6", "Black's pawn on g6 now threatens to take White's queen on h5.");
    let saved = "White's bishop on b5 was in danger from Black's pawn on a6, and has moved to safety.";
    told(&play(&opening("e4 e5 Nf3 Nc6 Bb5 a6"), "Ba4").findings, StopsThreat, "Bb5 pa6", saved);
}

#[test]
fn taking_back_is_told_as_the_whole_trade() {
    let even = "Black takes back, and the trade is even: each side gets 3 points.";
    told(&play_after("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6"), EvenTrade, "Bc6 pd7", even);
    let wins = "Black takes back and wins the trade, getting 9 points for 1.";
    told(&play_after("e4 e5 Qh5 a6 Qxf7", "Kxf7"), WinsMaterial, "Qf7 ke8", wins);
    let loses = "Black takes back but loses the whole trade, getting 3 points for 9.";
    told(&play_after("e4 e6 d4 Nc6 Bg5 a6 Bxd8", "Kxd8"), TakesBack, "Bd8 ke8", loses);
}

#[test]
fn one_pawn_is_pointed_out_but_not_blamed() {
    assert_eq!(codes(&play(&opening("e4 Nf6"), "a3").findings), [PieceInDanger]);
}

#[test]
fn a_mate_that_nothing_would_have_stopped_is_not_the_moves_fault() {
    let findings = play(&fen("7k/R7/8/8/8/8/8/1R4K1 b - - 0 30"), "Kg8").findings;
    let message = "White can now give checkmate by moving the rook on b1 to b8. No other move would have saved Black.";
    assert!(!told(&findings, AllowsMate, "Rb1 b8 kg8", message).is_fault());
}

#[test]
fn sentences_of_one_answer_agree() {
    let findings = look(&fen("1R1r1k1r/p3Rppp/2q4n/4p3/8/B4N2/P4PPP/6K1 w - - 0 1"));
    let pin = "Black's rook on d8 is pinned to its king by White's rook on b8, but it can take that piece.";
    told(&findings, Pin, "rd8 Rb8 kf8", pin);
    not_told(&look(&fen("rnb1k2r/ppp2pPp/8/2b5/2p5/2N5/PP3PPP/R1BqK1NR w KQkq - 0 9")), CannotMoveKing);
    not_told(&look(&opening("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Bxf2")), KingSheltered);
}

#[test]
fn the_way_out_of_check_that_is_named_is_the_best() {
    let findings = play(&fen("2k4r/p1p2p2/1p4p1/8/3r2p1/NQ4R1/PP3KP1/4R2q b - - 0 30"), "Rf4").findings;
    let check = findings.iter().find(|finding| finding.code == GivesCheck).unwrap();
    assert!(!check.message.to_string().contains("queen"), "{check:?}");
    assert_ne!(check.moves[0].to_string(), "b3f3");
}

#[test]
fn without_a_budget_or_a_caller_nothing_is_claimed() {
    let game = opening("e4 Nf6");
    for budget in [Budget::of(0), Budget { cancelled: &|| true, ..Budget::default() }] {
        let (played, options) = (game.position().read_move("Qh5").unwrap(), ExplainOptions { history: &[], budget });
        assert_eq!(codes(&game.clone().play_and_explain_with(played, options).unwrap().findings), [QueenOutEarly]);
    }
}
