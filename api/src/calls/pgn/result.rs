//! How a game that is to be written ended: its result and its Termination tag, which must agree with the board.

use arbiter_proto::Cause;
use arbiter_rules::{Color, Ending, Outcome, pgn::Tag};

use crate::{calls::convert, error::Error, pb};

/// A result that the request gives, and the field that gives it.
pub type Given = Option<(Outcome, &'static str)>;

pub fn read_result(number: i32, field: &'static str) -> Result<Given, Error> {
    let outcome = match convert::known(number, field)? {
        pb::Outcome::Unspecified => return Ok(None),
        pb::Outcome::Ongoing => Outcome::Ongoing,
        pb::Outcome::WhiteWins => Outcome::Win(Color::White),
        pb::Outcome::BlackWins => Outcome::Win(Color::Black),
        pb::Outcome::Draw => Outcome::Draw,
    };
    Ok(Some((outcome, field)))
}

/// In PGN a `*` also stands for a result that nobody wrote down.
pub fn decided(given: Given) -> Given {
    given.filter(|&(outcome, _)| outcome != Outcome::Ongoing)
}

/// The result to write: the one given, else that of the `board`, else the draw that `ending` names.
pub fn settle(given: Given, ending: pb::Ending, board: Option<Ending>) -> Result<Outcome, Error> {
    use pb::Ending::{Checkmate, Resignation, Stalemate, Timeout, Unspecified};

    let refuse = |field, message: String| Err(Error::new(Cause::InvalidValue, message).in_field(field));
    match board.filter(|board| matches!(board, Ending::Checkmate { .. } | Ending::Stalemate)) {
        Some(board) => {
            let disagrees = |what| format!("The board disagrees with this {what}. {} Leave it out.", board.summary());
            if let Some((_, field)) = given.filter(|&(outcome, _)| outcome != board.outcome()) {
                return refuse(field, disagrees("result"));
            }
            if ending != Unspecified && i32::from(ending) != convert::ending(board) {
                return refuse("ending", disagrees("ending"));
            }
        }
        None if matches!(ending, Checkmate | Stalemate) => {
            return refuse("ending", "The moves end in neither checkmate nor stalemate. Is the last missing?".into());
        }
        None => {}
    }
    let is_draw = !matches!(ending, Unspecified | Checkmate | Timeout | Resignation);
    match given.map(|(outcome, _)| outcome).or(board.map(Ending::outcome)) {
        None | Some(Outcome::Draw) if is_draw => Ok(Outcome::Draw),
        _ if is_draw => refuse("ending", "This ending is a draw, but the result says otherwise.".into()),
        None | Some(Outcome::Ongoing) if ending != Unspecified => {
            let message = "A timeout or a resignation needs its result. Give the outcome that Adjudicate gave.";
            Err(Error::new(Cause::MissingField, message).in_field("result"))
        }
        result => Ok(result.unwrap_or(Outcome::Ongoing)),
    }
}

/// Adds the tag for `ending`, with a value from section 9.8.1 of the PGN standard.
pub fn add_termination(tags: &mut Vec<Tag>, ending: pb::Ending) -> Result<(), Error> {
    let value = match ending {
        pb::Ending::Unspecified => return Ok(()),
        pb::Ending::Timeout => "time forfeit",
        _ => "normal",
    };
    match tags.iter().find(|tag| tag.is("Termination")) {
        None => tags.push(Tag { name: "Termination", value: value.into() }),
        Some(tag) if tag.value.eq_ignore_ascii_case(value) => {}
        Some(_) => {
            let message =
                format!("This ending is written as {value:?}, but the Termination tag differs. Leave one out.");
            return Err(Error::new(Cause::InvalidValue, message).in_field("ending"));
        }
    }
    Ok(())
}
