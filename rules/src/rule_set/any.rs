//! Every rule set as one type, so that code for all games is compiled once.

use std::ops::RangeInclusive;

use super::{CastlingStyle, Pockets, RuleSet, Rules, Variant};
use crate::{
    Bitboard, Board, Color, Ending, Error, LegalMoves, Move, Piece, Position, Promotion, Square,
    moves::illegal::Attempt,
};

/// Any game's rules, chosen at run time. It gives the same answers as the rule set that it holds, a little more slowly.
///
/// ```
/// use arbiter_rules::{AnyRules, Position, Variant};
///
/// let position = Position::start(AnyRules::Orthodox(Variant::Standard));
/// assert_eq!(position.legal_moves().count(), 20);
/// assert_eq!(position.orthodox(), Some(Position::start(Variant::Standard)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum AnyRules {
    Orthodox(Variant),
}

impl Default for AnyRules {
    fn default() -> Self {
        Self::Orthodox(Variant::Standard)
    }
}

impl From<Variant> for AnyRules {
    fn from(variant: Variant) -> Self {
        Self::Orthodox(variant)
    }
}

/// Evaluates `$body` with `$rules` as the rule set that `$any` holds.
macro_rules! with_rules {
    ($any:expr, $rules:ident => $body:expr) => {
        match $any {
            AnyRules::Orthodox($rules) => $body,
        }
    };
}

macro_rules! forward {
    ($(fn $name:ident(self $(, $argument:ident: $kind:ty)*) -> $answer:ty;)*) => {$(
        #[inline]
        fn $name(self $(, $argument: $kind)*) -> $answer {
            with_rules!(self, rules => rules.$name($($argument),*))
        }
    )*};
}

impl Rules for AnyRules {
    forward! {
        fn orthodox(self) -> Option<Variant>;
        fn start_board(self) -> Board;
        fn castling(self) -> Option<CastlingStyle>;
        fn kings(self, side: Color) -> RangeInclusive<u32>;
        fn validate(self, position: &Position<impl Rules>) -> Result<(), Error>;
        fn checks_left(self) -> Option<[u8; 2]>;
        fn sanctuary(self, board: &Board, side: Color) -> Bitboard;
        fn double_step_from(self, side: Color) -> Bitboard;
        fn promotions(self) -> &'static [Promotion];
        fn open_squares(self, moves: &LegalMoves<impl Rules>) -> Bitboard;
        fn targets(self, position: &Position<impl Rules>, piece: Piece, from: Square, usual: Bitboard) -> Bitboard;
        fn allows_en_passant(self, position: &Position<impl Rules>, from: Square, target: Square) -> bool;
        fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error>;
        fn blast(self, board: &Board, played: Move) -> Bitboard;
        fn skips_stuck_side(self) -> bool;
        fn captures_are_final(self) -> bool;
        fn ending(self, position: &Position<impl Rules>) -> Option<Ending>;
        fn telling_targets(self, position: &Position<impl Rules>, piece: Piece, from: Square) -> Bitboard;
        fn stalemate(self, position: &Position<impl Rules>) -> Ending;
        fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool;
    }

    #[inline]
    fn pockets(&self) -> Option<&Pockets> {
        with_rules!(self, rules => rules.pockets())
    }

    #[inline]
    fn record(&mut self, board: &Board, mover: Color, played: Move) {
        with_rules!(self, rules => rules.record(board, mover, played));
    }

    fn dead_ending(moves: &LegalMoves<Self>) -> Option<Ending> {
        Variant::dead_ending(&moves.position.orthodox()?.legal_moves())
    }
}

impl<R: RuleSet> Position<R> {
    /// The same position, in the type that holds any game.
    pub fn into_any(self) -> Position<AnyRules> {
        self.under(self.rules.into())
    }

    /// The same position in the type of orthodox chess, if that is its game.
    #[inline(always)]
    pub fn orthodox(&self) -> Option<Position> {
        self.rules.orthodox().map(|variant| self.under(variant))
    }

    #[inline(always)]
    fn under<S>(&self, rules: S) -> Position<S> {
        let Self { board, castling_rooks, halfmove_clock, fullmove_number, en_passant, turn, .. } = *self;
        Position { board, castling_rooks, halfmove_clock, fullmove_number, en_passant, turn, rules }
    }
}
