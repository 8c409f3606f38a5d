//! The types that a message's arguments may have.

/// The type of a variable in a Fluent file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub name: &'static str,
    pub is_list: bool,
}

/// Each type's name in a Fluent file, its Rust type, and the keys on which a selector may branch.
const TYPES: [(&str, &str, &[&str]); 11] = [
    ("Side", "crate::Color", &["white", "black"]),
    ("Kind", "crate::Piece", KINDS),
    ("Piece", "PlacedPiece", KINDS),
    ("Move", "PlayedMove", &["move", "capture", "en-passant", "castling", "drop"]),
    ("Wing", "crate::Wing", &["kingside", "queenside"]),
    ("Square", "crate::Square", &["light", "dark"]),
    ("Number", "u32", PLURALS),
    ("Size", "usize", PLURALS),
    ("Flag", "bool", &["yes", "no"]),
    ("Verbatim", "String", &[]),
    ("Text", "Text", &[]),
];

const KINDS: &[&str] = &["pawn", "knight", "bishop", "rook", "queen", "king", "none"];
const PLURALS: &[&str] = &["zero", "one", "two", "few", "many"];

/// What a term may ask of the value that it is applied to: the variable, and its type.
const PARTS: [(&str, &str); 12] = [
    ("side", "Side"),
    ("kind", "Kind"),
    ("square", "Square"),
    ("file", "Verbatim"),
    ("rank", "Number"),
    ("number", "Number"),
    ("wing", "Wing"),
    ("move", "Move"),
    ("mover", "Piece"),
    ("victim", "Piece"),
    ("to", "Square"),
    ("promotion", "Kind"),
];

impl Type {
    /// Reads `Piece` or `[Piece]`.
    pub fn parse(text: &str) -> Option<Self> {
        let item = text.strip_circumfix('[', ']');
        let (name, ..) = TYPES.into_iter().find(|(name, ..)| *name == item.unwrap_or(text))?;
        Some(Self { name, is_list: item.is_some() })
    }

    /// The type of a term's variable, if it names a part.
    pub fn of_part(variable: &str) -> Option<Self> {
        Self::parse(PARTS.into_iter().find(|(part, _)| *part == variable)?.1)
    }

    pub fn in_rust(self) -> String {
        match (self.is_list, self.name) {
            (true, "Square") => "crate::Bitboard".into(),
            (true, _) => format!("Vec<{}>", self.row().1),
            (false, _) => self.row().1.into(),
        }
    }

    /// The term that `{ $value }` stands for, where the value has no form that all languages share.
    pub fn term(self) -> Option<String> {
        matches!(self.name, "Side" | "Kind" | "Piece" | "Move" | "Wing").then(|| self.name.to_lowercase())
    }

    /// The keys in the order of the Rust enum, for the types that are no more than a choice among them.
    pub fn every_key(self) -> Option<&'static [&'static str]> {
        matches!(self.name, "Side" | "Kind" | "Wing").then(|| self.row().2)
    }

    /// A list is told apart by its length.
    pub fn has_key(self, key: &str) -> bool {
        key == "other" || if self.is_list { PLURALS } else { self.row().2 }.contains(&key)
    }

    fn row(self) -> (&'static str, &'static str, &'static [&'static str]) {
        TYPES.into_iter().find(|(name, ..)| *name == self.name).expect("a type is made from a row")
    }
}
