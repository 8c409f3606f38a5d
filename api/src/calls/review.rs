//! ReviewGame.

use arbiter_proto::Cause;
use arbiter_rules::{
    DrawPolicy, ExplainOptions, Game, HabitReport, Language, Locale, Moment, Move, MoveExplanation, Position, Review,
    pgn::{Forgiven, Notice, Oddity, Options, Played, Reader},
};

use super::{
    convert,
    explain::finding,
    game::{named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    compact_move::CompactMove,
    error::{Error, InField, Unanswered},
    language::AsksLanguage,
    limits::Limits,
    pb,
};

/// So many plies are charged as one long search, which makes each as dear as ExplainMove.
const PLIES_A_SEARCH: usize = 10;

/// A game that has been read and not yet reviewed.
struct Unreviewed {
    start: Game,
    moves: Vec<Move>,
    repairs: Vec<pb::Repair>,
}

impl Request for pb::ReviewGameRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + (self.pgn.len() / 256) as u32
    }
}

impl Call for pb::ReviewGameRequest {
    type Answer = pb::ReviewGameResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let (language, locale) = (convert::read_notation(&self.notation_language, &self.language)?, self.locale());
        let (field, game) =
            if self.pgn.is_empty() { ("moves", self.read_moves()?) } else { ("pgn", self.read_pgn(language)?) };
        let Unreviewed { start: mut game, moves, repairs } = game;
        Game::check_review_length(moves.len()).field(field)?;
        limits.require_full_for(moves.len().div_ceil(PLIES_A_SEARCH) as u32)?;
        let review = game.play_and_review(&moves, limits.budget(ExplainOptions::NODES)).field(field)?;
        let Review { plies, moments, habits, .. } = review;
        let moments = moments.into_iter().map(|each| moment(&plies[each.ply], each, language, locale)).collect();
        let plies = plies.into_iter().zip(1..).map(|((before, explanation), ply)| pb::ReviewedPly {
            ply,
            move_number: before.fullmove_number(),
            side: convert::color(before.turn()),
            r#move: Some(CompactMove::new(explanation.notated, language)),
            fen: before.after(explanation.notated.played).fen().into(),
            findings: explanation.findings.into_iter().map(|each| finding(each, locale)).collect(),
        });
        Ok(pb::ReviewGameResponse {
            fen: game.position().fen().into(),
            plies: plies.collect(),
            moments,
            habits: habits.into_iter().map(|each| habit(each, locale)).collect(),
            state: Some(convert::state_in(&game.state(), game.position(), locale)),
            repairs,
            language: None,
        })
    }
}

impl pb::ReviewGameRequest {
    fn read_moves(&self) -> Result<Unreviewed, Error> {
        let (mut start, mut moves) = (None, Vec::new());
        let replay = named_game!(self).replay_with(convert::read_variant(self.variant)?, |replay, played| {
            start.get_or_insert_with(|| replay.game.clone());
            moves.push(played);
        })?;
        Ok(Unreviewed { start: start.unwrap_or(replay.game), moves, repairs: replay.repairs.entries })
    }

    fn read_pgn(&self, language: Option<Language>) -> Result<Unreviewed, Error> {
        let refuse = |cause, message: &str| Error::new(cause, message).in_field("pgn");
        if !self.fen.is_empty() || !self.moves.is_empty() {
            return Err(refuse(Cause::RepeatedField, "Give the game either as pgn, or as fen and moves."));
        }
        let (variant, language) = (convert::read_variant(self.variant)?, language.unwrap_or_default());
        let options = Options {
            variant,
            detect_chess960: self.variant == 0,
            language,
            strict: self.strict,
            ..Options::default()
        };
        let mut games = Reader::new(&self.pgn, options);
        let record = games.next().ok_or_else(|| refuse(Cause::MissingField, "The PGN holds no game."))?;
        if let Some(fault) = record.fault {
            return Err(Error::from(fault.error).in_field("pgn"));
        }
        if games.next().is_some() {
            return Err(refuse(Cause::InvalidValue, "The PGN holds more than one game. Send one game at a time."));
        }
        // Old games were played on where today's Laws would have ended them.
        let played_on = record.remarks.iter().any(|remark| remark.kind == Oddity::PlayedPastAutomaticDraw);
        let policy = if played_on { DrawPolicy::ClaimsOnly } else { convert::read_draw_policy(self.draw_policy)? };
        let repair = |notice: Notice<Forgiven>| pb::Repair {
            field: "pgn".into(),
            kind: notice.kind.to_string(),
            line: Some(notice.place.line),
            message: notice.with_line().render(self.locale()),
        };
        // A null move in the main line has been refused.
        let moves = record.score.main_line.plies.iter().filter_map(|ply| match ply.played {
            Played::Move(played) => Some(played),
            Played::Null => None,
        });
        Ok(Unreviewed {
            start: Game::new(record.score.start, policy),
            moves: moves.collect(),
            repairs: record.repairs.into_iter().map(repair).collect(),
        })
    }
}

fn moment(
    (before, explanation): &(Position, MoveExplanation),
    moment: Moment,
    language: Option<Language>,
    locale: Locale,
) -> pb::Moment {
    pb::Moment {
        ply: moment.ply as u32 + 1,
        move_number: before.fullmove_number(),
        side: convert::color(before.turn()),
        r#move: Some(CompactMove::new(explanation.notated, language)),
        fen: before.fen().into(),
        finding: Some(finding(moment.finding, locale)),
        better_move: Some(CompactMove::new(moment.better, language)),
        line: convert::uci(moment.line),
        message: moment.message.render(locale),
    }
}

fn habit(report: HabitReport, locale: Locale) -> pb::HabitReport {
    let from_one = |plies: Vec<usize>| plies.into_iter().map(|ply| ply as u32 + 1).collect();
    pb::HabitReport {
        side: convert::color(report.side),
        habit: report.habit.to_string(),
        kept: report.kept,
        followed: from_one(report.followed),
        broken: from_one(report.broken),
        message: report.message.render(locale),
    }
}
