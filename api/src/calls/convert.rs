//! Between the types of the rules and those of the proto.

use arbiter_proto::Cause;
use arbiter_rules::{Color, DrawPolicy, Ending, Outcome, Position, State, Variant};

pub use crate::spelling::{squares, uci};
use crate::{error::Error, pb};

/// The enum value that `number` stands for. Protobuf lets any number through.
#[inline]
pub fn known<E: TryFrom<i32>>(number: i32, field: &str) -> Result<E, Error> {
    E::try_from(number)
        .map_err(|_| Error::new(Cause::InvalidValue, format!("No {field} has the number {number}.")).in_field(field))
}

#[inline]
pub fn read_variant(number: i32) -> Result<Variant, Error> {
    Ok(match known(number, "variant")? {
        pb::Variant::Unspecified | pb::Variant::Standard => Variant::Standard,
        pb::Variant::Chess960 => Variant::Chess960,
        pb::Variant::Practice => Variant::Practice,
    })
}

#[inline]
pub fn read_draw_policy(number: i32) -> Result<DrawPolicy, Error> {
    Ok(match known(number, "drawPolicy")? {
        pb::DrawPolicy::Unspecified | pb::DrawPolicy::Fide => DrawPolicy::Fide,
        pb::DrawPolicy::Automatic => DrawPolicy::Automatic,
        pb::DrawPolicy::ClaimsOnly => DrawPolicy::ClaimsOnly,
    })
}

#[inline]
pub fn read_color(number: i32, field: &str) -> Result<Option<Color>, Error> {
    Ok(match known(number, field)? {
        pb::Color::Unspecified => None,
        pb::Color::White => Some(Color::White),
        pb::Color::Black => Some(Color::Black),
    })
}

/// A text field that may be left empty.
#[inline]
pub fn read_optional<T: std::str::FromStr<Err = arbiter_rules::Error>>(
    text: &str,
    field: &str,
) -> Result<Option<T>, Error> {
    (!text.is_empty()).then(|| text.parse().map_err(|error| Error::from(error).in_field(field))).transpose()
}

pub fn variant(variant: Variant) -> i32 {
    i32::from(match variant {
        Variant::Standard => pb::Variant::Standard,
        Variant::Chess960 => pb::Variant::Chess960,
        Variant::Practice => pb::Variant::Practice,
    })
}

pub fn draw_policy(policy: DrawPolicy) -> i32 {
    i32::from(match policy {
        DrawPolicy::Fide => pb::DrawPolicy::Fide,
        DrawPolicy::Automatic => pb::DrawPolicy::Automatic,
        DrawPolicy::ClaimsOnly => pb::DrawPolicy::ClaimsOnly,
    })
}

pub fn color(color: Color) -> i32 {
    i32::from(match color {
        Color::White => pb::Color::White,
        Color::Black => pb::Color::Black,
    })
}

pub fn outcome(outcome: Outcome) -> i32 {
    i32::from(match outcome {
        Outcome::Ongoing => pb::Outcome::Ongoing,
        Outcome::Win(Color::White) => pb::Outcome::WhiteWins,
        Outcome::Win(Color::Black) => pb::Outcome::BlackWins,
        Outcome::Draw => pb::Outcome::Draw,
    })
}

/// The contract has every ending of the rules under the same name, as a test makes sure.
pub fn ending(ending: Ending) -> i32 {
    ending_named(ending.name()).into()
}

fn ending_named(name: &str) -> pb::Ending {
    pb::Ending::from_str_name(&["ENDING_", name].concat()).unwrap_or_default()
}

pub fn state(state: &State, position: &Position) -> pb::GameState {
    let claims = state.draw_claims.iter().map(|claim| pb::DrawClaim {
        ending: ending(claim.ending),
        immediate: claim.is_immediate(),
        moves: uci(claim.moves.iter().copied()),
    });
    pb::GameState {
        turn: color(state.turn),
        in_check: state.checkers.any(),
        checkers: state.checkers.into_iter().map(|square| square.to_string()).collect(),
        game_over: state.ending.is_some(),
        outcome: outcome(state.outcome()),
        ending: state.ending.map(ending),
        draw_claims: claims.collect(),
        halfmove_clock: position.halfmove_clock(),
        fullmove_number: position.fullmove_number(),
        occurrences: state.occurrences,
        history_complete: state.history_complete,
        summary: state.summary_in(arbiter_rules::Locale::ENGLISH),
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn the_contract_has_every_ending_of_the_rules() {
        for name in Ending::VARIANTS {
            assert_ne!(ending_named(name), pb::Ending::Unspecified, "{name}");
        }
    }
}
