//! LegalMoves, ApplyMove and GameStatus.

use arbiter_rules::{RuleSet, Square};

use super::{
    convert,
    extras::Extras,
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

/// Describing a ply, or looking up its opening, takes several times as long as replaying it.
fn cost_with<const N: usize>(moves: &[String], asked: [bool; N]) -> u32 {
    1 + (replay_cost(moves) - 1) * (1 + 4 * asked.into_iter().map(u32::from).sum::<u32>())
}

impl Request for pb::ApplyMoveRequest {
    fn cost(&self) -> u32 {
        cost_with(&self.moves, [self.include_opening])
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
        let mut extras = Extras::new(self.include_opening, self.include_material)?;
        let mut replay = if extras.follows_moves() {
            named_game!(self).replay_with(rules, |replay, played| extras.before_move(replay.game.position(), played))?
        } else {
            named_game!(self).replay_under(rules)?
        };
        if let Some(Err(wrong_turn)) = player.map(|player| replay.game.position().require_turn(player)) {
            replay.game.require_in_play().field("move")?;
            return Err(Error::from(wrong_turn).in_field("player").into());
        }
        let played = replay.read_move(&self.r#move, "move")?;
        let described = replay.describe(played);
        extras.before_move(replay.game.position(), played);
        replay.game.play(played);

        let (state, position) = (replay.game.state(), replay.game.position());
        Ok(pb::ApplyMoveResponse {
            fen: replay.fen(),
            replies: self.include_replies.then(|| pb::Replies { legal_moves: replay.legal_moves(&state, |_| true) }),
            state: replay.state(&state),
            r#move: Some(described),
            resume: Some(replay.resume()),
            opening: extras.opening(position),
            material: extras.material(position),
            position_key: self.include_position_key.then(|| position.key()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}

impl Request for pb::GameStatusRequest {
    fn cost(&self) -> u32 {
        cost_with(&self.moves, [self.include_history, self.include_opening])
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
        let mut extras = Extras::new(self.include_opening, self.include_material)?;
        let replay = if history.is_some() || extras.follows_moves() {
            named_game!(self).replay_with(rules, |replay, played| {
                let position = replay.game.position();
                extras.before_move(position, played);
                if let Some(history) = &mut history {
                    let ply = history.plies.push_mut(pb::Ply::default());
                    ply.r#move = Some(replay.describe(played));
                    (ply.side, ply.move_number) = (convert::color(position.turn()), position.fullmove_number());
                    ply.fen = position.after(played).fen().into();
                }
            })?
        } else {
            named_game!(self).replay_under(rules)?
        };
        let (state, position) = (replay.game.state(), replay.game.position());
        Ok(pb::GameStatusResponse {
            fen: replay.fen(),
            last_move: history.as_ref().and_then(|history| history.plies.last()?.r#move.clone()),
            resume: self.include_history.then(|| replay.resume()),
            history,
            replies: self.include_replies.then(|| pb::Replies { legal_moves: replay.legal_moves(&state, |_| true) }),
            state: replay.state(&state),
            opening: extras.opening(position),
            material: extras.material(position),
            position_key: self.include_position_key.then(|| position.key()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}
