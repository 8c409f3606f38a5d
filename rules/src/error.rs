//! Why input was refused.

use std::{fmt, ops::Deref};

use crate::{Board, ColoredPiece, FenPart, Move, Square, Text};

/// A [`Refusal`], boxed so that results stay small. Its fields are read through it: `error.cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

/// All that is known of a refusal: enough to fix the call, light up the board, or translate the sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What exactly is wrong.
    pub cause: Cause,
    /// The same in plain words.
    pub message: Text,
    /// The squares to highlight, in the order that the [`Cause`] documents, each with the piece on it.
    pub squares: Vec<(Square, Option<ColoredPiece>)>,
    /// Legal moves that may have been meant.
    pub candidates: Vec<Move>,
    /// The part of a FEN that is at fault.
    pub part: Option<FenPart>,
}

impl Error {
    #[cold]
    pub(crate) fn new(cause: Cause, message: impl Into<Text>) -> Self {
        let message = message.into();
        Self(Box::new(Refusal { cause, message, squares: Vec::new(), candidates: Vec::new(), part: None }))
    }

    pub(crate) fn on(mut self, board: &Board, squares: impl IntoIterator<Item = Square>) -> Self {
        self.0.squares.extend(squares.into_iter().map(|square| (square, board.at(square))));
        self
    }

    pub(crate) fn suggesting(mut self, candidates: impl IntoIterator<Item = Move>) -> Self {
        for candidate in candidates {
            if !self.candidates.contains(&candidate) {
                self.0.candidates.push(candidate);
            }
        }
        self
    }

    /// Adds a sentence to the message.
    pub(crate) fn adding(mut self, sentence: impl Into<Text>) -> Self {
        self.0.message = std::mem::take(&mut self.0.message).then(sentence);
        self
    }

    pub(crate) fn in_part(mut self, part: FenPart) -> Self {
        self.0.part = Some(part);
        self
    }

    /// The broad kind of refusal.
    pub fn reason(&self) -> Reason {
        self.cause.reason()
    }
}

impl Deref for Error {
    type Target = Refusal;

    fn deref(&self) -> &Refusal {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

/// The broad kind of a refusal. It displays as its stable name: `ILLEGAL_MOVE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Reason {
    /// An argument other than a FEN or a move is wrong.
    InvalidRequest,
    /// The text is not a FEN.
    InvalidFen,
    /// The FEN was read, but the rules cannot be applied to it.
    IllegalPosition,
    /// The text is not a move.
    UnreadableMove,
    /// The text fits more than one legal move.
    AmbiguousMove,
    /// A pawn reaches the last rank and no piece is named.
    PromotionRequired,
    /// The rules forbid the move.
    IllegalMove,
    /// The game has ended.
    GameOver,
    /// The text is not PGN, or is a game of a kind that is not played.
    InvalidPgn,
    /// A draw claim turns on moves that were not given.
    HistoryRequired,
    /// The search for a mate did not finish.
    Undecided,
    /// The input is past a stated limit.
    LimitExceeded,
}

/// What exactly is wrong. It displays as its stable name: `PIECE_PINNED`.
///
/// The causes of an illegal move are in order of precedence: where several hold, the first is given. "Squares" lists
/// what [`Refusal::squares`] holds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Cause {
    /// No such piece is there. Squares: the starting square if the move names one, else the target.
    NoPiece,
    /// It is the other side's turn. Squares: the piece.
    NotYourTurn,
    /// The king or the rook has moved, or is gone. Squares: the king, and the rook's corner in standard chess.
    CastlingRightLost,
    /// A piece is in the way. Squares: the king, the rook, each piece in the way.
    CastlingBlocked,
    /// The king is in check. Squares: the king, each checker.
    CastlingOutOfCheck,
    /// The king would cross an attacked square. Squares: the king, that square, each attacker.
    CastlingThroughCheck,
    /// The king would land in check. Squares: the king, where it would land, each attacker.
    CastlingIntoCheck,
    /// The mover's own piece stands on the target. Squares: from, to.
    OwnPieceOnTarget,
    /// A pawn goes back. Squares: from, to.
    PawnBackwards,
    /// A double step by a pawn that has moved. Squares: from, to.
    PawnAlreadyMoved,
    /// A pawn captures straight ahead. Squares: from, to.
    PawnCapturesDiagonally,
    /// The pawn alongside did not just make a double step. Squares: from, to, that pawn.
    EnPassantNotAvailable,
    /// A pawn steps diagonally onto an empty square. Squares: from, to.
    PawnNothingToCapture,
    /// A promotion to a king or a pawn, or away from the last rank. Squares: from, to.
    InvalidPromotion,
    /// The piece never moves like that. Squares: from, to.
    NotHowItMoves,
    /// A piece is in the way. Squares: from, to, the first piece in the way.
    PathBlocked,
    /// The king steps onto an attacked square. Squares: from, to, each attacker.
    KingIntoCheck,
    /// The king would still be in check. Squares: from, each checker that remains, the king.
    CheckNotAnswered,
    /// The move uncovers the king. Squares: from, each attacker, the king.
    PiecePinned,
    /// Antichess: a capture can be made, so it must be. Squares: from, to, each piece that can capture.
    CaptureRequired,
    /// Atomic: a king would blow itself up. Squares: from, to.
    KingCannotCapture,
    /// Atomic: the explosion would reach the mover's king. Squares: from, to, the king.
    ExplodesOwnKing,
    /// Racing kings: the move gives check. Squares: from, to, the other king.
    CheckForbidden,
    /// Antichess and racing kings have no castling.
    NoCastling,
    /// Crazyhouse: the mover holds no such piece. Squares: the target.
    NotInPocket,
    /// Crazyhouse: a piece stands on the target of a drop. Squares: the target.
    DropOnOccupiedSquare,
    /// Crazyhouse: a pawn is dropped on the first or the last rank. Squares: the target.
    PawnDropOnBackRank,
    /// The [`Move`] came from another position. No text is refused for this.
    MoveOfAnotherPosition,

    /// The move is empty, or in no notation that is known.
    NotAMove,
    /// The piece letter is not one of the notation language.
    UnknownPieceLetter,
    /// A pass, such as `--` or `0000`.
    NullMove,
    /// The move would need a repair, and repairs were ruled out.
    MoveNeedsRepair,
    /// Several legal moves fit. Squares: each piece that could move.
    SeveralMovesFit,
    /// No promotion piece is named. Squares: from, to.
    NoPromotionPiece,

    /// The game ended in checkmate.
    Checkmate,
    /// The game ended in stalemate.
    Stalemate,
    /// The game ended by threefold repetition, under the automatic policy.
    ThreefoldRepetition,
    /// The game ended by fivefold repetition.
    FivefoldRepetition,
    /// The game ended by the fifty-move rule, under the automatic policy.
    FiftyMoves,
    /// The game ended by the 75-move rule.
    SeventyFiveMoves,
    /// Atomic: the game ended when a king was blown up.
    KingExploded,
    /// Antichess: the game ended when a side had lost all its pieces.
    AllPiecesLost,
    /// Antichess: the game ended when the side to move had no move.
    NoMovesLeft,
    /// Horde: the game ended when White's last piece was taken.
    HordeCaptured,
    /// King of the hill: the game ended when a king reached the centre.
    KingOfTheHill,
    /// Three-check: the game ended with the third check.
    ThreeChecks,
    /// Racing kings: the game ended when one king had reached the last rank.
    RaceWon,
    /// Racing kings: the game ended when both had.
    RaceDrawn,

    /// Moves from before the FEN could make the draw claim good.
    HistoryMissing,
    /// The search neither found a mate nor ruled one out within its budget.
    SearchBudgetSpent,

    /// The FEN is empty.
    EmptyFen,
    /// The placement does not have eight ranks.
    WrongRankCount,
    /// A rank does not have eight squares. Squares: that rank.
    WrongRankLength,
    /// The placement has a character that is no piece. Squares: where it stands.
    UnknownPiece,
    /// The side to move is not given.
    MissingTurn,
    /// The side to move is neither `w` nor `b`.
    InvalidTurn,
    /// No castling field, though a king and rook stand at home. Squares: those rooks.
    MissingCastling,
    /// The castling field cannot be read.
    InvalidCastling,
    /// The castling rights fit only Chess960. Squares: the king, its rooks.
    Chess960Castling,
    /// No double step explains the en passant field. Squares: the square named.
    InvalidEnPassant,
    /// A move counter is not a whole number.
    InvalidCounter,
    /// Crazyhouse: the pockets, or the marks of promoted pieces, cannot be read.
    InvalidPockets,
    /// Three-check: the count of checks cannot be read.
    InvalidChecks,
    /// Text follows the FEN.
    ExtraText,
    /// The FEN would need a repair, and repairs were ruled out.
    FenNeedsRepair,

    /// A side has no king.
    MissingKing,
    /// A side has more than one king. Squares: its kings.
    ExtraKing,
    /// A pawn stands on the first or the eighth rank. Squares: each such pawn.
    PawnOnBackRank,
    /// The side that has just moved is in check. Squares: its king, each checker.
    WaitingSideInCheck,
    /// The position breaks a rule that only its game has. Squares: the pieces at fault.
    ImpossibleInVariant,

    /// The text has neither tags nor moves.
    NotAGame,
    /// A tag is broken off, or has a name that PGN does not allow.
    InvalidTag,
    /// The tags give two starting positions, or two variants.
    ConflictingTags,
    /// The `Variant` tag names a game that is not played here.
    UnsupportedVariant,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A `(` follows no move, or a `)` has no `(`.
    MisplacedBracket,
    /// The game would need a repair, and repairs were ruled out.
    PgnNeedsRepair,

    /// The text is not a square.
    UnknownSquare,
    /// The notation language is not known.
    UnknownLanguage,
    /// The Chess960 number is not from 0 to 959.
    UnknownStartPosition,
    /// What was asked for can be done only in orthodox chess.
    OrthodoxOnly,
    /// A mark or an arrow has a colour that is not known.
    UnknownColor,
    /// An arrow or a last move does not name two different squares.
    NotTwoSquares,

    /// The FEN is longer than [`MAX_FEN_BYTES`](crate::MAX_FEN_BYTES).
    FenTooLong,
    /// The move is longer than [`MAX_MOVE_BYTES`](crate::MAX_MOVE_BYTES).
    MoveTooLong,
    /// The game has more than [`MAX_PLIES`](crate::MAX_PLIES).
    TooManyPlies,
    /// A mate problem asks for no moves, or for more than [`MAX_MATE_MOVES`](crate::MAX_MATE_MOVES).
    MateTooLong,
    /// Variations are nested deeper than [`MAX_VARIATION_DEPTH`](crate::pgn::MAX_VARIATION_DEPTH).
    VariationsTooDeep,
    /// The game's tags, comments and NAGs take more than [`MAX_NOTE_BYTES`](crate::pgn::MAX_NOTE_BYTES).
    GameTooLarge,
}

impl Cause {
    /// The broad kind that this cause belongs to.
    pub fn reason(self) -> Reason {
        use Cause::*;
        match self {
            NoPiece
            | NotYourTurn
            | CastlingRightLost
            | CastlingBlocked
            | CastlingOutOfCheck
            | CastlingThroughCheck
            | CastlingIntoCheck
            | OwnPieceOnTarget
            | PawnBackwards
            | PawnAlreadyMoved
            | PawnCapturesDiagonally
            | EnPassantNotAvailable
            | PawnNothingToCapture
            | InvalidPromotion
            | NotHowItMoves
            | PathBlocked
            | KingIntoCheck
            | CheckNotAnswered
            | PiecePinned
            | CaptureRequired
            | KingCannotCapture
            | ExplodesOwnKing
            | CheckForbidden
            | NoCastling
            | NotInPocket
            | DropOnOccupiedSquare
            | PawnDropOnBackRank
            | MoveOfAnotherPosition => Reason::IllegalMove,
            NotAMove | UnknownPieceLetter | NullMove | MoveNeedsRepair => Reason::UnreadableMove,
            SeveralMovesFit => Reason::AmbiguousMove,
            NoPromotionPiece => Reason::PromotionRequired,
            Checkmate | Stalemate | ThreefoldRepetition | FivefoldRepetition | FiftyMoves | SeventyFiveMoves
            | KingExploded | AllPiecesLost | NoMovesLeft | HordeCaptured | KingOfTheHill | ThreeChecks | RaceWon
            | RaceDrawn => Reason::GameOver,
            HistoryMissing => Reason::HistoryRequired,
            SearchBudgetSpent => Reason::Undecided,
            EmptyFen | WrongRankCount | WrongRankLength | UnknownPiece | MissingTurn | InvalidTurn
            | MissingCastling | InvalidCastling | Chess960Castling | InvalidEnPassant | InvalidCounter
            | InvalidPockets | InvalidChecks | ExtraText | FenNeedsRepair => Reason::InvalidFen,
            MissingKing | ExtraKing | PawnOnBackRank | WaitingSideInCheck | ImpossibleInVariant => {
                Reason::IllegalPosition
            }
            UnknownSquare | UnknownLanguage | UnknownStartPosition | OrthodoxOnly | UnknownColor | NotTwoSquares => {
                Reason::InvalidRequest
            }
            NotAGame | InvalidTag | ConflictingTags | UnsupportedVariant | UnclosedComment | UnclosedVariation
            | MisplacedBracket | PgnNeedsRepair => Reason::InvalidPgn,
            FenTooLong | MoveTooLong | TooManyPlies | MateTooLong | VariationsTooDeep | GameTooLarge => {
                Reason::LimitExceeded
            }
        }
    }
}
