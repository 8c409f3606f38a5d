//! A best-first walk through the positions that can follow from one.

use super::{
    frontier::Frontier,
    visited::{Id, Visited},
};
use crate::{Color, LegalMoves, Move, Piece, Position, attacks, cpu::with_bit_instructions};

/// Says which moves look nearest to mate. It steers a search and has no say in what is proved.
pub(super) trait Guide {
    /// Calls `offer` with every one of `moves` and its cost.
    fn weigh(&mut self, moves: &LegalMoves, offer: impl FnMut(Move, i32));
}

/// The cost of a move that mates.
pub(super) const MATE: i32 = i32::MIN;

/// A position that the search meets for the first time.
pub(super) struct Visit {
    pub id: Id,
    pub position: Position,
    /// Whether the move that led here may have shut a door for good.
    pub is_turning_point: bool,
}

pub(super) struct Search {
    winner: Color,
    visited: Visited,
    frontier: Frontier,
    /// The root, until it has been visited.
    root: Option<Position>,
    /// The work done so far.
    pub nodes: u64,
}

/// What visiting a position counts for, beside the one node for each of its moves.
const VISIT_NODES: u64 = 8;

impl Search {
    pub fn new(root: &Position, winner: Color) -> Self {
        Self { winner, visited: Visited::new(root), frontier: Frontier::new(), root: Some(*root), nodes: 0 }
    }

    /// The most promising position not yet seen. When there is none, every line has been followed to its end.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Visit> {
        if let Some(position) = self.root.take() {
            return self.visited.insert(&position, 0, None).map(|id| Visit { id, position, is_turning_point: true });
        }
        loop {
            let (parent, played) = self.frontier.pop()?;
            let before = self.visited.position(parent);
            let position = before.after_unchecked(played);
            self.nodes += 1;
            if position.board.has_mating_material(self.winner)
                && let Some(id) = self.visited.insert(&position, parent, Some(played))
            {
                let pawn_attacks = attacks::pawns(position.turn, position.board.pieces(position.turn, Piece::Pawn));
                let flees_pawn = played.piece == Piece::King && pawn_attacks.contains(played.from);
                let is_turning_point =
                    played.resets_clock() || flees_pawn || before.en_passant.is_some() || parent == 0;
                return Some(Visit { id, position, is_turning_point });
            }
        }
    }

    /// Queues the moves of a position. Returns whether it is the mate that is sought.
    #[inline(always)]
    pub fn expand(&mut self, visit: &Visit, guide: &mut impl Guide) -> bool {
        let (moves, mut count) = (visit.position.legal_moves(), 0);
        // A small cost for each ply keeps the lines short.
        let detour = i32::from(self.visited.plies(visit.id)) / 4;
        guide.weigh(
            &moves,
            #[inline(always)]
            |each, cost| {
                self.frontier.push(if cost == MATE { 0 } else { (cost + detour).max(1) }, visit.id, each);
                count += 1;
            },
        );
        self.nodes += VISIT_NODES + count;
        count == 0 && visit.position.turn != self.winner && moves.checkers().any()
    }

    /// Follows `guide` for about so many `nodes`, and returns the mating line if it meets one.
    pub fn try_for(&mut self, nodes: u64, guide: &mut impl Guide) -> Option<Vec<Move>> {
        with_bit_instructions(
            #[inline(always)]
            || {
                while self.nodes < nodes {
                    let visit = self.next()?;
                    if self.expand(&visit, guide) {
                        return Some(self.line_to(&visit));
                    }
                }
                None
            },
        )
    }

    pub fn line_to(&self, visit: &Visit) -> Vec<Move> {
        self.visited.line_to(visit.id)
    }

    /// Sets address space aside, so that growing to `bytes` copies nothing. Only what is used becomes resident.
    /// Where the system will not give so much, the search grows step by step instead.
    pub fn reserve(&mut self, bytes: usize) {
        self.visited.reserve(bytes);
        self.frontier.reserve(bytes);
    }

    pub fn bytes(&self) -> usize {
        self.visited.bytes() + self.frontier.bytes()
    }
}
