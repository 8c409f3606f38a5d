//! ReadPgn and WritePgn.

mod read;
mod text;
mod write;
