use crate::{
    Bitboard, Board, Cause, Color, Ending, Error, FenPart, Move, Piece, Position, Square, attacks,
    moves::illegal::Attempt,
    rule_set::{CastlingStyle, Rules},
    text::Message,
};

/// Both kings race to the eighth rank, and no check may be given. If Black arrives straight after White, it is a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RacingKings;

const GOAL: Bitboard = Bitboard::rank(7);

impl Rules for RacingKings {
    fn start_board(self) -> Board {
        use Piece::*;
        let mut board = Board::default();
        for (rank, pieces) in (0..).zip([[Queen, Rook, Bishop, Knight], [King, Rook, Bishop, Knight]]) {
            for (file, piece) in (0..).zip(pieces) {
                board.put(Square::new(file, rank), piece.of(Color::Black));
                board.put(Square::new(7 - file, rank), piece.of(Color::White));
            }
        }
        board
    }

    fn castling(self) -> Option<CastlingStyle> {
        None
    }

    fn validate(self, position: &Position<impl Rules>) -> Result<(), Error> {
        let (pawns, checkers) = (position.board.all(Piece::Pawn), position.checkers());
        let (message, squares) =
            if pawns.any() { (Message::RaceHasPawns, pawns) } else { (Message::RaceHasCheck, checkers) };
        let refusal = || Error::new(Cause::ImpossibleInVariant, message).on(&position.board, squares);
        squares.is_empty().ok_or_else(|| refusal().in_part(FenPart::Placement))
    }

    #[inline(always)]
    fn targets(self, position: &Position<impl Rules>, piece: Piece, from: Square, usual: Bitboard) -> Bitboard {
        let (board, us) = (&position.board, position.turn);
        let Some(king) = board.king(!us) else { return usual };
        let quiet = usual & !attacks::of(piece.of(us), king, board.occupied());
        let line = attacks::line(king, from);
        let is_shielded = |slider| attacks::between(king, slider) & board.occupied() == from.bit();
        if (board.sliders_facing(king, us) & line).into_iter().any(is_shielded) { quiet & line } else { quiet }
    }

    fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error> {
        attempt.king_safety(played)?;
        let (board, next) = (&attempt.position.board, attempt.position.after_unchecked(played));
        let Some(king) = next.board.king(next.turn).filter(|_| next.in_check()) else { return Ok(()) };
        let message = Message::CheckForbidden { mover: attempt.mover(), to: played.to, king: board.placed(king) };
        Err(attempt.refuse(Cause::CheckForbidden, message).on(board, [king]))
    }

    #[inline(always)]
    fn ending(self, position: &Position<impl Rules>) -> Option<Ending> {
        match Color::ALL.map(|side| (position.board.pieces(side, Piece::King) & GOAL).any()) {
            [false, false] => None,
            [true, false] if position.turn == Color::Black && black_can_follow(position) => None,
            [true, false] => Some(Ending::RaceWon { winner: Color::White }),
            [false, true] => Some(Ending::RaceWon { winner: Color::Black }),
            [true, true] => Some(Ending::RaceDrawn),
        }
    }

    #[inline(always)]
    fn telling_targets(self, position: &Position<impl Rules>) -> [Bitboard; 6] {
        let is_last_move = (position.board.all(Piece::King) & GOAL).any();
        Piece::ALL.map(|piece| {
            if is_last_move {
                Bitboard::FULL
            } else if piece == Piece::King {
                GOAL
            } else {
                Bitboard::EMPTY
            }
        })
    }
}

#[cold]
fn black_can_follow(position: &Position<impl Rules>) -> bool {
    let steps = |king| position.moves_on_the_board().targets(Piece::King, king);
    position.board.king(Color::Black).is_some_and(|king| (steps(king) & GOAL).any())
}
