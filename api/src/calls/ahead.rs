//! Premoves and FindMoves.

use arbiter_proto::Cause;
use arbiter_rules::{AnyRules, Bitboard, ColoredPiece, Difference, Locale, Move, RuleSet, Sighting, Square};

use super::{
    convert,
    game::{Replay, named_game, replay_cost, under_its_rules},
};
use crate::{
    call::{Call, Request},
    compact_move::CompactMove,
    error::{Error, InField, Unanswered},
    language::AsksLanguage,
    limits::Limits,
    pb,
};

/// What it costs to list the replies to every move. Drops can make those ten times as many.
fn two_plies_cost(variant: i32) -> u32 {
    if variant == pb::Variant::Crazyhouse as i32 { 12 } else { 3 }
}

impl Request for pb::PremovesRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + two_plies_cost(self.variant)
    }
}

impl Call for pb::PremovesRequest {
    type Answer = pb::PremovesResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        under_its_rules!(self, |rules| self.answer_under(rules))
    }
}

impl pb::PremovesRequest {
    fn answer_under(&self, rules: impl RuleSet) -> Result<pb::PremovesResponse, Unanswered> {
        let replay = named_game!(self).replay_under(rules)?;
        Ok(pb::PremovesResponse {
            fen: replay.fen(),
            premoves: replay.game.premoves().iter().map(|each| each.as_str().into()).collect(),
            player: convert::color(!replay.game.position().turn()),
            repairs: replay.repairs.entries,
            language: None,
        })
    }
}

impl Request for pb::FindMovesRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + two_plies_cost(self.variant)
    }
}

impl Call for pb::FindMovesRequest {
    type Answer = pb::FindMovesResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let rules = convert::read_rules(self.variant)?;
        let seen = self.read_sighting(rules)?;
        let replay = named_game!(self).replay_under(rules)?;
        let lines = replay.game.find_moves(&seen).into_iter().map(|moves| line(&replay, moves)).collect();
        let mut answer = pb::FindMovesResponse { fen: replay.fen(), lines, ..Default::default() };
        if answer.lines.is_empty() {
            let (mismatch, locale) = (replay.game.mismatch(&seen), replay.locale);
            answer.summary = Some(mismatch.summary.render(locale));
            answer.differences = mismatch.differences.iter().map(|each| difference(each, &seen, locale)).collect();
            answer.illegal_move = mismatch.illegal_move.map(|refusal| {
                let mut error = Error::from(refusal).in_field(self.sighting_field());
                error.set_locale(self.asked_locale());
                error.into()
            });
        }
        Ok(pb::FindMovesResponse { repairs: replay.repairs.entries, ..answer })
    }
}

impl pb::FindMovesRequest {
    fn sighting_field(&self) -> &'static str {
        if self.occupied.is_empty() { "placement" } else { "occupied" }
    }

    fn read_sighting(&self, rules: AnyRules) -> Result<Sighting, Error> {
        let refuse = |cause, message: &str| Err(Error::new(cause, message).in_field(self.sighting_field()));
        match (self.placement.as_str(), self.occupied.as_slice()) {
            ("", []) => refuse(Cause::MissingField, "Give what the board shows, as placement or as occupied."),
            (placement, []) => Sighting::read(placement, rules).field("placement"),
            ("", names) => {
                let read =
                    |(index, name): (_, &String)| name.parse::<Square>().field(format_args!("occupied[{index}]"));
                let unknown = names.iter().enumerate().map(read).collect::<Result<Bitboard, _>>()?;
                Ok(Sighting { unknown, ..Default::default() })
            }
            _ => refuse(Cause::InvalidValue, "Give either placement or occupied, and not both."),
        }
    }
}

fn line(replay: &Replay<AnyRules>, moves: Vec<Move>) -> pb::FoundLine {
    let mut position = *replay.game.position();
    let describe_and_play = |played| {
        let described = CompactMove::new(position.notate(played), replay.language);
        position.play(played);
        described
    };
    let moves = moves.into_iter().map(describe_and_play).collect();
    pb::FoundLine { moves, fen: position.fen().into() }
}

fn difference(difference: &Difference, seen: &Sighting, locale: Locale) -> pb::Difference {
    let square = difference.square;
    let found = seen.known.at(square).map(ColoredPiece::letter).or(seen.unknown.contains(square).then_some('x'));
    pb::Difference {
        square: square.to_string(),
        expected: String::from_iter(difference.expected.map(ColoredPiece::letter)),
        found: String::from_iter(found),
        message: difference.message.render(locale),
    }
}
