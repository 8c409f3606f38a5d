//! Sentences. A rule says what happened as a [`Message`], and a file in `locales/` has the words for it.

mod locale;
mod pattern;
#[cfg(test)]
mod tests;
mod value;

mod message {
    use super::{
        Text,
        value::{Argument, PlacedPiece, PlayedMove, Value},
    };

    include!(concat!(env!("OUT_DIR"), "/message.rs"));
}

use std::fmt;

pub use locale::Locale;
pub(crate) use message::Message;
pub(crate) use value::{PlacedPiece, PlayedMove};

/// One sentence or several, not yet put into a language. It displays in English.
///
/// ```
/// use arbiter_rules::{Locale, Position};
///
/// let refusal = "startpos".parse::<Position>()?.read_move("e3e4").unwrap_err();
/// assert_eq!(refusal.message.render(Locale::ENGLISH), "There is no piece on e3 to move.");
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Text(Vec<Message>);

impl Text {
    /// The sentences in the language of `locale`.
    pub fn render(&self, locale: Locale) -> String {
        pattern::render(&self.0, locale.catalog())
    }

    /// Adds a sentence.
    pub(crate) fn push(&mut self, sentence: Message) {
        self.0.push(sentence);
    }

    /// These sentences, and then those of `more`.
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl Message {
    /// As [`Text::render`], without the list that a text allocates.
    pub(crate) fn render(&self, locale: Locale) -> String {
        pattern::render(std::slice::from_ref(self), locale.catalog())
    }
}

impl From<Message> for Text {
    fn from(sentence: Message) -> Self {
        Self(vec![sentence])
    }
}

impl FromIterator<Message> for Text {
    fn from_iter<I: IntoIterator<Item = Message>>(sentences: I) -> Self {
        Self(sentences.into_iter().collect())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.render(Locale::ENGLISH))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.render(Locale::ENGLISH).fmt(f)
    }
}

/// Compares the English.
impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        self.render(Locale::ENGLISH) == *english
    }
}

/// A caller's text, cut short and with control characters escaped, fit to stand in a sentence.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
