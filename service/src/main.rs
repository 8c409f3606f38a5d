//! The binary: an allocator, and the library.

use arbiter_service::Counting;
use mimalloc::MiMalloc;

#[global_allocator]
static ALLOCATOR: Counting<MiMalloc> = Counting(MiMalloc);

fn main() -> std::process::ExitCode {
    arbiter_service::main()
}
