//! Composes a checkmate that the pieces could walk into: a square for each of them, at few moves in all.
//!
//! A lone knight or bishop mates in so few ways that a search will not stumble on one. It has to be told where to go.

use super::{
    travel::{Distances, Terrain},
    visited::mix,
};
use crate::{Bitboard, Board, Color, ColoredPiece, Piece, Position, Square, attacks};

/// The roles and trial mates that one composition may try.
const MAX_STEPS: u64 = 100;
/// Costs are counted in moves. No picture dearer than this is of use.
const MAX_COST: i32 = 200;
/// The guess at what closing one flight costs, by which the king's squares are put in order.
const FLIGHT_COST: i32 = 6;
/// The cost of a piece that has to be captured.
const CAPTURE_COST: i32 = 4;
/// The most that a whim adds to the cost of a square.
const WHIM_COST: u64 = 8;

/// One piece's part in the mate.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub home: Square,
    /// What it is by then.
    pub piece: ColoredPiece,
    pub target: Square,
}

/// One thing that a piece can be: itself or, for a pawn, what it promotes to.
struct Candidate {
    home: Square,
    piece: ColoredPiece,
    distances: Distances,
}

/// A picture in the making.
#[derive(Clone, Copy)]
struct Sketch {
    board: Board,
    /// The pieces that have no role yet, by their homes.
    idle: Bitboard,
    /// The squares next to the king to which it could still flee.
    flights: Bitboard,
    /// The squares that the check passes over.
    lane: Bitboard,
    cost: i32,
}

struct Composer<'a> {
    position: &'a Position,
    winner: Color,
    candidates: &'a [Candidate],
    king: Square,
    roles: Vec<Role>,
    best: Vec<Role>,
    best_cost: i32,
    steps: u64,
}

/// The roles of the cheapest mate found, the loser's king first and the checking piece second; or none.
/// Each `whim` favours other squares for the king. The work is added to `nodes`.
pub(super) fn compose(position: &Position, winner: Color, terrain: &Terrain, whim: u64, nodes: &mut u64) -> Vec<Role> {
    let board = &position.board;
    let hunted = board.pieces(!winner, Piece::King);
    let mut candidates = Vec::with_capacity(16);
    for home in hunted.into_iter().chain(board.occupied() & !terrain.stuck & !hunted) {
        terrain.candidates(board, home, |piece, distances| candidates.push(Candidate { home, piece, distances }));
    }
    *nodes += 16 * candidates.len() as u64;
    let Some((king, candidates)) = candidates.split_first() else { return Vec::new() };
    let mut scenery = *board;
    for squares in scenery.colors.iter_mut().chain(&mut scenery.pieces) {
        *squares &= terrain.stuck & !hunted;
    }
    let closed = terrain.guarded[winner as usize] | scenery.side(!winner);
    let mut squares: Vec<(i32, i32, Square)> = (king.distances.within.into_iter())
        .map(|square| {
            let bias = if whim == 0 { 0 } else { mix(whim, square.index() as u64) % WHIM_COST };
            let cost = king.distances.at(square) + bias as i32;
            (cost + FLIGHT_COST * (attacks::king(square) & !closed).len() as i32, cost, square)
        })
        .collect();
    squares.sort_unstable();
    let (roles, best) = (Vec::with_capacity(32), Vec::new());
    let mut composer =
        Composer { position, winner, candidates, king: king.home, roles, best, best_cost: MAX_COST, steps: 0 };
    for (_, cost, square) in squares {
        if composer.steps >= MAX_STEPS {
            break;
        }
        let idle = board.occupied() & !terrain.stuck & !hunted;
        let mut sketch =
            Sketch { board: scenery, idle, flights: attacks::king(square) & !closed, lane: Bitboard::EMPTY, cost };
        sketch.board.toggle(king.piece, square.bit());
        composer.king = square;
        composer.roles.clear();
        composer.roles.push(Role { home: king.home, piece: king.piece, target: square });
        composer.give_check(&sketch);
    }
    *nodes += 3 * composer.steps + 64;
    composer.best
}

impl Composer<'_> {
    fn give_check(&mut self, sketch: &Sketch) {
        for candidate in self.candidates {
            if candidate.piece.color == self.winner && candidate.piece.piece != Piece::King {
                for target in self.posts(sketch, candidate, self.king) {
                    self.cast(&Sketch { lane: attacks::between(target, self.king), ..*sketch }, candidate, target);
                }
            }
        }
    }

    /// The free squares from which one of the winner's pieces would attack `square`.
    fn posts(&self, sketch: &Sketch, candidate: &Candidate, square: Square) -> Bitboard {
        let occupied = sketch.board.occupied();
        let posts = attacks::of(candidate.piece.piece.of(!self.winner), square, occupied);
        let barred = if candidate.piece.piece == Piece::King { attacks::king(self.king) } else { Bitboard::EMPTY };
        posts & candidate.distances.within & !(occupied | sketch.lane | barred)
    }

    /// Gives a piece its role, and goes on to close the next flight.
    fn cast(&mut self, sketch: &Sketch, candidate: &Candidate, target: Square) {
        let cost = sketch.cost + candidate.distances.at(target);
        if cost >= self.best_cost || self.steps >= MAX_STEPS {
            return;
        }
        self.steps += 1;
        let mut next = Sketch { cost, idle: sketch.idle ^ candidate.home.bit(), ..*sketch };
        next.board.toggle(candidate.piece, target.bit());
        next.flights &= !if candidate.piece.color == self.winner {
            attacks::of(candidate.piece, target, next.board.occupied() ^ self.king.bit())
        } else {
            target.bit()
        };
        self.roles.push(Role { home: candidate.home, piece: candidate.piece, target });
        // The flight with the fewest pieces to fill it goes first, so that a hopeless sketch fails early.
        let defenders =
            self.candidates.iter().filter(|each| each.piece.color != self.winner && next.idle.contains(each.home));
        let fillers =
            |flight: &Square| defenders.clone().filter(|each| each.distances.within.contains(*flight)).count();
        match next.flights.into_iter().min_by_key(fillers) {
            Some(flight) => self.close(&next, flight),
            None => self.finish(next),
        }
        self.roles.pop();
    }

    fn close(&mut self, sketch: &Sketch, flight: Square) {
        for candidate in self.candidates.iter().filter(|candidate| sketch.idle.contains(candidate.home)) {
            if candidate.piece.color != self.winner {
                if (candidate.distances.within & !sketch.board.occupied()).contains(flight)
                    && !self.parries(sketch, candidate.piece, flight)
                {
                    self.cast(sketch, candidate, flight);
                }
            } else if candidate.piece.piece == Piece::King {
                for target in self.posts(sketch, candidate, flight) {
                    self.cast(sketch, candidate, target);
                }
            } else if let Some(target) = candidate.distances.nearest(self.posts(sketch, candidate, flight)) {
                self.cast(sketch, candidate, target);
            }
        }
    }

    /// Whether a piece of the loser's on `square` would take or block the checking piece, however full the board.
    fn parries(&self, sketch: &Sketch, piece: ColoredPiece, square: Square) -> bool {
        let lane = if piece.piece == Piece::Pawn { Bitboard::EMPTY } else { sketch.lane };
        (attacks::of(piece, square, Bitboard::FULL) & (lane | self.roles[1].target.bit())).any()
    }

    /// Puts each piece that has no role on the nearest square where it does no harm. One that has none must be taken.
    fn finish(&mut self, mut sketch: Sketch) {
        if !self.is_mate(&sketch.board) {
            return;
        }
        let cast = self.roles.len();
        for candidate in self.candidates {
            if !sketch.idle.contains(candidate.home) {
                continue;
            }
            let mut untried = !sketch.board.occupied();
            while let Some(target) = candidate.distances.nearest(untried) {
                let mut board = sketch.board;
                board.toggle(candidate.piece, target.bit());
                if self.is_mate(&board) {
                    sketch = Sketch {
                        board,
                        idle: sketch.idle ^ candidate.home.bit(),
                        cost: sketch.cost + candidate.distances.at(target),
                        ..sketch
                    };
                    self.roles.push(Role { home: candidate.home, piece: candidate.piece, target });
                    break;
                }
                untried ^= target.bit();
            }
        }
        sketch.cost += CAPTURE_COST * sketch.idle.len() as i32;
        if sketch.cost < self.best_cost && sketch.board.king(self.winner).is_some() {
            self.best_cost = sketch.cost;
            self.best.clone_from(&self.roles);
        }
        self.roles.truncate(cast);
    }

    fn is_mate(&mut self, board: &Board) -> bool {
        self.steps += 1;
        let position = Position {
            board: *board,
            turn: !self.winner,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            ..*self.position
        };
        position.checkers_of(self.winner).is_empty() && !position.checkers().several() && position.is_checkmate()
    }
}
