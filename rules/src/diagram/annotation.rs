//! What a teacher draws on a board, and how it is written.

use std::{fmt, str::FromStr};

use strum::VariantArray;

use crate::{
    Cause, Error, Square,
    text::{Message, quoted},
};

/// The colour of a mark or an arrow: one of the four that PGN's `%csl` and `%cal` have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Ink {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Ink {
    fn name(self) -> &'static str {
        self.into()
    }

    /// Reads a colour's name or its first letter.
    fn read(text: &str) -> Result<Self, Error> {
        let spells = |ink: &Self| [ink.name(), &ink.name()[..1]].iter().any(|name| name.eq_ignore_ascii_case(text));
        Self::VARIANTS.iter().copied().find(spells).ok_or_else(|| {
            let known = Self::VARIANTS.iter().map(|ink| ink.name().into()).collect();
            Error::new(Cause::UnknownColor, Message::UnknownInk { text: quoted(text), known })
        })
    }

    /// Takes the colour off `e4:red` or `Re4`.
    fn split(text: &str) -> Result<(&str, Self), Error> {
        let text = text.trim();
        if let Some((squares, name)) = text.split_once(':') {
            return Ok((squares, Self::read(name.trim())?));
        }
        // A square's second character is a digit, so two letters in a row start with a colour.
        Ok(match text.as_bytes() {
            [b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'H' | b'a'..=b'h', b'1'..=b'8', ..] => {
                (&text[1..], Self::read(&text[..1])?)
            }
            _ => (text, Self::default()),
        })
    }
}

/// A ring around a square. It is read from `e4`, `e4:red` or `Re4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Mark {
    pub square: Square,
    pub ink: Ink,
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (square, ink) = Ink::split(text)?;
        Ok(Self { square: square.parse()?, ink })
    }
}

/// The way from one square to another, whether or not a piece could go there. It is read from `g1f3` or `g1-f3`, and
/// from any UCI move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(super) from: Square,
    pub(super) to: Square,
}

impl Route {
    /// The way between two squares, if they differ.
    pub fn new(from: Square, to: Square) -> Option<Self> {
        (from != to).then_some(Self { from, to })
    }
}

impl FromStr for Route {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let square = |file: u8, rank| Square::from_ascii(file.to_ascii_lowercase(), rank);
        if let [b'A'..=b'Z', b'@', file, rank] | [b'@', file, rank] = *text.trim().as_bytes()
            && let Some(to) = square(file, rank)
        {
            return Ok(Self { from: to, to });
        }
        let route = match *text.trim().as_bytes() {
            [a, b, c, d] | [a, b, b'-', c, d] | [a, b, c, d, b'q' | b'r' | b'b' | b'n' | b'Q' | b'R' | b'B' | b'N'] => {
                square(a, b).zip(square(c, d))
            }
            _ => None,
        };
        route.and_then(|(from, to)| Self::new(from, to)).ok_or_else(|| not_two_squares(text))
    }
}

fn not_two_squares(text: &str) -> Error {
    Error::new(Cause::NotTwoSquares, Message::NotTwoSquares { text: quoted(text) })
}

/// An arrow. It is read from `g1f3`, `g1f3:blue` or `Bg1f3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Arrow {
    pub route: Route,
    pub ink: Ink,
}

impl FromStr for Arrow {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (squares, ink) = Ink::split(text)?;
        let Route { from, to } = squares.parse()?;
        Ok(Self { route: Route::new(from, to).ok_or_else(|| not_two_squares(squares))?, ink })
    }
}

/// As `e4:red`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.square, <&str>::from(self.ink))
    }
}

/// As `g1f3`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

/// As `g1f3:blue`.
impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.route, <&str>::from(self.ink))
    }
}
