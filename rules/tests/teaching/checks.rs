//! Check, mate, stalemate and the other draws.

use arbiter_rules::{Color, FindingCode::*};

use crate::{board, codes, line, look, not_told, opening, then, told};

#[test]
fn there_are_three_ways_out_of_check() {
    let findings = look(&board(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . b . . . . . .
         P . . . . . . .
         . . . . . . . .
         . N . . K . . .  w - - 0 30",
    ));
    assert_eq!(codes(&findings)[..4], [Check, EscapeByKingMove, EscapeByBlock, EscapeByCapture]);
    told(&findings, Check, "Ke1 bb4", "White's king on e1 is in check from the bishop on b4.");
    told(&findings, EscapeByKingMove, "Ke1 d1 f1 e2 f2", "White's king can move out of check, to d1, f1, e2 or f2.");
    let block = "White can block the check by moving the knight on b1 to d2 or c3.";
    assert_eq!(line(told(&findings, EscapeByBlock, "Nb1 d2 Nb1 c3", block)), "b1d2 b1c3");
    let capture = "White can end the check by taking the bishop on b4 with the pawn on a3.";
    assert_eq!(line(told(&findings, EscapeByCapture, "Pa3 bb4", capture)), "a3b4");
}

#[test]
fn only_the_king_answers_a_double_check() {
    let findings = look(&board(
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . n . .
         . . . . . . P .
         . . . Q K . . .  w - - 0 30",
    ));
    let message = "White's king on e1 is in check from the knight on f3 and the rook on e8. \
                   Only a king move can escape a double check.";
    told(&findings, DoubleCheck, "Ke1 nf3 re8", message);
    told(&findings, CannotBlock, "", "One move cannot block two checks.");
    told(&findings, CannotCapture, "nf3 re8", "White has no capture that ends both checks.");
}

#[test]
fn en_passant_takes_a_checking_pawn() {
    let findings = look(&board(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . p P . . .
         . . . . K . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .  w - d6 0 30",
    ));
    let escape = "White can end the check by taking the pawn on d5 with the king on e4 or the pawn on e5.";
    assert_eq!(line(told(&findings, EscapeByCapture, "Pe5 d6 Ke4 pd5", escape)), "e5d6 e4d5");
    told(&findings, CannotBlock, "", "There is no room to block: the pawn on d5 is right next to the king.");
}

#[test]
fn mate_says_why_each_square_is_closed() {
    let findings = look(&board(
        ". . . R . . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . .  b - - 0 30",
    ));
    let mate = "It is checkmate: Black's king on g8 is in check from the rook on d8, and there is no way out. \
                White wins.";
    assert_eq!(told(&findings[..1], Checkmate, "kg8 Rd8", mate).side, Color::Black);
    told(&findings, CannotMoveKing, "kg8", "Black's king has no safe square to run to.");
    told(&findings, CannotBlock, "e8 f8", "Black has no piece that can block the check on e8 or f8.");
    told(&findings, CannotCapture, "Rd8", "Black has no piece that can take the rook on d8.");
    let own = "The king on g8 cannot go to g7: your own pawn is standing there.";
    assert_eq!(told(&findings, KingSquareClosed, "kg8 pg7", own).cause, Some("OWN_PIECE_ON_TARGET"));
    // The king does not shield the square behind it.
    let behind = "The king on g8 cannot go to h8: the rook on d8 would attack it there.";
    assert_eq!(told(&findings, KingSquareClosed, "kg8 h8 Rd8", behind).cause, Some("KING_INTO_CHECK"));
}

#[test]
fn a_knights_check_cannot_be_blocked() {
    let findings = look(&opening("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6 Nd6#"));
    told(&findings, CannotBlock, "", "A knight's check cannot be blocked, because a knight jumps.");
    told(
        &findings,
        Pin,
        "pe7 Qe2 ke8",
        "Black's pawn on e7 is pinned: it has to stay between its king and White's queen on e2.",
    );
}

#[test]
fn stalemate_says_why_nothing_can_move() {
    let findings = look(&board(
        "k b . . . . . R
         . . . . . . . .
         . K . . . . . .
         . . . . . . . p
         . . . . . . . P
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .  b - - 0 30",
    ));
    let message = "It is stalemate: Black's king on a8 is not in check, but Black has no move. The game is a draw.";
    told(&findings[..1], Stalemate, "ka8", message);
    let kings = "The king on a8 cannot go to a7: two kings may never stand next to each other.";
    told(&findings, KingSquareClosed, "ka8 a7 Kb6", kings);
    told(&findings, PieceStuck, "bb8", "Black's bishop on b8 cannot move: it has to keep shielding its king.");
    let pawn = "Black's pawn on h5 cannot move: its way is blocked, and there is nothing that it can take.";
    told(&findings, PieceStuck, "ph5", pawn);
}

#[test]
fn nothing_is_worth_winning_in_a_dead_position() {
    let findings = look(&board(
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . b . . .
         . . . . K . . .  w - - 0 60",
    ));
    let draw = told(&findings, Draw, "", "It is a draw: neither side has enough pieces left to give checkmate.");
    assert_eq!(draw.cause, Some("INSUFFICIENT_MATERIAL"));
    not_told(&findings, PieceCanBeWon);
}

#[test]
fn repetition_is_first_a_claim_and_then_a_draw() {
    let game = opening("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let announced = "Black may claim a draw with a move that brings up the same position for the third time.";
    assert_eq!(line(told(&look(&game), CanClaimDraw, "", announced)), "f6g8");
    let game = then(game, "Ng8");
    told(&look(&game), CanClaimDraw, "", "White may claim a draw: the same position has come up three times.");
    let findings = look(&then(game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"));
    assert_eq!(codes(&findings), [Draw]);
    assert_eq!(findings[0].cause, Some("FIVEFOLD_REPETITION"));
}
