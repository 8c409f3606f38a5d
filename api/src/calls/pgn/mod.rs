//! ReadPgn and WritePgn.

mod annotations;
mod plies;
mod read;
mod result;
mod text;
mod write;
