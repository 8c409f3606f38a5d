//! A caller, and what it may still spend.

use std::{
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use arbiter_api::{Cause, Error};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};

/// The holder of a key or, by default, anyone where no key is needed.
#[derive(Clone, Default)]
pub struct Caller(Option<Arc<Account>>);

struct Account {
    quota: Option<(Quota, DefaultDirectRateLimiter)>,
    /// A stream may outlive its key.
    revoked: AtomicBool,
}

impl Caller {
    pub(super) fn with_key(quota: Option<Quota>) -> Self {
        let quota = quota.map(|quota| (quota, RateLimiter::direct(quota)));
        Self(Some(Arc::new(Account { quota, revoked: AtomicBool::new(false) })))
    }

    pub(super) fn revoke(&self) {
        if let Some(account) = &self.0 {
            account.revoked.store(true, Relaxed);
        }
    }

    pub fn has_key(&self) -> bool {
        self.0.is_some()
    }

    /// Takes `units` from the quota. A call that costs more than the whole burst takes the whole burst, or it could
    /// never be made.
    #[inline]
    pub fn charge(&self, units: u32) -> Result<(), Error> {
        self.charge_more(0, units)
    }

    /// As [`charge`](Self::charge), for a call that has `paid` some units already, and would again on a retry.
    #[inline]
    pub fn charge_more(&self, paid: u32, units: u32) -> Result<(), Error> {
        let Some(account) = &self.0 else { return Ok(()) };
        if account.revoked.load(Relaxed) {
            return Err(unknown_key());
        }
        let Some((quota, limiter)) = &account.quota else { return Ok(()) };
        let Some(units) = NonZeroU32::new(units.min(quota.burst_size().get().saturating_sub(paid))) else {
            return Ok(());
        };
        match limiter.check_n(units) {
            Ok(Err(not_until)) => {
                let refusal = Error::new(Cause::QuotaSpent, "This API key has used up its quota. Try again shortly.");
                Err(refusal
                    .retry_after(not_until.wait_time_from(limiter.clock().now()) + quota.replenish_interval() * paid))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn unknown_key() -> Error {
    Error::new(Cause::UnknownKey, "The API key is not known.")
}
