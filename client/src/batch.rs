//! Any number of calls, sent as batches within the server's limits.

use futures_util::{StreamExt, TryStreamExt, stream};
use prost::Message;

use crate::{
    Client, Error, Reason, Refusal,
    v1::{self, answer::Kind as Answered, call::Kind as Asked},
};

const MAX_CALLS: usize = 256;
const MAX_BYTES: usize = 1 << 20;

/// The tag and length that a call has within a batch.
const FRAMING_BYTES: usize = 4;

const BATCHES_AT_ONCE: usize = 4;

/// A request that can go in a batch or a stream. To mix kinds, use [`v1::call::Kind`].
pub trait Batchable {
    /// What the server answers with.
    type Answer;

    /// The request as one of any kind.
    fn ask(self) -> Asked;

    /// The answer, if it is of this request's kind.
    fn take(answer: Answered) -> Option<Self::Answer>;
}

macro_rules! batchable {
    ($($kind:ident: $request:ident => $answer:ident,)*) => {$(
        impl Batchable for v1::$request {
            type Answer = v1::$answer;

            fn ask(self) -> Asked {
                Asked::$kind(self)
            }

            fn take(answer: Answered) -> Option<Self::Answer> {
                if let Answered::$kind(answer) = answer { Some(answer) } else { None }
            }
        }
    )*};
}

batchable! {
    LegalMoves: LegalMovesRequest => LegalMovesResponse,
    ApplyMove: ApplyMoveRequest => ApplyMoveResponse,
    GameStatus: GameStatusRequest => GameStatusResponse,
    Adjudicate: AdjudicateRequest => AdjudicateResponse,
    WritePgn: WritePgnRequest => WritePgnResponse,
    ValidateFen: ValidateFenRequest => ValidateFenResponse,
    ExplainPosition: ExplainPositionRequest => ExplainPositionResponse,
    ExplainMove: ExplainMoveRequest => ExplainMoveResponse,
    StartPosition: StartPositionRequest => StartPositionResponse,
    RenderBoard: RenderBoardRequest => RenderBoardResponse,
    Premoves: PremovesRequest => PremovesResponse,
    FindMoves: FindMovesRequest => FindMovesResponse,
    SolveMate: SolveMateRequest => SolveMateResponse,
    ReviewGame: ReviewGameRequest => ReviewGameResponse,
}

impl Batchable for Asked {
    type Answer = Answered;

    fn ask(self) -> Asked {
        self
    }

    fn take(answer: Answered) -> Option<Answered> {
        Some(answer)
    }
}

pub(crate) fn wrap(call: impl Batchable) -> v1::Call {
    v1::Call { kind: Some(call.ask()) }
}

pub(crate) fn unwrap<C: Batchable>(answer: v1::Answer) -> Result<Result<C::Answer, Refusal>, Error> {
    match answer.kind {
        Some(Answered::Error(detail)) => Ok(Err(detail.into())),
        kind => kind.and_then(C::take).map(Ok).ok_or_else(|| Error::missing("the kind that was asked for")),
    }
}

impl Client {
    /// Answers any number of calls, in order. A call that is refused fails alone. They are sent as batches of the
    /// largest size allowed, a few at a time and each with its own deadline.
    ///
    /// ```no_run
    /// # use arbiter_client::{Client, Error, Position, v1::GameStatusRequest};
    /// # async fn example(client: Client, fens: Vec<String>) -> Result<(), Error> {
    /// let calls = fens.into_iter().map(|fen| GameStatusRequest::from(Position::from(fen)));
    /// let invalid = client.batch(calls).await?.iter().filter(|answer| answer.is_err()).count();
    /// # Ok(())
    /// # }
    /// ```
    pub async fn batch<C: Batchable>(
        &self,
        calls: impl IntoIterator<Item = C>,
    ) -> Result<Vec<Result<C::Answer, Refusal>>, Error> {
        let batches = stream::iter(split(calls.into_iter().map(wrap))).map(|batch| self.answer_all(batch));
        let answers: Vec<v1::Answer> = batches.buffered(BATCHES_AT_ONCE).try_concat().await?;
        answers.into_iter().map(unwrap::<C>).collect()
    }

    /// Sends one batch, and then again those calls whose answers found no room, for as long as that helps.
    async fn answer_all(&self, calls: Vec<v1::Call>) -> Result<Vec<v1::Answer>, Error> {
        let mut answers = vec![v1::Answer::default(); calls.len()];
        let mut open: Vec<usize> = (0..calls.len()).collect();
        loop {
            let count = open.len();
            let given = self.send_batch(open.iter().map(|&index| calls[index].clone()).collect()).await?;
            open.iter().zip(given).for_each(|(&index, answer)| answers[index] = answer);
            open.retain(|&index| found_no_room(&answers[index]));
            if open.is_empty() || open.len() == count {
                return Ok(answers);
            }
        }
    }

    async fn send_batch(&self, calls: Vec<v1::Call>) -> Result<Vec<v1::Answer>, Error> {
        let count = calls.len();
        match self.call(v1::BatchRequest { calls }).await {
            Ok(batch) if batch.answers.len() == count => Ok(batch.answers),
            Ok(_) => Err(Error::missing("one answer for each call")),
            Err(Error::Refused(refusal)) if count == 1 && refusal.reason() == Reason::LimitExceeded => {
                Ok(vec![v1::Answer { kind: Some(Answered::Error((*refusal).clone())) }])
            }
            Err(error) => Err(error),
        }
    }
}

fn found_no_room(answer: &v1::Answer) -> bool {
    matches!(&answer.kind, Some(Answered::Error(detail)) if detail.cause == arbiter_proto::Cause::AnswerTooLarge.name())
}

/// A call that is too large for any batch gets one of its own, and so fails alone.
fn split(calls: impl Iterator<Item = v1::Call>) -> Vec<Vec<v1::Call>> {
    let (mut batches, mut room) = (Vec::<Vec<v1::Call>>::new(), 0);
    for call in calls {
        let size = call.encoded_len() + FRAMING_BYTES;
        match batches.last_mut() {
            Some(batch) if batch.len() < MAX_CALLS && size <= room => batch.push(call),
            _ => {
                batches.push(vec![call]);
                room = MAX_BYTES;
            }
        }
        room = room.saturating_sub(size);
    }
    batches
}
