//! `arbiter.v1.Move` without its strings.
//!
//! Four `String`s a move cost more than the rules do, so an answer holds the rules' own value and writes its protobuf
//! and JSON straight from that. The tests hold both equal to what the generated code writes.

use arbiter_proto::v1 as plain;
use arbiter_rules::{Check, Language, MoveText, NotatedMove};
use bytes::{Buf, BufMut};
use prost::{
    DecodeError, Message,
    encoding::{DecodeContext, WireType},
};

use super::json::{Field, Fields, Slot, ToJson};
use crate::api::convert;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CompactMove {
    /// A move of ours, the language of its `local_san`, and its length as protobuf, which prost asks for at each
    /// level of nesting.
    Legal(NotatedMove, Option<Language>, u8),
    /// A move as a caller sent it.
    Sent(Box<plain::Move>),
}

impl Default for CompactMove {
    fn default() -> Self {
        Self::Sent(Box::default())
    }
}

impl CompactMove {
    #[inline(always)]
    pub fn new(notated: NotatedMove, language: Option<Language>) -> Self {
        let NotatedMove { played, san, check } = notated;
        let always = (2 + 4) + (2 + san.as_bytes().len()) + 4 + 4 + 2;
        let length = always
            + 2 * usize::from(played.captured().is_some())
            + 3 * usize::from(played.promotion().is_some())
            + check.map_or(0, |check| if check == Check::Mate { 4 } else { 2 })
            + 14 * usize::from(played.castling().is_some())
            + 4 * usize::from(played.en_passant_capture().is_some())
            + language.map_or(0, |language| 2 + language.localize(san).len());
        Self::Legal(notated, language, length as u8)
    }

    /// The move with all its strings.
    pub fn to_plain(&self) -> plain::Move {
        let (NotatedMove { played, san, check }, language) = match self {
            Self::Legal(notated, language, _) => (*notated, *language),
            Self::Sent(sent) => return (**sent).clone(),
        };
        plain::Move {
            uci: played.uci().as_str().into(),
            san: san.as_str().into(),
            from_square: played.from().to_string(),
            to_square: played.to().to_string(),
            piece: convert::piece(played.piece()),
            captured: played.captured().map(convert::piece),
            promotion: played.promotion().map(|promotion| convert::piece(promotion.piece())),
            gives_check: check.is_some(),
            gives_mate: check == Some(Check::Mate),
            castling: played.castling().map(|castling| plain::Castling {
                king_to: castling.king_to.to_string(),
                rook_from: castling.rook_from.to_string(),
                rook_to: castling.rook_to.to_string(),
            }),
            en_passant_capture: played.en_passant_capture().map(|square| square.to_string()),
            local_san: language.map(|language| language.localize(san)),
        }
    }

    fn plain_mut(&mut self) -> &mut plain::Move {
        if let Self::Legal(..) = self {
            *self = Self::Sent(Box::new(self.to_plain()));
        }
        let Self::Sent(sent) = self else { unreachable!("it has just been made plain") };
        sent
    }
}

/// Room of a known size, filled from the start.
struct Scratch<'a, const N: usize> {
    bytes: &'a mut [u8; N],
    length: usize,
}

impl<const N: usize> Scratch<'_, N> {
    /// Copies a fixed size and keeps `length` of it, which needs neither a loop nor a branch.
    #[inline(always)]
    fn keep<const M: usize>(&mut self, bytes: [u8; M], length: usize) {
        self.bytes[self.length..][..M].copy_from_slice(&bytes);
        self.length += length;
    }

    #[inline(always)]
    fn put<const M: usize>(&mut self, bytes: [u8; M]) {
        self.keep(bytes, M);
    }

    #[inline(always)]
    fn text(&mut self, text: MoveText) {
        let (bytes, length) = text.padded();
        self.keep(bytes, length);
    }
}

/// The key of a protobuf field that holds a number, and of one that holds text or a message.
const fn number(field: u8) -> u8 {
    field << 3
}

const fn sized(field: u8) -> u8 {
    field << 3 | 2
}

impl Message for CompactMove {
    #[inline]
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        let (NotatedMove { played, san, check }, language) = match self {
            Self::Legal(notated, language, _) => (*notated, language),
            Self::Sent(sent) => return sent.encode_raw(buffer),
        };
        let mut out = Scratch { bytes: &mut [0; 64], length: 0 };
        for (field, text) in [(1, played.uci()), (2, san)] {
            out.put([sized(field), text.as_bytes().len() as u8]);
            out.text(text);
        }
        let square = |field, [file, rank]: [u8; 2]| [sized(field), 2, file, rank];
        out.put(square(3, played.from().ascii()));
        out.put(square(4, played.to().ascii()));
        out.put([number(5), convert::piece(played.piece()) as u8]);
        if let Some(captured) = played.captured() {
            out.put([number(6), convert::piece(captured) as u8]);
        }
        if let Some(promotion) = played.promotion() {
            out.put([number(7), convert::piece(promotion.piece()) as u8]);
        }
        if let Some(check) = check {
            out.keep([number(8), 1, number(9), 1], if check == Check::Mate { 4 } else { 2 });
        }
        if let Some(castling) = played.castling() {
            out.put([sized(10), 12]);
            out.put(square(1, castling.king_to.ascii()));
            out.put(square(2, castling.rook_from.ascii()));
            out.put(square(3, castling.rook_to.ascii()));
        }
        if let Some(taken) = played.en_passant_capture() {
            out.put(square(11, taken.ascii()));
        }
        buffer.put_slice(&out.bytes[..out.length]);
        if let Some(language) = language {
            prost::encoding::string::encode(12, &language.localize(san), buffer);
        }
    }

    #[inline]
    fn encoded_len(&self) -> usize {
        match self {
            Self::Legal(.., length) => usize::from(*length),
            Self::Sent(sent) => sent.encoded_len(),
        }
    }

    fn merge_field(
        &mut self,
        tag: u32,
        kind: WireType,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        self.plain_mut().merge_field(tag, kind, buffer, context)
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

/// By piece: its name in the proto, and the length of that.
const PIECES: [([u8; 12], usize); 6] = [
    (*b"PIECE_PAWN  ", 10),
    (*b"PIECE_KNIGHT", 12),
    (*b"PIECE_BISHOP", 12),
    (*b"PIECE_ROOK  ", 10),
    (*b"PIECE_QUEEN ", 11),
    (*b"PIECE_KING  ", 10),
];

impl ToJson for CompactMove {
    #[inline]
    fn write_json(&self, buffer: &mut Vec<u8>) {
        let (NotatedMove { played, san, check }, language) = match self {
            Self::Legal(notated, language, _) => (*notated, language),
            Self::Sent(sent) => return sent.write_json(buffer),
        };
        let start = buffer.len();
        buffer.extend_from_slice(&[0; 192]);
        let mut out = Scratch { bytes: buffer.last_chunk_mut().expect("the room has just been added"), length: 0 };
        let piece = |out: &mut Scratch<192>, piece| out.keep(PIECES[piece as usize].0, PIECES[piece as usize].1);
        out.put(*br#"{"uci":""#);
        out.text(played.uci());
        out.put(*br#"","san":""#);
        out.text(san);
        out.put(*br#"","from":""#);
        out.put(played.from().ascii());
        out.put(*br#"","to":""#);
        out.put(played.to().ascii());
        out.put(*br#"","piece":""#);
        piece(&mut out, played.piece());
        if let Some(captured) = played.captured() {
            out.put(*br#"","captured":""#);
            piece(&mut out, captured);
        }
        if let Some(promotion) = played.promotion() {
            out.put(*br#"","promotion":""#);
            piece(&mut out, promotion.piece());
        }
        match check {
            None => out.put(*br#"","givesCheck":false,"givesMate":false"#),
            Some(Check::Check) => out.put(*br#"","givesCheck":true,"givesMate":false"#),
            Some(Check::Mate) => out.put(*br#"","givesCheck":true,"givesMate":true"#),
        }
        if let Some(castling) = played.castling() {
            out.put(*br#","castling":{"kingTo":""#);
            out.put(castling.king_to.ascii());
            out.put(*br#"","rookFrom":""#);
            out.put(castling.rook_from.ascii());
            out.put(*br#"","rookTo":""#);
            out.put(castling.rook_to.ascii());
            out.put(*br#""}"#);
        }
        if let Some(taken) = played.en_passant_capture() {
            out.put(*br#","enPassantCapture":""#);
            out.put(taken.ascii());
            out.put(*br#"""#);
        }
        let end = start + out.length;
        buffer.truncate(end);
        if let Some(language) = language {
            buffer.extend_from_slice(br#","localSan":"#);
            language.localize(san).write_json(buffer);
        }
        buffer.push(b'}');
    }
}

impl Fields for CompactMove {
    fn fields(&self) -> &'static [Field] {
        plain::Move::default().fields()
    }

    fn slot(&mut self, index: usize) -> Slot<'_> {
        self.plain_mut().slot(index)
    }
}

#[cfg(test)]
mod tests {
    use arbiter_rules::{Position, Variant};

    use super::*;
    use crate::wire::json::to_vec;

    #[test]
    fn it_is_written_exactly_as_the_plain_move_is() {
        let mut random = fastrand::Rng::with_seed(1);
        let languages: Vec<Option<Language>> = Language::all().map(Some).chain([None; 30]).collect();
        let mut seen = [0; 4];
        for game in 0..100 {
            let mut position =
                if game % 2 == 0 { Position::start(Variant::Standard) } else { Position::chess960(game).unwrap() };
            for _ in 0..200 {
                let language = *random.choice(&languages).unwrap();
                position.legal_moves().for_each_notated(|each| {
                    let compact = CompactMove::new(each, language);
                    let plain = compact.to_plain();
                    assert_eq!(compact.encode_length_delimited_to_vec(), plain.encode_length_delimited_to_vec());
                    assert_eq!(to_vec(&compact), to_vec(&plain));
                    let rare = [
                        plain.castling.is_some(),
                        plain.en_passant_capture.is_some(),
                        plain.promotion.is_some(),
                        plain.gives_mate,
                    ];
                    seen = std::array::from_fn(|kind| seen[kind] + u32::from(rare[kind]));
                });
                let Some(played) = random.choice(position.legal_moves().to_vec()) else { break };
                position.play(played);
            }
        }
        assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
    }
}
