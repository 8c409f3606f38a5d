//! The faults that make a board unplayable.

use crate::{
    Bitboard, Board, Cause, Color, Error, FenPart, Piece, Position, Variant,
    words::{list, the, the_pieces},
};

/// Adds each fault of the placement itself to `problems`.
#[inline]
pub(crate) fn placement(board: &Board, variant: Variant, problems: &mut Vec<Error>) {
    let mut refuse = |cause, message: String, squares| {
        problems.push(Error::new(cause, message).on(board, squares).in_part(FenPart::Placement));
    };
    for color in Color::ALL {
        let kings = board.pieces(color, Piece::King);
        if kings.several() {
            let message = format!("{color} has kings on {}, but a side has only one.", list(kings, "and"));
            refuse(Cause::ExtraKing, message, kings);
        } else if kings.is_empty() && variant != Variant::Practice {
            let message = format!("{color} has no king. For a lesson board without one, set the variant to practice.");
            refuse(Cause::MissingKing, message, kings);
        }
    }
    let stranded = board.all(Piece::Pawn) & Bitboard::BACK_RANKS;
    if stranded.any() {
        let message = format!("A pawn can never stand on the first or the last rank: see {}.", list(stranded, "and"));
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
            let message = format!(
                "It is {us}'s turn, but {} is already in check from {}. No move may leave a king in check.",
                the(board, king),
                the_pieces(board, checkers)
            );
            Err(Error::new(Cause::WaitingSideInCheck, message)
                .on(board, [king])
                .on(board, checkers)
                .in_part(FenPart::Turn))
        }
        _ => Ok(()),
    }
}
