//! The draws that a game's history brings within reach of a search.

use crate::{Game, Position};

/// When a count would end the game. A draw that a player could claim is not taken for granted.
#[derive(Clone, Debug)]
pub(crate) struct Draws {
    /// The halfmove clock at which the game ends.
    pub(super) quiet_plies: u32,
    /// The positions that end the game by standing once more.
    last_repeats: Vec<Position>,
}

impl Draws {
    pub fn of(game: &Game) -> Self {
        let Some(((times, _), (quiet_plies, _))) = game.policy().limits() else {
            return Self { quiet_plies: u32::MAX, last_repeats: Vec::new() };
        };
        let (&start, moves) = game.resume();
        let mut seen = vec![start];
        for played in moves {
            seen.push(seen[seen.len() - 1].after_unchecked(played));
        }
        // Only a dead position can be played on past the limit, and nothing is searched there.
        seen.truncate(quiet_plies as usize + 1);
        let is_last =
            |position: &Position| seen.iter().filter(|other| other.repeats(position)).count() + 1 >= times as usize;
        Self { quiet_plies, last_repeats: seen.iter().copied().filter(is_last).collect() }
    }

    /// Whether a count ends the game on reaching `position`, unless that is checkmate.
    #[inline(always)]
    pub(super) fn end_at(&self, position: &Position) -> bool {
        position.halfmove_clock >= self.quiet_plies || self.last_repeats.iter().any(|seen| seen.repeats(position))
    }
}
