//! Looks a few moves ahead, against the best defence. It knows material and mate, and has no view on quiet moves.
//!
//! `material` is the search behind each claim of an explanation. `forced_mate` solves mate problems, and leaves out no
//! move, so that its "no" is a proof. Both count their work in positions, so a question always has the same answer.

mod draws;
mod forced_mate;
mod line;
mod material;
mod order;
mod table;

pub(crate) use draws::Draws;
pub use forced_mate::MAX_MATE_MOVES;
pub(crate) use forced_mate::MateSolver;
pub(crate) use line::{Line, Score, balance};
pub(crate) use material::{Analysis, MaterialSearch};
pub(crate) use order::loses_exchange;

use crate::Budget;

/// A search has used up its budget, or its caller has left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfBudget;

/// Counts the positions that a search visits.
struct Meter<'a> {
    visited: u64,
    limit: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    fn new(budget: Budget<'a>) -> Self {
        Self { visited: 0, limit: budget.nodes, cancelled: budget.cancelled }
    }

    #[inline(always)]
    fn visit(&mut self) -> Result<(), OutOfBudget> {
        if self.visited >= self.limit || (self.visited.is_multiple_of(1024) && (self.cancelled)()) {
            return Err(OutOfBudget);
        }
        self.visited += 1;
        Ok(())
    }
}
