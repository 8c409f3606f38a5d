//! The moves that a search has yet to try, cheapest first.

use super::visited::Id;
use crate::Move;

/// Costs from here up are all alike.
const COSTS: usize = 1024;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    played: Move,
    parent: Id,
    next: u32,
}

/// A stack for each cost, all linked through one vector.
pub(super) struct Frontier {
    entries: Vec<Entry>,
    tops: [u32; COSTS],
    /// The stack of entries that can be used again.
    free: u32,
    /// No stack below this cost has an entry.
    cheapest: usize,
}

impl Frontier {
    pub fn new() -> Self {
        Self { entries: Vec::with_capacity(1024), tops: [END; COSTS], free: END, cheapest: COSTS }
    }

    #[inline(always)]
    pub fn push(&mut self, cost: i32, parent: Id, played: Move) {
        let cost = cost.clamp(0, COSTS as i32 - 1) as usize;
        let entry = Entry { played, parent, next: self.tops[cost] };
        if let Some(vacant) = self.entries.get_mut(self.free as usize) {
            self.tops[cost] = self.free;
            self.free = std::mem::replace(vacant, entry).next;
        } else {
            self.tops[cost] = self.entries.len() as u32;
            self.entries.push(entry);
        }
        self.cheapest = self.cheapest.min(cost);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Id, Move)> {
        while *self.tops.get(self.cheapest)? == END {
            self.cheapest += 1;
        }
        let top = self.tops[self.cheapest];
        let entry = &mut self.entries[top as usize];
        self.tops[self.cheapest] = std::mem::replace(&mut entry.next, self.free);
        self.free = top;
        Some((entry.parent, entry.played))
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.entries.try_reserve_exact((bytes / size_of::<Entry>()).saturating_sub(self.entries.len())).ok();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..])
    }
}
