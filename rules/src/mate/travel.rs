//! How many moves a piece needs to get somewhere, if the locked pawns stay and everything else makes way.

use super::steps::{run, step};
use crate::{Bitboard, Board, Color, ColoredPiece, Piece, Promotion, Square, attacks};

/// The distance to a square that cannot be reached.
pub(super) const NEVER: u8 = 60;

/// A number of moves for each square.
#[derive(Clone, Copy)]
pub(super) struct Distances {
    moves: [u8; 64],
    /// The squares that can be reached at all.
    pub within: Bitboard,
}

impl Distances {
    pub const NONE: Self = Self { moves: [NEVER; 64], within: Bitboard::EMPTY };

    #[inline(always)]
    pub fn at(&self, square: Square) -> i32 {
        i32::from(self.moves[square.index()])
    }

    #[inline(always)]
    pub fn set(&mut self, square: Square, moves: i32) {
        self.moves[square.index()] = moves as u8;
        self.within |= square.bit();
    }

    /// The nearest of `squares`.
    #[inline(always)]
    pub fn nearest(&self, squares: Bitboard) -> Option<Square> {
        (squares & self.within).into_iter().min_by_key(|&square| self.at(square))
    }
}

/// The lie of the land.
pub(super) struct Terrain {
    /// The pieces and pawns that are hemmed in by one another.
    pub stuck: Bitboard,
    /// By colour, the squares that the stuck pieces attack.
    pub guarded: [Bitboard; 2],
}

impl Terrain {
    /// The work is added to `nodes`.
    pub fn of(board: &Board, nodes: &mut u64) -> Self {
        *nodes += u64::from(board.occupied().len());
        let mut terrain = Self { stuck: board.occupied(), guarded: [Bitboard::EMPTY; 2] };
        loop {
            let before = terrain.stuck;
            terrain.guarded = Color::ALL.map(|color| {
                let attacked = Piece::ALL.map(|piece| step(piece.of(color), board.pieces(color, piece) & before));
                attacked.into_iter().fold(Bitboard::EMPTY, |all, each| all | each)
            });
            for home in before {
                let Some(piece) = board.at(home) else { continue };
                let steps =
                    if piece.piece == Piece::Pawn { home.bit().forward(piece.color) } else { step(piece, home.bit()) };
                if (steps & terrain.open_to(piece)).any() {
                    terrain.stuck ^= home.bit();
                }
            }
            if terrain.stuck == before {
                return terrain;
            }
        }
    }

    fn open_to(&self, piece: ColoredPiece) -> Bitboard {
        !if piece.piece == Piece::King { self.stuck | self.guarded[!piece.color as usize] } else { self.stuck }
    }

    /// The distances from `start`, which are also those to it, for a piece that has used `moves` to get there.
    pub fn distances(&self, piece: ColoredPiece, start: Square, mut moves: i32) -> Distances {
        let (mut distances, mut ring, open) = (Distances::NONE, start.bit(), self.open_to(piece));
        while ring.any() {
            let mut next = Bitboard::EMPTY;
            for square in ring {
                distances.set(square, moves);
                next |= attacks::of(piece, square, self.stuck);
            }
            (ring, moves) = (next & open & !distances.within, moves + 1);
        }
        distances
    }

    /// Calls `add` with each thing that the piece on `home` can be, and its distances as that.
    pub fn candidates(&self, board: &Board, home: Square, mut add: impl FnMut(ColoredPiece, Distances)) {
        let Some(piece) = board.at(home) else { return };
        if piece.piece != Piece::Pawn {
            return add(piece, self.distances(piece, home, 0));
        }
        let path = run(piece.color, home.bit(), self.stuck | board.pieces(!piece.color, Piece::Pawn));
        let mut pushes = Distances::NONE;
        for square in home.bit() | path & !Bitboard::BACK_RANKS {
            pushes.set(square, i32::from(home.distance(square)));
        }
        add(piece, pushes);
        for last in path & Bitboard::BACK_RANKS {
            for promoted in Promotion::ALL.map(|promotion| promotion.piece().of(piece.color)) {
                add(promoted, self.distances(promoted, last, i32::from(home.distance(last))));
            }
        }
    }
}
