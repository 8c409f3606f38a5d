//! The first field of a FEN.

use crate::{
    Bitboard, Board, Cause, Color, Error, FenPart, Piece, Repair, Repairs, Square,
    text::{Message, quoted},
};

/// What a byte of the placement does.
#[derive(Clone, Copy)]
struct Symbol {
    /// The piece's number, plus 6 for Black; or one of the three below.
    slot: u8,
    /// How many squares it covers.
    width: u8,
}

const DIGIT: u8 = 12;
const SLASH: u8 = 13;
const UNKNOWN: u8 = 14;

static SYMBOLS: [Symbol; 256] = {
    let mut symbols = [Symbol { slot: UNKNOWN, width: 1 }; 256];
    symbols[b'/' as usize] = Symbol { slot: SLASH, width: 0 };
    let mut index = 0;
    while index < 6 {
        let letter = Piece::ALL[index as usize].letter();
        symbols[letter as usize].slot = index;
        symbols[letter.to_ascii_lowercase() as usize].slot = index + 6;
        index += 1;
    }
    let mut width = 1;
    while width <= 8 {
        symbols[(b'0' + width) as usize] = Symbol { slot: DIGIT, width };
        width += 1;
    }
    symbols
};

/// Reads the placement at the start of `text`. Returns the board, unless it has `problems`, and the fields after it.
#[inline]
pub(super) fn read<'a>(text: &'a str, repairs: &mut Repairs, problems: &mut Vec<Error>) -> (Option<Board>, &'a str) {
    let (board, length) = scan(text.as_bytes(), repairs);
    let (field, rest) = text.split_at(length);
    let board = board.or_else(|| {
        let trimmed = field.trim_matches('/');
        let board = scan(trimmed.as_bytes(), repairs).0;
        repairs.add_if(board.is_some(), Repair::PlacementSpelling);
        if board.is_none() {
            diagnose(trimmed, &[], problems);
        }
        board
    });
    (board, rest.strip_prefix(' ').unwrap_or(rest))
}

/// One pass up to the first space, with no branch on what each byte is: every symbol, a digit or a slash too, marks
/// the square on which it starts, and the marks are checked afterwards. Returns the board and the field's length.
#[inline(always)]
fn scan(bytes: &[u8], repairs: &mut Repairs) -> (Option<Board>, usize) {
    // Squares are numbered as they are read, a8 first.
    let mut marks = [0_u64; 16];
    let (mut covered, mut length) = (0_u32, 0);
    for &byte in bytes.iter().take_while(|&&byte| byte != b' ') {
        let Symbol { slot, width } = SYMBOLS[usize::from(byte)];
        marks[usize::from(slot & 15)] |= 1_u64.wrapping_shl(covered);
        covered += u32::from(width);
        length += 1;
    }
    let squares = |slot: usize| Bitboard(marks[slot].swap_bytes());
    let mut board = Board::default();
    for piece in 0..6 {
        board.pieces[piece] = squares(piece) | squares(piece + 6);
        board.colors[Color::White as usize] |= squares(piece);
        board.colors[Color::Black as usize] |= squares(piece + 6);
    }
    let digits = squares(DIGIT.into());
    let rank_starts = Bitboard::file(0) & !Bitboard::rank(7);
    let sound = covered == 64
        && squares(UNKNOWN.into()).is_empty()
        && squares(SLASH.into()) == rank_starts
        && length == (board.occupied() | digits).len() as usize + 7;
    repairs.add_if(sound && (digits & (!board.occupied()).east()).any(), Repair::PlacementSpelling);
    (sound.then_some(board), length)
}

/// Says all that is wrong with a placement that [`scan`] refused, in which `more_pieces` may stand too.
#[cold]
pub(super) fn diagnose(field: &str, more_pieces: &[char], problems: &mut Vec<Error>) {
    let mut refuse = |cause, message: Message, squares: Bitboard| {
        problems.push(Error::new(cause, message).on(&Board::default(), squares).in_part(FenPart::Placement));
    };
    let count = field.split('/').count();
    if count != 8 {
        let message = match count {
            1 => Message::NoRanks { text: quoted(field) },
            _ => Message::WrongRankCount { count },
        };
        return refuse(Cause::WrongRankCount, message, Bitboard::EMPTY);
    }
    for (rank, text) in (0..8).rev().zip(field.split('/')) {
        let (number, mut covered, mut reported) = (u32::from(rank) + 1, 0, false);
        for character in text.chars() {
            let known = u8::try_from(character).is_ok_and(|byte| SYMBOLS[usize::from(byte)].slot != UNKNOWN)
                || more_pieces.contains(&character);
            if !known && character != '9' && !std::mem::replace(&mut reported, true) {
                let message = Message::UnknownPiece { rank: number, character: format!("{character:?}") };
                refuse(Cause::UnknownPiece, message, Square::new(covered.min(7) as u8, rank).bit());
            }
            covered += character.to_digit(10).unwrap_or(1);
        }
        if covered != 8 {
            let message = Message::WrongRankLength { rank: number, text: quoted(text), count: covered };
            refuse(Cause::WrongRankLength, message, Bitboard::rank(rank));
        }
    }
}
