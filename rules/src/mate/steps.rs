//! Geometry on whole sets of squares.

use crate::{Bitboard, Color, ColoredPiece, Piece, attacks};

/// The squares that `piece` attacks from any of `from` on a full board. A slider can go wherever such steps lead.
#[inline(always)]
pub(super) fn step(piece: ColoredPiece, from: Bitboard) -> Bitboard {
    let sideways = from.west() | from.east();
    let up_and_down = |squares: Bitboard, ranks: u32| Bitboard(squares.0 << (8 * ranks) | squares.0 >> (8 * ranks));
    match piece.piece {
        Piece::Pawn => attacks::pawns(piece.color, from),
        Piece::Knight => up_and_down(sideways, 2) | up_and_down(from.west().west() | from.east().east(), 1),
        Piece::Bishop => up_and_down(sideways, 1),
        Piece::Rook => sideways | up_and_down(from, 1),
        Piece::Queen | Piece::King => sideways | up_and_down(from | sideways, 1),
    }
}

/// The squares that lie ahead of any of `from` on its file, the way that `color`'s pawns go.
#[inline(always)]
pub(super) fn ahead(color: Color, from: Bitboard) -> Bitboard {
    let spread =
        |squares: u64, bits: u32| squares | if color == Color::White { squares << bits } else { squares >> bits };
    Bitboard(spread(spread(spread(from.forward(color).0, 8), 16), 32))
}

/// The squares to which a pawn can be pushed before it meets one of `obstacles`.
#[inline(always)]
pub(super) fn run(color: Color, pawn: Bitboard, obstacles: Bitboard) -> Bitboard {
    let path = ahead(color, pawn);
    path & !obstacles & !ahead(color, path & obstacles)
}
