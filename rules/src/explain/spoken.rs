//! A move for those who do not read piece letters.

use super::phrase::{Phrase, The};
use crate::{Check, MoveText, NotatedMove, Position};

impl MoveText {
    /// SAN with a figurine for each piece letter. As in books, both sides have the same figurines.
    ///
    /// ```
    /// let position: arbiter_rules::Position = "startpos".parse()?;
    /// assert_eq!(position.notate(position.read_move("Nf3")?).san.with_figurines(), "♘f3");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn with_figurines(self) -> String {
        let figurine = |letter| match letter {
            'K' => '♔',
            'Q' => '♕',
            'R' => '♖',
            'B' => '♗',
            'N' => '♘',
            other => other,
        };
        self.as_str().chars().map(figurine).collect()
    }
}

/// "White knight from f3 takes the pawn on e5, check." It has no symbol that a screen reader would spell out or skip.
pub(super) fn words(position: &Position, notated: NotatedMove) -> String {
    let (board, us, played) = (&position.board, position.turn, notated.played);
    let mut words = String::with_capacity(80);
    let out = &mut words;
    let mover = (us, " ", played.piece, " from ", played.from);
    match (played.castling(), played.victim()) {
        (Some(to), _) => {
            (us, " castles ", to.wing, ", king to ", to.king_to, " and rook to ", to.rook_to).write(board, out)
        }
        (_, Some(victim)) => {
            let lands = played.en_passant_capture().map(|_| (" en passant and lands on ", played.to));
            (mover, " takes ", The(victim), lands).write(board, out);
        }
        _ => (mover, " to ", played.to).write(board, out),
    }
    let check = notated.check.map(|check| if check == Check::Mate { ", checkmate" } else { ", check" });
    (played.promotion().map(|promotion| (" and becomes a ", promotion.piece())), check, ".").write(board, out);
    words
}
