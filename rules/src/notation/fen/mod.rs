//! Forsyth–Edwards Notation.

mod castling;
mod placement;
mod read;
mod tidy;
mod write;

use std::str::FromStr;

pub use write::Fen;

use crate::{Board, Color, Error, Position, Reading, Repairs, Variant};

/// The longest text that is read as a FEN.
pub const MAX_FEN_BYTES: usize = 1024;

/// One of a FEN's six fields. It displays as its stable name: `EN_PASSANT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs)]
pub enum FenPart {
    Placement,
    Turn,
    Castling,
    EnPassant,
    HalfmoveClock,
    FullmoveNumber,
}

/// Everything that reading a FEN finds.
///
/// ```
/// use arbiter_rules::{Cause, FenReport, Variant};
///
/// let report = FenReport::new("8/8/8/8/8/8/8/4K2P x - - 0 1", Variant::Standard);
/// let causes: Vec<Cause> = report.position.unwrap_err().iter().map(|problem| problem.cause).collect();
/// assert_eq!(causes, [Cause::InvalidTurn, Cause::MissingKing, Cause::PawnOnBackRank]);
/// ```
#[derive(Clone, Debug)]
pub struct FenReport {
    /// The position, or every problem, at least one: first those of the text, then those of the position.
    pub position: Result<Position, Vec<Error>>,
    /// What was forgiven.
    pub repairs: Repairs,
}

impl Position {
    /// Reads a FEN, or `startpos`, forgiving whatever has one sensible meaning. The error is the first problem.
    #[inline]
    pub fn read_fen(text: &str, variant: Variant) -> Result<Reading<Self>, Error> {
        let FenReport { position, repairs } = FenReport::new(text, variant);
        position.map(|value| Reading { value, repairs }).map_err(|mut problems| problems.swap_remove(0))
    }
}

impl Color {
    /// The side to move that a FEN gives, whatever pieces it has.
    pub fn to_move_in(fen: &str) -> Result<Self, Error> {
        read::turn(fen)
    }
}

/// Reads a position of standard chess, as [`Position::read_fen`] does.
impl FromStr for Position {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read_fen(text, Variant::Standard).map(|reading| reading.value)
    }
}

/// Reads the placement alone, whatever pieces it has. Any other fields of the FEN are not looked at.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read::board(text)
    }
}
