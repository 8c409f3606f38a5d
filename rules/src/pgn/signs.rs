//! The annotators' marks that stand among the moves: `!?`, `±`, `∆`, `N`.

use std::ops::RangeInclusive;

use super::result::{LeadingResult, leading_result};
use crate::{Language, Piece};

/// The signs that PGN itself allows in place of NAGs 1 to 6.
pub(super) const LAST_STANDARD_SIGN: u8 = 6;

/// The NAGs whose marks are written before their move: "with the idea", "better is" and their like.
pub(super) const BEFORE_THEIR_MOVE: RangeInclusive<u8> = 140..=145;

/// Each sign with its NAG. A sign comes before any shorter one that it begins or ends with. The standard numbers them
/// up to 139, and the rest are as chess databases have them.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("+/−", 16), ("+/–", 16), ("-/+", 17), ("−/+", 17), ("–/+", 17),
    ("<=>", 132), ("->", 40), ("©", 44), ("+--", 20), ("--+", 21), ("=/∞", 44), ("∞/=", 44), ("~/=", 44), ("=/~", 44),
    ("+=", 14), ("=+", 15), ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19),
    ("=∞", 44), ("∞=", 44), ("~=", 44), (">=", 142), ("<=", 143), ("==", 144),
    ("□", 7), ("◻", 7), ("=", 10), ("∞", 13), ("~", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17),
    ("⨀", 22), ("⊙", 22), ("ʘ", 22), ("○", 26), ("⟳", 32), ("↻", 32), ("↑", 36), ("→", 40), ("⯹", 44),
    ("⇆", 132), ("⇄", 132), ("⊕", 138), ("⨁", 138),
    ("∆", 140), ("Δ", 140), ("△", 140), ("∇", 141), ("▽", 141), ("⌓", 142), ("≥", 142), ("≤", 143),
    ("⬒", 220), ("⬓", 221), ("⇔", 239), ("⟺", 239), ("⇗", 240), ("↗", 240), ("⊞", 241), ("⟫", 242), ("≫", 242),
    ("⟪", 243), ("≪", 243), ("✕", 244), ("⊥", 245),
];

/// The marks that are letters: an editor's remark, a novelty, a diagram.
const LETTER_MARKS: [(&str, u8); 4] = [("RR", 145), ("TN", 146), ("N", 146), ("D", 220)];

/// The same as books print them. After a pawn's move the brackets hold a promotion, so these are never joined to a move.
const BRACKETED_MARKS: [(&str, u8); 5] = [("(N)", 146), ("(D)", 220), ("[D]", 220), ("[#]", 220), ("[]", 7)];

/// The NAG of the sign that `text` begins with, and the sign's length.
pub(super) fn leading_sign(text: &str) -> Option<(u8, usize)> {
    let signs = if text.starts_with(['(', '[']) { &BRACKETED_MARKS } else { SIGNS };
    signs.iter().find(|(sign, _)| text.starts_with(sign)).map(|&(sign, nag)| (nag, sign.len()))
}

/// The NAG that `word` stands for, if it is a mark in letters.
pub(super) fn letter_mark(word: &str) -> Option<u8> {
    LETTER_MARKS.into_iter().find(|&(mark, _)| mark == word).map(|(_, nag)| nag)
}

/// Whether `word` is a mark in letters that cannot also be a piece in `language`.
pub(super) fn is_only_a_mark(word: &str, language: Language) -> bool {
    letter_mark(word).is_some() && Piece::ALL.into_iter().all(|piece| language.letter(piece) != word)
}

/// The move in a word that ends in a mark in letters, as `Nc3!N` does.
pub(super) fn before_letter_mark(word: &str) -> Option<&str> {
    LETTER_MARKS.iter().find_map(|(mark, _)| word.strip_suffix(mark)).map(without_signs)
}

/// `word` without the result, signs or full stop that are joined to its end.
pub(super) fn without_signs(word: &str) -> &str {
    // Most words that come here are checks or castling.
    if matches!(word.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'O'] | [.., b'0'..=b'9', b'+' | b'#']) {
        return word;
    }
    let mut rest = if word.ends_with(['!', '?']) { word } else { without_result(word) };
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

/// `Qh4#` for `Qh4#0-1`. A move has two characters at the least.
fn without_result(word: &str) -> &str {
    let is_result = |start: usize| {
        // The end of `0-0-0` is no double forfeit, and that of `e4+/-` is an evaluation.
        let is_clear = |found: LeadingResult| {
            !found.has_other_meaning || word[..start].ends_with(['+', '#']) && word.ends_with('0')
        };
        leading_result(&word[start..]).is_some_and(|found| start + found.length == word.len() && is_clear(found))
    };
    let start = word.char_indices().skip(2).map(|(start, _)| start).find(|&start| is_result(start));
    start.map_or_else(|| word.strip_suffix('*').unwrap_or(word), |start| &word[..start])
}
