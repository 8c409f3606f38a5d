//! The deadline of a call, and when to try it again.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout_at};
use tonic::Status;

use crate::{Client, Error, replicas::Replica};

const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// In place of a longer time-out, such as `Duration::MAX`, which neither an `Instant` nor `grpc-timeout` can hold.
const FOREVER: Duration = Duration::from_hours(24 * 365);

pub(crate) struct Attempts {
    allowed: Duration,
    deadline: Instant,
    retries: u32,
    retried: u32,
    waits_are_free: bool,
}

impl Attempts {
    pub fn new(client: &Client) -> Self {
        let deadline = Instant::now() + client.timeout.min(FOREVER);
        Self { allowed: client.timeout, deadline, retries: client.retries, retried: 0, waits_are_free: false }
    }

    /// For bulk work, one request of which can take a key's whole burst: a wait that the server asks for moves the
    /// deadline on.
    pub fn patient(client: &Client) -> Self {
        Self { waits_are_free: true, ..Self::new(client) }
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Runs one attempt. `None` means that it failed, and that the time has come for the next.
    pub async fn make<T>(
        &mut self,
        replica: &Arc<Replica>,
        attempt: impl Future<Output = Result<T, Status>>,
    ) -> Result<Option<T>, Error> {
        let error = match timeout_at(self.deadline, attempt).await {
            Ok(Ok(answer)) => return Ok(Some(answer)),
            Ok(Err(status)) if !self.time_left().is_zero() => Error::from_status(&status, &replica.address),
            _ => Error::TimedOut(self.allowed),
        };
        // A time-out counts too, or a frozen replica would keep its share of calls that are too hasty for a ping.
        if matches!(error, Error::Unreachable { .. } | Error::TimedOut(_)) {
            replica.avoid_until_healthy();
        }
        self.pause_after(error).await.map(|()| None)
    }

    /// Waits until the next attempt is due, or gives `error` back if there is to be none.
    pub async fn pause_after(&mut self, error: Error) -> Result<(), Error> {
        let asked_for = match &error {
            Error::Unreachable { .. } => Some(Duration::ZERO),
            other => other.refusal().and_then(|refusal| refusal.retry_after()),
        };
        self.deadline += asked_for.filter(|_| self.waits_are_free).unwrap_or_default();
        let pause = asked_for.map(|asked_for| asked_for + self.back_off());
        let pause = pause.filter(|pause| self.retried < self.retries && *pause < self.time_left()).ok_or(error)?;
        self.retried += 1;
        sleep(pause).await;
        Ok(())
    }

    /// The first retry is at once: as a rule, its call only crossed the GOAWAY of a server that is well.
    fn back_off(&self) -> Duration {
        let Some(doublings) = self.retried.checked_sub(1) else { return Duration::ZERO };
        FIRST_PAUSE.saturating_mul(2u32.saturating_pow(doublings)).min(LONGEST_PAUSE).mul_f64(0.5 + fastrand::f64())
    }
}
