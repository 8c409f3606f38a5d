//! What pieces are worth.

use super::{FindingCode, Findings};
use crate::{Board, Color, Piece, Position, text::Message};

impl Piece {
    /// What beginners learn that the piece is worth: 1, 3, 3, 5 and 9. A king is never traded, and counts 0.
    pub const fn points(self) -> u32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }
}

impl Board {
    /// What one side's pieces are worth together.
    ///
    /// ```
    /// let board: arbiter_rules::Board = "startpos".parse()?;
    /// assert_eq!(board.points(arbiter_rules::Color::White), 39);
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn points(&self, color: Color) -> u32 {
        Piece::ALL.into_iter().map(|piece| piece.points() * self.pieces(color, piece).len()).sum()
    }
}

pub(super) fn count(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    let (ours, theirs) = (board.points(us), board.points(!us));
    let (leader, more, fewer) = if theirs > ours { (!us, theirs, ours) } else { (us, ours, theirs) };
    let mut finding = findings.add(board, FindingCode::Material, leader);
    finding.points(more - fewer);
    finding.say(if more == 0 {
        Message::NoPointsOnBoard
    } else if more == fewer {
        Message::MaterialIsLevel { points: more }
    } else if board.side(!leader).is_empty() {
        Message::MaterialOfLoneSide { side: leader, points: more }
    } else {
        Message::MaterialLead { side: leader, lead: more - fewer, more, fewer }
    });
}

/// The end of a lesson such as capture-the-pawns. The game itself goes on, as a lone piece may tour the board.
pub(super) fn no_pieces_left(position: &Position, side: Color, findings: &mut Findings) {
    if position.board.side(side).is_empty() {
        findings.add(&position.board, FindingCode::NoPiecesLeft, side).say(Message::NoPiecesLeft { side });
    }
}
