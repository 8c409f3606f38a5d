//! A game that has been recorded is replayed to its end, even where a count should have stopped it.

use super::{Count, DrawPolicy, Ending, Game};
use crate::RuleSet;

impl<R: RuleSet> Game<R> {
    /// Makes room at once for the history that most games come to need.
    pub(crate) fn expect_moves(&mut self) {
        self.earlier.reserve(32);
    }

    /// The count that has just ended the game, if one has.
    #[inline(always)]
    pub(crate) fn drawn_by_count(&self) -> Option<Ending> {
        if let Count::Reached(ending) = self.count { Some(ending) } else { None }
    }

    /// From here on no count ends the game.
    pub(crate) fn stop_counting(&mut self) {
        (self.policy, self.count) = (DrawPolicy::ClaimsOnly, Count::Running);
    }
}
