//! Generates this crate's copy of the messages, their JSON, and the table of calls.
//!
//! The copy differs from `arbiter_proto`'s in that `Move` is the compact type of src/compact_move, and in its boxes.

mod json;
mod language;
mod move_keys;
mod table;

use std::{env, error::Error, fs, path::PathBuf};

use arbiter_proto::FILE_DESCRIPTOR_SET;
use prost::Message;
use prost_reflect::DescriptorPool;
use prost_types::FileDescriptorSet;

/// LegalMoves, ApplyMove and GameStatus, which come first in `Call`.
const MAIN_CALLS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let pool = DescriptorPool::decode(FILE_DESCRIPTOR_SET)?;
    let message = |name| pool.get_message_by_name(name).ok_or(format!("{name} is missing"));
    let mut config = prost_build::Config::new();
    // What is large and seldom there is boxed, or every call of a batch would take its room.
    for member in message("arbiter.v1.Call")?.fields().skip(MAIN_CALLS) {
        config.boxed(format!(".arbiter.v1.Call.kind.{}", member.name()));
        config.boxed(format!(".arbiter.v1.Answer.kind.{}", member.name()));
    }
    for answer in ["ApplyMoveResponse", "GameStatusResponse"] {
        config.boxed(format!(".arbiter.v1.{answer}.opening")).boxed(format!(".arbiter.v1.{answer}.material"));
    }
    config
        .bytes(["."])
        .extern_path(".arbiter.v1.Move", "crate::compact_move::CompactMove")
        .extern_path(".arbiter.v1.Castling", "::arbiter_proto::v1::Castling")
        .extern_path(".arbiter.v1.Explosion", "::arbiter_proto::v1::Explosion")
        .extern_path(".arbiter.v1.ErrorDetail", "::arbiter_proto::v1::ErrorDetail")
        .compile_fds(FileDescriptorSet::decode(FILE_DESCRIPTOR_SET)?)?;

    let service = pool.get_service_by_name("arbiter.v1.RulesService").ok_or("the service is missing")?;
    fs::write(out.join("json.rs"), json::generate(&service))?;
    fs::write(out.join("language.rs"), language::generate(&service))?;
    fs::write(out.join("methods.rs"), table::methods(&service))?;
    fs::write(out.join("batched.rs"), table::batched(&message("arbiter.v1.Call")?))?;
    fs::write(out.join("move_keys.rs"), move_keys::generate(&message("arbiter.v1.Move")?))?;
    Ok(())
}
