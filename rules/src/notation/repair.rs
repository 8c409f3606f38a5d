//! What was forgiven in reading a FEN or a move.

use std::fmt;

use strum::VariantArray;

use crate::{Cause, Error, Move, Position, RuleSet, Text, text::Message};

/// Something in the input that was not standard but had one sensible reading. It displays as its stable name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs, reason = "`fault` says what each one is")]
#[non_exhaustive]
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
    CastlingNotPlayed,
    MissingPockets,
    MissingChecks,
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
    pub fn fault(self) -> Text {
        Text::from(match self {
            Self::WhiteSpace => Message::FaultWhiteSpace,
            Self::TypographicCharacter => Message::FaultTypographicCharacter,
            Self::LetterCase => Message::FaultLetterCase,
            Self::StartAlias => Message::FaultStartAlias,
            Self::FenLabel => Message::FaultFenLabel,
            Self::PlacementSpelling => Message::FaultPlacementSpelling,
            Self::TurnSpelling => Message::FaultTurnSpelling,
            Self::MissingFields => Message::FaultMissingFields,
            Self::MissingCounters => Message::FaultMissingCounters,
            Self::MoveNumberZero => Message::FaultMoveNumberZero,
            Self::EpdTail => Message::FaultEpdTail,
            Self::CastlingLetters => Message::FaultCastlingLetters,
            Self::StaleCastlingRights => Message::FaultStaleCastlingRights,
            Self::TurnPassed => Message::FaultTurnPassed,
            Self::CastlingNotPlayed => Message::FaultCastlingNotPlayed,
            Self::MissingPockets => Message::FaultMissingPockets,
            Self::MissingChecks => Message::FaultMissingChecks,
            Self::MoveNumber => Message::FaultMoveNumber,
            Self::Figurine => Message::FaultFigurine,
            Self::CastlingSpelling => Message::FaultCastlingSpelling,
            Self::LongAlgebraic => Message::FaultLongAlgebraic,
            Self::PawnLetter => Message::FaultPawnLetter,
            Self::NeedlessDisambiguation => Message::FaultNeedlessDisambiguation,
            Self::CaptureMark => Message::FaultCaptureMark,
            Self::PromotionSpelling => Message::FaultPromotionSpelling,
            Self::NeedlessPromotion => Message::FaultNeedlessPromotion,
            Self::EnPassantMark => Message::FaultEnPassantMark,
            Self::CheckMark => Message::FaultCheckMark,
            Self::Annotation => Message::FaultAnnotation,
        })
    }

    /// The fault, and what the input was taken to mean.
    pub fn message(self, read_as: impl fmt::Display) -> Text {
        Message::Repaired { fault: self.fault(), read_as: read_as.to_string() }.into()
    }
}

/// A set of [`Repair`]s.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Repairs(u32);

const _: () = assert!(Repair::VARIANTS.len() <= u32::BITS as usize, "each kind needs a bit");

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
    fn unless_repaired(self, refuse: impl FnOnce(T, Message) -> Error) -> Result<T, Error> {
        match self.repairs.iter().next() {
            None => Ok(self.value),
            Some(repair) => Err(refuse(self.value, Message::NotRepaired { fault: repair.fault() })),
        }
    }
}

impl<R: RuleSet> Reading<Position<R>> {
    /// The position, if its FEN needed no repair.
    pub fn strict(self) -> Result<Position<R>, Error> {
        self.unless_repaired(|position, why| {
            Error::new(Cause::FenNeedsRepair, why).adding(Message::WriteThisFen { fen: position.to_string() })
        })
    }
}

impl Reading<Move> {
    /// The move, if its text needed no repair.
    pub fn strict(self) -> Result<Move, Error> {
        self.unless_repaired(|meant, why| Error::new(Cause::MoveNeedsRepair, why).suggesting([meant]))
    }
}
