use crate::{Bitboard, Color, Ending, Piece, Position, rule_set::Rules};

/// A king that reaches one of the four centre squares wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KingOfTheHill;

/// d4, e4, d5 and e5.
const HILL: Bitboard = Bitboard(0x18_1800_0000);

impl Rules for KingOfTheHill {
    #[inline(always)]
    fn ending(self, position: &Position<impl Rules>) -> Option<Ending> {
        let winner = Color::ALL.into_iter().find(|&side| (position.board.pieces(side, Piece::King) & HILL).any())?;
        Some(Ending::KingOfTheHill { winner })
    }

    #[inline(always)]
    fn telling_targets(self, _: &Position<impl Rules>) -> [Bitboard; 6] {
        Piece::ALL.map(|piece| if piece == Piece::King { HILL } else { Bitboard::EMPTY })
    }
}
