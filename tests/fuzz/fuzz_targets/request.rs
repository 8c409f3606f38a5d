//! No JSON, query or protobuf makes a call panic, and every answer is sound on both wires.
#![no_main]

use arbiter_api::{Input, METHODS, Shape, ToJson};

const SEARCH_NODES: u64 = 4000;

// The first byte picks the call. The rest is read in every way that a request can be.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((first, bytes)) = input.split_first() else { return };
    let method = &METHODS[usize::from(*first) % METHODS.len()];
    let query = String::from_utf8_lossy(bytes);
    let inputs = [
        Input::Protobuf(bytes.to_vec().into()),
        Input::Rest { query: "", content_type: None, body: bytes.to_vec().into() },
        Input::Rest { query: &query, content_type: None, body: Default::default() },
    ];
    for input in inputs {
        let _cost = match method.shape {
            Shape::Unary(decode) | Shape::Duplex(decode) => decode(input.clone()).map(|call| call.cost()),
            Shape::Streamed(decode) => decode(input.clone()).map(|call| call.cost()),
        };
        match method.call(input, SEARCH_NODES) {
            Ok(answers) => answers.for_each(|answer| {
                let mut protobuf = Vec::new();
                answer.write_protobuf(&mut protobuf);
                assert_eq!(protobuf.len(), answer.protobuf_len());
                assert_json(&*answer);
            }),
            Err(error) => assert_json(&error.detail()),
        }
    }
});

fn assert_json(message: &dyn ToJson) {
    let mut text = Vec::new();
    message.write_json(&mut text);
    serde_json::from_slice::<serde_json::Value>(&text).expect("an answer is JSON");
}
