//! What was forgiven in reading a FEN or a move.

use std::fmt;

use strum::VariantArray;

use crate::{Cause, Error, Move, Position};

/// Something in the input that was not standard but had one sensible reading. It displays as its stable name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs)] // `fault` says what each one is.
pub enum Repair {
    WhiteSpace,
    TypographicCharacter,
    LetterCase,
    StartAlias,
    FenLabel,
    PlacementSpelling,
    TurnSpelling,
    MissingFields,
    MissingCounters,
    MoveNumberZero,
    EpdTail,
    CastlingLetters,
    StaleCastlingRights,
    TurnPassed,
    MoveNumber,
    Figurine,
    CastlingSpelling,
    LongAlgebraic,
    PawnLetter,
    NeedlessDisambiguation,
    CaptureMark,
    PromotionSpelling,
    NeedlessPromotion,
    EnPassantMark,
    CheckMark,
    Annotation,
}

impl Repair {
    /// What was wrong with the input, as the start of a sentence.
    pub fn fault(self) -> &'static str {
        match self {
            Self::WhiteSpace => "There is stray white space, or something else in place of a space",
            Self::TypographicCharacter => "A character only looks like the usual one",
            Self::LetterCase => "A letter is in the wrong case",
            Self::StartAlias => "The starting position is not spelt \"startpos\"",
            Self::FenLabel => "The FEN has a label or quotes around it",
            Self::PlacementSpelling => "The placement has a stray slash, or digits side by side",
            Self::TurnSpelling => "The side to move is not written as w or b",
            Self::MissingFields => "The castling or the en passant field is missing",
            Self::MissingCounters => "A move counter is missing",
            Self::MoveNumberZero => "The move number is 0, but moves count from 1",
            Self::EpdTail => "EPD operations follow the position",
            Self::CastlingLetters => "The castling rights are not written as in KQkq",
            Self::StaleCastlingRights => "A castling right is given for a king or rook that has left its square",
            Self::TurnPassed => "The side to move has no king and no move, so it is the other side's turn",
            Self::MoveNumber => "A move number stands before the move",
            Self::Figurine => "A picture stands for the piece letter",
            Self::CastlingSpelling => "Castling is not written as O-O or O-O-O",
            Self::LongAlgebraic => "The move is in long algebraic notation",
            Self::PawnLetter => "A pawn move has a piece letter",
            Self::NeedlessDisambiguation => "The move says more about its starting square than SAN does",
            Self::CaptureMark => "The x for a capture is missing, wrong or written another way",
            Self::PromotionSpelling => "The promotion is not written as in e8=Q or e7e8q",
            Self::NeedlessPromotion => "A promotion piece is given for a move that does not promote",
            Self::EnPassantMark => "The move is marked e.p.",
            Self::CheckMark => "The + for check or # for checkmate is missing, wrong or written another way",
            Self::Annotation => "The move has a comment mark such as ! or ?, or punctuation after it",
        }
    }

    /// The fault, and what the input was taken to mean.
    pub fn message(self, read_as: impl fmt::Display) -> String {
        format!("{}. It was read as {read_as}.", self.fault())
    }
}

/// A set of [`Repair`]s.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Repairs(u32);

impl Repairs {
    /// Whether the input was standard.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `repair` was made.
    #[inline]
    pub fn contains(self, repair: Repair) -> bool {
        self.0 >> repair as u32 & 1 != 0
    }

    /// Each repair once.
    pub fn iter(self) -> impl Iterator<Item = Repair> {
        let kinds = if self.is_empty() { &[] } else { Repair::VARIANTS };
        kinds.iter().copied().filter(move |&repair| self.contains(repair))
    }

    /// Adds `repair`.
    #[inline]
    pub fn add(&mut self, repair: Repair) {
        self.add_if(true, repair);
    }

    #[inline]
    pub(crate) fn merge(&mut self, other: Self) {
        self.0 |= other.0;
    }

    #[inline]
    pub(crate) fn add_if(&mut self, needed: bool, repair: Repair) {
        self.0 |= u32::from(needed) << repair as u32;
    }
}

impl fmt::Debug for Repairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// What some text was read as, and what had to be forgiven to read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Reading<T> {
    pub value: T,
    pub repairs: Repairs,
}

impl<T> Reading<T> {
    fn unless_repaired(self, refuse: impl FnOnce(T, String) -> Error) -> Result<T, Error> {
        match self.repairs.iter().next() {
            None => Ok(self.value),
            Some(repair) => Err(refuse(self.value, format!("{}, and strict reading repairs nothing.", repair.fault()))),
        }
    }
}

impl Reading<Position> {
    /// The position, if its FEN needed no repair.
    pub fn strict(self) -> Result<Position, Error> {
        self.unless_repaired(|position, why| Error::new(Cause::FenNeedsRepair, format!("{why} Write {position}.")))
    }
}

impl Reading<Move> {
    /// The move, if its text needed no repair.
    pub fn strict(self) -> Result<Move, Error> {
        self.unless_repaired(|meant, why| Error::new(Cause::MoveNeedsRepair, why).suggesting([meant]))
    }
}
