//! The text of a comment, and the clock in it.

use std::borrow::Cow;

use super::Ply;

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
            Some((before, clock_ms, after)) => {
                self.clock_ms = Some(clock_ms);
                if !(before.trim().is_empty() && after.trim().is_empty()) {
                    self.comments.extend(tidy(&[before, after].join(" ")).map(|rest| rest.into_owned().into()));
                }
            }
            None => self.comments.extend(tidy(comment)),
        }
    }
}

/// The time in a `[%clk 1:02:03.4]`, in milliseconds, between the text before and after it.
fn clock(comment: &str) -> Option<(&str, u32, &str)> {
    let (before, rest) = comment.split_once("[%clk")?;
    let (time, after) = rest.split_once(']')?;
    let time = time.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    let (whole, fraction) = time.split_once('.').unwrap_or((time, "0"));
    let (hours, rest) = whole.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let number = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
    let seconds = (number(hours)? * 60 + number(minutes)?) * 60 + number(seconds)?;
    let milliseconds = number(fraction)? * 10_u64.pow(3_usize.checked_sub(fraction.len())? as u32);
    Some((before, (seconds * 1000 + milliseconds).try_into().ok()?, after))
}

/// The command that [`clock`] reads.
pub(super) fn clock_command(clock_ms: u32) -> String {
    let seconds = clock_ms / 1000;
    let fraction = format!(".{:03}", clock_ms % 1000);
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
