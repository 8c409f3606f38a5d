use std::{fmt, str::FromStr};

use super::Bitboard;
use crate::{
    Cause, Error,
    text::{Message, quoted},
};

/// One of the 64 squares. They are ordered a1, b1 … h8.
///
/// ```
/// let square: arbiter_rules::Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// # Ok::<(), arbiter_rules::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` (0 is a) and `rank` (0 is the first). Both wrap at 8.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) << 3 | file & 7)
    }

    /// The square whose [`index`](Self::index) this is. It wraps at 64.
    #[inline(always)]
    pub const fn from_index(index: u32) -> Self {
        Self(index as u8 & 63)
    }

    /// The square that two bytes such as `b'e'`, `b'4'` name.
    #[inline(always)]
    pub const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        if file | rank < 8 { Some(Self::new(file, rank)) } else { None }
    }

    /// 0 for a1, 1 for b1, 63 for h8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask spares every table lookup its bounds check.
        (self.0 & 63) as usize
    }

    /// 0 for the a-file, 7 for the h-file.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the first rank, 7 for the eighth.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The square's name, as in `*b"e4"`.
    #[inline(always)]
    pub const fn ascii(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    /// The square so many files right and ranks up, as White sees it, if that is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let (file, rank) = (self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks));
        if file | rank < 8 { Some(Self::new(file, rank)) } else { None }
    }

    /// The number of king steps to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// Whether the square is light, as h1 is.
    #[inline]
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT.contains(self)
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let square = match text.trim().as_bytes() {
            &[file, rank] => Self::from_ascii(file.to_ascii_lowercase(), rank),
            _ => None,
        };
        square.ok_or_else(|| Error::new(Cause::UnknownSquare, Message::UnknownSquare { text: quoted(text) }))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
