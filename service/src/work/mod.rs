//! Decides where a call runs. Small ones run where they arrive; the rest run on threads of lower priority, a bounded
//! number at a time, so that they never hold up a connection.

mod pool;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use arbiter_api::{Answer, Answers, AnyCall, AnyStreamedCall, Cause, Error, Limits, Unanswered};
use futures_util::{Stream, stream};
use pool::{Pool, contained};

use crate::{
    access::Caller,
    capacity::{Gauge, Hold, LARGE_BYTES, Load, overloaded},
    settings::Settings,
};

/// The largest request that is decoded on a connection's own thread.
const INLINE_BYTES: usize = 32 << 10;

/// The most work that is done on a connection's own thread: some tens of microseconds.
const INLINE_COST: u32 = 16;

/// What each search that leaves the connection's thread adds to a call's cost.
const SEARCH_COST: u32 = 1000;

/// About how much memory a decoded request takes for each unit of its cost.
const BYTES_A_UNIT: usize = 1 << 10;

/// A streamed answer is made in portions of about this size or time, whichever comes first.
const PORTION: (usize, Duration) = (32 << 10, Duration::from_millis(2));

/// A request that has arrived whole. A large one waits for its thread in this form, which is its smallest.
pub struct Undecoded<D> {
    /// In bytes, once inflated.
    pub size: usize,
    pub held: Hold,
    pub decode: D,
}

/// Makes an answer into what a wire sends. It runs on the call's thread, so a large answer is encoded there too.
pub trait Encode<T>: Fn(Box<dyn Answer>) -> T + Copy + Send + 'static {}

impl<T, F: Fn(Box<dyn Answer>) -> T + Copy + Send + 'static> Encode<T> for F {}

/// What came of a call's first try.
enum FirstTry<T> {
    Answered(T),
    NeedsSearch(Box<dyn AnyCall>, u32),
}

pub struct Scheduler {
    /// For long histories, batches and files.
    bulk: Pool,
    /// Searches have their own, so that a flood of them cannot keep a batch waiting.
    search: Pool,
    buffered: &'static Gauge,
    search_nodes: u64,
}

impl Scheduler {
    pub fn new(settings: &Settings, load: &'static Load) -> Result<Self, String> {
        Ok(Self {
            bulk: Pool::new("bulk", settings.workers(), 128, 5)?,
            search: Pool::new("search", settings.workers(), 16, 19)?,
            buffered: &load.buffered,
            search_nodes: settings.search_nodes,
        })
    }

    /// Decodes a call, charges for it and answers it.
    #[inline]
    pub async fn answer<T: Send + 'static>(
        &'static self,
        caller: &Caller,
        request: Undecoded<impl FnOnce() -> Result<Box<dyn AnyCall>, Error> + Send + 'static>,
        encode: impl Encode<T>,
    ) -> Result<T, Error> {
        let Undecoded { size, held, decode } = request;
        let first_try = if size > INLINE_BYTES {
            Box::pin(self.try_on_bulk(caller, held, decode, encode)).await
        } else {
            let call = contained(decode)?;
            match call.cost() {
                cost @ ..=INLINE_COST => contained(|| self.try_briefly(caller, &|| false, call, cost, encode)),
                cost => Box::pin(self.try_on_bulk(caller, self.hold_decoded(cost)?, || Ok(call), encode)).await,
            }
        };
        match first_try? {
            FirstTry::Answered(answer) => Ok(answer),
            FirstTry::NeedsSearch(call, searches) => Box::pin(self.search(caller, call, searches, encode)).await,
        }
    }

    fn hold_decoded(&self, cost: u32) -> Result<Hold, Error> {
        self.buffered.require_room().map(|()| self.buffered.hold(cost as usize * BYTES_A_UNIT))
    }

    async fn try_on_bulk<T: Send + 'static>(
        &'static self,
        caller: &Caller,
        held: Hold,
        decode: impl FnOnce() -> Result<Box<dyn AnyCall>, Error> + Send + 'static,
        encode: impl Encode<T>,
    ) -> Result<FirstTry<T>, Error> {
        let caller = caller.clone();
        let job = move |caller_left: &AtomicBool| {
            let (call, _held) = (decode()?, held);
            let cost = call.cost();
            self.try_briefly(&caller, &|| caller_left.load(Relaxed), call, cost, encode)
        };
        self.bulk.run(job).await
    }

    #[inline]
    fn try_briefly<T>(
        &self,
        caller: &Caller,
        caller_left: &dyn Fn() -> bool,
        call: Box<dyn AnyCall>,
        cost: u32,
        encode: impl Encode<T>,
    ) -> Result<FirstTry<T>, Error> {
        caller.charge(cost.max(1))?;
        match call.answer(&Limits::brief(self.search_nodes, caller_left)) {
            Ok(answer) => self.require_room_for(&*answer).map(|()| FirstTry::Answered(encode(answer))),
            Err(Unanswered::NeedsSearch { searches }) => Ok(FirstTry::NeedsSearch(call, searches)),
            Err(Unanswered::Refused(error)) => Err(error),
        }
    }

    async fn search<T: Send + 'static>(
        &'static self,
        caller: &Caller,
        call: Box<dyn AnyCall>,
        searches: u32,
        encode: impl Encode<T>,
    ) -> Result<T, Error> {
        // A call that could not be queued is refused before its caller is charged for the search.
        self.search.require_room()?;
        let _held = self.hold_decoded(call.cost())?;
        caller.charge_more(call.cost(), searches * SEARCH_COST)?;
        self.search
            .run(move |caller_left| {
                let answer = call.answer_fully(self.search_nodes, &|| caller_left.load(Relaxed))?;
                self.require_room_for(&*answer).map(|()| encode(answer))
            })
            .await
    }

    #[inline]
    fn require_room_for(&self, answer: &dyn Answer) -> Result<(), Error> {
        // JSON takes four or five times the room of protobuf.
        if self.buffered.is_full() && answer.protobuf_len() > LARGE_BYTES / 4 {
            return Err(overloaded(Cause::BuffersFull));
        }
        Ok(())
    }

    /// Decodes a call, charges for it and answers it in portions. The next is made only when the last has been taken,
    /// so a caller who reads slowly holds little. `encode` is given each portion, and then an empty one.
    pub async fn answer_in_portions<D, E>(
        &'static self,
        caller: &Caller,
        request: Undecoded<D>,
        encode: E,
    ) -> Result<impl Stream<Item = Result<Vec<u8>, Error>> + use<D, E>, Error>
    where
        D: FnOnce() -> Result<Box<dyn AnyStreamedCall>, Error> + Send + 'static,
        E: FnMut(Vec<Box<dyn Answer>>) -> Vec<u8> + Send + 'static,
    {
        let (Undecoded { size, mut held, decode }, caller) = (request, caller.clone());
        // A game or two is quicker to read than to hand to another thread.
        let is_small = size <= 2 << 10;
        if !is_small {
            self.buffered.require_room()?;
        }
        held.grow_to(size);
        let start = move || {
            let call = decode()?;
            caller.charge(call.cost())?;
            call.answers()
        };
        let answers = if is_small { contained(start) } else { self.bulk.run(|_| start()).await }?;
        let answers: Answers = Box::new(answers.fuse());
        Ok(stream::try_unfold(Some((answers, encode, held)), move |state| async move {
            let Some((mut answers, mut encode, held)) = state else { return Ok(None) };
            let portion = move || {
                let portion = next_portion(&mut answers);
                let is_last = portion.is_empty();
                Ok(Some((encode(portion), (!is_last).then_some((answers, encode, held)))))
            };
            if is_small { contained(portion) } else { self.bulk.run_admitted(|_| portion()).await }
        }))
    }
}

fn next_portion(answers: &mut Answers) -> Vec<Box<dyn Answer>> {
    let (mut portion, mut bytes, start) = (Vec::new(), 0, Instant::now());
    for answer in answers {
        bytes += answer.protobuf_len();
        portion.push(answer);
        if bytes >= PORTION.0 || start.elapsed() >= PORTION.1 {
            break;
        }
    }
    portion
}
