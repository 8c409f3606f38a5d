//! SolveMate.

use arbiter_rules::{ExplainOptions, MateSolution, Reason};

use super::{
    convert,
    explain::LOOKAHEAD_COST,
    game::{named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    error::{Error, InField, Unanswered},
    limits::Limits,
    pb,
};

const DEFAULT_MOVES: u32 = 3;

/// The search that is tried first. It takes as long as that of an explanation, and settles most mates in three.
const BRIEF_NODES: u64 = 4 * ExplainOptions::NODES;

impl Request for pb::SolveMateRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + LOOKAHEAD_COST
    }
}

impl Call for pb::SolveMateRequest {
    type Answer = pb::SolveMateResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let mut replay = named_game!(self).replay()?;
        let tried = (!self.r#move.is_empty()).then(|| replay.read_move(&self.r#move, "move")).transpose()?;
        let max_moves = self.max_moves.unwrap_or(DEFAULT_MOVES);
        replay.game.require_in_play().field("moves")?;
        let solution = replay.game.solve_mate(max_moves, tried, limits.budget(BRIEF_NODES));
        if solution.as_ref().is_err_and(|error| error.reason() == Reason::Undecided) {
            limits.require_full()?;
        }
        let MateSolution { mate_in, key_moves, line, summary, attempt, .. } =
            solution.map_err(|error| Error::from(error).in_field("maxMoves"))?;
        let attempt = attempt.map(|attempt| pb::MateAttempt {
            r#move: tried.map(|tried| replay.describe(tried)),
            solves: attempt.mate_in.is_some(),
            mate_in: attempt.mate_in,
            refutation: attempt.refutation.map(|defence| defence.to_string()),
            line: convert::uci(attempt.line),
            summary: attempt.summary.render(replay.locale),
        });
        Ok(pb::SolveMateResponse {
            fen: replay.fen(),
            mate_in,
            key_moves: convert::uci(key_moves),
            line: convert::uci(line),
            summary: summary.render(replay.locale),
            attempt,
            state: replay.state(&replay.game.state()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}
