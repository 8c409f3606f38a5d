//! Tag pairs: how they are spelt, and the position that they set up.

use std::{borrow::Cow, collections::HashSet};

use super::{
    GameResult, Tag,
    lexer::Token,
    lines::{first_line, is_line_end},
    scan,
    variant_tag::variant_named,
};
use crate::{AnyRules, Error, Outcome};

/// A tag as it stands in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawTag<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Plain,
    Escaped,
    /// Not standard, so that a backslash is taken as it stands.
    Loose,
}

/// The bytes at which a tag's value ends, or needs a closer look.
pub(super) const VALUE_STOPS: [u8; 4] = *b"\"\\\n\r";

/// The length of the tag name that `text` begins with.
#[inline(always)]
pub(super) fn name_length(text: &str) -> usize {
    static IN_NAME: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-');
            byte += 1;
        }
        table
    };
    let starts_well = text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
    if starts_well { text.bytes().position(|byte| !IN_NAME[usize::from(byte)]).unwrap_or(text.len()) } else { 0 }
}

/// The tag whose `[` stands just before `text`, and the text after it. None if this is no attempt at a tag.
pub(super) fn lex(text: &str, starts_line: impl FnOnce() -> bool) -> Option<(Token<'_>, &str)> {
    let text = text.trim_ascii_start();
    let (name, rest) = text.split_at(name_length(text));
    if name.is_empty() {
        return None;
    }
    match standard_value(rest.trim_ascii_start()) {
        Some((value, spelling, rest)) => Some((Token::Tag(RawTag { name, value, spelling }), rest)),
        None => loose(name, rest, starts_line()),
    }
}

fn standard_value(text: &str) -> Option<(&str, Spelling, &str)> {
    let text = text.strip_prefix('"')?;
    let (bytes, mut end, mut spelling) = (text.as_bytes(), 0, Spelling::Plain);
    loop {
        end += scan::find(&bytes[end..], VALUE_STOPS)?;
        match bytes[end..] {
            [b'"', ..] => break,
            [b'\\', b'"' | b'\\', ..] => (end, spelling) = (end + 2, Spelling::Escaped),
            [b'\\', ..] => end += 1,
            _ => return None,
        }
    }
    Some((&text[..end], spelling, text[end + 1..].trim_ascii_start().strip_prefix(']')?))
}

#[cold]
fn loose<'a>(name: &'a str, text: &'a str, starts_line: bool) -> Option<(Token<'a>, &'a str)> {
    const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];
    let tag = |value| Token::Tag(RawTag { name, value, spelling: Spelling::Loose });
    let text = text.trim_start_matches(|c: char| c.is_whitespace() && !is_line_end(c));
    let Some(text) = text.strip_prefix(QUOTES) else {
        // Books put variations in square brackets: `[Nf3 Nc6]` is no tag, nor is `[Diagram]`.
        let is_word = starts_line && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        let value = is_word.then(|| first_line(text))?.trim_end().strip_suffix(']')?;
        return (!value.is_empty()).then(|| (tag(value.trim_end().trim_end_matches('"')), &text[value.len() + 1..]));
    };
    let unquoted = |end: usize| text[..end].trim_end().strip_suffix(QUOTES);
    let stops = text.match_indices([']', '\n', '\r']).chain([(text.len(), "")]);
    stops.into_iter().find_map(|(end, stop)| match (unquoted(end), stop) {
        (Some(value), "]") => Some((tag(value), &text[end + 1..])),
        (None, "]") => ends_tag(&text[end + 1..]).then(|| (tag(text[..end].trim_end()), &text[end + 1..])),
        // Only the next tag shows that nothing was cut off.
        (None, _) if opens_tag(next_line(&text[end..])) => Some((tag(text[..end].trim_end()), &text[end..])),
        (value, _) => Some((value.map_or(Token::BrokenTag, tag), &text[end..])),
    })
}

/// Whether a `]` with no quote before it ends its tag: the line ends, or goes on with a tag or the first move.
fn ends_tag(after: &str) -> bool {
    let after = after.trim_start_matches([' ', '\t']);
    after.is_empty() || after.starts_with(is_line_end) || after.starts_with("1.") || opens_tag(after)
}

/// `text` after the one line end that it begins with.
fn next_line(text: &str) -> &str {
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(is_line_end)).unwrap_or(text)
}

fn opens_tag(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|text| name_length(text) > 0 && text[name_length(text)..].starts_with(" \""))
}

/// The places, in order, of the tags whose name an earlier one has, in any letter case.
pub(super) fn repeated(tags: &[Tag]) -> Vec<usize> {
    let mut seen = HashSet::new();
    (0..tags.len()).filter(|&index| !seen.insert(tags[index].name.to_ascii_lowercase())).collect()
}

impl<'a> From<RawTag<'a>> for Tag<'a> {
    #[inline]
    fn from(RawTag { name, value, spelling }: RawTag<'a>) -> Self {
        Self { name, value: if spelling == Spelling::Escaped { unescaped(value).into() } else { Cow::from(value) } }
    }
}

#[cold]
fn unescaped(value: &str) -> String {
    let mut characters = value.chars().peekable();
    let next = || {
        let character = characters.next()?;
        Some(characters.next_if(|next| character == '\\' && matches!(next, '"' | '\\')).unwrap_or(character))
    };
    std::iter::from_fn(next).collect()
}

impl Tag<'_> {
    /// Whether the tag has this name, in any letter case.
    #[inline]
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The result, if this is a `Result` tag that gives one.
    pub fn result(&self) -> Option<Outcome> {
        self.given_result().map(GameResult::outcome)
    }

    /// As [`result`](Self::result), regular or not.
    #[inline]
    pub fn given_result(&self) -> Option<GameResult> {
        self.is("Result").then(|| self.value.parse().ok())?
    }

    /// The FEN, if this is a `FEN` tag that gives one.
    #[inline]
    pub fn fen(&self) -> Option<&str> {
        self.is("FEN").then(|| self.value.trim()).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// The game, if this is a `Variant` tag that names one. One that is not played here is an error.
    #[inline]
    pub fn variant(&self) -> Result<Option<AnyRules>, Error> {
        if self.is("Variant") { variant_named(&self.value) } else { Ok(None) }
    }
}
