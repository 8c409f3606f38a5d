//! The errors that the server itself raises.

use std::time::Duration;

pub use arbiter_api::{Cause, Error, excerpt};

/// A refusal for lack of room, which a retry may well get past.
pub fn overloaded(cause: Cause) -> Error {
    Error::new(cause, "The server is too busy. Try again in a moment.").retry_after(Duration::from_millis(250))
}

pub fn panicked() -> Error {
    Error::new(Cause::Panic, "The server failed on this call. That is a bug in Arbiter, not in the request.")
}
