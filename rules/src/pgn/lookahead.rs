//! Tells where games begin and end among the titles and notes that people put around them.

use super::{
    lexer::{Lexer, Token, is_space},
    lines::{first_line, is_line_end},
    result::leading_result,
};
use crate::Language;

/// The longest remark after a result that could be something else, as in `0-0 (neither came)`.
const MAX_CLOSING_BYTES: usize = 80;

/// Looks ahead from the start of a token.
#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub lexer: Lexer<'a>,
    pub language: Language,
}

impl<'a> Lookahead<'a> {
    /// The next token, but only the start of a comment or a tag: in prose they need not close, and the search for
    /// their end would be long.
    pub fn next_token_start(&mut self) -> Token<'a> {
        self.lexer.skip_space();
        match self.lexer.rest().bytes().next() {
            Some(b'{' | b';') => Token::Comment(""),
            Some(b'[') => Token::BrokenTag,
            _ => self.lexer.advance(),
        }
    }

    /// Whether a move comes first, after any number.
    pub fn at_move(mut self) -> bool {
        let mut token = self.next_token_start();
        let is_numbered = matches!(token, Token::Number(_));
        if is_numbered {
            token = self.next_token_start();
        }
        if matches!(token, Token::Dots | Token::Close) {
            token = self.next_token_start();
        }
        if is_numbered && token == Token::Separator {
            token = self.next_token_start();
        }
        match token {
            Token::Word(word) => self.language.resembles_move(word),
            other => is_numbered && other == Token::Comment(""),
        }
    }

    fn at_tag(self) -> bool {
        self.lexer.rest().starts_with('[') && matches!(self.lexer.peek(), Token::Tag(_) | Token::BrokenTag)
    }

    fn at_first_move(self) -> bool {
        self.lexer.rest().starts_with(['0', '1']) && matches!(self.lexer.peek(), Token::Number(0 | 1)) && self.at_move()
    }

    /// Whether a tag or a first move comes first. Some programs number that 0.
    pub fn at_game(self) -> bool {
        self.at_tag() || self.at_first_move()
    }

    /// The start of the next line that has anything on it.
    fn next_line(mut self) -> Self {
        self.lexer.at += first_line(self.lexer.rest()).len();
        self.lexer.skip_space();
        self
    }

    /// Whether this is a line of its own, with no move at its start, just above a game.
    pub fn at_heading(self) -> bool {
        self.lexer.starts_line() && !self.at_move() && self.next_line().at_game()
    }

    /// Whether this, which comes where a game's moves could begin and starts with `first`, is a title instead.
    pub fn at_title(self, first: Token, below_tags: bool) -> bool {
        if below_tags {
            let is_word = matches!(first, Token::Word(_)) && leading_result(self.lexer.rest()).is_none();
            return is_word && self.at_heading() && self.next_line().at_first_move();
        }
        if self.at_move() {
            return false;
        }
        let mut after = self;
        after.lexer.advance();
        after.lexer.skip_space();
        let stands_alone = after.lexer.rest().is_empty() || after.lexer.starts_line();
        match first {
            // "1. Round" is a title, but "1. e9 e5" is a game with a bad move.
            Token::Number(1) => !after.line_has_play() && self.at_heading(),
            // "1-0" alone is a game that was not played, but "*** Our games ***" is a title.
            Token::Result(_) => !stands_alone && !after.at_game(),
            Token::Nag(_) => !after.at_move(),
            // Unnumbered moves after the first word, as in "e9 e5", show that it is a bad move.
            _ => stands_alone || !after.at_move() || after.at_game() || self.at_heading(),
        }
    }

    /// Whether the line that starts here has moves or a result after its first word, as `Rd9# 1-0` has.
    pub fn starts_play(mut self) -> bool {
        self.lexer.advance();
        self.line_has_play()
    }

    /// Whether nothing more of this game follows but comments, and a few words on this line.
    pub fn at_end_of_game(mut self) -> bool {
        let rest = self.lexer.rest();
        let near = &rest[..rest.floor_char_boundary(MAX_CLOSING_BYTES)];
        let line = first_line(near);
        if (line.len() < near.len() || near.len() == rest.len()) && !self.line_has_play() {
            self.lexer.at += line.len();
        }
        match self.lexer.pass_comments() {
            Token::End | Token::Tag(_) | Token::BrokenTag => true,
            _ => self.lexer.starts_line() && self.at_game() || self.lexer.starts_paragraph() && self.at_heading(),
        }
    }

    /// Whether the rest of the line has a move, a comment, a tag or a result.
    fn line_has_play(mut self) -> bool {
        loop {
            match self.next_token_start() {
                Token::End => return false,
                _ if self.lexer.starts_line() => return false,
                Token::Word(word) if self.language.resembles_move(word) => return true,
                Token::Result(_) | Token::BrokenTag | Token::Comment(_) => return true,
                _ => {}
            }
        }
    }

    /// Where the prose that starts here ends: with its line, or where a game begins on that line.
    pub fn end_of_prose(mut self) -> usize {
        // The moves in "The Sicilian, 1. e4 c5" are part of the title if the game's tags follow.
        if self.lexer.starts_line() && self.next_line().at_tag() {
            let line = first_line(self.lexer.rest());
            if !line.contains('[') {
                return self.lexer.at + line.len();
            }
        }
        loop {
            let word_onwards = self.lexer.rest().trim_start_matches(|c| !is_space(c));
            let rest = word_onwards.trim_start_matches(|c| is_space(c) && !is_line_end(c));
            self.lexer = Lexer::new(self.lexer.text, self.lexer.text.len() - rest.len());

            // The game in "Round 1 e4 e5" or "Game 1\ne4 e5" does not start at the 1.
            if rest.is_empty()
                || rest.starts_with(is_line_end)
                || self.at_tag()
                || rest.starts_with("1.") && self.at_move()
            {
                return self.lexer.at;
            }
        }
    }
}
