//! Proto3 JSON and query strings. build/json.rs generates each message's part from the descriptors.

mod read;
mod schema;
mod write;

pub use read::Reader;
pub use schema::{Field, Fields, Slot};
pub use write::{ToJson, to_vec};

#[allow(clippy::all, unreachable_patterns)]
mod generated {
    use super::{
        schema::{Enumeration, Field, Fields, Slot},
        write::*,
    };
    use crate::wire::pb;

    include!(concat!(env!("OUT_DIR"), "/json.rs"));
}
