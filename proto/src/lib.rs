//! The contract of Arbiter, and all that is generated from it.
//!
//! ```
//! use arbiter_proto::v1::ApplyMoveRequest;
//! use prost::Message;
//!
//! let request = ApplyMoveRequest { fen: "startpos".into(), r#move: "e4".into(), ..Default::default() };
//! assert_eq!(ApplyMoveRequest::decode(&request.encode_to_vec()[..])?, request);
//! # Ok::<(), prost::DecodeError>(())
//! ```

mod reasons;

pub use reasons::{Cause, Code, Reason, Status};

/// The messages of `arbiter.v1`, with the gRPC client (feature `grpc`) and proto3 JSON (feature `json`).
#[allow(clippy::all)]
pub mod v1 {
    include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));
    #[cfg(feature = "json")]
    include!(concat!(env!("OUT_DIR"), "/arbiter.v1.serde.rs"));
}

/// A request, or a batch of them, that can be given a language for its sentences.
pub trait DefaultLanguage {
    /// Sets `language` to `tag` wherever it is empty.
    fn default_language(&mut self, tag: &str);
}

include!(concat!(env!("OUT_DIR"), "/language.rs"));

/// The API as an encoded `FileDescriptorSet`, with its imports, options and comments.
pub static FILE_DESCRIPTOR_SET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The REST API as an OpenAPI 3.1 document.
pub static OPENAPI: &str = include_str!(concat!(env!("OUT_DIR"), "/openapi.json"));

/// Where each call is served, in the order of the service's methods.
pub static ROUTES: &[Route] = &include!(concat!(env!("OUT_DIR"), "/routes.rs"));

/// Where one call is served, as its `google.api.http` option says.
#[derive(Debug)]
pub struct Route {
    /// `/arbiter.v1.RulesService/LegalMoves`.
    pub grpc_path: &'static str,
    /// `/v1/legal-moves`; empty for a call that only gRPC serves.
    pub rest_path: &'static str,
    /// Whether REST takes it as a GET.
    pub get: bool,
    /// Whether REST takes it as a POST.
    pub post: bool,
    /// The field that REST sends as the whole body, and its media type. Otherwise the body is JSON.
    pub response_body: Option<(&'static str, &'static str)>,
}
