//! The three shapes of call.

use arbiter_api::{Answer, AnyCall, AnyStreamedCall, Cause, Decoder, Error, InnerCall, Method, Shape, stream_failure};
use futures_util::{FutureExt, StreamExt, stream};
use http::{HeaderMap, HeaderValue};

use super::{
    deadline,
    message::{self, ACCEPT_ENCODING, ENCODING, Encoding, Messages},
};
use crate::{
    caller::Caller,
    wire::{
        body::{BodyReader, RequestBody},
        options::Options,
        reply::{self, Reply, Response},
    },
    work::Scheduler,
};

const GRPC: HeaderValue = HeaderValue::from_static("application/grpc");

/// Answers a call of the rules service, within the caller's deadline.
#[inline]
pub async fn call(
    method: &'static Method,
    headers: &HeaderMap,
    body: &mut RequestBody,
    caller: &Caller,
    scheduler: &'static Scheduler,
    options: &'static Options,
) -> Result<Response, Error> {
    let (encoding, deadline) = (Encoding::of(headers)?, deadline::of(headers));
    // Most gRPC clients offer gzip unasked, and it costs several times what the call does. So answers are compressed
    // only for a caller who compresses the request.
    let gzip_from = (encoding == Encoding::Gzip && accepts_gzip(headers)).then_some(options.gzip_min_bytes);
    let messages =
        Messages { body: BodyReader::new(body, caller.clone(), options), encoding, max_bytes: method.max_bytes };
    let answer = async {
        match method.shape {
            Shape::Unary(decode) => unary(messages, decode, caller, scheduler, gzip_from).await,
            Shape::Streamed(decode) => Box::pin(streamed(messages, decode, caller, scheduler)).await,
            Shape::Duplex(decode) => Ok(duplex(messages, decode, caller.clone(), scheduler)),
        }
    };
    let Some(deadline) = deadline else { return answer.await };
    let mut response = Box::pin(deadline::within(deadline, answer)).await?;
    let passed = || tokio::time::sleep_until(deadline).map(|()| deadline::passed());
    response.body_mut().wrap_stream(|frames| reply::until(frames, passed()));
    Ok(response)
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let offers = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| offer.trim() == "gzip")
}

#[inline]
async fn unary(
    mut messages: Messages,
    decode: Decoder<dyn AnyCall>,
    caller: &Caller,
    scheduler: &'static Scheduler,
    gzip_from: Option<usize>,
) -> Result<Response, Error> {
    let request = messages.only().await?.for_decoder(decode);
    let encode = move |answer: Box<dyn Answer>| message::encode(&*answer, gzip_from);
    let mut response = reply::whole(GRPC, scheduler.answer(caller, request, encode).await?);
    if gzip_from.is_some() {
        response.headers_mut().insert(ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(response)
}

async fn streamed(
    mut messages: Messages,
    decode: Decoder<dyn AnyStreamedCall>,
    caller: &Caller,
    scheduler: &'static Scheduler,
) -> Result<Response, Error> {
    let request = messages.only().await?.for_decoder(decode);
    let encode = |answers: Vec<Box<dyn Answer>>| {
        let mut portion = Vec::new();
        answers.iter().for_each(|answer| message::write(&**answer, &mut portion));
        portion
    };
    Ok(reply::with_type(GRPC, Reply::stream(scheduler.answer_in_portions(caller, request, (encode, 0)).await?)))
}

/// A request is read only when the last answer has been taken, so HTTP/2's flow control pushes back on a caller who
/// does not read.
fn duplex(messages: Messages, decode: Decoder<dyn AnyCall>, caller: Caller, scheduler: &'static Scheduler) -> Response {
    let answers = stream::try_unfold((messages, caller), move |(mut messages, caller)| async move {
        let Some(message) = messages.next().await? else { return Ok(None) };
        let encode = |answer: Box<dyn Answer>| message::encode(&*answer, None);
        let answer = match scheduler.answer(&caller, message.for_decoder(decode), encode).await {
            Ok(answer) => answer,
            Err(error) if ends_stream(&error) => return Err(error),
            Err(error) => {
                scheduler.count_inner(InnerCall { method: None, refusal: Some(error.reason()) }, 1);
                message::encode(&stream_failure(error), None)
            }
        };
        Ok(Some((answer, (messages, caller))))
    });
    // Answers that are ready together go out as one frame.
    let joined = answers.ready_chunks(8).flat_map(|results| {
        let (mut frame, mut failure) = (Vec::new(), None);
        for result in results {
            match result {
                Ok(answer) if frame.is_empty() => frame = answer,
                Ok(answer) => frame.extend_from_slice(&answer),
                Err(error) => failure = Some(error),
            }
        }
        stream::iter((!frame.is_empty()).then_some(Ok(frame)).into_iter().chain(failure.map(Err)))
    });
    reply::with_type(GRPC, Reply::stream(joined))
}

/// Most refusals are about one call. After a message that cannot be read, or with a revoked key, none can follow.
fn ends_stream(error: &Error) -> bool {
    [Cause::MalformedMessage, Cause::UnknownKey].iter().any(|cause| cause.name() == error.cause())
}
