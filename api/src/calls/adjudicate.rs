//! Adjudicate.

use arbiter_proto::Cause;
use arbiter_rules::{AnyRules, Event, Ground, MateTest, Outcome, Reason, Ruling};

use super::{
    convert,
    game::{Replay, named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    error::{Error, InField, Unanswered},
    limits::Limits,
    pb,
};

/// The search that is tried where the call arrives. It settles nearly every real game in some tens of microseconds.
const BRIEF_NODES: u64 = 4000;

impl Request for pb::AdjudicateRequest {
    fn cost(&self) -> u32 {
        // An ordinary search takes as long as several ordinary calls.
        replay_cost(&self.moves) + 7
    }
}

impl Call for pb::AdjudicateRequest {
    type Answer = pb::AdjudicateResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let test = match convert::known(self.mate_test, "mateTest")? {
            pb::MateTest::Unspecified | pb::MateTest::Fide => MateTest::Fide,
            pb::MateTest::Material => MateTest::Material,
            pb::MateTest::UsChess => MateTest::UsChess,
        };
        let mut replay = named_game!(self).replay_under(convert::read_rules(self.variant)?)?;
        let event = self.read_event(&mut replay)?;
        let announced = match event {
            Event::DrawClaim { announced, .. } => announced.map(|played| replay.describe(played)),
            _ => None,
        };
        let ruling = match replay.game.adjudicate(event, test, limits.budget(BRIEF_NODES)) {
            Err(error) if error.reason() == Reason::Undecided => {
                limits.require_full()?;
                Err(error).field("mateTest")
            }
            ruling => ruling.field("moves"),
        }?;
        let (state, summary) = (replay.state(&replay.game.state()), ruling.summary.render(replay.locale));
        Ok(pb::AdjudicateResponse {
            state_after: state.clone().map(|state| after_ruling(state, &ruling, &summary)),
            fen: replay.fen(),
            outcome: convert::outcome(ruling.outcome),
            ending: ruling.ground.map(ending),
            summary,
            article: ruling.article.into(),
            helpmate: convert::uci(ruling.helpmate),
            forced_mate: convert::uci(ruling.forced_mate),
            state,
            r#move: announced,
            resume: (ruling.outcome == Outcome::Ongoing).then(|| replay.resume()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}

impl pb::AdjudicateRequest {
    fn read_event(&self, replay: &mut Replay<AnyRules>) -> Result<Event, Error> {
        let player = convert::read_color(self.player, "player")?;
        let missing = |field, message: &str| Error::new(Cause::MissingField, message).in_field(field);
        let loser =
            |did| player.ok_or_else(|| missing("player", &format!("Give the player who {did}: white or black.")));
        let event = match convert::known(self.event, "event")? {
            pb::Event::Unspecified => {
                return Err(missing("event", "Give the event: timeout, resignation, draw_claim or draw_agreement."));
            }
            pb::Event::Timeout => Event::Timeout(loser("ran out of time")?),
            pb::Event::Resignation => Event::Resignation(loser("resigned")?),
            pb::Event::DrawAgreement => Event::Agreement,
            pb::Event::DrawClaim => {
                let (player, mut announced) = (player.unwrap_or(replay.game.position().turn()), None);
                // A game that has ended keeps its result, so a move announced there is not even read.
                if !self.r#move.is_empty() && replay.game.ending().is_none() {
                    replay.game.position().require_turn(player).field("player")?;
                    announced = Some(replay.read_move(&self.r#move, "move")?);
                }
                return Ok(Event::DrawClaim { player, announced });
            }
        };
        if !self.r#move.is_empty() {
            let message = "A move can be announced only with a draw claim. A move that was played belongs in moves.";
            return Err(Error::new(Cause::InvalidValue, message).in_field("move"));
        }
        Ok(event)
    }
}

/// The board's `state`, unless the ruling has ended the game.
fn after_ruling(state: pb::GameState, ruling: &Ruling, summary: &str) -> pb::GameState {
    let Some(ground) = ruling.ground else { return state };
    pb::GameState {
        game_over: true,
        outcome: convert::outcome(ruling.outcome),
        ending: Some(ending(ground)),
        draw_claims: Vec::new(),
        summary: summary.into(),
        result: Some(ruling.outcome.result().into()),
        ..state
    }
}

fn ending(ground: Ground) -> i32 {
    match ground {
        Ground::Board(ending) => convert::ending(ending),
        Ground::Timeout => pb::Ending::Timeout.into(),
        Ground::Resignation => pb::Ending::Resignation.into(),
        Ground::Agreement => pb::Ending::Agreement.into(),
    }
}
