//! A game while it is being read: the place in the text, what has been used of the limits, and the notices so far.

use super::{
    Bookmark, Fault, Forgiven, MAX_NOTE_BYTES, Notice, Oddity, Options, Place, comment, lexer::Lexer, prose::Lookout,
    tags::Spelling,
};
use crate::{Cause, Error, MAX_PLIES, Position, Repairs, words::quoted};

/// Reading stops at the first fault.
pub(super) type Read<T = ()> = Result<T, Box<Fault>>;

pub(super) struct Draft<'a> {
    pub lexer: Lexer<'a>,
    pub options: Options,
    /// The last place whose line was asked for.
    pub counted: Bookmark,
    /// The plies so far, variations included.
    pub plies: usize,
    note_bytes: usize,
    pub repairs: Vec<Notice<Forgiven>>,
    /// The kinds among `repairs`, which may be long.
    forgiven: Vec<Forgiven>,
    pub remarks: Vec<Notice<Oddity>>,
}

/// Where in the game the reader is.
#[derive(Clone, Copy)]
pub(super) struct Spot<'p> {
    pub ply: u32,
    pub position: Option<&'p Position>,
}

impl Spot<'_> {
    pub const ABOVE_MOVES: Self = Self { ply: 0, position: None };
}

impl<'a> Draft<'a> {
    pub fn new(lexer: Lexer<'a>, options: Options, counted: Bookmark) -> Self {
        let (repairs, forgiven, remarks) = Default::default();
        Self { lexer, options, counted, plies: 0, note_bytes: 0, repairs, forgiven, remarks }
    }

    /// Looks ahead from the start of the last token.
    pub fn lookout(&self) -> Lookout<'a> {
        let mut lexer = self.lexer;
        lexer.unread();
        Lookout { lexer, language: self.options.language }
    }

    /// The place of the last token.
    pub fn place(&mut self, ply: u32) -> Place {
        Place { line: self.counted.seek(self.lexer.text, self.lexer.start), ply }
    }

    #[cold]
    pub fn fault(&mut self, spot: Spot, error: Error) -> Box<Fault> {
        Box::new(Fault { error, place: self.place(spot.ply), position: spot.position.copied() })
    }

    /// Notes that `what` is not standard and that `so` was done about it, or refuses it if reading is strict.
    #[cold]
    pub fn forgive(&mut self, spot: Spot, kind: Forgiven, what_and_so: impl FnOnce(&str) -> [String; 2]) -> Read {
        if self.forgiven.contains(&kind) {
            return Ok(());
        }
        self.forgiven.push(kind);
        let [what, so] = what_and_so(self.lexer.token());
        if self.options.strict {
            let message = format!("{what}, and strict reading repairs nothing.");
            return Err(self.fault(spot, Error::new(Cause::PgnNeedsRepair, message)));
        }
        let place = self.place(spot.ply);
        self.repairs.push(Notice { kind, place, message: format!("{}. {so}.", what.trim_end_matches('.')) });
        Ok(())
    }

    /// Notes the repairs of a move or a FEN, which was read as `read_as`.
    #[cold]
    pub fn forgive_notation(&mut self, spot: Spot, repairs: Repairs, read_as: impl Fn() -> String) -> Read {
        repairs.iter().try_for_each(|repair| {
            let words = |_: &str| [repair.fault().to_string(), format!("It was read as {}", read_as())];
            self.forgive(spot, Forgiven::Notation(repair), words)
        })
    }

    /// Notes that the last token was passed over.
    pub fn forgive_stray_text(&mut self, spot: Spot) -> Read {
        let words =
            |text: &str| [format!("{} is not part of a game", quoted(text.trim())), "It was passed over".into()];
        self.forgive(spot, Forgiven::StrayText, words)
    }

    /// Notes a clock in the comment `text` that is not standard, or that cannot be read.
    #[inline(never)]
    pub fn check_clock(&mut self, spot: Spot, text: &str) -> Read {
        let Some((_, time, _)) = comment::clock(text) else { return Ok(()) };
        match comment::time(time) {
            Some((_, Spelling::Plain)) => {}
            Some((clock_ms, _)) => {
                let what = || format!("The clock {} is not written as in 0:05:00", quoted(time));
                let words = |_: &str| [what(), format!("It was read as {}", comment::clock_command(clock_ms))];
                return self.forgive(spot, Forgiven::ClockSpelling, words);
            }
            None if self.remarks.iter().any(|remark| remark.kind == Oddity::UnreadableClock) => {}
            None => {
                let message =
                    format!("The clock {} is not a time like 0:05:00. It stays in its comment.", quoted(time));
                let place = self.place(spot.ply);
                self.remarks.push(Notice { kind: Oddity::UnreadableClock, place, message });
            }
        }
        Ok(())
    }

    /// Counts a tag, comment or NAG of so many bytes against the limit.
    #[inline(always)]
    pub fn spend(&mut self, spot: Spot, bytes: usize) -> Read {
        self.note_bytes += bytes + 32;
        if self.note_bytes <= MAX_NOTE_BYTES { Ok(()) } else { Err(self.too_large(spot)) }
    }

    #[cold]
    pub fn too_long(&mut self, spot: Spot) -> Box<Fault> {
        let message = format!("A game may have at most {MAX_PLIES} plies, variations included.");
        self.fault(spot, Error::new(Cause::TooManyPlies, message))
    }

    #[cold]
    fn too_large(&mut self, spot: Spot) -> Box<Fault> {
        let message = format!("A game may have at most {} MiB of tags, comments and NAGs.", MAX_NOTE_BYTES >> 20);
        self.fault(spot, Error::new(Cause::GameTooLarge, message))
    }
}
