//! The layer that reports each call to the telemetry.

use std::{
    future::poll_fn,
    pin::pin,
    task::{Poll, ready},
};

use arbiter_api::Error;
use futures_util::{StreamExt, stream};

use super::call::{Call, Next};
use crate::{
    telemetry::{Observation, Telemetry},
    wire::reply::{Frames, Reply, Response},
};

#[inline]
pub async fn observe(telemetry: &'static Telemetry, call: Box<Call>, mut next: impl Next) -> Result<Response, Error> {
    let observation =
        (!call.endpoint.is_probe()).then(|| telemetry.observe(&call.endpoint, &call.head, call.caller.peer.address));
    let mut result = {
        // `Instrument` would move the future, which is large.
        let mut answer = pin!(next.call(call));
        poll_fn(|cx| {
            let _in_span = observation.as_ref().map(|observation| observation.span().enter());
            answer.as_mut().poll(cx)
        })
        .await
    };
    if let Some(observation) = observation {
        match result.as_mut().map(Response::body_mut) {
            Ok(reply @ Reply::Stream(_)) => reply.wrap_stream(|frames| observe_stream(frames, observation)),
            result => observation.finish(result.err().map(|error| &*error)),
        }
    }
    result
}

/// A stream is observed until its last frame.
fn observe_stream(mut frames: Frames, observation: Observation) -> Frames {
    let mut observation = Some(observation);
    let observed = stream::poll_fn(move |cx| {
        let frame = {
            let _entered = observation.as_ref().map(|observation| observation.span().enter());
            ready!(frames.poll_next_unpin(cx))
        };
        let is_last = !matches!(&frame, Some(Ok(frame)) if frame.is_data());
        if let Some(observation) = observation.take_if(|_| is_last) {
            observation.finish(frame.as_ref().and_then(|frame| frame.as_ref().err()));
        }
        Poll::Ready(frame)
    });
    observed.boxed()
}
