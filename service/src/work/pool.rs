//! Threads of lower priority, with a bounded queue.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use arbiter_api::{Cause, Error};
use tokio::{runtime::Runtime, sync::Semaphore};

use crate::capacity::Gauge;

pub struct Pool {
    runtime: Runtime,
    running: Semaphore,
    admitted: Gauge,
}

impl Pool {
    pub fn new(name: &str, threads: usize, queue_per_thread: usize, niceness: i32) -> Result<Self, String> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .thread_name(name)
            .max_blocking_threads(threads)
            .on_thread_start(move || lower_priority(niceness))
            .build()
            .map_err(|problem| format!("cannot start the {name} threads: {problem}"))?;
        let admitted = Gauge::new(threads * (1 + queue_per_thread), Cause::QueueFull);
        Ok(Self { runtime, running: Semaphore::new(threads), admitted })
    }

    /// Refuses a call that could not be queued, before its caller is charged for it.
    pub fn require_room(&self) -> Result<(), Error> {
        self.admitted.require_room()
    }

    /// Runs `job` when a thread is free, or refuses if too many are waiting.
    ///
    /// If the caller leaves, a job that is waiting never starts, and one that is running sees its flag set.
    pub async fn run<T: Send + 'static>(
        &'static self,
        job: impl FnOnce(&AtomicBool) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let _admitted = self.admitted.admit()?;
        self.run_admitted(job).await
    }

    /// As [`run`](Self::run), for a later part of a call that has been admitted once.
    pub async fn run_admitted<T: Send + 'static>(
        &'static self,
        job: impl FnOnce(&AtomicBool) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let turn = self.running.acquire().await;
        let abandoned = Arc::new(AtomicBool::new(false));
        let _signal = SetOnDrop(abandoned.clone());
        let span = tracing::Span::current();
        let task = self.runtime.spawn_blocking(move || {
            let _turn = turn;
            span.in_scope(|| job(&abandoned))
        });
        task.await.unwrap_or_else(|_| Err(panicked()))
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
    use super::*;

    fn pool(queue: usize) -> &'static Pool {
        Box::leak(Box::new(Pool::new("test", 1, queue, 0).unwrap()))
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_call_and_no_other() {
        assert_eq!(contained::<()>(|| panic!("inline")).unwrap_err().reason().name(), "INTERNAL");
        let pool = pool(0);
        assert_eq!(pool.run::<()>(|_| panic!("offloaded")).await.unwrap_err().reason().name(), "INTERNAL");
        assert_eq!(pool.run(|_| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_full_pool_refuses_until_the_caller_who_fills_it_leaves() {
        let pool = pool(0);
        let mut endless = Box::pin(pool.run(|abandoned| {
            while !abandoned.load(Relaxed) {
                std::thread::yield_now();
            }
            Ok(())
        }));
        assert!(futures_util::FutureExt::now_or_never(&mut endless).is_none());
        assert_eq!(pool.run(|_| Ok(())).await.unwrap_err().detail().cause, "QUEUE_FULL");
        drop(endless);
        assert_eq!(pool.run(|_| Ok(7)).await.unwrap(), 7);
    }
}
