//! The request readers and the calls behind them, without a socket. Nothing here catches a panic.

use std::sync::LazyLock;

use clap::Parser;
use prost::Message;

use crate::{
    api::{Call, Context, Request, StreamedCall},
    settings::Settings,
    wire::{
        json::{self, Reader, ToJson},
        pb,
    },
};

static SETTINGS: LazyLock<Settings> = LazyLock::new(|| Settings::parse_from(["arbiter-server"]));

/// The first byte of `input` picks the call. The rest is read as JSON, as a query and as protobuf.
pub fn request(input: &[u8]) {
    const CALLS: &[fn(&[u8])] = &[
        unary::<pb::LegalMovesRequest>,
        unary::<pb::ApplyMoveRequest>,
        unary::<pb::GameStatusRequest>,
        unary::<pb::BatchRequest>,
        unary::<pb::ValidateFenRequest>,
        unary::<pb::StartPositionRequest>,
        streamed::<pb::ReadPgnRequest>,
        unary::<pb::WritePgnRequest>,
        unary::<pb::ExplainPositionRequest>,
        unary::<pb::ExplainMoveRequest>,
        unary::<pb::RenderBoardRequest>,
        unary::<pb::AdjudicateRequest>,
    ];
    if let Some((first, rest)) = input.split_first() {
        CALLS[usize::from(*first) % CALLS.len()](rest);
    }
}

fn readings<R: Request>(bytes: &[u8]) -> impl Iterator<Item = R> {
    let (mut from_json, mut from_query) = (R::default(), R::default());
    let is_json = Reader::new(&mut from_json).json(bytes).is_ok();
    let is_query = Reader::new(&mut from_query).query(&String::from_utf8_lossy(bytes)).is_ok();
    [is_json.then_some(from_json), is_query.then_some(from_query), R::decode(bytes).ok()].into_iter().flatten()
}

fn unary<C: Call>(bytes: &[u8]) {
    for call in readings::<C>(bytes) {
        call.cost();
        match call.answer(&Context { settings: &SETTINGS, search: None }) {
            Ok(answer) => check(&answer),
            Err(error) => check(error.detail()),
        }
    }
}

fn streamed<C: StreamedCall>(bytes: &[u8]) {
    readings::<C>(bytes).filter_map(|call| call.answers().ok()).flatten().for_each(|answer| check(&answer));
}

fn check(answer: &(impl Message + ToJson)) {
    assert_eq!(answer.encode_to_vec().len(), answer.encoded_len());
    let text = json::to_vec(answer);
    serde_json::from_slice::<serde::de::IgnoredAny>(&text).expect("an answer is JSON");
    assert!(!String::from_utf8_lossy(&text).contains(r#""cause":"PANIC""#), "a call of a batch panicked");
}
