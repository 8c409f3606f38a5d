//! Writes a FEN: six fields, X-FEN castling letters, and an en passant square only where the capture is legal.

use std::fmt;

use crate::{Bitboard, Board, Color, Piece, Pockets, Position, RuleSet, Square, Wing};

/// A FEN, held without allocating.
#[derive(Clone, Copy)]
pub struct Fen {
    /// The longest FEN has 103 bytes, and with 64 promoted pieces in crazyhouse 169.
    bytes: [u8; 176],
    length: usize,
}

impl Fen {
    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("a FEN is written in ASCII")
    }

    /// The text, which is ASCII.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    #[inline(always)]
    fn placement(&mut self, board: &Board) {
        for rank in (0..8).rev() {
            let on_rank = |squares: Bitboard| usize::from((squares.0 >> (rank * 8)) as u8);
            // The rank's eight letters, a byte each; an empty square's is never kept.
            let mut letters = SPREAD[on_rank(board.side(Color::Black))] * u64::from(b'a' - b'A');
            for piece in Piece::ALL {
                letters += SPREAD[on_rank(board.all(piece))] * u64::from(piece.letter());
            }
            let layout = &LAYOUTS[on_rank(board.occupied())];
            let out = &mut self.bytes[self.length..][..16];
            out[..8].copy_from_slice(&layout.digits);
            for (letter, place) in letters.to_le_bytes().into_iter().zip(layout.places) {
                out[usize::from(place & 15)] = letter;
            }
            self.length += usize::from(layout.length);
            self.push(if rank == 0 { b' ' } else { b'/' });
        }
    }

    /// Adds the marks of promotion, and the pockets, to a placement that has just been written.
    fn pockets(&mut self, pockets: &Pockets) {
        self.length -= 1;
        if pockets.promoted().any() {
            let (plain, mut covered) = (*self, 0);
            self.length = 0;
            for &byte in plain.as_bytes() {
                self.push(byte);
                if byte.is_ascii_alphabetic() && pockets.promoted().contains(Square::from_index(covered ^ 56)) {
                    self.push(b'~');
                }
                covered += char::from(byte).to_digit(10).unwrap_or(u32::from(byte != b'/'));
            }
        }
        self.push(b'[');
        for side in Color::ALL {
            for (piece, count) in pockets.of(side).rev() {
                (0..count).for_each(|_| self.push(piece.of(side).letter() as u8));
            }
        }
        self.push(b']');
        self.push(b' ');
    }

    #[inline(always)]
    fn castling(&mut self, position: &Position<impl RuleSet>) {
        if position.castling_rooks.is_empty() {
            return self.push(b'-');
        }
        for color in Color::ALL {
            let Some(king) = position.board.king(color) else { continue };
            for (wing, letter) in [(Wing::Kingside, b'k'), (Wing::Queenside, b'q')] {
                let Some(rook) = position.castling_rook(color, wing) else { continue };
                let outermost = wing.outermost(king, position.board.pieces(color, Piece::Rook)) == Some(rook);
                let letter = if outermost { letter } else { rook.ascii()[0] };
                self.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
            }
        }
    }

    #[inline(always)]
    fn number(&mut self, number: u32) {
        self.push(b' ');
        for &digit in number.format_into(&mut core::fmt::NumBuffer::new()).as_bytes() {
            self.push(digit);
        }
    }
}

/// By a rank's bits: a byte for each file, 1 where the bit is set.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        spread[bits] = spread[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    spread
};

/// How a rank is written, given which of its squares are occupied.
#[derive(Clone, Copy)]
struct Layout {
    /// The text, with the counts of empty squares in place.
    digits: [u8; 8],
    /// By file: where its letter goes. An empty square's goes past the end.
    places: [u8; 8],
    length: u8,
}

static LAYOUTS: [Layout; 256] = {
    let mut layouts = [Layout { digits: [b'0'; 8], places: [8; 8], length: 0 }; 256];
    let mut bits = 0;
    while bits < 256 {
        let layout = &mut layouts[bits];
        let mut file = 0;
        while file < 8 {
            let occupied = bits >> file & 1 == 1;
            let continues_a_gap = !occupied && file > 0 && bits >> (file - 1) & 1 == 0;
            layout.length += !continues_a_gap as u8;
            if occupied {
                layout.places[file] = layout.length - 1;
            } else {
                layout.digits[layout.length as usize - 1] += 1;
            }
            file += 1;
        }
        bits += 1;
    }
    layouts
};

impl<R: RuleSet> Position<R> {
    /// The position's FEN, in canonical form.
    pub fn fen(&self) -> Fen {
        let mut fen = Fen { bytes: [0; 176], length: 0 };
        fen.placement(&self.board);
        if let Some(pockets) = self.pockets() {
            fen.pockets(pockets);
        }
        fen.push(b"wb"[self.turn as usize]);
        fen.push(b' ');
        fen.castling(self);
        fen.push(b' ');
        match self.en_passant {
            Some(square) => square.ascii().into_iter().for_each(|byte| fen.push(byte)),
            None => fen.push(b'-'),
        }
        if let Some([white, black]) = self.rules.checks_left() {
            [b' ', b'0' + white, b'+', b'0' + black].into_iter().for_each(|byte| fen.push(byte));
        }
        fen.number(self.halfmove_clock);
        fen.number(self.fullmove_number);
        fen
    }
}

impl From<Fen> for String {
    #[inline]
    fn from(fen: Fen) -> Self {
        fen.as_str().to_owned()
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<R: RuleSet> fmt::Display for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.fen(), f)
    }
}

impl<R: RuleSet> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({:?})", self.rules)
    }
}
