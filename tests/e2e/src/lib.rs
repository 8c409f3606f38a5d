//! Starts the real `arbiter-server` and calls it over real sockets, on every wire.

mod cases;
mod http2;
mod server;
mod wires;

pub use cases::{assert_matches, cases};
pub use http2::{Http2, OpenCall, grpc_message, gzipped_grpc_message};
pub use server::{Server, binary, eventually};
pub use wires::{Wire, error_detail};
