//! What a connection's socket, its calls and its watchdog tell each other. They share a thread, so this is all cells.

use std::cell::Cell;

use http::{HeaderMap, HeaderValue, Version, header::CONNECTION};

/// A long upload or download is a sign of life. Pings, and headers that trickle in, are not.
const SUBSTANTIAL_BYTES: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A handshake, or an HTTP/1 request's headers, have yet to arrive in full.
    AwaitingHead,
    /// An HTTP/1 call is being received or answered.
    InCall,
    /// HTTP/1, with no call under way.
    BetweenCalls,
    /// HTTP/2, where calls overlap.
    Http2,
}

pub struct Activity {
    phase: Cell<Phase>,
    /// Counts signs of life. The watchdog compares it from tick to tick, so that no call has to read a clock or set a
    /// timer.
    progress: Cell<u32>,
    /// Whether HTTP/1 answers should say that the connection is about to close.
    pub is_closing: Cell<bool>,
}

impl Activity {
    pub fn new(is_closing: bool) -> Self {
        Self { phase: Phase::AwaitingHead.into(), progress: 0.into(), is_closing: is_closing.into() }
    }

    pub fn phase(&self) -> Phase {
        self.phase.get()
    }

    pub fn progress(&self) -> u32 {
        self.progress.get()
    }

    pub fn call_started(&self, version: Version) {
        self.phase.set(if version == Version::HTTP_2 { Phase::Http2 } else { Phase::InCall });
        self.call_moved_on();
    }

    pub fn call_moved_on(&self) {
        self.progress.set(self.progress.get().wrapping_add(1));
    }

    pub fn call_answered(&self, headers: &mut HeaderMap) {
        if self.is_closing.get() && self.phase() != Phase::Http2 {
            headers.insert(CONNECTION, HeaderValue::from_static("close"));
        }
        self.advance(Phase::InCall, Phase::BetweenCalls);
        self.call_moved_on();
    }

    pub fn bytes_read(&self, count: usize) {
        self.advance(Phase::BetweenCalls, Phase::AwaitingHead);
        if count >= SUBSTANTIAL_BYTES && self.phase() != Phase::AwaitingHead {
            self.call_moved_on();
        }
    }

    pub fn bytes_written(&self, count: usize) {
        // Only HTTP/2 speaks before it has been asked anything.
        if self.progress() == 0 {
            self.advance(Phase::AwaitingHead, Phase::Http2);
        }
        if count >= SUBSTANTIAL_BYTES {
            self.call_moved_on();
        }
    }

    fn advance(&self, from: Phase, to: Phase) {
        if self.phase() == from {
            self.phase.set(to);
        }
    }
}
