//! What differs between games. [`Rules`] asks each question, and its defaults give the answers that most games share.

mod any;
pub mod games;
mod orthodox;
mod pockets;

use std::{fmt::Debug, hash::Hash, ops::RangeInclusive};

pub use any::AnyRules;
pub use orthodox::Variant;
pub use pockets::Pockets;

use crate::{
    Bitboard, Board, Color, Ending, Error, Language, LegalMoves, Move, Piece, Position, Promotion, Square, attacks,
    moves::illegal::Attempt,
};

/// The rules of one game, with whatever state that game keeps beside the board.
///
/// A [`Position`] and a [`Game`](crate::Game) are generic over it, and default to [`Variant`], which is orthodox chess.
/// What is true only of that, such as the search for a helpmate, exists only for the default. [`AnyRules`] is for a
/// game that is chosen at run time.
#[allow(private_bounds, reason = "the rule sets are this crate's own")]
pub trait RuleSet: Rules {}

impl<R: Rules> RuleSet for R {}

/// Where king and rook must stand to castle, and how the move is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingStyle {
    /// On the e-file and in the corner. UCI gives the king's two steps.
    Standard,
    /// Anywhere on the back rank. UCI gives king takes rook.
    Shuffled,
    /// Wherever the FEN gives the right, as lichess has it. UCI gives two steps if the squares are the standard ones.
    Either,
}

pub(crate) trait Rules: Copy + Debug + Eq + Hash + Into<AnyRules> + Send + Sync + 'static {
    /// Set where the type alone says that the game is orthodox, so that the other questions are never compiled in.
    const IS_ORTHODOX: bool = false;

    /// The form of orthodox chess that this is, if it is one.
    fn orthodox(self) -> Option<Variant> {
        None
    }

    // The position

    /// How the pieces are set up.
    fn start_board(self) -> Board {
        Board::standard()
    }

    /// How the players castle, if they do.
    fn castling(self) -> Option<CastlingStyle> {
        Some(CastlingStyle::Either)
    }

    /// How many kings a side may have.
    fn kings(self, _side: Color) -> RangeInclusive<u32> {
        1..=1
    }

    /// Refuses a position for a reason that only this game has.
    fn validate(self, _position: &Position<impl Rules>) -> Result<(), Error> {
        Ok(())
    }

    /// The pieces in hand, in a game that has them.
    fn pockets(&self) -> Option<&Pockets> {
        None
    }

    /// Takes the pockets from a FEN.
    fn set_pockets(&mut self, _pockets: Pockets) {}

    /// By side, how many more checks it must give to win, in a game that counts them.
    fn checks_left(self) -> Option<[u8; 2]> {
        None
    }

    /// Takes the checks from a FEN.
    fn set_checks_left(&mut self, _checks_left: [u8; 2]) {}

    // The moves

    /// The squares on which a side's king cannot be checked, whatever attacks them.
    #[inline(always)]
    fn sanctuary(self, _board: &Board, _side: Color) -> Bitboard {
        Bitboard::EMPTY
    }

    /// The squares from which a side's pawns may go two steps.
    #[inline(always)]
    fn double_step_from(self, side: Color) -> Bitboard {
        Bitboard::rank(side.rank(1))
    }

    /// What a pawn may become, in the order that moves are listed.
    #[inline(always)]
    fn promotions(self) -> &'static [Promotion] {
        &Promotion::ALL
    }

    /// The squares on which any move must end, unless it is en passant.
    #[inline(always)]
    fn open_squares(self, _position: &Position<impl Rules>) -> Bitboard {
        Bitboard::FULL
    }

    /// Where the piece on `from` may go, given the `usual` targets, which take account of checks and pins.
    #[inline(always)]
    fn targets(self, _position: &Position<impl Rules>, _piece: Piece, _from: Square, usual: Bitboard) -> Bitboard {
        usual
    }

    /// Whether the pawn on `from` may capture en passant on `target`, as far as its king is concerned.
    #[inline(always)]
    fn allows_en_passant(self, position: &Position<impl Rules>, from: Square, target: Square) -> bool {
        position.en_passant_keeps_king_safe(from, target)
    }

    /// Why a move is illegal, although its piece moves like that and its way is clear.
    fn judge(self, attempt: &Attempt<impl Rules>, played: Move) -> Result<(), Error> {
        attempt.king_safety(played)
    }

    /// The move that `text` stands for, if it can be read without working out every pin.
    #[inline(always)]
    fn shortcut(_position: &Position<Self>, _text: &str, _language: Language) -> Option<Move> {
        None
    }

    // What a move does

    /// The squares that `played` clears besides the one that it leaves. `board` is as before the move or as after it.
    #[inline(always)]
    fn blast(self, _board: &Board, _played: Move) -> Bitboard {
        Bitboard::EMPTY
    }

    /// Brings this game's own state up to date, once `mover` has `played` on `board`.
    #[inline(always)]
    fn record(&mut self, _board: &Board, _mover: Color, _played: Move) {}

    /// Whether a side with no king and no move is passed over.
    #[inline(always)]
    fn skips_stuck_side(self) -> bool {
        false
    }

    /// Whether no position can return after a capture or a pawn move. If one can, the fifty-move rule does not apply.
    #[inline(always)]
    fn captures_are_final(self) -> bool {
        true
    }

    // The end

    /// The ending that this game has beside the orthodox ones, if the position shows it. No move is legal after it.
    #[inline(always)]
    fn ending(self, _position: &Position<impl Rules>) -> Option<Ending> {
        None
    }

    /// By piece, the targets with which it might end the game other than by a check, or give a check that orthodox
    /// chess would not. Too many only cost time.
    #[inline(always)]
    fn telling_targets(self, _position: &Position<impl Rules>) -> [Bitboard; 6] {
        [Bitboard::EMPTY; 6]
    }

    /// The ending, were the side to move not in check and without a move.
    #[inline(always)]
    fn stalemate(self, _position: &Position<impl Rules>) -> Ending {
        Ending::Stalemate
    }

    /// Whether `side` has the material to win. If not, the opponent's fallen flag is a draw.
    fn can_win(self, _position: &Position<impl Rules>, _side: Color) -> bool {
        true
    }

    /// The draw, if neither side can ever win.
    fn dead_ending(moves: &LegalMoves<Self>) -> Option<Ending> {
        moves.position.neither_side_can_win()
    }
}

impl<R: RuleSet> Position<R> {
    /// Whether `side` has the pieces to win this game. If not, the opponent's fallen flag is a draw.
    pub fn can_win(&self, side: Color) -> bool {
        self.rules.can_win(self, side)
    }

    fn neither_side_can_win(&self) -> Option<Ending> {
        (!Color::ALL.into_iter().any(|side| self.can_win(side))).then_some(Ending::NoWinPossible)
    }

    /// Whether every piece is a `kind`, or a pawn that another pawn stops and that has no pawn to take.
    fn has_only_blocked_pawns_beside(&self, kind: Piece) -> bool {
        let pawns = self.board.all(Piece::Pawn);
        let is_blocked = |side| {
            let ours = self.board.pieces(side, Piece::Pawn);
            (ours.forward(side) & !pawns).is_empty() && (attacks::pawns(side, ours) & pawns & !ours).is_empty()
        };
        self.board.occupied() == pawns | self.board.all(kind)
            && self.en_passant.is_none()
            && Color::ALL.into_iter().all(is_blocked)
    }
}
