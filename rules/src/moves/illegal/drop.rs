//! Why a piece cannot be dropped.

use crate::{Bitboard, Cause, Error, Move, Piece, Position, RuleSet, Square, text::Message};

impl<R: RuleSet> Position<R> {
    /// The drop of the mover's `kind` of piece on `to`, in a game with pockets, or why it is not allowed.
    pub(crate) fn drop_piece(&self, kind: Piece, to: Square) -> Result<Move, Error> {
        let (board, side, moves) = (&self.board, self.turn, self.legal_moves());
        if moves.drops(kind).contains(to) {
            return Ok(Move::dropping(kind, to));
        }
        let refuse = |cause, message: Message| Error::new(cause, message).on(board, [to]);
        Err(if self.pockets().is_none_or(|pockets| pockets.count(kind.of(side)) == 0) {
            refuse(Cause::NotInPocket, Message::NotInPocket { side, kind })
        } else if board.occupied().contains(to) {
            refuse(Cause::DropOnOccupiedSquare, Message::DropOnOccupiedSquare { there: board.placed(to) })
        } else if kind == Piece::Pawn && Bitboard::BACK_RANKS.contains(to) {
            refuse(Cause::PawnDropOnBackRank, Message::PawnDropOnBackRank { to })
        } else {
            let king = board.king(side).unwrap_or(to);
            let checkers = self.after_unchecked(Move::dropping(kind, to)).checkers_of(side);
            let message = Message::StillInCheck { king: board.placed(king), checkers: board.all_placed(checkers) };
            refuse(Cause::CheckNotAnswered, message)
                .adding(Message::MustAnswerCheck)
                .on(board, checkers)
                .on(board, [king])
        })
    }
}
