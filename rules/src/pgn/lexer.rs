//! Cuts text into tokens. Every character is in a token, is blank, or is on a line that `%` escapes.

use super::{
    lines::{first_line, is_line_end},
    signs::{leading_result, leading_sign, without_signs},
    tags::{self, RawTag},
};
use crate::{MAX_MOVE_BYTES, Outcome, notation::is_blank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// What should be a move.
    Word(&'a str),
    /// A move number, with its dots.
    Number(u32),
    Comment(&'a str),
    Tag(RawTag<'a>),
    /// Dots that stand apart, as in `1. ... e5`.
    Dots,
    Comma,
    Nag(u8),
    /// A sign such as `!?`, as its NAG.
    Sign(u8),
    Open,
    Close,
    Result(Outcome),
    /// The rest of a line that begins as a tag does.
    BrokenTag,
    /// A `{`, and all up to the next game.
    UnclosedComment,
    End,
}

/// A place in the text. To look ahead, copy it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    /// Where the last token starts.
    pub start: usize,
    /// Where it ends.
    pub at: usize,
    /// Whether a comment was judged unclosed because no brace follows in all the text.
    pub ran_out_of_braces: bool,
}

/// White space, and the mark with which DOS ended a file.
pub(super) fn is_space(character: char) -> bool {
    is_blank(character) || character == '\u{1a}'
}

fn ends_word(character: char) -> bool {
    matches!(character, '{' | '}' | '(' | ')' | '[' | ';' | '$' | ',') || is_space(character)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, at, ran_out_of_braces: false }
    }

    /// The next token. Moves, their numbers and comments are nearly all of a file, so only they are inlined.
    #[inline(always)]
    pub fn next(&mut self) -> Token<'a> {
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        at += usize::from(bytes.get(at).is_some_and(|byte| matches!(byte, b' ' | b'\n')));
        while bytes.get(at).is_some_and(|byte| matches!(byte, b' ' | b'\n' | b'\r')) {
            at += 1;
        }
        (self.start, self.at) = (at, at);
        match bytes.get(at) {
            Some(letter) if letter.is_ascii_alphabetic() => Token::Word(self.word()),
            Some(b'1'..=b'9') if let Some(number) = self.dotted_number() => Token::Number(number),
            Some(b'{') => self.comment(),
            _ => self.other(),
        }
    }

    /// As [`next`](Self::next), for wherever speed matters less than the size of the code.
    #[inline(never)]
    pub fn advance(&mut self) -> Token<'a> {
        self.next()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.advance()
    }

    /// Goes back to the start of the last token.
    pub fn unread(&mut self) {
        self.at = self.start;
    }

    /// The text of the last token.
    pub fn token(&self) -> &'a str {
        &self.text[self.start..self.at]
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The white space before the last token.
    pub fn gap(&self) -> &'a str {
        let before = &self.text[..self.start];
        &before[before.trim_end_matches(is_space).len()..]
    }

    /// Whether the last token is the first on its line.
    pub fn starts_line(&self) -> bool {
        let gap = self.gap();
        gap.len() == self.start || gap.contains(is_line_end)
    }

    /// Whether there is an empty line just above the last token.
    pub fn starts_paragraph(&self) -> bool {
        let gap = self.gap();
        gap.len() > 1 && super::count_line_ends(gap) > 1
    }

    /// Moves to the start of the next token, or to the end.
    pub fn skip_space(&mut self) {
        loop {
            self.leave(self.rest().trim_start_matches(is_space));
            self.start = self.at;
            if !(self.rest().starts_with('%') && self.starts_line()) {
                return;
            }
            self.at += first_line(self.rest()).len();
        }
    }

    /// Moves on to where `rest`, the end of the text, begins.
    #[inline(always)]
    fn leave(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    #[inline(always)]
    fn take(&mut self, length: usize, token: Token<'a>) -> Token<'a> {
        self.at += length;
        token
    }

    #[inline(always)]
    fn digits(&self, from: usize) -> (u32, usize) {
        let (mut number, mut at) = (0_u32, from);
        while let Some(digit @ b'0'..=b'9') = self.text.as_bytes().get(at) {
            number = number.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
            at += 1;
        }
        (number, at)
    }

    #[inline(always)]
    fn dotted_number(&mut self) -> Option<u32> {
        let (number, digits_end) = self.digits(self.at);
        let mut end = digits_end;
        while self.text.as_bytes().get(end) == Some(&b'.') {
            end += 1;
        }
        (end > digits_end).then(|| {
            self.at = end;
            number
        })
    }

    #[inline(always)]
    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        if let Some(&eight) = rest.as_bytes().first_chunk() {
            let length = plain_length(eight);
            if eight.get(length).is_some_and(|&after| after <= b' ' && after.is_ascii_whitespace())
                && eight[length.wrapping_sub(1) & 7] <= b'9'
            {
                self.at += length;
                return &rest[..length];
            }
        }
        self.any_word()
    }

    /// A word of at least one character, without the signs that are joined to it.
    fn any_word(&mut self) -> &'a str {
        let rest = self.rest();
        let end_from = |from: usize| rest[from..].find(ends_word).map_or(rest.len(), |length| from + length);
        let mut end = end_from(rest.ceil_char_boundary(1));
        if rest[end..].starts_with('(') && rest[..end].ends_with(['1', '8']) {
            // The piece in `e8(Q)` is no variation.
            let mut inside = rest[end + 1..].chars();
            if inside.next().is_some_and(|c| c.is_alphabetic() || ('♔'..='♟').contains(&c))
                && inside.next() == Some(')')
            {
                end = end_from(rest.len() - inside.as_str().len());
            }
        }
        let word = if end <= MAX_MOVE_BYTES { without_signs(&rest[..end]) } else { &rest[..end] };
        self.at += word.len();
        word
    }

    #[inline(always)]
    fn comment(&mut self) -> Token<'a> {
        let from = self.at + 1;
        match memchr::memchr2(b'{', b'}', &self.text.as_bytes()[from..]) {
            Some(length) if self.text.as_bytes()[from + length] == b'}' => {
                self.take(length + 2, Token::Comment(&self.text[from..from + length]))
            }
            _ => self.doubtful_comment(),
        }
    }

    /// A comment whose next brace is not `}`. It may hold a `{`; but if it also holds a line that starts with a tag,
    /// it was left open, and must not swallow the next game.
    #[cold]
    fn doubtful_comment(&mut self) -> Token<'a> {
        let (text, mut from) = (self.text, self.at + 1);
        loop {
            let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|length| from + length);
            let end = brace.unwrap_or(text.len());
            if text[end..].starts_with('}') {
                return self.take(end + 1 - self.at, Token::Comment(&text[self.at + 1..end]));
            }
            self.ran_out_of_braces |= brace.is_none();
            let next_game = memchr::memchr_iter(b'[', &text.as_bytes()[from..end]).map(|at| from + at).find(|&at| {
                Self::new(text, at).starts_line()
                    && matches!(tags::lex(&text[at + 1..], || false), Some((Token::Tag(_), _)))
            });
            if next_game.is_some() || brace.is_none() {
                self.at = next_game.unwrap_or(end);
                return Token::UnclosedComment;
            }
            from = end + 1;
        }
    }

    #[inline(never)]
    fn other(&mut self) -> Token<'a> {
        if !self.rest().starts_with('[') {
            self.skip_space();
        }
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return Token::End };
        match first {
            '[' if let Some((tag, rest)) = tags::lex(&rest[1..], || self.starts_line()) => {
                self.leave(rest);
                tag
            }
            '{' => self.comment(),
            ';' => {
                let line = first_line(rest);
                self.take(line.len(), Token::Comment(&line[1..]))
            }
            // A score sheet's mark for the offer of a draw (Appendix C.12).
            '(' if rest.starts_with("(=)") => self.take(3, Token::Comment(&rest[..3])),
            '(' if rest.starts_with("(e.p.)") => self.take(6, Token::Word(&rest[..6])),
            '(' => self.take(1, Token::Open),
            ')' => self.take(1, Token::Close),
            ',' => self.take(1, Token::Comma),
            '.' | '…' => self.take(rest.len() - rest.trim_start_matches(['.', '…']).len(), Token::Dots),
            '$' if let (nag @ 0..=255, end) = self.digits(self.at + 1)
                && end > self.at + 1 =>
            {
                self.take(end - self.at, Token::Nag(nag as u8))
            }
            _ if let Some((result, length)) = leading_result(rest) => self.take(length, Token::Result(result)),
            '1'..='9' => {
                let (number, end) = self.digits(self.at);
                self.take(end - self.at, Token::Number(number))
            }
            // Tables pad their numbers, as in `01.`, but `0-0` and `00` are castling.
            '0' if let (number @ 1.., end) = self.digits(self.at) => self.take(end - self.at, Token::Number(number)),
            _ if let Some((nag, length)) = leading_sign(rest) => self.take(length, Token::Sign(nag)),
            _ => Token::Word(self.any_word()),
        }
    }
}

/// How many of these bytes come before the first that is not a letter or a digit, or one of a few signs that end
/// no word. The length of a move is hard to predict, so it is found without a branch.
#[inline(always)]
fn plain_length(bytes: [u8; 8]) -> usize {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let bytes = u64::from_le_bytes(bytes);
    // Each test sets the top bit of a byte. A carry or borrow can mislead only about later bytes, which do not count.
    let below_digits = bytes.wrapping_sub(each(b'0'));
    let above_letters = bytes.wrapping_add(each(0x7f - b'z')) | bytes;
    let is = |byte| (bytes ^ each(byte)).wrapping_sub(each(1));
    ((below_digits | above_letters | is(b';') | is(b'[')) & each(0x80)).trailing_zeros() as usize / 8
}
