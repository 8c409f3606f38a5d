//! ExplainPosition and ExplainMove.

use arbiter_rules::{
    AnyRules, Color, ExplainOptions, Finding, Locale, MoveExplanation, PositionExplanation, RuleSet, Trade,
};

use super::{
    convert,
    game::{Replay, named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    compact_move::CompactMove,
    error::{InField, Unanswered},
    limits::Limits,
    pb,
};

/// What the search behind an explanation adds to a call's cost. That also takes it off the connection's thread.
pub(super) const LOOKAHEAD_COST: u32 = 100;

impl Request for pb::ExplainPositionRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + LOOKAHEAD_COST
    }
}

impl Call for pb::ExplainPositionRequest {
    type Answer = pb::ExplainPositionResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let square = convert::read_optional(&self.square, "square")?;
        let rules = convert::read_rules(self.variant)?;
        let AnyRules::Orthodox(variant) = rules else {
            if square.is_some() {
                rules.require_orthodox().field("square")?;
            }
            let replay = named_game!(self).replay_under(rules)?;
            return Ok(position_answer(replay.game.explain_by_the_rules(), replay, None));
        };
        let mut history = Vec::new();
        let replay = named_game!(self).replay_with(variant, |_, played| history.push(played))?;
        let options = ExplainOptions { history: &history, budget: limits.budget(ExplainOptions::NODES) };
        let explanation = replay.game.explain_position_with(square, options);
        let [white, black] = Color::ALL.map(|color| replay.game.position().board().points(color));
        Ok(position_answer(explanation, replay, Some(pb::Material { white, black })))
    }
}

fn position_answer(
    PositionExplanation { findings, state }: PositionExplanation,
    replay: Replay<impl RuleSet>,
    material: Option<pb::Material>,
) -> pb::ExplainPositionResponse {
    pb::ExplainPositionResponse {
        fen: replay.fen(),
        findings: findings.into_iter().map(|each| finding(each, replay.locale)).collect(),
        state: replay.state(&state),
        repairs: replay.repairs.entries,
        material,
        language: None,
    }
}

impl Request for pb::ExplainMoveRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + LOOKAHEAD_COST
    }
}

impl Call for pb::ExplainMoveRequest {
    type Answer = pb::ExplainMoveResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let rules = convert::read_rules(self.variant)?;
        let AnyRules::Orthodox(variant) = rules else {
            let mut replay = named_game!(self).replay_under(rules)?;
            let played = replay.read_move(&self.r#move, "move")?;
            return Ok(move_answer(replay.game.play_and_explain_by_the_rules(played).field("move")?, replay));
        };
        let mut history = Vec::new();
        let mut replay = named_game!(self).replay_with(variant, |_, played| history.push(played))?;
        let options = ExplainOptions { history: &history, budget: limits.budget(ExplainOptions::NODES) };
        let played = replay.read_move(&self.r#move, "move")?;
        Ok(move_answer(replay.game.play_and_explain_with(played, options).field("move")?, replay))
    }
}

fn move_answer(explanation: MoveExplanation, replay: Replay<impl RuleSet>) -> pb::ExplainMoveResponse {
    let MoveExplanation { notated, words, trade, findings, state } = explanation;
    pb::ExplainMoveResponse {
        fen: replay.fen(),
        findings: findings.into_iter().map(|each| finding(each, replay.locale)).collect(),
        state: replay.state(&state),
        repairs: replay.repairs.entries,
        r#move: Some(CompactMove::new(notated, replay.language)),
        words: words.render(replay.locale),
        figurine_san: notated.san.with_figurines(),
        trade: trade.map(self::trade),
        language: None,
    }
}

pub(super) fn finding(finding: Finding, locale: Locale) -> pb::Finding {
    let (squares, pieces) = convert::squares(&finding.squares);
    pb::Finding {
        code: <&str>::from(finding.code).to_owned(),
        message: finding.message.render(locale),
        side: convert::color(finding.side),
        warning: finding.code.is_warning(),
        squares,
        pieces,
        moves: convert::uci(finding.moves),
        points: finding.points,
        cause: finding.cause.map(str::to_owned),
        wing: finding.wing.map(|wing| wing.name().to_owned()),
    }
}

fn trade(trade: Trade) -> pb::Trade {
    pb::Trade { gained: trade.gained, lost: trade.lost, net: trade.net(), moves: convert::uci(trade.moves) }
}
