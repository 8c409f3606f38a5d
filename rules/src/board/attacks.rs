//! The squares that each piece attacks, from tables built at compile time.
//!
//! Sliding pieces use the "kindergarten" method: one multiplication gathers the six inner squares of a line into an
//! index. Its tables take 8 KiB, so they stay in the cache between a server's calls, which magic tables do not.

use super::{Bitboard, Color, ColoredPiece, Piece, Square};

type Step = (i8, i8);

const KING_STEPS: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A `const` array whose element number `$index` is `$value`.
macro_rules! table {
    ($length:literal, $zero:expr, |$index:ident| $value:expr) => {{
        let mut table = [$zero; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index as usize] = $value;
            $index += 1;
        }
        table
    }};
}

/// The squares from `from` along `step`, up to and including the first that is `occupied`.
const fn ray(from: Square, step: Step, occupied: u64) -> u64 {
    match from.offset(step.0, step.1) {
        Some(next) if next.bit().0 & occupied == 0 => next.bit().0 | ray(next, step, occupied),
        Some(next) => next.bit().0,
        None => 0,
    }
}

const fn both_ways(from: Square, step: Step, occupied: u64) -> u64 {
    ray(from, step, occupied) | ray(from, (-step.0, -step.1), occupied)
}

const fn leaps(from: Square, steps: &[Step]) -> u64 {
    match steps {
        [] => 0,
        [step, rest @ ..] => ray(from, *step, !0) | leaps(from, rest),
    }
}

/// The step that leads from `from` to `to`, if they share a rank, file or diagonal.
const fn step_towards(from: Square, to: Square) -> Option<Step> {
    let (files, ranks) = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
    let aligned = (files == 0) != (ranks == 0) || (files != 0 && files.abs() == ranks.abs());
    if aligned { Some((files.signum(), ranks.signum())) } else { None }
}

const A_FILE: u64 = Bitboard::file(0).0;
/// Gathers files b to g of a rank or diagonal into the top six bits.
const GATHER_FILES: u64 = Bitboard::file(1).0;
/// Gathers a2 to a7 into the top six bits, a2 lowest.
const GATHER_RANKS: u64 = 0x0004_0810_2040_8000;

static KNIGHT: [u64; 64] = table!(64, 0, |at| leaps(Square::from_index(at), &KNIGHT_STEPS));
static KING: [u64; 64] = table!(64, 0, |at| leaps(Square::from_index(at), &KING_STEPS));
static RISING: [u64; 64] = table!(64, 0, |at| both_ways(Square::from_index(at), (1, 1), 0));
static FALLING: [u64; 64] = table!(64, 0, |at| both_ways(Square::from_index(at), (1, -1), 0));

/// By file and gathered occupancy: the files that a slider reaches, repeated on every rank.
static ACROSS: [[u64; 64]; 8] =
    table!(8, [0; 64], |file| table!(64, 0, |inner| both_ways(Square::new(file, 0), (1, 0), inner << 1) * A_FILE));

/// By rank and gathered occupancy: the squares that a slider reaches on the a-file.
static ALONG: [[u64; 64]; 8] = table!(8, [0; 64], |rank| table!(64, 0, |inner| {
    let on_a_file = ((inner << 1) * 0x0002_0408_1020_4081) & A_FILE;
    both_ways(Square::new(0, rank), (0, 1), on_a_file)
}));

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |from| table!(64, 0, |to| {
    match step_towards(Square::from_index(from), Square::from_index(to)) {
        Some(step) => ray(Square::from_index(from), step, 1 << to) ^ 1 << to,
        None => 0,
    }
}));

static LINE: [[u64; 64]; 64] = table!(64, [0; 64], |from| table!(64, 0, |to| {
    match step_towards(Square::from_index(from), Square::from_index(to)) {
        Some(step) => both_ways(Square::from_index(from), step, 0) | 1 << from,
        None => 0,
    }
}));

#[inline(always)]
fn across(from: Square, line: u64, occupied: Bitboard) -> u64 {
    ACROSS[from.file() as usize][((occupied.0 & line).wrapping_mul(GATHER_FILES) >> 58) as usize] & line
}

/// The squares that any of `color`'s `pawns` attack.
#[inline(always)]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.forward(color);
    ahead.west() | ahead.east()
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares that a king attacks.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// The squares that a bishop attacks, the first `occupied` one in each direction included.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(across(from, RISING[from.index()], occupied) | across(from, FALLING[from.index()], occupied))
}

/// The squares that a rook attacks, the first `occupied` one in each direction included.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let inner = (occupied.0 >> from.file() & A_FILE).wrapping_mul(GATHER_RANKS) >> 58;
    let along = ALONG[from.rank() as usize][inner as usize] << from.file();
    Bitboard(along | across(from, Bitboard::rank(from.rank()).0, occupied))
}

/// The squares that `piece` attacks from `from`.
#[inline(always)]
pub fn of(piece: ColoredPiece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.piece {
        Piece::Pawn => pawns(piece.color, from.bit()),
        Piece::Knight => knight(from),
        Piece::Bishop => bishop(from, occupied),
        Piece::Rook => rook(from, occupied),
        Piece::Queen => bishop(from, occupied) | rook(from, occupied),
        Piece::King => king(from),
    }
}

/// The diagonal through `square` that runs like a1–h8, without the square itself.
#[inline(always)]
pub fn rising(square: Square) -> Bitboard {
    Bitboard(RISING[square.index()])
}

/// The diagonal through `square` that runs like a8–h1, without the square itself.
#[inline(always)]
pub fn falling(square: Square) -> Bitboard {
    Bitboard(FALLING[square.index()])
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

/// The whole rank, file or diagonal through two squares; none if they share none.
#[inline(always)]
pub fn line(from: Square, to: Square) -> Bitboard {
    Bitboard(LINE[from.index()][to.index()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_agree_with_walking_the_rays() {
        let mut random = fastrand::Rng::with_seed(1);
        for from in Bitboard::FULL {
            for _ in 0..2000 {
                let occupied = random.u64(..) & random.u64(..);
                let walk = |one, other| Bitboard(both_ways(from, one, occupied) | both_ways(from, other, occupied));
                assert_eq!(rook(from, Bitboard(occupied)), walk((1, 0), (0, 1)), "{from}");
                assert_eq!(bishop(from, Bitboard(occupied)), walk((1, 1), (1, -1)), "{from}");
            }
        }
    }
}
