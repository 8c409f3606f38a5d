//! Reads a variation, and keeps what it can of one that has a fault.

use std::cmp::Ordering;

use super::{
    Fault, Forgiven, Line, Notice, Place,
    branch::Branch,
    game_reader::{AtPly, GameReader, ReadResult},
    lexer::Token,
    lookahead::Lookahead,
    readable::Readable,
    trial::{self, Way},
};
use crate::{AnyRules, Cause, Color, DrawPolicy, Error, Game, Position, Reason, text::Message};

impl<'a> GameReader<'a> {
    /// Reads a variation from just after its `(`. The last move of `parent` was played in the position `before`.
    pub fn variation<R: Readable>(&mut self, parent: &mut Branch<'a, R>, before: Position<R>) -> ReadResult {
        let (opening, depth, after) = (self.lexer, parent.depth + 1, *parent.game.position());
        let at = AtPly { ply: parent.ply, position: Some(&before) };
        Line::check_depth(depth).map_err(|error| self.fault(at, error))?;
        let continues = self.continues(&before, &after);
        if continues {
            self.forgive(at, Forgiven::VariationContinues, |_| {
                (Message::PgnVariationContinues.into(), Message::PgnKeptAsContinuation)
            })?;
        }
        let (start, ply) = if continues { (after, parent.ply) } else { (before, parent.ply - 1) };
        let mut branch = Branch::new(Game::new(start, DrawPolicy::ClaimsOnly), ply, depth);
        let numbering = self.numbering;
        let read = self.read_line(&mut branch);
        self.numbering = numbering;
        if let Err(mut fault) = read {
            let is_local = !matches!(fault.error.cause, Cause::UnclosedComment | Cause::UnclosedVariation)
                && (fault.error.reason() != Reason::LimitExceeded || fault.error.cause == Cause::MoveTooLong);
            match (is_local && !self.options.strict).then(|| self.skip_variation()) {
                Some(Ok(())) => self.note_cut_short(parent, *fault)?,
                skipped => {
                    fault.error = skipped.and_then(Result::err).unwrap_or(fault.error);
                    if fault.error.cause == Cause::UnclosedVariation {
                        // The end of the game is no help in finding the bracket.
                        let line = self.line_counter.seek(opening.text, opening.start);
                        (fault.place, fault.position) = (Place { line, ply: parent.ply }, Some(before.into_any()));
                    }
                    return Err(fault);
                }
            }
        }
        if continues {
            // It may come to repeat the move that it follows.
            self.plies += 1;
            parent.add_continuation(branch.take_line());
        } else {
            parent.add_alternative(branch.take_line());
        }
        Ok(())
    }

    /// Whether the variation that starts here follows the last move, as in `2. Nf3 (2... Nc6)`. Its number must say so,
    /// and its moves must fit there no worse than in place of that move.
    fn continues<R: Readable>(&self, before: &Position<R>, after: &Position<R>) -> bool {
        let mut ahead = self.lexer;
        let mut first = ahead.advance();
        while matches!(first, Token::Comment(_) | Token::Nag(_) | Token::Sign(_)) {
            first = ahead.advance();
        }
        let side = match first {
            Token::Number(_) if !ahead.numbers_black() => Color::White,
            Token::Number(_) | Token::Dots => Color::Black,
            _ => return false,
        };
        let is_next = |number| {
            [0, self.numbering.shift].map(|shift| after.fullmove_number().wrapping_add(shift)).contains(&number)
        };
        if side != after.turn() || side == before.turn() || matches!(first, Token::Number(number) if !is_next(number)) {
            return false;
        }
        let ahead = Lookahead { lexer: ahead, language: self.options.language };
        let [following, replacing] =
            [after, before].map(|&start| Way::new(start, ahead).next_moves().unwrap_or_default());
        !following.is_empty() && trial::compare([following, replacing]) != Ordering::Less
    }

    fn note_cut_short<R: Readable>(
        &mut self,
        parent: &Branch<'a, R>,
        Fault { error, place, .. }: Fault<AnyRules>,
    ) -> ReadResult {
        let message = error.message.clone().then(Message::PgnVariationEndsHere);
        self.count_note(parent.next_ply(), message.to_string().len())?;
        self.repairs.push(Notice { kind: Forgiven::VariationCutShort, place, message });
        Ok(())
    }

    /// Passes over what is left of a variation, and its `)`.
    fn skip_variation(&mut self) -> Result<(), Error> {
        let mut open = 1_usize;
        while open > 0 {
            match self.lexer.advance() {
                Token::Open => open += 1,
                Token::Close => open -= 1,
                Token::Result(_) if self.variation_closes() => {}
                Token::Result(_) | Token::Tag(_) | Token::BrokenTag | Token::End => {
                    self.lexer.unread();
                    return Err(unclosed_variation());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether a `)` is next, but for comments.
    pub fn variation_closes(&self) -> bool {
        self.after_comments() == Token::Close
    }
}

pub(super) fn unclosed_variation() -> Error {
    Error::new(Cause::UnclosedVariation, Message::PgnUnclosedVariation)
}
