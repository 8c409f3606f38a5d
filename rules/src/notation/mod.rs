//! FEN, UCI and SAN, both ways. Notation is text until a position turns it into a move.

mod fen;
mod language;
mod read_move;
mod repair;
mod shortcut;
mod write_move;
mod written;

pub use fen::{Fen, FenPart, FenReport, MAX_FEN_BYTES};
pub use language::Language;
pub use read_move::MAX_MOVE_BYTES;
pub use repair::{Reading, Repair, Repairs};
pub(crate) use write_move::Checks;
pub use write_move::{Check, MoveText, NotatedMove};

/// The hyphen, and what word processors put in its place.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}')
}

/// White space, and the invisible characters that come along with pasted text.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}
