//! Reads the end of a game: its result, and what follows that.

use super::{
    Forgiven, GameResult, IrregularResult, Notice, Oddity,
    branch::Branch,
    game_reader::{GameReader, ReadResult, ReaderFault},
    lexer::{Lexer, Token, is_space},
    lookahead::Lookahead,
    readable::Readable,
    result::leading_result,
};
use crate::{
    Color, Repair, Text,
    text::{Message, quoted},
};

impl<'a> GameReader<'a> {
    /// Reads a result that starts with the last token, where that could also be castling or an evaluation: `0-0`,
    /// `+/-`. It is the result if the game ends after it, and the tag or its place says so.
    #[inline]
    pub fn read_doubtful_result<R: Readable>(&mut self, branch: &Branch<R>) -> Option<GameResult> {
        let onwards = &self.lexer.text[self.lexer.start..];
        let found = leading_result(onwards)?;
        let end = self.lexer.start + found.length;
        let after = Lookahead { lexer: Lexer::new(self.lexer.text, end), language: self.options.language };
        if end < self.lexer.at || !after.at_end_of_game() {
            return None;
        }
        let tagged = self.tagged_result.filter(|&tagged| tagged != GameResult::UNKNOWN);
        let is_tagged = tagged.is_some_and(|tagged| tagged.irregular().is_some() && tagged.agrees_with(found.result));
        let may_be_result = tagged.is_none_or(|tagged| tagged.agrees_with(found.result));
        let is_result = if found.result.irregular() == Some(IrregularResult::BothLose) {
            self.zeros_are_result(branch, is_tagged, may_be_result)
        } else {
            // `+-` ends many a line of analysis, even on a line of its own.
            let stands_apart =
                (branch.ply == 0 || self.lexer.starts_paragraph()) && onwards[..found.length].contains('/');
            is_tagged || may_be_result && stands_apart
        };
        is_result.then(|| {
            self.lexer.at = end;
            found.result
        })
    }

    /// Whether the `0-0` that ends a game is a double forfeit, and not castling.
    fn zeros_are_result<R: Readable>(&self, branch: &Branch<R>, is_tagged: bool, may_be_result: bool) -> bool {
        let position = branch.game.position();
        let can_castle = position.read_move("O-O").is_ok();
        if self.lexer.follows_move_number() {
            return is_tagged && !can_castle;
        }
        let moves = &self.lexer.text[self.moves_start..self.lexer.start];
        let last_number = position.fullmove_number().wrapping_sub(1).wrapping_add(self.numbering.shift);
        let lacks_its_number = position.turn() == Color::White && moves.contains(&format!("{last_number}."));
        let castles_with_zeros = self.has_forgiven(Forgiven::Notation(Repair::CastlingSpelling));
        let is_no_move = !castles_with_zeros && (!can_castle || moves.contains("O-O"));
        is_tagged
            || lacks_its_number
            || may_be_result && (is_no_move || branch.ply > 0 && self.lexer.starts_paragraph())
    }

    /// Judges how the moves end. The result, if there is one, is the last token.
    pub fn check_marker<R: Readable>(&mut self, branch: &Branch<R>, marked: Option<GameResult>) -> ReadResult {
        let at = branch.next_ply();
        let Some(marked) = marked else {
            let last_line = Lexer::new(self.lexer.text, self.lexer.start - self.lexer.gap().len());
            let explain = |_: &str| (Message::PgnMissingResult.into(), Message::PgnGameEndsHere);
            return self.with_lexer(last_line, |reader| reader.forgive(at, Forgiven::MissingResult, explain));
        };
        let read_as = || Message::PgnReadAs { text: marked.spelling().into() };
        let before = self.lexer.text[..self.lexer.start].chars().next_back();
        if marked != GameResult::UNKNOWN && before.is_some_and(|c| !is_space(c) && !matches!(c, '}' | ')' | ']' | '.'))
        {
            self.forgive(at, Forgiven::ResultSpelling, |_| (Message::PgnResultJoined.into(), read_as()))?;
        }
        if marked.irregular().is_some() {
            self.forgive(at, Forgiven::IrregularResult, |typed| {
                (Message::PgnIrregularResult { result: quoted(typed) }.into(), Message::PgnKeptAsResult)
            })
        } else if marked.spelling() != self.lexer.token() {
            self.forgive(at, Forgiven::ResultSpelling, |typed| {
                (Message::PgnResultSpelling { result: quoted(typed) }.into(), read_as())
            })
        } else {
            Ok(())
        }
    }

    /// The game's result: that after the moves, unless the tag says more.
    pub fn result(&self, marked: Option<GameResult>) -> GameResult {
        match (marked.unwrap_or(GameResult::UNKNOWN), self.tagged_result) {
            (marked, Some(tagged))
                if marked == GameResult::UNKNOWN || tagged.irregular().is_some() && tagged.agrees_with(marked) =>
            {
                tagged
            }
            (marked, _) => marked,
        }
    }

    /// Remarks on a result that the tag or the board contradicts.
    pub fn check_result<R: Readable>(&mut self, branch: &Branch<R>, marked: Option<GameResult>) {
        let (result, marked_and_tagged) = (self.result(marked), marked.zip(self.tagged_result));
        let mut remark = |kind, message| {
            let end = Lexer::new(self.lexer.text, self.lexer.text[..self.lexer.at].trim_end().len());
            let place = self.with_lexer(end, |reader| reader.place(branch.ply));
            self.remarks.push(Notice { kind, place, message });
        };
        if let Some((marked, tagged)) = marked_and_tagged
            && (!marked.agrees_with(tagged) || tagged == GameResult::UNKNOWN && marked != tagged)
        {
            let (tagged, marked) = (tagged.spelling().into(), marked.spelling().into());
            remark(Oddity::ResultContradictsTag, Message::PgnResultContradictsTag { tagged, marked }.into());
        }
        if result != GameResult::UNKNOWN
            && let Some(ending) = branch.game.ending().filter(|ending| ending.outcome() != result.outcome())
        {
            let message = Message::PgnResultContradictsBoard { result: result.spelling().into() };
            remark(Oddity::ResultContradictsBoard, Text::from(message).then(ending.summary()));
        }
    }

    /// Reads what follows the result and is no part of the next game: `1-0 {on time}`, `1-0 White resigned`.
    pub fn read_tail<R: Readable>(&mut self, branch: &mut Branch<'a, R>, fault: &mut Option<ReaderFault>) {
        let mut only_comments_remain = None;
        loop {
            self.lexer.skip_space();
            let same_line = !self.lexer.starts_line();
            let read = match self.lexer.rest().bytes().next() {
                Some(b'{' | b';') => {
                    let is_ours = !self.lexer.starts_paragraph()
                        || *only_comments_remain.get_or_insert_with(|| self.after_comments() == Token::End);
                    match is_ours.then(|| self.lexer.advance()) {
                        Some(Token::Comment(text)) if fault.is_none() => self.comment(branch, text),
                        Some(Token::Comment(_)) => Ok(()),
                        _ => return self.lexer.unread(),
                    }
                }
                Some(b'}' | b')' | b']') => {
                    self.lexer.advance();
                    self.forgive_spare_bracket(branch.next_ply())
                }
                Some(_) if same_line && !self.lookahead().at_game() && !self.lookahead().at_move() => {
                    self.skip_prose(branch.next_ply())
                }
                _ => return,
            };
            *fault = fault.take().or(read.err());
        }
    }
}
