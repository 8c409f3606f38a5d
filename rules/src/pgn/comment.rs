//! The text of a comment, and the clock in it.

use std::borrow::Cow;

use super::{Ply, tags::Spelling};

/// The words of a comment. Where its lines were wrapped means nothing.
pub(super) fn words(comment: &str) -> impl Iterator<Item = &str> {
    comment.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

/// `text` fit to stand between braces. PGN has no escape for `}`.
pub(super) fn without_brace(text: &str) -> Cow<'_, str> {
    if text.contains('}') { text.replace('}', ")").into() } else { text.into() }
}

/// A comment as it is kept, with one space between words; none if it says nothing.
pub(super) fn tidy(comment: &str) -> Option<Cow<'_, str>> {
    let comment = comment.trim();
    let is_tidy = comment.bytes().all(|byte| matches!(byte, b' '..=b'|')) && !comment.contains("  ");
    let tidy = if is_tidy {
        comment.into()
    } else {
        let mut joined = String::with_capacity(comment.len());
        for word in words(comment) {
            joined.push_str(if joined.is_empty() { "" } else { " " });
            joined.push_str(&without_brace(word));
        }
        Cow::from(joined)
    };
    (!tidy.is_empty()).then_some(tidy)
}

impl<'a> Ply<'a> {
    /// Adds a comment. The ply's first clock is taken out of the text.
    pub(super) fn annotate(&mut self, comment: &'a str) {
        match clock(comment).filter(|_| self.clock_ms.is_none()) {
            Some((before, text, after)) if let Some((clock_ms, _)) = time(text) => {
                self.clock_ms = Some(clock_ms);
                if !(before.trim().is_empty() && after.trim().is_empty()) {
                    self.comments.extend(tidy(&[before, after].join(" ")).map(|rest| rest.into_owned().into()));
                }
            }
            _ => self.comments.extend(tidy(comment)),
        }
    }
}

/// Whether the comment ends in ` [%clk 0:05:00] `, with any digits. Online games have one on every ply.
#[inline(always)]
pub(super) fn ends_in_plain_clock(comment: &[u8]) -> bool {
    const ZEROS: u128 = u128::from_le_bytes(*b" [%clk 0:00:00] ");
    const DIGITS: u128 = u128::from_le_bytes([0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0]);
    comment.last_chunk().is_some_and(|&bytes| {
        // A digit differs from 0 in its low four bits alone, and still does so with 6 added.
        let differences = u128::from_le_bytes(bytes) ^ ZEROS;
        (differences | differences.wrapping_add(DIGITS * 6)) & !(DIGITS * 0xf) == 0
    })
}

/// The time in a `[%clk 1:02:03.4]`, between the text before and after that.
pub(super) fn clock(comment: &str) -> Option<(&str, &str, &str)> {
    let mut brackets = memchr::memchr_iter(b'[', comment.as_bytes());
    let (at, rest) = brackets.find_map(|at| Some((at, comment[at..].strip_prefix("[%clk")?)))?;
    let (time, after) = rest.split_once(']')?;
    Some((&comment[..at], time.trim_matches(|c: char| c.is_whitespace() || c.is_control()), after))
}

/// A clock's time in milliseconds. `4:59` is minutes and seconds, as on the face of a clock.
pub(super) fn time(text: &str) -> Option<(u32, Spelling)> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let (rest, seconds) = whole.rsplit_once(':')?;
    let (hours, minutes) = rest.split_once(':').unwrap_or(("0", rest));
    let spelling = if minutes.len() == rest.len() || text.contains(',') { Spelling::Loose } else { Spelling::Plain };
    let number = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
    let seconds = (number(hours)? * 60 + number(minutes)?) * 60 + number(seconds)?;
    let milliseconds = number(fraction)? * 10_u64.pow(3_usize.checked_sub(fraction.len())? as u32);
    Some(((seconds * 1000 + milliseconds).try_into().ok()?, spelling))
}

/// The command that [`clock`] reads.
pub(super) fn clock_command(clock_ms: u32) -> String {
    let seconds = clock_ms / 1000;
    let fraction = format!(".{:03}", clock_ms % 1000);
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
