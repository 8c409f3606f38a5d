//! Captured pieces that may be dropped back on the board.

use crate::{Bitboard, Color, ColoredPiece, Piece};

/// The pieces that each side holds, and which of those on the board were pawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pockets {
    pub(crate) counts: [[u8; 6]; 2],
    pub(crate) promoted: Bitboard,
}

impl Pockets {
    pub(super) const EMPTY: Self = Self { counts: [[0; 6]; 2], promoted: Bitboard::EMPTY };

    /// How many of `piece` its side holds.
    #[inline(always)]
    pub fn count(&self, piece: ColoredPiece) -> u8 {
        self.counts[piece.color as usize][piece.piece as usize]
    }

    /// The kinds that `side` holds, from pawn to queen, each with its count.
    pub fn of(&self, side: Color) -> impl DoubleEndedIterator<Item = (Piece, u8)> + use<> {
        Piece::ALL.into_iter().zip(self.counts[side as usize]).filter(|&(_, count)| count > 0)
    }

    /// The pieces that came from promotion. When one is taken, it goes into the pocket as a pawn.
    pub fn promoted(&self) -> Bitboard {
        self.promoted
    }
}
