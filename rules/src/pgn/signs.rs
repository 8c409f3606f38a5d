//! The signs that stand among the moves: `!?`, `±`, `1-0`.

use crate::{
    Color, Outcome,
    notation::{is_blank, is_dash},
};

/// The signs that PGN itself allows in place of NAGs 1 to 6.
pub(super) const LAST_STANDARD_SIGN: u8 = 6;

/// Each sign with its NAG. A sign comes before any shorter one that it begins or ends with.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 38] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("+/−", 16), ("-/+", 17), ("−/+", 17), ("=/∞", 44),
    ("+=", 14), ("=+", 15), ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19),
    ("□", 7), ("=", 10), ("∞", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⌓", 142),
];

/// The NAG of the sign that `text` begins with, and the sign's length.
pub(super) fn leading_sign(text: &str) -> Option<(u8, usize)> {
    SIGNS.iter().find(|(sign, _)| text.starts_with(sign)).map(|&(sign, nag)| (nag, sign.len()))
}

/// `word` without the signs, full stop or `*` that are joined to its end.
pub(super) fn without_signs(word: &str) -> &str {
    // Most words that come here are checks or castling.
    if matches!(word.as_bytes(), [.., b'0'..=b'9' | b'O'] | [.., b'0'..=b'9', b'+' | b'#']) {
        return word;
    }
    let mut rest = word.strip_suffix('*').unwrap_or(word);
    if !rest.ends_with("p.") {
        rest = rest.trim_end_matches(['.', '…']);
    }
    while !rest.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '#')
        && let Some(shorter) = SIGNS.iter().find_map(|(sign, _)| rest.strip_suffix(sign))
    {
        rest = shorter;
    }
    if rest.is_empty() { word } else { rest }
}

/// How PGN writes a result.
pub(super) fn marker(result: Outcome) -> &'static str {
    match result {
        Outcome::Ongoing => "*",
        Outcome::Win(Color::White) => "1-0",
        Outcome::Win(Color::Black) => "0-1",
        Outcome::Draw => "1/2-1/2",
    }
}

/// The result that `text` begins with, however it is spelt, and its length.
pub(super) fn leading_result(text: &str) -> Option<(Outcome, usize)> {
    /// A player's score in half points, and the text after it.
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
    }
    fn past_space(text: &str) -> &str {
        text.strip_prefix(|c| is_blank(c) && !c.is_control()).unwrap_or(text)
    }
    if text.starts_with('*') {
        return Some((Outcome::Ongoing, 1));
    }
    let (white, after_white) = score(text)?;
    let black = past_space(after_white).strip_prefix(|c| is_dash(c) || c == ':').map(past_space).and_then(score);
    let (result, rest) = match (white, black) {
        (2, Some((0, rest))) => (Outcome::Win(Color::White), rest),
        (0, Some((2, rest))) => (Outcome::Win(Color::Black), rest),
        (1, Some((1, rest))) => (Outcome::Draw, rest),
        // Alone, 0.5 is more likely to be an engine's evaluation.
        (1, None) if !text.starts_with('0') => (Outcome::Draw, after_white),
        _ => return None,
    };
    (!rest.starts_with(|c: char| c.is_alphanumeric() || c == '/')).then_some((result, text.len() - rest.len()))
}
