//! No JSON, query or protobuf makes a call panic, and every answer is sound on both wires.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| arbiter_service::fuzzing::request(input));
