//! The three things that are made from the fields of a move: its length as protobuf, its protobuf and its JSON.
//!
//! Everything is inlined and every key is a constant, so each compiles to a run of fixed-size stores.

use arbiter_rules::{Bitboard, MoveText, Piece, Square};
use bytes::BufMut;

use crate::spelling;

/// What the proto says of a field.
#[derive(Clone, Copy)]
pub struct Key<const N: usize> {
    pub number: u16,
    /// A comma, the quoted name and a colon.
    pub json: [u8; N],
    pub is_optional: bool,
}

pub trait Writer {
    /// The first `length` of `bytes`, which need no escaping.
    fn text<const N: usize, const M: usize>(&mut self, key: Key<N>, bytes: [u8; M], length: usize);
    /// An empty text, which protobuf leaves out.
    fn no_text<const N: usize>(&mut self, _key: Key<N>) {}
    fn piece<const N: usize>(&mut self, key: Key<N>, piece: Piece);
    fn flag<const N: usize>(&mut self, key: Key<N>, is_set: bool);
    fn message<const N: usize>(&mut self, key: Key<N>, fields: impl FnOnce(&mut Self));

    fn squares<const N: usize>(&mut self, key: Key<N>, squares: Bitboard) {
        squares.into_iter().for_each(|square| self.text(key, square.ascii(), 2));
    }
}

/// What a field may hold.
pub trait Value {
    fn write<const N: usize>(self, key: Key<N>, out: &mut impl Writer);
}

macro_rules! values {
    ($($kind:ty: |$value:ident, $key:ident, $out:ident| $write:expr,)+) => {$(
        impl Value for $kind {
            #[inline(always)]
            fn write<const N: usize>(self, $key: Key<N>, $out: &mut impl Writer) {
                let $value = self;
                $write
            }
        }
    )+};
}

values! {
    bool: |is_set, key, out| out.flag(key, is_set),
    Piece: |piece, key, out| out.piece(key, piece),
    Square: |square, key, out| out.text(key, square.ascii(), 2),
    Bitboard: |squares, key, out| out.squares(key, squares),
    MoveText: |text, key, out| out.text(key, text.padded().0, text.padded().1),
    ShortText: |text, key, out| out.text(key, text.bytes, text.length),
}

/// A move in the letters of any language fits.
pub struct ShortText {
    bytes: [u8; 24],
    length: usize,
}

impl ShortText {
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; _];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() }
    }
}

/// `None` leaves an `optional` field out, and makes any other an empty text.
impl<V: Value> Value for Option<V> {
    #[inline(always)]
    fn write<const N: usize>(self, key: Key<N>, out: &mut impl Writer) {
        match self {
            Some(value) => value.write(key, out),
            None if key.is_optional => {}
            None => out.no_text(key),
        }
    }
}

/// Counts the bytes that [`Protobuf`] writes.
pub struct Length(pub u8);

impl Length {
    #[inline(always)]
    fn add<const N: usize>(&mut self, key: Key<N>, bytes: usize) {
        self.0 += (prost::encoding::key_len(key.number.into()) + bytes) as u8;
    }
}

impl Writer for Length {
    #[inline(always)]
    fn text<const N: usize, const M: usize>(&mut self, key: Key<N>, _: [u8; M], length: usize) {
        self.add(key, 1 + length);
    }

    #[inline(always)]
    fn piece<const N: usize>(&mut self, key: Key<N>, _: Piece) {
        self.add(key, 1);
    }

    #[inline(always)]
    fn flag<const N: usize>(&mut self, key: Key<N>, is_set: bool) {
        if is_set {
            self.add(key, 1);
        }
    }

    #[inline(always)]
    fn message<const N: usize>(&mut self, key: Key<N>, fields: impl FnOnce(&mut Self)) {
        self.add(key, 1);
        fields(self);
    }
}

/// Room of a known size, filled from the start. To write past its end panics.
struct Room<'a, const SIZE: usize> {
    bytes: &'a mut [u8; SIZE],
    length: usize,
}

impl<const SIZE: usize> Room<'_, SIZE> {
    /// Copies a fixed size and keeps `length` of it, which needs neither a loop nor a branch.
    #[inline(always)]
    fn keep<const M: usize>(&mut self, bytes: [u8; M], length: usize) {
        self.bytes[self.length..][..M].copy_from_slice(&bytes);
        self.length += length.min(M);
    }

    #[inline(always)]
    fn put<const M: usize>(&mut self, bytes: [u8; M]) {
        self.keep(bytes, M);
    }
}

/// With less than 128 bytes, every length is a varint of one byte.
pub struct Protobuf<'a>(Room<'a, 127>);

impl Protobuf<'_> {
    const VARINT: u16 = 0;
    const SIZED: u16 = 2;

    #[inline(always)]
    pub fn append(buffer: &mut impl BufMut, fields: impl FnOnce(&mut Protobuf)) {
        let mut out = Protobuf(Room { bytes: &mut [0; _], length: 0 });
        fields(&mut out);
        buffer.put_slice(&out.0.bytes[..out.0.length]);
    }

    /// A field's key, and the byte that follows: its value, or its length.
    #[inline(always)]
    fn begin<const N: usize>(&mut self, key: Key<N>, wire_type: u16, first: u8) {
        match key.number << 3 | wire_type {
            tag @ ..0x80 => self.0.put([tag as u8, first]),
            tag => self.0.put([tag as u8 | 0x80, (tag >> 7) as u8, first]),
        }
    }
}

impl Writer for Protobuf<'_> {
    #[inline(always)]
    fn text<const N: usize, const M: usize>(&mut self, key: Key<N>, bytes: [u8; M], length: usize) {
        self.begin(key, Self::SIZED, length as u8);
        self.0.keep(bytes, length);
    }

    #[inline(always)]
    fn piece<const N: usize>(&mut self, key: Key<N>, piece: Piece) {
        self.begin(key, Self::VARINT, spelling::piece(piece) as u8);
    }

    #[inline(always)]
    fn flag<const N: usize>(&mut self, key: Key<N>, is_set: bool) {
        if is_set {
            self.begin(key, Self::VARINT, 1);
        }
    }

    #[inline(always)]
    fn message<const N: usize>(&mut self, key: Key<N>, fields: impl FnOnce(&mut Self)) {
        self.begin(key, Self::SIZED, 0);
        let start = self.0.length;
        fields(self);
        self.0.bytes[start - 1] = (self.0.length - start) as u8;
    }
}

pub struct Json<'a, const ROOM: usize>(Room<'a, ROOM>);

/// By piece: its quoted name in the proto, and the length of that.
const PIECES: [([u8; 16], usize); 6] = [
    (*br#""PIECE_PAWN"    "#, 12),
    (*br#""PIECE_KNIGHT"  "#, 14),
    (*br#""PIECE_BISHOP"  "#, 14),
    (*br#""PIECE_ROOK"    "#, 12),
    (*br#""PIECE_QUEEN"   "#, 13),
    (*br#""PIECE_KING"    "#, 12),
];

impl<const ROOM: usize> Json<'_, ROOM> {
    #[inline(always)]
    pub fn append(buffer: &mut Vec<u8>, fields: impl FnOnce(&mut Json<ROOM>)) {
        let start = buffer.len();
        buffer.extend_from_slice(&[0; ROOM]);
        let mut out = Json(Room { bytes: buffer.last_chunk_mut().expect("the room has just been added"), length: 0 });
        out.enclose(*b"{}", fields);
        let end = start + out.0.length;
        buffer.truncate(end);
    }

    /// Each member starts with a comma, and the first of those becomes the opening bracket.
    #[inline(always)]
    fn enclose(&mut self, [open, close]: [u8; 2], members: impl FnOnce(&mut Self)) {
        let start = self.0.length;
        members(self);
        self.0.bytes[start] = open;
        self.0.length = self.0.length.max(start + 1);
        self.0.put([close]);
    }
}

impl<const ROOM: usize> Writer for Json<'_, ROOM> {
    #[inline(always)]
    fn text<const N: usize, const M: usize>(&mut self, key: Key<N>, bytes: [u8; M], length: usize) {
        self.0.put(key.json);
        self.0.put(*b"\"");
        self.0.keep(bytes, length);
        self.0.put(*b"\"");
    }

    #[inline(always)]
    fn no_text<const N: usize>(&mut self, key: Key<N>) {
        self.text(key, [], 0);
    }

    #[inline(always)]
    fn piece<const N: usize>(&mut self, key: Key<N>, piece: Piece) {
        self.0.put(key.json);
        // The remainder changes nothing, and shows the compiler that no bound can be passed.
        self.0.keep(PIECES[piece as usize].0, PIECES[piece as usize].1 % 16);
    }

    #[inline(always)]
    fn flag<const N: usize>(&mut self, key: Key<N>, is_set: bool) {
        self.0.put(key.json);
        self.0.keep(if is_set { *b"true    " } else { *b"false   " }, 5 - usize::from(is_set));
    }

    #[inline(always)]
    fn message<const N: usize>(&mut self, key: Key<N>, fields: impl FnOnce(&mut Self)) {
        self.0.put(key.json);
        self.enclose(*b"{}", fields);
    }

    #[inline(always)]
    fn squares<const N: usize>(&mut self, key: Key<N>, squares: Bitboard) {
        self.0.put(key.json);
        self.enclose(*b"[]", |out| {
            for [file, rank] in squares.into_iter().map(Square::ascii) {
                out.0.put([b',', b'"', file, rank, b'"']);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_empty_texts_and_high_field_numbers_are_written_as_the_formats_say() {
        fn fields(out: &mut impl Writer) {
            let squares = Bitboard::from_iter(["a1", "h8"].map(|name| name.parse::<Square>().unwrap()));
            None::<Square>.write(Key { number: 1, json: *br#","a":"#, is_optional: false }, out);
            None::<Square>.write(Key { number: 2, json: *br#","b":"#, is_optional: true }, out);
            Bitboard::default().write(Key { number: 3, json: *br#","c":"#, is_optional: false }, out);
            squares.write(Key { number: 16, json: *br#","d":"#, is_optional: false }, out);
        }
        let (mut json, mut protobuf, mut length) = (Vec::new(), Vec::new(), Length(0));
        Json::<64>::append(&mut json, |out| fields(out));
        Protobuf::append(&mut protobuf, |out| fields(out));
        fields(&mut length);
        assert_eq!(json, br#"{"a":"","c":[],"d":["a1","h8"]}"#);
        assert_eq!(protobuf, b"\x82\x01\x02a1\x82\x01\x02h8");
        assert_eq!(length.0, 10);
    }
}
