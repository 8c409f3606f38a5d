//! The layer that lets a call in, and counts it and its answer for as long as they are held.

use arbiter_api::{Cause, Error};
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use http::Method as Verb;

use super::call::{Call, Next};
use crate::{
    access::{Caller, Keys},
    capacity::{Gauge, Hold, LARGE_BYTES, Load, overloaded},
    wire::reply::{Reply, Response},
};

pub struct Admission {
    pub load: &'static Load,
    /// None where anyone may call.
    pub keys: Option<&'static Keys>,
    pub public_diagrams: bool,
}

pub async fn admit(admission: &'static Admission, mut call: Box<Call>, mut next: impl Next) -> Result<Response, Error> {
    let in_flight = if call.endpoint.is_probe() { None } else { Some(admission.let_in(&mut call)?) };
    let mut response = next.call(call).await?;
    let buffered = &admission.load.buffered;
    match response.body_mut() {
        Reply::Whole(data) if data.len() > LARGE_BYTES => *data = counted(std::mem::take(data), buffered),
        reply => reply.wrap_stream(|frames| {
            let count = move |frame: hyper::body::Frame<Bytes>| {
                let _until_the_stream_is_dropped = &in_flight;
                frame.map_data(|data| if data.len() > LARGE_BYTES { counted(data, buffered) } else { data })
            };
            frames.map_ok(count).boxed()
        }),
    }
    Ok(response)
}

impl Admission {
    /// Checks that there is room for the call, and then its key.
    #[inline]
    fn let_in(&self, call: &mut Call) -> Result<Hold, Error> {
        if call.peer.is_surplus {
            return Err(overloaded(Cause::ConnectionsFull));
        }
        let in_flight = self.load.calls.admit()?;
        call.caller = self.identify(call)?;
        Ok(in_flight)
    }

    #[inline]
    fn identify(&self, call: &Call) -> Result<Caller, Error> {
        let (Some(keys), Some(method)) = (self.keys, call.endpoint.method()) else { return Ok(Caller::default()) };
        let is_diagram = method.route.response_body.is_some() && matches!(call.head.method, Verb::GET | Verb::HEAD);
        if is_diagram && self.public_diagrams { Ok(Caller::default()) } else { keys.identify(&call.head.headers) }
    }
}

/// Counts `data` as buffered until it is dropped. HTTP/2 takes a frame whole and keeps it for as long as the caller
/// does not read, long after the body that gave it has ended.
fn counted(data: Bytes, buffered: &'static Gauge) -> Bytes {
    struct Counted(Bytes, #[expect(dead_code, reason = "it acts when dropped")] Hold);

    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    let held = buffered.hold(data.len());
    Bytes::from_owner(Counted(data, held))
}
