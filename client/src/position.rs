//! The fields that name a game in a request.

use crate::v1::{self, DrawPolicy, Variant};

/// A FEN, the moves played since, and the rules to read them by. A `&str` converts to one, and it converts to any
/// request about a game.
///
/// ```
/// use arbiter_client::{Position, v1::LegalMovesRequest};
///
/// let position = Position::start().with_moves(["e4", "e5"]);
/// let knight = LegalMovesRequest { square: "g1".into(), ..position.into() };
/// assert_eq!(knight.moves, ["e4", "e5"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// A FEN, or "startpos".
    pub fen: String,
    /// The moves since `fen`, in UCI or SAN.
    pub moves: Vec<String>,
    /// Standard chess unless given.
    pub variant: Variant,
    /// FIDE unless given.
    pub draw_policy: DrawPolicy,
    /// Refuse whatever would need a repair.
    pub strict: bool,
    /// A code such as "de", whose piece letters replace the English ones.
    pub notation_language: String,
}

impl Position {
    /// The start of a game of standard chess.
    pub fn start() -> Self {
        "startpos".into()
    }

    /// The position after these further moves.
    pub fn with_moves(mut self, moves: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.moves.extend(moves.into_iter().map(Into::into));
        self
    }
}

impl From<&str> for Position {
    fn from(fen: &str) -> Self {
        fen.to_owned().into()
    }
}

impl From<String> for Position {
    fn from(fen: String) -> Self {
        Self { fen, ..Self::default() }
    }
}

impl From<v1::Resume> for Position {
    fn from(resume: v1::Resume) -> Self {
        let (variant, draw_policy) = (resume.variant(), resume.draw_policy());
        Self { fen: resume.fen, moves: resume.moves, variant, draw_policy, ..Self::default() }
    }
}

impl From<v1::StartPositionResponse> for Position {
    fn from(start: v1::StartPositionResponse) -> Self {
        Self { variant: start.variant(), ..start.fen.into() }
    }
}

macro_rules! names_a_game {
    ($($request:ident),*) => {$(
        impl From<Position> for v1::$request {
            fn from(Position { fen, moves, variant, draw_policy, strict, notation_language }: Position) -> Self {
                let (variant, draw_policy) = (variant.into(), draw_policy.into());
                Self { fen, moves, variant, draw_policy, strict, notation_language, ..Self::default() }
            }
        }
    )*};
}

names_a_game!(
    LegalMovesRequest,
    ApplyMoveRequest,
    GameStatusRequest,
    PremovesRequest,
    FindMovesRequest,
    AdjudicateRequest,
    WritePgnRequest,
    ExplainPositionRequest,
    ExplainMoveRequest,
    SolveMateRequest,
    ReviewGameRequest,
    RenderBoardRequest
);
