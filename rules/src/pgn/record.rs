//! What the reader has to say about one game.

use std::fmt;

use super::{Bookmark, Score};
use crate::{AnyRules, Error, Game, Position, Repair, RuleSet, Text, Variant, text::Message};

/// One game of a file, good or bad.
#[derive(Clone, Debug)]
pub struct Record<'a, R: RuleSet = Variant> {
    /// Where the game starts.
    pub start: Bookmark,
    /// The game, up to its fault if it has one.
    pub score: Score<'a, R>,
    /// The game at the end of its main line. There is none if the tags give no position that can be played, and the
    /// score's `start` then means nothing.
    pub game: Option<Game<R>>,
    /// The number of plies in the main line, even where they are not kept.
    pub ply_count: u32,
    /// What was forgiven: the first case of each kind, and every variation that was cut short.
    pub repairs: Vec<Notice<Forgiven>>,
    /// What is odd about a game that was read.
    pub remarks: Vec<Notice<Oddity>>,
    /// Why the game could not be read to its end.
    pub fault: Option<Fault<R>>,
}

/// One game of a file that may hold games of any kind.
#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "a record is taken apart at once, and a box would cost more than it saves"
)]
pub enum AnyRecord<'a> {
    /// Standard chess, Chess960 or a lesson board.
    Orthodox(Record<'a>),
    /// Any other game.
    Other(Record<'a, AnyRules>),
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line of the file.
    pub line: u32,
    /// The ply, from 1 for the game's first move; 0 above the moves. A variation counts on from where it branches.
    pub ply: u32,
}

/// The first thing in a game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<R: RuleSet = Variant> {
    /// What is wrong.
    pub error: Error,
    /// Where.
    pub place: Place,
    /// The position there, unless the fault is above the moves.
    pub position: Option<Position<R>>,
}

/// A repair or a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice<Kind> {
    /// What kind it is.
    pub kind: Kind,
    /// Where.
    pub place: Place,
    /// The same in plain words.
    pub message: Text,
}

impl<Kind> Notice<Kind> {
    /// The message after its line, as in "Line 12: …".
    pub fn with_line(self) -> Text {
        Message::PgnOnLine { line: self.place.line, notice: self.message }.into()
    }
}

/// Something in a game that was not standard but had one sensible reading. It displays as its stable name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Forgiven {
    /// The spelling of a move or of the FEN tag.
    Notation(Repair),
    /// A title above the game, or words before or after its result.
    StrayText,
    /// A tag with other quotes, or one or none, with quotes in its value that are not escaped, or with no `]`.
    TagSpelling,
    /// A tag that is given twice.
    RepeatedTag,
    /// A FEN that is Chess960, with no `Variant` tag to say so.
    MissingVariant,
    /// A date such as `2024-03-09`, in a game that is written.
    DateSpelling,
    /// A move number that is not the number of the move.
    WrongMoveNumber,
    /// A comma or a dash between moves, or a bracket, dash or colon after a move number.
    Punctuation,
    /// A `}`, `)` or `]` that closes nothing.
    SpareBracket,
    /// A sign such as `+-`, `±` or `N` in place of its NAG.
    EvaluationSign,
    /// A NAG before the first move of a line.
    NagBeforeMove,
    /// A variation with something in it that cannot be read or played.
    VariationCutShort,
    /// A variation that goes on from the move before it, and does not replace it.
    VariationContinues,
    /// A result at the end of a variation.
    ResultInVariation,
    /// A clock such as `[%clk 4:59]`.
    ClockSpelling,
    /// A result such as `½-½`, `1:0` or `White resigns`, or one that is joined to the last move.
    ResultSpelling,
    /// A result such as `0-0` or `+/-` after the moves.
    IrregularResult,
    /// No result after the moves.
    MissingResult,
}

impl fmt::Display for Forgiven {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Notation(repair) => repair.fmt(f),
            other => f.pad(other.into()),
        }
    }
}

/// Something that was read as written, but that an arbiter would look at. It displays as its stable name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Oddity {
    /// Moves follow a fivefold repetition or 75 moves (9.6). The place is that of the ply that drew the game.
    PlayedPastAutomaticDraw,
    /// The board has ended the game, and the result says otherwise.
    ResultContradictsBoard,
    /// The `Result` tag and the result after the moves differ.
    ResultContradictsTag,
    /// A `[%clk]` holds no time, and so stays in its comment. Only a game's first is told.
    UnreadableClock,
}
