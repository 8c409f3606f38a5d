//! The caller's `grpc-timeout`.

use std::time::Duration;

use http::HeaderMap;
use tokio::time::Instant;

use crate::error::{Cause, Error};

/// When the caller stops waiting. The header is at most eight digits and a unit; any other is ignored.
pub fn of(headers: &HeaderMap) -> Option<Instant> {
    let (unit, digits) = headers.get("grpc-timeout")?.as_bytes().split_last()?;
    let count: u64 = str::from_utf8(digits).ok().filter(|digits| digits.len() <= 8)?.parse().ok()?;
    let allowed = match unit {
        b'H' => Duration::from_hours(count),
        b'M' => Duration::from_mins(count),
        b'S' => Duration::from_secs(count),
        b'm' => Duration::from_millis(count),
        b'u' => Duration::from_micros(count),
        b'n' => Duration::from_nanos(count),
        _ => return None,
    };
    Instant::now().checked_add(allowed)
}

pub fn passed() -> Error {
    Error::new(Cause::DeadlinePassed, "The call's deadline passed before it was answered.")
}
