//! The calls that have one answer.

use arbiter_proto::DefaultLanguage;
use prost::Message;

use crate::{Client, Error, Position, v1::*};

/// A request that [`Client::call`] can send.
pub trait Call: Message + DefaultLanguage + Clone + 'static {
    /// What the server answers with.
    type Answer: Message + Default + 'static;
    /// The gRPC method.
    const PATH: &'static str;
}

macro_rules! calls {
    ($($method:literal: $request:ty => $answer:ty,)*) => {$(
        impl Call for $request {
            type Answer = $answer;
            const PATH: &'static str = concat!("/arbiter.v1.RulesService/", $method);
        }
    )*};
}

calls! {
    "LegalMoves": LegalMovesRequest => LegalMovesResponse,
    "ApplyMove": ApplyMoveRequest => ApplyMoveResponse,
    "GameStatus": GameStatusRequest => GameStatusResponse,
    "Batch": BatchRequest => BatchResponse,
    "ValidateFen": ValidateFenRequest => ValidateFenResponse,
    "StartPosition": StartPositionRequest => StartPositionResponse,
    "Adjudicate": AdjudicateRequest => AdjudicateResponse,
    "WritePgn": WritePgnRequest => WritePgnResponse,
    "ExplainPosition": ExplainPositionRequest => ExplainPositionResponse,
    "ExplainMove": ExplainMoveRequest => ExplainMoveResponse,
    "SolveMate": SolveMateRequest => SolveMateResponse,
    "ReviewGame": ReviewGameRequest => ReviewGameResponse,
    "RenderBoard": RenderBoardRequest => RenderBoardResponse,
    "Premoves": PremovesRequest => PremovesResponse,
    "FindMoves": FindMovesRequest => FindMovesResponse,
}

/// The calls in their usual form. For their other options, give the whole request to [`Client::call`].
impl Client {
    /// Lists the legal moves, and tells how the game stands.
    pub async fn legal_moves(&self, position: impl Into<Position>) -> Result<LegalMovesResponse, Error> {
        self.call(LegalMovesRequest::from(position.into())).await
    }

    /// Plays one move, in UCI or SAN. The answer's `resume` converts to the next call's position.
    pub async fn apply_move(&self, position: impl Into<Position>, text: &str) -> Result<ApplyMoveResponse, Error> {
        self.call(ApplyMoveRequest { r#move: text.into(), ..position.into().into() }).await
    }

    /// Tells whose turn it is, and of check, the ending and draws that can be claimed.
    pub async fn game_status(&self, position: impl Into<Position>) -> Result<GameStatusResponse, Error> {
        self.call(GameStatusRequest::from(position.into())).await
    }

    /// Lists the moves of the waiting side that are legal after at least one move of the side to play.
    pub async fn premoves(&self, position: impl Into<Position>) -> Result<PremovesResponse, Error> {
        self.call(PremovesRequest::from(position.into())).await
    }

    /// Finds the moves that lead to `placement`: the first field of a FEN, in which `x` is any piece.
    pub async fn find_moves(&self, position: impl Into<Position>, placement: &str) -> Result<FindMovesResponse, Error> {
        self.call(FindMovesRequest { placement: placement.into(), ..position.into().into() }).await
    }

    /// Rules on a flag fall, resignation or draw claim of `player`, or on an agreed draw, by the FIDE Laws.
    pub async fn adjudicate(
        &self,
        position: impl Into<Position>,
        event: Event,
        player: Color,
    ) -> Result<AdjudicateResponse, Error> {
        self.call(AdjudicateRequest { event: event.into(), player: player.into(), ..position.into().into() }).await
    }

    /// Tells what a learner should notice in a position, most urgent first.
    pub async fn explain_position(&self, position: impl Into<Position>) -> Result<ExplainPositionResponse, Error> {
        self.call(ExplainPositionRequest::from(position.into())).await
    }

    /// Tells what a move would do, with any warnings.
    pub async fn explain_move(&self, position: impl Into<Position>, text: &str) -> Result<ExplainMoveResponse, Error> {
        self.call(ExplainMoveRequest { r#move: text.into(), ..position.into().into() }).await
    }

    /// Finds the shortest mate that the side to move can force within `max_moves`, or proves that there is none.
    pub async fn solve_mate(&self, position: impl Into<Position>, max_moves: u32) -> Result<SolveMateResponse, Error> {
        self.call(SolveMateRequest { max_moves: Some(max_moves), ..position.into().into() }).await
    }

    /// Reviews a whole game, such as a [`Game::record`](crate::Game::record).
    pub async fn review_game(&self, game: impl Into<Position>) -> Result<ReviewGameResponse, Error> {
        self.call(ReviewGameRequest::from(game.into())).await
    }

    /// Draws the board as SVG, and describes it in words.
    pub async fn render_board(&self, position: impl Into<Position>) -> Result<RenderBoardResponse, Error> {
        self.call(RenderBoardRequest::from(position.into())).await
    }

    /// Writes a whole game, such as a [`Game::record`](crate::Game::record), with tags such as `("White", "Anna")`.
    pub async fn write_pgn(&self, game: impl Into<Position>, tags: &[(&str, &str)]) -> Result<String, Error> {
        let tags = tags.iter().map(|&(name, value)| Tag { name: name.into(), value: value.into() }).collect();
        Ok(self.call(WritePgnRequest { tags, ..game.into().into() }).await?.pgn)
    }

    /// Finds every problem of a FEN. A bad FEN is an answer here, and no error.
    pub async fn validate_fen(&self, fen: &str, variant: Variant) -> Result<ValidateFenResponse, Error> {
        self.call(ValidateFenRequest { fen: fen.into(), variant: variant.into(), ..Default::default() }).await
    }

    /// The Chess960 set-up with this number, from 0 to 959. It converts to a [`Position`].
    pub async fn chess960(&self, number: u32) -> Result<StartPositionResponse, Error> {
        self.call(StartPositionRequest {
            number: Some(number),
            variant: Variant::Chess960.into(),
            ..Default::default()
        })
        .await
    }
}
