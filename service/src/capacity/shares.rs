//! The caps on calls, buffers and queues, and each caller's share of them.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use arbiter_api::{Cause, Error};
use tokio::sync::Semaphore;

use super::memory::Memory;
use crate::settings::Settings;

/// A request or an answer below this size is not claimed. It counts towards its connection's memory all the same.
pub const LARGE_BYTES: usize = 8 << 10;

/// A refusal for lack of room, which a retry may well get past.
pub fn overloaded(cause: Cause) -> Error {
    Error::new(cause, "The server is too busy. Try again in a moment.").retry_after(Duration::from_millis(250))
}

/// What a call may claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    /// A place among the calls in flight.
    Call,
    /// Bytes for a large request.
    RequestBytes,
    /// Bytes for a large answer, until it is sent. These and the last have one cap.
    AnswerBytes,
    /// A place at the threads for large calls, or in their queue.
    BulkPlace,
    SearchPlace,
}

impl Resource {
    fn index(self) -> usize {
        match self {
            Self::Call => 0,
            Self::RequestBytes | Self::AnswerBytes => 1,
            Self::BulkPlace => 2,
            Self::SearchPlace => 3,
        }
    }

    fn when_full(self) -> Cause {
        match self {
            Self::Call => Cause::CallsFull,
            Self::RequestBytes | Self::AnswerBytes => Cause::BuffersFull,
            Self::BulkPlace | Self::SearchPlace => Cause::QueueFull,
        }
    }
}

/// What the whole server has in use.
pub struct Load {
    pub connections: AtomicUsize,
    pub memory: Memory,
    used: [AtomicUsize; 4],
    caps: [usize; 4],
    threads: usize,
}

/// What one caller has in use: a key or, where there are no keys, a connection.
pub struct Share {
    used: [AtomicUsize; 4],
    /// A caller waits here before it joins a pool's queue, so another's job is never behind more than one round of its.
    pub bulk_turns: Semaphore,
    pub search_turns: Semaphore,
}

impl Load {
    pub fn new(settings: &Settings) -> Self {
        let (threads, buffered) = (settings.workers(), settings.max_buffered_mib.get().saturating_mul(1 << 20));
        Self {
            connections: AtomicUsize::new(0),
            memory: Memory::new(settings.max_held_bytes()),
            used: Default::default(),
            caps: [settings.max_calls.get(), buffered, threads * (1 + 128), threads * (1 + 16)],
            threads,
        }
    }

    pub fn new_share(&self) -> Share {
        let turns = || Semaphore::new(self.threads);
        Share { used: Default::default(), bulk_turns: turns(), search_turns: turns() }
    }

    #[inline]
    pub fn used(&self, resource: Resource) -> usize {
        self.used[resource.index()].load(Relaxed)
    }

    /// Refuses if the cap has been reached, or if `amount` more would give the caller over three quarters of it. A
    /// caller who has little is let past that, or one largest request might never fit.
    #[inline]
    pub fn require_room(&self, share: &Share, resource: Resource, amount: usize) -> Result<(), Error> {
        let (cap, own) = (self.caps[resource.index()], share.used[resource.index()].load(Relaxed));
        let has_room = self.used(resource) < cap && (own <= cap / 8 || own + amount <= cap - cap.div_ceil(4));
        has_room.ok_or_else(|| overloaded(resource.when_full()))
    }

    #[inline]
    pub fn add(&self, share: &Share, resource: Resource, amount: usize) {
        self.used[resource.index()].fetch_add(amount, Relaxed);
        share.used[resource.index()].fetch_add(amount, Relaxed);
    }

    #[inline]
    pub fn remove(&self, share: &Share, resource: Resource, amount: usize) {
        self.used[resource.index()].fetch_sub(amount, Relaxed);
        share.used[resource.index()].fetch_sub(amount, Relaxed);
    }
}
