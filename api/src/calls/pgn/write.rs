//! WritePgn.

use arbiter_proto::Cause;
use arbiter_rules::{
    AnyRules, Game, Language, Position,
    pgn::{GameResult, Line, Played, Ply, Score, Stated, Tag},
};
use prost::Message;

use super::{
    plies::{Checker, is_null_move},
    result::{read_ending, read_recorded_result, read_result, refusal},
};
use crate::{
    call::{Call, MAX_ANSWER_BYTES, Request},
    calls::{
        convert,
        game::{NamedGame, RepairLog, named_game, replay_cost},
    },
    error::{Error, InField, Unanswered},
    language::AsksLanguage,
    limits::Limits,
    pb,
};

/// Nearly every position that is not dead shows a mate within so many moves weighed.
const BRIEF_NODES: u64 = 4000;

impl Request for pb::WritePgnRequest {
    fn cost(&self) -> u32 {
        let parts = self.tags.len() + self.game.as_ref().map_or(0, |game| game.tags.len() + parts(&game.plies));
        replay_cost(&self.moves) + (self.encoded_len() / 256).max(parts / 8) as u32
    }
}

/// The plies, variations, comments, marks and arrows within `plies`. An empty one is two bytes on the wire and far more in memory.
fn parts(plies: &[pb::Ply]) -> usize {
    let of_variation = |variation: &pb::Variation| 1 + variation.comments.len() + parts(&variation.plies);
    plies
        .iter()
        .map(|ply| {
            1 + ply.comments.len()
                + ply.marks.len()
                + ply.arrows.len()
                + ply.variations.iter().map(of_variation).sum::<usize>()
        })
        .sum()
}

impl Call for pb::WritePgnRequest {
    type Answer = pb::WritePgnResponse;

    fn answer(&self, limits: &Limits) -> Result<Self::Answer, Unanswered> {
        let language = convert::read_notation(&self.notation_language, &self.language)?;
        if self.local_letters && language.is_none() {
            let message = "localLetters needs a notationLanguage, such as \"fr\".";
            return Err(Error::new(Cause::MissingField, message).in_field("notationLanguage").into());
        }
        let ending = read_ending(self.ending)?;
        let Checked { start, mut main_line, game, result, tags, tags_field, repairs } = match &self.game {
            None => self.check_moves()?,
            Some(game) => self.check_game(game, language.unwrap_or_default())?,
        };
        let mut tags: Vec<_> = tags.iter().map(|tag| Tag { name: &tag.name, value: (&tag.value).into() }).collect();
        let tagged = tags.iter().find_map(Tag::given_result).filter(|&tagged| tagged != GameResult::UNKNOWN);
        let result_field = match (result, &self.game) {
            (None, _) => tags_field,
            (_, None) => "result",
            (_, Some(_)) => "game.result",
        };
        // A tag such as `+/-` says more than the outcome that stands for it.
        let says_more =
            |tagged: &GameResult| result.is_none_or(|result| result == GameResult::Regular(tagged.outcome()));
        let stated = Stated { result: tagged.filter(says_more).or(result), ending, is_recorded: self.game.is_some() };
        let refuse = |contradiction| refusal(contradiction, result_field);
        let result = stated.settle(&game).map_err(refuse)?;
        if !stated.check_by_search(&game, limits.budget(BRIEF_NODES)).map_err(refuse)? {
            limits.require_full()?;
        }
        stated.add_termination(&mut tags).map_err(refuse)?;
        if !self.closing_comment.is_empty() {
            main_line.add_closing_comment(&self.closing_comment);
        }

        let score = Score { tags, start, main_line, result: result.outcome(), irregular_result: result.irregular() };
        let pgn = score.write_in(language.filter(|_| self.local_letters).unwrap_or_default()).field(tags_field)?;
        let mut answer = pb::WritePgnResponse { pgn, repairs: repairs.entries, language: None };
        for repair in score.tag_repairs() {
            let (field, kind) = (format!("{tags_field}[{}]", repair.index), repair.kind.to_string());
            if self.strict {
                return Err(Error::from(repair.refusal()).in_field(field).into());
            }
            answer.repairs.push(pb::Repair {
                field,
                kind,
                message: repair.message().render(self.locale()),
                line: None,
            });
        }
        if answer.encoded_len() > MAX_ANSWER_BYTES {
            let message = format!("An answer may have at most {} MiB.", MAX_ANSWER_BYTES >> 20);
            return Err(Error::new(Cause::AnswerTooLarge, message).into());
        }
        Ok(answer)
    }
}

/// A game in either of the request's forms, once its moves are known to be legal.
struct Checked<'a> {
    start: Position<AnyRules>,
    main_line: Line<'a>,
    /// The game after them.
    game: Game<AnyRules>,
    result: Option<GameResult>,
    tags: &'a [pb::Tag],
    tags_field: &'static str,
    repairs: RepairLog,
}

fn invalid<T>(field: &str, message: impl Into<String>) -> Result<T, Error> {
    Err(Error::new(Cause::InvalidValue, message.into()).in_field(field))
}

impl pb::WritePgnRequest {
    fn check_moves(&self) -> Result<Checked<'_>, Error> {
        let (moves, clocks) = (self.moves.len(), self.clocks_ms.len());
        if clocks != 0 && clocks != moves {
            return invalid("clocksMs", format!("Give one clock for each move: {moves}, not {clocks}."));
        }
        Game::check_length(moves).field("moves")?;
        let mut replay =
            NamedGame { moves: &[], ..named_game!(self) }.replay_under(convert::read_rules(self.variant)?)?;
        let (start, mut main_line) = (*replay.game.position(), Line::default());
        for (index, text) in self.moves.iter().enumerate() {
            let field = format_args!("moves[{index}]");
            let played = match replay.read_move(text, field) {
                Err(error) if self.allow_null_moves && is_null_move(&error) => Played::Null,
                read => read?.into(),
            };
            replay.game.play_ply(played).field(field)?;
            main_line.plies.push(Ply { clock_ms: self.clocks_ms.get(index).copied(), ..played.into() });
        }
        Ok(Checked {
            start,
            main_line,
            game: replay.game,
            result: read_result(self.result, "result")?,
            tags: &self.tags,
            tags_field: "tags",
            repairs: replay.repairs,
        })
    }

    fn check_game<'a>(&self, game: &'a pb::ReadPgnResponse, language: Language) -> Result<Checked<'a>, Error> {
        if self.fen.len() + self.moves.len() + self.clocks_ms.len() + self.tags.len() > 0 || self.result != 0 {
            let message = "Give either a game, or fen, moves, clocksMs, tags and result. To change a game, edit it.";
            return invalid("game", message);
        }
        if game.error.is_some() {
            let message = "This game was not read to its end. To write what was read, take its error out.";
            return invalid("game.error", message);
        }
        if game.plies.is_empty() && game.ply_count > 0 {
            return invalid("game.plies", "This game has lost its moves. Read it without omitPlies.");
        }
        let reading = convert::read_fen(&game.start_fen, self.variant_of(game)?, self.variant.max(game.variant))
            .into_reading()
            .field("game.startFen")?;
        let start = if self.strict { reading.strict().field("game.startFen")? } else { reading.value };
        let mut checker = Checker::new(language, self.locale(), self.strict);
        checker.repairs.note(reading.repairs, "game.startFen", || start);
        let main_line = checker.line(&game.comments, &game.plies, start, 0, &"game")?;
        let policy = (self.draw_policy != 0).then(|| convert::read_draw_policy(self.draw_policy)).transpose()?;
        let replayed = main_line.replay(start, policy);
        let at_ply = |(index, error)| Error::from(error).in_field(format_args!("game.plies[{index}].move"));
        Ok(Checked {
            start,
            game: replayed.map_err(at_ply)?,
            main_line,
            result: read_recorded_result(game)?,
            tags: &game.tags,
            tags_field: "game.tags",
            repairs: checker.repairs,
        })
    }

    fn variant_of(&self, game: &pb::ReadPgnResponse) -> Result<AnyRules, Error> {
        let (asked, own) = (convert::read_rules(self.variant)?, convert::read_rules(game.variant).field("game")?);
        if self.variant != 0 && game.variant != 0 && asked != own {
            return invalid("variant", "The game has another variant. Leave one out.");
        }
        Ok(if game.variant == 0 { asked } else { own })
    }
}
