//! A stream of calls that outlives the connections that carry it.

use std::{collections::VecDeque, pin::Pin, sync::Arc};

use arbiter_proto::DefaultLanguage;
use futures_util::{
    Stream, StreamExt,
    stream::{self, BoxStream, Fuse},
};
use http::uri::PathAndQuery;
use tokio::sync::mpsc;
use tonic::{Status, Streaming};
use tonic_prost::ProstCodec;

use crate::{
    Batchable, Client, Error,
    attempts::Attempts,
    batch::{unwrap, wrap},
    replicas::Replica,
    v1::{self, StreamRequest, StreamResponse},
};

/// Calls that are sent ahead of their answers.
const WINDOW: usize = 256;

impl Client {
    /// Answers calls as they come: one result for each, in order. If the connection breaks, the calls that were not
    /// yet answered are sent again on another. Nothing is sent unless the results are being read.
    ///
    /// ```no_run
    /// # use arbiter_client::{Client, Error, v1::ApplyMoveRequest};
    /// # use futures_util::{StreamExt, stream::BoxStream};
    /// # async fn example(client: Client, moves: BoxStream<'static, ApplyMoveRequest>) -> Result<(), Error> {
    /// let mut results = client.stream(moves);
    /// while let Some(result) = results.next().await {
    ///     println!("{}", result?.fen);
    /// }
    /// # Ok(())
    /// # }
    /// ```
    pub fn stream<'a, C: Batchable<Answer: Send> + 'a>(
        &self,
        calls: impl Stream<Item = C> + Send + 'a,
    ) -> BoxStream<'a, Result<C::Answer, Error>> {
        let language = self.language.clone();
        let in_language = move |mut call: v1::Call| {
            call.default_language(&language);
            call
        };
        let calls = calls.map(wrap).map(in_language).boxed().fuse();
        let pipeline = Pipeline { client: self.clone(), calls, unanswered: VecDeque::new(), open: None };
        Box::pin(stream::unfold(pipeline, |mut pipeline| async {
            if pipeline.unanswered.is_empty() {
                let call = pipeline.calls.next().await?;
                pipeline.send(call);
            }
            let result = pipeline.first_answer::<C>().await;
            pipeline.unanswered.pop_front();
            Some((result, pipeline))
        }))
    }
}

struct Pipeline<'a> {
    client: Client,
    calls: Fuse<Pin<Box<dyn Stream<Item = v1::Call> + Send + 'a>>>,
    unanswered: VecDeque<v1::Call>,
    /// A gRPC stream on which all of `unanswered` have been sent.
    open: Option<Open>,
}

struct Open {
    replica: Arc<Replica>,
    requests: mpsc::UnboundedSender<v1::Call>,
    answers: Streaming<StreamResponse>,
}

impl Pipeline<'_> {
    fn send(&mut self, call: v1::Call) {
        if let Some(open) = &self.open {
            // If the stream has broken, reading from it will say so.
            open.requests.send(call.clone()).ok();
        }
        self.unanswered.push_back(call);
    }

    async fn first_answer<C: Batchable>(&mut self) -> Result<C::Answer, Error> {
        let mut attempts = Attempts::new(&self.client);
        loop {
            let replica = self.open.as_ref().map_or_else(|| self.client.replicas.pick(), |open| open.replica.clone());
            let Some(answer) = attempts.make(&replica, self.receive(&replica)).await? else { continue };
            let refusal = match unwrap::<C>(answer)? {
                Ok(answer) => return Ok(answer),
                Err(refusal) => refusal,
            };
            // The answers behind this one are still good, so it is tried again on its own.
            attempts.pause_after(refusal.into()).await?;
            let (mut client, call) = (self.client.with_timeout(attempts.time_left()), self.unanswered[0].clone());
            client.retries -= 1;
            let answer = client.call(v1::BatchRequest { calls: vec![call] }).await?.answers.pop();
            return Ok(unwrap::<C>(answer.unwrap_or_default())??);
        }
    }

    /// Sends on while it waits. `open` is put back only with an answer, so a failure or a time-out drops the stream.
    async fn receive(&mut self, replica: &Arc<Replica>) -> Result<v1::Answer, Status> {
        let mut open = match self.open.take() {
            Some(open) => open,
            None => self.reopen(replica).await?,
        };
        loop {
            tokio::select! {
                biased;
                Some(call) = self.calls.next(), if self.unanswered.len() < WINDOW => {
                    open.requests.send(call.clone()).ok();
                    self.unanswered.push_back(call);
                }
                response = open.answers.message() => {
                    let response = response?.ok_or_else(|| Status::unavailable("the stream ended early"))?;
                    self.open = Some(open);
                    return Ok(response.answer.unwrap_or_default());
                }
            }
        }
    }

    async fn reopen(&mut self, replica: &Arc<Replica>) -> Result<Open, Status> {
        let (requests, mut queue) = mpsc::unbounded_channel();
        let queued = stream::poll_fn(move |cx| queue.poll_recv(cx));
        let calls = stream::iter(self.unanswered.clone()).chain(queued).map(in_request);
        let (request, path) =
            (self.client.request(calls), PathAndQuery::from_static("/arbiter.v1.RulesService/Stream"));
        let answers = replica.ready().await?.streaming(request, path, ProstCodec::default()).await?.into_inner();
        Ok(Open { replica: replica.clone(), requests, answers })
    }
}

fn in_request(call: v1::Call) -> StreamRequest {
    StreamRequest { call: Some(call) }
}
