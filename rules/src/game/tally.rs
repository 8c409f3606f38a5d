//! Counts of the older positions of a game in which any of them may return, so that a long one replays in linear time.

use std::collections::HashMap;

use crate::{Move, Position, RuleSet};

/// So many positions are quicker to compare one by one than to count.
const UNCOUNTED: usize = 128;

#[derive(Clone, Debug)]
pub(super) struct Tally<R: RuleSet> {
    counts: Option<HashMap<Position<R>, u32>>,
    /// How many positions of the history are in `counts`.
    covered: usize,
}

impl<R: RuleSet> Tally<R> {
    pub const EMPTY: Self = Self { counts: None, covered: 0 };

    /// Takes in the rest of `history`, once there is enough of it.
    pub fn catch_up(&mut self, history: &[(Position<R>, Move)]) {
        if history.len() - self.covered >= UNCOUNTED {
            for (position, _) in &history[self.covered..] {
                *self.counts.get_or_insert_default().entry(without_counters(position)).or_default() += 1;
            }
            self.covered = history.len();
        }
    }

    /// How often `position` stands in `history`.
    #[inline]
    pub fn count(&self, position: &Position<R>, history: &[(Position<R>, Move)]) -> u32 {
        let among =
            |history: &[(Position<R>, Move)]| history.iter().filter(|(seen, _)| seen.repeats(position)).count() as u32;
        match &self.counts {
            Some(counts) if !R::IS_ORTHODOX => {
                counts.get(&without_counters(position)).unwrap_or(&0) + among(&history[self.covered..])
            }
            _ => among(history),
        }
    }
}

fn without_counters<R: RuleSet>(position: &Position<R>) -> Position<R> {
    Position { halfmove_clock: 0, fullmove_number: 1, ..*position }
}
