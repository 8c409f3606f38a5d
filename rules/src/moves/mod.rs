//! Moves: which are legal, what they do, and why the others are not.

pub(crate) mod illegal;
mod legal;
mod perft;
mod play;

use std::fmt;

pub use legal::LegalMoves;

use crate::{Bitboard, Board, Piece, Square, Wing, attacks};

/// What a pawn may become (3.7.3.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Promotion {
    Queen,
    Rook,
    Bishop,
    Knight,
    /// Only in antichess.
    King,
}

impl Promotion {
    /// Those of orthodox chess, in the order that moves are listed.
    pub const ALL: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The piece that the pawn becomes.
    #[inline(always)]
    pub const fn piece(self) -> Piece {
        match self {
            Self::Queen => Piece::Queen,
            Self::Rook => Piece::Rook,
            Self::Bishop => Piece::Bishop,
            Self::Knight => Piece::Knight,
            Self::King => Piece::King,
        }
    }

    /// The promotion to `piece`, unless that is a king or a pawn.
    pub fn to(piece: Piece) -> Option<Self> {
        Self::ALL.into_iter().find(|promotion| promotion.piece() == piece)
    }
}

/// The four squares of a castling move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Castling {
    pub wing: Wing,
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

impl Castling {
    /// King and rook end on the same squares in Chess960 as in standard chess, wherever they start.
    #[inline(always)]
    pub(crate) fn new(king_from: Square, rook_from: Square) -> Self {
        let wing = Wing::of(rook_from, king_from);
        let (king_file, rook_file) = if wing == Wing::Kingside { (6, 5) } else { (2, 3) };
        let on = |file| Square::new(file, king_from.rank());
        Self { wing, king_from, king_to: on(king_file), rook_from, rook_to: on(rook_file) }
    }

    /// The squares that the king passes over, without the first and the last.
    #[inline(always)]
    pub(crate) fn crossed(self) -> Bitboard {
        attacks::between(self.king_from, self.king_to)
    }

    /// The squares on which no other piece may stand.
    #[inline(always)]
    pub(crate) fn must_be_empty(self) -> Bitboard {
        let rook_path = attacks::between(self.rook_from, self.rook_to) | self.rook_to.bit();
        (self.crossed() | self.king_to.bit() | rook_path) & !self.movers()
    }

    /// The rook has left too: in Chess960 it may have been all that shielded the king's target
    /// (4k3/8/8/8/8/8/8/rR2K3 w B).
    #[inline(always)]
    pub(crate) fn occupied_after(self, board: &Board) -> Bitboard {
        board.occupied() ^ self.movers() | self.rook_to.bit()
    }

    #[inline(always)]
    pub(crate) fn movers(self) -> Bitboard {
        self.king_from.bit() | self.rook_from.bit()
    }
}

/// A move that was legal in the position that gave it. It displays as UCI.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) piece: Piece,
    pub(crate) captured: Option<Piece>,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Plain,
    Promotion(Promotion),
    EnPassant,
    Castling {
        rook: Square,
    },
    /// A piece comes out of a pocket. `from` is the same as `to`.
    Drop,
}

impl Move {
    #[inline(always)]
    pub(crate) fn dropping(piece: Piece, to: Square) -> Self {
        Self { from: to, to, piece, captured: None, kind: Kind::Drop }
    }

    /// The square that the piece leaves, unless it is dropped from a pocket.
    #[inline(always)]
    pub fn origin(self) -> Option<Square> {
        (self.kind != Kind::Drop).then_some(self.from)
    }

    /// The square that the piece leaves. For a drop, which has no [`origin`](Self::origin), it is the target.
    #[inline(always)]
    pub fn from(self) -> Square {
        self.from
    }

    /// The target as UCI writes it. For castling in Chess960 that is the rook's square.
    #[inline(always)]
    pub fn to(self) -> Square {
        self.to
    }

    /// The piece that moves; for castling, the king.
    #[inline(always)]
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// The piece that is taken.
    #[inline(always)]
    pub fn captured(self) -> Option<Piece> {
        self.captured
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub fn promotion(self) -> Option<Promotion> {
        if let Kind::Promotion(promotion) = self.kind { Some(promotion) } else { None }
    }

    /// Where king and rook go, if this is castling.
    #[inline(always)]
    pub fn castling(self) -> Option<Castling> {
        if let Kind::Castling { rook } = self.kind { Some(Castling::new(self.from, rook)) } else { None }
    }

    /// The square of the pawn that is taken en passant.
    #[inline(always)]
    pub fn en_passant_capture(self) -> Option<Square> {
        (self.kind == Kind::EnPassant).then(|| Square::new(self.to.file(), self.from.rank()))
    }

    /// Whether this is a capture or a pawn move, from which the halfmove clock counts.
    #[inline(always)]
    pub fn resets_clock(self) -> bool {
        self.piece == Piece::Pawn || self.captured.is_some()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uci().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
