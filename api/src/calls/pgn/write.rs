//! WritePgn.

use std::{borrow::Cow, fmt::Display};

use arbiter_proto::Cause;
use arbiter_rules::{
    Ending, Game, Language, Move, Outcome, Position, Variant,
    pgn::{Line, Ply, Score, Stated, Tag},
};
use prost::Message;

use super::result::{read_ending, read_result, refusal};
use crate::{
    call::{Call, MAX_ANSWER_BYTES, Request},
    calls::{
        convert,
        game::{RepairLog, named_game, replay_cost},
    },
    compact_move::CompactMove,
    error::{Error, InField, Unanswered},
    limits::Limits,
    pb,
};

impl Request for pb::WritePgnRequest {
    fn cost(&self) -> u32 {
        let parts = self.tags.len() + self.game.as_ref().map_or(0, |game| game.tags.len() + parts(&game.plies));
        replay_cost(&self.moves) + (self.encoded_len() / 256).max(parts / 8) as u32
    }
}

/// The plies, variations and comments within `plies`. An empty one is two bytes on the wire and far more in memory.
fn parts(plies: &[pb::Ply]) -> usize {
    let of_variation = |variation: &pb::Variation| 1 + variation.comments.len() + parts(&variation.plies);
    plies.iter().map(|ply| 1 + ply.comments.len() + ply.variations.iter().map(of_variation).sum::<usize>()).sum()
}

impl Call for pb::WritePgnRequest {
    type Answer = pb::WritePgnResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let language = convert::read_optional(&self.notation_language, "notationLanguage")?;
        if self.local_letters && language.is_none() {
            let message = "localLetters needs a notationLanguage, such as \"fr\".";
            return Err(Error::new(Cause::MissingField, message).in_field("notationLanguage").into());
        }
        let ending = read_ending(self.ending)?;
        let Checked { start, main_line, board, result, tags, tags_field, repairs } = match &self.game {
            None => self.check_moves()?,
            Some(game) => self.check_game(game, language.unwrap_or_default())?,
        };
        let mut tags: Vec<_> = tags.iter().map(|tag| Tag { name: &tag.name, value: (&tag.value).into() }).collect();
        let tagged = tags.iter().find_map(Tag::result).filter(is_decided);
        let result_field = if result.is_none() {
            tags_field
        } else if self.game.is_none() {
            "result"
        } else {
            "game.result"
        };
        let stated = Stated { result: result.or(tagged), ending };
        let settled = stated.settle(board).and_then(|result| stated.add_termination(&mut tags).map(|()| result));
        let result = settled.map_err(|contradiction| refusal(contradiction, result_field))?;
        let letters = language.filter(|_| self.local_letters).unwrap_or_default();
        let pgn = Score { tags, start, main_line, result }.write_in(letters).field(tags_field)?;
        let answer = pb::WritePgnResponse { pgn, repairs: repairs.entries };
        if answer.encoded_len() > MAX_ANSWER_BYTES {
            let message = format!("An answer may have at most {} MiB.", MAX_ANSWER_BYTES >> 20);
            return Err(Error::new(Cause::AnswerTooLarge, message).into());
        }
        Ok(answer)
    }
}

/// A game in either of the request's forms, once its moves are known to be legal.
struct Checked<'a> {
    start: Position,
    main_line: Line<'a>,
    /// How the moves themselves end the game.
    board: Option<Ending>,
    result: Option<Outcome>,
    tags: &'a [pb::Tag],
    tags_field: &'static str,
    repairs: RepairLog,
}

/// In PGN a `*` also stands for a result that nobody wrote down.
fn is_decided(result: &Outcome) -> bool {
    *result != Outcome::Ongoing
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
        let (mut start, mut main_line, mut clocks) = (None, Line::default(), self.clocks_ms.iter().copied());
        let replay = named_game!(self).replay_with(convert::read_variant(self.variant)?, |replay, played| {
            start.get_or_insert(*replay.game.position());
            main_line.plies.push(Ply { clock_ms: clocks.next(), ..played.into() });
        })?;
        Ok(Checked {
            start: start.unwrap_or(*replay.game.position()),
            main_line,
            board: replay.game.ending(),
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
        let reading = Position::read_fen(&game.start_fen, self.variant_of(game)?).field("game.startFen")?;
        let start = if self.strict { reading.strict().field("game.startFen")? } else { reading.value };
        let mut checker = Checker { language, strict: self.strict, repairs: RepairLog::default(), plies: 0 };
        checker.repairs.note(reading.repairs, "game.startFen", || start);
        let main_line = checker.line(&game.comments, &game.plies, start, 0, &"game")?;
        let policy = (self.draw_policy != 0).then(|| convert::read_draw_policy(self.draw_policy)).transpose()?;
        let replayed = main_line.replay(start, policy);
        let at_ply = |(index, error)| Error::from(error).in_field(format_args!("game.plies[{index}].move"));
        Ok(Checked {
            start,
            board: replayed.map_err(at_ply)?.ending(),
            main_line,
            result: read_result(game.result, "game.result")?.filter(is_decided),
            tags: &game.tags,
            tags_field: "game.tags",
            repairs: checker.repairs,
        })
    }

    fn variant_of(&self, game: &pb::ReadPgnResponse) -> Result<Variant, Error> {
        let (asked, own) = (convert::read_variant(self.variant)?, convert::read_variant(game.variant).field("game")?);
        if self.variant != 0 && game.variant != 0 && asked != own {
            return invalid("variant", "The game has another variant. Leave one out.");
        }
        Ok(if game.variant == 0 { asked } else { own })
    }
}

/// Checks the plies of a `game`. Each `path` is the field that holds what is being checked.
struct Checker {
    language: Language,
    strict: bool,
    repairs: RepairLog,
    /// So far, variations included.
    plies: usize,
}

impl Checker {
    /// Checks a line that lies within `depth` variations.
    fn line<'a>(
        &mut self,
        comments: &'a [String],
        plies: &'a [pb::Ply],
        mut position: Position,
        depth: usize,
        path: &dyn Display,
    ) -> Result<Line<'a>, Error> {
        Line::check_depth(depth).field(path)?;
        self.plies += plies.len();
        Game::check_length(self.plies).field(format_args!("{path}.plies"))?;
        let mut checked = Line { comments: borrowed(comments), plies: Vec::with_capacity(plies.len()) };
        for (index, sent) in plies.iter().enumerate() {
            let ply = self.ply(sent, position, depth, &format_args!("{path}.plies[{index}]"))?;
            position.play(ply.played);
            checked.plies.push(ply);
        }
        Ok(checked)
    }

    fn ply<'a>(
        &mut self,
        ply: &'a pb::Ply,
        position: Position,
        depth: usize,
        path: &dyn Display,
    ) -> Result<Ply<'a>, Error> {
        let played = self.read_move(ply.r#move.as_ref(), &position, &format_args!("{path}.move"))?;
        let nag =
            |&nag| u8::try_from(nag).map_err(|_| Error::new(Cause::InvalidValue, "A NAG is a number from 0 to 255."));
        let variations = ply.variations.iter().enumerate().map(|(index, pb::Variation { comments, plies })| {
            self.line(comments, plies, position, depth + 1, &format_args!("{path}.variations[{index}]"))
        });
        Ok(Ply {
            played,
            nags: ply.nags.iter().map(nag).collect::<Result<_, _>>().field(format_args!("{path}.nags"))?,
            clock_ms: ply.clock_ms,
            comments: borrowed(&ply.comments),
            variations: variations.collect::<Result<_, _>>()?,
        })
    }

    fn read_move(
        &mut self,
        sent: Option<&CompactMove>,
        position: &Position,
        path: &dyn Display,
    ) -> Result<Move, Error> {
        let sent = sent.map(CompactMove::to_plain).unwrap_or_default();
        let uci = self.read_text(&sent.uci, position, &format_args!("{path}.uci"))?;
        // ReadPgn gives both, and its `san` is English in every language.
        if let Some(played) = uci.filter(|&played| position.notate(played).san.as_str() == sent.san) {
            return Ok(played);
        }
        match (uci, self.read_text(&sent.san, position, &format_args!("{path}.san"))?) {
            (Some(one), Some(other)) if one != other => {
                Err(Error::new(Cause::InvalidValue, "The uci and the san are different moves. Leave one out."))
            }
            (uci, san) => uci.or(san).ok_or_else(|| Error::new(Cause::MissingField, "Give the move's uci or its san.")),
        }
        .field(path)
    }

    fn read_text(&mut self, text: &str, position: &Position, path: &dyn Display) -> Result<Option<Move>, Error> {
        if text.is_empty() {
            return Ok(None);
        }
        let reading = position.read_move_in(text, self.language).field(path)?;
        self.repairs.note(reading.repairs, path, || self.language.localize(position.notate(reading.value).san));
        if self.strict { reading.strict().field(path).map(Some) } else { Ok(Some(reading.value)) }
    }
}

fn borrowed(comments: &[String]) -> Vec<Cow<'_, str>> {
    comments.iter().map(Cow::from).collect()
}
