//! How a game that is to be written ended: its result and its `Termination` tag, which must agree with the board.

use std::mem::discriminant;

use super::Tag;
use crate::{Ending, Ground, Outcome, Text, text::Message};

/// What someone says of how a game ended.
///
/// ```
/// use arbiter_rules::{Ground, Outcome, pgn::Stated};
///
/// let agreed = Stated { result: None, ending: Some(Ground::Agreement) };
/// assert_eq!(agreed.settle(None), Ok(Outcome::Draw));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    /// The result.
    pub result: Option<Outcome>,
    /// What ended the game. The winner that an [`Ending`] names is passed over: the board shows who it is.
    pub ending: Option<Ground>,
}

/// Why what was [`Stated`] cannot be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The result cannot be true.
    Result(Text),
    /// The ending cannot be true.
    Ending(Text),
    /// The ending leaves the result open, and none is given.
    NoResult(Text),
}

impl Stated {
    /// The result to write: the one stated, else that of the `board`, else the draw that the ending names.
    pub fn settle(self, board: Option<Ending>) -> Result<Outcome, Contradiction> {
        let is_mate_or_stalemate = |ending: Ending| matches!(ending, Ending::Checkmate { .. } | Ending::Stalemate);
        match (board.filter(|&board| is_mate_or_stalemate(board)), self.ending) {
            (Some(board), _) if self.result.is_some_and(|result| result != board.outcome()) => {
                return Err(Contradiction::Result(Message::PgnBoardDeniesResult { board: board.summary() }.into()));
            }
            (Some(board), Some(Ground::Board(stated))) if discriminant(&stated) == discriminant(&board) => {}
            (Some(board), Some(_)) => {
                return Err(Contradiction::Ending(Message::PgnBoardDeniesEnding { board: board.summary() }.into()));
            }
            (None, Some(Ground::Board(stated))) if is_mate_or_stalemate(stated) => {
                return Err(Contradiction::Ending(Message::PgnNoMateOrStalemate.into()));
            }
            _ => {}
        }
        let is_draw = self.ending.is_some_and(|ending| match ending {
            Ground::Board(ending) => ending.outcome() == Outcome::Draw,
            Ground::Agreement => true,
            Ground::Timeout | Ground::Resignation => false,
        });
        match self.result.or(board.map(Ending::outcome)) {
            None | Some(Outcome::Draw) if is_draw => Ok(Outcome::Draw),
            _ if is_draw => Err(Contradiction::Ending(Message::PgnEndingIsADraw.into())),
            None | Some(Outcome::Ongoing) if self.ending.is_some() => {
                Err(Contradiction::NoResult(Message::PgnEndingNeedsResult.into()))
            }
            result => Ok(result.unwrap_or(Outcome::Ongoing)),
        }
    }

    /// Adds the tag for the ending, with a value from section 9.8.1 of the PGN standard.
    pub fn add_termination(self, tags: &mut Vec<Tag>) -> Result<(), Contradiction> {
        let value = match self.ending {
            None => return Ok(()),
            Some(Ground::Timeout) => "time forfeit",
            Some(_) => "normal",
        };
        match tags.iter().find(|tag| tag.is("Termination")) {
            None => tags.push(Tag { name: "Termination", value: value.into() }),
            Some(tag) if tag.value.eq_ignore_ascii_case(value) => {}
            Some(_) => {
                let message = Message::PgnTerminationDiffers { value: format!("{value:?}") };
                return Err(Contradiction::Ending(message.into()));
            }
        }
        Ok(())
    }
}
