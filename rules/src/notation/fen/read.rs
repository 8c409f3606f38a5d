//! Reads a FEN field by field, going on after a problem so that all of them are found.

use super::{
    FenPart, FenReport, MAX_FEN_BYTES,
    castling::{self, Certainty},
    checks, placement, pockets,
    tidy::tidy,
};
use crate::{
    Bitboard, Board, Cause, Color, Error, Position, Repair, Repairs, RuleSet, Setup, Square,
    position::validate,
    text::{Message, quoted},
};

impl<R: RuleSet> FenReport<R> {
    /// Reads `text` as a position under `rules`.
    pub fn new(text: &str, rules: R) -> Self {
        Self::read(text, rules, Certainty::Stated)
    }

    /// As [`new`](Self::new), where nobody has said which game it is. Castling rights that make sense only in Chess960
    /// are then refused, and not dropped.
    pub fn presuming(text: &str, rules: R) -> Self {
        Self::read(text, rules, Certainty::Presumed)
    }

    fn read(text: &str, rules: R, certainty: Certainty) -> Self {
        let mut reader = Reader::default();
        let position = match check_length(text) {
            Ok(()) => {
                let text = tidy(text, &mut reader.repairs);
                reader.position(&text, rules, certainty)
            }
            Err(problem) => reader.note(Err(problem)),
        };
        Self {
            position: position.filter(|_| reader.problems.is_empty()).ok_or(reader.problems),
            repairs: reader.repairs,
        }
    }
}

pub(super) fn board(text: &str, rules: impl RuleSet) -> Result<Board, Error> {
    check_length(text)?;
    let Reader { mut repairs, mut problems } = Reader::default();
    let text = tidy(text, &mut repairs);
    if names_the_start(&text) {
        return Ok(rules.start_board());
    }
    placement::read(&text, &mut repairs, &mut problems).0.ok_or_else(|| problems.swap_remove(0))
}

pub(super) fn turn(text: &str) -> Result<Color, Error> {
    check_length(text)?;
    let mut reader = Reader::default();
    let text = tidy(text, &mut reader.repairs);
    if names_the_start(&text) {
        return Ok(Color::White);
    }
    let (_, rest) = placement::read(&text, &mut reader.repairs, &mut reader.problems);
    reader.turn(Fields(rest).next_if(|_| true)).ok_or_else(|| reader.problems.swap_remove(0))
}

#[inline]
pub(super) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() <= MAX_FEN_BYTES {
        return Ok(());
    }
    let message = Message::FenTooLong { most: MAX_FEN_BYTES, size: text.len() };
    Err(Error::new(Cause::FenTooLong, message))
}

#[inline]
pub(super) fn names_the_start(text: &str) -> bool {
    text.eq_ignore_ascii_case("startpos") || text.eq_ignore_ascii_case("start")
}

/// The text that is still to be read.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    /// The next field, if its first byte is as `wanted`. A semicolon ends the fields and starts an EPD tail.
    #[inline(always)]
    fn next_if(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Option<&'a str> {
        let length = self.0.bytes().position(|byte| matches!(byte, b' ' | b';')).unwrap_or(self.0.len());
        let (field, rest) = self.0.split_at(length);
        (!field.is_empty() && wanted(field.as_bytes())).then(|| {
            self.0 = rest.strip_prefix(' ').unwrap_or(rest);
            field
        })
    }

    /// The field of three-check, which is the next one or the last.
    fn take_checks(&mut self) -> Option<&'a str> {
        self.next_if(|field| field.contains(&b'+')).or_else(|| {
            let (before, last) = self.0.rsplit_once(' ').filter(|(_, last)| last.contains('+'))?;
            self.0 = before;
            Some(last)
        })
    }

    /// Whether what is left is EPD operations. Other text, such as `moves e2e4`, must not be dropped.
    fn is_epd(&self) -> bool {
        const OPCODES: [&str; 12] = ["acd", "acn", "am", "bm", "c0", "ce", "dm", "fmvn", "hmvc", "id", "pm", "pv"];
        let opcode = self.0.split(' ').next().unwrap_or_default();
        let starts_like_one = opcode.starts_with(|c: char| c.is_ascii_alphabetic() || c == ';') && opcode != "moves";
        OPCODES.contains(&opcode) || starts_like_one && self.0.contains(';') && !opcode.contains('/')
    }

    fn epd_operand(&self, opcode: &str) -> Option<&'a str> {
        self.0.split(';').find_map(|operation| operation.trim().strip_prefix(opcode)?.strip_prefix(' '))
    }
}

#[derive(Default)]
struct Reader {
    repairs: Repairs,
    problems: Vec<Error>,
}

impl Reader {
    #[inline(always)]
    fn note<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    #[cold]
    fn refuse<T>(&mut self, cause: Cause, part: FenPart, message: Message) -> Option<T> {
        self.note(Err(Error::new(cause, message).in_part(part)))
    }

    /// The position as far as it can be made out. It is sound only if no problem was noted.
    #[inline(always)]
    fn position<R: RuleSet>(&mut self, text: &str, mut rules: R, certainty: Certainty) -> Option<Position<R>> {
        if text.is_empty() {
            return self.refuse(Cause::EmptyFen, FenPart::Placement, Message::EmptyFen);
        }
        if names_the_start(text) {
            self.repairs.add_if(text != "startpos", Repair::StartAlias);
            return Some(Position::start(rules));
        }
        let (board, rest) = if rules.pockets().is_some() {
            let (read, rest) = pockets::read(text, &mut self.repairs, &mut self.problems);
            rules.set_pockets(read.unwrap_or_default().1);
            (read.map(|(board, _)| board), rest)
        } else {
            placement::read(text, &mut self.repairs, &mut self.problems)
        };
        if board.is_none() && !text.split(' ').next().is_some_and(|field| field.contains('/')) {
            return None; // Not a FEN at all, so its other words are not fields.
        }
        let mut fields = Fields(rest);
        let turn = self.turn(fields.next_if(|_| true));
        // A field that is left out shows by the next one: counters start with a digit, and a square ends with one.
        let castling = fields.next_if(|field| !matches!(field, [b'0'..=b'9', ..] | [_, b'0'..=b'9']));
        let castling_rooks = self.castling(castling, board.as_ref(), rules, certainty);
        let en_passant = fields.next_if(|field| !field[0].is_ascii_digit());
        self.repairs.add_if(castling.is_none() || en_passant.is_none(), Repair::MissingFields);
        let en_passant = en_passant.filter(|&field| field != "-").and_then(|field| self.en_passant(field));
        let checks = rules.checks_left().and_then(|_| fields.take_checks());
        let (halfmove_clock, fullmove_number) = self.counters(fields);
        if let Some(left) = checks.and_then(|field| self.note(checks::read(field))) {
            rules.set_checks_left(left);
        }
        let is_start = || board == Some(rules.start_board());
        self.repairs.add_if(rules.checks_left().is_some() && checks.is_none() && !is_start(), Repair::MissingChecks);

        let board = board?;
        validate::placement(&board, rules, &mut self.problems);
        let setup = Setup { board, turn: turn?, castling_rooks, en_passant, halfmove_clock, fullmove_number };
        let position = validate::position(setup, rules, &mut self.problems);
        self.repairs.add_if(position.turn != setup.turn, Repair::TurnPassed);
        Some(position)
    }

    #[inline(always)]
    fn turn(&mut self, field: Option<&str>) -> Option<Color> {
        let Some(field) = field else {
            return self.refuse(Cause::MissingTurn, FenPart::Turn, Message::MissingTurn);
        };
        if let &[letter @ (b'w' | b'b')] = field.as_bytes() {
            return Some(if letter == b'w' { Color::White } else { Color::Black });
        }
        let spells = |word: &str| field.eq_ignore_ascii_case(word) || field.eq_ignore_ascii_case(&word[..1]);
        let turn = spells("white").then_some(Color::White).or(spells("black").then_some(Color::Black));
        self.repairs.add_if(turn.is_some(), Repair::TurnSpelling);
        turn.or_else(|| self.refuse(Cause::InvalidTurn, FenPart::Turn, Message::InvalidTurn { text: quoted(field) }))
    }

    #[inline(always)]
    fn castling(
        &mut self,
        field: Option<&str>,
        board: Option<&Board>,
        rules: impl RuleSet,
        certainty: Certainty,
    ) -> Bitboard {
        let rooks = match (field, board) {
            (Some(field), Some(board)) => castling::check_letters(field)
                .and_then(|()| castling::rooks(field, board, rules, certainty, &mut self.repairs)),
            (Some(field), None) => castling::check_letters(field).map(|()| Bitboard::EMPTY),
            (None, Some(board)) => castling::check_not_needed(board, rules).map(|()| Bitboard::EMPTY),
            (None, None) => Ok(Bitboard::EMPTY),
        };
        self.note(rooks).unwrap_or_default()
    }

    fn en_passant(&mut self, field: &str) -> Option<Square> {
        self.repairs.add_if(field.starts_with(|c: char| c.is_ascii_uppercase()), Repair::LetterCase);
        field.parse().ok().or_else(|| {
            let message = Message::InvalidEnPassant { text: quoted(field) };
            self.refuse(Cause::InvalidEnPassant, FenPart::EnPassant, message)
        })
    }

    /// The halfmove clock and the move number, from their fields or from an EPD tail.
    #[inline(always)]
    fn counters(&mut self, mut fields: Fields) -> (u32, u32) {
        let mut counter = || {
            let numeric = fields.0.starts_with(|c: char| c.is_ascii_digit());
            if numeric || !fields.is_epd() { fields.next_if(|_| true) } else { None }
        };
        let (mut clock, mut number) = (counter(), counter());
        if !fields.0.is_empty() {
            if fields.is_epd() {
                self.repairs.add(Repair::EpdTail);
                (clock, number) = (clock.or(fields.epd_operand("hmvc")), number.or(fields.epd_operand("fmvn")));
            } else {
                let message = Message::TextAfterFen { text: quoted(fields.0) };
                self.refuse::<()>(Cause::ExtraText, FenPart::FullmoveNumber, message);
            }
        }
        self.repairs.add_if(clock.is_none() || number.is_none(), Repair::MissingCounters);
        let clock = clock.and_then(|field| self.number(field, FenPart::HalfmoveClock));
        let number = number.and_then(|field| self.number(field, FenPart::FullmoveNumber));
        self.repairs.add_if(number == Some(0), Repair::MoveNumberZero);
        (clock.unwrap_or(0), number.unwrap_or(1))
    }

    #[inline(always)]
    fn number(&mut self, field: &str, part: FenPart) -> Option<u32> {
        field.parse().ok().or_else(|| {
            let (most, text) = (u32::MAX, quoted(field));
            let message = match part {
                FenPart::HalfmoveClock => Message::InvalidHalfmoveClock { most, text },
                _ => Message::InvalidMoveNumber { most, text },
            };
            self.refuse(Cause::InvalidCounter, part, message)
        })
    }
}
