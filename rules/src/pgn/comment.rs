//! The text of a comment, and the commands in it. One of those, the clock, is taken out and put back.

use std::{borrow::Cow, ops::Range};

use super::{ClockPlace, Ply, tags::Spelling};

/// The words of a comment. Where its lines were wrapped means nothing.
fn words(comment: &str) -> impl Iterator<Item = &str> {
    comment.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

/// `text` fit to stand between braces. PGN has no escape for `}`.
fn without_brace(text: &str) -> Cow<'_, str> {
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

/// A command such as `[%eval 0.25]`.
pub(super) struct Command<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Where it stands in its comment, with its brackets.
    pub span: Range<usize>,
}

pub(super) fn commands(comment: &str) -> impl Iterator<Item = Command<'_>> {
    let mut from = 0;
    let ends = memchr::memchr_iter(b']', comment.as_bytes());
    ends.filter_map(move |end| {
        let from = std::mem::replace(&mut from, end + 1);
        let start = from + comment[from..end].rfind("[%")?;
        let inside = &comment[start + 2..end];
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        Some(Command { name, value: value.trim(), span: start..end + 1 })
    })
}

/// Whether a comment is for programs alone, and has no clock of its own.
pub(super) fn is_only_commands(comment: &str) -> bool {
    let mut end = 0;
    let touches_last =
        |command: Command| comment[std::mem::replace(&mut end, command.span.end)..command.span.start].trim().is_empty();
    commands(comment).all(touches_last) && end > 0 && end == comment.trim_end().len() && !comment.contains("[%clk")
}

/// A comment that is [`tidy`], cut at each space that is not within a command.
pub(super) fn unbreakable_pieces(comment: &str) -> impl Iterator<Item = &str> {
    let (mut spans, mut start) = (commands(comment).map(|command| command.span).peekable(), 0);
    let ends = memchr::memchr_iter(b' ', comment.as_bytes()).chain([comment.len()]);
    ends.filter_map(move |end| {
        while spans.next_if(|span| span.end <= end).is_some() {}
        let is_within = spans.peek().is_some_and(|span| span.start < end);
        (!is_within).then(|| &comment[std::mem::replace(&mut start, end + 1)..end])
    })
}

impl<'a> Ply<'a> {
    /// Adds a comment. The ply's first clock is taken out of the text.
    pub(super) fn add_comment(&mut self, comment: &'a str) {
        match clock(comment).filter(|_| self.clock_ms.is_none()) {
            Some((before, text, after)) if let Some((clock_ms, _)) = time(text) => {
                let is_alone = before.trim().is_empty() && after.trim().is_empty();
                let rest = (!is_alone).then(|| tidy(&[before, after].join(" ")).map(Cow::into_owned)).flatten();
                let word = rest.is_some().then(|| words(before).count());
                self.keep_variations_in_front();
                self.clock_ms = Some(clock_ms);
                self.clock_place = Some(ClockPlace { comment: self.comments.len(), word });
                self.comments.extend(rest.map(Cow::Owned));
            }
            _ => tidy(comment).into_iter().for_each(|text| self.push_comment(text)),
        }
    }

    /// Adds a comment after all that the ply holds.
    pub(super) fn push_comment(&mut self, text: Cow<'a, str>) {
        self.keep_variations_in_front();
        self.comments.push(text);
    }

    /// Notes that the comment about to be added follows the variations so far.
    fn keep_variations_in_front(&mut self) {
        if self.variations.last().is_some_and(|last| last.comments_before.is_none()) {
            let place = self.clock_ms.map(|_| self.clock_place.unwrap_or_else(|| self.usual_clock_place()));
            let count = self.comments.len() + usize::from(place.is_some_and(|place| place.word.is_none()));
            let unplaced = self.variations.iter_mut().rev().take_while(|variation| variation.comments_before.is_none());
            unplaced.for_each(|variation| variation.comments_before = Some(count));
        }
    }

    /// Where a clock goes that has no place: after the commands of a first comment that has nothing else, as in
    /// `{ [%eval 0.25] [%clk 0:05:00] }`, or else first and by itself.
    pub fn usual_clock_place(&self) -> ClockPlace {
        let commands = self.comments.first().filter(|first| is_only_commands(first));
        ClockPlace { comment: 0, word: commands.map(|commands| words(commands).count()) }
    }

    /// The comments as they are written.
    pub(super) fn comments_with_clock(&self) -> Vec<Cow<'_, str>> {
        let mut comments: Vec<Cow<str>> = self.comments.iter().map(|text| Cow::from(&**text)).collect();
        if let Some(clock) = self.clock_ms.map(clock_command) {
            let place = self.clock_place.unwrap_or_else(|| self.usual_clock_place());
            match place.word.zip(comments.get_mut(place.comment)) {
                Some((index, text)) => {
                    let mut words: Vec<&str> = words(text).collect();
                    words.insert(index.min(words.len()), &clock);
                    *text = words.join(" ").into();
                }
                None => comments.insert(place.comment.min(comments.len()), clock.into()),
            }
        }
        comments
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
    format!("[%clk {}]", time_text(clock_ms))
}

/// The text that [`time`] reads.
pub(super) fn time_text(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    let fraction = format!(".{:03}", milliseconds % 1000);
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
