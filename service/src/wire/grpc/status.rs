//! Errors as gRPC statuses.

use std::{collections::HashMap, time::Duration};

use arbiter_api::{Cause, Error};
use prost::Message;
use tonic::{Code, Status};
use tonic_types::pb as rpc;

/// A status whose details are `ErrorInfo`, our `ErrorDetail` and, where a retry may help, `RetryInfo`.
pub fn of(error: &Error) -> Status {
    fn any(name: &str, message: &impl Message) -> prost_types::Any {
        prost_types::Any { type_url: format!("type.googleapis.com/{name}"), value: message.encode_to_vec() }
    }
    let (code, detail) = (Code::from_i32(error.status().grpc as i32), error.detail());
    let named = [("cause", &detail.cause), ("field", &detail.field)].into_iter().filter(|(_, value)| !value.is_empty());
    let metadata: HashMap<String, String> = named.map(|(key, value)| (key.into(), value.clone())).collect();
    let info = rpc::ErrorInfo { reason: detail.reason.clone(), domain: "arbiter".into(), metadata };
    let mut details = vec![any("google.rpc.ErrorInfo", &info), any("arbiter.v1.ErrorDetail", &detail)];
    let mut headers = tonic::metadata::MetadataMap::new();
    if let Some(wait) = detail.retry_after_ms {
        let retry_delay = Duration::from_millis(wait.into()).try_into().ok();
        details.push(any("google.rpc.RetryInfo", &rpc::RetryInfo { retry_delay }));
        // The retry policies built into gRPC clients go by this header.
        headers.insert("grpc-retry-pushback-ms", wait.into());
    }
    if detail.cause == Cause::UnsupportedEncoding.name() {
        // The specification of gRPC's compression asks for this.
        headers.insert("grpc-accept-encoding", tonic::metadata::MetadataValue::from_static("gzip,identity"));
    }
    let whole = rpc::Status { code: code.into(), message: detail.message.clone(), details };
    Status::with_details_and_metadata(code, &detail.message, whole.encode_to_vec().into(), headers)
}

/// The same, to end a stream.
pub fn trailers(error: &Error) -> http::HeaderMap {
    let mut trailers = http::HeaderMap::new();
    of(error).add_header(&mut trailers).expect("tonic encodes the message and the details as header values");
    trailers
}
