//! Batch and Stream: many calls at once, each of which fails alone.

use arbiter_proto::{Cause, Reason};
use prost::Message;

use crate::{
    call::{Call, MAX_ANSWER_BYTES, Request},
    error::{Error, Unanswered},
    limits::{InnerCall, Limits},
    pb,
};

const MAX_CALLS: usize = 256;

// Which calls may stand in a batch is generated from the members of `Call` in the proto.
include!(concat!(env!("OUT_DIR"), "/batched.rs"));

fn cost(call: Option<&pb::call::Kind>) -> u32 {
    call.map_or(1, pb::call::Kind::cost)
}

/// The call's answer, which may be a refusal, or else the count of long searches that it needs.
fn answer(call: Option<&pb::call::Kind>, limits: &Limits) -> Result<pb::Answer, u32> {
    let Some(call) = call else {
        let message = format!("The call is empty. Give {}.", pb::call::Kind::CHOICES);
        return Ok(failure(Error::new(Cause::MissingField, message)));
    };
    match call.answer(limits) {
        Ok(kind) => Ok(pb::Answer { kind: Some(kind) }),
        Err(Unanswered::Refused(error)) => Ok(failure(error)),
        Err(Unanswered::NeedsSearch { searches }) => Err(searches),
    }
}

fn inner_call(call: Option<&pb::call::Kind>, answer: &pb::Answer) -> InnerCall {
    let refusal = match &answer.kind {
        Some(pb::answer::Kind::Error(detail)) => Some(Reason::named(&detail.reason)),
        _ => None,
    };
    InnerCall { method: call.map(pb::call::Kind::method), refusal }
}

fn failure(error: Error) -> pb::Answer {
    pb::Answer { kind: Some(pb::answer::Kind::Error(error.into())) }
}

/// The answer to one call of a stream that the server itself refuses, as when the quota is spent.
pub fn stream_failure(error: Error) -> pb::StreamResponse {
    pb::StreamResponse { answer: Some(failure(error)) }
}

impl Request for pb::BatchRequest {
    fn cost(&self) -> u32 {
        if self.calls.len() > MAX_CALLS { 1 } else { self.calls.iter().map(|call| cost(call.kind.as_ref())).sum() }
    }
}

impl Call for pb::BatchRequest {
    type Answer = pb::BatchResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        if self.calls.len() > MAX_CALLS {
            let message = format!("A batch may have at most {MAX_CALLS} calls, and this one has {}.", self.calls.len());
            return Err(Error::new(Cause::TooManyCalls, message).in_field("calls").into());
        }
        // Some room is kept for every call's framing and, if it comes to that, its refusal.
        let mut room = MAX_ANSWER_BYTES - MAX_CALLS * 256;
        let (mut answers, mut searches) = (Vec::with_capacity(self.calls.len()), None);
        for call in &self.calls {
            match answer(call.kind.as_ref(), limits) {
                Ok(answer) if let Some(left) = room.checked_sub(answer.encoded_len()) => {
                    room = left;
                    answers.push(answer);
                }
                Ok(_) => {
                    let message = "The answers of a batch may have at most 4 MiB. Send this call in another batch.";
                    answers.push(failure(Error::new(Cause::AnswerTooLarge, message)));
                }
                // The other calls are still tried, so that every search is counted and paid for.
                Err(more) => *searches.get_or_insert(0) += more,
            }
        }
        if let Some(searches) = searches {
            return Err(Unanswered::NeedsSearch { searches });
        }
        let calls = Vec::from_iter(
            self.calls.iter().zip(&answers).map(|(call, answer)| inner_call(call.kind.as_ref(), answer)),
        );
        calls.chunk_by(InnerCall::eq).for_each(|alike| limits.report(alike[0], alike.len()));
        Ok(pb::BatchResponse { answers })
    }
}

impl pb::StreamRequest {
    fn kind(&self) -> Option<&pb::call::Kind> {
        self.call.as_ref()?.kind.as_ref()
    }
}

impl Request for pb::StreamRequest {
    fn cost(&self) -> u32 {
        cost(self.kind())
    }
}

impl Call for pb::StreamRequest {
    type Answer = pb::StreamResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let answer = answer(self.kind(), limits).map_err(|searches| Unanswered::NeedsSearch { searches })?;
        limits.report(inner_call(self.kind(), &answer), 1);
        Ok(pb::StreamResponse { answer: Some(answer) })
    }
}
