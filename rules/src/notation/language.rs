//! Piece letters around the world (Appendix C.3).

use std::{fmt, str::FromStr};

use crate::{
    Cause, Error, MoveText, Piece,
    text::{Message, quoted},
};

/// Language codes, each with its letters for knight, bishop, rook, queen and king.
static LETTERS: [(&str, [&str; 5]); 34] = [
    ("en", ["N", "B", "R", "Q", "K"]),
    ("af", ["R", "L", "T", "D", "K"]),
    ("bg", ["К", "О", "Т", "Д", "Ц"]),
    ("ca", ["C", "A", "T", "D", "R"]),
    ("cs", ["J", "S", "V", "D", "K"]),
    ("da", ["S", "L", "T", "D", "K"]),
    ("de", ["S", "L", "T", "D", "K"]),
    ("el", ["Ι", "Α", "Π", "Β", "Ρ"]),
    ("es", ["C", "A", "T", "D", "R"]),
    ("et", ["R", "O", "V", "L", "K"]),
    ("fi", ["R", "L", "T", "D", "K"]),
    ("fr", ["C", "F", "T", "D", "R"]),
    ("hr", ["S", "L", "T", "D", "K"]),
    ("hu", ["H", "F", "B", "V", "K"]),
    ("id", ["K", "G", "B", "M", "R"]),
    ("is", ["R", "B", "H", "D", "K"]),
    ("it", ["C", "A", "T", "D", "R"]),
    ("lt", ["Ž", "R", "B", "V", "K"]),
    ("lv", ["Z", "L", "T", "D", "K"]),
    ("nb", ["S", "L", "T", "D", "K"]),
    ("nl", ["P", "L", "T", "D", "K"]),
    ("nn", ["S", "L", "T", "D", "K"]),
    ("no", ["S", "L", "T", "D", "K"]),
    ("pl", ["S", "G", "W", "H", "K"]),
    ("pt", ["C", "B", "T", "D", "R"]),
    ("ro", ["C", "N", "T", "D", "R"]),
    ("ru", ["К", "С", "Л", "Ф", "Кр"]),
    ("sk", ["J", "S", "V", "D", "K"]),
    ("sl", ["S", "L", "T", "D", "K"]),
    ("sr", ["S", "L", "T", "D", "K"]),
    ("sv", ["S", "L", "T", "D", "K"]),
    ("tr", ["A", "F", "K", "V", "Ş"]),
    ("uk", ["К", "С", "Т", "Ф", "Кр"]),
    ("vi", ["M", "T", "X", "H", "V"]),
];

/// A set of piece letters. It is parsed from, and displays as, a language code; a region (`pt-BR`) is ignored.
///
/// ```
/// use arbiter_rules::{Language, Position};
///
/// let french: Language = "fr".parse()?;
/// let position: Position = "startpos".parse()?;
/// let knight_move = position.read_move_in("Cf3", french)?.value;
/// assert_eq!(french.localize(position.notate(knight_move).san), "Cf3");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    /// The letters of SAN itself.
    pub const ENGLISH: Self = Self(0);

    /// Every language that is known.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LETTERS.len() as u8).map(Self)
    }

    /// The letter for `piece`; none for a pawn.
    pub fn letter(self, piece: Piece) -> &'static str {
        if piece == Piece::Pawn { "" } else { LETTERS[usize::from(self.0)].1[piece as usize - 1] }
    }

    /// `san` with this language's letters in place of the English ones. A drop keeps its English letter where the
    /// local one would be read as another piece's, as the Hungarian B for a rook would.
    pub fn localize(self, san: MoveText) -> String {
        if let [english, b'@', ..] = *san.as_bytes()
            && Piece::ALL
                .into_iter()
                .any(|piece| piece.letter() == english && matches!(self.letter(piece), "P" | "N" | "B" | "R" | "Q"))
        {
            return san.to_string();
        }
        let mut local = String::with_capacity(12);
        for &byte in san.as_bytes() {
            match Piece::ALL.into_iter().find(|piece| piece.letter() == byte) {
                Some(piece) => local.push_str(self.letter(piece)),
                None => local.push(byte.into()),
            }
        }
        local
    }

    /// The pieces that have a letter, the king first: in Russian its letters begin with the knight's.
    pub(super) fn letters(self) -> impl Iterator<Item = (Piece, &'static str)> {
        Piece::ALL[1..].iter().rev().map(move |&piece| (piece, self.letter(piece)))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self, Error> {
        let code = tag.trim().split(['-', '_']).next().unwrap_or_default();
        Self::all().find(|language| LETTERS[usize::from(language.0)].0.eq_ignore_ascii_case(code)).ok_or_else(|| {
            let known = Self::all().map(|language| language.to_string()).collect();
            Error::new(Cause::UnknownLanguage, Message::UnknownNotationLanguage { text: quoted(tag), known })
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(LETTERS[usize::from(self.0)].0)
    }
}
