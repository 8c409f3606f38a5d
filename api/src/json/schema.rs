//! What the descriptors say of a message, and how a field takes its value from text.

use arbiter_proto::Cause;
use arbiter_rules::{Color, Outcome, pgn::GameResult};
use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use bytes::Bytes;

use crate::error::{Error, excerpt};

/// A message that can be filled in field by field.
pub trait Fields {
    fn fields(&self) -> &'static [Field];

    /// The place for the field at `index` of [`fields`](Self::fields). For a list, it is a new last item.
    fn slot(&mut self, index: usize) -> Slot<'_>;
}

impl<T: Fields> Fields for Box<T> {
    fn fields(&self) -> &'static [Field] {
        T::fields(self)
    }

    fn slot(&mut self, index: usize) -> Slot<'_> {
        T::slot(self, index)
    }
}

pub struct Field {
    pub json_name: &'static str,
    pub name: &'static str,
    pub is_list: bool,
    /// Marks the field as given. The members of a oneof share one.
    pub bit: u64,
    pub number: u32,
    /// For a message, its own fields.
    pub within: Option<fn() -> &'static [Field]>,
}

pub enum Slot<'a> {
    Text(&'a mut String),
    Scalar(&'a mut dyn Scalar),
    Choice(&'a mut i32, &'static Enumeration),
    Message(&'a mut dyn Fields),
}

impl Slot<'_> {
    /// Sets the field from a JSON string or a query value.
    pub fn set(mut self, text: &str) -> Result<(), Error> {
        let done = match &mut self {
            Self::Text(place) => {
                text.clone_into(place);
                true
            }
            Self::Scalar(place) => place.read(text.trim()).is_some(),
            Self::Choice(place, choices) => choices.find(text.trim()).map(|number| **place = number).is_some(),
            Self::Message(_) => false,
        };
        if done { Ok(()) } else { Err(self.refuse(&format!("{:?}", excerpt(text)))) }
    }

    /// The error for a value that does not fit.
    pub fn refuse(&self, found: &str) -> Error {
        let expected = match self {
            Self::Text(_) => "a string".to_owned(),
            Self::Scalar(place) => place.expected().to_owned(),
            Self::Choice(_, choices) => format!("one of {}", choices.short_names().join(", ")),
            Self::Message(_) => "a JSON object".to_owned(),
        };
        Error::new(Cause::InvalidValue, format!("Expected {expected}, but found {found}."))
    }
}

pub trait Scalar {
    fn read(&mut self, text: &str) -> Option<()>;
    fn expected(&self) -> &'static str;

    fn is_flag(&self) -> bool {
        false
    }
}

impl Scalar for bool {
    /// A query parameter with no value, as in `?strict`, is true.
    fn read(&mut self, text: &str) -> Option<()> {
        let is_any = |words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
        *self = is_any(&["true", "1", ""]);
        (*self || is_any(&["false", "0"])).then_some(())
    }

    fn expected(&self) -> &'static str {
        "true or false"
    }

    fn is_flag(&self) -> bool {
        true
    }
}

/// Proto3 JSON allows `1.0` and `1e2` for an integer.
fn whole<T: TryFrom<i64>>(text: &str) -> Option<T> {
    (text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)? as i64).try_into().ok()
}

impl Scalar for u32 {
    fn read(&mut self, text: &str) -> Option<()> {
        whole(text).map(|number| *self = number)
    }

    fn expected(&self) -> &'static str {
        "a whole number from 0 to 4294967295"
    }
}

impl Scalar for i32 {
    fn read(&mut self, text: &str) -> Option<()> {
        whole(text).map(|number| *self = number)
    }

    fn expected(&self) -> &'static str {
        "a whole number"
    }
}

impl Scalar for Bytes {
    /// Proto3 JSON allows either alphabet, with or without padding. The `base64` command wraps its lines.
    fn read(&mut self, text: &str) -> Option<()> {
        let alphabet = if text.contains(['-', '_']) { &alphabet::URL_SAFE } else { &alphabet::STANDARD };
        let config = GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
        GeneralPurpose::new(alphabet, config)
            .decode(text.replace(['\r', '\n'], ""))
            .ok()
            .map(|bytes| *self = bytes.into())
    }

    fn expected(&self) -> &'static str {
        "bytes in base64"
    }
}

/// The values of a proto enum.
pub struct Enumeration {
    pub prefix: &'static str,
    pub values: &'static [(i32, &'static str)],
}

impl Enumeration {
    fn find(&self, text: &str) -> Option<i32> {
        let text = if self.prefix == "OUTCOME_" { outcome_named(text).unwrap_or(text) } else { text };
        let fits = |&&(number, name): &&(i32, &str)| {
            spelt_alike(text, name) || spelt_alike(text, self.unprefixed(name)) || text.parse() == Ok(number)
        };
        self.values.iter().find(fits).map(|&(number, _)| number).or(text.is_empty().then_some(0))
    }

    fn unprefixed<'a>(&self, name: &'a str) -> &'a str {
        name.strip_prefix(self.prefix).unwrap_or(name)
    }

    fn short_names(&self) -> Vec<String> {
        self.values[1..].iter().map(|(_, name)| self.unprefixed(name).to_ascii_lowercase()).collect()
    }
}

/// The name of the outcome that is written as on a score sheet: `1-0`.
fn outcome_named(text: &str) -> Option<&'static str> {
    let Ok(GameResult::Regular(outcome)) = text.parse() else { return None };
    Some(match outcome {
        Outcome::Ongoing => "ongoing",
        Outcome::Win(Color::White) => "white_wins",
        Outcome::Win(Color::Black) => "black_wins",
        Outcome::Draw => "draw",
    })
}

/// Whether two names are the same but for letter case and separators: `claims-only` and `CLAIMS_ONLY`.
pub fn spelt_alike(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
