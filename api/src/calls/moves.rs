//! LegalMoves, ApplyMove and GameStatus.

use arbiter_rules::Square;

use super::{
    convert,
    game::{named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    error::{Error, InField, Unanswered},
    limits::Limits,
    pb,
};

impl Request for pb::LegalMovesRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves)
    }
}

impl Call for pb::LegalMovesRequest {
    type Answer = pb::LegalMovesResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let square: Option<Square> = convert::read_optional(&self.square, "square")?;
        let replay = named_game!(self).replay()?;
        let state = replay.game.state();
        Ok(pb::LegalMovesResponse {
            fen: replay.fen(),
            legal_moves: replay.legal_moves(&state, |each| square.is_none_or(|square| each.from() == square)),
            state: replay.state(&state),
            repairs: replay.repairs.entries,
        })
    }
}

impl Request for pb::ApplyMoveRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves)
    }
}

impl Call for pb::ApplyMoveRequest {
    type Answer = pb::ApplyMoveResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let player = convert::read_color(self.player, "player")?;
        let mut replay = named_game!(self).replay()?;
        if let Some(Err(wrong_turn)) = player.map(|player| replay.game.position().require_turn(player)) {
            replay.game.require_in_play().field("move")?;
            return Err(Error::from(wrong_turn).in_field("player").into());
        }
        let played = replay.read_move(&self.r#move, "move")?;
        let described = replay.describe(played);
        replay.game.play(played);

        let state = replay.game.state();
        Ok(pb::ApplyMoveResponse {
            fen: replay.fen(),
            replies: self.include_replies.then(|| pb::Replies { legal_moves: replay.legal_moves(&state, |_| true) }),
            state: replay.state(&state),
            r#move: Some(described),
            resume: Some(replay.resume()),
            repairs: replay.repairs.entries,
        })
    }
}

impl Request for pb::GameStatusRequest {
    fn cost(&self) -> u32 {
        // Describing a ply takes several times as long as replaying it.
        1 + (replay_cost(&self.moves) - 1) * if self.include_history { 5 } else { 1 }
    }
}

impl Call for pb::GameStatusRequest {
    type Answer = pb::GameStatusResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let mut history = self.include_history.then(pb::History::default);
        let replay = named_game!(self).replay_with(|replay, played| {
            if let Some(history) = &mut history {
                let ply = history.plies.push_mut(pb::Ply::default());
                ply.r#move = Some(replay.describe(played));
                ply.fen = replay.game.position().after(played).fen().into();
            }
        })?;
        Ok(pb::GameStatusResponse {
            fen: replay.fen(),
            history,
            state: replay.state(&replay.game.state()),
            repairs: replay.repairs.entries,
        })
    }
}
