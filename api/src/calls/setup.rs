//! ValidateFen and StartPosition.

use arbiter_proto::Cause;
use arbiter_rules::{FenReport, Locale, Position, Reading, Reason, Remark, Variant};

use super::{convert, game::RepairLog};
use crate::{
    call::{Call, Request},
    error::{Error, InField, Unanswered},
    language::AsksLanguage,
    limits::Limits,
    pb,
};

impl Request for pb::ValidateFenRequest {}

impl Call for pb::ValidateFenRequest {
    type Answer = pb::ValidateFenResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let rules = convert::read_rules(self.variant)?;
        let locale = self.locale();
        let report = convert::read_fen(&self.fen, rules, self.variant);
        let remarks = report.remarks(&self.fen, rules).into_iter().map(|each| remark(each, locale)).collect();
        let mut answer = pb::ValidateFenResponse { remarks, ..Default::default() };
        let FenReport { position, repairs } = report;
        let problems = match position {
            Ok(value) => {
                let mut log = RepairLog::new(locale);
                log.note(repairs, "fen", || value);
                answer.repairs = log.entries;
                let refusal = self.strict.then(|| Reading { value, repairs }.strict().err()).flatten();
                if refusal.is_none() {
                    (answer.valid, answer.fen) = (true, value.fen().into());
                }
                Vec::from_iter(refusal)
            }
            Err(problems) => problems,
        };
        answer.problems = problems.into_iter().map(|each| problem(each, locale)).collect::<Result<_, _>>()?;
        Ok(answer)
    }
}

/// Text past the limit is refused, as in every call, and not reported on.
fn problem(problem: arbiter_rules::Error, locale: Locale) -> Result<pb::FenProblem, Error> {
    if problem.reason() == Reason::LimitExceeded {
        return Err(problem).field("fen");
    }
    let (squares, pieces) = convert::squares(&problem.squares);
    Ok(pb::FenProblem {
        reason: problem.reason().to_string(),
        cause: problem.cause.to_string(),
        message: problem.message.render(locale),
        part: problem.part.map(|part| part.to_string()).unwrap_or_default(),
        squares,
        pieces,
    })
}

fn remark(remark: Remark, locale: Locale) -> pb::Remark {
    let (squares, pieces) = convert::squares(&remark.squares);
    pb::Remark { code: remark.code.to_string(), message: remark.message.render(locale), squares, pieces }
}

impl Request for pb::StartPositionRequest {}

impl Call for pb::StartPositionRequest {
    type Answer = pb::StartPositionResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let rules = match self.number {
            Some(_) if self.variant == pb::Variant::Unspecified as i32 => Variant::Chess960.into(),
            _ => convert::read_rules(self.variant)?,
        };
        if rules == Variant::Chess960.into() && self.number.is_none() {
            let message = "Give a number from 0 to 959. Answers never vary, so for a random set-up draw it yourself.";
            return Err(Error::new(Cause::MissingField, message).in_field("number").into());
        }
        let number = self.number.unwrap_or(Position::STANDARD_NUMBER);
        let unnumbered = || Error::new(Cause::InvalidValue, "Only Chess960 has numbered set-ups.").in_field("number");
        let position = Position::numbered(rules, number).field("number")?.ok_or_else(unnumbered)?;
        Ok(pb::StartPositionResponse {
            fen: position.fen().into(),
            variant: convert::variant(rules),
            number,
            language: None,
        })
    }
}
