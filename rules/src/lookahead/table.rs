//! What the material search remembers of positions that it may meet again.

use crate::{Move, Position, mate::mix};

const ENTRIES: usize = 1 << 12;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub best: Option<Move>,
    pub depth: i16,
    /// The position is worth at least the first, and at most the second.
    pub bounds: (i16, i16),
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; ENTRIES])
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[key as usize % ENTRIES].filter(|entry| entry.key == key)
    }

    #[inline(always)]
    pub fn put(&mut self, entry: Entry) {
        self.0[entry.key as usize % ENTRIES] = Some(entry);
    }
}

/// A hash of all that makes two positions the same for the rules of repetition.
#[inline(always)]
pub(super) fn key(position: &Position) -> u64 {
    let [pawns, knights, bishops, rooks, queens, kings] = position.board.pieces.map(|set| set.0);
    let rest = position.turn as u64 | position.en_passant.map_or(0, |square| square.index() as u64) << 1;
    let kinds = mix(mix(pawns | bishops | queens, knights | bishops | kings), rooks | queens | kings);
    mix(kinds ^ rest, mix(position.board.colors[0].0, position.castling_rooks.0))
}
