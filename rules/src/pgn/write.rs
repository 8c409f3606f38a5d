//! Writes a game in the export format of the PGN standard (its section 8).

use super::{Line, Score, Tag, comment, lexer::is_space, signs::marker, tags::name_length};
use crate::{
    Cause, Color, Error, Language, Position, Variant,
    text::{Message, quoted},
};

/// The standard asks for lines of fewer than 80 characters.
const WIDTH: usize = 79;

/// The Seven Tag Roster but for `Result`, each with the value that means unknown.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

impl Score<'_> {
    /// The game in export format, ending in an empty line so that games can be joined into a file.
    ///
    /// The Seven Tag Roster comes first and the other tags in ASCII order. `Result`, `SetUp`, `FEN` and `Variant`
    /// follow from the score. No text can leave its tag or comment: a control character becomes a space, and a `}`
    /// in a comment becomes `)`.
    ///
    /// A tag is refused if PGN does not allow its name, or if it gives another position or variant than `start`.
    pub fn write(&self) -> Result<String, Error> {
        self.write_in(Language::ENGLISH)
    }

    /// As [`write`](Self::write), with the piece letters of `language`. That is for people: PGN has only English ones.
    pub fn write_in(&self, language: Language) -> Result<String, Error> {
        let mut writer = Writer { language, ..Writer::default() };
        for tag in self.export_tags()? {
            writer.tag(&tag);
        }
        writer.text.push('\n');
        writer.line(&self.main_line, self.start, 0)?;
        writer.word(marker(self.result));
        writer.text.push_str("\n\n");
        Ok(writer.text)
    }

    fn export_tags(&self) -> Result<Vec<Tag<'_>>, Error> {
        let tag = |name, value: &'static str| Tag { name, value: value.into() };
        let given = |name| self.tags.iter().find(|tag| tag.is(name));
        let variant = self.start.variant();
        let mut others = Vec::new();
        let mut names_variant = variant == Variant::Standard;
        for each in &self.tags {
            self.check_tag(each)?;
            let named = each.variant()?;
            let is_written_anyway =
                ROSTER.iter().map(|(name, _)| *name).chain(["Result", "SetUp", "FEN"]).any(|name| each.is(name));
            // Other readers know fewer of the spellings than this one does.
            let is_replaced = each.is("Variant") && variant != Variant::Standard && each.value != variant_name(variant);
            if !is_written_anyway && !is_replaced {
                names_variant |= named.is_some();
                others.push(each.clone());
            }
        }
        if !names_variant {
            others.push(tag("Variant", variant_name(variant)));
        }
        if self.start != Position::start(Variant::Standard) || given("FEN").and_then(Tag::fen).is_some() {
            others.extend([tag("SetUp", "1"), Tag { name: "FEN", value: self.start.to_string().into() }]);
        }
        others.sort_by_key(|tag| tag.name);
        let roster =
            ROSTER.map(|(name, unknown)| Tag { name, value: given(name).map_or(unknown, |tag| &tag.value).into() });
        Ok(roster.into_iter().chain([tag("Result", marker(self.result))]).chain(others).collect())
    }

    fn check_tag(&self, tag: &Tag) -> Result<(), Error> {
        if tag.name.is_empty() || name_length(tag.name) < tag.name.len() {
            let message = Message::PgnInvalidTagName { name: quoted(tag.name) };
            return Err(Error::new(Cause::InvalidTag, message));
        }
        let variant = self.start.variant();
        let is_start = |fen| Position::read_fen(fen, variant).is_ok_and(|reading| reading.value == self.start);
        if tag.variant()?.is_none_or(|named| named == variant) && tag.fen().is_none_or(is_start) {
            return Ok(());
        }
        let message = Message::PgnTagContradictsStart { name: tag.name.into(), value: quoted(&tag.value) };
        Err(Error::new(Cause::ConflictingTags, message))
    }
}

fn variant_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => "Standard",
        Variant::Chess960 => "Chess960",
        Variant::Practice => "Practice",
    }
}

/// Text that is filled into lines.
#[derive(Default)]
struct Writer {
    text: String,
    /// The bytes on the last line.
    column: usize,
    language: Language,
}

impl Writer {
    fn tag(&mut self, tag: &Tag) {
        self.text.extend(["[", tag.name, " \""]);
        for character in tag.value.chars() {
            match character {
                '"' | '\\' => self.text.extend(['\\', character]),
                '\u{2028}' | '\u{2029}' => self.text.push(' '),
                _ => self.text.push(if character.is_control() { ' ' } else { character }),
            }
        }
        self.text.push_str("\"]\n");
    }

    fn word(&mut self, word: &str) {
        if self.column + 1 + word.len() > WIDTH && self.column > 0 {
            self.text.push('\n');
            self.column = 0;
        }
        if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    fn comment(&mut self, text: &str) {
        // A word that could pass for a tag or an escape at the start of a line stays with the word before it.
        let mut group = String::from("{");
        for word in comment::words(text) {
            if word.starts_with(|c| matches!(c, '[' | '%') || is_space(c)) || group.ends_with("[%clk") {
                group.push(' ');
            } else {
                self.word(&group);
                group.clear();
            }
            group.push_str(&comment::without_brace(word));
        }
        self.word(&group);
        self.word("}");
    }

    fn line(&mut self, line: &Line, mut position: Position, depth: usize) -> Result<(), Error> {
        Line::check_depth(depth)?;
        line.comments.iter().for_each(|text| self.comment(text));
        let mut interrupted = true;
        for ply in &line.plies {
            let (number, san) = (position.fullmove_number(), self.language.localize(position.notate(ply.played).san));
            match position.turn() {
                Color::White => self.word(&format!("{number}. {san}")),
                Color::Black if interrupted => self.word(&format!("{number}... {san}")),
                Color::Black => self.word(&san),
            }
            let end_of_move = self.text.len();
            ply.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            ply.clock_ms.into_iter().for_each(|clock_ms| self.comment(&comment::clock_command(clock_ms)));
            ply.comments.iter().for_each(|text| self.comment(text));
            for variation in &ply.variations {
                self.word("(");
                self.line(variation, position, depth + 1)?;
                self.word(")");
            }
            interrupted = self.text.len() > end_of_move;
            position.play(ply.played);
        }
        Ok(())
    }
}
