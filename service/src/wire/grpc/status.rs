//! Errors as gRPC statuses.

use std::{collections::HashMap, error::Error as _, sync::Arc, time::Duration};

use prost::Message;
use tonic::{Code, Status};
use tonic_types::pb as rpc;

use crate::{
    error::{Cause, Error, excerpt},
    wire::pb,
};

const ERROR_DETAIL: &str = "arbiter.v1.ErrorDetail";

/// Passes `error` through tonic, to be taken out again by [`explain`].
pub fn carrying(error: Error) -> Status {
    let mut status = Status::new(Code::from_i32(error.status().grpc as i32), "");
    status.set_source(Arc::new(error));
    status
}

/// Our error within `status`. One that tonic made itself is about a request that it could not read.
pub fn explain(status: &Status, max_bytes: usize) -> Error {
    if let Some(ours) = status.source().and_then(|source| source.downcast_ref::<Error>()) {
        return ours.clone();
    }
    let why = status.message();
    match status.code() {
        Code::OutOfRange | Code::ResourceExhausted => Error::too_large(max_bytes),
        Code::Unimplemented => Error::new(Cause::UnsupportedEncoding, format!("{}. Use gzip or none.", excerpt(why))),
        _ => Error::new(
            Cause::MalformedMessage,
            format!("The request cannot be read: {}", &why[..why.floor_char_boundary(200)]),
        ),
    }
}

/// A status whose details are `ErrorInfo`, our `ErrorDetail` and, where a retry may help, `RetryInfo`.
pub fn detailed(error: &Error) -> Status {
    fn any(name: &str, message: &impl Message) -> prost_types::Any {
        prost_types::Any { type_url: format!("type.googleapis.com/{name}"), value: message.encode_to_vec() }
    }
    let (code, detail) = (Code::from_i32(error.status().grpc as i32), error.detail());
    let named = [("cause", &detail.cause), ("field", &detail.field)].into_iter().filter(|(_, value)| !value.is_empty());
    let metadata: HashMap<String, String> = named.map(|(key, value)| (key.into(), value.clone())).collect();
    let info = rpc::ErrorInfo { reason: detail.reason.clone(), domain: "arbiter".into(), metadata };
    let mut details = vec![any("google.rpc.ErrorInfo", &info), any(ERROR_DETAIL, &detail)];
    let mut headers = tonic::metadata::MetadataMap::new();
    if let Some(wait) = detail.retry_after_ms {
        let retry_delay = Duration::from_millis(wait.into()).try_into().ok();
        details.push(any("google.rpc.RetryInfo", &rpc::RetryInfo { retry_delay }));
        // The retry policies built into gRPC clients go by this header.
        headers.insert("grpc-retry-pushback-ms", wait.into());
    }
    let whole = rpc::Status { code: code.into(), message: detail.message.clone(), details };
    Status::with_details_and_metadata(code, &detail.message, whole.encode_to_vec().into(), headers)
}

/// The error with which `trailers` end a stream, as far as telemetry needs it.
pub fn error_in(trailers: &http::HeaderMap) -> Option<Error> {
    let status = Status::from_header_map(trailers)?;
    let details = rpc::Status::decode(status.details()).ok()?.details;
    let ours = details.iter().find(|any| any.type_url.ends_with(ERROR_DETAIL))?;
    let detail = pb::ErrorDetail::decode(&ours.value[..]).ok()?;
    Some(Error::new(detail.cause.parse().ok()?, detail.message))
}
