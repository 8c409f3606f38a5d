//! Decides where a call runs. Small ones run where they arrive; the rest run on threads of lower priority, a bounded
//! number at a time, so that they never hold up a connection.

mod pool;

use std::time::{Duration, Instant};

use arbiter_api::{Answer, Answers, AnyCall, AnyStreamedCall, Error, InnerCall, Limits, Unanswered};
use futures_util::{Stream, stream};
use pool::{Pool, contained};

use crate::{
    caller::{Caller, Claim},
    capacity::{LARGE_BYTES, Resource, heap::unmeasured},
    settings::Settings,
    telemetry::Metrics,
};

/// The largest request that is decoded on a connection's own thread.
const INLINE_BYTES: usize = 32 << 10;

/// The same for a file. A game or two is quicker to read than to hand to another thread.
const INLINE_FILE_BYTES: usize = 2 << 10;

/// The most work that is done on a connection's own thread: some tens of microseconds.
const INLINE_COST: u32 = 16;

/// What each search that leaves the connection's thread adds to a call's cost.
const SEARCH_COST: u32 = 1000;

/// About how much memory a decoded request takes for each unit of its cost.
const BYTES_A_UNIT: usize = 1 << 10;

/// But a cost may stand for thought, and decoding makes no request more than about so many times larger.
const MOST_GROWTH: usize = 100;

/// A streamed answer is made in portions of about this size or time, whichever comes first.
const PORTION: (usize, Duration) = (32 << 10, Duration::from_millis(2));

/// A request that has arrived whole. A large one waits for its thread in this form, which is its smallest.
pub struct Undecoded<D> {
    /// In bytes, once inflated.
    pub size: usize,
    /// Given for one that was large as it was sent.
    pub claim: Option<Claim>,
    pub decode: D,
}

/// An answer as a wire sends it.
pub trait Encoded: Send + 'static {
    fn bytes(&mut self) -> &mut Vec<u8>;
}

impl Encoded for Vec<u8> {
    fn bytes(&mut self) -> &mut Vec<u8> {
        self
    }
}

impl<T: Send + 'static> Encoded for (Vec<u8>, T) {
    fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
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
    search_nodes: u64,
    metrics: Option<&'static Metrics>,
}

impl Scheduler {
    pub fn new(settings: &Settings, metrics: Option<&'static Metrics>) -> Result<Self, String> {
        Ok(Self {
            bulk: Pool::new("bulk", settings.workers(), 5, |share| &share.bulk_turns)?,
            search: Pool::new("search", settings.workers(), 19, |share| &share.search_turns)?,
            search_nodes: settings.search_nodes,
            metrics,
        })
    }

    /// Counts calls within a batch or a stream. The metrics outlive them, and are not their connection's to answer for.
    pub fn count_inner(&self, call: InnerCall, count: usize) {
        if let Some(metrics) = self.metrics {
            unmeasured(|| metrics.record_inner(call, count));
        }
    }

    #[inline]
    fn answer_within(&self, call: &dyn AnyCall, limits: Limits) -> Result<Box<dyn Answer>, Unanswered> {
        call.answer(&limits.reporting_to(&|inner, count| self.count_inner(inner, count)))
    }

    /// Decodes a call, charges for it and answers it.
    #[inline]
    pub async fn answer<T: Encoded>(
        &'static self,
        caller: &Caller,
        request: Undecoded<impl FnOnce() -> Result<Box<dyn AnyCall>, Error> + Send + 'static>,
        encode: impl Encode<T>,
    ) -> Result<T, Error> {
        let (Undecoded { size, claim, decode }, turn) = (request, &caller.peer.turn);
        turn.wait().await;
        let first_try = if size > INLINE_BYTES {
            Box::pin(self.try_on_bulk(caller, claim, decode, encode)).await
        } else {
            turn.spend(0, size);
            let call = contained(decode)?;
            drop(claim);
            match call.cost() {
                cost @ ..=INLINE_COST => {
                    let mut first_try = contained(|| self.try_briefly(caller, &|| false, call, cost, encode));
                    let written =
                        if let Ok(FirstTry::Answered(answer)) = &mut first_try { answer.bytes().len() } else { 0 };
                    turn.spend(cost, written);
                    first_try
                }
                cost => {
                    Box::pin(self.try_on_bulk(caller, Some(claim_decoded(caller, cost, size)?), || Ok(call), encode))
                        .await
                }
            }
        };
        match first_try? {
            FirstTry::Answered(answer) => Ok(answer),
            FirstTry::NeedsSearch(call, searches) => Box::pin(self.search(caller, call, size, searches, encode)).await,
        }
    }

    async fn try_on_bulk<T: Encoded>(
        &'static self,
        caller: &Caller,
        claim: Option<Claim>,
        decode: impl FnOnce() -> Result<Box<dyn AnyCall>, Error> + Send + 'static,
        encode: impl Encode<T>,
    ) -> Result<FirstTry<T>, Error> {
        let place = caller.claim(Resource::BulkPlace, 1)?;
        let job = move |caller_left: &dyn Fn() -> bool| {
            let (call, place) = (decode()?, place);
            drop(claim);
            let cost = call.cost();
            self.try_briefly(&place.caller, caller_left, call, cost, encode)
        };
        self.bulk.run(caller, job).await
    }

    #[inline]
    fn try_briefly<T: Encoded>(
        &self,
        caller: &Caller,
        caller_left: &dyn Fn() -> bool,
        call: Box<dyn AnyCall>,
        cost: u32,
        encode: impl Encode<T>,
    ) -> Result<FirstTry<T>, Error> {
        caller.charge(0, cost.max(1))?;
        match self.answer_within(&*call, Limits::brief(self.search_nodes, caller_left)) {
            Ok(answer) => finish(caller, encode(answer)).map(FirstTry::Answered),
            Err(Unanswered::NeedsSearch { searches }) => Ok(FirstTry::NeedsSearch(call, searches)),
            Err(Unanswered::Refused(error)) => Err(error),
        }
    }

    async fn search<T: Encoded>(
        &'static self,
        caller: &Caller,
        call: Box<dyn AnyCall>,
        size: usize,
        searches: u32,
        encode: impl Encode<T>,
    ) -> Result<T, Error> {
        // A call that cannot be queued is refused before its caller is charged for the search.
        let (place, _claim) = (caller.claim(Resource::SearchPlace, 1)?, claim_decoded(caller, call.cost(), size)?);
        caller.charge(call.cost(), searches * SEARCH_COST)?;
        self.search
            .run(caller, move |caller_left| {
                let (answer, place) = (
                    self.answer_within(&*call, Limits::full(self.search_nodes, caller_left))
                        .map_err(Unanswered::after_full_search)?,
                    place,
                );
                finish(&place.caller, encode(answer))
            })
            .await
    }

    /// Decodes a call, charges for it and answers it in portions. The next is made only when the last has been taken,
    /// so a caller who reads slowly holds little. `encode`, which holds `encoder_bytes`, is given each portion, and
    /// then an empty one.
    pub async fn answer_in_portions<D, E>(
        &'static self,
        caller: &Caller,
        request: Undecoded<D>,
        (encode, encoder_bytes): (E, usize),
    ) -> Result<impl Stream<Item = Result<Vec<u8>, Error>> + use<D, E>, Error>
    where
        D: FnOnce() -> Result<Box<dyn AnyStreamedCall>, Error> + Send + 'static,
        E: FnMut(Vec<Box<dyn Answer>>) -> Vec<u8> + Send + 'static,
    {
        let Undecoded { size, claim, decode } = request;
        let is_small = size <= INLINE_FILE_BYTES;
        // The file is kept as text for as long as the answer is read, and may take twice the room as UTF-8.
        drop(claim);
        let kept = 2 * size + encoder_bytes;
        let claim = (kept > LARGE_BYTES).then(|| caller.claim(Resource::RequestBytes, kept)).transpose()?;
        let payer = caller.clone();
        let start = move || {
            let call = decode()?;
            payer.charge(0, call.cost())?;
            call.answers().map(|answers| Box::new(answers.fuse()) as Answers)
        };
        let answers = if is_small {
            contained(start)
        } else {
            let _place = caller.claim(Resource::BulkPlace, 1)?;
            self.bulk.run(caller, |_| start()).await
        }?;
        Ok(stream::try_unfold(Some((caller.clone(), answers, encode, claim)), move |state| async move {
            let Some((caller, mut answers, mut encode, claim)) = state else { return Ok(None) };
            let next = move || {
                let portion = next_portion(&mut answers);
                let is_last = portion.is_empty();
                Ok((encode(portion), (!is_last).then_some((answers, encode))))
            };
            caller.peer.turn.wait().await;
            let (text, rest) = if is_small { contained(next) } else { self.bulk.run(&caller, |_| next()).await }?;
            caller.peer.turn.spend(1, if is_small { size + text.len() } else { 0 });
            Ok(Some((text, rest.map(|(answers, encode)| (caller, answers, encode, claim)))))
        }))
    }
}

fn claim_decoded(caller: &Caller, cost: u32, size: usize) -> Result<Claim, Error> {
    caller.claim(Resource::RequestBytes, (cost as usize).saturating_mul(BYTES_A_UNIT).min(size * MOST_GROWTH))
}

/// A large answer is refused if there is no room for it to wait in until the caller has read it.
#[inline]
fn finish<T: Encoded>(caller: &Caller, mut answer: T) -> Result<T, Error> {
    let bytes = answer.bytes();
    if bytes.len() > LARGE_BYTES {
        caller.require_room(Resource::AnswerBytes, bytes.len())?;
        if bytes.capacity() > 2 * bytes.len() {
            bytes.shrink_to_fit();
        }
    }
    Ok(answer)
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
