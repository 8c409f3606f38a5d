//! Reads one game after another.

use super::{
    AnyRecord, Fault, Record, Score,
    branch::Branch,
    game_reader::{AtPly, GameReader},
    header::Header,
    lexer::Lexer,
    readable::Readable,
    variant_tag::{castles_from_queens_square, variant_name},
};
use crate::{
    AnyRules, Cause, Error, Game, Language, RuleSet, Variant,
    rule_set::Rules,
    text::{Message, quoted},
};

/// How to read. The type of `variant` says which games are read: orthodox chess alone, or with [`AnyRules`] all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options<R = Variant> {
    /// The variant of a game whose tags name none.
    pub variant: R,
    /// Where that is standard chess, a game whose FEN can only be Chess960 is read as that.
    pub detect_chess960: bool,
    /// Null moves are read in the main line too, and not only in variations.
    pub allow_null_moves: bool,
    /// The piece letters of the moves.
    pub language: Language,
    /// Whatever would need a repair is the game's fault.
    pub strict: bool,
    /// How much of each game is kept.
    pub detail: Detail,
    /// Whether the text runs to the end of its file.
    pub extent: Extent,
}

impl Default for Options {
    fn default() -> Self {
        let (variant, language, detail, extent) = Default::default();
        Self { variant, detect_chess960: true, allow_null_moves: false, language, strict: false, detail, extent }
    }
}

impl<R> Options<R> {
    /// The same options with another `variant`, which may be of another type.
    ///
    /// ```
    /// use arbiter_rules::{AnyRules, pgn::{AnyRecord, Options, Reader}};
    ///
    /// let mut games = Reader::new("1. e4 e5 *", Options::default().with_variant(AnyRules::default()));
    /// assert!(matches!(games.next(), Some(AnyRecord::Orthodox(record)) if record.ply_count == 2));
    /// ```
    pub fn with_variant<S>(self, variant: S) -> Options<S> {
        let Self { detect_chess960, allow_null_moves, language, strict, detail, extent, .. } = self;
        Options { variant, detect_chess960, allow_null_moves, language, strict, detail, extent }
    }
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
pub struct Reader<'a, R = Variant> {
    text: &'a str,
    bookmark: Bookmark,
    options: Options<R>,
}

impl<'a, R: RuleSet> Reader<'a, R> {
    /// Reads `text` from its start.
    pub fn new(text: &'a str, options: Options<R>) -> Self {
        Self::resume(text, Bookmark { offset: 0, line: 1 }, options)
    }

    /// Reads `text` from `bookmark` on.
    pub fn resume(text: &'a str, bookmark: Bookmark, options: Options<R>) -> Self {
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

    /// Reads the next game's header, and has `read_rest` read the rest of it.
    #[inline]
    fn read_next<T>(&mut self, read_rest: impl FnOnce(&mut GameReader<'a>, Header<'a>) -> T) -> Option<T> {
        let mut lexer = Lexer::new(self.text, self.bookmark.offset);
        lexer.skip_space();
        if lexer.rest().is_empty() {
            return None;
        }
        let mut reader = GameReader::new(lexer, self.options.with_variant(self.options.variant.into()), self.bookmark);
        let mut header = Header::default();
        reader.read_header(&mut header);
        let record = read_rest(&mut reader, header);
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

impl<'a> Iterator for Reader<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        self.read_next(|reader, mut header| {
            let rules = header.rules(reader.options.variant);
            let variant = rules.orthodox().unwrap_or_else(|| {
                let name = variant_name(rules).into();
                let error = Error::new(Cause::UnsupportedVariant, Message::PgnNotOrthodox { name });
                let at_tag = header.variant.map_or(reader.lexer, |(_, lexer)| lexer);
                header.give_up(reader.with_lexer(at_tag, |reader| reader.fault(AtPly::ABOVE_MOVES, error)));
                Variant::Standard
            });
            let game = reader.set_up_orthodox(&mut header, variant);
            reader.read_game(header, game)
        })
    }
}

impl<'a> Iterator for Reader<'a, AnyRules> {
    type Item = AnyRecord<'a>;

    fn next(&mut self) -> Option<AnyRecord<'a>> {
        self.read_next(|reader, mut header| {
            let rules = header.rules(reader.options.variant);
            if let Some(variant) = rules.orthodox() {
                let game = reader.set_up_orthodox(&mut header, variant);
                AnyRecord::Orthodox(reader.read_game(header, game))
            } else {
                let game = reader.set_up(&mut header, rules);
                AnyRecord::Other(reader.read_game(header, game))
            }
        })
    }
}

impl<'a> GameReader<'a> {
    /// Reads all that follows the `header`, which has set up `game`.
    fn read_game<R: Readable>(&mut self, header: Header<'a>, game: Game<R>) -> Record<'a, R> {
        let mut branch = Branch::new(game, 0, 0);
        let first = *branch.game.position();
        branch.game.expect_moves();
        branch.line = header.line;
        let above_moves = header.fault.is_some();
        let (marked, mut fault) = match header.fault.map_or_else(|| self.read_line(&mut branch), Err) {
            Ok(marked) => (marked, self.check_marker(&branch, marked).err()),
            Err(fault) => (self.skip_game(if above_moves { 0 } else { branch.ply + 1 }), Some(fault)),
        };
        if fault.is_none() {
            self.check_result(&branch, marked);
        }
        if marked.is_some() {
            self.read_tail(&mut branch, &mut fault);
        }
        let fault = fault.map(|fault| {
            let Fault { mut error, place, position } = *fault;
            if error.cause == Cause::CastlingRightLost
                && let Some(tag) =
                    header.tags.iter().find(|tag| tag.is("Variant") && castles_from_queens_square(&tag.value))
                && first.board().king(branch.game.position().turn()).is_some_and(|king| king.file() == 3)
            {
                error = Error::new(Cause::UnsupportedVariant, Message::PgnWildCastling { name: quoted(&tag.value) });
            }
            Fault { error, place, position: position.and_then(R::restore) }
        });
        let (result, main_line) = (self.result(marked), branch.take_line());
        let (result, irregular_result) = (result.outcome(), result.irregular());
        Record {
            start: self.start,
            score: Score { tags: header.tags, start: first, main_line, result, irregular_result },
            game: (!header.is_unplayable).then_some(branch.game),
            ply_count: branch.ply,
            repairs: std::mem::take(&mut self.repairs),
            remarks: std::mem::take(&mut self.remarks),
            fault,
        }
    }
}
