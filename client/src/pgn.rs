//! Reading PGN: one request, or a file of any size in pieces.

use std::sync::Arc;

use arbiter_proto::DefaultLanguage;
use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use http::uri::PathAndQuery;
use tokio::io::{AsyncRead, AsyncReadExt};
use tonic::{Status, Streaming};
use tonic_prost::ProstCodec;

use crate::{
    Client, Error, Reason,
    attempts::Attempts,
    replicas::Replica,
    v1::{ReadPgnRequest, ReadPgnResponse, read_pgn_request::Source},
};

/// Small enough that a retry loses little, and that a slow line sends it well within the deadline.
const USUAL_PIECE: usize = 1 << 20;

/// What a request may hold, less room for its other fields.
const LARGEST_PIECE: usize = (32 << 20) - 1024;

type Games<'a> = BoxStream<'a, Result<ReadPgnResponse, Error>>;

impl Client {
    /// Reads the games of one request, of at most 32 MiB. A bad game is an answer with `error`; an `Err` ends the
    /// stream. If the connection breaks, the stream goes on from the game that it had reached. The time-out is
    /// for each game, and waiting for a quota does not count towards it.
    pub fn read_pgn(&self, mut request: ReadPgnRequest) -> Games<'static> {
        request.default_language(&self.language);
        let reading = Reading { client: self.clone(), request, given: 0, open: None };
        Box::pin(stream::try_unfold(reading, async |mut reading| Ok(reading.next().await?.map(|game| (game, reading)))))
    }

    /// Reads the games of a file of any size, with the options of `request`. Each game is answered once, with its line
    /// in the whole file, and only a piece of the file is held at a time.
    ///
    /// ```no_run
    /// # use arbiter_client::{Client, Error, v1::ReadPgnRequest};
    /// # use futures_util::TryStreamExt;
    /// # async fn example(client: Client, file: impl tokio::io::AsyncRead + Send + Unpin) -> Result<(), Error> {
    /// let mut games = client.read_pgn_file(file, ReadPgnRequest { omit_plies: true, ..Default::default() });
    /// while let Some(game) = games.try_next().await? {
    ///     if let Some(error) = game.error {
    ///         println!("The game on line {}: {}", game.line, error.message);
    ///     }
    /// }
    /// # Ok(())
    /// # }
    /// ```
    pub fn read_pgn_file<'a>(&self, file: impl AsyncRead + Send + Unpin + 'a, request: ReadPgnRequest) -> Games<'a> {
        let request = ReadPgnRequest { source: None, partial: true, ..request };
        let games = stream::empty().boxed();
        let pieces = Pieces { client: self.clone(), file, request, piece: Vec::new(), answered: 0, games };
        Box::pin(stream::try_unfold(pieces, |mut pieces| async { Ok(pieces.next().await?.map(|game| (game, pieces))) }))
    }
}

struct Reading {
    client: Client,
    request: ReadPgnRequest,
    given: usize,
    open: Option<(Arc<Replica>, Streaming<ReadPgnResponse>)>,
}

impl Reading {
    async fn next(&mut self) -> Result<Option<ReadPgnResponse>, Error> {
        let mut attempts = Attempts::patient(&self.client);
        loop {
            let replica = self.open.as_ref().map_or_else(|| self.client.replicas.pick(), |open| open.0.clone());
            if let Some(game) = attempts.make(&replica, self.receive(&replica)).await? {
                self.given += 1;
                return Ok(game);
            }
        }
    }

    async fn receive(&mut self, replica: &Arc<Replica>) -> Result<Option<ReadPgnResponse>, Status> {
        let mut games = match self.open.take() {
            Some((_, games)) => games,
            None => self.reopen(replica).await?,
        };
        let game = games.message().await?;
        self.open = Some((replica.clone(), games));
        Ok(game)
    }

    /// The same request gets the same answers, so those that were given already can be passed over.
    async fn reopen(&mut self, replica: &Replica) -> Result<Streaming<ReadPgnResponse>, Status> {
        let request = self.client.request(self.request.clone());
        let path = PathAndQuery::from_static("/arbiter.v1.RulesService/ReadPgn");
        let mut games =
            replica.ready().await?.server_streaming(request, path, ProstCodec::default()).await?.into_inner();
        for _ in 0..self.given {
            games.message().await?;
        }
        Ok(games)
    }
}

/// The server says where each next game starts, so cutting a file takes no knowledge of PGN.
struct Pieces<R> {
    client: Client,
    file: R,
    /// The options for the next piece. It stops being `partial` when the last piece is sent.
    request: ReadPgnRequest,
    piece: Vec<u8>,
    /// The bytes of `piece` whose games have been given.
    answered: usize,
    games: Games<'static>,
}

impl<R: AsyncRead + Unpin> Pieces<R> {
    async fn next(&mut self) -> Result<Option<ReadPgnResponse>, Error> {
        loop {
            match self.games.try_next().await {
                Ok(Some(mut game)) => {
                    if let Some(next) = game.next.take() {
                        self.answered = (next.offset as usize).min(self.piece.len());
                        (self.request.first_line, self.request.encoding) = (next.line, next.encoding);
                    }
                    return Ok(Some(game));
                }
                Ok(None) if !self.request.partial => return Ok(None),
                Ok(None) if self.answered == 0 && !self.piece.is_empty() => return Err(Error::missing("`next`")),
                Ok(None) => self.send(USUAL_PIECE).await?,
                // No game ends within the piece.
                Err(Error::Refused(refusal)) if refusal.reason() == Reason::LimitExceeded && self.can_grow() => {
                    self.send((self.piece.len() * 4).min(LARGEST_PIECE)).await?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn can_grow(&self) -> bool {
        self.request.partial && self.piece.len() < LARGEST_PIECE
    }

    /// Drops what has been answered, fills the piece up to `size`, and sends it.
    async fn send(&mut self, size: usize) -> Result<(), Error> {
        self.piece.drain(..std::mem::take(&mut self.answered));
        let wanted = size.saturating_sub(self.piece.len());
        let read = (&mut self.file).take(wanted as u64).read_to_end(&mut self.piece).await;
        self.request.partial = read.map_err(|problem| Error::File(problem.into()))? == wanted;
        let source = Some(Source::File(self.piece.clone()));
        self.games = self.client.read_pgn(ReadPgnRequest { source, ..self.request.clone() });
        Ok(())
    }
}
