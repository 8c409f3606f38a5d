use crate::{Board, Color, Ending, Move, Piece, Position, rule_set::Rules};

/// The third check wins. A double check counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThreeCheck {
    /// By the side that must give them.
    checks_left: [u8; 2],
}

impl ThreeCheck {
    /// The checks that win.
    pub const CHECKS: u8 = 3;

    pub(in crate::rule_set) const START: Self = Self { checks_left: [Self::CHECKS; 2] };
}

impl Default for ThreeCheck {
    fn default() -> Self {
        Self::START
    }
}

impl Rules for ThreeCheck {
    #[inline(always)]
    fn checks_left(self) -> Option<[u8; 2]> {
        Some(self.checks_left)
    }

    fn set_checks_left(&mut self, checks_left: [u8; 2]) {
        self.checks_left = checks_left;
    }

    #[inline(always)]
    fn record(&mut self, board: &Board, mover: Color, _: Move) {
        let gives_check = board.king(!mover).is_some_and(|king| board.attackers(king, mover).any());
        let left = &mut self.checks_left[mover as usize];
        *left = left.saturating_sub(gives_check.into());
    }

    #[inline(always)]
    fn ending(self, _: &Position<impl Rules>) -> Option<Ending> {
        let winner = Color::ALL.into_iter().find(|&side| self.checks_left[side as usize] == 0)?;
        Some(Ending::ThreeChecks { winner })
    }

    fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool {
        (position.board.side(side) & !position.board.all(Piece::King)).any()
    }
}
