//! The guide that walks the pieces to their squares in a composed mate.

use super::{
    picture::Role,
    search::{Guide, MATE},
    steps::ahead,
    travel::{Distances, NEVER, Terrain},
};
use crate::{Bitboard, Color, ColoredPiece, LegalMoves, Move, Piece, Square};

/// The cost of a goal for which no piece is left. A move costs 1, or 2 for the loser's king.
const LOST_PIECE: i32 = 60;
/// This close to the picture, some other mate may turn up, so every move is tried for one.
const NEAR: i32 = 24;

struct Goal {
    piece: ColoredPiece,
    /// How far the piece has to go from each square.
    distances: Distances,
    /// The same for a pawn that has yet to become that piece.
    as_pawn: Distances,
    weight: i32,
}

pub(super) struct Route {
    winner: Color,
    goals: Vec<Goal>,
    /// The square from which mate is given.
    checking_square: Square,
}

impl Route {
    /// What finding the ways to one role counts for.
    pub const NODES_FOR_A_ROLE: u64 = 16;

    /// The route to a composed mate, if there is one. `pawns` tells which roles take a promotion.
    pub fn to(roles: &[Role], pawns: Bitboard, terrain: &Terrain) -> Option<Self> {
        let checker = roles.get(1)?;
        let goal = |(index, role): (usize, &Role)| {
            let (mut distances, mut as_pawn, color) = (Distances::NONE, Distances::NONE, role.piece.color);
            if role.piece.piece == Piece::Pawn {
                for from in role.target.bit() | ahead(!color, role.target.bit()) {
                    distances.set(from, i32::from(from.distance(role.target)));
                }
            } else {
                distances = terrain.distances(role.piece, role.target, 0);
                if pawns.contains(role.home) {
                    let last = Square::new(role.home.file(), color.rank(7));
                    for from in ahead(!color, last.bit()) {
                        as_pawn.set(from, i32::from(from.distance(last)) + distances.at(last));
                    }
                }
            }
            // The checking piece arrives last. Until then it waits one move away.
            if index == 1 {
                distances.set(role.target, 2);
            }
            Goal { piece: role.piece, distances, as_pawn, weight: if index == 0 { 2 } else { 1 } }
        };
        let goals = roles.iter().enumerate().map(goal).collect();
        Some(Self { winner: checker.piece.color, goals, checking_square: checker.target })
    }
}

impl Goal {
    #[inline(always)]
    fn cost(&self, piece: Piece, square: Square) -> i32 {
        let moves = match piece {
            _ if piece == self.piece.piece => self.distances.at(square),
            Piece::Pawn => self.as_pawn.at(square),
            _ => i32::from(NEVER),
        };
        self.weight * moves
    }
}

impl Guide for Route {
    #[inline(always)]
    fn weigh(&mut self, moves: &LegalMoves, mut offer: impl FnMut(Move, i32)) {
        let (position, board) = (moves.position, &moves.position.board);
        // Pieces of a kind cannot be told apart, so each goal takes the nearest that is free, those in place first.
        let mut goal_of: [u8; 64] = [u8::MAX; 64];
        let (mut free, mut total, mut waiting) = (board.occupied(), 0, 0_u64);
        for (index, goal) in self.goals.iter().enumerate() {
            match goal.distances.nearest(free & board.pieces(goal.piece.color, goal.piece.piece)) {
                Some(square) if goal.distances.at(square) == 0 => {
                    goal_of[square.index()] = index as u8;
                    free ^= square.bit();
                }
                _ => waiting |= 1 << index,
            }
        }
        for (index, goal) in self.goals.iter().enumerate().filter(|(index, _)| waiting >> index & 1 != 0) {
            let ours = free & board.side(goal.piece.color);
            let grown = goal
                .distances
                .nearest(ours & board.all(goal.piece.piece))
                .map(|at| (goal.cost(goal.piece.piece, at), at));
            let pawn = goal.as_pawn.nearest(ours & board.all(Piece::Pawn)).map(|at| (goal.cost(Piece::Pawn, at), at));
            match grown.into_iter().chain(pawn).min() {
                Some((cost, square)) => {
                    goal_of[square.index()] = index as u8;
                    free ^= square.bit();
                    total += cost;
                }
                None => total += LOST_PIECE,
            }
        }
        // A piece with no goal is in the way, and should be taken.
        total += free.len() as i32;
        let goal_at = |square: Square| self.goals.get(usize::from(goal_of[square.index()]));
        moves.for_each(
            #[inline(always)]
            |each| {
                if position.turn == self.winner
                    && (each.to == self.checking_square || total <= NEAR)
                    && position.after_unchecked(each).is_checkmate()
                {
                    return offer(each, MATE);
                }
                let mut cost = total + 1;
                if let Some(goal) = goal_at(each.from) {
                    let becomes = each.promotion().map_or(each.piece, |promotion| promotion.piece());
                    cost += goal.cost(becomes, each.to) - goal.cost(each.piece, each.from);
                }
                if each.captured.is_some() {
                    cost += if free.contains(each.to) { -1 } else { LOST_PIECE };
                }
                offer(each, cost);
            },
        );
    }
}
