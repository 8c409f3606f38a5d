//! A board that can be played, with all else that a FEN records.

mod remarks;
mod setup;
mod start;
pub(crate) mod validate;

pub use remarks::{Remark, RemarkCode};
pub use setup::Setup;

use crate::{Bitboard, Board, Color, Piece, Pockets, RuleSet, Square, Variant, attacks};

/// A half of the board, for castling. It displays as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The stable name: "kingside" or "queenside".
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The wing on which `square` lies, seen from the king.
    #[inline(always)]
    pub(crate) fn of(square: Square, king: Square) -> Self {
        if square.file() > king.file() { Self::Kingside } else { Self::Queenside }
    }

    /// The squares of the king's rank on this side of it.
    #[inline(always)]
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let below = Bitboard(king.bit().0 - 1);
        Bitboard::rank(king.rank()) & if self == Self::Kingside { !(below | king.bit()) } else { below }
    }

    /// Of `rooks`, the one on this wing that is farthest from the king.
    #[inline(always)]
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & self.beside(king);
        if self == Self::Kingside { rooks.last() } else { rooks.first() }
    }

    /// Whether `king` and `rook`, both on the back rank of `color`, stand as in standard chess.
    #[inline(always)]
    pub(crate) fn is_standard(self, color: Color, king: Square, rook: Square) -> bool {
        king.file() == 4 && rook == self.corner(color)
    }

    /// Where this wing's rook starts in standard chess.
    #[inline(always)]
    pub fn corner(self, color: Color) -> Square {
        Square::new(if self == Self::Kingside { 7 } else { 0 }, color.rank(0))
    }
}

/// A position that has been validated: the rules can be applied to it.
///
/// `R` is the game that is played, which is orthodox chess unless it is named. A position is built from a [`Setup`], or
/// read from a FEN with [`str::parse`] or [`Position::read_fen`]. It displays as one.
///
/// ```
/// use arbiter_rules::{Color, Position};
///
/// let position: Position = "4k3/8/8/8/8/8/8/4R1K1 b - - 0 1".parse()?;
/// assert_eq!(position.turn(), Color::Black);
/// assert!(position.in_check());
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<R = Variant> {
    pub(crate) board: Board,
    /// The rooks that may still castle: at most one on each wing of each king.
    pub(crate) castling_rooks: Bitboard,
    pub(crate) halfmove_clock: u32,
    pub(crate) fullmove_number: u32,
    /// Set only where the capture is legal, so that equal positions compare equal (9.2.3).
    pub(crate) en_passant: Option<Square>,
    pub(crate) turn: Color,
    pub(crate) rules: R,
}

impl<R: RuleSet> Position<R> {
    /// Where the pieces stand.
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The game that is played, with the state that only it keeps.
    #[inline(always)]
    pub fn rules(&self) -> R {
        self.rules
    }

    /// The pieces in hand, in a game that has them.
    #[inline(always)]
    pub fn pockets(&self) -> Option<&Pockets> {
        self.rules.pockets()
    }

    /// How many more checks `side` must give to win, in a game that counts them.
    #[inline(always)]
    pub fn checks_left(&self, side: Color) -> Option<u8> {
        self.rules.checks_left().map(|left| left[side as usize])
    }

    /// The plies since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move in progress, from 1.
    #[inline(always)]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The square on which a pawn can legally capture en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The rooks, of both sides, that have not lost the right to castle.
    #[inline(always)]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The rook with which `color` still has the right to castle on `wing`.
    #[inline]
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        wing.outermost(self.board.king(color)?, self.castling_rooks & self.board.side(color))
    }

    /// The pieces that attack the king of the side to move.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.checkers_of(self.turn)
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers().any()
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        let moves = self.moves_on_the_board();
        moves.checkers().any() && moves.is_empty()
    }

    /// Whether the two are the same position for the rules of repetition (9.2.3), which ignore the counters.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.board.occupied() == other.board.occupied()
            && self.board == other.board
            && (self.turn, self.castling_rooks, self.en_passant) == (other.turn, other.castling_rooks, other.en_passant)
            && (R::IS_ORTHODOX || self.rules == other.rules)
    }

    /// The position as it would be if the side to move could pass, to see what the opponent threatens.
    /// There is none when that side is in check.
    pub fn after_pass(&self) -> Option<Self> {
        (!self.in_check()).then_some(Self { turn: !self.turn, en_passant: None, ..*self })
    }

    #[inline(always)]
    pub(crate) fn checkers_of(&self, color: Color) -> Bitboard {
        match self.board.king(color) {
            Some(king) if !self.rules.sanctuary(&self.board, color).contains(king) => {
                self.board.attackers(king, !color)
            }
            _ => Bitboard::EMPTY,
        }
    }

    /// The pawns of the side to move that could legally capture on `target`, were a double step to have crossed it.
    #[inline(always)]
    pub(crate) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let mut capturers = attacks::pawns(!self.turn, target.bit()) & self.board.pieces(self.turn, Piece::Pawn);
        for from in capturers {
            if !self.rules.allows_en_passant(self, from, target) {
                capturers ^= from.bit();
            }
        }
        capturers
    }

    /// Both pawns leave their rank, so a rook behind them may now see the king: 8/8/8/r2Pp2K/8/8/4k3/8 w - e6.
    #[inline(always)]
    pub(crate) fn en_passant_keeps_king_safe(&self, from: Square, target: Square) -> bool {
        let (us, board) = (self.turn, &self.board);
        let taken = target.bit().forward(!us);
        let occupied = board.occupied() ^ from.bit() ^ taken | target.bit();
        board.king(us).is_none_or(|king| (board.attackers_through(king, !us, occupied) & !taken).is_empty())
    }

    /// Whether the pieces stand as they would just after a double step across `target` by the waiting side.
    pub(crate) fn double_step_fits(&self, target: Square) -> bool {
        let (us, crossed) = (self.turn, target.bit());
        target.rank() == us.rank(5)
            && (crossed.forward(!us) & self.board.pieces(!us, Piece::Pawn)).any()
            && ((crossed | crossed.forward(us)) & self.board.occupied()).is_empty()
    }
}

impl Position {
    /// Which form of orthodox chess is played.
    #[inline(always)]
    pub fn variant(&self) -> Variant {
        self.rules
    }

    /// Whether neither side has the material to mate: bare kings, one knight, or bishops all on one colour.
    pub fn has_insufficient_material(&self) -> bool {
        let bishops = self.board.all(Piece::Bishop);
        let others = self.board.occupied() ^ self.board.all(Piece::King);
        let one_knight = others == self.board.all(Piece::Knight) && !others.several();
        let one_colour = (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty();
        one_knight || (others == bishops && one_colour)
    }
}
