//! The protocols: gRPC, gRPC-Web and REST. They move bytes, and know no message by name.

pub mod body;
pub mod grpc;
mod gzip;
mod options;
pub mod reply;
pub mod rest;

pub use options::Options;
