//! Threads of lower priority, which callers take in turn.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use arbiter_api::{Cause, Error};
use tokio::{
    runtime::Runtime,
    sync::{Semaphore, oneshot},
};

use crate::{
    caller::Caller,
    capacity::{Share, heap},
};

pub struct Pool {
    runtime: Runtime,
    threads: Semaphore,
    /// Picks this pool's line out of a caller's share.
    turns: fn(&Share) -> &Semaphore,
}

impl Pool {
    pub fn new(name: &str, threads: usize, niceness: i32, turns: fn(&Share) -> &Semaphore) -> Result<Self, String> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .thread_name(name)
            .max_blocking_threads(threads)
            .on_thread_start(move || lower_priority(niceness))
            .build()
            .map_err(|problem| format!("cannot start the {name} threads: {problem}"))?;
        Ok(Self { runtime, threads: Semaphore::new(threads), turns })
    }

    /// Runs `job` when a thread is free.
    ///
    /// If the caller leaves, a job that is waiting never starts, and one that is running is told so when it asks.
    /// Each time that it asks, the memory that it has taken so far is counted.
    pub async fn run<T: Send + 'static>(
        &'static self,
        caller: &Caller,
        job: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let _own_turn = (self.turns)(caller.share()).acquire().await;
        let thread = self.threads.acquire().await;
        let (caller_left, (done, result)) = (Arc::new(AtomicBool::new(false)), oneshot::channel());
        let _signal = SetOnDrop(caller_left.clone());
        let (peer, span) = (caller.peer.clone(), tracing::Span::current());
        let task = move || {
            let _thread = thread;
            // The job frees and allocates for the connection. If nobody waits for its result, that is dropped here too.
            peer.charge_memory(|| {
                let (caller_left, working) = (caller_left, peer.load.memory.for_job());
                let has_caller_left = || {
                    working.count();
                    caller_left.load(Relaxed)
                };
                drop(done.send(span.in_scope(|| contained(|| job(&has_caller_left)))));
            });
        };
        heap::unmeasured(|| drop(self.runtime.spawn_blocking(task)));
        result.await.unwrap_or_else(|_| Err(panicked()))
    }
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Only on Linux does a thread have a priority of its own.
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(problem) = rustix::process::nice(niceness) {
        tracing::warn!(%problem, "long calls will run at the same priority as short ones");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}

/// Runs `job`, turning a panic into the failure of this call alone.
#[inline]
pub fn contained<T>(job: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| Err(panicked()))
}

fn panicked() -> Error {
    Error::new(Cause::Panic, "The server failed on this call. That is a bug in Arbiter, not in the request.")
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use clap::Parser;
    use futures_util::{FutureExt, future::join_all};

    use super::*;
    use crate::{caller::Peer, capacity::Load, leak, settings::Settings};

    /// A pool of one thread, and two callers.
    fn pool() -> (&'static Pool, [Caller; 2]) {
        let load = leak(Load::new(&Settings::parse_from(["test", "--workers", "1"])));
        let caller = |()| Caller { peer: Peer::new(([127, 0, 0, 1], 0).into(), false, load).into(), key: None };
        (leak(Pool::new("test", 1, 0, |share| &share.bulk_turns).unwrap()), [(); 2].map(caller))
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_call_and_no_other() {
        assert_eq!(contained::<()>(|| panic!("inline")).unwrap_err().cause(), "PANIC");
        let (pool, [caller, _]) = pool();
        assert_eq!(pool.run::<()>(&caller, |_| panic!("offloaded")).await.unwrap_err().cause(), "PANIC");
        assert_eq!(pool.run(&caller, |_| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_job_is_told_when_its_caller_leaves() {
        let (pool, [caller, _]) = pool();
        let endless = pool.run(&caller, |caller_left| {
            while !caller_left() {
                std::thread::yield_now();
            }
            Ok(())
        });
        assert!(endless.now_or_never().is_none());
        assert_eq!(pool.run(&caller, |_| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_caller_with_many_jobs_does_not_keep_another_waiting_for_them_all() {
        let ((pool, callers), order) = (pool(), leak(Mutex::new(Vec::new())));
        let job = |who: usize| pool.run(&callers[who], move |_| Ok(*order.lock().unwrap().push_mut(who)));
        let gate = pool.threads.acquire().await;
        let mut jobs = join_all([0, 0, 0, 0, 1].map(job));
        assert!((&mut jobs).now_or_never().is_none());
        drop(gate);
        jobs.await;
        assert_eq!(*order.lock().unwrap(), [0, 1, 0, 0, 0]);
    }
}
