//! Where text has two readings, plays on in both to see which one the rest of its line bears out.

use std::cmp::Ordering;

use super::{
    Played,
    lexer::Token,
    lookahead::Lookahead,
    signs::{before_letter_mark, letter_mark},
};
use crate::{Cause, Move, Position, RuleSet};

/// Later doubts split a reading further. Past so many ways the trial gives up, so that its time stays linear.
const MAX_WAYS: usize = 16;

/// One way to read a line, as far as it has got.
#[derive(Clone, Copy)]
pub(super) struct Way<'a, R: RuleSet> {
    pub position: Position<R>,
    /// It stands after the last move.
    pub ahead: Lookahead<'a>,
    pub last_move: Option<Move>,
    /// Whether the text of the last move claims a capture or a check that there is not.
    is_mismarked: bool,
}

impl<'a, R: RuleSet> Way<'a, R> {
    pub fn new(position: Position<R>, ahead: Lookahead<'a>) -> Self {
        Self { position, ahead, last_move: None, is_mismarked: false }
    }

    /// The way after `played`, which is the text from the start of the last token to `end`.
    pub fn after(mut self, played: Move, end: usize) -> Self {
        self.ahead.lexer.at = end;
        let (text, position) = (self.ahead.lexer.token(), self.position.after_unchecked(played));
        let is_mismarked =
            text.contains('x') && played.captured().is_none() || text.ends_with('+') && !position.in_check();
        Self { position, last_move: Some(played), is_mismarked, ..self }
    }

    /// The ways to play the line's next move. There is no list if the line has ended.
    pub fn next_moves(mut self) -> Option<Vec<Self>> {
        let (mut ways, mut depth, language) = (Vec::new(), 0_usize, self.ahead.language);
        loop {
            let word = match self.ahead.lexer.advance() {
                Token::Open => {
                    depth += 1;
                    continue;
                }
                Token::Close if depth > 0 => {
                    depth -= 1;
                    continue;
                }
                Token::Word(word) if depth == 0 => word,
                Token::Result(_) if depth > 0 && { self.ahead.lexer }.pass_comments() == Token::Close => continue,
                // A trial must not run on into the next game, or a file of such games would take quadratic time.
                Token::Number(0 | 1) if self.ahead.lexer.starts_line() && !self.ahead.lexer.numbers_black() => {
                    return (!ways.is_empty()).then_some(ways);
                }
                Token::Close
                | Token::Result(_)
                | Token::Tag(_)
                | Token::BrokenTag
                | Token::UnclosedComment
                | Token::End => {
                    return (!ways.is_empty()).then_some(ways);
                }
                _ => continue,
            };
            let (start, read) = (self.ahead.lexer.start, |text| self.position.read_move_in(text, language));
            let error = match read(word) {
                Ok(reading) => {
                    ways.push(self.after(reading.value, self.ahead.lexer.at));
                    return Some(ways);
                }
                Err(error) => error,
            };
            let mut from_word = self.ahead;
            from_word.lexer.unread();
            if error.cause == Cause::NullMove {
                ways.extend(self.position.after_ply(Played::Null).map(|position| Self::new(position, self.ahead)));
            } else if let Some(Ok((reading, end))) = from_word.spaced_move(&self.position, &error) {
                ways.push(self.after(reading.value, end));
                if letter_mark(word).is_some() {
                    continue;
                }
            } else if let Some(text) = before_letter_mark(word)
                && let Ok(reading) = read(text)
            {
                ways.push(self.after(reading.value, start + text.len()));
            } else if error.cause == Cause::NotAMove {
                continue;
            }
            return Some(ways);
        }
    }
}

/// Which of two readings goes further: `Greater` for the first. They are equal if both hold to the end of the line, if
/// both fail at one move, or if the doubts are too many to follow.
pub(super) fn compare<R: RuleSet>(mut readings: [Vec<Way<R>>; 2]) -> Ordering {
    loop {
        if readings.iter().flatten().any(|way| !way.is_mismarked) {
            readings.iter_mut().for_each(|ways| ways.retain(|way| !way.is_mismarked));
        }
        let [first, second] = readings.each_ref().map(Vec::len);
        if first == 0 || second == 0 {
            return first.cmp(&second);
        }
        if first + second > MAX_WAYS {
            return Ordering::Equal;
        }
        for ways in &mut readings {
            let Some(next) = ways.iter().map(|way| way.next_moves()).collect::<Option<Vec<_>>>() else {
                return Ordering::Equal;
            };
            *ways = next.concat();
        }
    }
}
