//! One API key, and what its holder may still spend.

use std::num::NonZeroU32;

use arbiter_api::{Cause, Error};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use tokio::sync::SetOnce;

use crate::capacity::Share;

pub struct Key {
    pub share: Share,
    quota: Option<(Quota, DefaultDirectRateLimiter)>,
    /// A stream may outlive its key.
    revoked: SetOnce<()>,
}

impl Key {
    pub(super) fn new(quota: Option<Quota>, share: Share) -> Self {
        Self { share, quota: quota.map(|quota| (quota, RateLimiter::direct(quota))), revoked: SetOnce::new() }
    }

    pub(super) fn revoke(&self) {
        self.revoked.set(()).ok();
    }

    /// Waits until the key is revoked, and gives the error that says so.
    pub async fn revocation(&self) -> Error {
        self.revoked.wait().await;
        unknown_key()
    }

    /// Takes `units` from the quota, for a call that has `paid` some already, and would again on a retry. A call that
    /// costs more than the whole burst takes the whole burst, or it could never be made.
    #[inline]
    pub fn charge(&self, paid: u32, units: u32) -> Result<(), Error> {
        if self.revoked.initialized() {
            return Err(unknown_key());
        }
        let Some((quota, limiter)) = &self.quota else { return Ok(()) };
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
