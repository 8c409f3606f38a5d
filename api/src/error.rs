//! One error value for every wire.

use std::{fmt, time::Duration};

use arbiter_proto::{Cause, Reason, Status, v1::ErrorDetail};
use arbiter_rules::{self as rules, Locale};

use crate::spelling;

/// A refused call. It is boxed so that results stay small.
#[derive(Clone, Debug)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug)]
struct Refusal {
    fault: Fault,
    field: String,
    retry_after: Option<Duration>,
    /// Given if the request named a language.
    locale: Option<Locale>,
}

#[derive(Clone, Debug)]
enum Fault {
    /// It is kept as the rules gave it, and put into words only in [`Error::detail`].
    Chess(rules::Error),
    /// What the request says of a game cannot be true. A player may see this too.
    Contradiction(Cause, rules::Text),
    /// A fault of the request's form, or of the server.
    Service(Cause, String),
}

/// Why a call gave no answer.
#[derive(Debug)]
pub enum Unanswered {
    Refused(Error),
    /// It must be made again with [`Limits::full`](crate::Limits::full), and will then run so many long searches.
    NeedsSearch {
        searches: u32,
    },
}

impl Error {
    #[cold]
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self::of(Fault::Service(cause, message.into()))
    }

    pub(crate) fn contradiction(cause: Cause, message: rules::Text) -> Self {
        Self::of(Fault::Contradiction(cause, message))
    }

    fn of(fault: Fault) -> Self {
        Self(Box::new(Refusal { fault, field: String::new(), retry_after: None, locale: None }))
    }

    /// For a request past its call's `limit` of bytes.
    pub fn too_large(limit: usize) -> Self {
        Self::new(Cause::RequestTooLarge, format!("A request to this call may have at most {} MiB.", limit >> 20))
    }

    /// For bytes that are not a message.
    pub fn malformed(why: impl fmt::Display) -> Self {
        let why = why.to_string();
        let message = format!("The request cannot be read: {}", &why[..why.floor_char_boundary(200)]);
        Self::new(Cause::MalformedMessage, message)
    }

    /// Names the field at fault or, if one is named already, the field that holds it.
    pub fn in_field(mut self, outer: impl fmt::Display) -> Self {
        let inner = &mut self.0.field;
        *inner = if inner.is_empty() { outer.to_string() } else { format!("{outer}.{inner}") };
        self
    }

    pub fn retry_after(mut self, wait: Duration) -> Self {
        self.0.retry_after = Some(wait);
        self
    }

    /// Sets the language that the request asked for. Only what a player may see is put into it.
    pub fn set_locale(&mut self, asked: Option<Locale>) {
        self.0.locale =
            asked.map(|asked| if matches!(self.0.fault, Fault::Service(..)) { Locale::ENGLISH } else { asked });
    }

    pub fn reason(&self) -> Reason {
        match &self.0.fault {
            Fault::Chess(refusal) => reason_of(refusal.reason()),
            Fault::Contradiction(cause, _) | Fault::Service(cause, _) => cause.reason(),
        }
    }

    /// The stable name of what exactly is wrong: `PIECE_PINNED`, `UNKNOWN_FIELD`.
    pub fn cause(&self) -> &'static str {
        match &self.0.fault {
            Fault::Chess(refusal) => refusal.cause.into(),
            Fault::Contradiction(cause, _) | Fault::Service(cause, _) => cause.into(),
        }
    }

    pub fn status(&self) -> Status {
        match &self.0.fault {
            Fault::Chess(_) => self.reason().status(),
            Fault::Contradiction(cause, _) | Fault::Service(cause, _) => cause.status(),
        }
    }

    /// The error as a caller is told it.
    pub fn detail(&self) -> ErrorDetail {
        let status = self.status();
        let milliseconds = |wait: Duration| wait.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX);
        let mut detail = ErrorDetail {
            code: status.http.into(),
            status: status.grpc.name().into(),
            message: self.to_string(),
            reason: self.reason().name().into(),
            cause: self.cause().into(),
            field: self.0.field.clone(),
            retry_after_ms: self.0.retry_after.map(milliseconds),
            language: self.0.locale.map(|locale| locale.tag().into()),
            ..Default::default()
        };
        if let Fault::Chess(refusal) = &self.0.fault {
            (detail.squares, detail.pieces) = spelling::squares(&refusal.squares);
            detail.candidates = spelling::uci(refusal.candidates.iter().copied());
        }
        detail
    }
}

/// The library's reasons are those of the contract that have the same names, as a test makes sure.
fn reason_of(reason: rules::Reason) -> Reason {
    Reason::named(reason.into())
}

impl From<rules::Error> for Error {
    #[cold]
    fn from(refusal: rules::Error) -> Self {
        Self::of(Fault::Chess(refusal))
    }
}

impl From<Error> for Unanswered {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Error> for ErrorDetail {
    fn from(error: Error) -> Self {
        error.detail()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.fault {
            Fault::Chess(refusal) => f.write_str(&refusal.message.render(self.0.locale.unwrap_or_default())),
            Fault::Contradiction(_, message) => f.write_str(&message.render(self.0.locale.unwrap_or_default())),
            Fault::Service(_, message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

/// Names the field of a failed result: `text.parse().field("square")?`.
pub trait InField<T> {
    fn field(self, name: impl fmt::Display) -> Result<T, Error>;
}

impl<T, E: Into<Error>> InField<T> for Result<T, E> {
    #[inline]
    fn field(self, name: impl fmt::Display) -> Result<T, Error> {
        self.map_err(|error| error.into().in_field(name))
    }
}

/// A caller's text, cut short so that an error stays small enough for a gRPC header.
pub fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(48)]
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_contract_has_every_reason_of_the_rules() {
        for &reason in rules::Reason::VARIANTS {
            assert_eq!(reason_of(reason).name(), reason.to_string());
        }
    }
}
