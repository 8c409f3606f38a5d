//! A diagram in words, for those who cannot see it.

use super::{Arrow, Diagram, Mark, Reach, Route};
use crate::{Board, Color, Ending, Piece, Pockets, Text, text::Message};

pub(super) fn describe(diagram: &Diagram) -> Text {
    let board = &diagram.board;
    let pen = |ink| Text::from(diagram.theme.pen(ink).name);
    let mut sentences = Vec::new();
    if board.occupied().is_empty() {
        sentences.push(Message::BoardIsEmpty);
    } else {
        sentences.extend(Color::ALL.map(|side| army(board, side)));
    }
    if let Some(pockets) = &diagram.pockets {
        sentences.extend(Color::ALL.map(|side| pocket(pockets, side)));
    }
    if let Some(left) = diagram.checks_left {
        sentences.extend(Color::ALL.map(|side| Message::ChecksLeft { side, count: left[side as usize].into() }));
    }
    sentences.extend(diagram.ending.map(Ending::message).or(diagram.turn.map(|side| Message::ToMove { side })));
    sentences.extend((diagram.orientation == Color::Black).then_some(Message::BlackAtTheBottom));
    sentences.extend(diagram.last_move.map(|Route { from, to }| {
        if from == to { Message::LastMoveWasDrop { to } } else { Message::LastMoveWas { from, to } }
    }));
    sentences.extend(diagram.checked_kings().into_iter().map(|king| Message::KingIsLit { king: board.placed(king) }));
    sentences.extend(diagram.reach.map(|Reach { from, quiet, captures }| match board.at(from) {
        Some(_) => Message::Reach { piece: board.placed(from), quiet, captures },
        None => Message::ReachOfEmptySquare { square: from },
    }));
    for &Mark { square, ink } in &diagram.marks {
        sentences.push(Message::Ring { pen: pen(ink), square });
    }
    for &Arrow { route: Route { from, to }, ink } in &diagram.arrows {
        sentences.push(Message::Arrow { pen: pen(ink), from, to });
    }
    sentences.into_iter().collect()
}

/// "White: king on e1; rooks on a1 and h1."
fn army(board: &Board, side: Color) -> Message {
    let groups: Vec<Text> = (Piece::ALL.into_iter().rev())
        .map(|kind| (kind, board.pieces(side, kind)))
        .filter(|(_, squares)| squares.any())
        .map(|(kind, squares)| Message::PiecesOfAKind { kind, squares }.into())
        .collect();
    if groups.is_empty() { Message::ArmyIsEmpty { side } } else { Message::Army { side, groups } }
}

/// "White has 1 queen and 2 pawns in the pocket."
fn pocket(pockets: &Pockets, side: Color) -> Message {
    let held = pockets.of(side).rev().map(|(kind, count)| Message::SoManyPieces { kind, count: count.into() }.into());
    let groups: Vec<Text> = held.collect();
    if groups.is_empty() { Message::PocketIsEmpty { side } } else { Message::Pocket { side, groups } }
}
