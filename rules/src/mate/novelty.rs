//! Keeps a long search from circling in one corner of the possibilities.
//!
//! A move costs more, the more often its position's pieces have been seen on their squares with the same pawns and
//! material. This is the count-based novelty of classical planning.

use super::{
    search::{Guide, MATE},
    visited::mix,
};
use crate::{Board, Color, LegalMoves, Move, Piece, Square};

const COUNTS: usize = 1 << 18;
/// What each doubling of a count costs: with the same pawns and material, and with any.
const STALE_HERE: i32 = 23;
const STALE_ANYWHERE: i32 = 4;

/// Another guide, changed to prefer positions unlike those already seen.
pub(super) struct NoveltyGuide<G> {
    guide: G,
    counts: Vec<u16>,
}

/// A hash of what only a capture or a pawn move can change.
#[inline(always)]
pub(super) fn structure(board: &Board) -> u64 {
    let pieces = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
    let material =
        |color| pieces.into_iter().fold(0, |sum, piece| sum << 6 | u64::from(board.pieces(color, piece).len()));
    let [white, black] = Color::ALL.map(|color| mix(board.pieces(color, Piece::Pawn).0, material(color)));
    mix(white, !black)
}

impl<G> NoveltyGuide<G> {
    pub fn new(guide: G) -> Self {
        Self { guide, counts: vec![0; COUNTS] }
    }
}

impl<G: Guide> Guide for NoveltyGuide<G> {
    #[inline(always)]
    fn weigh(&mut self, moves: &LegalMoves, mut offer: impl FnMut(Move, i32)) {
        let (board, us) = (&moves.position.board, moves.position.turn);
        let structure = structure(board) as usize;
        let slot = |base: usize, color: Color, piece: Piece, square: Square| {
            base.wrapping_add((piece as usize * 2 + color as usize) * 64 + square.index()) % COUNTS
        };
        let (mut rarest, mut rarest_ever) = (u16::MAX, u16::MAX);
        for color in Color::ALL {
            for piece in Piece::ALL {
                for square in board.pieces(color, piece) {
                    for (base, rarest) in [(structure, &mut rarest), (0, &mut rarest_ever)] {
                        let count = &mut self.counts[slot(base, color, piece, square)];
                        *count = count.saturating_add(1);
                        *rarest = (*rarest).min(*count);
                    }
                }
            }
        }
        let counts = &self.counts;
        let log = |count: u16| (u32::from(count) + 1).ilog2() as i32;
        self.guide.weigh(
            moves,
            #[inline(always)]
            |each, cost| {
                let seen = counts[slot(structure, us, each.piece, each.to)].min(rarest);
                let ever = counts[slot(0, us, each.piece, each.to)].min(rarest_ever);
                let staleness = STALE_HERE * log(seen) + STALE_ANYWHERE * log(ever);
                offer(each, if cost == MATE { MATE } else { cost / 4 + staleness });
            },
        );
    }
}
