//! ReadPgn.

use std::borrow::Cow;

use arbiter_proto::{Cause, Reason};
use arbiter_rules::{
    Language, Position,
    pgn::{Bookmark, Detail, Extent, Line, Options, Reader, Record},
};
use bytes::Bytes;
use mime::Mime;
use prost::Message;

use super::text::{File, Origin};
use crate::{
    call::{MAX_ANSWER_BYTES, Request, StreamedCall},
    calls::convert,
    compact_move::CompactMove,
    error::Error,
    pb::{self, read_pgn_request::Source},
};

/// About as much text as holds the moves that count as one ordinary call.
const BYTES_A_CALL: usize = 256;

impl Request for pb::ReadPgnRequest {
    const MAX_BYTES: usize = 32 << 20;

    fn cost(&self) -> u32 {
        1 + (self.encoded_len() / BYTES_A_CALL) as u32
    }

    /// Where the content type is neither PGN nor JSON, as curl's own is not, a body is JSON only if it begins as JSON.
    fn is_file(content_type: Option<&str>, body: &[u8]) -> bool {
        match media_type(content_type).as_ref().map(|media_type| media_type.subtype().as_str()) {
            Some("x-chess-pgn" | "vnd.chess-pgn") => true,
            Some("json") => false,
            _ => match body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii_start() {
                [] => false,
                [b'{', rest @ ..] => !matches!(rest.trim_ascii_start(), [b'"' | b'}', ..]),
                _ => true,
            },
        }
    }

    fn take_file(&mut self, content_type: Option<&str>, file: Bytes) -> Result<(), Error> {
        if self.source.replace(Source::File(file)).is_some() {
            return Err(Error::new(Cause::RepeatedField, "The games are given both in the query and as the body."));
        }
        if let Some(charset) =
            media_type(content_type).as_ref().and_then(|media_type| media_type.get_param(mime::CHARSET))
            && self.encoding.is_empty()
        {
            self.encoding = charset.to_string();
        }
        Ok(())
    }
}

fn media_type(content_type: Option<&str>) -> Option<Mime> {
    content_type?.parse().ok()
}

impl StreamedCall for pb::ReadPgnRequest {
    type Answer = pb::ReadPgnResponse;

    fn answers(self) -> Result<impl Iterator<Item = Self::Answer> + Send + 'static, Error> {
        let language = convert::read_optional(&self.notation_language, "notationLanguage")?;
        let options = Options {
            variant: convert::read_variant(self.variant)?,
            language: language.unwrap_or_default(),
            strict: self.strict,
            detail: if self.omit_plies { Detail::Verdict } else { Detail::Plies },
            extent: if self.partial { Extent::Part } else { Extent::Whole },
        };
        let first_line = self.first_line.max(1);
        let (field, (text, origin)) = match self.source {
            Some(Source::Pgn(text)) => ("pgn", (text, Origin::default())),
            Some(Source::File(bytes)) => {
                ("file", File { bytes, encoding: &self.encoding, partial: self.partial, first_line }.decode()?)
            }
            None => return Err(Error::new(Cause::MissingField, "Give the games as pgn or as file.").in_field("pgn")),
        };
        let bookmark = Bookmark { offset: 0, line: first_line };
        let mut games = Games { text, origin, bookmark, options, language, field }.peekable();
        if self.partial && games.peek().is_none() {
            let message = "No game ends within this piece of the file. Send a longer piece.";
            return Err(Error::new(Cause::RequestTooLarge, message).in_field(field));
        }
        Ok(games)
    }
}

/// Owns the text, and reads a game each time that one is asked for.
struct Games {
    text: String,
    origin: Origin,
    bookmark: Bookmark,
    options: Options,
    /// Given only if the request names one.
    language: Option<Language>,
    /// The field that held the text.
    field: &'static str,
}

impl Iterator for Games {
    type Item = pb::ReadPgnResponse;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = Reader::resume(&self.text, self.bookmark, self.options);
        let mut answer = self.describe(reader.next()?);
        self.bookmark = reader.bookmark();
        answer.next = (self.options.extent == Extent::Part).then(|| pb::PgnBookmark {
            offset: self.origin.offset_of(self.bookmark.offset) as u32,
            line: self.bookmark.line,
            encoding: self.origin.encoding().name().to_ascii_lowercase(),
        });
        Some(if answer.encoded_len() <= MAX_ANSWER_BYTES { answer } else { self.too_large(answer) })
    }
}

impl Games {
    fn describe(
        &self,
        Record { start, score, game, ply_count, repairs, remarks, fault }: Record,
    ) -> pb::ReadPgnResponse {
        let pb::Variation { comments, plies } = self.line(score.main_line, score.start);
        let tags = score.tags.into_iter().map(|tag| pb::Tag { name: tag.name.into(), value: tag.value.into() });
        let repairs = repairs.into_iter().map(|repair| pb::Repair {
            field: self.field.into(),
            kind: repair.kind.to_string(),
            message: repair.with_line().to_string(),
        });
        let remarks = remarks.into_iter().map(|remark| pb::PgnRemark {
            code: remark.kind.to_string(),
            message: remark.message.to_string(),
            line: remark.place.line,
            ply: remark.place.ply,
        });
        let mut answer = pb::ReadPgnResponse {
            tags: tags.collect(),
            plies,
            repairs: repairs.collect(),
            result: convert::outcome(score.result),
            line: start.line,
            ply_count,
            comments,
            remarks: remarks.collect(),
            ..Default::default()
        };
        if let Some(game) = game {
            answer.variant = convert::variant(score.start.variant());
            (answer.start_fen, answer.fen) = (score.start.fen().into(), game.position().fen().into());
            answer.state = Some(convert::state(&game.state(), game.position()));
        }
        if let Some(fault) = fault {
            let fen = fault.position.map(|position| position.fen().into()).unwrap_or_default();
            answer.error_place = Some(pb::PgnPlace { line: fault.place.line, ply: fault.place.ply, fen });
            answer.error = Some(Error::from(fault.error).in_field(self.field).into());
        }
        answer
    }

    fn line(&self, line: Line, mut position: Position) -> pb::Variation {
        let owned = |comments: Vec<Cow<str>>| comments.into_iter().map(Cow::into_owned).collect();
        let plies = line.plies.into_iter().map(|ply| {
            let before = position;
            position.play(ply.played);
            pb::Ply {
                r#move: Some(CompactMove::new(before.notate(ply.played), self.language)),
                fen: position.fen().into(),
                comments: owned(ply.comments),
                nags: ply.nags.into_iter().map(u32::from).collect(),
                clock_ms: ply.clock_ms,
                variations: ply.variations.into_iter().map(|variation| self.line(variation, before)).collect(),
            }
        });
        pb::Variation { comments: owned(line.comments), plies: plies.collect() }
    }

    /// What can still be said of a game whose answer no client would accept.
    #[cold]
    fn too_large(&self, answer: pb::ReadPgnResponse) -> pb::ReadPgnResponse {
        let pb::ReadPgnResponse { line, ply_count, result, next, .. } = answer;
        let message =
            format!("The answer about one game may have at most {} MiB. Try omitPlies.", MAX_ANSWER_BYTES >> 20);
        let error = answer.error.filter(|error| error.reason == Reason::LimitExceeded.name());
        let error = error.or_else(|| Some(Error::new(Cause::AnswerTooLarge, message).in_field(self.field).into()));
        let error_place = Some(pb::PgnPlace { line, ..Default::default() });
        pb::ReadPgnResponse { line, ply_count, result, next, error, error_place, ..Default::default() }
    }
}
