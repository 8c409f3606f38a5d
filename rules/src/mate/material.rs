//! What the material alone says about mate.

use crate::{Bitboard, Board, Color, Piece};

impl Board {
    /// Whether `winner`'s material could mate the other side's, were the pieces free to stand anywhere.
    ///
    /// The loser's pieces count too, as they can hem in their own king.
    ///
    /// ```
    /// use arbiter_rules::{Board, Color};
    ///
    /// let knight_and_pawn: Board = "8/8/8/8/3n4/8/P7/K1k5".parse()?;
    /// assert!(knight_and_pawn.has_mating_material(Color::Black));
    /// let knight_and_queen: Board = "8/8/8/8/3n4/8/Q7/K1k5".parse()?;
    /// assert!(!knight_and_queen.has_mating_material(Color::Black));
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    #[inline(always)]
    pub fn has_mating_material(&self, winner: Color) -> bool {
        let (knights, bishops) = (self.all(Piece::Knight), self.all(Piece::Bishop));
        let force = self.side(winner) & !self.all(Piece::King);
        if (force & !(knights | bishops)).any() {
            true
        } else if (force & knights).any() {
            // A queen that hems in her king can always take the knight.
            force.several() || (self.side(!winner) & !(self.all(Piece::King) | self.all(Piece::Queen))).any()
        } else {
            // A rook or queen that hems in its king can always block the check.
            let both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            force.any() && (both_colours || (knights | self.all(Piece::Pawn)).any())
        }
    }
}
