//! One plain function for each call. These only translate: every rule, cause and sentence is in `arbiter_rules`.

mod adjudicate;
mod batch;
mod convert;
mod diagram;
mod explain;
mod game;
mod moves;
mod pgn;
mod setup;

pub use batch::stream_failure;
