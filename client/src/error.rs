//! Why a call gave no answer.

use std::{error::Error as _, fmt, io, ops::Deref, sync::Arc, time::Duration};

use prost::Message;
use tonic::{Code, Status};

use crate::{Reason, v1::ErrorDetail};

/// Why a call gave no answer, after any retries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The server said no: to an illegal move, a bad FEN, a wrong key.
    Refused(Refusal),
    /// No connection could be made, or it broke.
    Unreachable {
        /// The last address that was tried.
        address: String,
        /// What the system or the TLS library said.
        problem: String,
    },
    /// No answer came in the time allowed, which is given.
    TimedOut(Duration),
    /// Something answered, but not as Arbiter does.
    Unexpected(String),
    /// The client cannot be built with these settings.
    Settings(String),
    /// The PGN file that was to be sent cannot be read.
    File(Arc<io::Error>),
}

/// The server's no. It dereferences to [`ErrorDetail`], which has `cause`, `squares`, `candidates` and `message`.
///
/// ```no_run
/// # use arbiter_client::{Error, Game, Reason};
/// # async fn example(mut game: Game) {
/// if let Err(Error::Refused(refusal)) = game.play("e7e8").await {
///     match refusal.reason() {
///         Reason::PromotionRequired => println!("Choose one of {:?}.", refusal.candidates),
///         _ => println!("{refusal} Look at {:?}.", refusal.squares),
///     }
/// }
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(Box<ErrorDetail>);

impl Refusal {
    /// The broad kind. The field `cause` says what exactly.
    pub fn reason(&self) -> Reason {
        Reason::named(&self.reason)
    }

    /// How long the server asks for before another try. Given only where one may help.
    pub fn retry_after(&self) -> Option<Duration> {
        self.retry_after_ms.map(|wait| Duration::from_millis(wait.into()))
    }

    fn within(status: &Status) -> Option<Self> {
        let details = tonic_types::pb::Status::decode(status.details()).ok()?.details;
        let ours = details.iter().find(|detail| detail.type_url.ends_with("/arbiter.v1.ErrorDetail"))?;
        ErrorDetail::decode(&ours.value[..]).ok().map(Self::from)
    }
}

impl Error {
    /// The server's refusal, if this is one.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Self::Refused(refusal) = self { Some(refusal) } else { None }
    }

    /// Every status that Arbiter sends has its detail. One without it was made by tonic or by a proxy, and tonic
    /// gives a broken connection any of four codes, depending on the moment at which it broke.
    pub(crate) fn from_status(status: &Status, address: &str) -> Self {
        if let Some(refusal) = Refusal::within(status) {
            return Self::Refused(refusal);
        }
        match (status.source(), status.code()) {
            (Some(source), _) => Self::Unreachable { address: address.into(), problem: root_cause(source) },
            (None, Code::Unavailable | Code::Unknown | Code::Internal | Code::Cancelled) => {
                Self::Unreachable { address: address.into(), problem: status.message().into() }
            }
            (None, code) => Self::Unexpected(format!("{address} sent {code:?}: {}", status.message())),
        }
    }

    pub(crate) fn missing(what: &str) -> Self {
        Self::Unexpected(format!("the answer lacks {what}"))
    }
}

/// The outer errors say no more than "transport error".
pub(crate) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

impl From<ErrorDetail> for Refusal {
    fn from(detail: ErrorDetail) -> Self {
        Self(Box::new(detail))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Deref for Refusal {
    type Target = ErrorDetail;

    fn deref(&self) -> &ErrorDetail {
        &self.0
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Unreachable { address, problem } => write!(f, "No Arbiter server answers at {address}: {problem}."),
            Self::TimedOut(allowed) => write!(f, "The server did not answer within {allowed:?}."),
            Self::Unexpected(what) => write!(f, "That was not an answer of Arbiter's: {what}."),
            Self::Settings(problem) => f.write_str(problem),
            Self::File(problem) => write!(f, "The file cannot be read: {problem}."),
        }
    }
}

impl std::error::Error for Refusal {}

impl std::error::Error for Error {}
