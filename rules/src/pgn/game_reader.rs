//! A game while it is being read: the place in the text, what has been used of the limits, and the notices so far.

use super::{
    Bookmark, Fault, Forgiven, GameResult, MAX_NOTE_BYTES, Notice, Oddity, Options, Place, comment,
    lexer::{Lexer, Token},
    lookahead::Lookahead,
    tags::Spelling,
};
use crate::{
    AnyRules, Cause, Error, MAX_PLIES, Position, Repair, Repairs, RuleSet, Text,
    text::{Message, quoted},
};

/// Reading stops at the first fault.
pub(super) type ReadResult<T = ()> = Result<T, ReaderFault>;

/// One type serves for the faults of every game.
pub(super) type ReaderFault = Box<Fault<AnyRules>>;

pub(super) struct GameReader<'a> {
    pub lexer: Lexer<'a>,
    pub options: Options<AnyRules>,
    /// Where the game starts.
    pub start: Bookmark,
    /// The last place whose line was asked for.
    pub line_counter: Bookmark,
    /// What the `Result` tag says.
    pub tagged_result: Option<GameResult>,
    /// Where in the text the tags end and the moves start.
    pub moves_start: usize,
    pub numbering: Numbering,
    /// The plies so far, variations included.
    pub plies: usize,
    note_bytes: usize,
    pub repairs: Vec<Notice<Forgiven>>,
    /// The kinds among `repairs`, which may be long.
    forgiven: Vec<Forgiven>,
    pub remarks: Vec<Notice<Oddity>>,
}

/// How a line numbers its moves, where that is not as its position does.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    /// The last wrong number less the right one, wrapping.
    pub shift: u32,
    /// Whether the last number was 0, so that a 1 is the next move and not the next game.
    pub is_at_zero: bool,
}

/// The ply that a fault or a notice is about, and the position in which it is played.
#[derive(Clone, Copy)]
pub(super) struct AtPly<'p> {
    pub ply: u32,
    pub position: Option<&'p dyn AnyPosition>,
}

/// A position of any game. It is copied only once there is a fault.
pub(super) trait AnyPosition {
    fn to_any(&self) -> Position<AnyRules>;
}

impl<R: RuleSet> AnyPosition for Position<R> {
    fn to_any(&self) -> Position<AnyRules> {
        self.into_any()
    }
}

impl AtPly<'_> {
    pub const ABOVE_MOVES: Self = Self { ply: 0, position: None };
}

impl<'a> GameReader<'a> {
    pub fn new(lexer: Lexer<'a>, options: Options<AnyRules>, mut line_counter: Bookmark) -> Self {
        line_counter.seek(lexer.text, lexer.start);
        let (tagged_result, moves_start, numbering, repairs, forgiven, remarks) = Default::default();
        Self {
            lexer,
            options,
            start: line_counter,
            line_counter,
            tagged_result,
            moves_start,
            numbering,
            plies: 0,
            note_bytes: 0,
            repairs,
            forgiven,
            remarks,
        }
    }

    /// Looks ahead from the start of the last token.
    pub fn lookahead(&self) -> Lookahead<'a> {
        let mut lexer = self.lexer;
        lexer.unread();
        Lookahead { lexer, language: self.options.language }
    }

    /// The next token that is not a comment.
    pub fn after_comments(&self) -> Token<'a> {
        let mut ahead = self.lexer;
        ahead.pass_comments()
    }

    /// Does `work` as if the last token were that of `lexer`.
    pub fn with_lexer<T>(&mut self, lexer: Lexer<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let here = std::mem::replace(&mut self.lexer, lexer);
        let done = work(self);
        self.lexer = here;
        done
    }

    /// The place of the last token.
    pub fn place(&mut self, ply: u32) -> Place {
        Place { line: self.line_counter.seek(self.lexer.text, self.lexer.start), ply }
    }

    #[cold]
    pub fn fault(&mut self, at: AtPly, error: Error) -> ReaderFault {
        Box::new(Fault { error, place: self.place(at.ply), position: at.position.map(AnyPosition::to_any) })
    }

    pub fn has_forgiven(&self, kind: Forgiven) -> bool {
        self.forgiven.contains(&kind)
    }

    /// Notes a repair, or refuses it if reading is strict. Given the last token, `explain` says what is not standard
    /// and what was done about it.
    #[cold]
    pub fn forgive(&mut self, at: AtPly, kind: Forgiven, explain: impl FnOnce(&str) -> (Text, Message)) -> ReadResult {
        if self.has_forgiven(kind) {
            return Ok(());
        }
        self.forgiven.push(kind);
        let (fault, remedy) = explain(self.lexer.token());
        if self.options.strict {
            return Err(self.fault(at, Error::new(Cause::PgnNeedsRepair, Message::NotRepaired { fault })));
        }
        let message = match kind {
            Forgiven::Notation(Repair::EnPassantMark) => Message::PgnEnPassantRepaired { remedy: remedy.into() },
            _ => Message::PgnRepaired { fault, remedy: remedy.into() },
        };
        let place = self.place(at.ply);
        self.repairs.push(Notice { kind, place, message: message.into() });
        Ok(())
    }

    /// Notes the repairs of a move or a FEN, which was read as `read_as`.
    #[cold]
    pub fn forgive_notation(&mut self, at: AtPly, repairs: Repairs, read_as: impl Fn() -> String) -> ReadResult {
        repairs.iter().try_for_each(|repair| {
            self.forgive(at, Forgiven::Notation(repair), |_| (repair.fault(), Message::PgnReadAs { text: read_as() }))
        })
    }

    /// Notes that the last token was passed over.
    pub fn forgive_stray_text(&mut self, at: AtPly) -> ReadResult {
        self.forgive(at, Forgiven::StrayText, |text| {
            (Message::PgnStrayText { text: quoted(text.trim()) }.into(), Message::PgnPassedOver)
        })
    }

    /// Passes over the prose that the last token begins.
    pub fn skip_prose(&mut self, at: AtPly) -> ReadResult {
        self.lexer.at = self.lookahead().end_of_prose();
        self.forgive_stray_text(at)
    }

    /// Notes that the last token, which closes nothing, was passed over.
    pub fn forgive_spare_bracket(&mut self, at: AtPly) -> ReadResult {
        self.forgive(at, Forgiven::SpareBracket, |bracket| {
            (Message::PgnSpareBracket { bracket: bracket.into() }.into(), Message::PgnPassedOver)
        })
    }

    /// Notes a clock in the comment `text` that is not standard, or that cannot be read.
    #[inline(never)]
    pub fn check_clock(&mut self, at: AtPly, text: &str) -> ReadResult {
        let Some((_, time, _)) = comment::clock(text) else { return Ok(()) };
        match comment::time(time) {
            Some((_, Spelling::Plain)) => {}
            Some((clock_ms, _)) => {
                return self.forgive(at, Forgiven::ClockSpelling, |_| {
                    let text = comment::clock_command(clock_ms);
                    (Message::PgnClockSpelling { clock: quoted(time) }.into(), Message::PgnReadAs { text })
                });
            }
            None if self.remarks.iter().any(|remark| remark.kind == Oddity::UnreadableClock) => {}
            None => {
                let message = Message::PgnUnreadableClock { clock: quoted(time) }.into();
                let place = self.place(at.ply);
                self.remarks.push(Notice { kind: Oddity::UnreadableClock, place, message });
            }
        }
        Ok(())
    }

    /// Counts a tag, comment or NAG of so many bytes against the limit.
    #[inline(always)]
    pub fn count_note(&mut self, at: AtPly, bytes: usize) -> ReadResult {
        self.note_bytes += bytes + 32;
        if self.note_bytes <= MAX_NOTE_BYTES { Ok(()) } else { Err(self.too_large(at)) }
    }

    #[cold]
    pub fn too_long(&mut self, at: AtPly) -> ReaderFault {
        let message = Message::PgnTooManyPlies { most: MAX_PLIES };
        self.fault(at, Error::new(Cause::TooManyPlies, message))
    }

    #[cold]
    fn too_large(&mut self, at: AtPly) -> ReaderFault {
        let message = Message::PgnTooManyNotes { mebibytes: MAX_NOTE_BYTES >> 20 };
        self.fault(at, Error::new(Cause::GameTooLarge, message))
    }
}
