//! One plain function for each call. These only translate: every rule, cause and sentence is in `arbiter_rules`.

mod adjudicate;
pub mod batch;
pub mod convert;
mod diagram;
mod explain;
mod game;
mod moves;
mod pgn;
mod setup;

use std::sync::atomic::AtomicBool;

use bytes::Bytes;
use http::HeaderValue;
use prost::Message;

use crate::{
    error::Error,
    settings::Settings,
    wire::json::{Fields, ToJson},
};

/// The largest answer message, as protobuf. It is the most that gRPC clients accept unless told otherwise.
pub const MAX_ANSWER_BYTES: usize = 4 << 20;

/// A request message of the service.
pub trait Request: Message + Fields + Default + 'static {
    /// The largest request.
    const MAX_BYTES: usize = 1 << 20;

    /// The work that it asks for, in units of one ordinary call. This is charged to the quota, and picks the thread.
    fn cost(&self) -> u32 {
        1
    }

    /// Whether a REST body is a file for [`take_file`](Self::take_file), and not JSON.
    fn is_file(_content_type: Option<&HeaderValue>, _body: &[u8]) -> bool {
        false
    }

    /// Takes such a file. The query has been read by then.
    fn take_file(&mut self, _content_type: Option<&HeaderValue>, _file: Bytes) -> Result<(), Error> {
        Ok(())
    }
}

/// A request with one answer.
pub trait Call: Request {
    type Answer: Message + ToJson + 'static;

    fn answer(&self, context: &Context) -> Result<Self::Answer, Error>;

    /// Whether this failure calls for a second try on the search threads, where [`Context::search`] is given.
    fn needs_search(_error: &Error) -> bool {
        false
    }
}

/// A request with a stream of answers. They are made off the I/O threads, as the caller reads.
pub trait StreamedCall: Request {
    type Answer: Message + ToJson + 'static;

    fn answers(self) -> Result<impl Iterator<Item = Self::Answer> + Send + 'static, Error>;
}

/// What a call may know besides its request.
pub struct Context<'a> {
    pub settings: &'a Settings,
    /// Given where a long search may run. The flag is set when the caller leaves.
    pub search: Option<&'a AtomicBool>,
}
