//! Proto3 JSON and query strings. build/json.rs generates each message's part from the descriptors.

mod read;
mod schema;
pub mod write;

pub use read::Reader;
pub use schema::{Enumeration, Field, Fields, Slot};
pub use write::{ToJson, enclose, to_vec};
