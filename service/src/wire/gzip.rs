//! Gzip, for REST answers and gRPC messages.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

pub struct Compressor(GzEncoder<Vec<u8>>);

impl Compressor {
    /// About how much memory one holds.
    pub const BYTES: usize = 384 << 10;

    /// What it writes follows `start`.
    pub fn after(start: Vec<u8>) -> Self {
        Self(GzEncoder::new(start, Compression::fast()))
    }

    /// Compresses `text`, and gives out all that there is so far.
    pub fn more(&mut self, text: &[u8]) -> Vec<u8> {
        self.0.write_all(text).and_then(|()| self.0.flush()).expect("a Vec takes every write");
        std::mem::take(self.0.get_mut())
    }

    pub fn last(mut self, text: &[u8]) -> Vec<u8> {
        self.0.write_all(text).and_then(|()| self.0.finish()).expect("a Vec takes every write")
    }
}
