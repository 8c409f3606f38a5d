//! The one table of reasons for which a call is refused, with the statuses of each.

/// The broad kind of a refusal: the `reason` of an `ErrorDetail`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Reason {
    /// An argument other than a FEN or a move is wrong.
    InvalidRequest,
    /// The FEN cannot be read.
    InvalidFen,
    /// The FEN shows a board that cannot be played on, such as one with no king.
    IllegalPosition,
    /// The move cannot be read.
    UnreadableMove,
    /// Several moves fit; see `candidates`.
    AmbiguousMove,
    /// The pawn must become a piece; see `candidates`.
    PromotionRequired,
    /// The move breaks a rule; see `cause` and `squares`.
    IllegalMove,
    /// No more moves are accepted.
    GameOver,
    /// The PGN cannot be read.
    InvalidPgn,
    /// A draw claim cannot be judged without more of the game's moves.
    HistoryRequired,
    /// The search for a possible mate ran out of budget.
    Undecided,
    /// The request, or its answer, is too large.
    LimitExceeded,
    /// The API key is missing or unknown.
    Unauthenticated,
    /// The key's quota is spent.
    QuotaExceeded,
    /// The server has no room for the call.
    Overloaded,
    /// The request or the answer took too long.
    DeadlineExceeded,
    /// The caller left before the answer. Only the server's telemetry sees this.
    Cancelled,
    /// The server has a bug.
    Internal,
    /// One that this version does not know. The detail's `reason` has its name.
    Other,
}

impl Reason {
    /// The reason with this stable name, or else [`Other`](Self::Other).
    pub fn named(name: &str) -> Self {
        name.parse().unwrap_or(Self::Other)
    }

    /// Its stable name: `ILLEGAL_MOVE`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its statuses, unless the [`Cause`] has more exact ones.
    pub fn status(self) -> Status {
        use Reason::*;
        let (grpc, http) = match self {
            InvalidRequest | InvalidFen | IllegalPosition | UnreadableMove | AmbiguousMove | PromotionRequired
            | IllegalMove | InvalidPgn => (Code::InvalidArgument, 400),
            // Not RESOURCE_EXHAUSTED: clients retry that, and a retry cannot help.
            LimitExceeded => (Code::InvalidArgument, 400),
            GameOver | HistoryRequired | Undecided => (Code::FailedPrecondition, 400),
            Unauthenticated => (Code::Unauthenticated, 401),
            QuotaExceeded => (Code::ResourceExhausted, 429),
            Overloaded => (Code::Unavailable, 503),
            DeadlineExceeded => (Code::DeadlineExceeded, 504),
            Cancelled => (Code::Cancelled, 499),
            Internal => (Code::Internal, 500),
            Other => (Code::Unknown, 500),
        };
        Status { grpc, http }
    }
}

/// What exactly is wrong with the form of a request, or with the server. The causes that are about chess are
/// `arbiter_rules::Cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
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
    ShuttingDown,
    DeadlinePassed,
    CallerLeft,
    Panic,
}

impl Cause {
    /// Its stable name: `UNKNOWN_FIELD`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn reason(self) -> Reason {
        use Cause::*;
        match self {
            MalformedJson | MalformedMessage | UnknownField | RepeatedField | MissingField | InvalidValue
            | UnsupportedEncoding | UnknownRoute | MethodNotAllowed => Reason::InvalidRequest,
            UndecodableText => Reason::InvalidPgn,
            RequestTooLarge | AnswerTooLarge | TooManyCalls | DiagramTooLarge => Reason::LimitExceeded,
            MissingKey | UnknownKey => Reason::Unauthenticated,
            QuotaSpent => Reason::QuotaExceeded,
            ConnectionsFull | CallsFull | BuffersFull | QueueFull | ShuttingDown => Reason::Overloaded,
            SlowRequest | DeadlinePassed => Reason::DeadlineExceeded,
            CallerLeft => Reason::Cancelled,
            Panic => Reason::Internal,
        }
    }

    /// The statuses of its reason, or more exact ones where HTTP has them.
    pub fn status(self) -> Status {
        let usual = self.reason().status();
        match self {
            Self::UnknownRoute => Status { grpc: Code::Unimplemented, http: 404 },
            Self::MethodNotAllowed => Status { grpc: Code::Unimplemented, http: 405 },
            Self::UnsupportedEncoding => Status { grpc: Code::Unimplemented, http: 415 },
            Self::SlowRequest => Status { http: 408, ..usual },
            Self::RequestTooLarge => Status { http: 413, ..usual },
            _ => usual,
        }
    }
}

/// How a call ended, on both wires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Status {
    pub grpc: Code,
    pub http: u16,
}

impl Status {
    pub const OK: Self = Self { grpc: Code::Ok, http: 200 };

    /// A caller's mistake, an illegal move above all, is not the server's error.
    pub fn is_server_error(self) -> bool {
        self.http >= 500
    }
}

/// The gRPC status codes that Arbiter uses, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Code {
    Ok = 0,
    Cancelled = 1,
    Unknown = 2,
    InvalidArgument = 3,
    DeadlineExceeded = 4,
    ResourceExhausted = 8,
    FailedPrecondition = 9,
    Unimplemented = 12,
    Internal = 13,
    Unavailable = 14,
    Unauthenticated = 16,
}

impl Code {
    /// As the gRPC specification spells it: `INVALID_ARGUMENT`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
