//! LegalMoves, ApplyMove and GameStatus.

use arbiter_rules::{RuleSet, Square};

use super::{
    convert,
    game::{named_game, replay_cost, under_its_rules},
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
        under_its_rules!(self, |rules| self.answer_under(rules))
    }
}

impl pb::LegalMovesRequest {
    fn answer_under(&self, rules: impl RuleSet) -> Result<pb::LegalMovesResponse, Unanswered> {
        let square: Option<Square> = convert::read_optional(&self.square, "square")?;
        let replay = named_game!(self).replay_under(rules)?;
        let state = replay.game.state();
        Ok(pb::LegalMovesResponse {
            fen: replay.fen(),
            legal_moves: replay.legal_moves(&state, |each| square.is_none_or(|square| each.origin() == Some(square))),
            state: replay.state(&state),
            repairs: replay.repairs.entries,
            language: None,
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
        under_its_rules!(self, |rules| self.answer_under(rules))
    }
}

impl pb::ApplyMoveRequest {
    fn answer_under(&self, rules: impl RuleSet) -> Result<pb::ApplyMoveResponse, Unanswered> {
        let player = convert::read_color(self.player, "player")?;
        let mut replay = named_game!(self).replay_under(rules)?;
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
            language: None,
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
        under_its_rules!(self, |rules| self.answer_under(rules))
    }
}

impl pb::GameStatusRequest {
    fn answer_under(&self, rules: impl RuleSet) -> Result<pb::GameStatusResponse, Unanswered> {
        let mut history = self.include_history.then(pb::History::default);
        let replay = match &mut history {
            Some(history) => named_game!(self).replay_with(rules, |replay, played| {
                let ply = history.plies.push_mut(pb::Ply::default());
                ply.r#move = Some(replay.describe(played));
                ply.fen = replay.game.position().after(played).fen().into();
            })?,
            None => named_game!(self).replay_under(rules)?,
        };
        Ok(pb::GameStatusResponse {
            fen: replay.fen(),
            history,
            state: replay.state(&replay.game.state()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}
