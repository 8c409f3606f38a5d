//! What a move does to a position.

use super::{Castling, Kind, Move};
use crate::{Bitboard, Color, Piece, Position, Square, Variant};

impl Position {
    /// The position after `played`, which must be one of this position's moves.
    ///
    /// A move from another position gives a meaningless result, though never a panic.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        let mut next = *self;
        next.play(played);
        next
    }

    /// As [`after`](Self::after), in place.
    #[inline(always)]
    pub fn play(&mut self, played: Move) {
        let (us, from, to) = (self.turn, played.from.bit(), played.to.bit());
        let (mover, board) = (played.piece.of(us), &mut self.board);
        if let Some(captured) = played.captured {
            board.toggle(captured.of(!us), played.en_passant_capture().map_or(to, Square::bit));
        }
        match played.kind {
            Kind::Plain | Kind::EnPassant => board.toggle(mover, from | to),
            Kind::Promotion(promotion) => {
                board.toggle(mover, from);
                board.toggle(promotion.piece().of(us), to);
            }
            Kind::Castling { rook } => {
                let Castling { king_to, rook_to, .. } = Castling::new(played.from, rook);
                board.toggle(mover, from ^ king_to.bit());
                board.toggle(Piece::Rook.of(us), rook.bit() ^ rook_to.bit());
            }
        }
        let forfeited = if played.piece == Piece::King { Bitboard::rank(us.rank(0)) } else { from };
        self.castling_rooks &= !(forfeited | to);
        self.halfmove_clock = if played.resets_clock() { 0 } else { self.halfmove_clock.saturating_add(1) };
        self.hand_over();
        if played.piece == Piece::Pawn && played.from.index() ^ played.to.index() == 16 {
            self.offer_en_passant(Square::new(played.from.file(), us.rank(2)));
        }
        if self.variant == Variant::Practice {
            self.skip_stuck_side();
        }
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.fullmove_number = self.fullmove_number.saturating_add(u32::from(self.turn == Color::Black));
        self.turn = !self.turn;
        self.en_passant = None;
    }

    /// Records that a double step has crossed `target`, if a pawn can legally capture there.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, target: Square) {
        self.en_passant = self.en_passant_capturers(target).any().then_some(target);
    }

    /// On a practice board, a side with no king and no move is passed over, unless the other side has no move either.
    #[cold]
    pub(crate) fn skip_stuck_side(&mut self) {
        if self.board.king(self.turn).is_none() && self.legal_moves().is_empty() {
            let mut skipped = *self;
            skipped.hand_over();
            if !skipped.legal_moves().is_empty() {
                *self = skipped;
            }
        }
    }
}
