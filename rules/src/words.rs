//! The phrases that sentences are built from.
#![allow(dead_code)]

use crate::{Board, Square};

/// "the knight on c6", or just "c6" where the square is empty.
pub(crate) fn the(board: &Board, square: Square) -> String {
    match board.piece_at(square) {
        Some(piece) => format!("the {piece} on {square}"),
        None => square.to_string(),
    }
}

/// "the knight on c6 and the rook on e1".
pub(crate) fn the_pieces(board: &Board, squares: impl IntoIterator<Item = Square>) -> String {
    list(squares.into_iter().map(|square| the(board, square)), "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with its first letter as a capital.
pub(crate) fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub(crate) use crate::text::quoted;
