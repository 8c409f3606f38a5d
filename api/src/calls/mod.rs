//! One plain function for each call. These only translate: every rule, cause and sentence is in `arbiter_rules`.

mod adjudicate;
mod ahead;
mod batch;
mod convert;
mod diagram;
mod explain;
mod extras;
mod game;
mod mate_problem;
mod moves;
mod opening;
mod pgn;
mod review;
mod setup;

pub use batch::stream_failure;
