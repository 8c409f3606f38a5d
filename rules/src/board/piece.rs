use std::{fmt, ops::Not};

/// A side. It displays as "White" or "Black", and `!color` is the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[allow(missing_docs)]
pub enum Color {
    White,
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The board's rank that is this side's `rank`, counting from 0 at its own back rank.
    #[inline(always)]
    pub const fn rank(self, rank: u8) -> u8 {
        rank ^ (self as u8 * 7)
    }

    /// The stable name: "white" or "black".
    pub const fn adjective(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of piece, of either colour. It displays as its name: "knight".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Piece {
    /// From pawn to king.
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The English capital letter.
    #[inline(always)]
    pub const fn letter(self) -> u8 {
        b"PNBRQK"[self as usize]
    }

    /// This piece in `color`.
    #[inline(always)]
    pub const fn of(self, color: Color) -> ColoredPiece {
        ColoredPiece { color, piece: self }
    }
}

/// A piece as it stands on the board. It displays as "white knight".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct ColoredPiece {
    pub color: Color,
    pub piece: Piece,
}

impl ColoredPiece {
    /// The FEN letter: a capital for White.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.piece.letter() as char,
            Color::Black => self.piece.letter().to_ascii_lowercase() as char,
        }
    }
}

impl fmt::Display for ColoredPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.adjective(), self.piece)
    }
}
