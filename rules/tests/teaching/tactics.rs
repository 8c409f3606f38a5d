//! Material, threats, pins, one square, and the special moves.

use arbiter_rules::{Color, DrawPolicy, FindingCode::*, Game, Wing};

use crate::{board, codes, line, look, not_told, opening, told};

#[test]
fn material_is_counted_one_three_three_five_nine() {
    let findings = look(&board(
        ". . . q k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         P . . . . . . .
         R N B . K . . .  b - - 0 30",
    ));
    let lead = told(&findings, Material, "", "White is 3 points ahead, with 12 against 9.");
    assert_eq!((lead.side, lead.points), (Color::White, Some(3)));
    told(&look(&opening("")), Material, "", "The sides are level: each has pieces worth 39 points.");
}

#[test]
fn the_larger_stake_comes_first() {
    let findings = look(&board(
        ". . . k . . . .
         . . . . . . . .
         . . . . . n . .
         . . . . . . . Q
         . p . . . . . .
         P . . . . . . .
         . . . . . . . .
         . . . . K . . .  w - - 0 30",
    ));
    let queen =
        told(&findings[..1], PieceInDanger, "Qh5 nf6", "White's queen on h5 can be taken by Black's knight on f6.");
    assert_eq!((queen.side, queen.points, queen.code.is_warning()), (Color::White, Some(9), true));
    // Taking the pawn on b4 would cost the queen.
    not_told(&findings, PieceCanBeWon);
}

#[test]
fn a_defended_piece_is_won_by_a_cheaper_one() {
    let findings = look(&board(
        ". . . . k . . .
         . . . . . . . .
         . . p . . . . .
         . . . r . . . .
         . . . . . . . .
         . . N . . . . .
         . . . . . . . .
         . . . . K . . .  w - - 0 30",
    ));
    let message = "White can gain 2 points by taking the rook on d5 with the knight on c3, even if Black takes back.";
    assert_eq!(line(told(&findings, PieceCanBeWon, "rd5 Nc3", message)), "c3d5 c6d5");
}

#[test]
fn a_pinned_piece_is_no_defender() {
    let game = board(
        ". . r . k . . .
         . p . . . . . .
         . . n . . . . .
         . B . . p . . .
         . . . . . . . .
         . . . . . N . .
         . . . . . . . .
         . . . . . . K .  w - - 0 30",
    );
    let findings = game.explain_position("e5".parse().ok()).findings;
    told(&findings, PieceCanBeWon, "pe5 Nf3", "White can win the pawn on e5 by taking it with the knight on f3.");
    let pin = "Black's knight on c6 is pinned: it has to stay between its king and White's bishop on b5.";
    told(&findings, Pin, "nc6 Bb5 ke8", pin);
    told(&findings, SquareAttackers, "pe5 Nf3", "White attacks the pawn on e5 with the knight on f3.");
    let defence = "Black defends the pawn on e5 with the knight on c6. \
                   But the knight on c6 is pinned, and cannot go there.";
    told(&findings, SquareDefenders, "pe5 nc6", defence);
}

#[test]
fn a_rook_behind_a_rook_counts() {
    let findings = look(&board(
        ". . . r . . k .
         . . . r . p p .
         . . . . . . . p
         . . . . . . . .
         . . . P . . . .
         . . . . . . . .
         . . . R . P P P
         . . . . . . K .  b - - 0 30",
    ));
    told(&findings, PieceCanBeWon, "Pd4 rd7", "Black can win the pawn on d4 by taking it with the rook on d7.");
}

#[test]
fn a_piece_is_not_won_if_taking_back_is_mate() {
    // Rxe8 takes nine points for five, but Rxe8 in return is mate.
    let findings = look(&board(
        ". . r . Q . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . R . K .  b - - 0 30",
    ));
    told(
        &findings,
        EscapeByCapture,
        "rc8 Qe8",
        "Black can end the check by taking the queen on e8 with the rook on c8.",
    );
    not_told(&findings, PieceCanBeWon);
}

#[test]
fn a_capture_that_leaves_the_back_rank_is_not_offered() {
    let findings = look(&board(
        ". . . . r . k .
         . . . . . p p p
         . . . . . . . .
         n . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . P P P
         R . . . . . K .  w - - 0 30",
    ));
    not_told(&findings, PieceCanBeWon);
}

#[test]
fn mate_in_one_and_the_moves_that_would_stalemate() {
    let findings = look(&board(
        ". . . . . . . k
         . . . . . . . .
         . . . . . K . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . Q .  w - - 0 60",
    ));
    let mate =
        told(&findings[..1], MateInOne, "Qg1 g7 kh8", "White can give checkmate by moving the queen on g1 to g7.");
    assert_eq!(line(mate), "g1g7");
    let message = "Moving the queen on g1 to g6 would be stalemate. \
                   Black would not be in check but would have no move, so the game would be a draw.";
    told(&findings[1..2], StalemateInOne, "Qg1 g6 kh8", message);
}

#[test]
fn the_threat_of_scholars_mate_comes_first() {
    let findings = look(&opening("e4 e5 Bc4 Nc6 Qh5"));
    let message = "White threatens to give checkmate by taking the pawn on f7 with the queen on h5.";
    assert_eq!(told(&findings[..1], MateThreat, "Qh5 pf7 ke8", message).side, Color::Black);
}

#[test]
fn promotion_is_a_chance_and_a_threat() {
    let findings = look(&board(
        ". . . . . . . .
         . P . . . . . .
         . . . . . . . .
         . . . . . . . k
         . . . . . . . .
         . . . . . . . K
         . . . p . . . .
         . . . . . . . .  w - - 0 60",
    ));
    told(&findings, PromotionThreat, "d1 pd2", "Black's pawn on d2 can reach d1 and become a queen.");
    let message = "White's pawn on b7 can reach b8 and become a queen, rook, bishop or knight.";
    assert_eq!(line(told(&findings, CanPromote, "Pb7 b8", message)), "b7b8q b7b8r b7b8b b7b8n");
}

#[test]
fn en_passant_is_offered_for_one_move() {
    let message = "White's pawn on e5 can take the pawn on d5 en passant, landing on d6. \
                   This is allowed only now, straight after that pawn's double step.";
    told(&look(&opening("e4 a6 e5 d5")), CanTakeEnPassant, "Pe5 d6 pd5", message);
    not_told(&look(&opening("e4 a6 e5 d5 a3 a5")), CanTakeEnPassant);
}

#[test]
fn each_side_is_told_about_each_wing() {
    let findings = look(&board(
        "r . . . k . . r
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         B . . . . . . .
         . . . . . . . .
         R . . . K . . R  w Kkq - 0 30",
    ));
    let castles = told(&findings, CanCastle, "Ke1 Rh1", "White can castle kingside now.");
    assert_eq!((line(castles).as_str(), castles.wing), ("e1g1", Some(Wing::Kingside)));
    told(&findings, CanCastle, "ke8 ra8", "Black can castle queenside next turn, if nothing changes.");
    told(&findings, CannotCastle, "Ke1 Ra1", "White cannot castle queenside: the rook on a1 has already moved.");
    let through =
        "Black cannot castle kingside: the king would pass through f8, which is attacked by the bishop on a3.";
    assert_eq!(told(&findings, CannotCastle, "ke8 f8 Ba3", through).cause, Some("CASTLING_THROUGH_CHECK"));
}

#[test]
fn a_square_tells_how_its_piece_moves() {
    let game = opening("e4 e5 Nf3");
    let findings = game.explain_position("f3".parse().ok()).findings;
    let message = "A knight jumps in an L shape, two squares one way and then one to the side. It is worth 3 points. \
                   On White's turn, the knight on f3 can go to g1, d4, h4 or g5, or take the pawn on e5.";
    told(&findings, PieceMoves, "Nf3 g1 d4 h4 pe5 g5", message);
    told(&findings, SquareAttackers, "Nf3", "No black piece attacks the knight on f3.");
    let findings = game.explain_position("d4".parse().ok()).findings;
    told(&findings, SquareAttackers, "d4 Nf3", "White attacks the square d4 with the knight on f3.");
    told(&findings, SquareAttackers, "d4 pe5", "Black attacks the square d4 with the pawn on e5.");
}

/// Trying every order of these captures would never end.
#[test]
fn a_board_full_of_queens_is_explained() {
    let fen = "knqqQqQq/nnqQqQqQ/qqQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqNN/qQqQqQNK w - - 0 1";
    let findings = look(&Game::new(fen.parse().unwrap(), DrawPolicy::Fide));
    assert!(codes(&findings).contains(&Material));
}
