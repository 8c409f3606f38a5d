//! Orthodox chess: the game of the FIDE Laws, from the usual set-up, a shuffled one, or a lesson board.

use std::ops::RangeInclusive;

use super::{CastlingStyle, Rules};
use crate::{Color, Ending, Language, LegalMoves, Move, Position};

/// A form of orthodox chess. Other games are in [`AnyRules`](crate::AnyRules).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Chess.
    #[default]
    Standard,
    /// The back ranks are shuffled, and castling is written as king takes rook.
    Chess960,
    /// A lesson board. A side may have no king; it is then never in check, and when it has no move the other side
    /// keeps the turn. Lack of material ends nothing.
    Practice,
}

impl Rules for Variant {
    const IS_ORTHODOX: bool = true;

    #[inline(always)]
    fn orthodox(self) -> Option<Variant> {
        Some(self)
    }

    #[inline(always)]
    fn castling(self) -> Option<CastlingStyle> {
        Some(if self == Self::Chess960 { CastlingStyle::Shuffled } else { CastlingStyle::Standard })
    }

    #[inline(always)]
    fn kings(self, _: Color) -> RangeInclusive<u32> {
        u32::from(self != Self::Practice)..=1
    }

    #[inline(always)]
    fn shortcut(position: &Position, text: &str, language: Language) -> Option<Move> {
        position.whole_plain_move(text.as_bytes(), language)
    }

    #[inline(always)]
    fn skips_stuck_side(self) -> bool {
        self == Self::Practice
    }

    fn can_win(self, position: &Position<impl Rules>, side: Color) -> bool {
        self == Self::Practice || position.board.has_mating_material(side)
    }

    #[inline(always)]
    fn dead_ending(moves: &LegalMoves) -> Option<Ending> {
        let by_material = || moves.position.has_insufficient_material();
        moves.is_plainly_dead().then(|| if by_material() { Ending::InsufficientMaterial } else { Ending::DeadPosition })
    }
}
