//! The limit on the messages within a request. An empty one is two bytes as it is sent, and a hundred times that once
//! it is decoded.

use arbiter_proto::Cause;

use crate::error::Error;

/// A longest game has a ply and a move 20,000 times over, and this leaves room for its variations and tags.
pub const MAX_MESSAGES: usize = 100_000;

#[derive(Default)]
pub struct MessageCount(usize);

impl MessageCount {
    #[inline]
    pub fn add_one(&mut self) -> Result<(), Error> {
        self.0 += 1;
        (self.0 <= MAX_MESSAGES).ok_or_else(|| {
            let message = format!("A request may hold at most {MAX_MESSAGES} objects, such as calls, plies and tags.");
            Error::new(Cause::RequestTooLarge, message)
        })
    }
}
