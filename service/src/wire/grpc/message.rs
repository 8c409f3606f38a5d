//! gRPC's length-prefixed messages: a flag for compression, four bytes of length, and the message.
//!
//! tonic's codec would inflate and decode a message on the connection's thread, and keep a stream's buffers at the
//! largest size that they have had. Here a message stays as it was sent until `work` has found it a thread.

use std::io::Read;

use arbiter_api::{Answer, Cause, Decoder, Error, Input, excerpt};
use bytes::Bytes;
use flate2::bufread::GzDecoder;
use http::{HeaderMap, HeaderName};

use crate::{
    caller::Claim,
    wire::{body::BodyReader, gzip::Compressor},
    work::Undecoded,
};

pub const ENCODING: HeaderName = HeaderName::from_static("grpc-encoding");
pub const ACCEPT_ENCODING: HeaderName = HeaderName::from_static("grpc-accept-encoding");

const PREFIX_BYTES: usize = 5;

/// The `grpc-encoding` of a request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Identity,
    Gzip,
}

impl Encoding {
    pub fn of(headers: &HeaderMap) -> Result<Self, Error> {
        match headers.get(ENCODING).map(|value| value.as_bytes()) {
            None | Some(b"identity") => Ok(Self::Identity),
            Some(b"gzip") => Ok(Self::Gzip),
            Some(other) => {
                let name = String::from_utf8_lossy(other);
                let message = format!("The encoding {:?} is not supported. Use gzip or none.", excerpt(&name));
                Err(Error::new(Cause::UnsupportedEncoding, message))
            }
        }
    }
}

/// A request message as it was sent.
pub struct Message {
    bytes: Bytes,
    /// Given for a compressed message.
    inflated_size: Option<usize>,
    claim: Option<Claim>,
}

/// The messages of a request.
pub struct Messages {
    pub body: BodyReader,
    pub encoding: Encoding,
    pub max_bytes: usize,
}

impl Messages {
    /// The message of a call that has only one.
    #[inline]
    pub async fn only(&mut self) -> Result<Message, Error> {
        let message = self.read().await?;
        if self.body.has_more().await? { Err(Error::malformed("this call takes one message.")) } else { Ok(message) }
    }

    /// The next message of a stream. The time limit applies to each message, and not to the pauses between them.
    pub async fn next(&mut self) -> Result<Option<Message>, Error> {
        if self.body.wait_for_more().await? { self.read().await.map(Some) } else { Ok(None) }
    }

    #[inline]
    async fn read(&mut self) -> Result<Message, Error> {
        let cut_short = || Error::malformed("it ends before its message does.");
        let (prefix, _) = self.body.read_up_to(PREFIX_BYTES, 0).await?;
        let [flag, length @ ..]: [u8; PREFIX_BYTES] = prefix[..].try_into().map_err(|_| cut_short())?;
        let is_compressed = match (flag, self.encoding) {
            (0, _) => false,
            (1, Encoding::Gzip) => true,
            _ => return Err(Error::malformed("its flag for compression does not agree with its grpc-encoding.")),
        };
        let length = self.within_limit(u32::from_be_bytes(length) as usize)?;
        let (bytes, claim) = self.body.read_up_to(length, length).await?;
        if bytes.len() < length {
            return Err(cut_short());
        }
        let inflated_size = is_compressed.then(|| self.within_limit(declared_size(&bytes)?)).transpose()?;
        Ok(Message { bytes, inflated_size, claim })
    }

    fn within_limit(&self, size: usize) -> Result<usize, Error> {
        if size <= self.max_bytes { Ok(size) } else { Err(Error::too_large(self.max_bytes)) }
    }
}

impl Message {
    #[inline]
    pub fn for_decoder<C: ?Sized>(self, decode: Decoder<C>) -> Undecoded<impl FnOnce() -> Result<Box<C>, Error>> {
        let Self { bytes, inflated_size, claim } = self;
        let size = bytes.len().max(inflated_size.unwrap_or(0));
        Undecoded { size, claim, decode: move || decode(Input::Protobuf(inflate(bytes, inflated_size)?)) }
    }

    /// The message with its prefix, not compressed.
    pub fn reframed(self) -> Result<Vec<u8>, Error> {
        let bytes = inflate(self.bytes, self.inflated_size)?;
        Ok([&prefix(false, bytes.len())[..], &bytes].concat())
    }
}

/// Gzip ends with the size of its content (RFC 1952, 2.3.1), so that is known before any work is done.
fn declared_size(gzip: &[u8]) -> Result<usize, Error> {
    const BEST_RATIO: usize = 1032;
    let size = gzip.last_chunk().map(|size| u32::from_le_bytes(*size) as usize);
    size.filter(|size| gzip.starts_with(b"\x1f\x8b") && size / BEST_RATIO <= gzip.len()).ok_or_else(not_gzip)
}

/// It never gives more than the `size` that the message has declared.
#[inline]
fn inflate(bytes: Bytes, size: Option<usize>) -> Result<Bytes, Error> {
    let Some(size) = size else { return Ok(bytes) };
    let mut inflated = Vec::with_capacity(size + 1);
    let read = GzDecoder::new(&bytes[..]).take(size as u64 + 1).read_to_end(&mut inflated);
    if read.is_ok_and(|length| length == size) { Ok(inflated.into()) } else { Err(not_gzip()) }
}

fn not_gzip() -> Error {
    Error::malformed("its message is not whole gzip.")
}

fn prefix(is_compressed: bool, length: usize) -> [u8; PREFIX_BYTES] {
    let [a, b, c, d] = (length as u32).to_be_bytes();
    [is_compressed.into(), a, b, c, d]
}

/// Appends `answer` with its prefix.
#[inline]
pub fn write(answer: &dyn Answer, out: &mut Vec<u8>) {
    let length = answer.protobuf_len();
    out.reserve(PREFIX_BYTES + length);
    out.extend_from_slice(&prefix(false, length));
    answer.write_protobuf(out);
}

/// `answer` with its prefix, compressed if it has at least `gzip_from` bytes.
#[inline]
pub fn encode(answer: &dyn Answer, gzip_from: Option<usize>) -> Vec<u8> {
    let mut plain = Vec::new();
    write(answer, &mut plain);
    let message = &plain[PREFIX_BYTES..];
    if gzip_from.is_none_or(|size| message.len() < size) {
        return plain;
    }
    let mut compressed = Compressor::after(vec![0; PREFIX_BYTES]).last(message);
    let prefix = prefix(true, compressed.len() - PREFIX_BYTES);
    compressed[..PREFIX_BYTES].copy_from_slice(&prefix);
    compressed
}
