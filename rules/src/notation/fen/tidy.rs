//! Undoes what editors, URLs and pasting do to a FEN, leaving fields with one space between them.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::{
    Repair, Repairs,
    notation::{is_blank, is_dash},
};

/// `text` itself if it is clean already, as nearly all is.
#[inline]
pub(super) fn tidy<'a>(text: &'a str, repairs: &mut Repairs) -> Cow<'a, str> {
    let bytes = text.as_bytes();
    let (Some(first), Some(last)) = (bytes.first(), bytes.last()) else { return text.into() };
    // No early exit, so that the compiler tests sixteen bytes at a time.
    let odd = bytes.iter().zip(&bytes[1..]).fold(false, |odd, (&before, &byte)| {
        let from_an_address = (byte == b'_') | (byte == b'%') | ((before == b'+') & (byte > b'9'));
        odd | !(b' '..=b'~').contains(&byte) | from_an_address | ((before == b' ') & (byte == b' '))
    });
    let plain_ends =
        first.is_ascii_alphanumeric() && !matches!(first, b'F' | b'f') && !matches!(last, b' ' | b'"' | b'\'');
    if plain_ends && !odd { text.into() } else { rewrite(text, repairs).into() }
}

#[cold]
fn rewrite(text: &str, repairs: &mut Repairs) -> String {
    // In an address a + is a space. Where the fields are already apart, it is three-check's own.
    let is_spaced = text.trim().contains([' ', '_']) || text.contains("%20");
    let unjoined = if is_spaced { text.into() } else { text.replace('+', " ") };
    let decoded = percent_decode_str(&unjoined).decode_utf8_lossy();
    let fields: Vec<&str> = decoded.split(|c| is_blank(c) || c == '_').filter(|field| !field.is_empty()).collect();
    let spaced = fields.join(" ");
    repairs.add_if(spaced != text, Repair::WhiteSpace);
    let bare = unwrap(&spaced);
    repairs.add_if(bare != spaced, Repair::FenLabel);
    let dashed = bare.replace(is_dash, "-");
    repairs.add_if(dashed != bare, Repair::TypographicCharacter);
    dashed
}

/// Takes the FEN out of `FEN: …`, `[FEN "…"]` or plain quotes.
fn unwrap(text: &str) -> &str {
    const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
    let text = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text).trim();
    let text = match text.split_at_checked(3) {
        Some((label, rest)) if label.eq_ignore_ascii_case("fen") => rest.trim_start_matches([':', '=', ' ']),
        _ => text,
    };
    text.strip_prefix(QUOTES).and_then(|inner| inner.strip_suffix(QUOTES)).unwrap_or(text).trim()
}
