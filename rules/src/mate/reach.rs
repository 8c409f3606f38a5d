//! Where each piece could ever stand.
//!
//! Every piece starts out confined to its square, and ranges grow until no move leads out of them. What holds then
//! holds for good: by induction on the moves, each piece is within its range, or captured if it is marked as exposed.
//! Turns, pins and most checks are ignored, so a range may be too wide but never too narrow.

use super::steps::{ahead, run, step};
use crate::{Bitboard, Board, Castling, Color, ColoredPiece, Piece, Position, Square, attacks};

/// What may be taken for granted.
#[derive(Clone, Copy, Default)]
pub(super) struct Assumptions {
    /// The pieces that are never captured. Games in which one is are left out of account.
    pub spared: Bitboard,
    /// The pieces, neither kings nor pawns, that are known never to move.
    pub frozen: Bitboard,
}

/// The future of a position in which no pawn can ever promote. A piece is named by the square it stands on now.
pub(super) struct Reach<'a> {
    pub board: &'a Board,
    ranges: [Bitboard; 64],
    /// The pieces that can move.
    movers: Bitboard,
    /// The pieces that can be captured.
    exposed: Bitboard,
    /// The pawns that can leave their file.
    strays: Bitboard,
    /// The kings, and the pieces that the [`Assumptions`] spare.
    spared: Bitboard,
    frozen: Bitboard,
    /// By colour, the squares on which a piece other than the king can stand.
    prey: [Bitboard; 2],
    /// By colour, the squares on which a capture can be made.
    strikes: [Bitboard; 2],
}

impl<'a> Reach<'a> {
    /// There is none if a pawn may promote, which opens nearly any board, or while en passant is possible.
    pub fn of(position: &'a Position, assumed: Assumptions) -> Option<Self> {
        let (board, none) = (&position.board, Bitboard::EMPTY);
        if position.en_passant.is_some() {
            return None;
        }
        let spared = assumed.spared | board.all(Piece::King);
        let mut reach = Self {
            board,
            ranges: [none; 64],
            movers: none,
            exposed: none,
            strays: none,
            spared,
            frozen: assumed.frozen,
            prey: Color::ALL.map(|color| board.side(color) & !spared),
            strikes: [none; 2],
        };
        for home in board.occupied() {
            reach.ranges[home.index()] = home.bit();
        }
        loop {
            let mut grew = false;
            for color in Color::ALL {
                grew |= reach.move_pieces(color)
                    | reach.move_king(position, color)
                    | reach.castle(position, color)
                    | reach.expose(!color);
                grew |= reach.move_pawns(color)? | reach.expose(!color);
            }
            if !grew {
                return Some(reach);
            }
        }
    }

    /// The squares on which the piece that is now on `home` can stand.
    #[inline(always)]
    pub fn range(&self, home: Square) -> Bitboard {
        self.ranges[home.index()]
    }

    /// The pieces that will stay where they are.
    #[inline(always)]
    pub fn fixed(&self) -> Bitboard {
        self.board.occupied() & !(self.movers | self.exposed)
    }

    /// The squares that some of `color`'s pieces attack in every position to come.
    fn guarded(&self, color: Color, by: Bitboard) -> Bitboard {
        let lasting = by & self.board.side(color) & !self.exposed;
        let mut guarded = Bitboard::EMPTY;
        for piece in Piece::ALL {
            let pieces = lasting & self.board.all(piece);
            guarded |= step(piece.of(color), pieces & !self.movers);
            for home in pieces & self.movers {
                let mut always = Bitboard::FULL;
                for from in self.range(home) {
                    // The other king can no more step onto this king than next to it.
                    let own_square = if piece == Piece::King { from.bit() } else { Bitboard::EMPTY };
                    always &= attacks::of(piece.of(color), from, Bitboard::FULL) | own_square;
                    if always.is_empty() {
                        break;
                    }
                }
                guarded |= always;
            }
        }
        guarded
    }

    /// The squares on which no piece of `color` can land.
    #[inline(always)]
    fn closed(&self, color: Color) -> Bitboard {
        self.fixed() & (self.board.side(color) | self.spared)
    }

    fn move_pieces(&mut self, color: Color) -> bool {
        let mut grew = false;
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            for home in self.board.pieces(color, piece) & !self.frozen {
                grew |= self.roam(piece.of(color), home, !self.closed(color));
            }
        }
        grew
    }

    fn move_king(&mut self, position: &Position, color: Color) -> bool {
        let Some(home) = self.board.king(color) else { return false };
        let barred = self.closed(color) | self.guarded(!color, Bitboard::FULL) | self.stalemating(position, color);
        self.roam(Piece::King.of(color), home, !barred)
    }

    #[inline(always)]
    fn roam(&mut self, piece: ColoredPiece, home: Square, open: Bitboard) -> bool {
        let landings = flood(piece, self.range(home), open);
        self.strikes[piece.color as usize] |= landings;
        self.widen(piece.color, home, landings)
    }

    /// The squares to which `us`'s king cannot step without giving stalemate, after which nobody mates.
    /// In 8/8/7p/5p1P/5p1K/4bPp1/6P1/5k2 Black can take g2 only while the white king is on h4, and then it has no move.
    fn stalemating(&self, position: &Position, us: Color) -> Bitboard {
        let (board, none) = (self.board, Bitboard::EMPTY);
        let (Some(ours), Some(theirs)) = (board.king(us), board.king(!us)) else { return none };
        let held_back = ours.bit().forward(us) & board.all(Piece::Pawn);
        if (board.side(!us) & !theirs.bit() & (self.movers | held_back | position.castling_rooks)).any() {
            return none;
        }
        let open = !(self.fixed() & board.side(!us) & !theirs.bit() | self.guarded(us, !ours.bit()));
        let mut stalemating = Bitboard::FULL;
        for king in self.range(theirs) {
            let covers_every_flight = (attacks::king(king) & open)
                .into_iter()
                .map(attacks::king)
                .fold(Bitboard::FULL, |all, each| all & each);
            stalemating &= covers_every_flight | attacks::king(king) | king.bit();
            if stalemating.is_empty() {
                return none;
            }
        }
        // A step that may uncover a check could be mate instead.
        let walls = self.fixed() & !board.all(Piece::King);
        for (sliders, piece) in [(board.diagonal_sliders(), Piece::Bishop), (board.straight_sliders(), Piece::Rook)] {
            let posts = (sliders & board.side(us)).into_iter().fold(none, |all, home| all | self.range(home));
            for king in self.range(theirs) {
                for post in attacks::of(piece.of(us), king, walls) & posts {
                    let screens = attacks::between(king, post) & self.range(ours) & !attacks::king(king);
                    stalemating &= !(step(Piece::King.of(us), screens) & !attacks::king(king));
                }
            }
        }
        stalemating
    }

    /// In Chess960 a king and rook can castle though neither can take a step.
    fn castle(&mut self, position: &Position, color: Color) -> bool {
        let Some(king) = self.board.king(color) else { return false };
        let mut grew = false;
        for rook in position.castling_rooks & self.board.side(color) {
            let castling = Castling::new(king, rook);
            if (castling.must_be_empty() & self.fixed()).is_empty() {
                grew |=
                    self.widen(color, king, castling.king_to.bit()) | self.widen(color, rook, castling.rook_to.bit());
            }
        }
        grew
    }

    /// A double step needs no rule, as single steps get there too. Nor does en passant: the pawn that is taken has
    /// the square that it crossed in its range.
    fn move_pawns(&mut self, color: Color) -> Option<bool> {
        let mut grew = false;
        for home in self.board.pieces(color, Piece::Pawn) {
            let mut range = self.range(home);
            let attacked = attacks::pawns(color, range);
            self.strikes[color as usize] |= attacked;
            let captures = attacked & self.prey[!color as usize];
            if captures.any() && !self.strays.contains(home) {
                self.strays |= home.bit();
                grew = true;
            }
            range |= captures;
            if self.strays.contains(home) {
                range |= range.forward(color) & !self.fixed();
            } else {
                range |= run(color, home.bit(), self.fixed() | self.barriers(color, home));
            }
            if (range & Bitboard::BACK_RANKS).any() {
                return None;
            }
            grew |= self.widen(color, home, range);
        }
        Some(grew)
    }

    /// The squares that a pawn which keeps to its file cannot enter, as it cannot pass another that does the same.
    fn barriers(&self, color: Color, home: Square) -> Bitboard {
        let in_front = ahead(color, home.bit()) & self.board.all(Piece::Pawn) & !(self.strays | self.exposed);
        let mut barriers = in_front & self.board.side(!color);
        for leader in in_front & self.board.side(color) {
            barriers |= self.range(leader) & !self.range(leader).forward(!color);
        }
        barriers
    }

    fn expose(&mut self, color: Color) -> bool {
        let before = self.exposed;
        for home in self.board.side(color) & !(self.exposed | self.spared) {
            if (self.range(home) & self.strikes[!color as usize]).any() {
                self.exposed |= home.bit();
            }
        }
        self.exposed != before
    }

    #[inline(always)]
    fn widen(&mut self, color: Color, home: Square, squares: Bitboard) -> bool {
        let grew = (squares & !self.range(home)).any();
        if grew {
            self.ranges[home.index()] |= squares;
            self.movers |= home.bit();
            if !self.spared.contains(home) {
                self.prey[color as usize] |= squares;
            }
        }
        grew
    }
}

/// The `open` squares on which `piece` can land in one move or more.
#[inline(always)]
fn flood(piece: ColoredPiece, from: Bitboard, open: Bitboard) -> Bitboard {
    let mut range = from;
    loop {
        let landings = step(piece, range) & open;
        if (landings & !range).is_empty() {
            return landings;
        }
        range |= landings;
    }
}
