//! A finding, and the list in which they are gathered.

use std::{cmp::Reverse, mem::take};

use super::FindingCode;
use crate::{Board, Color, ColoredPiece, Error, Move, Square, Text, Wing};

/// One fact about a position or a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What was found.
    pub code: FindingCode,
    /// Whom it is about: the side that is in danger, has the chance or made the move.
    pub side: Color,
    /// The same in words that a child can follow.
    pub message: Text,
    /// The squares to highlight, in the order that the code documents, each with the piece on it.
    pub squares: Vec<(Square, Option<ColoredPiece>)>,
    /// The moves that it speaks of: alternatives, or the line of play that shows it.
    pub moves: Vec<Move>,
    /// The points won, lost or led by.
    pub points: Option<u32>,
    /// The stable name of the rule that applies, for codes that cover several.
    pub cause: Option<&'static str>,
    /// The wing, for findings about castling on one.
    pub wing: Option<Wing>,
}

/// The cause of a mate that no move would have prevented.
pub(super) const UNAVOIDABLE: &str = "UNAVOIDABLE";

impl Finding {
    /// Whether it blames a move for material or mate: another move would have done better.
    pub fn is_fault(&self) -> bool {
        self.code.is_about_fault() && self.cause != Some(UNAVOIDABLE)
    }
}

pub(super) struct Findings(Vec<Finding>);

impl Findings {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    /// Starts a finding whose squares refer to `board`.
    pub fn add<'a>(&'a mut self, board: &'a Board, code: FindingCode, side: Color) -> FindingBuilder<'a> {
        let (message, squares, moves) = (Text::default(), Vec::new(), Vec::new());
        let finding = Finding { code, side, message, squares, moves, points: None, cause: None, wing: None };
        FindingBuilder { board, finding: self.0.push_mut(finding) }
    }

    /// Whether the move is blamed.
    pub fn has_fault(&self) -> bool {
        self.0.iter().any(|each| each.code.is_about_fault())
    }

    /// Whether the move wins, takes back or saves something.
    pub fn has_merit(&self) -> bool {
        use FindingCode::*;
        let wins = |each: &Finding| (Fork..=TakesBack).contains(&each.code) && each.points.is_some();
        self.0.iter().any(|each| wins(each) || matches!(each.code, ForcesMate | StopsThreat))
    }

    pub fn has_mate_against(&self, side: Color) -> bool {
        use FindingCode::*;
        self.0.iter().any(|each| match each.code {
            MateInOne | ForcedMate => each.side != side,
            code => code == MateThreat && each.side == side,
        })
    }

    /// Beside a mate or a piece that is at stake, a pawn is not worth a warning, nor is it worth offering.
    pub fn drop_pawns_beside_pieces(&mut self) {
        use FindingCode::*;
        let is_stake =
            |each: &Finding| each.code.rank() == GivesPieceAway || matches!(each.code, AllowsMate | MissesMate);
        for warning in [true, false] {
            let is_alike = |each: &Finding| is_stake(each) && each.code.is_warning() == warning;
            if self.0.iter().any(|each| is_alike(each) && each.points.is_none_or(|points| points >= 3)) {
                self.0.retain(|each| !(each.points == Some(1) && (is_alike(each) || each.code == WinsMaterial)));
            }
        }
    }

    pub fn by_urgency(mut self) -> Vec<Finding> {
        // Among findings about material, one that has no points is about mate, and outweighs them all.
        self.0.sort_by_key(|each| (each.code.rank(), Reverse(each.points.unwrap_or(u32::MAX)), each.code));
        self.0
    }
}

/// A finding that is being filled in.
pub(super) struct FindingBuilder<'a> {
    board: &'a Board,
    finding: &'a mut Finding,
}

impl FindingBuilder<'_> {
    /// Adds a sentence, or several.
    pub fn say(&mut self, sentence: impl Into<Text>) -> &mut Self {
        self.finding.message = take(&mut self.finding.message).then(sentence);
        self
    }

    /// Takes the sentence, squares and cause from the refusal of a move.
    pub fn because(&mut self, refusal: &Error) -> &mut Self {
        self.finding.message.clone_from(&refusal.message);
        self.finding.squares.clone_from(&refusal.squares);
        self.cause(refusal.cause.into())
    }

    pub fn on(&mut self, squares: impl IntoIterator<Item = Square>) -> &mut Self {
        self.finding.squares.extend(squares.into_iter().map(|square| (square, self.board.at(square))));
        self
    }

    pub fn moves(&mut self, moves: impl IntoIterator<Item = Move>) -> &mut Self {
        self.finding.moves.extend(moves);
        self
    }

    pub fn points(&mut self, points: u32) -> &mut Self {
        self.finding.points = Some(points);
        self
    }

    pub fn cause(&mut self, cause: &'static str) -> &mut Self {
        self.finding.cause = Some(cause);
        self
    }

    pub fn wing(&mut self, wing: Wing) -> &mut Self {
        self.finding.wing = Some(wing);
        self
    }
}
