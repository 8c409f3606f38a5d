//! Results, in all the ways that they are written.

use std::{fmt, str::FromStr};

use crate::{
    Color, Outcome,
    notation::{is_blank, is_dash},
};

/// A result that an arbiter gave, and that PGN's four do not cover. It displays as it is written: `0-0`, `+/-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IrregularResult {
    /// Neither player scores: `0-0`.
    BothLose,
    /// This player scores half a point and the other nothing: `1/2-0`, `0-1/2`.
    HalfPoint(Color),
    /// This player wins by default: `+/-`, `-/+`.
    WinByDefault(Color),
    /// Neither player came: `-/-`.
    BothDefault,
}

impl IrregularResult {
    /// The result among PGN's four that stands for this one. Where none is true, that is `*`.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::WinByDefault(winner) => Outcome::Win(winner),
            Self::BothLose | Self::HalfPoint(_) | Self::BothDefault => Outcome::Ongoing,
        }
    }
}

impl fmt::Display for IrregularResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(GameResult::Irregular(*self).spelling())
    }
}

/// The result of a game, as a file gives it. It is parsed from any of its spellings.
///
/// ```
/// use arbiter_rules::{Outcome, pgn::{GameResult, IrregularResult}};
///
/// assert_eq!("½-½".parse(), Ok(GameResult::Regular(Outcome::Draw)));
/// assert_eq!("0:0".parse(), Ok(GameResult::Irregular(IrregularResult::BothLose)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// One of PGN's four.
    Regular(Outcome),
    /// Any other.
    Irregular(IrregularResult),
}

impl GameResult {
    /// `*`, which also stands for a result that nobody wrote down.
    pub const UNKNOWN: Self = Self::Regular(Outcome::Ongoing);

    /// The result among PGN's four that is this one, or stands for it.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Regular(outcome) => outcome,
            Self::Irregular(result) => result.outcome(),
        }
    }

    /// The result, if it is not one of PGN's four.
    pub fn irregular(self) -> Option<IrregularResult> {
        if let Self::Irregular(result) = self { Some(result) } else { None }
    }

    pub(super) fn spelling(self) -> &'static str {
        use {Color::*, IrregularResult::*};
        match self {
            Self::Regular(Outcome::Ongoing) => "*",
            Self::Regular(Outcome::Win(White)) => "1-0",
            Self::Regular(Outcome::Win(Black)) => "0-1",
            Self::Regular(Outcome::Draw) => "1/2-1/2",
            Self::Irregular(BothLose) => "0-0",
            Self::Irregular(HalfPoint(White)) => "1/2-0",
            Self::Irregular(HalfPoint(Black)) => "0-1/2",
            Self::Irregular(WinByDefault(White)) => "+/-",
            Self::Irregular(WinByDefault(Black)) => "-/+",
            Self::Irregular(BothDefault) => "-/-",
        }
    }

    /// Whether the two can be the same game's, as `+/-` and `1-0` can, and `0-0` and `*`.
    pub(super) fn agrees_with(self, other: Self) -> bool {
        use IrregularResult::{BothDefault, BothLose};
        match (self.irregular(), other.irregular()) {
            (Some(BothLose | BothDefault), Some(BothLose | BothDefault)) => true,
            (Some(one), Some(other)) => one == other,
            _ => self.outcome() == other.outcome(),
        }
    }
}

/// The text is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAResult;

impl FromStr for GameResult {
    type Err = NotAResult;

    fn from_str(text: &str) -> Result<Self, NotAResult> {
        let text = text.trim();
        leading_result(text).filter(|found| found.length == text.len()).map(|found| found.result).ok_or(NotAResult)
    }
}

/// A result at the start of some text.
#[derive(Clone, Copy)]
pub(super) struct LeadingResult {
    pub result: GameResult,
    pub length: usize,
    /// Whether the same text is also castling or an evaluation, as `0-0` and `+/-` are.
    pub has_other_meaning: bool,
}

/// The result that `text` begins with, however it is spelt.
pub(super) fn leading_result(text: &str) -> Option<LeadingResult> {
    let (result, rest, has_other_meaning) = match text.as_bytes() {
        [b'*', ..] => return Some(LeadingResult { result: GameResult::UNKNOWN, length: 1, has_other_meaning: false }),
        [b'0' | b'1', ..] => in_points(text)?,
        [b'A'..=b'z', ..] => return None,
        _ => in_signs(text).or_else(|| in_points(text))?,
    };
    let ends_here = !rest.starts_with(|c: char| c.is_alphanumeric() || c == '/');
    ends_here.then_some(LeadingResult { result, length: text.len() - rest.len(), has_other_meaning })
}

/// `1-0`, `½:½`, `1F-0F`. It gives the result, the text after it, and whether it has another meaning.
fn in_points(text: &str) -> Option<(GameResult, &str, bool)> {
    use {Color::*, GameResult::*, IrregularResult::*};

    /// A player's score in half points, and the text after it and after any F for a forfeit.
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        let (halves, rest) =
            scores.into_iter().find_map(|(points, halves)| Some((halves, text.strip_prefix(points)?)))?;
        Some((halves, rest.strip_prefix('F').unwrap_or(rest)))
    }
    fn past_space(text: &str) -> &str {
        text.strip_prefix(|c| is_blank(c) && !c.is_control()).unwrap_or(text)
    }
    let (white, after_white) = score(text)?;
    let black = past_space(after_white).strip_prefix(|c| is_dash(c) || c == ':').map(past_space).and_then(score);
    let Some((black, rest)) = black else {
        // Alone, 0.5 is more likely to be an engine's evaluation.
        return (white == 1 && !text.starts_with('0')).then_some((Regular(Outcome::Draw), after_white, false));
    };
    let written = &text[..text.len() - rest.len()];
    let result = match (white, black, written.contains('F')) {
        (2, 0, false) => Regular(Outcome::Win(White)),
        (0, 2, false) => Regular(Outcome::Win(Black)),
        (1, 1, _) => Regular(Outcome::Draw),
        (2, 0, true) => Irregular(WinByDefault(White)),
        (0, 2, true) => Irregular(WinByDefault(Black)),
        (0, 0, true) => Irregular(BothDefault),
        (0, 0, false) => Irregular(BothLose),
        (1, 0, _) => Irregular(HalfPoint(White)),
        (0, 1, _) => Irregular(HalfPoint(Black)),
        _ => return None,
    };
    Some((result, rest, result == Irregular(BothLose) && !written.contains(':')))
}

/// `+/-`, `-:+`, `=-=`, as for [`in_points`].
fn in_signs(text: &str) -> Option<(GameResult, &str, bool)> {
    use {Color::*, GameResult::*, IrregularResult::*};

    let mut signs = text.chars().map(|c| if is_dash(c) { '-' } else { c });
    let (result, count, has_other_meaning) = match [signs.next()?, signs.next()?, signs.next().unwrap_or(' ')] {
        ['+', between @ ('/' | ':' | '-'), '-'] => (Irregular(WinByDefault(White)), 3, between != ':'),
        ['-', between @ ('/' | ':' | '-'), '+'] => (Irregular(WinByDefault(Black)), 3, between != ':'),
        ['-', '/' | ':', '-'] => (Irregular(BothDefault), 3, false),
        ['=', '/' | ':' | '-', '='] => (Regular(Outcome::Draw), 3, false),
        ['+', '-', _] => (Irregular(WinByDefault(White)), 2, true),
        ['-', '+', _] => (Irregular(WinByDefault(Black)), 2, true),
        _ => return None,
    };
    let length: usize = text.chars().take(count).map(char::len_utf8).sum();
    Some((result, &text[length..], has_other_meaning))
}
