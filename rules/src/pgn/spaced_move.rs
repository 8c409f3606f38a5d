//! Moves that are typed with spaces in them.

use super::{
    lexer::is_space,
    lines::is_line_end,
    lookahead::Lookahead,
    signs::{is_only_a_mark, without_signs},
};
use crate::{Cause, Error, MAX_MOVE_BYTES, Move, Position, Reading, Reason, RuleSet, notation::is_dash};

impl Lookahead<'_> {
    /// The move with spaces in it that starts here, such as `e2 - e4`, and where it ends. Its first word alone was
    /// refused with `error`. There is none if no longer text is a move, legal or not.
    #[cold]
    pub fn spaced_move<R: RuleSet>(
        mut self,
        position: &Position<R>,
        error: &Error,
    ) -> Option<Result<(Reading<Move>, usize), Error>> {
        let (start, onwards) = (self.lexer.at, self.lexer.rest());
        let onwards = &onwards[..onwards.floor_char_boundary(MAX_MOVE_BYTES)];
        self.lexer.advance();
        if is_only_a_mark(self.lexer.token(), self.language) {
            return None;
        }
        let after = self.lexer.rest().trim_start_matches(is_space);
        if error.cause != Cause::NotAMove && !after.starts_with(|c| is_dash(c) || matches!(c, 'x' | ':' | '×' | '=')) {
            return None;
        }
        let ends = onwards.match_indices(|c| is_space(c) || matches!(c, ')' | '{')).map(|(end, _)| end);
        let ends: Vec<usize> = ends.chain((onwards.len() < MAX_MOVE_BYTES).then_some(onwards.len())).collect();
        // The longest reading is tried first, or `0 - 0 - 0` would be kingside.
        let texts = ends.into_iter().rev().map(|end| &onwards[..end]);
        texts.filter(|text| text.len() > self.lexer.token().len() && !text.contains(is_line_end)).find_map(|text| {
            // Signs are left for the lexer: `N f6±`.
            let text = without_signs(text).trim_end_matches(is_space);
            match position.read_move_in(text, self.language) {
                Ok(reading) => Some(Ok((reading, start + text.len()))),
                Err(error) => (error.reason() != Reason::UnreadableMove).then_some(Err(error)),
            }
        })
    }
}
