//! Turns the bytes of a file into text, and a place in that text back into a place in the file.

use arbiter_proto::Cause;
use arbiter_rules::pgn::count_line_ends;
use bytes::Bytes;
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use crate::error::{Error, excerpt};

/// What a request says about its file.
pub struct File<'a> {
    pub bytes: Bytes,
    pub encoding: &'a str,
    /// It may end in the middle of a character.
    pub partial: bool,
    pub first_line: u32,
}

impl File<'_> {
    pub fn decode(self) -> Result<(String, Origin), Error> {
        let encoding = match Encoding::for_bom(&self.bytes) {
            Some((marked, _)) => marked,
            None if self.encoding.is_empty() => UTF_8,
            None => Encoding::for_label_no_replacement(self.encoding.as_bytes()).ok_or_else(|| self.unknown())?,
        };
        // The mark stays in the text, where it counts as white space, so that offsets need no correction.
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (mut text, mut read) = (String::with_capacity(self.bytes.len() + self.bytes.len() / 8), 0);
        loop {
            let (result, length) =
                decoder.decode_to_string_without_replacement(&self.bytes[read..], &mut text, !self.partial);
            read += length;
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => text.reserve(16 + self.bytes.len() - read),
                DecoderResult::Malformed(bad, after) => {
                    return Err(self.undecodable(encoding, &text, read.saturating_sub(usize::from(bad + after))));
                }
            }
        }
        let source =
            (self.partial && encoding != UTF_8).then(|| (encoding.new_decoder_without_bom_handling(), self.bytes));
        Ok((text, Origin { source, read: 0, written: 0 }))
    }

    fn unknown(&self) -> Error {
        let name = excerpt(self.encoding);
        let message = format!("No encoding is called {name:?}. Use a name such as utf-8, windows-1252 or utf-16le.");
        Error::new(Cause::InvalidValue, message).in_field("encoding")
    }

    fn undecodable(&self, encoding: &'static Encoding, decoded: &str, offset: usize) -> Error {
        let line = self.first_line.saturating_add(count_line_ends(decoded));
        let before = decoded.rsplit(['\n', '\r']).next().unwrap_or_default();
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(24))..];
        let advice = if encoding == UTF_8 {
            "windows-1252, in which ChessBase and older programs save, or windows-1251 for Cyrillic"
        } else {
            "utf-8, or the one in which the file was saved"
        };
        // An offset into a later piece is not one into the file.
        let place = if self.first_line == 1 { format!(" at byte offset {offset}") } else { String::new() };
        let message = format!(
            "Line {line} is not valid {}{place}, after {before:?}. Try the encoding {advice}.",
            encoding.name()
        );
        Error::new(Cause::UndecodableText, message).in_field("encoding")
    }
}

/// Finds places of the text in the bytes that it came from. The default is for text that came as UTF-8.
#[derive(Default)]
pub struct Origin {
    source: Option<(Decoder, Bytes)>,
    read: usize,
    written: usize,
}

impl Origin {
    pub fn encoding(&self) -> &'static Encoding {
        self.source.as_ref().map_or(UTF_8, |(decoder, _)| decoder.encoding())
    }

    /// The offset in the file of `offset` in the text, which must not be before the last one asked for.
    pub fn offset_of(&mut self, offset: usize) -> usize {
        let Some((decoder, bytes)) = &mut self.source else { return offset };
        let mut scratch = [0; 1024];
        while self.written < offset && self.read < bytes.len() {
            // No byte gives more than four of UTF-8, so this cannot go too far.
            let step = ((offset - self.written) / 4).clamp(1, 250).min(bytes.len() - self.read);
            let (_, read, written) =
                decoder.decode_to_utf8_without_replacement(&bytes[self.read..][..step], &mut scratch, false);
            (self.read, self.written) = (self.read + read, self.written + written);
        }
        self.read
    }
}
