//! What an arbiter says.

use crate::{Ending, Move, Outcome, Text};

/// The answer to an [`Event`](crate::Event).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// The result. It is ongoing when a claim or an agreement is turned down.
    pub outcome: Outcome,
    /// What ended the game, if it has ended.
    pub ground: Option<Ground>,
    /// The article of the FIDE Laws of Chess (2023) that the ruling rests on, or the rule of US Chess. It is empty
    /// in other games.
    pub article: &'static str,
    /// The ruling in plain words.
    pub summary: Text,
    /// For a win on time or by resignation under the FIDE test, moves that end with the winner giving mate.
    pub helpmate: Vec<Move>,
    /// For a win on time that US Chess gives only because mate is forced, the play against the longest defence.
    pub forced_mate: Vec<Move>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    /// The position or its history, by itself or on a claim.
    Board(Ending),
    /// A flag fell. The game is lost or drawn.
    Timeout,
    /// A player resigned. The game is lost or drawn.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
}

impl Ground {
    /// Its article in the FIDE Laws of Chess (2023). It is empty for the endings of other games.
    pub fn article(self) -> &'static str {
        match self {
            Self::Board(Ending::Checkmate { .. }) => "5.1.1",
            Self::Resignation => "5.1.2",
            Self::Board(Ending::Stalemate) => "5.2.1",
            Self::Board(Ending::InsufficientMaterial | Ending::DeadPosition) => "5.2.2",
            Self::Agreement => "5.2.3",
            Self::Timeout => "6.9",
            Self::Board(Ending::ThreefoldRepetition) => "9.2",
            Self::Board(Ending::FiftyMoves) => "9.3",
            Self::Board(Ending::FivefoldRepetition) => "9.6.1",
            Self::Board(Ending::SeventyFiveMoves) => "9.6.2",
            Self::Board(
                Ending::NoWinPossible
                | Ending::HordeCaptured
                | Ending::RaceDrawn
                | Ending::KingExploded { .. }
                | Ending::AllPiecesLost { .. }
                | Ending::NoMovesLeft { .. }
                | Ending::KingOfTheHill { .. }
                | Ending::ThreeChecks { .. }
                | Ending::RaceWon { .. },
            ) => "",
        }
    }
}

impl Ruling {
    pub(super) fn ended(outcome: Outcome, ground: Ground, summary: impl Into<Text>) -> Self {
        Self { outcome, ground: Some(ground), ..Self::play_on(ground.article(), summary) }
    }

    pub(super) fn of_board(ending: Ending) -> Self {
        Self::ended(ending.outcome(), Ground::Board(ending), ending.summary())
    }

    pub(super) fn play_on(article: &'static str, summary: impl Into<Text>) -> Self {
        Self {
            outcome: Outcome::Ongoing,
            ground: None,
            article,
            summary: summary.into(),
            helpmate: Vec::new(),
            forced_mate: Vec::new(),
        }
    }
}
