//! Counts what callers make the server hold and do.
//!
//! What we can see coming is claimed in advance, and refused politely: `shares`. What we cannot, such as the buffers of
//! hyper and rustls, is measured afterwards, and the connection is cut: `memory`. Time on a worker is taken in `turn`s.

pub mod heap;
mod memory;
mod shares;
mod turn;

pub use memory::Account;
pub use shares::{LARGE_BYTES, Load, Resource, Share, overloaded};
pub use turn::{SlowLane, Turn};
