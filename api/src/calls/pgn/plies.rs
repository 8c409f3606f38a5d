//! Checks the plies of a `game` that is to be written.

use std::{borrow::Cow, fmt::Display};

use arbiter_proto::Cause;
use arbiter_rules::{
    Game, Language, Locale, Position, RuleSet,
    pgn::{Line, Played, Ply},
};

use super::annotations;
use crate::{
    calls::game::RepairLog,
    compact_move::CompactMove,
    error::{Error, InField},
    pb,
};

/// Each `path` is the field that holds what is being checked.
pub struct Checker {
    language: Language,
    strict: bool,
    pub repairs: RepairLog,
    /// So far, variations included.
    plies: usize,
}

impl Checker {
    pub fn new(language: Language, locale: Locale, strict: bool) -> Self {
        Self { language, strict, repairs: RepairLog::new(locale), plies: 0 }
    }

    /// Checks a line that lies within `depth` variations.
    pub fn line<'a>(
        &mut self,
        comments: &'a [String],
        plies: &'a [pb::Ply],
        mut position: Position<impl RuleSet>,
        depth: usize,
        path: &dyn Display,
    ) -> Result<Line<'a>, Error> {
        Line::check_depth(depth).field(path)?;
        self.plies += plies.len();
        Game::check_length(self.plies).field(format_args!("{path}.plies"))?;
        let mut checked =
            Line { comments: borrowed(comments), plies: Vec::with_capacity(plies.len()), comments_before: None };
        for (index, sent) in plies.iter().enumerate() {
            let ply = self.ply(sent, position, depth, &format_args!("{path}.plies[{index}]"))?;
            position = position.after_ply(ply.played).field(format_args!("{path}.plies[{index}].move"))?;
            checked.plies.push(ply);
        }
        Ok(checked)
    }

    fn ply<'a>(
        &mut self,
        ply: &'a pb::Ply,
        position: Position<impl RuleSet>,
        depth: usize,
        path: &dyn Display,
    ) -> Result<Ply<'a>, Error> {
        let played = self.read_move(ply.r#move.as_ref(), &position, &format_args!("{path}.move"))?;
        let nag =
            |&nag| u8::try_from(nag).map_err(|_| Error::new(Cause::InvalidValue, "A NAG is a number from 0 to 255."));
        let variations =
            ply.variations.iter().enumerate().map(|(index, pb::Variation { comments, plies, comments_before })| {
                let line =
                    self.line(comments, plies, position, depth + 1, &format_args!("{path}.variations[{index}]"))?;
                Ok::<_, Error>(Line { comments_before: comments_before.map(|count| count as usize), ..line })
            });
        let mut checked = Ply {
            played,
            nags: ply.nags.iter().map(nag).collect::<Result<_, _>>().field(format_args!("{path}.nags"))?,
            clock_ms: ply.clock_ms,
            clock_place: ply.clock_place.as_ref().map(annotations::read_clock_place),
            comments: borrowed(&ply.comments),
            variations: variations.collect::<Result<_, _>>()?,
        };
        checked.annotate(&annotations::read(ply).field(path)?);
        Ok(checked)
    }

    fn read_move(
        &mut self,
        sent: Option<&CompactMove>,
        position: &Position<impl RuleSet>,
        path: &dyn Display,
    ) -> Result<Played, Error> {
        let sent = sent.map(CompactMove::to_plain).unwrap_or_default();
        let uci = self.read_text(&sent.uci, position, &format_args!("{path}.uci"))?;
        // ReadPgn gives both, and its `san` is English in every language.
        if let Some(Played::Move(played)) = uci
            && position.notate(played).san.as_str() == sent.san
        {
            return Ok(played.into());
        }
        match (uci, self.read_text(&sent.san, position, &format_args!("{path}.san"))?) {
            (Some(one), Some(other)) if one != other => {
                Err(Error::new(Cause::InvalidValue, "The uci and the san are different moves. Leave one out."))
            }
            (uci, san) => uci.or(san).ok_or_else(|| Error::new(Cause::MissingField, "Give the move's uci or its san.")),
        }
        .field(path)
    }

    fn read_text(
        &mut self,
        text: &str,
        position: &Position<impl RuleSet>,
        path: &dyn Display,
    ) -> Result<Option<Played>, Error> {
        if text.is_empty() {
            return Ok(None);
        }
        let reading = match position.read_move_in(text, self.language).field(path) {
            Err(error) if is_null_move(&error) => return Ok(Some(Played::Null)),
            reading => reading?,
        };
        self.repairs.note(reading.repairs, path, || self.language.localize(position.notate(reading.value).san));
        let played = if self.strict { reading.strict().field(path)? } else { reading.value };
        Ok(Some(played.into()))
    }
}

fn borrowed(comments: &[String]) -> Vec<Cow<'_, str>> {
    comments.iter().map(Cow::from).collect()
}

/// Whether `error` refuses a move for being a null move.
pub fn is_null_move(error: &Error) -> bool {
    error.cause() == <&str>::from(arbiter_rules::Cause::NullMove)
}
