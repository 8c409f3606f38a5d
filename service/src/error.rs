//! One error value for every wire.

use std::{fmt, time::Duration};

use arbiter_rules as rules;
use http::StatusCode;
use tonic::Code;

use crate::{api::convert, wire::pb};

/// A refused call. It is boxed so that results stay small.
#[derive(Clone, Debug)]
pub struct Error(Box<Inner>);

#[derive(Clone, Debug)]
struct Inner {
    verdict: Verdict,
    detail: pb::ErrorDetail,
}

/// How a call ended, in the terms that both wires and the telemetry need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Empty for a call that was answered.
    pub reason: &'static str,
    pub grpc: Code,
    pub http: StatusCode,
}

impl Verdict {
    pub const ANSWERED: Self = Self { reason: "", grpc: Code::Ok, http: StatusCode::OK };

    /// A caller's mistake, an illegal move above all, is not the server's error.
    pub fn is_server_error(self) -> bool {
        self.http.is_server_error()
    }

    /// The gRPC code as the specification spells it.
    pub fn grpc_name(self) -> &'static str {
        const NAMES: &str = "OK CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS \
            PERMISSION_DENIED RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL \
            UNAVAILABLE DATA_LOSS UNAUTHENTICATED";
        NAMES.split(' ').nth(self.grpc as usize).unwrap_or("UNKNOWN")
    }
}

/// The causes that are the service's own. Those of chess are [`rules::Cause`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Cause {
    MalformedJson,
    MalformedMessage,
    UnknownField,
    RepeatedField,
    MissingField,
    InvalidValue,
    UndecodableText,
    UnsupportedEncoding,
    UnknownRoute,
    MethodNotAllowed,
    SlowRequest,
    RequestTooLarge,
    AnswerTooLarge,
    TooManyCalls,
    DiagramTooLarge,
    MissingKey,
    UnknownKey,
    QuotaSpent,
    ConnectionsFull,
    CallsFull,
    BuffersFull,
    QueueFull,
    DeadlinePassed,
    CallerLeft,
    Panic,
}

impl Cause {
    pub fn verdict(self) -> Verdict {
        use Cause::*;
        let (reason, grpc, http) = match self {
            MalformedJson | MalformedMessage | UnknownField | RepeatedField | MissingField | InvalidValue => {
                ("INVALID_REQUEST", Code::InvalidArgument, 400)
            }
            UndecodableText => ("INVALID_PGN", Code::InvalidArgument, 400),
            UnsupportedEncoding => ("INVALID_REQUEST", Code::Unimplemented, 415),
            UnknownRoute => ("INVALID_REQUEST", Code::Unimplemented, 404),
            MethodNotAllowed => ("INVALID_REQUEST", Code::Unimplemented, 405),
            SlowRequest => ("DEADLINE_EXCEEDED", Code::DeadlineExceeded, 408),
            // Not RESOURCE_EXHAUSTED: clients retry that, and a retry cannot help.
            RequestTooLarge => ("LIMIT_EXCEEDED", Code::InvalidArgument, 413),
            AnswerTooLarge | TooManyCalls | DiagramTooLarge => ("LIMIT_EXCEEDED", Code::InvalidArgument, 400),
            MissingKey | UnknownKey => ("UNAUTHENTICATED", Code::Unauthenticated, 401),
            QuotaSpent => ("QUOTA_EXCEEDED", Code::ResourceExhausted, 429),
            ConnectionsFull | CallsFull | BuffersFull | QueueFull => ("OVERLOADED", Code::Unavailable, 503),
            DeadlinePassed => ("DEADLINE_EXCEEDED", Code::DeadlineExceeded, 504),
            CallerLeft => ("CANCELLED", Code::Cancelled, 499),
            Panic => ("INTERNAL", Code::Internal, 500),
        };
        Verdict { reason, grpc, http: StatusCode::from_u16(http).expect("the status has three digits") }
    }
}

fn rules_verdict(reason: rules::Reason) -> Verdict {
    use rules::Reason::*;
    let grpc = match reason {
        InvalidRequest | InvalidFen | IllegalPosition | UnreadableMove | AmbiguousMove | PromotionRequired
        | IllegalMove | InvalidPgn | LimitExceeded => Code::InvalidArgument,
        GameOver | HistoryRequired | Undecided => Code::FailedPrecondition,
    };
    Verdict { reason: reason.into(), grpc, http: StatusCode::BAD_REQUEST }
}

impl Error {
    #[cold]
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self::with(cause.verdict(), cause.into(), pb::ErrorDetail { message: message.into(), ..Default::default() })
    }

    fn with(verdict: Verdict, cause: &str, detail: pb::ErrorDetail) -> Self {
        let (code, status) = (verdict.http.as_u16().into(), verdict.grpc_name().into());
        let detail = pb::ErrorDetail { code, status, reason: verdict.reason.into(), cause: cause.into(), ..detail };
        Self(Box::new(Inner { verdict, detail }))
    }

    /// A refusal for lack of room, which a retry may well get past.
    pub fn overloaded(cause: Cause) -> Self {
        Self::new(cause, "The server is too busy. Try again in a moment.").retry_after(Duration::from_millis(250))
    }

    pub fn too_large(limit: usize) -> Self {
        Self::new(Cause::RequestTooLarge, format!("A request to this call may have at most {} MiB.", limit >> 20))
    }

    pub fn panicked() -> Self {
        Self::new(Cause::Panic, "The server failed on this call. That is a bug in Arbiter, not in the request.")
    }

    /// Names the field at fault or, if one is named already, the field that holds it.
    pub fn in_field(mut self, outer: impl fmt::Display) -> Self {
        let inner = &mut self.0.detail.field;
        *inner = if inner.is_empty() { outer.to_string() } else { format!("{outer}.{inner}") };
        self
    }

    pub fn retry_after(mut self, wait: Duration) -> Self {
        self.0.detail.retry_after_ms = Some(wait.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX));
        self
    }

    pub fn verdict(&self) -> Verdict {
        self.0.verdict
    }

    pub fn detail(&self) -> &pb::ErrorDetail {
        &self.0.detail
    }
}

impl From<rules::Error> for Error {
    #[cold]
    fn from(refusal: rules::Error) -> Self {
        let (squares, pieces) = convert::squares(&refusal.squares);
        let candidates = convert::uci(refusal.candidates.iter().copied());
        let detail =
            pb::ErrorDetail { message: refusal.message.clone(), squares, pieces, candidates, ..Default::default() };
        Self::with(rules_verdict(refusal.reason()), refusal.cause.into(), detail)
    }
}

impl From<Error> for pb::ErrorDetail {
    fn from(error: Error) -> Self {
        error.0.detail
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.detail.message)
    }
}

impl std::error::Error for Error {}

/// Names the field of a failed result: `text.parse().field("square")?`.
pub trait InField<T> {
    fn field(self, name: impl fmt::Display) -> Result<T, Error>;
}

impl<T, E: Into<Error>> InField<T> for Result<T, E> {
    #[inline]
    fn field(self, name: impl fmt::Display) -> Result<T, Error> {
        self.map_err(|error| error.into().in_field(name))
    }
}

/// A caller's text, cut short so that an error stays small enough for a gRPC header.
pub fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(48)]
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn names<T: VariantArray + Copy + Into<&'static str>>() -> impl Iterator<Item = &'static str> {
        T::VARIANTS.iter().map(|&each| each.into())
    }

    #[test]
    fn the_manual_lists_every_stable_name() {
        let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap();
        let manual: String = pages.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok()).collect();
        let missing: Vec<&str> = (names::<Cause>().chain(Cause::VARIANTS.iter().map(|cause| cause.verdict().reason)))
            .chain(names::<rules::Cause>().chain(names::<rules::Reason>()))
            .chain(names::<rules::Repair>().chain(names::<rules::RemarkCode>()))
            .filter(|name| !manual.contains(&format!("`{name}`")))
            .collect();
        assert_eq!(missing, [""; 0]);
    }
}
