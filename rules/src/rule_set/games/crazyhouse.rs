use crate::{Board, Color, Move, Piece, Pockets, Square, moves::Kind, rule_set::Rules};

/// A captured piece changes sides, and its new owner may drop it on an empty square in place of a move.
///
/// ```
/// use arbiter_rules::{Position, games::Crazyhouse};
///
/// let position = Position::read_fen("7k/6pp/8/8/8/8/8/K7[R] w - - 0 1", Crazyhouse::default())?.value;
/// assert_eq!(position.notate(position.read_move("R@a8")?).san.as_str(), "R@a8#");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Crazyhouse(pub(in crate::rule_set) Pockets);

impl Rules for Crazyhouse {
    #[inline(always)]
    fn pockets(&self) -> Option<&Pockets> {
        Some(&self.0)
    }

    fn set_pockets(&mut self, pockets: Pockets) {
        self.0 = pockets;
    }

    #[inline(always)]
    fn record(&mut self, _: &Board, mover: Color, played: Move) {
        let Pockets { counts, promoted } = &mut self.0;
        let pocket = &mut counts[mover as usize];
        if played.kind == Kind::Drop {
            pocket[played.piece as usize] -= 1;
        }
        if let Some(captured) = played.captured {
            let was_a_pawn = promoted.contains(played.to);
            pocket[if was_a_pawn { Piece::Pawn } else { captured } as usize] += 1;
        }
        let arrives_promoted = promoted.contains(played.from) || played.promotion().is_some();
        // Castling in a shuffled set-up names the rook's square, but a rook that may castle was never a pawn.
        *promoted &= !(played.from.bit() | played.to.bit());
        *promoted |= arrives_promoted.then_some(played.to).map(Square::bit).unwrap_or_default();
    }

    #[inline(always)]
    fn captures_are_final(self) -> bool {
        false
    }
}
