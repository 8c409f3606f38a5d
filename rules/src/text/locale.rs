//! The languages that sentences can be put into: one for each file in `locales/`.

use std::fmt;

use super::{pattern::*, value::Part};

include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

/// A language for sentences. It displays as its BCP 47 tag. Piece letters have their own choice, a
/// [`Language`](crate::Language).
///
/// ```
/// use arbiter_rules::Locale;
///
/// assert_eq!(Locale::for_tag("en-GB"), Some(Locale::ENGLISH));
/// assert_eq!(Locale::for_tag("tlh"), None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Locale(u8);

impl Locale {
    /// The language in which every sentence is first written.
    pub const ENGLISH: Self = Self(0);

    /// Every locale, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGS.len() as u8).map(Self)
    }

    /// The locale for a BCP 47 tag, in any letter case. A region or script falls back to its language.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    /// The tag: `en`, `pt`.
    pub fn tag(self) -> &'static str {
        self.catalog().tag
    }

    pub(super) fn catalog(self) -> &'static Catalog {
        CATALOGS[usize::from(self.0)]
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tag().fmt(f)
    }
}
