//! One square: who attacks and defends it, and how the piece on it moves.

use super::{
    FindingCode::{self, *},
    Findings,
};
use crate::{Bitboard, Color, ColoredPiece, Move, Piece, Position, Square, attacks, text::Message};

pub(super) fn explain(position: &Position, square: Square, findings: &mut Findings) {
    let Some(there) = position.board.at(square) else {
        attackers(position, square, SquareAttackers, position.turn, findings);
        return attackers(position, square, SquareAttackers, !position.turn, findings);
    };
    piece_moves(position, square, there, findings);
    attackers(position, square, SquareAttackers, !there.color, findings);
    if there.piece != Piece::King {
        attackers(position, square, SquareDefenders, there.color, findings);
    }
}

fn attackers(position: &Position, square: Square, code: FindingCode, side: Color, findings: &mut Findings) {
    let board = &position.board;
    let pieces = board.attackers(square, side);
    let (piece, placed) = (board.placed(square), board.all_placed(pieces));
    let mut finding = findings.add(board, code, side);
    finding.on([square]).on(pieces).say(match (code, board.at(square), pieces.any()) {
        (SquareDefenders, _, true) => Message::PieceDefended { side, piece, defenders: placed },
        (SquareDefenders, _, false) => Message::PieceNotDefended { side, piece },
        (_, Some(_), true) => Message::PieceAttacked { side, piece, attackers: placed },
        (_, Some(_), false) => Message::PieceNotAttacked { side, piece },
        (_, None, true) => Message::SquareAttacked { side, square, attackers: placed },
        (_, None, false) => Message::SquareNotAttacked { side, square },
    });
    // A pinned piece still gives check, and still keeps a king away (3.1.3).
    let Some(king) = board.king(side).filter(|_| !board.all(Piece::King).contains(square)) else { return };
    let pinned = pieces & position.seen_by(side).legal_moves().pinned();
    let held: Bitboard = pinned.into_iter().filter(|&piece| !attacks::line(king, piece).contains(square)).collect();
    if held.any() {
        finding.say(Message::ButPinned { pieces: board.all_placed(held) });
    }
}

fn piece_moves(position: &Position, from: Square, there: ColoredPiece, findings: &mut Findings) {
    let (board, ColoredPiece { color, piece }) = (&position.board, there);
    let mut moves = position.seen_by(color).legal_moves().to_vec();
    moves.retain(|each| each.from == from && each.castling().is_none() && each.captured != Some(Piece::King));
    let targets: Bitboard = moves.iter().copied().map(Move::to).collect();
    let victims: Bitboard = moves.iter().copied().filter_map(Move::victim).collect();
    let steps: Bitboard = moves.iter().filter(|each| each.captured.is_none()).map(|each| each.to).collect();

    let mut finding = findings.add(board, PieceMoves, color);
    finding.say(Message::HowAPieceMoves { kind: piece });
    if piece != Piece::King {
        finding.say(Message::PieceIsWorth { kind: piece, points: piece.points() }).points(piece.points());
    }
    let (piece, now, victims) = (board.placed(from), color == position.turn, board.all_placed(victims));
    finding.say(match (steps.len(), victims.is_empty()) {
        (0, true) => Message::PieceHasNoMove { piece },
        (0, false) => Message::PieceCanTake { piece, now, victims },
        (..=8, true) => Message::PieceCanGo { piece, now, squares: steps },
        (..=8, false) => Message::PieceCanGoOrTake { piece, now, squares: steps, victims },
        (count, true) => Message::PieceCanGoFar { piece, now, count },
        (count, false) => Message::PieceCanGoFarOrTake { piece, now, count, victims },
    });
    finding.on([from]).on(targets).moves(moves);
}
