//! Generates the service's own copy of the messages, their JSON, and the table of calls.
//!
//! The copy differs from `arbiter_proto`'s in one way: `Move` is the compact type of src/wire/compact_move.rs.

mod calls;

use std::{env, error::Error, fs, path::PathBuf};

use arbiter_proto::FILE_DESCRIPTOR_SET;
use prost::Message;
use prost_reflect::DescriptorPool;
use prost_types::FileDescriptorSet;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    tonic_prost_build::configure()
        .build_client(false)
        .build_transport(false)
        .extern_path(".arbiter.v1", "::arbiter_api::pb")
        .compile_fds(FileDescriptorSet::decode(FILE_DESCRIPTOR_SET)?)?;

    let pool = DescriptorPool::decode(FILE_DESCRIPTOR_SET)?;
    let service = pool.get_service_by_name("arbiter.v1.RulesService").ok_or("the service is missing")?;
    fs::write(out.join("calls.rs"), calls::generate(&service))?;
    Ok(())
}
