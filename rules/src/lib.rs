//! The rules of chess, Chess960 and seven [other games](games), with the reason for every refusal in words that a child can follow.
//!
//! ```
//! use arbiter_rules::{Cause, Position};
//!
//! let position: Position = "startpos".parse()?;
//! let knight_move = position.read_move("Nf3")?;
//! let next = position.after(knight_move);
//! assert_eq!(next.to_string(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
//! assert_eq!(next.legal_moves().count(), 20);
//!
//! let refusal = next.read_move("Bc5").unwrap_err();
//! assert_eq!(refusal.cause, Cause::PathBlocked);
//! assert_eq!(refusal.message, "The bishop on f8 cannot jump over the pawn on e7.");
//! # Ok::<(), arbiter_rules::Error>(())
//! ```
//!
//! The crate reads in the order that a player learns: the [`Board`], a [`Position`], its [`LegalMoves`],
//! their notation, and the [`Game`], which adds the rules that need history. Every sentence is a [`Text`], which
//! displays in English and can be put into any [`Locale`].

#![warn(missing_docs)]

mod board;
mod position;
mod rule_set;

mod moves;
mod notation;

mod game;
pub mod pgn;

mod adjudicate;
pub mod diagram;
mod explain;
mod lookahead;
mod losses;
mod mate;
mod opening;
mod sighting;

mod cpu;
mod error;
mod text;

pub use adjudicate::{Event, Ground, MateTest, Ruling};
pub use board::{Bitboard, Board, Color, ColoredPiece, Piece, Square, attacks};
pub use error::{Cause, Error, Reason, Refusal};
pub use explain::{
    ExplainOptions, Finding, FindingCode, Habit, HabitReport, MAX_REVIEW_PLIES, MateAttempt, MateSolution, Moment,
    MoveExplanation, PositionExplanation, Review, Trade,
};
pub use game::{DrawClaim, DrawPolicy, Ending, Game, MAX_PLIES, Outcome, Proposal, State};
pub use lookahead::MAX_MATE_MOVES;
pub use losses::Losses;
pub use mate::{Budget, Mate};
pub use moves::{Castling, LegalMoves, Move, Promotion};
pub use notation::{
    Check, Fen, FenPart, FenReport, Language, MAX_FEN_BYTES, MAX_MOVE_BYTES, MoveText, NotatedMove, Reading, Repair,
    Repairs,
};
pub use opening::Opening;
pub use position::{Position, Remark, RemarkCode, Setup, Wing};
pub use rule_set::{AnyRules, Pockets, RuleSet, Variant, games};
pub use sighting::{Difference, Mismatch, Sighting};
pub use text::{Locale, Text};
