//! The layer that lets a call in, and counts it and its answer for as long as they are held.

use std::sync::Arc;

use arbiter_api::{Cause, Error};
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use http::Method as Verb;

use super::call::{Call, Next};
use crate::{
    access::{Key, Keys},
    caller::{Caller, Claim},
    capacity::{LARGE_BYTES, Resource, overloaded},
    wire::reply::{self, Frames, Reply, Response},
};

pub struct Admission {
    /// None where anyone may call.
    pub keys: Option<&'static Keys>,
    pub public_diagrams: bool,
}

pub async fn admit(admission: &'static Admission, mut call: Box<Call>, mut next: impl Next) -> Result<Response, Error> {
    let in_flight = if call.endpoint.is_probe() { None } else { Some(admission.let_in(&mut call)?) };
    let mut response = next.call(call).await?;
    match (response.body_mut(), in_flight) {
        (_, None) => {}
        (Reply::Whole(data), Some(in_flight)) => *data = counted(std::mem::take(data), &in_flight.caller),
        (reply, Some(in_flight)) => reply.wrap_stream(|frames| admit_stream(frames, in_flight)),
    }
    Ok(response)
}

impl Admission {
    /// Checks the call's key, and then that there is room for it.
    #[inline]
    fn let_in(&self, call: &mut Call) -> Result<Claim, Error> {
        if call.caller.peer.is_surplus {
            return Err(overloaded(Cause::ConnectionsFull));
        }
        call.caller.key = self.identify(call)?;
        call.caller.claim(Resource::Call, 1)
    }

    #[inline]
    fn identify(&self, call: &Call) -> Result<Option<Arc<Key>>, Error> {
        let (Some(keys), Some(method)) = (self.keys, call.endpoint.method()) else { return Ok(None) };
        let is_diagram = method.route.response_body.is_some() && matches!(call.head.method, Verb::GET | Verb::HEAD);
        if is_diagram && self.public_diagrams { Ok(None) } else { keys.identify(&call.head.headers).map(Some) }
    }
}

/// A stream is in flight until it is dropped, and ends if its key is revoked.
fn admit_stream(mut frames: Frames, in_flight: Claim) -> Frames {
    if let Some(key) = in_flight.caller.key.clone() {
        frames = reply::until(frames, async move { key.revocation().await });
    }
    let count = move |data| {
        let in_flight = &in_flight;
        counted(data, &in_flight.caller)
    };
    frames.map_ok(move |frame| frame.map_data(&count)).boxed()
}

/// Counts a large `data` as buffered until it is dropped. HTTP/2 takes a frame whole and keeps it for as long as the caller
/// does not read, long after the body that gave it has ended.
#[inline]
fn counted(data: Bytes, caller: &Caller) -> Bytes {
    struct Counted(Bytes, #[expect(dead_code, reason = "it acts when dropped")] Claim);

    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    if data.len() <= LARGE_BYTES {
        return data;
    }
    let claim = caller.claim_anyway(Resource::AnswerBytes, data.len());
    Bytes::from_owner(Counted(data, claim))
}
