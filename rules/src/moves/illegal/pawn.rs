//! The mistakes that only a pawn can make (3.7).

use super::Attempt;
use crate::{Cause, Error, Piece, RuleSet, Square, moves::Kind, text::Message};

impl<R: RuleSet> Attempt<'_, R> {
    pub(super) fn ranks_ahead(&self) -> i8 {
        self.us().rank(self.to.rank()) as i8 - self.us().rank(self.from.rank()) as i8
    }

    pub(super) fn files_aside(&self) -> u8 {
        self.from.file().abs_diff(self.to.file())
    }

    /// Refuses a pawn's own mistakes, and otherwise tells whether the move is en passant.
    pub(super) fn pawn_rules(&self) -> Result<Kind, Error> {
        let (board, to, mover) = (self.board(), self.to, self.mover());
        let occupied = board.occupied().contains(to);
        let (cause, message) = match (self.files_aside(), self.ranks_ahead()) {
            (_, ..=-1) => (Cause::PawnBackwards, Message::PawnBackwards { mover, to }),
            (0, 2) if !self.position.rules.double_step_from(self.us()).contains(self.from) => {
                (
                    Cause::PawnAlreadyMoved,
                    match self.position.rules.orthodox() {
                        Some(_) => Message::PawnAlreadyMoved { mover },
                        // A pawn of the horde, or one that was dropped, may stand further on without having moved.
                        None => Message::PawnTooFarOn { mover },
                    },
                )
            }
            (0, 1 | 2) if occupied => {
                (Cause::PawnCapturesDiagonally, Message::PawnBlocked { mover, blocker: board.placed(to) })
            }
            (1, 1) if !occupied => return self.onto_empty_diagonal(),
            _ => return Ok(Kind::Plain),
        };
        Err(self.refuse(cause, message))
    }

    fn onto_empty_diagonal(&self) -> Result<Kind, Error> {
        let (position, board, to, mover) = (self.position, self.board(), self.to, self.mover());
        let alongside = Square::new(to.file(), self.from.rank());
        if to.rank() != self.us().rank(5) || !board.pieces(!self.us(), Piece::Pawn).contains(alongside) {
            let message = Message::PawnNothingToCapture { mover, to };
            return Err(self.refuse(Cause::PawnNothingToCapture, message));
        }
        // A position keeps no en passant square where the capture would expose the king. So if the double step may
        // have been the last move, "too late" could be untrue, while the danger to the king is certain.
        let may_be_fresh = position.halfmove_clock == 0
            && position.en_passant.is_none()
            && position.double_step_fits(to)
            && position.en_passant_capturers(to).is_empty();
        if may_be_fresh || position.en_passant == Some(to) {
            return Ok(Kind::EnPassant);
        }
        let message = Message::EnPassantTooLate { mover, victim: board.placed(alongside) };
        Err(self.refuse(Cause::EnPassantNotAvailable, message).on(board, [alongside]))
    }
}
