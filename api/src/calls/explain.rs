//! ExplainPosition and ExplainMove.

use arbiter_rules::{Color, Finding, MoveExplanation, PositionExplanation, Trade};

use super::{
    convert,
    game::{named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    compact_move::CompactMove,
    error::{InField, Unanswered},
    limits::Limits,
    pb,
};

impl Request for pb::ExplainPositionRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + 1
    }
}

impl Call for pb::ExplainPositionRequest {
    type Answer = pb::ExplainPositionResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let square = convert::read_optional(&self.square, "square")?;
        let replay = named_game!(self).replay()?;
        let PositionExplanation { findings, state } = replay.game.explain_position(square);
        let [white, black] = Color::ALL.map(|color| replay.game.position().board().points(color));
        Ok(pb::ExplainPositionResponse {
            fen: replay.fen(),
            findings: findings.into_iter().map(finding).collect(),
            state: replay.state(&state),
            repairs: replay.repairs.entries,
            material: Some(pb::Material { white, black }),
        })
    }
}

impl Request for pb::ExplainMoveRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves)
    }
}

impl Call for pb::ExplainMoveRequest {
    type Answer = pb::ExplainMoveResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let mut replay = named_game!(self).replay()?;
        let played = replay.read_move(&self.r#move, "move")?;
        let MoveExplanation { notated, words, trade, findings, state } =
            replay.game.play_and_explain(played).field("move")?;
        Ok(pb::ExplainMoveResponse {
            fen: replay.fen(),
            findings: findings.into_iter().map(finding).collect(),
            state: replay.state(&state),
            repairs: replay.repairs.entries,
            r#move: Some(CompactMove::new(notated, replay.language)),
            words: words.to_string(),
            figurine_san: notated.san.with_figurines(),
            trade: trade.map(self::trade),
        })
    }
}

fn finding(finding: Finding) -> pb::Finding {
    let (squares, pieces) = convert::squares(&finding.squares);
    pb::Finding {
        code: <&str>::from(finding.code).to_owned(),
        message: finding.message.to_string(),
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
