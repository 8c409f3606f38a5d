//! The caller's `grpc-timeout`.

use std::time::Duration;

use arbiter_api::{Cause, Error};
use http::HeaderMap;
use tokio::time::Instant;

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

/// The result of `work`, unless it comes after the `deadline`.
pub async fn within<T>(deadline: Instant, work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    // The timer is coarse, and is not looked at if the result is ready.
    tokio::time::timeout_at(deadline, work).await.ok().filter(|_| Instant::now() < deadline).ok_or_else(passed)?
}

pub fn passed() -> Error {
    Error::new(Cause::DeadlinePassed, "The call's deadline passed before it was answered.")
}
