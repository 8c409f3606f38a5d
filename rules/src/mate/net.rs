//! Whether the pieces, each kept to its range, could close a mating net anywhere.

use super::{
    reach::{Assumptions, Reach},
    steps::step,
    travel::Terrain,
};
use crate::{Bitboard, Color, Piece, Position, Square, attacks};

/// What working out a reach counts for, for each piece.
const REACH_NODES: u64 = 3;

/// Whether `winner` is proved never to mate. The position must not be checkmate already. The work is added to `nodes`.
pub(super) fn is_out_of_reach(position: &Position, winner: Color, nodes: &mut u64) -> bool {
    let board = &position.board;
    let stuck = Terrain::of(board, nodes).stuck;
    let mut reach = |assumed| {
        *nodes += REACH_NODES * u64::from(board.occupied().len());
        Reach::of(position, assumed)
    };
    let force = board.side(winner) & !board.all(Piece::King);
    // A game in which the winner loses its last piece does not end in its favour.
    let assumed =
        Assumptions { spared: if force.several() { Bitboard::EMPTY } else { force }, ..Assumptions::default() };
    let rules_out_mate = |reach: Option<Reach>| reach.is_some_and(|reach| !reach.allows_mate(winner));
    if rules_out_mate(reach(assumed)) {
        return true;
    }
    // A piece that only its own capture would set free never moves: the rook in 8/8/8/4k3/1p6/1Pp5/K1P4b/RB6.
    let mut frozen = Bitboard::EMPTY;
    for home in stuck & !(board.all(Piece::Pawn) | board.all(Piece::King) | assumed.spared) {
        if reach(Assumptions { spared: assumed.spared | home.bit(), frozen })
            .is_some_and(|reach| reach.fixed().contains(home))
        {
            frozen |= home.bit();
        }
    }
    frozen.any() && rules_out_mate(reach(Assumptions { frozen, ..assumed }))
}

impl Reach<'_> {
    /// Whether the loser's king has a square on which it can be checked while each flight is attacked or filled.
    pub fn allows_mate(&self, winner: Color) -> bool {
        let (board, fixed) = (self.board, self.fixed());
        let (Some(hunter), Some(hunted)) = (board.king(winner), board.king(!winner)) else { return true };
        let (mut checks, mut closed) = (Bitboard::EMPTY, fixed & board.side(!winner));
        for piece in [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            // A fixed piece gives no new check: the king never steps into its attack.
            closed |= step(piece.of(winner), board.pieces(winner, piece) & fixed);
            for home in board.pieces(winner, piece) & !fixed {
                checks |= step(piece.of(winner), self.range(home));
            }
        }
        let fillers = board.side(!winner) & !fixed & !hunted.bit();
        (checks & self.range(hunted)).into_iter().any(|king| {
            let flights = attacks::king(king) & !(checks | closed);
            let posts = self.range(hunter) & !(attacks::king(king) | king.bit());
            let near = posts & step(Piece::King.of(winner), flights);
            (posts.any() && self.can_fill(flights, fillers))
                || near.into_iter().any(|post| self.can_fill(flights & !attacks::king(post), fillers))
        })
    }

    /// Whether each of `squares` can have one of `fillers` to itself.
    fn can_fill(&self, squares: Bitboard, fillers: Bitboard) -> bool {
        if squares.len() > fillers.len() {
            return false;
        }
        let mut seats = [None; 64];
        squares.into_iter().all(|square| self.seat(square, &mut { fillers }, &mut seats))
    }

    /// Finds a filler for `square`, if need be by handing its present seat to another: an augmenting path.
    fn seat(&self, square: Square, untried: &mut Bitboard, seats: &mut [Option<Square>; 64]) -> bool {
        for home in *untried {
            if untried.contains(home) && self.range(home).contains(square) {
                *untried ^= home.bit();
                if seats[home.index()].is_none_or(|taken| self.seat(taken, untried, seats)) {
                    seats[home.index()] = Some(square);
                    return true;
                }
            }
        }
        false
    }
}
