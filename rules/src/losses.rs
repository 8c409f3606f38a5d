//! The pieces that each side has lost, for the tray beside the board.

use crate::{Color, Move, Piece, Position, RuleSet, Variant};

/// The pieces that have been taken or blown up. Each counts as what it was then, so a promoted queen is a queen, and a
/// pawn is not lost by being promoted.
///
/// ```
/// use arbiter_rules::{Color, Losses, Piece, Position};
///
/// let mut position: Position = "startpos".parse()?;
/// let mut losses = Losses::before(&position);
/// for text in ["e4", "d5", "exd5"] {
///     let played = position.read_move(text)?;
///     losses.record(&position, played);
///     position.play(played);
/// }
/// assert_eq!(Vec::from_iter(losses.of(Color::Black)), [Piece::Pawn]);
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    counts: [[u32; 6]; 2],
    is_exact: bool,
}

impl Losses {
    /// What `start` shows to have been lost already: what it lacks of its game's set-up, where each piece too many
    /// accounts for a pawn. In crazyhouse it is what the other side holds. A practice board has no set-up to go by.
    pub fn before<R: RuleSet>(start: &Position<R>) -> Self {
        let mut losses = Self { counts: [[0; 6]; 2], is_exact: true };
        if start.rules.orthodox() == Some(Variant::Practice) {
            return losses;
        }
        let set_up = start.rules.start_board();
        for (side, lost) in Color::ALL.into_iter().zip(&mut losses.counts) {
            let [full, left] =
                [&set_up, &start.board].map(|board| Piece::ALL.map(|kind| board.pieces(side, kind).len()));
            if let Some(pockets) = start.pockets() {
                *lost = Piece::ALL.map(|kind| pockets.count(kind.of(!side)).into());
                // Pieces that have been taken and dropped again leave no trace.
                losses.is_exact &= start.board == set_up && start.fullmove_number == 1;
                continue;
            }
            let promoted: u32 = left.iter().zip(full).skip(1).map(|(left, full)| left.saturating_sub(full)).sum();
            *lost = std::array::from_fn(|kind| full[kind].saturating_sub(left[kind]));
            let pawns = &mut lost[Piece::Pawn as usize];
            *pawns = pawns.saturating_sub(promoted);
            // A missing pawn may have been taken as a pawn, or have replaced a piece that was.
            losses.is_exact &= *pawns == 0;
        }
        losses
    }

    /// Adds what `played`, a move of `position`, takes off the board.
    pub fn record<R: RuleSet>(&mut self, position: &Position<R>, played: Move) {
        let Some(captured) = played.captured else { return };
        let (mover, blast) = (position.turn, position.rules.blast(&position.board, played));
        let around = blast & !(played.from.bit() | played.to.bit());
        let around = around.into_iter().filter_map(|square| position.board.at(square));
        let capturer = blast.any().then_some(played.piece.of(mover));
        for lost in around.chain(capturer).chain([captured.of(!mover)]) {
            self.counts[lost.color as usize][lost.piece as usize] += 1;
        }
    }

    /// What `side` has lost, from the king down to the pawns.
    pub fn of(&self, side: Color) -> impl Iterator<Item = Piece> + use<> {
        let counts = Piece::ALL.into_iter().zip(self.counts[side as usize]);
        counts.rev().flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize))
    }

    /// Whether the first position left no doubt of what had been lost before it.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}
