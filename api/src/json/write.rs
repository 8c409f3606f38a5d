//! Writes canonical proto3 JSON by appending to a buffer. Names and enum values are known to need no escaping.

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use core::fmt::NumBuffer;

use super::schema::Enumeration;

pub trait ToJson {
    fn write_json(&self, out: &mut Vec<u8>);

    /// About how many bytes that will write. It has to be quick, and need not be right.
    #[inline]
    fn json_room(&self) -> usize {
        24
    }
}

pub fn to_vec(message: &impl ToJson) -> Vec<u8> {
    let mut out = Vec::with_capacity(message.json_room() + 256);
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

    #[inline]
    fn json_room(&self) -> usize {
        self.iter().map(T::json_room).sum::<usize>() + self.len() + 2
    }
}

/// Sixteen bytes are tested at a time, with no early exit. The last sixteen may overlap those before.
#[inline]
fn needs_escapes(text: &[u8]) -> bool {
    let any =
        |bytes: &[u8]| bytes.iter().fold(false, |odd, &byte| odd | (byte < b' ') | (byte == b'"') | (byte == b'\\'));
    match text.last_chunk::<16>() {
        Some(last) => any(last) || text.as_chunks::<16>().0.iter().any(|chunk| any(chunk)),
        None if let Some((first, last)) = text.first_chunk::<8>().zip(text.last_chunk::<8>()) => {
            any([*first, *last].as_flattened())
        }
        None => any(text),
    }
}

impl ToJson for String {
    #[inline]
    fn json_room(&self) -> usize {
        self.len() + 2
    }

    fn write_json(&self, out: &mut Vec<u8>) {
        if needs_escapes(self.as_bytes()) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_needs_an_escape_is_found_at_any_place() {
        for (before, after) in (0..40).flat_map(|before| (0..20).map(move |after| (before, after))) {
            for odd in ["\"", "\\", "\n", "é"] {
                let text = "a".repeat(before) + odd + &"b".repeat(after);
                assert_eq!(to_vec(&text), serde_json::to_vec(&text).unwrap());
            }
        }
    }
}
