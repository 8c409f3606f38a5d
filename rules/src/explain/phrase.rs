//! Sentences as tuples of phrases, each appended in place. One answer has dozens, too many to give each a `String`.

use std::fmt::Write;

use crate::{Bitboard, Board, Color, Move, Piece, Square, Wing};

/// A part of a sentence about a board. A tuple says its parts in order, and `None` says nothing.
pub(super) trait Phrase {
    fn write(self, board: &Board, out: &mut String);
}

impl Phrase for &str {
    #[inline]
    fn write(self, _: &Board, out: &mut String) {
        out.push_str(self);
    }
}

impl Phrase for Square {
    fn write(self, _: &Board, out: &mut String) {
        self.ascii().into_iter().for_each(|byte| out.push(byte.into()));
    }
}

impl<P: Phrase> Phrase for Option<P> {
    #[inline]
    fn write(self, board: &Board, out: &mut String) {
        if let Some(phrase) = self {
            phrase.write(board, out);
        }
    }
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl Phrase for $kind {
            fn write(self, _: &Board, out: &mut String) {
                write!(out, "{self}").expect("a String takes any text");
            }
        }
    )*};
}

as_displayed!(Color, Piece, Wing, u32);

macro_rules! in_order {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Phrase, $($rest: Phrase),*> Phrase for ($first, $($rest),*) {
            #[inline]
            #[allow(non_snake_case)]
            fn write(self, board: &Board, out: &mut String) {
                let ($first, $($rest),*) = self;
                $first.write(board, out);
                $($rest.write(board, out);)*
            }
        }
        in_order!($($rest)*);
    };
}

in_order!(A B C D E F G H I J);

/// "the knight on c6", or just "c6" where the square is empty.
#[derive(Clone, Copy)]
pub(super) struct The(pub Square);

impl Phrase for The {
    fn write(self, board: &Board, out: &mut String) {
        (board.piece_at(self.0).map(|piece| ("the ", piece, " on ")), self.0).write(board, out);
    }
}

/// "White's king on e1".
#[derive(Clone, Copy)]
pub(super) struct Owned(pub Square);

impl Phrase for Owned {
    fn write(self, board: &Board, out: &mut String) {
        (board.at(self.0).map(|there| (there.color, "'s ", there.piece, " on ")), self.0).write(board, out);
    }
}

/// "1 point", "3 points".
#[derive(Clone, Copy)]
pub(super) struct Points(pub u32);

impl Phrase for Points {
    fn write(self, board: &Board, out: &mut String) {
        (self.0, if self.0 == 1 { " point" } else { " points" }).write(board, out);
    }
}

/// A move as something that one does: "moving the rook on a1 to a8", "taking the pawn on f7 with the queen on h5".
#[derive(Clone, Copy)]
pub(super) struct Playing(pub Move);

impl Phrase for Playing {
    fn write(self, board: &Board, out: &mut String) {
        let played = self.0;
        match (played.castling(), played.victim()) {
            (Some(castling), _) => ("castling ", castling.wing).write(board, out),
            (_, Some(victim)) => {
                let how = played.en_passant_capture().map(|_| " en passant");
                ("taking ", The(victim), how, " with ", The(played.from)).write(board, out);
            }
            _ => ("moving ", The(played.from), " to ", played.to).write(board, out),
        }
        played.promotion().map(|promotion| (" and making it a ", promotion.piece())).write(board, out);
    }
}

/// "a", "a or b", "a, b or c", given " or ".
pub(super) struct List<I>(pub I, pub &'static str);

impl<I: IntoIterator<Item: Phrase>> Phrase for List<I> {
    fn write(self, board: &Board, out: &mut String) {
        let mut items = self.0.into_iter().peekable();
        items.next().write(board, out);
        while let Some(item) = items.next() {
            (if items.peek().is_some() { ", " } else { self.1 }, item).write(board, out);
        }
    }
}

/// "the knight on c6 and the rook on e1".
pub(super) fn all(pieces: Bitboard) -> impl Phrase {
    List(pieces.into_iter().map(The), " and ")
}
