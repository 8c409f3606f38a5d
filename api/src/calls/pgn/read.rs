//! ReadPgn.

use std::borrow::Cow;

use arbiter_proto::{Cause, Reason};
use arbiter_rules::{
    AnyRules, Language, Locale, Outcome, Position, RuleSet,
    pgn::{AnyRecord, Bookmark, Detail, Extent, Line, Options, Played, Reader, Record},
};
use bytes::Bytes;
use mime::Mime;
use prost::Message;

use super::{
    annotations,
    text::{File, Origin},
};
use crate::{
    call::{MAX_ANSWER_BYTES, Request, StreamedCall},
    calls::{convert, opening::LastOpening},
    compact_move::CompactMove,
    error::Error,
    language::AsksLanguage,
    pb::{self, read_pgn_request::Source},
};

/// About as much text as holds the moves that count as one ordinary call.
const BYTES_A_CALL: usize = 256;

impl Request for pb::ReadPgnRequest {
    const MAX_BYTES: usize = 32 << 20;

    fn cost(&self) -> u32 {
        1 + (self.encoded_len() / BYTES_A_CALL) as u32 * if self.include_opening { 5 } else { 1 }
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
        let language = convert::read_notation(&self.notation_language, &self.language)?;
        let locale = self.asked_locale();
        let options = Options {
            variant: convert::read_rules(self.variant)?,
            detect_chess960: self.variant == 0,
            allow_null_moves: self.allow_null_moves,
            language: language.unwrap_or_default(),
            strict: self.strict,
            detail: if self.omit_plies && !self.include_opening { Detail::Verdict } else { Detail::Plies },
            extent: if self.partial { Extent::Part } else { Extent::Whole },
        };
        let (opening, omit_plies) = (LastOpening::if_asked(self.include_opening)?, self.omit_plies);
        let first_line = self.first_line.max(1);
        let (field, (text, origin)) = match self.source {
            Some(Source::Pgn(text)) => ("pgn", (text, Origin::default())),
            Some(Source::File(bytes)) => {
                ("file", File { bytes, encoding: &self.encoding, partial: self.partial, first_line }.decode()?)
            }
            None => return Err(Error::new(Cause::MissingField, "Give the games as pgn or as file.").in_field("pgn")),
        };
        let bookmark = Bookmark { offset: 0, line: first_line };
        let mut games =
            Games { text, origin, bookmark, options, language, locale, field, opening, omit_plies }.peekable();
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
    options: Options<AnyRules>,
    /// Given only if the request names one.
    language: Option<Language>,
    /// The language of the sentences, if the request names one.
    locale: Option<Locale>,
    /// The field that held the text.
    field: &'static str,
    /// Given if openings are to be named.
    opening: Option<LastOpening>,
    /// The reader may keep the plies even so, for the opening.
    omit_plies: bool,
}

impl Iterator for Games {
    type Item = pb::ReadPgnResponse;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = Reader::resume(&self.text, self.bookmark, self.options);
        let mut answer = match reader.next()? {
            AnyRecord::Orthodox(record) => self.describe(record),
            AnyRecord::Other(record) => self.describe(record),
        };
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
        Record { start, score, game, ply_count, repairs, remarks, fault }: Record<impl RuleSet>,
    ) -> pb::ReadPgnResponse {
        let opening = self.opening.filter(|_| game.is_some()).and_then(|mut opening| {
            let mut position = score.start;
            for ply in &score.main_line.plies {
                opening.pass_through(&position);
                position = position.after_ply(ply.played).unwrap_or(position);
            }
            opening.at_end(&position)
        });
        let pb::Variation { comments, plies, .. } =
            if self.omit_plies { pb::Variation::default() } else { self.line(score.main_line, score.start) };
        // A game that nobody won is over all the same, so it is not called ongoing.
        let has_outcome = score.irregular_result.is_none() || score.result != Outcome::Ongoing;
        let locale = self.locale.unwrap_or_default();
        let tags = score.tags.into_iter().map(|tag| pb::Tag { name: tag.name.into(), value: tag.value.into() });
        let repairs = repairs.into_iter().map(|repair| pb::Repair {
            field: self.field.into(),
            kind: repair.kind.to_string(),
            line: Some(repair.place.line),
            message: repair.with_line().render(locale),
        });
        let remarks = remarks.into_iter().map(|remark| pb::PgnRemark {
            code: remark.kind.to_string(),
            message: remark.message.render(locale),
            line: remark.place.line,
            ply: remark.place.ply,
        });
        let mut answer = pb::ReadPgnResponse {
            tags: tags.collect(),
            plies,
            repairs: repairs.collect(),
            result: if has_outcome { convert::outcome(score.result) } else { pb::Outcome::Unspecified.into() },
            irregular_result: score.irregular_result.map(|result| result.to_string()),
            line: start.line,
            ply_count,
            comments,
            remarks: remarks.collect(),
            opening,
            ..Default::default()
        };
        if let Some(game) = game {
            answer.variant = convert::variant(score.start.rules());
            (answer.start_fen, answer.fen) = (score.start.fen().into(), game.position().fen().into());
            answer.state = Some(convert::state_in(&game.state(), game.position(), locale));
        }
        if let Some(fault) = fault {
            let fen = fault.position.map(|position| position.fen().into()).unwrap_or_default();
            answer.error_place = Some(pb::PgnPlace { line: fault.place.line, ply: fault.place.ply, fen });
            answer.error = Some(self.detail(fault.error.into()));
        }
        answer
    }

    fn detail(&self, mut error: Error) -> pb::ErrorDetail {
        error.set_locale(self.locale);
        error.in_field(self.field).into()
    }

    fn line(&self, line: Line, mut position: Position<impl RuleSet>) -> pb::Variation {
        let owned = |comments: Vec<Cow<str>>| comments.into_iter().map(Cow::into_owned).collect();
        let plies = line.plies.into_iter().map(|ply| {
            let before = position;
            position = before.after_ply(ply.played).unwrap_or(before);
            let annotated = annotations::describe(&ply);
            pb::Ply {
                r#move: Some(match ply.played {
                    Played::Move(played) => CompactMove::new(before.notate(played), self.language),
                    Played::Null => self.null_move(),
                }),
                fen: position.fen().into(),
                comments: owned(ply.comments),
                nags: ply.nags.into_iter().map(u32::from).collect(),
                clock_ms: ply.clock_ms,
                variations: ply.variations.into_iter().map(|variation| self.line(variation, before)).collect(),
                side: convert::color(before.turn()),
                move_number: before.fullmove_number(),
                ..annotated
            }
        });
        let comments_before = line.comments_before.map(|count| count as u32);
        pb::Variation { comments: owned(line.comments), plies: plies.collect(), comments_before }
    }

    #[cold]
    fn null_move(&self) -> CompactMove {
        let (uci, san, local_san) =
            (Played::NULL_UCI.into(), Played::NULL_SAN.into(), self.language.map(|_| Played::NULL_SAN.into()));
        CompactMove::Sent(Box::new(arbiter_proto::v1::Move { uci, san, local_san, ..Default::default() }))
    }

    /// What can still be said of a game whose answer no client would accept.
    #[cold]
    fn too_large(&self, answer: pb::ReadPgnResponse) -> pb::ReadPgnResponse {
        let pb::ReadPgnResponse { line, ply_count, result, irregular_result, next, .. } = answer;
        let message =
            format!("The answer about one game may have at most {} MiB. Try omitPlies.", MAX_ANSWER_BYTES >> 20);
        let error = answer.error.filter(|error| error.reason == Reason::LimitExceeded.name());
        let error = error.or_else(|| Some(self.detail(Error::new(Cause::AnswerTooLarge, message))));
        let error_place = Some(pb::PgnPlace { line, ..Default::default() });
        pb::ReadPgnResponse {
            line,
            ply_count,
            result,
            irregular_result,
            next,
            error,
            error_place,
            ..Default::default()
        }
    }
}
