//! Reads the moves of a game, with their numbers, comments and NAGs.

use super::{
    Detail, Forgiven, GameResult, Line, Notice, Oddity, Place, Played, Ply,
    branch::Branch,
    comment,
    game_reader::{AtPly, GameReader, ReadResult},
    lexer::Token,
    readable::Readable,
    signs::{BEFORE_THEIR_MOVE, LAST_STANDARD_SIGN},
    variation::unclosed_variation,
    word::Word,
};
use crate::{
    Cause, Ending, Error, MAX_PLIES, Text,
    cpu::with_bit_instructions,
    text::{Message, quoted},
};

/// The bytes that hold any plain move or number, or the comment `{ [%clk 0:05:00] }`, and what follows it.
const WINDOW: usize = 19;

/// The move number that `text` begins with, as in `12.` or `12...`, and its length with the dots.
#[inline(always)]
fn plain_number(text: &[u8; WINDOW]) -> Option<(u32, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (number, length) = match *text {
        [tens, ones @ b'0'..=b'9', b'.', ..] => (digit(tens) * 10 + digit(ones), 3),
        [ones, b'.', ..] => (digit(ones), 2),
        [hundreds, tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.', ..] => {
            (digit(hundreds) * 100 + digit(tens) * 10 + digit(ones), 4)
        }
        _ => return None,
    };
    match text[length..] {
        [b'.', b'.', ..] => Some((number, length + 2)),
        [b'.', ..] => None,
        _ => Some((number, length)),
    }
}

impl<'a> GameReader<'a> {
    /// Reads on for as long as there are only plain moves, their numbers and comments, which is nearly all of a file.
    /// It takes the shortcut of `read_move_in` without first looking for the end of each word.
    #[inline(always)]
    fn read_plain<R: Readable>(&mut self, branch: &mut Branch<'a, R>) -> ReadResult {
        let (text, language, keeps_plies) =
            (self.lexer.text.as_bytes(), self.options.language, self.options.detail == Detail::Plies);
        let (mut at, mut in_check) = (self.lexer.at, true);
        // With a window of known size, nothing below needs to check a bound. The last few bytes are read the long way.
        while let Some(window) = text.get(at..).and_then(<[u8]>::first_chunk::<WINDOW>) {
            at += match window[0] {
                b'A'..=b'z' => {
                    let Some((played, length, gives_check)) =
                        R::plain_move(branch.game.position(), window, language, in_check)
                    else {
                        break;
                    };
                    if !matches!(window.get(length), Some(b' ' | b'\n' | b'\r')) {
                        break;
                    }
                    (self.lexer.start, self.lexer.at, in_check) = (at, at + length, gives_check);
                    self.play(branch, played.into())?;
                    length + 1
                }
                b'1'..=b'9' => match plain_number(window) {
                    // It may begin the next game.
                    Some((1, 2)) if branch.ply > 0 => break,
                    Some((number, length)) if number == branch.game.position().fullmove_number() => {
                        length + usize::from(window[length] == b' ')
                    }
                    _ => break,
                },
                b'{' => {
                    (self.lexer.start, self.lexer.at) = (at, at);
                    if !keeps_plies && window[17] == b'}' && comment::ends_in_plain_clock(&window[1..17]) {
                        self.lexer.at += 18;
                        self.count_note(branch.next_ply(), 16)?;
                        18 + usize::from(window[18] == b' ')
                    } else {
                        let Some(text) = self.lexer.closed_comment() else { break };
                        self.comment(branch, text)?;
                        text.len() + 2
                    }
                }
                b' ' | b'\n' | b'\r' => 1,
                _ => break,
            };
        }
        (self.lexer.start, self.lexer.at) = (at, at);
        Ok(())
    }

    /// Reads a line through its `)` or its result, or up to the next game. Only the main line gives a result.
    pub fn read_line<R: Readable>(&mut self, branch: &mut Branch<'a, R>) -> ReadResult<Option<GameResult>> {
        loop {
            with_bit_instructions(
                #[inline(always)]
                || self.read_plain(branch),
            )?;
            let is_main_line = branch.depth == 0;
            match self.lexer.advance() {
                Token::Word(_) | Token::Sign(_)
                    if is_main_line && let Some(result) = self.read_doubtful_result(branch) =>
                {
                    return Ok(Some(result));
                }
                Token::Word(word) => match self.read_word(branch, word)? {
                    Word::Read => {}
                    Word::Result(result) => return Ok(Some(result)),
                    Word::NextTitle => break,
                },
                Token::Number(number) if self.begins_next_game(number, branch.ply) && is_main_line => break,
                Token::Number(number) if number == branch.game.position().fullmove_number() => {}
                Token::Comment(text) => self.comment(branch, text)?,
                Token::Result(result) if is_main_line => return Ok(Some(result)),
                Token::Close if !is_main_line => return Ok(None),
                Token::Tag(_) | Token::BrokenTag | Token::End => break,
                Token::Result(_) if !self.variation_closes() => break,
                other => self.read_rare(branch, other)?,
            }
        }
        self.lexer.unread();
        if branch.depth == 0 {
            return Ok(None);
        }
        Err(self.fault(branch.next_ply(), unclosed_variation()))
    }

    /// Plays the last token.
    #[inline(always)]
    pub fn play<R: Readable>(&mut self, branch: &mut Branch<'a, R>, played: Played) -> ReadResult {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            return Err(self.too_long(branch.next_ply()));
        }
        if let Some(ending) = branch.game.drawn_by_count() {
            self.note_play_past_draw(branch, ending);
        }
        (branch.before, branch.last_move) = (Some(*branch.game.position()), self.lexer.start);
        match played {
            Played::Move(played) => branch.game.play_unchecked(played),
            Played::Null => branch.game.play_ply(played).map_err(|error| self.fault(branch.next_ply(), error))?,
        }
        branch.ply += 1;
        if self.options.detail == Detail::Plies {
            branch.line.plies.push(Ply { nags: std::mem::take(&mut branch.early_nags), ..played.into() });
        }
        Ok(())
    }

    /// The moves go on, though the last of them drew the game.
    #[cold]
    fn note_play_past_draw<R: Readable>(&mut self, branch: &mut Branch<'a, R>, ending: Ending) {
        let offset = if branch.ply == 0 { self.lexer.start } else { branch.last_move };
        let place = Place { line: self.line_counter.seek(self.lexer.text, offset), ply: branch.ply };
        let message = Text::from(Message::PgnPlayedPastDraw { ply: branch.ply }).then(ending.summary());
        self.remarks.push(Notice { kind: Oddity::PlayedPastAutomaticDraw, place, message });
        branch.game.stop_counting();
    }

    #[inline(always)]
    pub fn comment<R: Readable>(&mut self, branch: &mut Branch<'a, R>, text: &'a str) -> ReadResult {
        self.count_note(branch.next_ply(), text.len())?;
        let is_done = self.options.detail == Detail::Verdict && comment::ends_in_plain_clock(text.as_bytes());
        if is_done { Ok(()) } else { self.read_comment(branch, text) }
    }

    #[inline(never)]
    fn read_comment<R: Readable>(&mut self, branch: &mut Branch<'a, R>, text: &'a str) -> ReadResult {
        if !comment::ends_in_plain_clock(text.as_bytes()) && branch.before.is_some() {
            self.check_clock(AtPly { ply: branch.ply, ..branch.next_ply() }, text)?;
        }
        self.keep_comment(&mut branch.line, text);
        Ok(())
    }

    #[inline(always)]
    pub fn keep_comment(&self, line: &mut Line<'a>, text: &'a str) {
        if self.options.detail == Detail::Plies {
            match line.plies.last_mut() {
                Some(ply) => ply.add_comment(text),
                None => line.comments.extend(comment::tidy(text)),
            }
        }
    }

    #[inline(never)]
    fn read_rare<R: Readable>(&mut self, branch: &mut Branch<'a, R>, token: Token<'a>) -> ReadResult {
        let at = branch.next_ply();
        let (cause, message) = match token {
            Token::Dots => return Ok(()),
            Token::Nag(nag) | Token::Sign(nag @ ..=LAST_STANDARD_SIGN) => return self.nag(branch, nag),
            Token::Sign(nag) => return self.sign(branch, nag),
            Token::Number(written) => {
                let right = branch.game.position().fullmove_number();
                self.numbering.shift = written.wrapping_sub(right);
                return self.forgive(at, Forgiven::WrongMoveNumber, |_| {
                    (Message::PgnWrongMoveNumber { right, written }.into(), Message::PgnNumberPassedOver)
                });
            }
            Token::Separator | Token::Close if token == Token::Separator || self.lexer.is_joined_to_number() => {
                return self.forgive(at, Forgiven::Punctuation, |mark| {
                    (Message::PgnPunctuation { mark: quoted(mark) }.into(), Message::PgnPassedOver)
                });
            }
            Token::Result(_) => {
                return self.forgive(at, Forgiven::ResultInVariation, |result| {
                    (Message::PgnResultInVariation { result: result.into() }.into(), Message::PgnPassedOver)
                });
            }
            Token::Open if let Some(before) = branch.before => return self.variation(branch, before),
            Token::Open => (Cause::MisplacedBracket, Message::PgnVariationBeforeMove),
            Token::UnclosedComment => (Cause::UnclosedComment, Message::PgnUnclosedComment),
            _ => return self.forgive_spare_bracket(at),
        };
        let fault = self.fault(at, Error::new(cause, message));
        if token == Token::Open {
            self.lexer.unread();
        }
        Err(fault)
    }

    /// Reads the last token, a mark that PGN does not have, as `nag`.
    pub fn sign<R: Readable>(&mut self, branch: &mut Branch<'a, R>, nag: u8) -> ReadResult {
        self.forgive(AtPly { ply: branch.ply, ..branch.next_ply() }, Forgiven::EvaluationSign, |sign| {
            (Message::PgnSign { sign: sign.into() }.into(), Message::PgnReadAs { text: format!("${nag}") })
        })?;
        let touches_next_move = self.lexer.rest().starts_with(char::is_alphanumeric) && !self.lexer.gap().is_empty();
        if BEFORE_THEIR_MOVE.contains(&nag)
            && branch.before.is_some()
            && (touches_next_move || self.lexer.follows_move_number())
        {
            branch.early_nags.push(nag);
            return self.count_note(branch.next_ply(), 0);
        }
        self.nag(branch, nag)
    }

    fn nag<R: Readable>(&mut self, branch: &mut Branch<'a, R>, nag: u8) -> ReadResult {
        self.count_note(branch.next_ply(), 0)?;
        if branch.before.is_none() {
            self.forgive(branch.next_ply(), Forgiven::NagBeforeMove, |nag| {
                (Message::PgnNagBeforeMove { nag: nag.into() }.into(), Message::PgnGoesWithNextMove)
            })?;
            branch.early_nags.push(nag);
        } else if let Some(ply) = branch.line.plies.last_mut() {
            ply.nags.push(nag);
        }
        Ok(())
    }

    /// Passes over what is left of a game with a fault, and gives its result. `plies` of it have been met so far.
    pub fn skip_game(&mut self, mut plies: u32) -> Option<GameResult> {
        loop {
            match self.lexer.advance() {
                Token::Result(result) if !self.variation_closes() => return Some(result),
                Token::Number(number) if self.begins_next_game(number, plies) => break,
                Token::Tag(_) | Token::BrokenTag | Token::End => break,
                Token::Word(_) => plies = plies.saturating_add(1),
                _ => {}
            }
        }
        self.lexer.unread();
        None
    }

    /// Whether the move `number` that was just read begins another game, after so many `plies` and no result.
    fn begins_next_game(&mut self, number: u32, plies: u32) -> bool {
        let was_at_zero = std::mem::replace(&mut self.numbering.is_at_zero, number == 0);
        let is_first = number == 0 || number == 1 && !was_at_zero;
        let starts_afresh = || if plies == 1 { self.lexer.starts_paragraph() } else { self.lexer.starts_line() };
        is_first && plies > 0 && !self.lexer.numbers_black() && starts_afresh()
    }
}
