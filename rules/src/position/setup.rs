//! A position that is put together piece by piece, and then validated.

use super::validate;
use crate::{Bitboard, Board, Color, Error, Position, RuleSet, Square};

/// All that a FEN records, with nothing checked yet.
///
/// ```
/// use arbiter_rules::{Cause, Color, Piece, Setup, Variant};
///
/// let mut setup = Setup::default();
/// setup.board.put("e1".parse()?, Piece::King.of(Color::White));
/// setup.board.put("h1".parse()?, Piece::Rook.of(Color::White));
/// assert_eq!(setup.validate(Variant::Standard).unwrap_err()[0].cause, Cause::MissingKing);
///
/// setup.board.put("e8".parse()?, Piece::King.of(Color::Black));
/// setup.castling_rooks = setup.board.all(Piece::Rook);
/// assert_eq!(setup.validate(Variant::Standard).unwrap().to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The rooks that may still castle.
    pub castling_rooks: Bitboard,
    /// The square that a double step has just crossed, whether or not a pawn can capture there.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move in progress. 0 is read as 1.
    pub fullmove_number: u32,
}

/// An empty board, with White to play move 1.
impl Default for Setup {
    fn default() -> Self {
        let (board, castling_rooks, en_passant) = Default::default();
        Self { board, turn: Color::White, castling_rooks, en_passant, halfmove_clock: 0, fullmove_number: 1 }
    }
}

impl Setup {
    /// The position under `rules`, or every reason why it cannot be played.
    pub fn validate<R: RuleSet>(self, rules: R) -> Result<Position<R>, Vec<Error>> {
        let mut problems = Vec::new();
        validate::castling_rights(&self, rules, &mut problems);
        validate::placement(&self.board, rules, &mut problems);
        let position = validate::position(self, rules, &mut problems);
        if problems.is_empty() { Ok(position) } else { Err(problems) }
    }
}

impl<R: RuleSet> Position<R> {
    /// This position as a set-up, to be changed and validated again.
    pub fn setup(&self) -> Setup {
        let Self { board, turn, castling_rooks, en_passant, halfmove_clock, fullmove_number, .. } = *self;
        Setup { board, turn, castling_rooks, en_passant, halfmove_clock, fullmove_number }
    }
}
