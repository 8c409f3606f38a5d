//! The wires: gRPC, gRPC-Web and REST. They hold no chess.

pub mod body;
mod compact_move;
pub mod grpc;
pub mod json;
pub mod methods;
pub mod reply;
pub mod rest;

pub use compact_move::CompactMove;

/// The service's own copy of the messages; see build/main.rs.
#[allow(clippy::all, dead_code)]
pub mod pb {
    include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));
}
