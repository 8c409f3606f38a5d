//! Whether a side can still mate by any series of legal moves, on which articles 5.1.2, 5.2.2 and 6.9 turn.
//!
//! A mate is shown by playing it out. That there is none is shown by following every line until it repeats, ends, or
//! comes to a position that one of two arguments rules out: `material`, or `reach` with `net`. Only those, `dead` and
//! the bookkeeping of `search` have to be right. The guides (`chase`, `novelty`, `route`) choose the order of moves.
//!
//! The plan of proving walls by the squares that each piece can reach, and of steering a search for the rest, is from
//! Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability", and his chasolver.

mod dead;
mod material;
mod net;
mod reach;
mod steps;

mod explore;
mod frontier;
mod search;
mod visited;

mod chase;
mod novelty;
mod picture;
mod route;
mod travel;

use chase::Chase;
use search::Search;
pub(crate) use visited::mix;

use crate::{Color, Move, Piece, Position};

/// Whether a side can still mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mate {
    /// It can, if both sides play these moves. They need not be the fewest.
    Possible(Vec<Move>),
    /// No series of legal moves leads to mate.
    Impossible,
    /// The search ran out of budget, or was cancelled.
    Undecided,
}

/// How far a search may go. It counts work and not time, so the same question always gets the same answer.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The moves that may be weighed, other work being counted in kind. The search also stops before it holds more
    /// than two bytes for each, within a floor of 8 MiB and a ceiling of 4 GiB.
    pub nodes: u64,
    /// Asked about once a millisecond, or more often. The search gives up once it says `true`.
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    /// About half a second and 64 MiB.
    pub const DEFAULT_NODES: u64 = 1 << 25;

    /// A budget of so many nodes that is never cancelled.
    pub fn of(nodes: u64) -> Self {
        Self { nodes, cancelled: &|| false }
    }

    fn bytes(&self) -> usize {
        (self.nodes.clamp(4 << 20, (u32::MAX / 2).into()) * 2) as usize
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::of(Self::DEFAULT_NODES)
    }
}

/// A plain chase of this length settles some 99 in 100 positions of real games.
const CHASE_NODES: u64 = 6_000;

impl Position {
    /// Whether `winner` can mate by any series of legal moves, with the other side's help. The counts of repetitions
    /// and quiet moves are ignored. On a practice board where only the loser has a king it stays undecided.
    ///
    /// ```
    /// use arbiter_rules::{Budget, Color, Mate, Position};
    ///
    /// // White has a rook, but Black's only move is to take it.
    /// let position: Position = "6Rk/8/7K/8/8/8/p7/8 b - - 0 1".parse()?;
    /// assert_eq!(position.find_mate(Color::White, Budget::default()), Mate::Impossible);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn find_mate(&self, winner: Color, budget: Budget) -> Mate {
        let board = &self.board;
        if self.turn != winner && self.is_checkmate() {
            return Mate::Possible(Vec::new());
        }
        if !board.has_mating_material(winner) || board.king(!winner).is_none() {
            return Mate::Impossible;
        }
        if board.king(winner).is_none() {
            return Mate::Undecided;
        }
        // One or two minor pieces need a composed mate, which a chase does not stumble on.
        let force = board.side(winner) & !board.all(Piece::King);
        let is_slight = force.len() <= 2 && (force & !(board.all(Piece::Knight) | board.all(Piece::Bishop))).is_empty();
        let mut chase = Search::new(self, winner);
        match chase.try_for(if is_slight { 0 } else { CHASE_NODES.min(budget.nodes) }, &mut Chase { winner }) {
            Some(line) => Mate::Possible(line),
            None => explore::explore(self, winner, budget, chase.nodes),
        }
    }
}
