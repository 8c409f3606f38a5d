//! A game in progress.

use crate::{
    Client, Error, Position,
    v1::{ApplyMoveRequest, Color, GameState, GameStatusRequest, Move, Repair},
};

/// A game in progress. It keeps the history that repetition needs, and after each move knows the FEN, the state and
/// the legal moves, so a turn takes one call.
///
/// It changes only when a call succeeds: after an error, or a future that was dropped, it is as it was.
#[derive(Clone, Debug)]
pub struct Game {
    client: Client,
    /// With no moves.
    start: Position,
    played: Vec<Move>,
    resume: Position,
    fen: String,
    state: GameState,
    legal_moves: Vec<Move>,
    repairs: Vec<Repair>,
}

impl Client {
    /// Starts a game at "startpos" or any FEN, or takes one up from its [`Game::record`].
    pub async fn game(&self, position: impl Into<Position>) -> Result<Game, Error> {
        let mut start = position.into();
        let request = GameStatusRequest { include_history: true, include_replies: true, ..start.clone().into() };
        let now = self.call(request).await?;
        let (Some(history), Some(resume), Some(state), Some(replies)) =
            (now.history, now.resume, now.state, now.replies)
        else {
            return Err(Error::missing("a part of the game"));
        };
        start.moves.clear();
        let played = history.plies.into_iter().filter_map(|ply| ply.r#move).collect();
        let resume = Position { fen: resume.fen, moves: resume.moves, ..start.clone() };
        let (fen, legal_moves, repairs) = (now.fen, replies.legal_moves, now.repairs);
        Ok(Game { client: self.clone(), start, played, resume, fen, state, legal_moves, repairs })
    }
}

impl Game {
    /// Plays a move, in UCI or SAN, for the side whose turn it is.
    pub async fn play(&mut self, text: &str) -> Result<&Move, Error> {
        self.play_as(Color::Unspecified, text).await
    }

    /// Plays a move that `player` sent. It is refused if it is the other side's turn.
    pub async fn play_as(&mut self, player: Color, text: &str) -> Result<&Move, Error> {
        let (r#move, player) = (text.into(), player.into());
        let request = ApplyMoveRequest { r#move, player, include_replies: true, ..self.resume.clone().into() };
        let answer = self.client.call(request).await?;
        let (Some(played), Some(resume), Some(state), Some(replies)) =
            (answer.r#move, answer.resume, answer.state, answer.replies)
        else {
            return Err(Error::missing("a part of the game"));
        };
        (self.resume.fen, self.resume.moves) = (resume.fen, resume.moves);
        (self.fen, self.state, self.legal_moves, self.repairs) =
            (answer.fen, state, replies.legal_moves, answer.repairs);
        Ok(self.played.push_mut(played))
    }

    /// Takes the last move back, and returns it. `None` at the start of the game.
    pub async fn take_back(&mut self) -> Result<Option<Move>, Error> {
        let mut record = self.record();
        if record.moves.pop().is_none() {
            return Ok(None);
        }
        let earlier = self.client.game(record).await?;
        Ok(std::mem::replace(self, earlier).played.pop())
    }

    /// The position on the board. It cannot show repetition: store [`Game::record`] or [`Game::position`].
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// Whose turn it is, check, the ending, and draws that can be claimed.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The moves that [`Game::play`] accepts.
    pub fn legal_moves(&self) -> &[Move] {
        &self.legal_moves
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.played
    }

    /// What the server forgave in the last call, such as a letter in the wrong case.
    pub fn repairs(&self) -> &[Repair] {
        &self.repairs
    }

    /// The game with as much history as any rule needs, to ask other calls about.
    pub fn position(&self) -> Position {
        self.resume.clone()
    }

    /// The first FEN and every move, to store.
    pub fn record(&self) -> Position {
        self.start.clone().with_moves(self.played.iter().map(|played| &played.uci))
    }
}
