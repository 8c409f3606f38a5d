//! Counts what the server is holding, so that it can refuse more.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use arbiter_api::{Cause, Error};

use crate::settings::Settings;

/// A request or an answer below this size is not counted: the caps on connections and streams bound those.
pub const LARGE_BYTES: usize = 8 << 10;

/// A refusal for lack of room, which a retry may well get past.
pub fn overloaded(cause: Cause) -> Error {
    Error::new(cause, "The server is too busy. Try again in a moment.").retry_after(Duration::from_millis(250))
}

pub struct Load {
    pub connections: Gauge,
    pub calls: Gauge,
    /// The bytes of large requests, and of large answers until they are sent.
    pub buffered: Gauge,
}

impl Load {
    pub fn new(settings: &Settings) -> Self {
        Self {
            connections: Gauge::new(settings.max_connections.get(), Cause::ConnectionsFull),
            calls: Gauge::new(settings.max_calls.get(), Cause::CallsFull),
            buffered: Gauge::new(settings.max_buffered_mib.get().saturating_mul(1 << 20), Cause::BuffersFull),
        }
    }
}

/// An amount in use, with its cap.
pub struct Gauge {
    used: AtomicUsize,
    cap: usize,
    when_full: Cause,
}

impl Gauge {
    pub fn new(cap: usize, when_full: Cause) -> Self {
        Self { used: AtomicUsize::new(0), cap, when_full }
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.used() >= self.cap
    }

    /// Refuses if the cap has been reached.
    #[inline]
    pub fn require_room(&self) -> Result<(), Error> {
        if self.is_full() { Err(overloaded(self.when_full)) } else { Ok(()) }
    }

    /// Counts `amount` until the hold is dropped, whether or not there is room.
    #[inline]
    pub fn hold(&'static self, amount: usize) -> Hold {
        let mut hold = Hold { gauge: self, amount: 0 };
        hold.grow_to(amount);
        hold
    }

    /// Counts one more, if there is room.
    #[inline]
    pub fn admit(&'static self) -> Result<Hold, Error> {
        self.require_room().map(|()| self.hold(1))
    }
}

/// A share of a [`Gauge`].
pub struct Hold {
    gauge: &'static Gauge,
    amount: usize,
}

impl Hold {
    #[inline]
    pub fn grow_to(&mut self, amount: usize) {
        if amount > self.amount {
            self.gauge.used.fetch_add(amount - self.amount, Relaxed);
            self.amount = amount;
        }
    }
}

impl Drop for Hold {
    #[inline]
    fn drop(&mut self) {
        if self.amount > 0 {
            self.gauge.used.fetch_sub(self.amount, Relaxed);
        }
    }
}
