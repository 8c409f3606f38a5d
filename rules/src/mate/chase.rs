//! The guide for ordinary positions: get a queen, bring the pieces and the loser's king together, take its flights.
//!
//! The weights were tuned for few nodes and short lines, on openings and a small part of the benchmark's real games.

use super::{
    search::{Guide, MATE},
    steps::ahead,
};
use crate::{Bitboard, Board, Color, LegalMoves, Move, Piece, Square, attacks};

/// Keeps costs above zero.
const BASE: i32 = 400;
/// By kind, what it is worth that the winner has a piece.
const WORTH: [i32; 6] = [4, 37, 17, 15, 55, 0];
/// By kind, how much it matters that the piece is near.
const PULL: [i32; 6] = [0, 2, 1, 1, 1, 2];
/// Each of the loser's pawns, and each of its other pieces, may spoil a mate.
const DEFENDING_PAWN: i32 = 4;
const DEFENDING_PIECE: i32 = 7;
/// For the loser's king: each flight, each step from the edge, and each rank from the winner's end of the board.
const FLIGHT: i32 = 2;
const OFF_EDGE: i32 = 4;
const RANK: i32 = 2;
/// To have no queen costs this at most.
const NO_QUEEN: i32 = 118;
/// On a pawn's way to promotion: each step, anything in the way, and the extra for a pawn of the loser's.
const PUSH: i32 = 16;
const OBSTACLE: i32 = 11;
const STOPPER: i32 = 16;
/// What it is worth that the queen has a check, and each of the first few squares that she can go to.
const QUEEN_CHECK: i32 = 4;
const QUEEN_MOVE: i32 = 4;
const FEW: i32 = 7;

pub(super) struct Chase {
    pub winner: Color,
}

/// The winner's pawn that is nearest to becoming a queen, while there is no queen.
#[derive(Clone, Copy)]
struct Runner {
    cost: i32,
    path: Bitboard,
    /// The loser's pawn that stands in its way, which the winner's king should go and take.
    stopper: Option<Square>,
}

/// What the moves of one position are weighed against.
struct Scene<'a> {
    moves: &'a LegalMoves<'a>,
    /// The loser's king, and the loser's other pieces.
    king: Square,
    defenders: Bitboard,
    /// The squares that the winner attacks at least once, and at least twice.
    once: Bitboard,
    twice: Bitboard,
    runner: Runner,
    standing: i32,
}

impl Guide for Chase {
    #[inline(always)]
    fn weigh(&mut self, moves: &LegalMoves, offer: impl FnMut(Move, i32)) {
        let (board, winner) = (&moves.position.board, self.winner);
        let Some(king) = board.king(!winner) else { return };
        let pawns = board.pieces(winner, Piece::Pawn).forward(winner);
        let (mut once, mut twice) = (pawns.west() | pawns.east(), pawns.west() & pawns.east());
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King] {
            for from in board.pieces(winner, piece) {
                let attacked = attacks::of(piece.of(winner), from, board.occupied() ^ king.bit());
                twice |= once & attacked;
                once |= attacked;
            }
        }
        let (runner, defenders) = (self.runner(board), board.side(!winner) ^ king.bit());
        let scene = Scene { moves, king, defenders, once, twice, runner, standing: self.standing(board, king, runner) };
        if moves.position.turn == winner { self.close_in(&scene, offer) } else { self.give_way(&scene, offer) }
    }
}

impl Chase {
    /// Weighs the winner's moves. Most are weighed by what they change, without being played.
    #[inline(always)]
    fn close_in(&self, scene: &Scene, mut offer: impl FnMut(Move, i32)) {
        let Scene { moves, king, runner, .. } = *scene;
        let occupied = moves.position.board.occupied() ^ king.bit();
        let (mut mover, mut by_others) = (None, scene.once);
        moves.for_each(
            #[inline(always)]
            |each| {
                if mover != Some(each.from) {
                    mover = Some(each.from);
                    by_others =
                        scene.twice | scene.once & !attacks::of(each.piece.of(self.winner), each.from, occupied);
                }
                let piece = each.promotion().map_or(each.piece, |promotion| promotion.piece());
                let attacked = attacks::of(piece.of(self.winner), each.to, occupied ^ each.from.bit());
                let flights = attacks::king(king) & !(scene.defenders & !each.to.bit() | by_others | attacked);
                let check = attacked.contains(king);
                if check && flights.is_empty() && moves.position.after_unchecked(each).is_checkmate() {
                    return offer(each, MATE);
                }
                let cost = if each.captured.is_some() || piece != each.piece || piece == Piece::Pawn && runner.cost > 0
                {
                    self.standing_after(scene, each, king)
                } else {
                    let remoteness = |square| remoteness(piece, square, king, runner);
                    scene.standing + runner.obstruction(each) + remoteness(each.to) - remoteness(each.from)
                };
                offer(
                    each,
                    cost + FLIGHT * count(flights) + 1 + i32::from(!check) - self.open_lines(scene, each, king),
                );
            },
        );
    }

    /// Weighs the loser's moves.
    #[inline(always)]
    fn give_way(&self, scene: &Scene, mut offer: impl FnMut(Move, i32)) {
        scene.moves.for_each(
            #[inline(always)]
            |each| {
                let (king, defenders) = match each.piece {
                    Piece::King => (each.to, scene.defenders),
                    _ => (scene.king, scene.defenders ^ each.from.bit() | each.to.bit()),
                };
                let cost = if each.captured.is_some() || each.promotion().is_some() {
                    self.standing_after(scene, each, king)
                } else {
                    let distance = |square: Square| i32::from(square.distance(king));
                    scene.runner.obstruction(each)
                        + match each.piece {
                            Piece::King => self.standing(&scene.moves.position.board, king, scene.runner),
                            Piece::Pawn => scene.standing + 1,
                            _ => scene.standing + distance(each.to) - distance(each.from),
                        }
                };
                let flights = attacks::king(king) & !(defenders | scene.once);
                offer(each, cost + FLIGHT * count(flights) - self.open_lines(scene, each, king));
            },
        );
    }

    /// What the lines out from the queen and from the loser's king are worth after a move. In an opening, this is what
    /// gets the pawns out of the way.
    #[inline(always)]
    fn open_lines(&self, scene: &Scene, played: Move, king: Square) -> i32 {
        let board = &scene.moves.position.board;
        let queen = match board.pieces(self.winner, Piece::Queen).first() {
            Some(queen) if queen == played.from => played.to,
            Some(queen) if queen != played.to => queen,
            _ => return 0,
        };
        let occupied = board.occupied() ^ played.from.bit() | played.to.bit();
        let hers = attacks::of(Piece::Queen.of(self.winner), queen, occupied) & !(occupied & board.side(self.winner));
        let his = attacks::of(Piece::Queen.of(self.winner), king, occupied);
        QUEEN_CHECK * i32::from((hers & his).any())
            + QUEEN_MOVE * count(hers).min(FEW)
            + count(his & !occupied).min(FEW)
    }

    #[inline(always)]
    fn runner(&self, board: &Board) -> Runner {
        let has_queen = board.pieces(self.winner, Piece::Queen).any();
        let mut best = Runner { cost: if has_queen { 0 } else { NO_QUEEN }, path: Bitboard::EMPTY, stopper: None };
        for pawn in if has_queen { Bitboard::EMPTY } else { board.pieces(self.winner, Piece::Pawn) } {
            let path = ahead(self.winner, pawn.bit());
            let stoppers = path & board.pieces(!self.winner, Piece::Pawn);
            let cost = PUSH * count(path) + OBSTACLE * count(path & board.occupied()) + STOPPER * count(stoppers);
            if cost < best.cost {
                best = Runner { cost, path, stopper: stoppers.first() };
            }
        }
        best
    }

    /// The cost of all but the flights, were the loser's king on `king`.
    #[inline(always)]
    fn standing(&self, board: &Board, king: Square, runner: Runner) -> i32 {
        let (defenders, pawns) = (board.side(!self.winner), board.all(Piece::Pawn));
        let from_edge = |line: u8| i32::from(line.min(7 - line));
        let mut cost = BASE + runner.cost - WORTH[Piece::Pawn as usize] * count(pawns & !defenders);
        cost += DEFENDING_PAWN * count(defenders & pawns) + DEFENDING_PIECE * count(defenders & !pawns);
        cost += OFF_EDGE * from_edge(king.file()).min(from_edge(king.rank()));
        cost += RANK * i32::from(self.winner.rank(king.rank()));
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King] {
            for from in board.pieces(self.winner, piece) {
                cost += remoteness(piece, from, king, runner) - WORTH[piece as usize];
            }
        }
        cost
    }

    #[inline(always)]
    fn standing_after(&self, scene: &Scene, played: Move, king: Square) -> i32 {
        let board = scene.moves.position.after_unchecked(played).board;
        self.standing(&board, king, self.runner(&board))
    }
}

impl Runner {
    /// The cost of stepping into the pawn's way, or the gain of stepping out of it.
    #[inline(always)]
    fn obstruction(&self, played: Move) -> i32 {
        OBSTACLE * (i32::from(self.path.contains(played.to)) - i32::from(self.path.contains(played.from)))
    }
}

/// What one of the winner's pieces costs for being far from where it is wanted. Two squares off is near enough.
#[inline(always)]
fn remoteness(piece: Piece, from: Square, king: Square, runner: Runner) -> i32 {
    let target = if piece == Piece::King { runner.stopper.unwrap_or(king) } else { king };
    let (files, ranks) = (from.file().abs_diff(target.file()), from.rank().abs_diff(target.rank()));
    PULL[piece as usize] * i32::from((files.max(ranks) + files + ranks).max(4)) / 2
}

#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}
