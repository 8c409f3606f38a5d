//! Starts the real `arbiter-server` and calls it over real sockets, on every wire.

mod cases;
mod server;
mod wires;

pub use cases::{assert_matches, shared_cases};
pub use server::{Server, binary, eventually};
pub use wires::{Wire, error_detail};
