//! Reads the moves of a game, with their comments, NAGs and variations.

use super::{
    Detail, Fault, Forgiven, Line, Notice, Oddity, Place, Ply, comment,
    game_reader::{AtPly, GameReader, ReadResult},
    lexer::{Token, is_space},
    lines::is_line_end,
    phrases::trailing_mark,
    signs::LAST_STANDARD_SIGN,
};
use crate::{
    Cause, DrawPolicy, Ending, Error, Game, MAX_MOVE_BYTES, MAX_PLIES, Move, Outcome, Position, Reading, Reason, Text,
    cpu::with_bit_instructions,
    notation::is_dash,
    text::{Message, quoted},
};

/// A line while it is being read.
pub(super) struct Branch<'a> {
    pub game: Game,
    pub line: Line<'a>,
    /// The plies from the start of the game to here.
    pub ply: u32,
    /// How many variations this line lies within.
    depth: usize,
    /// The position before the last move, where a variation would start.
    before: Option<Position>,
    /// Where in the text the last move starts.
    last_move: usize,
    /// NAGs that wait for the first move.
    early_nags: Vec<u8>,
}

impl Branch<'_> {
    pub fn new(game: Game) -> Self {
        Self { game, line: Line::default(), ply: 0, depth: 0, before: None, last_move: 0, early_nags: Vec::new() }
    }

    #[inline(always)]
    pub fn next_ply(&self) -> AtPly<'_> {
        AtPly { ply: self.ply + 1, position: Some(self.game.position()) }
    }
}

/// What a word among the moves turned out to be.
enum Word {
    /// A move, a part of one, or something to pass over.
    Read,
    /// The game's result, as in `White resigns`.
    Result(Outcome),
    NextTitle,
}

impl<'a> GameReader<'a> {
    /// Reads on for as long as there are only plain moves, their numbers and comments, which is nearly all of a file.
    /// It takes the shortcut of `read_move_in` without first looking for the end of each word.
    #[inline(always)]
    fn read_plain(&mut self, branch: &mut Branch<'a>) -> ReadResult {
        let mut in_check = true;
        loop {
            match self.lexer.first_byte() {
                b'1'..=b'9' => match self.lexer.dotted_number() {
                    Some(1) if branch.ply > 0 && !self.lexer.token().ends_with("..") => break,
                    Some(number) if number == branch.game.position().fullmove_number() => {}
                    _ => break,
                },
                b'{' if let Some(text) = self.lexer.closed_comment() => self.comment(branch, text)?,
                b'A'..=b'z' => {
                    let rest = &self.lexer.text.as_bytes()[self.lexer.at..];
                    let Some(plain) = branch.game.position().plain_move(rest, self.options.language, in_check) else {
                        break;
                    };
                    if !matches!(rest.get(plain.length), Some(b' ' | b'\n' | b'\r')) {
                        break;
                    }
                    self.lexer.at += plain.length;
                    self.play(branch, plain.played)?;
                    in_check = plain.gives_check;
                }
                _ => break,
            }
        }
        self.lexer.unread();
        Ok(())
    }

    /// Reads a line through its `)` or its result, or up to the next game. Only the main line gives a result.
    pub fn read_line(&mut self, branch: &mut Branch<'a>) -> ReadResult<Option<Outcome>> {
        loop {
            with_bit_instructions(
                #[inline(always)]
                || self.read_plain(branch),
            )?;
            match self.lexer.advance() {
                Token::Word(word) => match self.read_word(branch, word)? {
                    Word::Read => {}
                    Word::Result(result) => return Ok(Some(result)),
                    Word::NextTitle => break,
                },
                Token::Number(1) if branch.depth == 0 && branch.ply > 0 && self.numbering_restarts(branch.ply) => break,
                Token::Number(number) if number == branch.game.position().fullmove_number() => {}
                Token::Comment(text) => self.comment(branch, text)?,
                Token::Result(result) if branch.depth == 0 => return Ok(Some(result)),
                Token::Close if branch.depth > 0 => return Ok(None),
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

    #[inline(always)]
    fn play(&mut self, branch: &mut Branch<'a>, played: Move) -> ReadResult {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            return Err(self.too_long(branch.next_ply()));
        }
        if let Some(ending) = branch.game.drawn_by_count() {
            self.note_play_past_draw(branch, ending);
        }
        (branch.before, branch.last_move) = (Some(*branch.game.position()), self.lexer.start);
        branch.game.play_unchecked(played);
        branch.ply += 1;
        if self.options.detail == Detail::Plies {
            branch.line.plies.push(Ply { nags: std::mem::take(&mut branch.early_nags), ..played.into() });
        }
        Ok(())
    }

    /// Reads a word that is not a plain move.
    #[inline(never)]
    fn read_word(&mut self, branch: &mut Branch<'a>, word: &str) -> ReadResult<Word> {
        let reading = match branch.game.position().read_move_in(word, self.options.language) {
            Ok(reading) => reading,
            Err(_) if branch.depth == 0 && self.lexer.starts_paragraph() && self.lookahead().at_heading() => {
                return Ok(Word::NextTitle);
            }
            Err(_) if self.read_trailing_mark(branch)? => return Ok(Word::Read),
            Err(_)
                if branch.depth == 0
                    && let Some(closing) = self.lookahead().closing() =>
            {
                self.lexer.at = closing.end;
                return match closing.result {
                    Some(result) => Ok(Word::Result(result)),
                    None => self.forgive_stray_text(branch.next_ply()).map(|()| Word::Read),
                };
            }
            Err(error) => self.read_spaced_move(branch, error)?,
        };
        if !reading.repairs.is_empty() {
            let (at, position) = (branch.next_ply(), branch.game.position());
            if self.options.strict {
                reading.strict().map_err(|error| self.fault(at, error))?;
            }
            let language = self.options.language;
            self.forgive_notation(at, reading.repairs, || language.localize(position.notate(reading.value).san))?;
        }
        self.play(branch, reading.value).map(|()| Word::Read)
    }

    /// The moves go on, though the last of them drew the game.
    #[cold]
    fn note_play_past_draw(&mut self, branch: &mut Branch<'a>, ending: Ending) {
        let at = if branch.ply == 0 { self.lexer.start } else { branch.last_move };
        let place = Place { line: self.line_counter.seek(self.lexer.text, at), ply: branch.ply };
        let message = Text::from(Message::PgnPlayedPastDraw { ply: branch.ply }).then(ending.summary());
        self.remarks.push(Notice { kind: Oddity::PlayedPastAutomaticDraw, place, message });
        branch.game.stop_counting();
    }

    /// Whether the last word belongs to the move before it, as in `exd6 e.p.` and `Qxf7 mate`.
    #[cold]
    fn read_trailing_mark(&mut self, branch: &Branch<'a>) -> ReadResult<bool> {
        let mark = trailing_mark(self.lexer.token(), self.lookahead().lexer.rest());
        let Some((before, (repair, length))) = branch.before.zip(mark) else { return Ok(false) };
        self.lexer.at = self.lexer.start + length;

        let at = AtPly { ply: branch.ply, position: Some(&before) };
        let explain = |_: &str| (repair.fault(), Message::PgnReadWithPreviousMove);
        self.forgive(at, Forgiven::Notation(repair), explain).map(|()| true)
    }

    /// The last word is not a legal move by itself. It may be part of one that has spaces: `e2 - e4`.
    #[cold]
    fn read_spaced_move(&mut self, branch: &mut Branch<'a>, error: Error) -> ReadResult<Reading<Move>> {
        let (position, word) = (*branch.game.position(), self.lexer.token());
        let onwards = self.lookahead().lexer.rest();
        let onwards = &onwards[..onwards.floor_char_boundary(MAX_MOVE_BYTES)];
        let after = self.lexer.rest().trim_start_matches(is_space);
        let is_joined = after.starts_with(|c| is_dash(c) || matches!(c, 'x' | ':' | '×' | '='));
        if error.cause == Cause::NotAMove || is_joined {
            // The longest reading is tried first, or `0 - 0 - 0` would be kingside.
            let ends = onwards.match_indices(|c| is_space(c) || matches!(c, ')' | '{')).map(|(end, _)| end);
            let ends: Vec<usize> = ends.chain((onwards.len() < MAX_MOVE_BYTES).then_some(onwards.len())).collect();
            for text in ends.into_iter().rev().map(|end| &onwards[..end]) {
                let fits = text.len() > word.len() && !text.contains(is_line_end);
                let reading = fits.then(|| position.read_move_in(text, self.options.language));
                match reading {
                    Some(Ok(reading)) => {
                        self.lexer.at = self.lexer.start + text.len();
                        return Ok(reading);
                    }
                    Some(Err(longer)) if longer.reason() != Reason::UnreadableMove => {
                        return Err(self.fault(branch.next_ply(), longer));
                    }
                    _ => {}
                }
            }
        }
        let over = Game::new(position, DrawPolicy::ClaimsOnly).require_in_play().err();
        Err(self.fault(branch.next_ply(), over.filter(|_| error.cause != Cause::NotAMove).unwrap_or(error)))
    }

    #[inline(always)]
    pub fn comment(&mut self, branch: &mut Branch<'a>, text: &'a str) -> ReadResult {
        self.count_note(branch.next_ply(), text.len())?;
        let is_done = self.options.detail == Detail::Verdict && comment::ends_in_plain_clock(text.as_bytes());
        if is_done { Ok(()) } else { self.read_comment(branch, text) }
    }

    #[inline(never)]
    fn read_comment(&mut self, branch: &mut Branch<'a>, text: &'a str) -> ReadResult {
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
                Some(ply) => ply.annotate(text),
                None => line.comments.extend(comment::tidy(text)),
            }
        }
    }

    #[inline(never)]
    fn read_rare(&mut self, branch: &mut Branch<'a>, token: Token<'a>) -> ReadResult {
        let at = branch.next_ply();

        let (cause, message) = match token {
            Token::Dots => return Ok(()),
            Token::Nag(nag) | Token::Sign(nag @ ..=LAST_STANDARD_SIGN) => return self.nag(branch, nag),
            Token::Sign(nag) => {
                self.forgive(AtPly { ply: branch.ply, ..at }, Forgiven::EvaluationSign, |sign| {
                    (Message::PgnSign { sign: sign.into() }.into(), Message::PgnReadAs { text: format!("${nag}") })
                })?;
                return self.nag(branch, nag);
            }
            Token::Number(written) => {
                let right = branch.game.position().fullmove_number();
                return self.forgive(at, Forgiven::WrongMoveNumber, |_| {
                    (Message::PgnWrongMoveNumber { right, written }.into(), Message::PgnNumberPassedOver)
                });
            }
            Token::Separator | Token::Close if token == Token::Separator || self.follows_number() => {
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
            _ => (Cause::MisplacedBracket, Message::PgnBracketClosesNothing),
        };
        let fault = self.fault(at, Error::new(cause, message));
        if token == Token::Open {
            self.lexer.unread();
        }
        Err(fault)
    }

    fn nag(&mut self, branch: &mut Branch<'a>, nag: u8) -> ReadResult {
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

    /// Reads a variation from just after its `(`.
    fn variation(&mut self, parent: &mut Branch<'a>, start: Position) -> ReadResult {
        let (opening, depth) = (self.lexer, parent.depth + 1);
        let at = AtPly { ply: parent.ply, position: Some(&start) };
        Line::check_depth(depth).map_err(|error| self.fault(at, error))?;
        let mut branch = Branch { ply: parent.ply - 1, depth, ..Branch::new(Game::new(start, DrawPolicy::ClaimsOnly)) };
        if let Err(mut fault) = self.read_line(&mut branch) {
            let is_local = !matches!(fault.error.cause, Cause::UnclosedComment | Cause::UnclosedVariation)
                && (fault.error.reason() != Reason::LimitExceeded || fault.error.cause == Cause::MoveTooLong);
            if is_local && !self.options.strict {
                match self.skip_variation() {
                    Ok(()) => return self.cut_short(parent, branch.line, *fault),
                    Err(error) => fault.error = error,
                }
            }
            if fault.error.cause == Cause::UnclosedVariation {
                // The end of the game is no help in finding the bracket.
                let line = self.line_counter.seek(opening.text, opening.start);
                (fault.place, fault.position) = (Place { line, ply: parent.ply }, Some(start));
            }
            return Err(fault);
        }
        parent.adopt(branch.line);
        Ok(())
    }

    fn cut_short(&mut self, parent: &mut Branch<'a>, line: Line<'a>, Fault { error, place, .. }: Fault) -> ReadResult {
        let message = error.message.clone().then(Message::PgnVariationEndsHere);
        self.count_note(parent.next_ply(), message.to_string().len())?;
        self.repairs.push(Notice { kind: Forgiven::VariationCutShort, place, message });
        parent.adopt(line);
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

    /// Passes over what is left of a game with a fault, and gives its result. `plies` of it have been met so far.
    pub fn skip_game(&mut self, mut plies: u32) -> Option<Outcome> {
        loop {
            match self.lexer.advance() {
                Token::Result(result) if !self.variation_closes() => return Some(result),
                Token::Number(1) if plies > 0 && self.numbering_restarts(plies) => break,
                Token::Tag(_) | Token::BrokenTag | Token::End => break,
                Token::Word(_) => plies = plies.saturating_add(1),
                _ => {}
            }
        }
        self.lexer.unread();
        None
    }

    /// The next token that is not a comment.
    pub fn after_comments(&self) -> Token<'a> {
        let mut ahead = self.lexer;
        ahead.pass_comments()
    }

    fn variation_closes(&self) -> bool {
        self.after_comments() == Token::Close
    }

    /// Whether the move number 1 that was just read begins another game, after so many `plies` and no result.
    fn numbering_restarts(&self, plies: u32) -> bool {
        let is_blacks = self.lexer.token().ends_with("..") || self.lexer.peek() == Token::Dots;
        !is_blacks && if plies == 1 { self.lexer.starts_paragraph() } else { self.lexer.starts_line() }
    }

    /// Whether the last token is joined to a number, as the bracket of `1) e4` is.
    fn follows_number(&self) -> bool {
        let before = &self.lexer.text[..self.lexer.start];
        let before_digits = before.trim_end_matches(|c: char| c.is_ascii_digit());
        before_digits.len() < before.len() && before_digits.chars().next_back().is_none_or(is_space)
    }
}

impl<'a> Branch<'a> {
    fn adopt(&mut self, variation: Line<'a>) {
        if let Some(ply) = self.line.plies.last_mut().filter(|_| !variation.is_empty()) {
            ply.variations.push(variation);
        }
    }
}

fn unclosed_variation() -> Error {
    Error::new(Cause::UnclosedVariation, Message::PgnUnclosedVariation)
}
