//! The names that the `Variant` tag gives to games.

use crate::{
    AnyRules, Cause, Error, Variant,
    text::{Message, quoted},
};

/// The game that `name` means. There is none if it says nothing of the rules, as `From Position` does.
pub(super) fn variant_named(name: &str) -> Result<Option<AnyRules>, Error> {
    Ok(Some(AnyRules::Orthodox(match key(name).as_str() {
        "" if name.contains(char::is_alphanumeric) => Variant::Standard,
        "" | "fromposition" | "setup" | "customposition" | "thematic" | "shuffle" | "none" => return Ok(None),
        "ultrabullet" | "bullet" | "lightning" | "blitz" | "rapid" | "daily" | "correspondence" | "untimed" => {
            return Ok(None);
        }
        "standard" | "std" | "normal" | "classical" | "classic" | "orthodox" | "regular" | "traditional" | "fide"
        | "international" | "western" | "illegal" => Variant::Standard,
        // These differ from chess in their set-up alone, which the FEN tag gives.
        "odds" | "materialodds" | "pawnodds" | "knightodds" | "rookodds" | "queenodds" | "handicap" | "nocastle"
        | "nocastling" | "upsidedown" | "blindfold" => Variant::Standard,
        "wild0" | "wild1" | "wild2" | "wild3" | "wild4" | "wild5" | "wild6" | "wild7" | "wild8" | "wild8a"
        | "wildcastle" => Variant::Standard,
        "960" | "fischerandom" | "fischerrandom" | "fischer" | "fischerrandom960" | "frc" | "dfrc" | "freestyle"
        | "wildfr" | "9lx" => Variant::Chess960,
        "practice" => Variant::Practice,
        _ => return Err(Error::new(Cause::UnsupportedVariant, Message::PgnUnsupportedVariant { name: quoted(name) })),
    })))
}

/// Whether `name` is a game that is chess until a king castles from the d-file, which these rules do not allow.
pub(super) fn castles_from_queens_square(name: &str) -> bool {
    matches!(key(name).as_str(), "wild0" | "wild1" | "wildcastle")
}

/// The letters and digits of `name`, in lower case and without the word "chess".
fn key(name: &str) -> String {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    letters.trim_start_matches("chess").trim_end_matches("chess").to_owned()
}

/// The name that is written.
pub(super) fn variant_name(rules: AnyRules) -> &'static str {
    match rules {
        AnyRules::Orthodox(Variant::Standard) => "Standard",
        AnyRules::Orthodox(Variant::Chess960) => "Chess960",
        AnyRules::Orthodox(Variant::Practice) => "Practice",
    }
}

/// Whether a caller's choice holds against the tag's. Lessons are saved by programs that call every board standard.
pub(super) fn overrules(asked: AnyRules, tagged: AnyRules) -> bool {
    (asked, tagged) == (Variant::Practice.into(), Variant::Standard.into())
}

/// Whether the two are one game, whatever pockets or checks they hold.
pub(super) fn is_same_game(one: AnyRules, other: AnyRules) -> bool {
    variant_name(one) == variant_name(other)
}
