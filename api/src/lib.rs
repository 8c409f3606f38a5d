//! Every call of Arbiter as a plain function, with its messages, JSON, errors and cost. There are no sockets, threads
//! or clocks here, so the crate builds for WebAssembly too.
//!
//! A call is made by its name, with JSON or protobuf:
//!
//! ```
//! use arbiter_api::{Input, Limits, Method};
//!
//! let method = Method::named("ApplyMove").expect("there is such a call");
//! let request = Input::Json(br#"{"fen": "startpos", "move": "e4"}"#);
//! let answer = method.call(request, Limits::DEFAULT_SEARCH_NODES)?.next().expect("it has one answer");
//! assert!(answer.to_json().starts_with(br#"{"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1""#));
//! # Ok::<(), arbiter_api::Error>(())
//! ```

// Each module imports only from those in the groups above it.
mod spelling;

mod error;

mod limits;
mod message_count;

mod json;

mod compact_move;
mod protobuf;

pub mod pb;

mod language;

mod call;

mod calls;

mod table;

pub use arbiter_proto::{Cause, Code, Reason, Status};
pub use arbiter_rules::diagram::PIECES_SVG;
pub use call::{Call, MAX_ANSWER_BYTES, Request, StreamedCall};
pub use calls::stream_failure;
pub use compact_move::CompactMove;
pub use error::{Error, Unanswered, excerpt};
pub use json::ToJson;
pub use language::{AsksLanguage, TellsLanguage};
pub use limits::{InnerCall, Limits};
pub use table::{Answer, Answers, AnyCall, AnyStreamedCall, Decoder, Input, METHODS, Method, Shape};
