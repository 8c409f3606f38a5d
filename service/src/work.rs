//! Decides where a call runs. Small ones run where they arrive; the rest run on threads of lower priority, a bounded
//! number at a time, so that they never hold up a connection.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use futures_util::stream::{self, BoxStream};
use prost::Message;
use tokio::{runtime::Runtime, sync::Semaphore};

use crate::{
    access::Caller,
    api::{Call, Limits, StreamedCall, Unanswered},
    app::App,
    error::{Cause, Error},
    load::{Gauge, LARGE_BYTES},
    settings::Settings,
};

/// The most work that is done on a connection's own thread: some tens of microseconds.
const INLINE_COST: u32 = 16;

/// What a search that leaves the connection's thread adds to a call's cost.
const SEARCH_COST: u32 = 1000;

/// About how much memory a decoded request takes for each unit of its cost.
const BYTES_A_UNIT: usize = 1 << 10;

/// A streamed answer is made in portions of about this size or time, whichever comes first.
const PORTION: (usize, Duration) = (32 << 10, Duration::from_millis(2));

pub struct Pools {
    /// For long histories, batches and files.
    pub bulk: Pool,
    /// Searches have their own, so that a flood of them cannot keep a batch waiting.
    search: Pool,
}

impl Pools {
    pub fn new(settings: &Settings) -> Result<Self, String> {
        let threads = settings.workers();
        Ok(Self { bulk: Pool::new("bulk", threads, 128, 5)?, search: Pool::new("search", threads, 16, 19)? })
    }
}

pub struct Pool {
    runtime: Runtime,
    running: Semaphore,
    admitted: Gauge,
}

impl Pool {
    fn new(name: &str, threads: usize, queue_per_thread: usize, niceness: i32) -> Result<Self, String> {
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
    fn require_room(&self, app: &App) -> Result<(), Error> {
        self.admitted.require_room().and_then(|()| app.load.buffered.require_room())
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

    async fn run_admitted<T: Send + 'static>(
        &'static self,
        job: impl FnOnce(&AtomicBool) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let turn = self.running.acquire().await;
        let abandoned = Arc::new(AtomicBool::new(false));
        let _signal = SetOnDrop(abandoned.clone());
        let task = self.runtime.spawn_blocking(move || {
            let _turn = turn;
            job(&abandoned)
        });
        task.await.unwrap_or_else(|_| Err(crate::error::panicked()))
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
    catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| Err(crate::error::panicked()))
}

/// Charges for `call` and answers it. `finish` runs on the same thread, so that REST encodes a large answer there too.
#[inline]
pub async fn answer<C: Call, T: Send + 'static>(
    app: &'static App,
    caller: &Caller,
    call: C,
    finish: impl Fn(C::Answer) -> T + Send + 'static,
) -> Result<T, Error> {
    let cost = call.cost();
    if cost > INLINE_COST {
        app.pools.bulk.require_room(app)?;
    }
    caller.charge(cost.max(1))?;
    let job = move |limits: &Limits| {
        let answer = match call.answer(limits) {
            Ok(answer) => answer,
            Err(Unanswered::Refused(error)) => return Err(error),
            Err(Unanswered::NeedsSearch { .. }) => return Ok(None),
        };
        // JSON takes four or five times the room of protobuf.
        if app.load.buffered.is_full() && answer.encoded_len() > LARGE_BYTES / 4 {
            return Err(crate::error::overloaded(Cause::BuffersFull));
        }
        Ok(Some(finish(answer)))
    };
    if cost > INLINE_COST {
        return Box::pin(offload(app, caller, cost, job)).await;
    }
    match contained(|| job(&Limits::brief(app.settings.search_nodes)))? {
        None => Box::pin(offload(app, caller, cost, job)).await,
        Some(answer) => Ok(answer),
    }
}

/// Runs a call that is large on the bulk pool, and one that needs a search, large or not, on the search pool.
async fn offload<T: Send + 'static>(
    app: &'static App,
    caller: &Caller,
    cost: u32,
    mut job: impl Fn(&Limits) -> Result<Option<T>, Error> + Send + 'static,
) -> Result<T, Error> {
    let nodes = app.settings.search_nodes;
    if cost > INLINE_COST {
        let _waiting = app.load.buffered.hold(cost as usize * BYTES_A_UNIT);
        let result;
        (result, job) = app.pools.bulk.run(move |_| Ok((job(&Limits::brief(nodes)), job))).await?;
        if let Some(answer) = result? {
            return Ok(answer);
        }
    }
    app.pools.search.require_room(app)?;
    caller.charge_more(cost, SEARCH_COST)?;
    app.pools
        .search
        .run(move |abandoned| job(&Limits::full(nodes, &|| abandoned.load(Relaxed))))
        .await?
        .ok_or_else(crate::error::panicked)
}

/// Charges for `call` and answers it in portions. The next is made only when the last has been taken, so a caller who
/// reads slowly holds one portion. `finish` is given each portion, and then an empty one.
pub async fn answer_in_portions<C: StreamedCall, T: Send + 'static>(
    app: &'static App,
    caller: &Caller,
    call: C,
    finish: impl FnMut(Vec<C::Answer>) -> T + Send + 'static,
) -> Result<BoxStream<'static, Result<T, Error>>, Error> {
    let cost = call.cost();
    // A game or two is quicker to read than to hand to another thread. Describing it is dearer than the cost says.
    let is_small = cost <= INLINE_COST / 2;
    if !is_small {
        app.pools.bulk.require_room(app)?;
    }
    caller.charge(cost)?;
    let request_held = app.load.buffered.hold(call.encoded_len());
    let start = move || call.answers();
    let answers = if is_small { contained(start) } else { app.pools.bulk.run(|_| start()).await }?.fuse();
    Ok(Box::pin(stream::try_unfold(Some((answers, finish, request_held)), move |state| async move {
        let Some((mut answers, mut finish, request_held)) = state else { return Ok(None) };
        let portion = move || {
            let portion = next_portion(&mut answers);
            let is_last = portion.is_empty();
            Ok(Some((finish(portion), (!is_last).then_some((answers, finish, request_held)))))
        };
        if is_small { contained(portion) } else { app.pools.bulk.run_admitted(|_| portion()).await }
    })))
}

fn next_portion<A: Message>(answers: &mut impl Iterator<Item = A>) -> Vec<A> {
    let (mut portion, mut bytes, start) = (Vec::new(), 0, Instant::now());
    for answer in answers {
        bytes += answer.encoded_len();
        portion.push(answer);
        if bytes >= PORTION.0 || start.elapsed() >= PORTION.1 {
            break;
        }
    }
    portion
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
