//! Cuts text into tokens. Every character is in a token, is blank, or is on a line that `%` escapes.

use super::{
    lines::{first_line, is_line_end},
    result::{GameResult, leading_result},
    scan,
    signs::{leading_sign, without_signs},
    tags::{self, RawTag, Spelling},
};
use crate::{
    MAX_MOVE_BYTES,
    notation::{is_blank, is_dash},
};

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
    /// A comma, or the dash or colon of `1 - e4` and `1: e4`.
    Separator,
    Nag(u8),
    /// A sign such as `!?`, as its NAG.
    Sign(u8),
    Open,
    Close,
    /// A `}` or a `]` by itself.
    SpareBracket,
    Result(GameResult),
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

#[inline]
fn ends_word(character: char) -> bool {
    matches!(character, '{' | '}' | '(' | ')' | '[' | ';' | '$' | ',')
        || !character.is_ascii_graphic() && is_space(character)
}

/// Whether `text` goes on, on this line, with what may be a move. A dash with none after it is a pass.
fn word_follows(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_space(c) && !is_line_end(c));
    text.starts_with(|c: char| c.is_alphabetic() || matches!(c, '0' | '♔'..='♟'))
}

/// Whether `text` ends in digits that have a `boundary` or nothing before them.
fn ends_in_number(text: &str, boundary: impl Fn(char) -> bool) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < text.len() && before.chars().next_back().is_none_or(boundary)
}

/// Whether the `0` that stands before `text` numbers a move. It does not in `0-0`, `0 0` or `0.35`.
fn is_move_zero(text: &str) -> bool {
    match text.strip_prefix(['.', '…']) {
        Some(rest) => !rest.starts_with(|c: char| c.is_ascii_digit()) || rest.starts_with("0-0"),
        None => {
            text.strip_prefix([' ', ')']).is_some_and(|rest| word_follows(rest) && !rest.trim_start().starts_with('0'))
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, at, ran_out_of_braces: false }
    }

    /// The next token.
    pub fn advance(&mut self) -> Token<'a> {
        match self.first_byte() {
            b'A'..=b'Z' | b'a'..=b'z' => Token::Word(self.word()),
            b'1'..=b'9' if let Some(number) = self.dotted_number() => Token::Number(number),

            _ => self.other(),
        }
    }

    /// Moves past spaces and line ends, and gives the byte there; 0 at the end.
    #[inline(always)]
    fn first_byte(&mut self) -> u8 {
        let byte = |at: usize| self.text.as_bytes().get(at).copied().unwrap_or(0);
        let mut at = self.at;
        while matches!(byte(at), b' ' | b'\n' | b'\r') {
            at += 1;
        }
        let first = byte(at);
        (self.start, self.at) = (at, at);
        first
    }

    pub fn peek(mut self) -> Token<'a> {
        self.advance()
    }

    /// Moves past any comments, and gives the token that is then next.
    pub fn pass_comments(&mut self) -> Token<'a> {
        loop {
            match self.advance() {
                Token::Comment(_) => {}
                token => {
                    self.unread();
                    return token;
                }
            }
        }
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

    /// Whether the move number that was just read is marked as Black's: `1...`, `1. ...`, `1…`.
    pub fn numbers_black(&self) -> bool {
        let mut ahead = *self;
        self.token().ends_with("..") || ahead.advance() == Token::Dots && ahead.token() != "."
    }

    /// Whether the last token is joined to a number, as the bracket of `1) e4` is.
    pub fn is_joined_to_number(&self) -> bool {
        ends_in_number(&self.text[..self.start], is_space)
    }

    /// Whether the last token comes next after a move number, or after the dots that stand for one.
    pub fn follows_move_number(&self) -> bool {
        let before = self.text[..self.start].trim_end_matches(is_space);
        let mark = before.strip_suffix(|c| matches!(c, '.' | ')' | ':') || is_dash(c));
        let number = mark.unwrap_or(before).trim_end_matches(is_space);
        before.ends_with("..") || before.ends_with('…') || ends_in_number(number, |c| is_space(c) || "(){}".contains(c))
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
            number = number.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
            at += 1;
        }
        (if at - from < 10 { number } else { u32::MAX }, at)
    }

    /// The number that starts here, if a dot follows it.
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

    /// A word of at least one character, without the signs that are joined to it.
    fn word(&mut self) -> &'a str {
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

    /// The next token, if it is a tag exactly as in `[White "Anna"]`, with no escapes. Nearly every tag is.
    #[inline(always)]
    pub fn plain_tag(&mut self) -> Option<RawTag<'a>> {
        let (b'[', inside) = (self.first_byte(), self.at + 1) else { return None };
        let text = self.text.get(inside..)?;
        let (bytes, name_end) = (text.as_bytes(), tags::name_length(text));
        let value = bytes[name_end..].strip_prefix(b" \"").filter(|_| name_end > 0)?;
        let length = scan::find(value, tags::VALUE_STOPS).filter(|&length| value[length..].starts_with(b"\"]"))?;
        self.at = inside + name_end + 2 + length + 2;
        Some(RawTag { name: &text[..name_end], value: &text[name_end + 2..][..length], spelling: Spelling::Plain })
    }

    /// The tag that starts here, if this `[` starts one.
    fn tag(&mut self) -> Option<Token<'a>> {
        let (tag, rest) = tags::lex(&self.rest()[1..], || self.starts_line())?;
        self.leave(rest);
        Some(tag)
    }

    /// The text of the comment that starts here, if its next brace is `}`.
    #[inline(always)]
    pub fn closed_comment(&mut self) -> Option<&'a str> {
        let inside = &self.text[self.at + 1..];
        let bytes = inside.as_bytes();
        let length = scan::find(bytes, *b"{}").filter(|&at| bytes[at] == b'}')?;
        self.at += length + 2;
        Some(&inside[..length])
    }

    /// A comment whose next brace is not `}`. It may hold a `{`; but if it also holds a line that starts with a tag,
    /// it was left open, and must not swallow the next game.
    #[cold]
    fn doubtful_comment(&mut self) -> Token<'a> {
        let (text, mut from) = (self.text, self.at + 1);
        loop {
            let brace = scan::find(&text.as_bytes()[from..], *b"{}").map(|length| from + length);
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
        self.skip_space();
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return Token::End };
        match first {
            '[' if let Some(tag) = self.tag() => tag,
            '{' => self.closed_comment().map_or_else(|| self.doubtful_comment(), Token::Comment),
            ';' => {
                let line = first_line(rest);
                self.take(line.len(), Token::Comment(&line[1..]))
            }
            // A score sheet's mark for the offer of a draw (Appendix C.12).
            '(' if rest.starts_with("(=)") => self.take(3, Token::Comment(&rest[..3])),
            '(' if rest.starts_with("(e.p.)") => self.take(6, Token::Word(&rest[..6])),
            '(' if leading_sign(rest).is_none() => self.take(1, Token::Open),
            ')' => self.take(1, Token::Close),
            '}' | ']' => self.take(1, Token::SpareBracket),
            ',' => self.take(1, Token::Separator),
            _ if (is_dash(first) || first == ':') && word_follows(&rest[first.len_utf8()..]) => {
                self.take(first.len_utf8(), Token::Separator)
            }
            '.' | '…' => self.take(rest.len() - rest.trim_start_matches(['.', '…']).len(), Token::Dots),
            '$' if let (nag @ 0..=255, end) = self.digits(self.at + 1)
                && end > self.at + 1 =>
            {
                self.take(end - self.at, Token::Nag(nag as u8))
            }
            _ if let Some(found) = leading_result(rest).filter(|found| !found.has_other_meaning) => {
                self.take(found.length, Token::Result(found.result))
            }
            '0' if is_move_zero(&rest[1..]) => {
                self.dotted_number().map_or_else(|| self.take(1, Token::Number(0)), Token::Number)
            }
            '1'..='9' if let Some(number) = self.dotted_number() => Token::Number(number),
            '1'..='9' => {
                let (number, end) = self.digits(self.at);
                self.take(end - self.at, Token::Number(number))
            }
            // Tables pad their numbers, as in `01.`, but `0-0` and `00` are castling.
            '0' if let (number @ 1.., end) = self.digits(self.at) => self.take(end - self.at, Token::Number(number)),
            _ if let Some((nag, length)) = leading_sign(rest) => self.take(length, Token::Sign(nag)),
            _ => Token::Word(self.word()),
        }
    }
}
