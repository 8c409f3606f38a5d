//! Looks through protobuf before prost decodes it, since prost cannot be stopped halfway.

use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use crate::{
    error::Error,
    json::Field,
    message_count::{MAX_MESSAGES, MessageCount},
};

/// prost refuses what is nested deeper.
const MAX_DEPTH: usize = 100;

/// Refuses a message with these `fields` that holds too many others. What is malformed is left for prost to refuse.
#[inline]
pub fn check_message_count(bytes: &[u8], fields: &[Field]) -> Result<(), Error> {
    if bytes.len() <= 2 * MAX_MESSAGES { Ok(()) } else { count(bytes, fields, 0, &mut MessageCount::default()) }
}

fn count(mut bytes: &[u8], fields: &[Field], depth: usize, messages: &mut MessageCount) -> Result<(), Error> {
    while !bytes.is_empty()
        && depth <= MAX_DEPTH
        && let Ok((number, wire_type)) = decode_key(&mut bytes)
    {
        let within = fields.iter().find(|field| field.number == number).and_then(|field| field.within);
        match within.filter(|_| wire_type == WireType::LengthDelimited) {
            Some(within) => {
                let length = decode_varint(&mut bytes).ok().and_then(|length| usize::try_from(length).ok());
                let Some(inner) = length.and_then(|length| bytes.split_off(..length)) else { break };
                messages.add_one()?;
                count(inner, within(), depth + 1, messages)?;
            }
            None if skip_field(wire_type, number, &mut bytes, DecodeContext::default()).is_err() => break,
            None => {}
        }
    }
    Ok(())
}
