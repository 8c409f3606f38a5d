//! Squares, pieces, and where the pieces stand.

pub mod attacks;
mod bitboard;
mod piece;
mod square;

pub use bitboard::Bitboard;
pub use piece::{Color, ColoredPiece, Piece};
pub use square::Square;

/// Where the pieces stand. Any placement is a `Board`; a [`Position`](crate::Position) is one that can be played.
///
/// ```
/// use arbiter_rules::{Board, Color, Piece};
///
/// let board: Board = "8/8/8/8/4N3/8/8/8".parse()?;
/// assert_eq!(board.at("e4".parse()?), Some(Piece::Knight.of(Color::White)));
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) colors: [Bitboard; 2],
    pub(crate) pieces: [Bitboard; 6],
}

impl Board {
    /// The squares with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// The squares of one side's pieces.
    #[inline(always)]
    pub fn side(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    /// The squares of one kind of piece, of both sides.
    #[inline(always)]
    pub fn all(&self, piece: Piece) -> Bitboard {
        self.pieces[piece as usize]
    }

    /// The squares of one side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, piece: Piece) -> Bitboard {
        self.side(color) & self.all(piece)
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Piece::King).first()
    }

    /// The kind of piece on `square`.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        use Piece::*;
        // Three bits number the piece, which spares the branches of trying each kind.
        const NUMBERED: [Option<Piece>; 8] =
            [None, Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), None];
        let bit = |a, b, c| usize::from((self.all(a) | self.all(b) | self.all(c)).contains(square));
        NUMBERED[bit(Pawn, Bishop, Queen) | bit(Knight, Bishop, King) << 1 | bit(Rook, Queen, King) << 2]
    }

    /// The piece on `square`.
    #[inline]
    pub fn at(&self, square: Square) -> Option<ColoredPiece> {
        let color = if self.side(Color::White).contains(square) { Color::White } else { Color::Black };
        self.piece_at(square).map(|piece| piece.of(color))
    }

    /// The bishops and queens of both sides.
    #[inline(always)]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.all(Piece::Bishop) | self.all(Piece::Queen)
    }

    /// The rooks and queens of both sides.
    #[inline(always)]
    pub fn straight_sliders(&self) -> Bitboard {
        self.all(Piece::Rook) | self.all(Piece::Queen)
    }

    /// The pieces of side `by` that attack `square`, pinned or not (3.1.3).
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.attackers_through(square, by, self.occupied())
    }

    /// As [`attackers`](Self::attackers), if only the `occupied` squares stood in the way.
    #[inline(always)]
    pub fn attackers_through(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.side(by)
            & (attacks::pawns(!by, square.bit()) & self.all(Piece::Pawn)
                | attacks::knight(square) & self.all(Piece::Knight)
                | attacks::king(square) & self.all(Piece::King)
                | attacks::bishop(square, occupied) & self.diagonal_sliders()
                | attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The squares that side `by` attacks, if only the `occupied` squares stood in the way.
    #[inline(always)]
    pub fn attacked(&self, by: Color, occupied: Bitboard) -> Bitboard {
        let side = self.side(by);
        let mut attacked = attacks::pawns(by, side & self.all(Piece::Pawn));
        if let Some(king) = self.king(by) {
            attacked |= attacks::king(king);
        }
        for from in side & self.all(Piece::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in side & self.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in side & self.straight_sliders() {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }

    /// The sliding pieces of side `by` that would attack `square` on an empty board.
    #[inline(always)]
    pub fn sliders_facing(&self, square: Square, by: Color) -> Bitboard {
        let diagonals = attacks::rising(square) | attacks::falling(square);
        let straights = Bitboard::file(square.file()) ^ Bitboard::rank(square.rank());
        self.side(by) & (diagonals & self.diagonal_sliders() | straights & self.straight_sliders())
    }

    /// Puts `piece` on `square`, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: ColoredPiece) {
        self.clear(square.bit());
        self.toggle(piece, square.bit());
    }

    /// Takes the pieces off `squares`.
    #[inline]
    pub fn clear(&mut self, squares: Bitboard) {
        self.colors.iter_mut().chain(&mut self.pieces).for_each(|set| *set &= !squares);
    }

    /// Puts `piece` on those of `squares` that are empty, and takes it off those where it stands.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: ColoredPiece, squares: Bitboard) {
        self.colors[piece.color as usize] ^= squares;
        self.pieces[piece.piece as usize] ^= squares;
    }
}
