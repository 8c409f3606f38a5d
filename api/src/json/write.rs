//! Writes canonical proto3 JSON by appending to a buffer. Names and enum values are known to need no escaping.

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use core::fmt::NumBuffer;

use super::schema::Enumeration;

pub trait ToJson {
    fn write_json(&self, out: &mut Vec<u8>);
}

pub fn to_vec(message: &(impl ToJson + prost::Message)) -> Vec<u8> {
    // JSON takes up to five times the room of protobuf, and more where many fields are empty.
    let mut out = Vec::with_capacity(5 * message.encoded_len() + 512);
    message.write_json(&mut out);
    out
}

/// Puts `brackets` around what `members` writes. Each member starts with a comma; the first becomes the bracket.
#[inline]
pub fn enclose([open, close]: [u8; 2], out: &mut Vec<u8>, members: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    members(out);
    match out.get_mut(start) {
        Some(comma) => *comma = open,
        None => out.push(open),
    }
    out.push(close);
}

#[inline]
pub fn list<T>(items: &[T], out: &mut Vec<u8>, write: impl Fn(&T, &mut Vec<u8>)) {
    enclose(*b"[]", out, |out| {
        for item in items {
            out.push(b',');
            write(item, out);
        }
    });
}

#[inline]
fn quote(safe: &str, out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend_from_slice(safe.as_bytes());
    out.push(b'"');
}

impl<T: ToJson> ToJson for Vec<T> {
    #[inline]
    fn write_json(&self, out: &mut Vec<u8>) {
        list(self, out, T::write_json);
    }
}

impl ToJson for String {
    fn write_json(&self, out: &mut Vec<u8>) {
        // No early exit, so that the compiler tests sixteen bytes at a time.
        if self.bytes().fold(false, |odd, byte| odd | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            serde_json::to_writer(out, self).expect("a Vec takes every write");
        } else {
            quote(self, out);
        }
    }
}

impl ToJson for Bytes {
    fn write_json(&self, out: &mut Vec<u8>) {
        quote(&BASE64_STANDARD.encode(self), out);
    }
}

impl ToJson for bool {
    #[inline]
    fn write_json(&self, out: &mut Vec<u8>) {
        if *self { out.extend_from_slice(b"true") } else { out.extend_from_slice(b"false") }
    }
}

impl ToJson for u32 {
    fn write_json(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.format_into(&mut NumBuffer::new()).as_bytes());
    }
}

impl ToJson for i32 {
    fn write_json(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.format_into(&mut NumBuffer::new()).as_bytes());
    }
}

impl Enumeration {
    #[inline]
    pub fn write(&self, number: i32, out: &mut Vec<u8>) {
        match self.values.iter().find(|(known, _)| *known == number) {
            Some((_, name)) => quote(name, out),
            None => number.write_json(out),
        }
    }
}
