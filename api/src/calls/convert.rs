//! Between the types of the rules and those of the proto.

use arbiter_proto::Cause;
use arbiter_rules::{
    AnyRules, Color, DrawPolicy, Ending, FenReport, Language, Locale, Outcome, Pockets, Position, RuleSet, State,
    Variant,
};

pub use crate::spelling::{squares, uci};
use crate::{
    error::{Error, InField},
    pb, spelling,
};

/// The enum value that `number` stands for. Protobuf lets any number through.
#[inline]
pub fn known<E: TryFrom<i32>>(number: i32, field: &str) -> Result<E, Error> {
    E::try_from(number)
        .map_err(|_| Error::new(Cause::InvalidValue, format!("No {field} has the number {number}.")).in_field(field))
}

/// The proto numbers the games from 1, in the order of [`AnyRules::ALL`].
#[inline]
pub fn read_rules(number: i32) -> Result<AnyRules, Error> {
    known(number, "variant").map(|variant: pb::Variant| AnyRules::ALL[(variant as usize).saturating_sub(1)])
}

/// For a call that serves only orthodox chess.
#[inline]
pub fn read_variant(number: i32) -> Result<Variant, Error> {
    read_rules(number)?.require_orthodox().field("variant")
}

/// Reads `fen` under `rules`, which a request names only if its `variant` is given.
#[inline]
pub fn read_fen<R: RuleSet>(fen: &str, rules: R, variant: i32) -> FenReport<R> {
    if variant == pb::Variant::Unspecified as i32 {
        FenReport::presuming(fen, rules)
    } else {
        FenReport::new(fen, rules)
    }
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

/// The piece letters that a request names. With `auto` they are those of its `language`, if any are known.
#[inline]
pub fn read_notation(notation_language: &str, language: &str) -> Result<Option<Language>, Error> {
    if notation_language.eq_ignore_ascii_case("auto") {
        return Ok(language.parse().ok());
    }
    read_optional(notation_language, "notationLanguage")
}

pub fn variant(rules: impl Into<AnyRules>) -> i32 {
    rules.into().index() as i32 + 1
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

pub fn state_in(state: &State, position: &Position<impl RuleSet>, locale: Locale) -> pb::GameState {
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
        summary: state.summary_in(locale),
        pockets: position.pockets().map(pockets),
        checks_left: (position.checks_left(Color::White).zip(position.checks_left(Color::Black)))
            .map(|(white, black)| pb::ChecksLeft { white: white.into(), black: black.into() }),
        checked_king: state
            .checkers
            .any()
            .then(|| position.board().king(state.turn))
            .flatten()
            .map(|king| king.to_string()),
        result: state.ending.map(|ending| ending.outcome().result().into()),
    }
}

fn pockets(pockets: &Pockets) -> pb::Pockets {
    let each_piece = |(piece, count): (_, u8)| std::iter::repeat_n(spelling::piece(piece), count.into());
    let [white, black] = Color::ALL.map(|side| pockets.of(side).rev().flat_map(each_piece).collect());
    pb::Pockets { white, black, promoted: pockets.promoted().into_iter().map(|square| square.to_string()).collect() }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn the_contract_numbers_the_games_as_the_rules_do() {
        for rules in AnyRules::ALL {
            let name =
                pb::Variant::try_from(variant(rules)).unwrap().as_str_name().replace("VARIANT", "").replace('_', "");
            assert!(format!("{rules:?}").to_uppercase().contains(&name), "{name}");
            assert_eq!(read_rules(variant(rules)).unwrap(), rules);
        }
    }

    #[test]
    fn the_contract_has_every_ending_of_the_rules() {
        for name in Ending::VARIANTS {
            assert_ne!(ending_named(name), pb::Ending::Unspecified, "{name}");
        }
    }
}
