//! A move for those who do not read piece letters.

use crate::{
    Check, Color, MoveText, NotatedMove, Text,
    text::{Message, PlayedMove},
};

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

/// The move of `side` for a screen reader.
pub(super) fn words(side: Color, notated: NotatedMove) -> Text {
    let (played, check, mate) = (notated.played, notated.check.is_some(), notated.check == Some(Check::Mate));
    Text::from(match played.castling() {
        Some(to) => Message::SpokenCastling { side, wing: to.wing, king: to.king_to, rook: to.rook_to, check, mate },
        None => Message::SpokenMove { played: PlayedMove { side, played }, check, mate },
    })
}
