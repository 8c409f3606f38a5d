//! The wires: gRPC, gRPC-Web and REST. They hold no chess.

pub mod body;
pub mod grpc;
pub mod methods;
pub mod reply;
pub mod rest;

/// The messages, and tonic's server for them.
#[allow(clippy::all, dead_code)]
pub mod pb {
    pub use arbiter_api::pb::*;
    include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));
}
