//! What a sentence speaks of.

use super::Text;
use crate::{Bitboard, Board, Color, ColoredPiece, Move, Piece, Square, Wing};

/// A piece where it stands: "the knight on c6". Of an empty square, a sentence gives only the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub square: Square,
    pub piece: Option<ColoredPiece>,
}

impl Board {
    /// The piece on `square`, for a sentence.
    pub(crate) fn placed(&self, square: Square) -> PlacedPiece {
        PlacedPiece { square, piece: self.at(square) }
    }

    /// The pieces on `squares`, for a sentence.
    pub(crate) fn all_placed(&self, squares: impl IntoIterator<Item = Square>) -> Vec<PlacedPiece> {
        squares.into_iter().map(|square| self.placed(square)).collect()
    }
}

/// A move and who makes it, for a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedMove {
    pub side: Color,
    pub played: Move,
}

/// An argument of a message, or a part of one.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// A part that is not there, such as the victim of a quiet move.
    None,
    Side(Color),
    Kind(Piece),
    Piece(PlacedPiece),
    Move(PlayedMove),
    Wing(Wing),
    Square(Square),
    Number(u64),
    Verbatim(&'a str),
    Text(&'a Text),
    List(&'a dyn List),
}

/// What a term may ask of the value that it is applied to. `build/types.rs` has the names in Fluent.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a language asks only for the parts that it needs")]
pub(super) enum Part {
    Side,
    Kind,
    Square,
    File,
    Rank,
    Number,
    Wing,
    Move,
    Mover,
    Victim,
    To,
    Promotion,
}

impl Value<'_> {
    pub fn part(self, part: Part) -> Self {
        match (self, part) {
            (Self::Side(_), Part::Side)
            | (Self::Kind(_), Part::Kind)
            | (Self::Square(_), Part::Square)
            | (Self::Number(_), Part::Number)
            | (Self::Wing(_), Part::Wing)
            | (Self::Move(_), Part::Move) => self,
            (Self::Piece(PlacedPiece { piece: Some(piece), .. }), Part::Side) => Self::Side(piece.color),
            (Self::Piece(PlacedPiece { piece: Some(piece), .. }), Part::Kind) => Self::Kind(piece.piece),
            (Self::Piece(placed), _) => Self::Square(placed.square).part(part),
            (Self::Square(square), Part::File) => Self::Verbatim(&"abcdefgh"[square.file().into()..][..1]),
            (Self::Square(square), Part::Rank) => Self::Number(u64::from(square.rank()) + 1),
            (Self::Move(played), _) => played.part(part).unwrap_or(Self::None),
            _ => Self::None,
        }
    }

    /// The number by which a selector tells this value apart, if it is a number or a list.
    pub fn count(self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(number),
            Self::List(list) => Some(list.len() as u64),
            _ => None,
        }
    }
}

impl<'a> Value<'a> {
    /// The name by which a selector tells any other value apart.
    pub fn key(self) -> &'a str {
        match self {
            Self::Side(side) => side.adjective(),
            Self::Kind(piece) | Self::Piece(PlacedPiece { piece: Some(ColoredPiece { piece, .. }), .. }) => {
                piece.into()
            }
            Self::Wing(wing) => wing.name(),
            Self::Square(square) if square.is_light() => "light",
            Self::Square(_) => "dark",
            Self::Move(PlayedMove { played, .. }) if played.origin().is_none() => "drop",
            Self::Move(PlayedMove { played, .. }) if played.castling().is_some() => "castling",
            Self::Move(PlayedMove { played, .. }) if played.en_passant_capture().is_some() => "en-passant",
            Self::Move(PlayedMove { played, .. }) if played.captured().is_some() => "capture",
            Self::Move(_) => "move",
            Self::Verbatim(text) => text,
            _ => "none",
        }
    }
}

impl PlayedMove {
    fn part(self, part: Part) -> Option<Value<'static>> {
        let Self { side, played } = self;
        let placed = |square, piece: Piece, side| Value::Piece(PlacedPiece { square, piece: Some(piece.of(side)) });
        Some(match part {
            Part::Side => Value::Side(side),
            Part::Kind => Value::Kind(played.piece()),
            Part::Wing => Value::Wing(played.castling()?.wing),
            Part::Mover => placed(played.from, played.piece(), side),
            Part::Victim => placed(played.en_passant_capture().unwrap_or(played.to()), played.captured()?, !side),
            Part::To => Value::Square(played.castling().map_or(played.to(), |castling| castling.king_to)),
            Part::Promotion => Value::Kind(played.promotion()?.piece()),
            _ => return None,
        })
    }
}

/// The Rust type of an argument.
pub(super) trait Argument {
    fn value(&self) -> Value<'_>;
}

macro_rules! arguments {
    ($($kind:ty: |$argument:ident| $value:expr,)*) => {$(
        impl Argument for $kind {
            fn value(&self) -> Value<'_> {
                let $argument = self;
                $value
            }
        }
    )*};
}

arguments! {
    Color: |side| Value::Side(*side),
    Piece: |kind| Value::Kind(*kind),
    PlacedPiece: |piece| Value::Piece(*piece),
    PlayedMove: |played| Value::Move(*played),
    Wing: |wing| Value::Wing(*wing),
    Square: |square| Value::Square(*square),
    u32: |number| Value::Number((*number).into()),
    usize: |size| Value::Number(*size as u64),
    bool: |flag| Value::Verbatim(if *flag { "yes" } else { "no" }),
    String: |text| Value::Verbatim(text),
    Text: |text| Value::Text(text),
    Bitboard: |squares| Value::List(squares),
}

impl<T: Argument> Argument for Vec<T> {
    fn value(&self) -> Value<'_> {
        Value::List(self)
    }
}

pub(super) trait List {
    fn len(&self) -> usize;
    fn item(&self, index: usize) -> Value<'_>;
}

impl<T: Argument> List for Vec<T> {
    fn len(&self) -> usize {
        self.len()
    }

    fn item(&self, index: usize) -> Value<'_> {
        self[index].value()
    }
}

impl List for Bitboard {
    fn len(&self) -> usize {
        Bitboard::len(*self) as usize
    }

    fn item(&self, index: usize) -> Value<'_> {
        self.into_iter().nth(index).map_or(Value::None, Value::Square)
    }
}
