//! `arbiter.v1.Move` without its strings.
//!
//! Four `String`s a move cost more than the rules do, so an answer holds the rules' own value and writes its protobuf
//! and JSON straight from that. A field that is added to the proto takes one line in [`write_fields`].

mod writers;

use arbiter_proto::v1 as plain;
use arbiter_rules::{Check, Language, MoveText, NotatedMove};
use bytes::{Buf, BufMut};
use prost::{
    DecodeError, Message,
    encoding::{DecodeContext, WireType},
};
use writers::{Json, Length, Protobuf, ShortText, Value, Writer};

use crate::json::{Field, Fields, Slot, ToJson};

/// A constant for each field. One that [`write_fields`] leaves out is reported as unused.
mod key {
    use super::writers::Key;

    include!(concat!(env!("OUT_DIR"), "/move_keys.rs"));
}

/// The fields of a move, in the order of the proto.
#[inline(always)]
fn write_fields(notated: NotatedMove, language: Option<Language>, out: &mut impl Writer) {
    let NotatedMove { played, san, check, .. } = notated;
    played.uci().write(key::UCI, out);
    san.write(key::SAN, out);
    played.origin().write(key::FROM_SQUARE, out);
    played.to().write(key::TO_SQUARE, out);
    played.piece().write(key::PIECE, out);
    played.captured().write(key::CAPTURED, out);
    played.promotion().map(|promotion| promotion.piece()).write(key::PROMOTION, out);
    check.is_some().write(key::GIVES_CHECK, out);
    (check == Some(Check::Mate)).write(key::GIVES_MATE, out);
    if let Some(castling) = played.castling() {
        out.message(
            key::CASTLING,
            #[inline(always)]
            |out| {
                castling.king_to.write(key::KING_TO, out);
                castling.rook_from.write(key::ROOK_FROM, out);
                castling.rook_to.write(key::ROOK_TO, out);
            },
        );
    }
    played.en_passant_capture().write(key::EN_PASSANT_CAPTURE, out);
    language.map(|language| local_san(language, san)).write(key::LOCAL_SAN, out);
    played.origin().is_none().then(|| played.piece()).write(key::DROPPED, out);
    if notated.explodes() {
        out.message(
            key::EXPLOSION,
            #[inline(always)]
            |out| notated.exploded().write(key::SQUARES, out),
        );
    }
}

/// Few requests ask for this. Out of line, it leaves the rest small enough to be inlined.
#[cold]
#[inline(never)]
fn local_san(language: Language, san: MoveText) -> ShortText {
    ShortText::new(&language.localize(san))
}

/// A move within a message.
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
        let mut length = Length(0);
        write_fields(notated, language, &mut length);
        Self::Legal(notated, language, length.0)
    }

    /// The move with all its strings.
    pub fn to_plain(&self) -> plain::Move {
        match self {
            Self::Legal(..) => plain::Move::decode(&self.encode_to_vec()[..]).expect("our own protobuf is sound"),
            Self::Sent(sent) => (**sent).clone(),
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

impl Message for CompactMove {
    #[inline]
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        match self {
            Self::Legal(notated, language, _) => Protobuf::append(
                buffer,
                #[inline(always)]
                |out| write_fields(*notated, *language, out),
            ),
            Self::Sent(sent) => sent.encode_raw(buffer),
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

impl ToJson for CompactMove {
    #[inline]
    fn json_room(&self) -> usize {
        136
    }

    #[inline]
    fn write_json(&self, buffer: &mut Vec<u8>) {
        match self {
            // The room has to be cleared, so most moves get no more than they can fill.
            Self::Legal(notated, None, _) if !notated.explodes() => Json::<224>::append(
                buffer,
                #[inline(always)]
                |out| write_fields(*notated, None, out),
            ),
            Self::Legal(notated, language, _) => write_long_json(*notated, *language, buffer),
            Self::Sent(sent) => sent.write_json(buffer),
        }
    }
}

#[inline(never)]
fn write_long_json(notated: NotatedMove, language: Option<Language>, buffer: &mut Vec<u8>) {
    Json::<512>::append(buffer, |out| write_fields(notated, language, out));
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
    use arbiter_rules::{AnyRules, Position};

    use super::*;
    use crate::json::to_vec;

    #[test]
    fn it_is_written_exactly_as_the_plain_move_is() {
        let mut random = fastrand::Rng::with_seed(1);
        let languages: Vec<Option<Language>> = Language::all().map(Some).chain([None; 30]).collect();
        let mut seen = [0; 6];
        for game in 0..100 {
            let rules = AnyRules::ALL[game as usize % AnyRules::ALL.len()];
            let mut position = Position::numbered(rules, game).unwrap().unwrap_or(Position::start(rules));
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
                        plain.dropped.is_some(),
                        plain.explosion.is_some(),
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
