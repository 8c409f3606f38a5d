//! Every rule set as one type, so that code for all games is compiled once.

use std::ops::RangeInclusive;

use super::{CastlingStyle, Pockets, RuleSet, Rules, Variant, games::*};
use crate::{
    Bitboard, Board, Cause, Color, Ending, Error, LegalMoves, Move, Piece, Position, Promotion, Square,
    moves::illegal::Attempt, text::Message,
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
    Crazyhouse(Crazyhouse),
    Atomic(Atomic),
    Antichess(Antichess),
    Horde(Horde),
    KingOfTheHill(KingOfTheHill),
    ThreeCheck(ThreeCheck),
    RacingKings(RacingKings),
}

impl AnyRules {
    /// Every game, as it starts.
    pub const ALL: [Self; 10] = [
        Self::Orthodox(Variant::Standard),
        Self::Orthodox(Variant::Chess960),
        Self::Orthodox(Variant::Practice),
        Self::Crazyhouse(Crazyhouse(Pockets::EMPTY)),
        Self::Atomic(Atomic),
        Self::Antichess(Antichess),
        Self::Horde(Horde),
        Self::KingOfTheHill(KingOfTheHill),
        Self::ThreeCheck(ThreeCheck::START),
        Self::RacingKings(RacingKings),
    ];

    /// The game's place in [`ALL`](Self::ALL). Unlike the value itself, it is the same all through a game.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Orthodox(variant) => variant as usize,
            Self::Crazyhouse(_) => 3,
            Self::Atomic(_) => 4,
            Self::Antichess(_) => 5,
            Self::Horde(_) => 6,
            Self::KingOfTheHill(_) => 7,
            Self::ThreeCheck(_) => 8,
            Self::RacingKings(_) => 9,
        }
    }

    /// The same game as it starts: with empty pockets, and no check given.
    pub fn at_start(self) -> Self {
        Self::ALL[self.index()]
    }

    /// The form of orthodox chess that this is, or the refusal of what can be done only for that.
    #[inline]
    pub fn require_orthodox(self) -> Result<Variant, Error> {
        self.orthodox().ok_or_else(|| Error::new(Cause::OrthodoxOnly, Message::OrthodoxOnly))
    }
}

impl Default for AnyRules {
    fn default() -> Self {
        Self::Orthodox(Variant::Standard)
    }
}

macro_rules! wrap {
    ($($name:ident($rules:ty)),*) => {$(
        impl From<$rules> for AnyRules {
            fn from(rules: $rules) -> Self {
                Self::$name(rules)
            }
        }
    )*};
}

wrap!(
    Orthodox(Variant),
    Crazyhouse(Crazyhouse),
    Atomic(Atomic),
    Antichess(Antichess),
    Horde(Horde),
    KingOfTheHill(KingOfTheHill),
    ThreeCheck(ThreeCheck),
    RacingKings(RacingKings)
);

/// Evaluates `$body` with `$rules` as the rule set that `$any` holds.
macro_rules! with_rules {
    ($any:expr, $rules:ident => $body:expr) => {
        match $any {
            AnyRules::Orthodox($rules) => $body,
            AnyRules::Crazyhouse($rules) => $body,
            AnyRules::Atomic($rules) => $body,
            AnyRules::Antichess($rules) => $body,
            AnyRules::Horde($rules) => $body,
            AnyRules::KingOfTheHill($rules) => $body,
            AnyRules::ThreeCheck($rules) => $body,
            AnyRules::RacingKings($rules) => $body,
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
        fn open_squares(self, position: &Position<impl Rules>) -> Bitboard;
        fn targets(self, position: &Position<impl Rules>, piece: Piece, from: Square, usual: Bitboard) -> Bitboard;
        fn allows_en_passant(self, position: &Position<impl Rules>, from: Square, target: Square) -> bool;
        fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error>;
        fn blast(self, board: &Board, played: Move) -> Bitboard;
        fn skips_stuck_side(self) -> bool;
        fn captures_are_final(self) -> bool;
        fn ending(self, position: &Position<impl Rules>) -> Option<Ending>;
        fn telling_targets(self, position: &Position<impl Rules>) -> [Bitboard; 6];
        fn stalemate(self, position: &Position<impl Rules>) -> Ending;
        fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool;
    }

    #[inline]
    fn pockets(&self) -> Option<&Pockets> {
        with_rules!(self, rules => rules.pockets())
    }

    fn set_pockets(&mut self, pockets: Pockets) {
        with_rules!(self, rules => rules.set_pockets(pockets));
    }

    fn set_checks_left(&mut self, checks_left: [u8; 2]) {
        with_rules!(self, rules => rules.set_checks_left(checks_left));
    }

    #[inline]
    fn record(&mut self, board: &Board, mover: Color, played: Move) {
        with_rules!(self, rules => rules.record(board, mover, played));
    }

    fn dead_ending(moves: &LegalMoves<Self>) -> Option<Ending> {
        match moves.position.orthodox() {
            Some(position) => Variant::dead_ending(&position.legal_moves()),
            None => moves.position.neither_side_can_win(),
        }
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
