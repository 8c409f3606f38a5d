//! The language of a call's sentences. Any request or answer with a field `language` takes part, with no more code.

use arbiter_rules::Locale;

use crate::pb;

/// A request, as far as it names a language.
pub trait AsksLanguage {
    /// The BCP 47 tag, or an empty one.
    fn language_tag(&self) -> &str {
        ""
    }

    /// The language to answer in, if one is asked for. One that we lack gives English.
    #[inline]
    fn asked_locale(&self) -> Option<Locale> {
        let tag = self.language_tag();
        (!tag.is_empty()).then(|| Locale::for_tag(tag).unwrap_or_default())
    }

    /// The language to answer in.
    #[inline]
    fn locale(&self) -> Locale {
        self.asked_locale().unwrap_or_default()
    }
}

/// An answer, as far as it says which language it is in.
pub trait TellsLanguage {
    fn set_language(&mut self, _locale: Locale) {}
}

include!(concat!(env!("OUT_DIR"), "/language.rs"));
