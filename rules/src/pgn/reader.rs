//! Reads one game after another: the tags above the moves, and the result below them.

use super::{
    Fault, Forgiven, Line, Notice, Oddity, Record, Score, Tag,
    game_reader::{AtPly, GameReader, ReadResult},
    lexer::{Lexer, Token},
    movetext::Branch,
    signs::marker,
    tags::{RawTag, Spelling},
};
use crate::{
    Cause, DrawPolicy, Error, Game, Language, Outcome, Position, Text, Variant,
    text::{Message, quoted},
};

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The variant of a game whose tags name none.
    pub variant: Variant,
    /// The piece letters of the moves.
    pub language: Language,
    /// Whatever would need a repair is the game's fault.
    pub strict: bool,
    /// How much of each game is kept.
    pub detail: Detail,
    /// Whether the text runs to the end of its file.
    pub extent: Extent,
}

/// How much of a game is kept. All of it is checked either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Everything.
    #[default]
    Plies,
    /// Everything but the moves and their comments, for checking in bulk.
    Verdict,
}

/// Whether a text runs to the end of its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// It does.
    #[default]
    Whole,
    /// It is cut off anywhere. The reader stops before a game that the rest of the file could change; go on from its
    /// [`bookmark`](Reader::bookmark) with more text.
    Part,
}

/// A place between games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The bytes of text before it.
    pub offset: usize,
    /// Its line.
    pub line: u32,
}

/// The games of a text. A game with a fault is an item like any other, and the next one is still read.
///
/// Whoever owns the text can read it a game at a time, keeping only a [`Bookmark`] in between:
///
/// ```
/// use arbiter_rules::pgn::{Options, Reader};
///
/// let text = "1. e4 e5 1-0\n1. d4 0-1\n";
/// let mut reader = Reader::new(text, Options::default());
/// reader.next();
/// let second = Reader::resume(text, reader.bookmark(), Options::default()).next().unwrap();
/// assert_eq!((second.start.line, second.ply_count), (2, 1));
/// ```
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    text: &'a str,
    bookmark: Bookmark,
    options: Options,
}

impl<'a> Reader<'a> {
    /// Reads `text` from its start.
    pub fn new(text: &'a str, options: Options) -> Self {
        Self::resume(text, Bookmark { offset: 0, line: 1 }, options)
    }

    /// Reads `text` from `bookmark` on.
    pub fn resume(text: &'a str, bookmark: Bookmark, options: Options) -> Self {
        // The start of a line cannot be told from a whole one with a fault in it. A long line has shown what it is.
        let tail = text.len().saturating_sub(1024);
        let whole_lines = || memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[tail..]).map(|end| &text[..tail + end]);
        let text = (options.extent == Extent::Part).then(whole_lines).flatten().unwrap_or(text);
        Self { text, bookmark: Bookmark { offset: text.floor_char_boundary(bookmark.offset), ..bookmark }, options }
    }

    /// Where the next game starts.
    pub fn bookmark(&self) -> Bookmark {
        self.bookmark
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let mut lexer = Lexer::new(self.text, self.bookmark.offset);
        lexer.skip_space();
        if lexer.rest().is_empty() {
            return None;
        }
        let mut reader = GameReader::new(lexer, self.options, self.bookmark);
        let record = reader.read_game();
        reader.lexer.skip_space();
        // The first game has as much text after it as it can ever get.
        let in_doubt = reader.lexer.ran_out_of_braces && self.bookmark.offset > 0;
        if self.options.extent == Extent::Part && (reader.lexer.rest().is_empty() || in_doubt) {
            return None;
        }
        reader.line_counter.seek(self.text, reader.lexer.at);
        self.bookmark = reader.line_counter;
        Some(record)
    }
}

/// What stands above the moves.
#[derive(Default)]
struct Header<'a> {
    tags: Vec<Tag<'a>>,
    /// It holds the comments.
    line: Line<'a>,
    variant: Option<Variant>,
    /// The index of the FEN tag, and the lexer as it stood there.
    fen: Option<(usize, Lexer<'a>)>,
    result: Option<Outcome>,
    /// The first fault. The other tags are still read, to say which game it is.
    fault: Option<Box<Fault>>,
    unplayable: bool,
}

impl<'a> GameReader<'a> {
    fn read_game(&mut self) -> Record<'a> {
        self.place(0);
        let start = self.line_counter;
        let mut header = Header::default();
        self.read_header(&mut header);
        let variant = header.variant.unwrap_or(self.options.variant);
        let mut game = self.set_up(&mut header, variant);
        game.expect_moves();
        let Header { tags, line, result: tagged, fault, unplayable, .. } = header;

        let first = *game.position();
        let mut branch = Branch::new(game);
        branch.line = line;
        let above_moves = fault.is_some();
        let read = fault.map_or_else(|| self.read_line(&mut branch), Err);
        let (marked, mut fault) = match read {
            Ok(marked) => (marked, self.check_marker(&branch, marked).err()),
            Err(fault) => (self.skip_game(if above_moves { 0 } else { branch.ply + 1 }), Some(fault)),
        };
        let result = marked.filter(|&marked| marked != Outcome::Ongoing).or(tagged).unwrap_or(Outcome::Ongoing);
        if fault.is_none() {
            self.check_result(&branch, result, marked.zip(tagged));
        }
        if marked.is_some() {
            self.read_tail(&mut branch, &mut fault);
        }
        Record {
            start,
            score: Score { tags, start: first, main_line: branch.line, result },
            game: (!unplayable).then_some(branch.game),
            ply_count: branch.ply,
            repairs: std::mem::take(&mut self.repairs),
            remarks: std::mem::take(&mut self.remarks),
            fault: fault.map(|fault| *fault),
        }
    }

    /// Reads titles, tags and comments, up to the moves.
    fn read_header(&mut self, header: &mut Header<'a>) {
        let opening = self.lexer;
        loop {
            let tag = if self.lexer.first_byte() == b'[' { self.lexer.tag() } else { None };
            let read = match tag.unwrap_or_else(|| self.lexer.advance()) {
                Token::Tag(tag) if self.is_next_games(tag, &header.tags) => break,
                Token::Tag(tag) => self.read_tag(header, tag),
                Token::BrokenTag => {
                    let message = Message::PgnBrokenTag { text: quoted(self.lexer.token()) };
                    Err(self.fault(AtPly::ABOVE_MOVES, Error::new(Cause::InvalidTag, message)))
                }
                Token::Comment(text) => {
                    self.count_note(AtPly::ABOVE_MOVES, text.len()).map(|()| self.keep_comment(&mut header.line, text))
                }
                Token::End if header.tags.is_empty() => {
                    let message = Message::PgnNotAGame { text: quoted(opening.rest().trim()) };
                    if header.fault.as_ref().is_none_or(|fault| fault.error.cause == Cause::PgnNeedsRepair) {
                        header.fault = Some(self.with_lexer(opening, |reader| {
                            reader.fault(AtPly::ABOVE_MOVES, Error::new(Cause::NotAGame, message))
                        }));
                    }
                    self.repairs.clear();
                    header.unplayable = true;
                    break;
                }
                Token::End | Token::UnclosedComment => break,
                first if self.lookahead().at_title(first, !header.tags.is_empty()) => {
                    self.skip_prose(AtPly::ABOVE_MOVES)
                }
                _ => break,
            };
            if let Err(fault) = read {
                header.fault.get_or_insert(fault);
            }
        }
        self.lexer.unread();
    }

    /// Whether `tag` opens another game, after one that has `tags` and nothing else.
    #[inline]
    fn is_next_games(&self, tag: RawTag, tags: &[Tag]) -> bool {
        tags.first().is_some_and(|first| first.name == tag.name) && (tags.len() > 1 || self.lexer.starts_paragraph())
    }

    #[inline]
    fn read_tag(&mut self, header: &mut Header<'a>, raw: RawTag<'a>) -> ReadResult {
        let at = AtPly::ABOVE_MOVES;
        self.count_note(at, raw.name.len() + raw.value.len())?;
        if header.tags.is_empty() {
            header.tags.reserve(24);
        }
        let index = header.tags.len();
        header.tags.push(raw.into());
        let tag = &header.tags[index];
        header.result = header.result.or_else(|| tag.result());
        let conflict = || Error::new(Cause::ConflictingTags, Message::PgnTagsDiffer { name: tag.name.into() });
        let mut settings = tag.variant().and_then(|named| match named {
            Some(named) if *header.variant.get_or_insert(named) != named => Err(conflict()),
            _ => Ok(()),
        });
        if let Some(fen) = tag.fen()
            && header.tags[header.fen.get_or_insert((index, self.lexer)).0].fen() != Some(fen)
        {
            settings = Err(conflict());
        }
        if let Err(error) = settings {
            header.unplayable = true;
            return Err(self.fault(at, error));
        }
        if raw.spelling == Spelling::Loose {
            self.forgive(at, Forgiven::TagSpelling, |_| {
                (
                    Message::PgnTagSpelling { name: quoted(raw.name) }.into(),
                    Message::PgnReadAs { text: quoted(raw.value) },
                )
            })?;
        }
        Ok(())
    }

    /// The game at its start, or a stand-in if the header turns out to be unplayable.
    fn set_up(&mut self, header: &mut Header<'a>, variant: Variant) -> Game {
        let usual = || Game::new(Position::start(variant), DrawPolicy::Fide);
        let Some((index, lexer)) = header.fen.filter(|_| !header.unplayable) else { return usual() };
        let at = AtPly::ABOVE_MOVES;
        let reading = Position::read_fen(&header.tags[index].value, variant)
            .and_then(|reading| if self.options.strict { reading.strict().map(|_| reading) } else { Ok(reading) });
        let game = self.with_lexer(lexer, |reader| {
            let reading = reading.map_err(|error| reader.fault(at, error))?;
            reader.forgive_notation(at, reading.repairs, || reading.value.to_string())?;
            Ok(Game::from_reading(&reading, DrawPolicy::Fide))
        });
        game.unwrap_or_else(|fault| {
            header.fault.get_or_insert(fault);
            header.unplayable = true;
            usual()
        })
    }

    /// Does `work` as if the last token were that of `lexer`.
    fn with_lexer<T>(&mut self, lexer: Lexer<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let here = std::mem::replace(&mut self.lexer, lexer);
        let done = work(self);
        self.lexer = here;
        done
    }

    /// Passes over the prose that the last token begins.
    fn skip_prose(&mut self, at: AtPly) -> ReadResult {
        self.lexer.at = self.lookahead().end_of_prose();
        self.forgive_stray_text(at)
    }

    /// Judges how the moves end. The result, if there is one, is the last token.
    fn check_marker(&mut self, branch: &Branch, marked: Option<Outcome>) -> ReadResult {
        match marked.map(marker) {
            Some(standard) if standard == self.lexer.token() => Ok(()),
            Some(standard) => self.forgive(branch.next_ply(), Forgiven::ResultSpelling, |typed| {
                (
                    Message::PgnResultSpelling { result: quoted(typed) }.into(),
                    Message::PgnReadAs { text: standard.into() },
                )
            }),
            None => {
                let last_line = Lexer::new(self.lexer.text, self.lexer.start - self.lexer.gap().len());
                let explain = |_: &str| (Message::PgnMissingResult.into(), Message::PgnGameEndsHere);
                self.with_lexer(last_line, |reader| reader.forgive(branch.next_ply(), Forgiven::MissingResult, explain))
            }
        }
    }

    fn check_result(&mut self, branch: &Branch, result: Outcome, marked_and_tagged: Option<(Outcome, Outcome)>) {
        let mut remark = |kind, message| {
            let end = Lexer::new(self.lexer.text, self.lexer.text[..self.lexer.at].trim_end().len());
            let place = self.with_lexer(end, |reader| reader.place(branch.ply));
            self.remarks.push(Notice { kind, place, message });
        };
        if let Some((marked, tagged)) = marked_and_tagged.filter(|(marked, tagged)| marked != tagged) {
            let message =
                Message::PgnResultContradictsTag { tagged: marker(tagged).into(), marked: marker(marked).into() }
                    .into();
            remark(Oddity::ResultContradictsTag, message);
        }
        if result != Outcome::Ongoing
            && let Some(ending) = branch.game.ending().filter(|ending| ending.outcome() != result)
        {
            let message =
                Text::from(Message::PgnResultContradictsBoard { result: marker(result).into() }).then(ending.summary());
            remark(Oddity::ResultContradictsBoard, message);
        }
    }

    /// Reads what follows the result and is no part of the next game: `1-0 {on time}`, `1-0 White resigned`.
    fn read_tail(&mut self, branch: &mut Branch<'a>, fault: &mut Option<Box<Fault>>) {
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
                Some(_) if same_line && !self.lookahead().at_game() && !self.lookahead().at_move() => {
                    self.skip_prose(branch.next_ply())
                }
                _ => return,
            };
            *fault = fault.take().or(read.err());
        }
    }
}
