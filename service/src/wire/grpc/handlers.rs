//! The three shapes of call, which the generated `RulesService` methods hand on to.

use std::task::Poll;

use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use prost::Message;
use tonic::{Status, Streaming};

use super::{
    deadline, sends_gzip,
    status::{carrying, detailed, explain},
};
use crate::{
    access::Caller,
    api::{self, Call, Request, StreamedCall},
    app::App,
    wire::pb,
    work,
};

pub type Answers<T> = BoxStream<'static, Result<T, Status>>;

pub struct Handlers(pub &'static App);

impl Handlers {
    pub async fn unary<C: Call>(&self, request: tonic::Request<C>) -> Result<tonic::Response<C::Answer>, Status> {
        let (metadata, mut extensions, call) = request.into_parts();
        let caller = extensions.remove::<Caller>().unwrap_or_default();
        let mut response =
            tonic::Response::new(work::answer(self.0, &caller, call, |answer| answer).await.map_err(carrying)?);
        if sends_gzip(metadata.as_ref()) && response.get_ref().encoded_len() < self.0.settings.gzip_min_bytes {
            response.disable_compression();
        }
        Ok(response)
    }

    pub async fn streamed<C: StreamedCall>(
        &self,
        request: tonic::Request<C>,
    ) -> Result<tonic::Response<Answers<C::Answer>>, Status> {
        let (metadata, mut extensions, call) = request.into_parts();
        let (caller, deadline) = (extensions.remove::<Caller>().unwrap_or_default(), deadline::of(metadata.as_ref()));
        let portions = work::answer_in_portions(self.0, &caller, call, |portion| stream::iter(portion).map(Ok))
            .await
            .map_err(carrying)?;
        Ok(until(deadline, portions.map_err(|error| detailed(&error)).try_flatten().boxed()))
    }

    /// A request is read only when the last answer has been taken, so HTTP/2's flow control pushes back on a caller
    /// who does not read.
    pub async fn duplex(
        &self,
        request: tonic::Request<Streaming<pb::StreamRequest>>,
    ) -> Result<tonic::Response<Answers<pb::StreamResponse>>, Status> {
        let (metadata, mut extensions, requests) = request.into_parts();
        let (app, caller) = (self.0, extensions.remove::<Caller>().unwrap_or_default());
        let answers = requests.map_err(|status| detailed(&explain(&status, pb::StreamRequest::MAX_BYTES))).and_then(
            move |call| {
                let caller = caller.clone();
                async move {
                    // Requests that have arrived are all ready at once. This lets other connections have their turn.
                    tokio::task::coop::consume_budget().await;
                    let answer = work::answer(app, &caller, call, |answer| answer).await;
                    Ok(answer.unwrap_or_else(api::stream_failure))
                }
            },
        );
        Ok(until(deadline::of(metadata.as_ref()), answers.boxed()))
    }
}

/// Ends `answers` with an error if they are still coming at the `deadline`.
fn until<T: Send + 'static>(
    deadline: Option<tokio::time::Instant>,
    mut answers: Answers<T>,
) -> tonic::Response<Answers<T>> {
    let Some(deadline) = deadline else { return tonic::Response::new(answers) };
    let mut timer = Box::pin(tokio::time::sleep_until(deadline));
    let limited = stream::poll_fn(move |cx| match timer.as_mut().poll(cx) {
        Poll::Ready(()) => Some(Err(detailed(&deadline::passed()))).into(),
        Poll::Pending => answers.poll_next_unpin(cx),
    });
    tonic::Response::new(limited.boxed())
}
