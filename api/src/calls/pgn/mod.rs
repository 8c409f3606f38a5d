//! ReadPgn and WritePgn.

mod read;
mod result;
mod text;
mod write;
