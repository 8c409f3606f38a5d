//! Shares a worker thread among its connections. Each may do a millisecond or two of work, and must then give way.

use std::{
    future::poll_fn,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    task::Poll,
    time::{Duration, Instant},
};

use tokio::{sync::Semaphore, task};

use super::heap;

/// As much as one ordinary call, so many bytes take to read or to write.
const BYTES_A_UNIT: usize = 512;

const UNITS_A_TURN: usize = 256;

/// A connection that has taken this long over a turn is not crowding anyone out.
const UNHURRIED: Duration = Duration::from_millis(100);

/// The work of a connection's present turn. It is counted and not timed, so that no call has to read a clock.
#[derive(Default)]
pub struct Turn {
    /// In bytes. Only the connection's own thread writes it.
    spent: AtomicUsize,
}

impl Turn {
    #[inline]
    pub fn spend(&self, units: u32, bytes: usize) {
        self.spent.store(self.spent.load(Relaxed) + units as usize * BYTES_A_UNIT + bytes, Relaxed);
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.spent.load(Relaxed) >= UNITS_A_TURN * BYTES_A_UNIT
    }

    /// Returns at once if this turn is not over, and else in the next.
    #[inline]
    pub fn wait(&self) -> impl Future<Output = ()> {
        poll_fn(|cx| {
            if !self.is_over() {
                return Poll::Ready(());
            }
            // The connection polls its calls again only in its next turn.
            cx.waker().wake_by_ref();
            Poll::Pending
        })
    }
}

/// Where a worker's busy connections wait for their next turn. They go on one at a time, and between any two the
/// worker serves every other connection that is ready.
pub struct SlowLane(Semaphore);

impl SlowLane {
    pub fn new() -> Self {
        Self(Semaphore::new(1))
    }

    /// Ends a `turn` that has `begun` then, and gives the start of the next.
    pub async fn next_turn(&self, turn: &Turn, begun: Instant) -> Instant {
        if begun.elapsed() < UNHURRIED {
            let _first_in_line = self.0.acquire().await;
            // A task that yields is run again only after the sockets have been polled, unless something else wakes it.
            // The connection's own calls would, so another task yields in its place.
            let mut stand_in = heap::unmeasured(|| task::spawn_local(task::yield_now()));
            (&mut stand_in).await.ok();
            heap::unmeasured(|| drop(stand_in));
        }
        turn.spent.store(0, Relaxed);
        Instant::now()
    }
}
