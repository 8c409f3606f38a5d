//! Reads the words among the moves that are not plain moves.

use std::cmp::Ordering;

use super::{
    Forgiven, GameResult, Played,
    branch::Branch,
    game_reader::{AtPly, GameReader, ReadResult, ReaderFault},
    lexer::Token,
    lookahead::Lookahead,
    phrases::trailing_mark,
    readable::Readable,
    signs::{before_letter_mark, letter_mark},
    trial::{self, Way},
};
use crate::{
    Cause, DrawPolicy, Error, Game, Move, Piece, Reading, Repair,
    text::{Message, quoted},
};

/// What a word among the moves turned out to be.
pub(super) enum Word {
    /// A move, a part of one, a mark, or something to pass over.
    Read,
    /// The game's result, as in `White resigns`.
    Result(GameResult),
    NextTitle,
}

impl<'a> GameReader<'a> {
    /// Reads the last token, which is `word`.
    #[inline(never)]
    pub fn read_word<R: Readable>(&mut self, branch: &mut Branch<'a, R>, word: &str) -> ReadResult<Word> {
        let (position, language) = (branch.game.position(), self.options.language);
        let error = match position.read_move_in(word, language) {
            Ok(reading) => return self.play_reading(branch, reading),
            Err(error) => error,
        };
        if branch.depth == 0 && self.at_next_title(branch) {
            return Ok(Word::NextTitle);
        }
        if error.cause == Cause::NullMove {
            return self.read_null_move(branch, error);
        }
        if let Some(nag) = letter_mark(word).filter(|_| self.may_be_mark(branch)) {
            return self.read_letter_mark(branch, nag, &error);
        }
        if let Some(text) = before_letter_mark(word)
            && let Ok(reading) = position.read_move_in(text, language)
        {
            self.lexer.at = self.lexer.start + text.len();
            return self.play_reading(branch, reading);
        }
        if self.read_trailing_mark(branch)? {
            return Ok(Word::Read);
        }
        if branch.depth == 0
            && let Some(closing) = self.lookahead().closing()
        {
            self.lexer.at = closing.end;
            return match closing.result {
                Some(result) => Ok(Word::Result(GameResult::Regular(result))),
                None => self.forgive_stray_text(branch.next_ply()).map(|()| Word::Read),
            };
        }
        let error = match self.lookahead().spaced_move(position, &error) {
            Some(Ok((reading, end))) => {
                self.lexer.at = end;
                return self.play_reading(branch, reading);
            }
            Some(Err(longer)) => longer,
            None if error.cause == Cause::NotAMove => error,
            None => Game::new(*position, DrawPolicy::ClaimsOnly).require_in_play().err().unwrap_or(error),
        };
        Err(self.fault(branch.next_ply(), error))
    }

    /// Plays the move that the last token was read as.
    fn play_reading<R: Readable>(&mut self, branch: &mut Branch<'a, R>, reading: Reading<Move>) -> ReadResult<Word> {
        if !reading.repairs.is_empty() {
            let (at, position) = (branch.next_ply(), branch.game.position());
            if self.options.strict {
                reading.strict().map_err(|error| self.fault(at, error))?;
            }
            let language = self.options.language;
            self.forgive_notation(at, reading.repairs, || language.localize(position.notate(reading.value).san))?;
        }
        self.play(branch, reading.value.into()).map(|()| Word::Read)
    }

    /// Whether the last word opens the next game's title. A first line of moves is none, even if it starts badly.
    fn at_next_title<R: Readable>(&self, branch: &Branch<R>) -> bool {
        let ahead = self.lookahead();
        self.lexer.starts_paragraph() && ahead.at_heading() && (branch.ply > 0 || !ahead.starts_play())
    }

    #[cold]
    fn read_null_move<R: Readable>(&mut self, branch: &mut Branch<'a, R>, refusal: Error) -> ReadResult<Word> {
        let position = branch.game.position();
        let allowed = position.after_ply(Played::Null).and_then(|_| match branch.depth {
            0 if !self.options.allow_null_moves => Err(refusal.adding(Message::PgnAllowNullMoves)),
            _ => Ok(()),
        });
        allowed.map_err(|error| self.fault(branch.next_ply(), error))?;
        self.play(branch, Played::Null).map(|()| Word::Read)
    }

    /// Whether the last word stands where a mark can. `N` follows its move, so in `2. N f3` it is a knight.
    fn may_be_mark<R: Readable>(&self, branch: &Branch<R>) -> bool {
        let follows_move = branch.before.is_some() && !self.lexer.follows_move_number();
        follows_move || self.lexer.token() == "RR" || !matches!(self.lexer.peek(), Token::Word(_))
    }

    /// Reads a mark in letters, unless it is the piece letter of a move with a space in it: `N d5`.
    #[cold]
    fn read_letter_mark<R: Readable>(
        &mut self,
        branch: &mut Branch<'a, R>,
        nag: u8,
        error: &Error,
    ) -> ReadResult<Word> {
        let (position, language) = (*branch.game.position(), self.options.language);
        let stands_alone = !self.lexer.gap().is_empty();
        if stands_alone && let Some(spaced) = self.lookahead().spaced_move(&position, error) {
            let here = Way::new(position, Lookahead { lexer: self.lexer, language });
            let as_mark = here.next_moves().unwrap_or_default();
            match spaced {
                Err(error) if as_mark.is_empty() => return Err(self.fault(branch.next_ply(), error)),
                Err(_) => {}
                Ok((reading, end)) => {
                    let (as_piece, other) =
                        (here.after(reading.value, end), as_mark.first().and_then(|way| way.last_move));
                    match trial::compare([vec![as_piece], as_mark]) {
                        Ordering::Greater => {
                            self.lexer.at = end;
                            return self.play_reading(branch, reading);
                        }
                        Ordering::Less => {}
                        Ordering::Equal if self.is_far_fetched(as_piece) => {}
                        Ordering::Equal => return Err(self.refuse_both(branch, reading.value, other, end)),
                    }
                }
            }
        }
        self.sign(branch, nag).map(|()| Word::Read)
    }

    /// Whether a lone letter as a piece would give that piece to a pawn at once, in a game that has spaced no other
    /// move. `3. Nc3 N d5 4. cxd5 exd5` is legal either way, but nobody reads it as the loss of a knight.
    fn is_far_fetched<R: Readable>(&self, as_piece: Way<R>) -> bool {
        let square = as_piece.last_move.map(Move::to);
        let takes_it = |reply: Move| reply.piece() == Piece::Pawn && Some(reply.to()) == square;
        !self.has_forgiven(Forgiven::Notation(Repair::WhiteSpace))
            && as_piece.next_moves().unwrap_or_default().iter().any(|way| way.last_move.is_some_and(takes_it))
    }

    /// The fault of a lone letter that is as good a piece as a mark. The move with it ends at `end`.
    fn refuse_both<R: Readable>(
        &mut self,
        branch: &Branch<R>,
        as_piece: Move,
        as_mark: Option<Move>,
        end: usize,
    ) -> ReaderFault {
        let (position, language) = (branch.game.position(), self.options.language);
        let san = |played| language.localize(position.notate(played).san);
        let message = Message::PgnLetterOrMark {
            text: quoted(&self.lexer.text[self.lexer.start..end]),
            piece_move: san(as_piece),
            other_move: as_mark.map_or_else(|| Played::NULL_SAN.into(), san),
            letter: self.lexer.token().into(),
            nag: letter_mark(self.lexer.token()).unwrap_or_default().into(),
        };
        let fitting: Vec<Move> = [as_piece].into_iter().chain(as_mark).collect();
        let error =
            Error::new(Cause::SeveralMovesFit, message).on(position.board(), fitting.iter().map(|each| each.from()));
        self.fault(branch.next_ply(), error.suggesting(fitting))
    }

    /// Whether the last word belongs to the move before it, as in `exd6 e.p.` and `Qxf7 mate`.
    #[cold]
    fn read_trailing_mark<R: Readable>(&mut self, branch: &Branch<'a, R>) -> ReadResult<bool> {
        let mark = trailing_mark(self.lexer.token(), self.lookahead().lexer.rest());
        let Some((before, (repair, length))) = branch.before.zip(mark) else { return Ok(false) };
        self.lexer.at = self.lexer.start + length;
        let at = AtPly { ply: branch.ply, position: Some(&before) };
        let explain = |_: &str| (repair.fault(), Message::PgnReadWithPreviousMove);
        self.forgive(at, Forgiven::Notation(repair), explain).map(|()| true)
    }
}
