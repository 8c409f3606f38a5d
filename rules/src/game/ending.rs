//! The ways in which a game ends on the board.

use crate::{Cause, Color, Text, text::Message};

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
}

/// The result of a game so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Outcome {
    Ongoing,
    Win(Color),
    Draw,
}

impl Ending {
    /// The stable name: `FIFTY_MOVES`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The result that this ending gives.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Checkmate { winner } => Outcome::Win(winner),
            Self::Stalemate
            | Self::InsufficientMaterial
            | Self::DeadPosition
            | Self::ThreefoldRepetition
            | Self::FivefoldRepetition
            | Self::FiftyMoves
            | Self::SeventyFiveMoves => Outcome::Draw,
        }
    }

    /// Whether further moves are refused. In a dead position they are not: they cannot change the result, and real
    /// games and lessons play on there.
    pub fn stops_play(self) -> bool {
        self.cause().is_some()
    }

    pub(super) fn cause(self) -> Option<Cause> {
        match self {
            Self::Checkmate { .. } => Some(Cause::Checkmate),
            Self::Stalemate => Some(Cause::Stalemate),
            Self::InsufficientMaterial | Self::DeadPosition => None,
            Self::ThreefoldRepetition => Some(Cause::ThreefoldRepetition),
            Self::FivefoldRepetition => Some(Cause::FivefoldRepetition),
            Self::FiftyMoves => Some(Cause::FiftyMoves),
            Self::SeventyFiveMoves => Some(Cause::SeventyFiveMoves),
        }
    }

    /// The ending in one plain sentence.
    pub fn summary(self) -> Text {
        Text::from(match self {
            Self::Checkmate { winner } => Message::WonByCheckmate { winner },
            Self::Stalemate => Message::DrawnByStalemate,
            Self::InsufficientMaterial => Message::DrawnByMaterial,
            Self::DeadPosition => Message::DrawnByDeadPosition,
            Self::ThreefoldRepetition => Message::DrawnByThreefold,
            Self::FivefoldRepetition => Message::DrawnByFivefold,
            Self::FiftyMoves => Message::DrawnByFiftyMoves,
            Self::SeventyFiveMoves => Message::DrawnBySeventyFiveMoves,
        })
    }
}
