//! Why a move is illegal: the cause, the squares and the sentence.

use arbiter_rules::{Cause, Position};
use strum::VariantArray;

/// A position (a FEN, or moves from the start), the attempt, and what is said of it.
const REFUSALS: &str = "
 | e3e4 | NO_PIECE e3 | There is no piece on e3 to move.
4k3/8/8/8/8/8/8/4K2R w - - | Nf3 | NO_PIECE f3 | White has no knight on the board.
 | Bg1-f3 | NO_PIECE g1 | The piece on g1 is a white knight, not a bishop.
 | e7e5 | NOT_YOUR_TURN e7 | It is White's turn, and the pawn on e7 is Black's.
4k3/8/8/8/8/8/8/3K3R w - - 0 1 | O-O | CASTLING_RIGHT_LOST d1 h1 | White cannot castle kingside: the king is not on its starting square.
e4 e5 Ke2 d5 | O-O | CASTLING_RIGHT_LOST e2 h1 | White cannot castle kingside: the king has already moved.
r3k3/8/8/8/8/8/8/R3K2R w Q - | O-O | CASTLING_RIGHT_LOST e1 h1 | White cannot castle kingside: the rook on h1 has already moved.
4k3/8/8/8/8/8/8/R3K2R w - - | e1c1 | CASTLING_RIGHT_LOST e1 a1 | White cannot castle queenside: the king or the rook on a1 has already moved.
 | O-O | CASTLING_BLOCKED e1 h1 f1 g1 | White cannot castle kingside: the bishop on f1 and the knight on g1 are in the way.
4r1k1/8/8/8/8/8/8/4K2R w K - | O-O | CASTLING_OUT_OF_CHECK e1 e8 | White cannot castle kingside: the king is in check from the rook on e8.
5rk1/8/8/8/8/8/8/4K2R w K - | e1h1 | CASTLING_THROUGH_CHECK e1 f1 f8 | White cannot castle kingside: the king would pass through f1, which is attacked by the rook on f8.
k5r1/8/8/8/8/8/8/4K2R w K - | O-O | CASTLING_INTO_CHECK e1 g1 g8 | White cannot castle kingside: the king would end up on g1, in check from the rook on g8.
 | Nd2 | OWN_PIECE_ON_TARGET b1 d2 | The knight on b1 cannot go to d2: your own pawn is standing there.
e4 e5 | e3 | PAWN_BACKWARDS e4 e3 | The pawn on e4 cannot go back to e3: pawns only move forwards.
e3 a6 | e5 | PAWN_ALREADY_MOVED e3 e5 | The pawn on e3 cannot move two squares: a pawn may do that only on its first move.
e4 e5 | e5 | PAWN_CAPTURES_DIAGONALLY e4 e5 | The pawn on e4 is blocked by the pawn on e5: pawns capture diagonally, never straight ahead.
e4 a6 e5 d5 h3 h6 | exd6 | EN_PASSANT_NOT_AVAILABLE e5 d6 d5 | The pawn on e5 cannot take the pawn on d5 en passant: that is allowed only straight after that pawn has moved two squares.
 | e2d3 | PAWN_NOTHING_TO_CAPTURE e2 d3 | The pawn on e2 cannot go to d3: a pawn moves diagonally only to capture, and d3 is empty.
7k/4P3/8/8/8/8/8/K7 w - - | e8=K | INVALID_PROMOTION e7 e8 | The pawn on e7 cannot become a king: it must become a queen, a rook, a bishop or a knight.
 | e4=Q | INVALID_PROMOTION e2 e4 | The pawn on e2 cannot become a queen: it must first reach the far side of the board.
 | g1g3 | NOT_HOW_IT_MOVES g1 g3 | The knight on g1 cannot go to g3: a knight moves in an L shape, two squares one way and then one to the side.
e4 | Nf3 | NOT_HOW_IT_MOVES g8 f3 | The knight on g8 cannot go to f3: a knight moves in an L shape, two squares one way and then one to the side. It is Black's turn.
4k3/8/8/8/8/8/8/4K2R w K - | Kg1 | NOT_HOW_IT_MOVES e1 g1 | The king on e1 cannot go to g1: a king moves just one square at a time. To castle, play O-O (e1g1).
4k3/8/8/8/2p5/8/8/4KB2 w - - | bxc4 | NO_PIECE c4 | White has no pawn on the board. Did you mean Bxc4?
 | Bc4 | PATH_BLOCKED f1 c4 e2 | The bishop on f1 cannot jump over the pawn on e2.
Nf3 a6 | f4 | PATH_BLOCKED f2 f4 f3 | The pawn on f2 cannot jump over the knight on f3.
4k3/8/8/8/8/8/8/r3K3 w - - | Kf1 | KING_INTO_CHECK e1 f1 a1 | The king on e1 cannot go to f1: the rook on a1 would attack it there.
8/8/8/8/8/4k3/8/4K3 w - - | Ke2 | KING_INTO_CHECK e1 e2 e3 | The king on e1 cannot go to e2: two kings may never stand next to each other.
4k3/8/8/8/8/5p2/4r3/4K3 w - - | Kxe2 | KING_INTO_CHECK e1 e2 f3 | The king on e1 cannot take the rook on e2: it is protected by the pawn on f3.
e4 f6 Qh5+ | a6 | CHECK_NOT_ANSWERED a7 h5 e8 | The king on e8 would still be in check from the queen on h5. Your move must get the king out of check.
e4 e5 Nf3 Nc6 Bb5 d6 d4 | Nxd4 | PIECE_PINNED c6 b5 e8 | The knight on c6 cannot move: the bishop on b5 would then attack the king on e8.
4r1k1/8/8/8/8/8/4R3/4K3 w - - | Ra2 | PIECE_PINNED e2 e8 e1 | The rook on e2 cannot go to a2: the rook on e8 would then attack the king on e1.
8/8/8/r2Pp2K/8/8/4k3/8 w - - 0 1 | dxe6 | PIECE_PINNED d5 a5 h5 | The pawn on d5 cannot capture en passant: the rook on a5 would then attack the king on h5.
";

fn set_up(text: &str) -> Position {
    let play = |position: Position, text| position.after(position.read_move(text).unwrap());
    if text.contains('/') {
        text.parse().unwrap()
    } else {
        text.split_whitespace().fold("startpos".parse().unwrap(), play)
    }
}

#[test]
fn every_cause_has_its_squares_and_its_sentence() {
    let mut seen = Vec::new();
    for line in REFUSALS.trim_matches('\n').lines() {
        let [position, attempt, verdict, sentence] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let error = set_up(position).read_move(attempt).unwrap_err();
        let squares: Vec<String> = error.squares.iter().map(|(square, _)| square.to_string()).collect();
        assert_eq!(
            (format!("{} {}", error.cause, squares.join(" ")), &error.message.to_string()[..]),
            (verdict.into(), sentence)
        );
        seen.push(error.cause);
    }
    for cause in Cause::VARIANTS.iter().filter(|&&cause| cause <= Cause::PiecePinned) {
        assert!(seen.contains(cause), "{cause} has no example");
    }
}
