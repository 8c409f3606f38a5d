//! Why castling is not allowed (3.8.2).

use crate::{
    Bitboard, Castling, Cause, Color, Error, Move, Piece, Position, RuleSet, Square, Wing, rule_set::CastlingStyle,
    text::Message,
};

impl<R: RuleSet> Position<R> {
    /// Castling on `wing` for the side to move, or why it is not allowed now.
    ///
    /// ```
    /// use arbiter_rules::{Position, Wing};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/5r2/4K2R w K - 0 1".parse()?;
    /// assert_eq!(
    ///     position.castle(Wing::Kingside).unwrap_err().message,
    ///     "White cannot castle kingside: the king would pass through f1, which is attacked by the rook on f2."
    /// );
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn castle(&self, wing: Wing) -> Result<Move, Error> {
        self.legal_moves().castling(wing).ok_or_else(|| self.why_not_castle(self.turn, wing))
    }

    /// The first thing that stops `side` from castling on `wing`, given that something does.
    #[cold]
    pub(crate) fn why_not_castle(&self, side: Color, wing: Wing) -> Error {
        let board = &self.board;
        let Some(style) = self.rules.castling() else { return Error::new(Cause::NoCastling, Message::NoCastling) };
        let Some(king) = board.king(side) else {
            return Error::new(Cause::NoPiece, Message::NoKingToCastle { side });
        };
        let refuse = |cause, why: Message| Error::new(cause, why).on(board, [king]);
        let Some(rook) = self.castling_rook(side, wing) else {
            let corner = (style != CastlingStyle::Shuffled).then(|| wing.corner(side));
            return refuse(Cause::CastlingRightLost, self.why_right_is_lost(side, wing, king, corner))
                .on(board, corner);
        };
        let castling = Castling::new(king, rook);

        let blockers = castling.must_be_empty() & board.occupied();
        if blockers.any() {
            let why = Message::CastlingBlocked { side, wing, blockers: board.all_placed(blockers) };
            return refuse(Cause::CastlingBlocked, why).on(board, [rook]).on(board, blockers);
        }
        let checkers = self.checkers_of(side);
        if checkers.any() {
            let why = Message::CastlingOutOfCheck { side, wing, checkers: board.all_placed(checkers) };
            return refuse(Cause::CastlingOutOfCheck, why).on(board, checkers);
        }
        let exposed = castling.crossed() & !self.rules.sanctuary(board, side);
        let attacked = exposed.into_iter().filter(|&square| board.attackers(square, !side).any());
        if let Some(square) = attacked.min_by_key(|square| square.distance(king)) {
            let attackers = board.attackers(square, !side);
            let why = Message::CastlingThroughCheck { side, wing, square, attackers: board.all_placed(attackers) };
            return refuse(Cause::CastlingThroughCheck, why).on(board, [square]).on(board, attackers);
        }
        let to = castling.king_to;
        let attackers = board.attackers_through(to, !side, castling.occupied_after(board));
        let why = Message::CastlingIntoCheck { side, wing, square: to, attackers: board.all_placed(attackers) };
        refuse(Cause::CastlingIntoCheck, why).on(board, [to]).on(board, attackers)
    }

    /// Whether no game can have led here by this move number, so that nothing need ever have moved.
    fn was_set_up(&self) -> bool {
        let plies = (self.fullmove_number - 1).saturating_mul(2).saturating_add(self.turn as u32);
        let missing = self.rules.start_board().occupied().len().saturating_sub(self.board.occupied().len());
        self.fullmove_number == 1 || missing > plies
    }

    /// A position does not record which piece moved, so this says only as much as the board shows.
    fn why_right_is_lost(&self, side: Color, wing: Wing, king: Square, corner: Option<Square>) -> Message {
        let board = &self.board;
        let king_at_home = Bitboard::rank(side.rank(0)).contains(king) && (corner.is_none() || king.file() == 4);
        let other_wing_open = (self.castling_rooks & board.side(side)).any();
        match corner {
            _ if !king_at_home && self.was_set_up() => Message::CastlingKingAway { side, wing },
            _ if !king_at_home => Message::CastlingKingMoved { side, wing },
            Some(corner) if !board.pieces(side, Piece::Rook).contains(corner) => {
                Message::CastlingRookGone { side, wing, corner }
            }
            Some(corner) if other_wing_open => Message::CastlingRookMoved { side, wing, corner },
            Some(corner) => Message::CastlingEitherMoved { side, wing, corner },
            None if other_wing_open => Message::CastlingShuffledRookMoved { side, wing },
            None => Message::CastlingShuffledEitherMoved { side, wing },
        }
    }
}
