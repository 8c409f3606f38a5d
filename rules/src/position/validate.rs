//! The faults that make a board unplayable.

use crate::{
    Bitboard, Board, Cause, Color, Error, FenPart, Piece, Position, RuleSet, Setup, Wing, rule_set::CastlingStyle,
    text::Message,
};

/// Adds each fault of the placement itself to `problems`.
#[inline]
pub(crate) fn placement(board: &Board, rules: impl RuleSet, problems: &mut Vec<Error>) {
    let mut refuse = |cause, message: Message, squares| {
        problems.push(Error::new(cause, message).on(board, squares).in_part(FenPart::Placement));
    };
    let mut stranded = Bitboard::EMPTY;
    for side in Color::ALL {
        let (kings, allowed) = (board.pieces(side, Piece::King), rules.kings(side));
        if kings.several() && *allowed.end() == 1 {
            refuse(Cause::ExtraKing, Message::ExtraKing { side, kings }, kings);
        } else if kings.is_empty() && !allowed.contains(&0) {
            refuse(Cause::MissingKing, Message::MissingKing { side }, kings);
        }
        stranded |= board.pieces(side, Piece::Pawn) & Bitboard::BACK_RANKS & !rules.double_step_from(side);
    }
    if stranded.any() {
        let some_may = (rules.double_step_from(Color::White) & Bitboard::BACK_RANKS).any();
        let pawns = stranded;
        let message = if some_may { Message::HordePawnOnBackRank { pawns } } else { Message::PawnOnBackRank { pawns } };
        refuse(Cause::PawnOnBackRank, message, pawns);
    }
}

/// Adds each right to castle that the pieces do not bear out. The FEN reader does not need this: it drops such rights.
pub(super) fn castling_rights(setup: &Setup, rules: impl RuleSet, problems: &mut Vec<Error>) {
    let board = &setup.board;
    let mut sound = Bitboard::EMPTY;
    for side in Color::ALL {
        let Some(king) = board.king(side).filter(|king| king.rank() == side.rank(0)) else { continue };
        for wing in Wing::ALL {
            let rook = wing.outermost(king, setup.castling_rooks & board.pieces(side, Piece::Rook));
            let fits = |&rook: &_| match rules.castling() {
                Some(CastlingStyle::Standard) => wing.is_standard(side, king, rook),
                Some(CastlingStyle::Shuffled | CastlingStyle::Either) => true,
                None => false,
            };
            sound |= rook.filter(fits).into_iter().collect();
        }
    }
    let squares = setup.castling_rooks & !sound;
    if squares.any() {
        let problem = Error::new(Cause::InvalidCastling, Message::NoRookToCastle { squares });
        problems.push(problem.on(board, squares).in_part(FenPart::Castling));
    }
}

/// The position, and those of its faults that turn on whose move it is. It is sound only if there are no `problems`.
#[inline(always)]
pub(crate) fn position<R: RuleSet>(setup: Setup, rules: R, problems: &mut Vec<Error>) -> Position<R> {
    let Setup { board, turn, castling_rooks, en_passant, halfmove_clock, fullmove_number } = setup;
    let fullmove_number = fullmove_number.max(1);
    let mut position =
        Position { board, castling_rooks, halfmove_clock, fullmove_number, en_passant: None, turn, rules };
    match en_passant {
        Some(target) if position.double_step_fits(target) => position.offer_en_passant(target),
        Some(square) => {
            let problem = Error::new(Cause::InvalidEnPassant, Message::NoDoubleStep { side: !turn, square });
            problems.push(problem.on(&board, [square]).in_part(FenPart::EnPassant));
        }
        None => {}
    }
    if let Err(problem) = waiting_side(&position).and_then(|()| rules.validate(&position)) {
        problems.push(problem);
    }
    if rules.skips_stuck_side() && problems.is_empty() {
        position.skip_stuck_side();
    }
    position
}

/// Refuses a position in which a king could be captured.
#[inline]
fn waiting_side(position: &Position<impl RuleSet>) -> Result<(), Error> {
    let (board, side) = (&position.board, position.turn);
    let checkers = position.checkers_of(!side);
    match board.king(!side) {
        Some(king) if checkers.any() => {
            let message =
                Message::WaitingSideInCheck { side, king: board.placed(king), checkers: board.all_placed(checkers) };
            Err(Error::new(Cause::WaitingSideInCheck, message)
                .on(board, [king])
                .on(board, checkers)
                .in_part(FenPart::Turn))
        }
        _ => Ok(()),
    }
}
