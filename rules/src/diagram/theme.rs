//! The colours of a diagram.

use super::Ink;
use crate::text::Message;

/// The colours of a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Cream and brown.
    #[default]
    Wood,
    /// Cream and green.
    Green,
    /// White and blue.
    Blue,
    /// Black, white and grey. Each [`Ink`] becomes a kind of line.
    Print,
}

/// Colours, and runs of SVG attributes where a theme changes more than a colour.
pub(super) struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    pub frame: &'static str,
    pub labels: &'static str,
    /// The dots and corners of legal moves.
    pub moves: &'static str,
    /// Attributes, by side.
    pub pieces: [&'static str; 2],
    /// Attributes.
    pub last_move: &'static str,
    /// Attributes.
    pub check: &'static str,
}

const WOOD: Palette = Palette {
    light: "#f1e0c0",
    dark: "#bf9468",
    frame: "#4a3628",
    labels: "#f1e0c0",
    moves: "#17603a",
    pieces: [
        r##"fill="#fffdf7" stroke="#26211d" color="#26211d""##,
        r##"fill="#403a38" stroke="#171412" color="#f3ece0""##,
    ],
    last_move: r##"fill="#ffdf3d" opacity=".5""##,
    check: r##"fill="#f0483c" stroke="#b3170f""##,
};

const GREEN: Palette =
    Palette { light: "#f0f0da", dark: "#7ea36f", frame: "#2b4431", labels: "#f0f0da", moves: "#123d26", ..WOOD };

const BLUE: Palette =
    Palette { light: "#e9f0f6", dark: "#84a7c8", frame: "#273c54", labels: "#e9f0f6", moves: "#173a63", ..WOOD };

const PRINT: Palette = Palette {
    light: "#fff",
    dark: "#ccc",
    frame: "#fff",
    labels: "#000",
    moves: "#000",
    pieces: [r##"fill="#fff" stroke="#000" color="#000""##, r##"fill="#222" stroke="#000" color="#fff""##],
    last_move: r##"fill="none" stroke="#000" stroke-width="4" stroke-dasharray="12.5""##,
    check: r##"fill="#fff" stroke="#000""##,
};

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Wood => &WOOD,
            Self::Green => &GREEN,
            Self::Blue => &BLUE,
            Self::Print => &PRINT,
        }
    }

    /// How `ink` looks in this theme.
    pub(super) fn pen(self, ink: Ink) -> Pen {
        let (color, dashes, name) = match (self, ink) {
            (Self::Print, Ink::Green) => ("#000", None, Message::PenBlack),
            (Self::Print, Ink::Red) => ("#000", Some("24 9"), Message::PenDashed),
            (Self::Print, Ink::Blue) => ("#000", Some("8"), Message::PenDotted),
            (Self::Print, Ink::Yellow) => ("#777", None, Message::PenGrey),
            (_, Ink::Green) => ("#13803f", None, Message::PenGreen),
            (_, Ink::Red) => ("#d3261c", None, Message::PenRed),
            (_, Ink::Blue) => ("#1560d0", None, Message::PenBlue),
            (_, Ink::Yellow) => ("#f5a800", None, Message::PenYellow),
        };
        Pen { color, dashes, name }
    }
}

pub(super) struct Pen {
    pub color: &'static str,
    pub dashes: Option<&'static str>,
    /// What a reader would call it: "red", or in print "dashed".
    pub name: Message,
}
