//! The names of openings. They are lichess's (<https://github.com/lichess-org/chess-openings>, CC0), which the crate
//! `esca` carries.

use crate::{AnyRules, Color, Position, RuleSet, Variant};

/// No named position has fewer pieces, so the rest of a game costs no look-up. A test holds this to the list.
const FEWEST_PIECES: u32 = 22;

/// A position that has a name.
///
/// ```
/// use arbiter_rules::{Opening, Position};
///
/// let position: Position = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2".parse()?;
/// assert_eq!(Opening::of(&position), Some(Opening { eco: "B20", name: "Sicilian Defense", ply: 2 }));
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings.
    pub eco: &'static str,
    /// In English, as "Family: Variation, Subvariation".
    pub name: &'static str,
    /// How many plies of the game went before it, going by the move number.
    pub ply: u32,
}

impl Opening {
    /// The name of `position` itself, however it was reached. There is none in atomic, antichess, horde and racing
    /// kings, where the same moves mean something else. The list is indexed on first use, and is empty without the
    /// feature `openings`.
    pub fn of<R: RuleSet>(position: &Position<R>) -> Option<Self> {
        use AnyRules::*;
        let has_names = matches!(position.rules.into(), Orthodox(_) | Crazyhouse(_) | KingOfTheHill(_) | ThreeCheck(_));
        let (board, pieces) = (position.board, position.board.occupied().len());
        if !has_names || pieces < FEWEST_PIECES {
            return None;
        }
        // Pockets and counts of checks are no part of a name.
        let Position { castling_rooks, en_passant, turn, .. } = *position;
        let (halfmove_clock, fullmove_number, rules) = (0, 1, Variant::Standard);
        let standard = Position { board, castling_rooks, halfmove_clock, fullmove_number, en_passant, turn, rules };
        let (eco, name) = look_up(&standard)?;
        let ply = (position.fullmove_number - 1).saturating_mul(2).saturating_add(u32::from(turn == Color::Black));
        Some(Self { eco, name, ply })
    }
}

#[cfg(feature = "openings")]
fn look_up(position: &Position) -> Option<(&'static str, &'static str)> {
    let named = esca::openings::lookup(&esca::Position::from_fen(position.fen().as_str()).ok()?)?;
    Some((named.eco, named.name))
}

#[cfg(not(feature = "openings"))]
fn look_up(_: &Position) -> Option<(&'static str, &'static str)> {
    None
}
