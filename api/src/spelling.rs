//! How the proto spells pieces, squares and moves.

use arbiter_proto::v1;
use arbiter_rules::{ColoredPiece, Move, Piece, Square};

#[inline]
pub fn piece(piece: Piece) -> i32 {
    i32::from(match piece {
        Piece::Pawn => v1::Piece::Pawn,
        Piece::Knight => v1::Piece::Knight,
        Piece::Bishop => v1::Piece::Bishop,
        Piece::Rook => v1::Piece::Rook,
        Piece::Queen => v1::Piece::Queen,
        Piece::King => v1::Piece::King,
    })
}

pub fn uci(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|each| each.uci().as_str().to_owned()).collect()
}

/// The squares' names, and the FEN letters of the pieces on them.
pub fn squares(squares: &[(Square, Option<ColoredPiece>)]) -> (Vec<String>, Vec<String>) {
    squares
        .iter()
        .map(|(square, piece)| (square.to_string(), String::from_iter(piece.map(ColoredPiece::letter))))
        .unzip()
}
