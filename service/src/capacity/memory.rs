//! The memory that each connection holds, as the allocator has measured it, and the cap on the sum.

use std::{
    cell::Cell,
    cmp::Reverse,
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicIsize, AtomicU64, Ordering::Relaxed},
    },
};

use tokio::task::AbortHandle;

use super::heap;

/// The balance of an account that is no longer counted.
const CLOSED: isize = isize::MIN;

/// So much of a connection's buffers is as a rule never touched, and so takes no memory.
const UNTOUCHED: isize = 12 << 10;

fn counted(held: isize) -> isize {
    held.max(UNTOUCHED) - UNTOUCHED
}

/// What one connection and its calls hold.
#[derive(Default)]
pub struct Account {
    held: AtomicIsize,
    /// The part of it that was claimed for requests. Those were let in, and are no reason to cut the connection.
    claimed: AtomicIsize,
}

impl Account {
    pub fn add_claimed(&self, bytes: isize) {
        self.claimed.fetch_add(bytes, Relaxed);
    }

    fn id(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

type Connections = HashMap<usize, (Arc<Account>, AbortHandle)>;

pub struct Memory {
    cap: isize,
    held: AtomicIsize,
    /// What running jobs have taken, as far as they have counted it. It goes on an account only when they end.
    working: AtomicIsize,
    connections: Mutex<Connections>,
    cuts: AtomicU64,
}

impl Memory {
    pub fn new(cap: usize) -> Self {
        let cap = cap.try_into().unwrap_or(isize::MAX);
        Self { cap, held: 0.into(), working: 0.into(), connections: Mutex::default(), cuts: 0.into() }
    }

    pub fn held(&self) -> u64 {
        self.held.load(Relaxed).max(0) as u64
    }

    /// How many connections have been cut.
    pub fn cuts(&self) -> u64 {
        self.cuts.load(Relaxed)
    }

    /// Makes `task` the one to be cut if `account` holds too much.
    pub fn open(&self, account: Arc<Account>, task: AbortHandle) {
        self.connections().insert(account.id(), (account, task));
    }

    pub fn close(&self, account: &Account) {
        self.connections().remove(&account.id());
        self.stop_counting(account);
    }

    /// Runs `work`, and puts what it has allocated or freed on `account`.
    #[inline]
    pub fn charge<T>(&self, account: &Account, work: impl FnOnce() -> T) -> T {
        let (result, change) = heap::measure(work);
        if change != 0 {
            self.add(account, change);
        }
        result
    }

    /// Starts to count what this thread takes for a job. Jobs take two fifths off the cap at most.
    pub fn for_job(&self) -> JobMemory<'_> {
        JobMemory { memory: self, start: heap::balance(), counted: Cell::new(0) }
    }

    fn add(&self, account: &Account, change: isize) {
        // A connection may free what was allocated for it elsewhere. That earns it no credit.
        let after = |held: isize| (held + change).max(0);
        if let Ok(before) = account.held.try_update(Relaxed, Relaxed, |held| (held != CLOSED).then(|| after(held))) {
            self.held.fetch_add(counted(after(before)) - counted(before), Relaxed);
        }
        if change > 0 {
            self.keep_within_cap();
        }
    }

    fn room(&self) -> isize {
        self.cap - self.working.load(Relaxed).min(self.cap / 5 * 2) - self.held.load(Relaxed)
    }

    #[inline]
    fn keep_within_cap(&self) {
        if self.room() < 0 {
            heap::unmeasured(|| self.cut_heaviest());
        }
    }

    /// Cuts a little more than it must, so that it is not back at once.
    #[cold]
    fn cut_heaviest(&self) {
        let mut connections = self.connections();
        if self.room() >= 0 {
            return;
        }
        let weight = |account: &Account| account.held.load(Relaxed).saturating_sub(account.claimed.load(Relaxed));
        let mut ranked: Vec<_> = connections.iter().map(|(&id, (account, _))| (Reverse(weight(account)), id)).collect();
        ranked.sort_unstable();
        for (_, id) in ranked.into_iter().take_while(|_| self.room() < self.cap / 32) {
            if let Some((account, task)) = connections.remove(&id) {
                self.stop_counting(&account);
                self.cuts.fetch_add(1, Relaxed);
                task.abort();
            }
        }
    }

    fn stop_counting(&self, account: &Account) {
        self.held.fetch_sub(counted(account.held.swap(CLOSED, Relaxed)), Relaxed);
    }

    fn connections(&self) -> MutexGuard<'_, Connections> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The memory of a job that is running on this thread.
pub struct JobMemory<'a> {
    memory: &'a Memory,
    start: isize,
    counted: Cell<isize>,
}

impl JobMemory<'_> {
    pub fn count(&self) {
        let taken = heap::balance().wrapping_sub(self.start).max(0);
        self.memory.working.fetch_add(taken - self.counted.replace(taken), Relaxed);
        self.memory.keep_within_cap();
    }
}

impl Drop for JobMemory<'_> {
    fn drop(&mut self) {
        self.memory.working.fetch_sub(self.counted.get(), Relaxed);
    }
}
