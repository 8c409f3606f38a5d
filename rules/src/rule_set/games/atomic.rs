use std::ops::RangeInclusive;

use crate::{
    Bitboard, Board, Cause, Color, Ending, Error, FenPart, Move, Piece, Position, Square, attacks,
    moves::illegal::Attempt, rule_set::Rules, text::Message,
};

/// A capture blows up the capturer, its victim, and every piece but a pawn on the squares around. Blow up the other
/// king to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Atomic;

impl Rules for Atomic {
    fn kings(self, _: Color) -> RangeInclusive<u32> {
        0..=1
    }

    fn validate(self, position: &Position<impl Rules>) -> Result<(), Error> {
        let refusal = || Error::new(Cause::MissingKing, Message::BothKingsMissing).in_part(FenPart::Placement);
        position.board.all(Piece::King).any().ok_or_else(refusal)
    }

    /// Beside the other king, any capture would blow up both.
    #[inline(always)]
    fn sanctuary(self, board: &Board, side: Color) -> Bitboard {
        board.king(!side).map_or(Bitboard::FULL, attacks::king)
    }

    /// A capture is judged by what is left after it, so it may answer a check or leave a pin.
    #[inline(always)]
    fn targets(self, position: &Position<impl Rules>, piece: Piece, from: Square, usual: Bitboard) -> Bitboard {
        let board = &position.board;
        let mut targets = usual & !board.occupied();
        if piece != Piece::King {
            for to in attacks::of(piece.of(position.turn), from, board.occupied()) & board.side(!position.turn) {
                if king_survives(position, from.bit() | blast(board, to)) {
                    targets |= to.bit();
                }
            }
        }
        targets
    }

    #[inline(always)]
    fn allows_en_passant(self, position: &Position<impl Rules>, from: Square, target: Square) -> bool {
        king_survives(position, from.bit() | blast(&position.board, target) | target.bit().forward(!position.turn))
    }

    fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error> {
        let (board, mover) = (&attempt.position.board, attempt.mover());
        match board.king(attempt.position.turn) {
            Some(king) if king == played.from && played.captured.is_some() => {
                Err(attempt.refuse(Cause::KingCannotCapture, Message::KingCannotCapture { king: mover }))
            }
            Some(king) if self.blast(board, played).contains(king) => {
                let message = Message::ExplodesOwnKing { mover, to: played.to, king: board.placed(king) };
                Err(attempt.refuse(Cause::ExplodesOwnKing, message).on(board, [king]))
            }
            _ => attempt.king_safety(played),
        }
    }

    #[inline(always)]
    fn blast(self, board: &Board, played: Move) -> Bitboard {
        if played.captured.is_some() { blast(board, played.to) & !played.from.bit() } else { Bitboard::EMPTY }
    }

    #[inline(always)]
    fn ending(self, position: &Position<impl Rules>) -> Option<Ending> {
        let loser = Color::ALL.into_iter().find(|&side| position.board.king(side).is_none())?;
        Some(Ending::KingExploded { winner: !loser })
    }

    /// An explosion may open any line, and a king that steps away from the other may leave it in check.
    #[inline(always)]
    fn telling_targets(self, position: &Position<impl Rules>) -> [Bitboard; 6] {
        let board = &position.board;
        let mut targets = [board.side(!position.turn); 6];
        if (self.sanctuary(board, position.turn) & board.all(Piece::King)).any() {
            targets[Piece::King as usize] = Bitboard::FULL;
        }
        targets
    }

    fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool {
        let board = &position.board;
        let [ours, theirs] = [side, !side].map(|side| board.side(side) & !board.all(Piece::King));
        if ours.is_empty() || position.has_only_blocked_pawns_beside(Piece::King) {
            false
        } else if theirs.any() {
            // Any piece can be taken next to its own king, except by a bishop of the other colour.
            ours | theirs != board.all(Piece::Bishop) || ours.shares_a_colour_with(theirs)
        } else {
            // A bare king has to be mated, and the other king cannot help.
            let can_queen = (board.all(Piece::Queen) | board.all(Piece::Pawn)).any();
            can_queen || ours.len() > if ours == board.all(Piece::Knight) { 2 } else { 1 }
        }
    }
}

/// The square of a capture, and the pieces around it that are not pawns.
#[inline(always)]
fn blast(board: &Board, centre: Square) -> Bitboard {
    attacks::king(centre) & board.occupied() & !board.all(Piece::Pawn) | centre.bit()
}

/// Whether the mover's king is safe once the pieces on `gone` have left. Blowing up the other king ends all danger.
#[inline(always)]
fn king_survives(position: &Position<impl Rules>, gone: Bitboard) -> bool {
    let (board, us) = (&position.board, position.turn);
    let Some(king) = board.king(us).filter(|&king| !gone.contains(king)) else { return false };
    (board.pieces(!us, Piece::King) & (gone | attacks::king(king))).any()
        || (board.attackers_through(king, !us, board.occupied() & !gone) & !gone).is_empty()
}
