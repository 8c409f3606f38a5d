//! A diagram in words, for those who cannot see it.

use super::{Diagram, Reach};
use crate::{
    Bitboard, Board, Color, Piece,
    words::{capital, list, the},
};

pub(super) fn describe(diagram: &Diagram) -> String {
    let board = &diagram.board;
    let mut sentences = Vec::new();
    if board.occupied().is_empty() {
        sentences.push("The board is empty.".into());
    } else {
        sentences.extend(Color::ALL.map(|color| army(board, color)));
    }
    sentences.extend(diagram.turn.map(|side| format!("{side} to move.")));
    if diagram.orientation == Color::Black {
        sentences.push("Black is at the bottom.".into());
    }
    if let Some(route) = diagram.last_move {
        sentences.push(format!("The last move was from {} to {}.", route.from, route.to));
    }
    for king in diagram.checked_kings() {
        sentences.push(capital(format!("{} is in check.", the(board, king))));
    }
    sentences.extend(diagram.reach.map(|reach| moves(board, reach)));
    for mark in &diagram.marks {
        sentences.push(format!("A {} ring marks {}.", diagram.theme.pen(mark.ink).name, mark.square));
    }
    for arrow in &diagram.arrows {
        let name = diagram.theme.pen(arrow.ink).name;
        sentences.push(format!("A {name} arrow points from {} to {}.", arrow.route.from, arrow.route.to));
    }
    sentences.join(" ")
}

/// "White: king on e1; rooks on a1 and h1."
fn army(board: &Board, color: Color) -> String {
    let kinds: Vec<String> = (Piece::ALL.into_iter().rev())
        .map(|piece| (piece, board.pieces(color, piece)))
        .filter(|(_, squares)| squares.any())
        .map(|(piece, squares)| {
            format!("{piece}{} on {}", if squares.several() { "s" } else { "" }, list(squares, "and"))
        })
        .collect();
    if kinds.is_empty() { format!("{color}: no pieces.") } else { format!("{color}: {}.", kinds.join("; ")) }
}

fn moves(board: &Board, Reach { from, quiet, captures }: Reach) -> String {
    if board.at(from).is_none() {
        return format!("There is no piece on {from}.");
    }
    let way = |verb, squares: Bitboard| squares.any().then(|| format!("{verb} {}", list(squares, "or")));
    let ways: Vec<String> = way("move to", quiet).into_iter().chain(way("capture on", captures)).collect();
    let piece = capital(the(board, from));
    if ways.is_empty() { format!("{piece} cannot move now.") } else { format!("{piece} can {}.", ways.join(", or ")) }
}
