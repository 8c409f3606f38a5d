//! A line of play while it is being read.

use super::{Line, Ply, game_reader::AtPly};
use crate::{Game, Position, RuleSet};

pub(super) struct Branch<'a, R: RuleSet> {
    pub game: Game<R>,
    pub line: Line<'a>,
    /// The plies from the start of the game to here.
    pub ply: u32,
    /// How many variations this line lies within.
    pub depth: usize,
    /// The position before the last move, where a variation would start.
    pub before: Option<Position<R>>,
    /// Where in the text the last move starts.
    pub last_move: usize,
    /// NAGs that wait for the next move.
    pub early_nags: Vec<u8>,
    /// Variations that go on from a move, each with the index of the ply after it, which had not been read then.
    continuations: Vec<(usize, Line<'a>)>,
}

impl<'a, R: RuleSet> Branch<'a, R> {
    /// A line that starts after `ply` plies of the game.
    pub fn new(game: Game<R>, ply: u32, depth: usize) -> Self {
        let (line, early_nags, continuations) = Default::default();
        Self { game, line, ply, depth, before: None, last_move: 0, early_nags, continuations }
    }

    #[inline(always)]
    pub fn next_ply(&self) -> AtPly<'_> {
        AtPly { ply: self.ply + 1, position: Some(self.game.position()) }
    }

    /// Adds a line that replaces the last move.
    pub fn add_alternative(&mut self, variation: Line<'a>) {
        if let Some(ply) = self.line.plies.last_mut().filter(|_| !variation.is_empty()) {
            ply.variations.push(variation);
        }
    }

    /// Adds a line that follows the last move.
    pub fn add_continuation(&mut self, variation: Line<'a>) {
        if !variation.is_empty() {
            self.continuations.push((self.line.plies.len(), variation));
        }
    }

    /// Takes the line out, once it has been read. A continuation becomes an alternative to the next move. After the
    /// last move it becomes one to that move, which it plays again.
    #[inline]
    pub fn take_line(&mut self) -> Line<'a> {
        let mut line = std::mem::take(&mut self.line);
        for (index, mut variation) in self.continuations.drain(..) {
            if let Some(next) = line.plies.get_mut(index) {
                next.variations.push(variation);
            } else if let Some(last) = line.plies.last_mut() {
                variation.plies.insert(0, Ply::from(last.played));
                last.variations.push(variation);
            }
        }
        line
    }
}
