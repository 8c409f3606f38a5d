//! The names that the `Variant` tag gives to games.

use super::Tag;
use crate::{
    AnyRules, Cause, Error, Variant,
    text::{Message, quoted},
};

/// For each of [`AnyRules::ALL`]: the name that is written, which is lichess's, and the [`key`]s of those that are read.
#[rustfmt::skip]
const NAMES: [(&str, &[&str]); AnyRules::ALL.len()] = [
    ("Standard", &[
        "standard", "std", "normal", "classical", "classic", "orthodox", "regular", "traditional", "fide",
        "international", "western", "illegal", "blindfold",
        // These differ from chess in their set-up alone, which the FEN tag gives.
        "odds", "materialodds", "pawnodds", "knightodds", "rookodds", "queenodds", "handicap", "nocastle", "nocastling",
        "upsidedown", "wildcastle", "wild0", "wild1", "wild2", "wild3", "wild4", "wild5", "wild6", "wild7", "wild8",
        "wild8a",
    ]),
    ("Chess960", &[
        "960", "fischerandom", "fischerrandom", "fischerrandom960", "fischer", "frc", "dfrc", "freestyle", "wildfr",
        "9lx",
    ]),
    ("Practice", &["practice"]),
    ("Crazyhouse", &["crazyhouse", "house", "zh"]),
    ("Atomic", &["atomic", "atom"]),
    ("Antichess", &["anti"]),
    ("Horde", &["horde"]),
    ("King of the Hill", &["kingofthehill", "koth"]),
    ("Three-check", &["threecheck", "threechecks", "3check", "3checks"]),
    ("Racing Kings", &["racingkings", "racing", "race"]),
];

/// The keys of names that say nothing of the rules.
#[rustfmt::skip]
const NO_RULES: [&str; 14] = [
    "fromposition", "setup", "customposition", "thematic", "shuffle", "none",
    "ultrabullet", "bullet", "lightning", "blitz", "rapid", "daily", "correspondence", "untimed",
];

/// The game that `name` means. There is none if it says nothing of the rules, as `From Position` does.
pub(super) fn variant_named(name: &str) -> Result<Option<AnyRules>, Error> {
    let message = match key(name).as_str() {
        "" => return Ok(name.contains(char::is_alphanumeric).then(AnyRules::default)),
        key if let Some(index) = NAMES.iter().position(|(_, keys)| keys.contains(&key)) => {
            return Ok(Some(AnyRules::ALL[index]));
        }
        key if NO_RULES.contains(&key) => return Ok(None),
        // Castling, stalemate or the king's safety is not as in antichess.
        "suicide" | "giveaway" | "losers" | "losing" => Message::PgnNotAntichess { name: quoted(name) },
        _ => Message::PgnUnsupportedVariant { name: quoted(name) },
    };
    Err(Error::new(Cause::UnsupportedVariant, message))
}

/// The name that is written.
pub(super) fn variant_name(rules: AnyRules) -> &'static str {
    NAMES[rules.index()].0
}

/// Refuses a game whose `tags` show that it was played where the name of `rules` means other rules.
pub(super) fn check_site(rules: AnyRules, tags: &[Tag]) -> Result<(), Error> {
    let value_of = |name| tags.iter().find(|tag| tag.is(name)).map(|tag| &*tag.value);
    let site = value_of("Site").unwrap_or_default().to_ascii_lowercase();
    let mut words =
        site.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').map(|word| word.trim_start_matches("www."));
    let has_no_check =
        words.any(|word| matches!(word, "icc" | "chessclub.com" | "chess.com")) || site.contains("internet chess club");
    let name = variant_name(rules).into();
    let message = match rules {
        AnyRules::Orthodox(_) => return Ok(()),
        // chess.com's server for variants plays on a board of 14 by 14, and lists each game's own rules.
        _ if value_of("StartFen4").is_some()
            || value_of("RuleVariants").is_some_and(|listed| listed.contains("CaptureTheKing")) =>
        {
            Message::PgnOtherRulesListed { name }
        }
        AnyRules::Atomic(_) if has_no_check => {
            Message::PgnAtomicWithoutCheck { site: quoted(value_of("Site").unwrap_or_default()) }
        }
        _ => return Ok(()),
    };
    Err(Error::new(Cause::UnsupportedVariant, message))
}

/// Whether `name` is a game that is chess until a king castles from the d-file, which these rules do not allow.
pub(super) fn castles_from_queens_square(name: &str) -> bool {
    matches!(key(name).as_str(), "wild0" | "wild1" | "wildcastle")
}

/// Whether a caller's choice holds against the tag's. Lessons are saved by programs that call every board standard.
pub(super) fn overrules(asked: AnyRules, tagged: AnyRules) -> bool {
    (asked, tagged) == (Variant::Practice.into(), Variant::Standard.into())
}

/// The letters and digits of `name`, in lower case and without the word "chess".
fn key(name: &str) -> String {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    letters.trim_start_matches("chess").trim_end_matches("chess").to_owned()
}
