//! Why castling is not allowed (3.8.2).

use crate::{
    Bitboard, Castling, Cause, Color, Error, Move, Piece, Position, Square, Variant, Wing,
    words::{the, the_pieces},
};

impl Position {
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

    /// The first thing that stops `us` from castling on `wing`, given that something does.
    #[cold]
    pub(crate) fn why_not_castle(&self, us: Color, wing: Wing) -> Error {
        let board = &self.board;
        let Some(king) = board.king(us) else {
            return Error::new(Cause::NoPiece, format!("{us} has no king to castle with."));
        };
        let refuse =
            |cause, why: &str| Error::new(cause, format!("{us} cannot castle {wing}: {why}.")).on(board, [king]);
        let Some(rook) = self.castling_rook(us, wing) else {
            let corner = (self.variant != Variant::Chess960).then(|| wing.corner(us));
            return refuse(Cause::CastlingRightLost, &self.why_right_is_lost(us, king, corner)).on(board, corner);
        };
        let castling = Castling::new(king, rook);

        let blockers = castling.must_be_empty() & board.occupied();
        if blockers.any() {
            let verb = if blockers.several() { "are" } else { "is" };
            let why = format!("{} {verb} in the way", the_pieces(board, blockers));
            return refuse(Cause::CastlingBlocked, &why).on(board, [rook]).on(board, blockers);
        }
        let checkers = self.checkers_of(us);
        if checkers.any() {
            let why = format!("the king is in check from {}", the_pieces(board, checkers));
            return refuse(Cause::CastlingOutOfCheck, &why).on(board, checkers);
        }
        let attacked = castling.crossed().into_iter().filter(|&square| board.attackers(square, !us).any());
        if let Some(square) = attacked.min_by_key(|square| square.distance(king)) {
            let attackers = board.attackers(square, !us);
            let why =
                format!("the king would pass through {square}, which is attacked by {}", the_pieces(board, attackers));
            return refuse(Cause::CastlingThroughCheck, &why).on(board, [square]).on(board, attackers);
        }
        let to = castling.king_to;
        let attackers = board.attackers_through(to, !us, board.occupied() ^ castling.movers());
        let why = format!("the king would end up on {to}, in check from {}", the_pieces(board, attackers));
        refuse(Cause::CastlingIntoCheck, &why).on(board, [to]).on(board, attackers)
    }

    /// A position does not record which piece moved, so this says only as much as the board shows.
    fn why_right_is_lost(&self, us: Color, king: Square, corner: Option<Square>) -> String {
        let board = &self.board;
        let king_at_home = Bitboard::rank(us.rank(0)).contains(king) && (corner.is_none() || king.file() == 4);
        let other_wing_open = (self.castling_rooks & board.side(us)).any();
        match corner {
            _ if !king_at_home => "the king has already moved".to_owned(),
            Some(corner) if !board.pieces(us, Piece::Rook).contains(corner) => {
                format!("the rook that started on {corner} is no longer there")
            }
            Some(corner) if other_wing_open => format!("{} has already moved", the(board, corner)),
            Some(corner) => format!("the king or {} has already moved", the(board, corner)),
            None if other_wing_open => "the rook on that side has already moved or been captured".to_owned(),
            None => "the king has already moved, or the rook on that side has moved or been captured".to_owned(),
        }
    }
}
