//! A game as PGN holds it.

use std::borrow::Cow;

use super::{GameResult, IrregularResult, Played};
use crate::{Cause, DrawPolicy, Error, Game, Move, Outcome, Position, RuleSet, Variant, text::Message};

/// How deep variations may nest.
pub const MAX_VARIATION_DEPTH: usize = 30;

/// The most that one game may have of tags, comments and NAGs. Each counts as its text and 32 bytes more.
pub const MAX_NOTE_BYTES: usize = 4 << 20;

/// The score of a game: what the [`Reader`](super::Reader) finds, and what [`write`](Self::write) writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score<'a, R: RuleSet = Variant> {
    /// The tags, in the order given.
    pub tags: Vec<Tag<'a>>,
    /// The position before the first move.
    pub start: Position<R>,
    /// The moves that were played.
    pub main_line: Line<'a>,
    /// The result as it is given, which need not be that of the board.
    pub result: Outcome,
    /// The result, where it is not one of PGN's four. `result` is then its [`outcome`](IrregularResult::outcome).
    pub irregular_result: Option<IrregularResult>,
}

impl<R: RuleSet> Score<'_, R> {
    /// The result, regular or not.
    pub fn given_result(&self) -> GameResult {
        let irregular = self.irregular_result.filter(|result| result.outcome() == self.result);
        irregular.map_or(GameResult::Regular(self.result), GameResult::Irregular)
    }
}

/// A tag pair, such as `[White "Menchik, Vera"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its value, without quotes or escapes.
    pub value: Cow<'a, str>,
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line<'a> {
    /// The comments before the first move.
    pub comments: Vec<Cow<'a, str>>,
    /// The moves, each legal after the one before.
    pub plies: Vec<Ply<'a>>,
    /// For a variation that a comment follows: how many comments of the ply that holds it stand before it. A clock
    /// by itself counts as one.
    pub comments_before: Option<usize>,
}

/// A move and all that is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply<'a> {
    /// The move.
    pub played: Played,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`, 18 is `+-`.
    pub nags: Vec<u8>,
    /// The mover's time left, in milliseconds, from a `[%clk 0:05:00]` in a comment.
    pub clock_ms: Option<u32>,
    /// Where the clock stands among the comments, or none for the [usual place](Self::usual_clock_place).
    pub clock_place: Option<ClockPlace>,
    /// The comments after the move, without the clock.
    pub comments: Vec<Cow<'a, str>>,
    /// The lines that could have been played instead of this move.
    pub variations: Vec<Line<'a>>,
}

/// Where a clock stands among the comments of its ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockPlace {
    /// The index of the comment that it stands in, or before.
    pub comment: usize,
    /// How many words of that comment come before it. There is no count if the clock is a comment by itself.
    pub word: Option<usize>,
}

impl From<Played> for Ply<'_> {
    #[inline]
    fn from(played: Played) -> Self {
        let (nags, comments, variations) = Default::default();
        Self { played, nags, clock_ms: None, clock_place: None, comments, variations }
    }
}

impl From<Move> for Ply<'_> {
    #[inline]
    fn from(played: Move) -> Self {
        Played::Move(played).into()
    }
}

impl<'a> Line<'a> {
    /// The game after these moves from `start`. Under a `policy`, a move after the game has ended is refused, with its
    /// index. Under none, the moves may run past an automatic draw, as they may when they are read.
    pub fn replay<R: RuleSet>(
        &self,
        start: Position<R>,
        policy: Option<DrawPolicy>,
    ) -> Result<Game<R>, (usize, Error)> {
        let mut game = Game::new(start, policy.unwrap_or_default());
        for (index, ply) in self.plies.iter().enumerate() {
            if policy.is_some() {
                game.require_in_play().map_err(|error| (index, error))?;
            } else if game.drawn_by_count().is_some() {
                game.stop_counting();
            }
            game.play_ply(ply.played).map_err(|error| (index, error))?;
        }
        Ok(game)
    }

    /// Refuses a variation that lies deeper than [`MAX_VARIATION_DEPTH`]. The main line has depth 0.
    pub fn check_depth(depth: usize) -> Result<(), Error> {
        if depth <= MAX_VARIATION_DEPTH {
            return Ok(());
        }
        let message = Message::PgnVariationsTooDeep { most: MAX_VARIATION_DEPTH };
        Err(Error::new(Cause::VariationsTooDeep, message))
    }

    /// Adds a comment at the very end of the line.
    pub fn add_closing_comment(&mut self, text: &'a str) {
        match self.plies.last_mut() {
            Some(last) => last.push_comment(text.into()),
            None => self.comments.push(text.into()),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.plies.is_empty() && self.comments.is_empty()
    }
}
