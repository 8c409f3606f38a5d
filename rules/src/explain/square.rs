//! One square: who attacks and defends it, and how the piece on it moves.

use super::{
    FindingCode::{self, *},
    Findings,
    phrase::{List, Points, The, all},
};
use crate::{Bitboard, Color, ColoredPiece, Move, Piece, Position, Square, attacks};

pub(super) fn explain(position: &Position, square: Square, findings: &mut Findings) {
    let Some(there) = position.board.at(square) else {
        bearing_on(position, square, SquareAttackers, position.turn, findings);
        return bearing_on(position, square, SquareAttackers, !position.turn, findings);
    };
    piece_moves(position, square, there, findings);
    bearing_on(position, square, SquareAttackers, !there.color, findings);
    if there.piece != Piece::King {
        bearing_on(position, square, SquareDefenders, there.color, findings);
    }
}

fn bearing_on(position: &Position, square: Square, code: FindingCode, side: Color, findings: &mut Findings) {
    let board = &position.board;
    let pieces = board.attackers(square, side);
    let verb = if code == SquareDefenders { "defend" } else { "attack" };
    let target = (board.at(square).is_none().then_some("the square "), The(square));
    let mut finding = findings.add(board, code, side);
    finding.on([square]).on(pieces);
    if pieces.is_empty() {
        finding.say(("no ", side.adjective(), " piece ", verb, "s ", target));
        return;
    }
    finding.say((side, " ", verb, "s ", target, " with ", all(pieces)));
    // A pinned piece still gives check, and still keeps a king away (3.1.3).
    let Some(king) = board.king(side).filter(|_| !board.all(Piece::King).contains(square)) else { return };
    let pinned = pieces & position.seen_by(side).legal_moves().pinned();
    let held: Bitboard = pinned.into_iter().filter(|&piece| !attacks::line(king, piece).contains(square)).collect();
    if held.any() {
        finding.say(("but ", all(held), if held.several() { " are" } else { " is" }, " pinned, and cannot go there"));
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
    finding.say(match piece {
        Piece::Pawn => {
            "a pawn moves one square forward, or two on its first move, and captures one square diagonally forward"
        }
        Piece::Knight => "a knight jumps in an L shape, two squares one way and then one to the side",
        Piece::Bishop => "a bishop moves diagonally, as far as the way is clear",
        Piece::Rook => "a rook moves forwards, backwards or sideways, as far as the way is clear",
        Piece::Queen => "a queen moves straight or diagonally, as far as the way is clear",
        Piece::King => "a king moves one square in any direction, but never into check",
    });
    if piece != Piece::King {
        finding.say(("it is worth ", Points(piece.points()))).points(piece.points());
    }
    let when = (color != position.turn).then_some(("on ", color, "'s turn, "));
    let few = (1..=8).contains(&steps.len()).then_some((" go to ", List(steps, " or ")));
    let go = (few, (steps.len() > 8).then_some((" go to ", steps.len(), " empty squares")));
    let take = victims.any().then_some((" take ", List(victims.into_iter().map(The), " or ")));
    if targets.any() {
        finding.say((when, The(from), " can", go, (steps.any() && victims.any()).then_some(", or"), take));
    } else {
        finding.say((The(from), " has no square to go to just now"));
    }
    finding.on([from]).on(targets).moves(moves);
}
