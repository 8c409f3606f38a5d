use std::ops::RangeInclusive;

use crate::{
    Bitboard, Board, Cause, Color, Ending, Error, FenPart, Move, Piece, Position, Promotion, Square, attacks,
    moves::illegal::Attempt,
    rule_set::{CastlingStyle, Rules},
    text::Message,
};

/// Captures are compulsory, the king is an ordinary piece, and the player who is left without a move wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Antichess;

impl Rules for Antichess {
    fn castling(self) -> Option<CastlingStyle> {
        None
    }

    fn kings(self, _: Color) -> RangeInclusive<u32> {
        0..=64
    }

    fn validate(self, position: &Position<impl Rules>) -> Result<(), Error> {
        let refusal = || Error::new(Cause::ImpossibleInVariant, Message::BoardIsEmpty).in_part(FenPart::Placement);
        position.board.occupied().any().ok_or_else(refusal)
    }

    #[inline(always)]
    fn sanctuary(self, _: &Board, _: Color) -> Bitboard {
        Bitboard::FULL
    }

    #[inline(always)]
    fn promotions(self) -> &'static [Promotion] {
        &[Promotion::Queen, Promotion::Rook, Promotion::Bishop, Promotion::Knight, Promotion::King]
    }

    #[inline(always)]
    fn open_squares(self, position: &Position<impl Rules>) -> Bitboard {
        let (board, us) = (&position.board, position.turn);
        let kings = board.pieces(us, Piece::King).into_iter().map(attacks::king);
        let prey = kings.fold(board.attacked(us, board.occupied()), |all, one| all | one) & board.side(!us);
        if prey.any() || position.en_passant.is_some() { prey } else { Bitboard::FULL }
    }

    #[inline(always)]
    fn allows_en_passant(self, _: &Position<impl Rules>, _: Square, _: Square) -> bool {
        true
    }

    fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error> {
        let position = attempt.position;
        if position.is_legal(played) {
            return Ok(());
        }
        let captures = position.legal_moves().to_vec();
        let capturers: Bitboard = captures.iter().map(|capture| capture.from).collect();
        let message = Message::CaptureRequired { capturers: position.board.all_placed(capturers) };
        Err(attempt.refuse(Cause::CaptureRequired, message).on(&position.board, capturers).suggesting(captures))
    }

    #[inline(always)]
    fn ending(self, position: &Position<impl Rules>) -> Option<Ending> {
        let winner = Color::ALL.into_iter().find(|&side| position.board.side(side).is_empty())?;
        Some(Ending::AllPiecesLost { winner })
    }

    /// One move takes at most one piece and blocks at most one pawn.
    #[inline(always)]
    fn telling_targets(self, position: &Position<impl Rules>) -> [Bitboard; 6] {
        let (board, them) = (&position.board, !position.turn);
        let pushes = board.pieces(them, Piece::Pawn).forward(them) & !board.occupied();
        if pushes.len() > 2 {
            return [Bitboard::EMPTY; 6];
        }
        let free = free_pieces(board, them);
        [if free.several() {
            Bitboard::EMPTY
        } else if free.any() {
            free
        } else {
            Bitboard::FULL
        }; 6]
    }

    #[inline(always)]
    fn stalemate(self, position: &Position<impl Rules>) -> Ending {
        Ending::NoMovesLeft { winner: position.turn }
    }

    /// A side wins by being captured, so it cannot where some piece of its own is out of the other side's reach.
    fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool {
        let board = &position.board;
        let (ours, theirs) = (board.side(side), board.side(!side));
        if board.occupied() == board.all(Piece::Knight) && ours.len() == 1 && theirs.len() == 1 {
            // A knight changes colour with every move, so only one of the two can ever be offered.
            return ours.shares_a_colour_with(theirs) == (side == position.turn);
        }
        if board.occupied() == board.all(Piece::Bishop) {
            return [Bitboard::LIGHT, !Bitboard::LIGHT]
                .iter()
                .all(|&colour| (ours & colour).is_empty() || (theirs & colour).any());
        }
        let can_meet = |side: Color| board.pieces(side, Piece::Bishop).shares_a_colour_with(board.side(!side));
        let is_locked = |side| !can_meet(side) && free_pieces(board, side).any();
        !(position.has_only_blocked_pawns_beside(Piece::Bishop) && Color::ALL.into_iter().all(is_locked))
    }
}

/// The pieces, pawns aside, that their own side does not hem in. Such a piece can move whatever the opponent does.
#[inline(always)]
fn free_pieces(board: &Board, side: Color) -> Bitboard {
    let is_free = |&from: &Square| {
        board.at(from).is_some_and(|piece| (attacks::of(piece, from, Bitboard::FULL) & !board.side(side)).any())
    };
    (board.side(side) & !board.all(Piece::Pawn)).into_iter().filter(is_free).take(2).collect()
}
