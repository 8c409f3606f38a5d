//! The messages of `arbiter.v1`, with their JSON. They are generated; see build/main.rs.
#![allow(clippy::all, unreachable_patterns, unused_parens)]

pub use arbiter_proto::v1::ErrorDetail;

include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));

mod json {
    use super as pb;
    use crate::json::{Enumeration, Field, Fields, Slot, ToJson, enclose};

    include!(concat!(env!("OUT_DIR"), "/json.rs"));
}
