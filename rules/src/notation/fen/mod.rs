//! Forsyth–Edwards Notation.

mod castling;
mod checks;
mod placement;
mod pockets;
mod read;
mod sighting;
mod tidy;
mod write;

use std::str::FromStr;

pub use write::Fen;

use crate::{Board, Color, Error, Position, Reading, Remark, Repairs, RuleSet, Variant};

/// The longest text that is read as a FEN.
pub const MAX_FEN_BYTES: usize = 1024;

/// One of a FEN's fields. It displays as its stable name: `EN_PASSANT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum FenPart {
    Placement,
    Turn,
    Castling,
    EnPassant,
    HalfmoveClock,
    FullmoveNumber,
    /// Only in three-check.
    Checks,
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
pub struct FenReport<R: RuleSet = Variant> {
    /// The position, or every problem, at least one: first those of the text, then those of the position.
    pub position: Result<Position<R>, Vec<Error>>,
    /// What was forgiven.
    pub repairs: Repairs,
}

impl<R: RuleSet> Position<R> {
    /// Reads a FEN, or `startpos`, forgiving whatever has one sensible meaning. The error is the first problem.
    #[inline]
    pub fn read_fen(text: &str, rules: R) -> Result<Reading<Self>, Error> {
        FenReport::new(text, rules).into_reading()
    }

    /// The FEN without its two counters. Under the same rules, two keys are equal exactly when one position
    /// [repeats](Self::repeats) the other.
    pub fn key(&self) -> String {
        self.fen().as_str().rsplitn(3, ' ').last().unwrap_or_default().to_owned()
    }
}

impl<R: RuleSet> FenReport<R> {
    /// The position with its repairs, or the first problem.
    #[inline]
    pub fn into_reading(self) -> Result<Reading<Position<R>>, Error> {
        let Self { position, repairs } = self;
        position.map(|value| Reading { value, repairs }).map_err(|mut problems| problems.swap_remove(0))
    }

    /// The [remarks](Position::remarks) on the position that was read from `text` under `rules`.
    ///
    /// A board that is set up wrongly is often refused too: with king and queen swapped, for its `KQkq`. Its
    /// [mistakes](Board::set_up_mistakes) are given all the same.
    pub fn remarks(&self, text: &str, rules: R) -> Vec<Remark> {
        match &self.position {
            Ok(position) => position.orthodox().map(|position| position.remarks()).unwrap_or_default(),
            Err(_) if rules.orthodox() == Some(Variant::Standard) => {
                text.parse().map(|board: Board| board.set_up_mistakes()).unwrap_or_default()
            }
            Err(_) => Vec::new(),
        }
    }
}

impl Board {
    /// As [`str::parse`], where `startpos` is the set-up of `rules`.
    pub fn read(fen: &str, rules: impl RuleSet) -> Result<Self, Error> {
        read::board(fen, rules)
    }
}

impl Color {
    /// The side to move that a FEN gives, whatever pieces it has.
    pub fn to_move_in(fen: &str) -> Result<Self, Error> {
        read::turn(fen)
    }
}

/// Reads a position of standard chess, as [`FenReport::presuming`] does.
impl FromStr for Position {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        FenReport::presuming(text, Variant::Standard).into_reading().map(|reading| reading.value)
    }
}

/// Reads the placement alone, whatever pieces it has. Any other fields of the FEN are not looked at.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, Variant::Standard)
    }
}
