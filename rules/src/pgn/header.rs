//! Reads what stands above the moves: titles, tags and comments, and the position that the tags set up.

use super::{
    Forgiven, Line, Tag,
    game_reader::{AtPly, GameReader, ReadResult, ReaderFault},
    lexer::{Lexer, Token},
    tags::{RawTag, Spelling, repeated},
    variant_tag::{check_site, overrules},
};
use crate::{
    AnyRules, Bitboard, Cause, Color, DrawPolicy, Error, FenReport, Game, Position, Reading, RuleSet, Variant,
    text::{Message, quoted},
};

#[derive(Default)]
pub(super) struct Header<'a> {
    pub tags: Vec<Tag<'a>>,
    /// It holds the comments.
    pub line: Line<'a>,
    /// The first fault. The other tags are still read, to say which game it is.
    pub fault: Option<ReaderFault>,
    /// Whether the tags give no position that can be played.
    pub is_unplayable: bool,
    /// What the `Variant` tag names, and the lexer as it stood there.
    pub variant: Option<(AnyRules, Lexer<'a>)>,
    /// The index of the FEN tag, and the lexer as it stood there.
    fen: Option<(usize, Lexer<'a>)>,
    names: NameFilter,
}

/// Tells at little cost that no two tags have one name, which is nearly always so.
#[derive(Default)]
struct NameFilter {
    seen: [u64; 16],
    may_repeat: bool,
}

impl NameFilter {
    #[inline]
    fn add(&mut self, name: &[u8]) {
        let &[first, .., last] = name else { return self.may_repeat = true };
        let letters = u32::from_le_bytes([first, name[name.len() / 2], last, 0]) | 0x20_20_20;
        let hash = (letters | (name.len() as u32) << 24).wrapping_mul(0x9e37_79b1) >> 22;
        let (word, bit) = (&mut self.seen[hash as usize / 64], 1 << (hash % 64));
        self.may_repeat |= *word & bit != 0;
        *word |= bit;
    }
}

impl Header<'_> {
    /// Notes a fault after which the game has no position.
    pub fn give_up(&mut self, fault: ReaderFault) {
        self.fault.get_or_insert(fault);
        self.is_unplayable = true;
    }

    /// The game that is played, if the caller `asked` for this one.
    pub fn rules(&self, asked: AnyRules) -> AnyRules {
        self.variant.map(|(tagged, _)| tagged).filter(|&tagged| !overrules(asked, tagged)).unwrap_or(asked)
    }
}

impl<'a> GameReader<'a> {
    /// Reads up to the moves.
    pub fn read_header(&mut self, header: &mut Header<'a>) {
        let opening = self.lexer;
        loop {
            let tag = match self.lexer.plain_tag() {
                Some(tag) => tag,
                None => match self.lexer.advance() {
                    Token::Tag(tag) => tag,
                    other if self.read_among_tags(header, other, opening) => continue,
                    _ => break,
                },
            };
            if self.is_next_games(tag, &header.tags) {
                break;
            }
            if let Err(fault) = self.read_tag(header, tag) {
                header.fault.get_or_insert(fault);
            }
        }

        self.lexer.unread();
        self.moves_start = self.lexer.at;
        if let Some((rules, lexer)) = header.variant.filter(|(rules, _)| !matches!(rules, AnyRules::Orthodox(_)))
            && let Err(error) = check_site(rules, &header.tags)
        {
            header.give_up(self.with_lexer(lexer, |reader| reader.fault(AtPly::ABOVE_MOVES, error)));
        }
        if header.names.may_repeat && header.fault.is_none() {
            header.fault = self.note_repeated_tag(&header.tags).err();
        }
    }

    /// Reads a `token` that is no tag, if it stands above the moves. The game's first token was that of `opening`.
    #[inline(never)]
    fn read_among_tags(&mut self, header: &mut Header<'a>, token: Token<'a>, opening: Lexer<'a>) -> bool {
        let at = AtPly::ABOVE_MOVES;
        let read = match token {
            Token::BrokenTag => {
                let message = Message::PgnBrokenTag { text: quoted(self.lexer.token()) };
                Err(self.fault(at, Error::new(Cause::InvalidTag, message)))
            }
            Token::Comment(text) => self.count_note(at, text.len()).map(|()| self.keep_comment(&mut header.line, text)),
            Token::SpareBracket | Token::Close if !header.tags.is_empty() => self.forgive_spare_bracket(at),
            Token::End if header.tags.is_empty() => {
                let error = Error::new(Cause::NotAGame, Message::PgnNotAGame { text: quoted(opening.rest().trim()) });
                header.fault.take_if(|fault| fault.error.cause == Cause::PgnNeedsRepair);
                header.give_up(self.with_lexer(opening, |reader| reader.fault(at, error)));
                self.repairs.clear();
                return false;
            }
            Token::End | Token::UnclosedComment => return false,
            first if self.lookahead().at_title(first, !header.tags.is_empty()) => self.skip_prose(at),
            _ => return false,
        };
        if let Err(fault) = read {
            header.fault.get_or_insert(fault);
        }
        true
    }

    /// Whether `tag` opens another game, after one that has `tags` and nothing else. It does if it is that game's first
    /// tag again, and an empty line or the second tag shows that it is not just repeated.
    #[inline]
    fn is_next_games(&self, tag: RawTag, tags: &[Tag]) -> bool {
        let second_follows = |second: &Tag| matches!(self.lexer.peek(), Token::Tag(next) if next.name == second.name);
        tags.first().is_some_and(|first| first.name == tag.name)
            && (self.lexer.starts_paragraph() || tags.get(1).is_some_and(second_follows))
    }

    #[inline(always)]
    fn read_tag(&mut self, header: &mut Header<'a>, raw: RawTag<'a>) -> ReadResult {
        let at = AtPly::ABOVE_MOVES;
        self.count_note(at, raw.name.len() + raw.value.len())?;
        if header.tags.is_empty() {
            header.tags.reserve(24);
        }
        header.names.add(raw.name.as_bytes());
        header.tags.push(raw.into());
        if matches!((raw.name.as_bytes()[0] | 0x20, raw.name.len()), (b'f', 3) | (b'r', 6) | (b'v', 7))
            && let Err(error) = self.read_setting(header)
        {
            header.is_unplayable = true;
            return Err(self.fault(at, error));
        }
        if raw.spelling == Spelling::Loose {
            self.forgive(at, Forgiven::TagSpelling, |_| {
                let remedy = Message::PgnReadAs { text: quoted(raw.value) };
                (Message::PgnTagSpelling { name: quoted(raw.name) }.into(), remedy)
            })?;
        }
        Ok(())
    }

    /// Takes note of the last tag, if it is `FEN`, `Result` or `Variant`.
    fn read_setting(&mut self, header: &mut Header<'a>) -> Result<(), Error> {
        let index = header.tags.len() - 1;
        let tag = &header.tags[index];
        self.tagged_result = self.tagged_result.or_else(|| tag.given_result());
        let agrees = match (tag.variant()?, tag.fen()) {
            (Some(named), _) => header.variant.get_or_insert((named, self.lexer)).0 == named,
            (_, Some(fen)) => header.tags[header.fen.get_or_insert((index, self.lexer)).0].fen() == Some(fen),
            _ => true,
        };
        agrees.ok_or_else(|| Error::new(Cause::ConflictingTags, Message::PgnTagsDiffer { name: tag.name.into() }))
    }

    #[cold]
    fn note_repeated_tag(&mut self, tags: &[Tag]) -> ReadResult {
        let Some(name) = repeated(tags).first().map(|&index| tags[index].name) else { return Ok(()) };
        let offset = self.lexer.text.substr_range(name).map_or(self.lexer.start, |range| range.start);
        self.with_lexer(Lexer::new(self.lexer.text, offset), |reader| {
            reader.forgive(AtPly::ABOVE_MOVES, Forgiven::RepeatedTag, |_| {
                (Message::PgnRepeatedTag { name: quoted(name) }.into(), Message::PgnFirstTagCounts)
            })
        })
    }

    /// The game at its start, or a stand-in if the header turns out to be unplayable.
    #[inline]
    pub fn set_up<R: RuleSet>(&mut self, header: &mut Header<'a>, rules: R) -> Game<R> {
        self.set_up_by(header, rules, |_, fen| Ok(Position::read_fen(fen, rules)))
    }

    /// As [`set_up`](Self::set_up), for orthodox chess. If nobody has named the variant, the FEN may.
    #[inline]
    pub fn set_up_orthodox(&mut self, header: &mut Header<'a>, variant: Variant) -> Game {
        if variant != Variant::Standard || header.variant.is_some() || !self.options.detect_chess960 {
            return self.set_up(header, variant);
        }
        self.set_up_by(header, variant, |reader, fen| match FenReport::presuming(fen, variant).into_reading() {
            Err(error)
                if error.cause == Cause::Chess960Castling
                    && let Some(reading) = plainly_chess960(fen) =>
            {
                let explain = |_: &str| (Message::PgnMissingVariant.into(), Message::PgnReadAsChess960);
                reader.forgive(AtPly::ABOVE_MOVES, Forgiven::MissingVariant, explain).map(|()| Ok(reading))
            }
            reading => Ok(reading),
        })
    }

    #[inline]
    fn set_up_by<R: RuleSet>(
        &mut self,
        header: &mut Header<'a>,
        rules: R,
        read_fen: impl FnOnce(&mut Self, &str) -> ReadResult<Result<Reading<Position<R>>, Error>>,
    ) -> Game<R> {
        if let Some((index, lexer)) = header.fen.filter(|_| !header.is_unplayable) {
            let game = self.with_lexer(lexer, |reader| {
                let reading = read_fen(reader, &header.tags[index].value)?;
                reader.accept_fen(reading)
            });
            match game {
                Ok(game) => return game,
                Err(fault) => header.give_up(fault),
            }
        }
        Game::new(Position::start(rules), DrawPolicy::Fide)
    }

    fn accept_fen<R: RuleSet>(&mut self, reading: Result<Reading<Position<R>>, Error>) -> ReadResult<Game<R>> {
        let at = AtPly::ABOVE_MOVES;
        let reading = reading
            .and_then(|reading| if self.options.strict { reading.strict().map(|_| reading) } else { Ok(reading) })
            .map_err(|error| self.fault(at, error))?;
        self.forgive_notation(at, reading.repairs, || reading.value.to_string())?;
        Ok(Game::from_reading(&reading, DrawPolicy::Fide))
    }
}

/// Reads a FEN whose castling rights fit only Chess960, unless a board editor may just have left them on. None would
/// name the rooks by their files, and no ordinary game has all four rooks beside mirrored kings that have left the
/// e-file, or a full back rank in another order.
fn plainly_chess960(fen: &str) -> Option<Reading<Position>> {
    let reading = Position::read_fen(fen, Variant::Chess960).ok()?;
    let (board, rooks) = (reading.value.board(), reading.value.castling_rooks());
    let names_files = fen.split_whitespace().nth(2).is_some_and(|rights| rights.contains(|c| !"KQkq-".contains(c)));
    let kings_moved = rooks.into_iter().count() == 4 && board.king(Color::White).is_some_and(|king| king.file() != 4);
    let is_shuffled = Color::ALL.into_iter().any(|side| (Bitboard::rank(side.rank(0)) & !board.side(side)).is_empty());
    (names_files || kings_moved || is_shuffled).then_some(reading)
}
