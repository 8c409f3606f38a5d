//! The faults that make a board unplayable.

use crate::{Bitboard, Board, Cause, Color, Error, FenPart, Piece, Position, Variant, text::Message};

/// Adds each fault of the placement itself to `problems`.
#[inline]
pub(crate) fn placement(board: &Board, variant: Variant, problems: &mut Vec<Error>) {
    let mut refuse = |cause, message: Message, squares| {
        problems.push(Error::new(cause, message).on(board, squares).in_part(FenPart::Placement));
    };
    for color in Color::ALL {
        let kings = board.pieces(color, Piece::King);
        if kings.several() {
            let message = Message::ExtraKing { side: color, kings };
            refuse(Cause::ExtraKing, message, kings);
        } else if kings.is_empty() && variant != Variant::Practice {
            let message = Message::MissingKing { side: color };
            refuse(Cause::MissingKing, message, kings);
        }
    }
    let stranded = board.all(Piece::Pawn) & Bitboard::BACK_RANKS;
    if stranded.any() {
        let message = Message::PawnOnBackRank { pawns: stranded };
        refuse(Cause::PawnOnBackRank, message, stranded);
    }
}

/// Refuses a position in which a king could be captured.
#[inline]
pub(crate) fn waiting_side(position: &Position) -> Result<(), Error> {
    let (board, us) = (&position.board, position.turn);
    let checkers = position.checkers_of(!us);
    match board.king(!us) {
        Some(king) if checkers.any() => {
            let message = Message::WaitingSideInCheck {
                side: us,
                king: board.placed(king),
                checkers: board.all_placed(checkers),
            };
            Err(Error::new(Cause::WaitingSideInCheck, message)
                .on(board, [king])
                .on(board, checkers)
                .in_part(FenPart::Turn))
        }
        _ => Ok(()),
    }
}
