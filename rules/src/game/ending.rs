//! The ways in which a game ends on the board.

use crate::{Cause, Color, Error, Position, RuleSet, Text, text::Message};

/// What the counts of repetitions and quiet moves do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DrawPolicy {
    /// Threefold repetition and fifty moves are claims (9.2, 9.3); fivefold and 75 moves end the game (9.6).
    #[default]
    Fide,
    /// Threefold repetition and fifty moves end the game at once.
    Automatic,
    /// No count ends the game: for analysis boards and old games.
    ClaimsOnly,
}

impl DrawPolicy {
    /// The occurrences of a position and the quiet plies that end a game by themselves, each with its ending.
    #[inline(always)]
    pub(crate) fn limits(self) -> Option<((u32, Ending), (u32, Ending))> {
        match self {
            Self::Fide => Some(((5, Ending::FivefoldRepetition), (150, Ending::SeventyFiveMoves))),
            Self::Automatic => Some(((3, Ending::ThreefoldRepetition), (100, Ending::FiftyMoves))),
            Self::ClaimsOnly => None,
        }
    }
}

/// How the board has ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Ending {
    /// Article 5.1.1.
    Checkmate {
        /// The side that gave mate.
        winner: Color,
    },
    /// Article 5.2.1.
    Stalemate,
    /// Article 5.2.2, by the material alone.
    InsufficientMaterial,
    /// Article 5.2.2, by how the pieces stand.
    DeadPosition,
    /// Article 9.2.
    ThreefoldRepetition,
    /// Article 9.6.1.
    FivefoldRepetition,
    /// Article 9.3.
    FiftyMoves,
    /// Article 9.6.2.
    SeventyFiveMoves,
    /// In a game other than orthodox chess, neither side has the pieces to win.
    #[strum(serialize = "INSUFFICIENT_MATERIAL")]
    NoWinPossible,
    /// Atomic: the other king has been blown up.
    KingExploded {
        /// The side that has won.
        winner: Color,
    },
    /// Antichess: the winner has no pieces.
    AllPiecesLost {
        /// The side that has won.
        winner: Color,
    },
    /// Antichess: the winner has pieces, but no move.
    NoMovesLeft {
        /// The side that has won.
        winner: Color,
    },
    /// Horde: Black has taken every white piece.
    HordeCaptured,
    /// King of the hill: the winner's king is in the centre.
    KingOfTheHill {
        /// The side that has won.
        winner: Color,
    },
    /// Three-check: the winner has given the third check.
    ThreeChecks {
        /// The side that has won.
        winner: Color,
    },
    /// Racing kings: the winner's king alone has reached the last rank.
    RaceWon {
        /// The side that has won.
        winner: Color,
    },
    /// Racing kings: both kings have reached the last rank.
    RaceDrawn,
}

/// The result of a game so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Outcome {
    Ongoing,
    Win(Color),
    Draw,
}

impl Outcome {
    /// As a score sheet has it: `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on.
    pub fn result(self) -> &'static str {
        match self {
            Self::Ongoing => "*",
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl Ending {
    /// The stable name: `FIFTY_MOVES`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The result that this ending gives.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Checkmate { winner }
            | Self::KingExploded { winner }
            | Self::AllPiecesLost { winner }
            | Self::NoMovesLeft { winner }
            | Self::KingOfTheHill { winner }
            | Self::ThreeChecks { winner }
            | Self::RaceWon { winner } => Outcome::Win(winner),
            Self::HordeCaptured => Outcome::Win(Color::Black),
            Self::Stalemate
            | Self::InsufficientMaterial
            | Self::DeadPosition
            | Self::ThreefoldRepetition
            | Self::FivefoldRepetition
            | Self::FiftyMoves
            | Self::SeventyFiveMoves
            | Self::NoWinPossible
            | Self::RaceDrawn => Outcome::Draw,
        }
    }

    /// Whether further moves are refused. In a dead position they are not: they cannot change the result, and real
    /// games and lessons play on there.
    pub fn stops_play(self) -> bool {
        self.cause().is_some()
    }

    /// The refusal of any further move, if this ending stops play.
    pub(crate) fn refusal(self) -> Option<Error> {
        self.cause().map(|cause| Error::new(cause, Message::GameIsOver).adding(self.summary()))
    }

    fn cause(self) -> Option<Cause> {
        match self {
            Self::Checkmate { .. } => Some(Cause::Checkmate),
            Self::Stalemate => Some(Cause::Stalemate),
            Self::InsufficientMaterial | Self::DeadPosition | Self::NoWinPossible => None,
            Self::ThreefoldRepetition => Some(Cause::ThreefoldRepetition),
            Self::FivefoldRepetition => Some(Cause::FivefoldRepetition),
            Self::FiftyMoves => Some(Cause::FiftyMoves),
            Self::SeventyFiveMoves => Some(Cause::SeventyFiveMoves),
            Self::KingExploded { .. } => Some(Cause::KingExploded),
            Self::AllPiecesLost { .. } => Some(Cause::AllPiecesLost),
            Self::NoMovesLeft { .. } => Some(Cause::NoMovesLeft),
            Self::KingOfTheHill { .. } => Some(Cause::KingOfTheHill),
            Self::ThreeChecks { .. } => Some(Cause::ThreeChecks),
            Self::RaceWon { .. } => Some(Cause::RaceWon),
            Self::HordeCaptured => Some(Cause::HordeCaptured),
            Self::RaceDrawn => Some(Cause::RaceDrawn),
        }
    }

    /// The ending in one plain sentence.
    pub fn summary(self) -> Text {
        self.message().into()
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Self::Checkmate { winner } => Message::WonByCheckmate { winner },
            Self::Stalemate => Message::DrawnByStalemate,
            Self::InsufficientMaterial => Message::DrawnByMaterial,
            Self::DeadPosition => Message::DrawnByDeadPosition,
            Self::ThreefoldRepetition => Message::DrawnByThreefold,
            Self::FivefoldRepetition => Message::DrawnByFivefold,
            Self::FiftyMoves => Message::DrawnByFiftyMoves,
            Self::SeventyFiveMoves => Message::DrawnBySeventyFiveMoves,
            Self::NoWinPossible => Message::DrawnWithNoWinPossible,
            Self::KingExploded { winner } => Message::WonByExplosion { winner },
            Self::AllPiecesLost { winner } => Message::WonByLosingAll { winner },
            Self::NoMovesLeft { winner } => Message::WonWithNoMove { winner },
            Self::KingOfTheHill { winner } => Message::WonOnTheHill { winner },
            Self::ThreeChecks { winner } => Message::WonByThreeChecks { winner },
            Self::RaceWon { winner } => Message::WonTheRace { winner },
            Self::HordeCaptured => Message::WonAgainstTheHorde,
            Self::RaceDrawn => Message::DrawnRace,
        }
    }
}

impl<R: RuleSet> Position<R> {
    /// How the game has ended, given that there is no legal move. As on lichess, mate outranks a game's own ending.
    pub(crate) fn ending_without_moves(&self) -> Ending {
        if self.is_checkmate() {
            return Ending::Checkmate { winner: !self.turn };
        }
        self.rules.ending(self).unwrap_or_else(|| self.rules.stalemate(self))
    }
}
