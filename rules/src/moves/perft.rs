//! Counting move paths, by which move generators are checked against each other.

use crate::{Position, RuleSet, cpu::with_bit_instructions};

impl<R: RuleSet> Position<R> {
    /// The number of ways to play `depth` plies from here.
    ///
    /// ```
    /// assert_eq!("startpos".parse::<arbiter_rules::Position>()?.perft(3), 8902);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        let mut paths = 0;
        match depth {
            0 => paths = 1,
            1 => paths = self.legal_moves().count().into(),
            2 => with_bit_instructions(
                #[inline(always)]
                || {
                    self.legal_moves().for_each(
                        #[inline(always)]
                        |each| paths += u64::from(self.after_unchecked(each).legal_moves().count()),
                    );
                },
            ),
            _ => self.legal_moves().for_each(|each| paths += self.after_unchecked(each).perft(depth - 1)),
        }
        paths
    }
}
