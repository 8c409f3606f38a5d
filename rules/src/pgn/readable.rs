//! The two kinds of game for which the reader is compiled: orthodox chess with its shortcut, and all the rest.

use crate::{AnyRules, Language, Move, Position, RuleSet, Variant};

pub(super) trait Readable: RuleSet {
    /// The plain move that `text` begins with, if the game has a shortcut to it: the move, the length of its text,
    /// and whether it gives check.
    fn plain_move(
        position: &Position<Self>,
        text: &[u8],
        language: Language,
        maybe_in_check: bool,
    ) -> Option<(Move, usize, bool)>;

    /// `position` in this type, which it had before.
    fn restore(position: Position<AnyRules>) -> Option<Position<Self>>;
}

impl Readable for Variant {
    #[inline(always)]
    fn plain_move(
        position: &Position,
        text: &[u8],
        language: Language,
        maybe_in_check: bool,
    ) -> Option<(Move, usize, bool)> {
        position.plain_move(text, language, maybe_in_check).map(|plain| (plain.played, plain.length, plain.gives_check))
    }

    fn restore(position: Position<AnyRules>) -> Option<Position> {
        position.orthodox()
    }
}

impl Readable for AnyRules {
    fn plain_move(_: &Position<Self>, _: &[u8], _: Language, _: bool) -> Option<(Move, usize, bool)> {
        None
    }

    fn restore(position: Position<AnyRules>) -> Option<Position<Self>> {
        Some(position)
    }
}
