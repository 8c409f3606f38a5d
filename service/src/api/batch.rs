//! Batch and Stream: many calls at once, each of which fails alone.

use pb::{answer::Kind as Answered, call::Kind as Asked};
use prost::Message;

use super::{Call, Context, MAX_ANSWER_BYTES, Request};
use crate::{
    error::{Cause, Error},
    wire::pb,
    work::contained,
};

const MAX_CALLS: usize = 256;

fn cost(call: Option<&Asked>) -> u32 {
    match call {
        Some(Asked::LegalMoves(request)) => request.cost(),
        Some(Asked::ApplyMove(request)) => request.cost(),
        Some(Asked::GameStatus(request)) => request.cost(),
        None => 1,
    }
}

fn answer(call: Option<&Asked>, context: &Context) -> pb::Answer {
    let kind = contained(|| match call {
        Some(Asked::LegalMoves(request)) => request.answer(context).map(Answered::LegalMoves),
        Some(Asked::ApplyMove(request)) => request.answer(context).map(Answered::ApplyMove),
        Some(Asked::GameStatus(request)) => request.answer(context).map(Answered::GameStatus),
        None => Err(Error::new(Cause::MissingField, "The call is empty. Give legalMoves, applyMove or gameStatus.")),
    });
    kind.map_or_else(failure, |kind| pb::Answer { kind: Some(kind) })
}

pub fn failure(error: Error) -> pb::Answer {
    pb::Answer { kind: Some(Answered::Error(error.into())) }
}

impl Request for pb::BatchRequest {
    fn cost(&self) -> u32 {
        if self.calls.len() > MAX_CALLS { 1 } else { self.calls.iter().map(|call| cost(call.kind.as_ref())).sum() }
    }
}

impl Call for pb::BatchRequest {
    type Answer = pb::BatchResponse;

    fn answer(&self, context: &Context) -> Result<Self::Answer, Error> {
        if self.calls.len() > MAX_CALLS {
            let message = format!("A batch may have at most {MAX_CALLS} calls, and this one has {}.", self.calls.len());
            return Err(Error::new(Cause::TooManyCalls, message).in_field("calls"));
        }
        // Some room is kept for every call's framing and, if it comes to that, its refusal.
        let mut room = MAX_ANSWER_BYTES - MAX_CALLS * 256;
        let answers = self.calls.iter().map(|call| {
            let answer = answer(call.kind.as_ref(), context);
            let Some(left) = room.checked_sub(answer.encoded_len()) else {
                let message = "The answers of a batch may have at most 4 MiB. Send this call in another batch.";
                return failure(Error::new(Cause::AnswerTooLarge, message));
            };
            room = left;
            answer
        });
        Ok(pb::BatchResponse { answers: answers.collect() })
    }
}

impl pb::StreamRequest {
    fn asked(&self) -> Option<&Asked> {
        self.call.as_ref()?.kind.as_ref()
    }
}

impl Request for pb::StreamRequest {
    fn cost(&self) -> u32 {
        cost(self.asked())
    }
}

impl Call for pb::StreamRequest {
    type Answer = pb::Answer;

    fn answer(&self, context: &Context) -> Result<Self::Answer, Error> {
        Ok(answer(self.asked(), context))
    }
}
