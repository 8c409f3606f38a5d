//! What a move does to a position.

use super::{Castling, Kind, Move};
use crate::{Bitboard, Cause, Color, Error, Piece, Position, RuleSet, Square, text::Message};

impl<R: RuleSet> Position<R> {
    /// The position after `played`. A move that is not legal here, because it is another position's, changes nothing;
    /// [`try_play`](Self::try_play) refuses one.
    #[inline]
    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        if self.is_legal(played) { self.after_unchecked(played) } else { *self }
    }

    /// As [`after`](Self::after), in place.
    #[inline]
    pub fn play(&mut self, played: Move) {
        *self = self.after(played);
    }

    /// Plays a move, or refuses one that is not legal here.
    ///
    /// ```
    /// let mut position: arbiter_rules::Position = "startpos".parse()?;
    /// let pawn_move = position.read_move("e4")?;
    /// assert!(position.try_play(pawn_move).is_ok());
    /// assert!(position.try_play(pawn_move).is_err());
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn try_play(&mut self, played: Move) -> Result<(), Error> {
        self.require_legal(played).map(|()| self.play_unchecked(played))
    }

    pub(crate) fn require_legal(&self, played: Move) -> Result<(), Error> {
        self.is_legal(played).ok_or_else(|| {
            Error::new(Cause::MoveOfAnotherPosition, Message::MoveOfAnotherPosition { uci: played.to_string() })
        })
    }

    /// The position after one of its own moves.
    #[inline(always)]
    #[must_use]
    pub(crate) fn after_unchecked(&self, played: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(played);
        next
    }

    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, played: Move) {
        let (us, from, to) = (self.turn, played.from.bit(), played.to.bit());
        let (mover, board) = (played.piece.of(us), &mut self.board);
        if let Some(captured) = played.captured {
            board.toggle(captured.of(!us), played.en_passant_capture().map_or(to, Square::bit));
        }
        match played.kind {
            Kind::Plain | Kind::EnPassant | Kind::Drop => board.toggle(mover, from | to),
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
        if !R::IS_ORTHODOX {
            self.clear(self.rules.blast(&self.board, played));
            self.rules.record(&self.board, us, played);
        }
        self.halfmove_clock = if played.resets_clock() { 0 } else { self.halfmove_clock.saturating_add(1) };
        self.hand_over();
        let is_double_step = played.piece == Piece::Pawn && played.from.index() ^ played.to.index() == 16;
        if is_double_step && (R::IS_ORTHODOX || played.from.rank() == us.rank(1)) {
            self.offer_en_passant(Square::new(played.from.file(), us.rank(2)));
        }
        if self.rules.skips_stuck_side() {
            self.skip_stuck_side();
        }
    }

    /// Takes the pieces off `squares`, and with them their rights to castle.
    #[inline(always)]
    fn clear(&mut self, squares: Bitboard) {
        if squares.any() {
            self.board.clear(squares);
            let with_king = Color::ALL.into_iter().filter(|&side| self.board.king(side).is_some());
            self.castling_rooks &= with_king.fold(Bitboard::EMPTY, |pieces, side| pieces | self.board.side(side));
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
        self.en_passant =
            (self.en_passant_capturers(target).any() && self.rules.ending(self).is_none()).then_some(target);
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
