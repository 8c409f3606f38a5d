//! The quick test for dead positions (5.2.2), which every state of every game goes through.

use super::{
    reach::{Assumptions, Reach},
    steps::ahead,
};
use crate::{Bitboard, Board, Color, LegalMoves, Piece, Position, Variant};

/// The most positions that one test looks at.
const MAX_POSITIONS: u32 = 48;
/// A line counts as forced while the player has no more moves than this.
const MAX_CHOICES: u32 = 2;

impl Position {
    /// Whether a quick look proves that neither side can ever mate: for lack of material, behind locked pawns, or
    /// because forced moves lead to one of those or to stalemate.
    ///
    /// `true` is always right. `false` proves nothing; [`find_mate`](Self::find_mate) searches in full.
    /// No practice board is dead.
    ///
    /// ```
    /// let wall: arbiter_rules::Position = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1".parse()?;
    /// assert!(wall.is_plainly_dead());
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn is_plainly_dead(&self) -> bool {
        self.legal_moves().is_plainly_dead()
    }
}

impl LegalMoves<'_> {
    /// [`Position::is_plainly_dead`], for a caller that has the moves already.
    #[inline(always)]
    pub(crate) fn is_plainly_dead(&self) -> bool {
        let position = self.position;
        let suspect = may_be_forced(self) || may_be_locked(&position.board) || position.has_insufficient_material();
        suspect && position.rules != Variant::Practice && dies(self, &mut { MAX_POSITIONS })
    }
}

#[inline(never)]
fn dies(moves: &LegalMoves, positions_left: &mut u32) -> bool {
    let position = moves.position;
    if position.has_insufficient_material() {
        return true;
    }
    let choices = if may_be_forced(moves) { moves.count() } else { u32::MAX };
    if choices == 0 {
        return moves.checkers().is_empty();
    }
    if may_be_locked(&position.board) && is_locked(position) {
        return true;
    }
    if choices > MAX_CHOICES || choices > *positions_left {
        return false;
    }
    *positions_left -= choices;
    let mut all_die = true;
    moves.for_each(|each| all_die = all_die && dies(&position.after_unchecked(each).legal_moves(), positions_left));
    all_die
}

/// A player who is not in check and has a piece besides king and pawns hardly ever runs short of moves.
#[inline(always)]
fn may_be_forced(moves: &LegalMoves) -> bool {
    let board = &moves.position.board;
    let pieces = board.side(moves.position.turn) & !(board.all(Piece::Pawn) | board.all(Piece::King));
    pieces.is_empty() || moves.checkers().any()
}

/// Whether the pawns look like a wall: some stand head to head, and each has something in its way.
#[inline(always)]
fn may_be_locked(board: &Board) -> bool {
    let pawns = board.all(Piece::Pawn);
    let [white, black] = Color::ALL.map(|color| pawns & board.side(color));
    let rammed = white.forward(Color::White) & black;
    // Knights, rooks and queens reach squares of both colours, so it takes more to shut them in.
    let roamers = board.all(Piece::Knight) | board.straight_sliders();
    let all_but_one = Bitboard(rammed.0 & rammed.0.wrapping_sub(1));
    let enough = if roamers.any() { all_but_one.several() } else { rammed.any() };
    let is_held = |color: Color| {
        let held = ahead(!color, pawns) | board.occupied().forward(!color);
        (pawns & board.side(color) & !held).is_empty()
    };
    enough && is_held(Color::White) && is_held(Color::Black)
}

fn is_locked(position: &Position) -> bool {
    Reach::of(position, Assumptions::default())
        .is_some_and(|reach| !Color::ALL.into_iter().any(|side| reach.allows_mate(side)))
}
